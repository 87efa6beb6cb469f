//! What the game remembers, and the Options page.

use engine::gfx::{Canvas, Rect};
use engine::ui::{Chosen, Form, Item};
use engine::{Context, Transition};
use serde::{Deserialize, Serialize};

use super::panel;
use crate::rules::campaign::Difficulty;

/// The player's choices, and how far they have come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    /// Whether the panel's invaders show their strength as a digit.
    pub digits: bool,
    pub two_players: bool,
    pub difficulty: Difficulty,
    /// The stage to practise, or 0 for the whole campaign.
    pub practice: u32,
    /// The furthest stage that a campaign has reached.
    pub reached: u32,
}

impl engine::Options for Options {
    const FILE: &'static str = "invaders/options.ron";
}

pub(super) struct OptionsForm;

impl Form for OptionsForm {
    type Id = ();

    fn title(&self) -> String {
        "Options".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<()>> {
        vec![Item::toggle((), "Digits", context.options::<Options>().digits)]
    }

    fn choose(&mut self, _: Chosen<()>, context: &mut Context) -> Transition {
        context.change_options(|options: &mut Options| options.digits ^= true);
        Transition::Stay
    }

    fn note(&self, (): &(), _: &Context) -> Option<String> {
        Some("On the LED panel, each invader also shows the hits that it needs as a digit.".into())
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&()>, context: &Context) {
        panel::draw_sample(canvas, area, context.options::<Options>().digits, context);
    }
}
