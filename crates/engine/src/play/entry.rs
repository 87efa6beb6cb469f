//! What a game puts on its first page.

use crate::input::Key;
use crate::ui::{Card, Icon};
use crate::{Context, Transition};

/// A game's choice on its first page: a card for each way to play, and a minor button for each other page.
pub struct Entry {
    pub(crate) label: String,
    pub(crate) key: Option<Key>,
    pub(crate) card: Option<Card>,
    pub(crate) weight: Weight,
    pub(crate) choose: Box<dyn Fn(&mut Context) -> Transition>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weight {
    Primary,
    Usual,
    Minor(Icon),
}

impl Entry {
    /// A button, and what choosing it does.
    pub fn new(label: impl Into<String>, choose: impl Fn(&mut Context) -> Transition + 'static) -> Self {
        Self { label: label.into(), key: None, card: None, weight: Weight::Usual, choose: Box::new(choose) }
    }

    /// A pictured card, and what choosing it does.
    pub fn card(card: Card, choose: impl Fn(&mut Context) -> Transition + 'static) -> Self {
        let label = card.label.clone();
        Self { card: Some(card), ..Self::new(label, choose) }
    }

    /// The same, as the largest and brightest choice: the best first game. The lesson ends by offering it.
    pub fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }

    /// The same, as a small button at the foot of the page, named in up to 10 characters.
    pub fn minor(self, icon: Icon) -> Self {
        Self { weight: Weight::Minor(icon), ..self }
    }

    /// The same, also chosen by a key.
    pub fn with_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}
