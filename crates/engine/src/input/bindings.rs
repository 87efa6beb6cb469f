//! Which keys and buttons stand for which action.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Button, Controls, Key, Source};

/// The player's changes to the default keys and buttons, by action name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bindings {
    keys: BTreeMap<String, Vec<Key>>,
    buttons: BTreeMap<String, Vec<Button>>,
}

impl Bindings {
    pub fn keys(&self, action: Action) -> &[Key] {
        self.keys.get(action.name).filter(|_| !is_fixed(action)).map_or(action.keys, Vec::as_slice)
    }

    pub fn buttons(&self, action: Action) -> &[Button] {
        self.buttons.get(action.name).filter(|_| !is_fixed(action)).map_or(action.buttons, Vec::as_slice)
    }

    pub fn means(&self, source: Source, action: Action) -> bool {
        match source {
            _ if Self::is_reserved(source, action) => false,
            Source::Key(key) => self.keys(action).contains(&key),
            Source::Pad(pad, button) => {
                action.pad.is_none_or(|own| own == pad) && self.buttons(action).contains(&button)
            }
            Source::Screen(name) => name == action.name,
        }
    }

    /// Whether the menus need `source` too much to give it to `action`. Sound and pause act in menus too,
    /// so they may have none of the menus' keys.
    pub fn is_reserved(source: Source, action: Action) -> bool {
        match source {
            _ if is_fixed(action) => false,
            Source::Key(Key::Escape | Key::F(11)) | Source::Pad(_, Button::Select) => true,
            Source::Key(Key::Left | Key::Right | Key::Up | Key::Down | Key::Enter)
            | Source::Pad(
                _,
                Button::Left | Button::Right | Button::Up | Button::Down | Button::A | Button::B,
            ) => action == Action::MUTE || action == Action::PAUSE,
            _ => false,
        }
    }

    /// The other actions that `source` already stands for wherever `action` is in use, with their groups.
    pub fn clashes(
        &self,
        source: Source,
        action: Action,
        groups: &[Controls],
    ) -> Vec<(&'static str, Action)> {
        let everywhere = [Action::PAUSE, Action::MUTE];
        let shared =
            groups.iter().filter(|group| everywhere.contains(&action) || group.actions.contains(&action));
        let mut found: Vec<(_, Action)> = Vec::new();
        for (title, &other) in
            shared.flat_map(|group| group.actions.iter().chain(&everywhere).map(|other| (group.title, other)))
        {
            let source = match source {
                Source::Pad(_, button) => Source::Pad(action.pad.or(other.pad).unwrap_or(0), button),
                source => source,
            };
            if other != action && self.means(source, other) && found.iter().all(|known| known.1 != other) {
                found.push((title, other));
            }
        }
        found
    }

    /// Makes `source` the action's only key, or its only button.
    pub fn bind(&mut self, source: Source, action: Action) {
        match source {
            Source::Key(key) => drop(self.keys.insert(action.name.into(), vec![key])),
            Source::Pad(_, button) => drop(self.buttons.insert(action.name.into(), vec![button])),
            Source::Screen(_) => {}
        }
    }

    /// Takes `source` away from an action.
    pub fn unbind(&mut self, source: Source, action: Action) {
        match source {
            Source::Key(key) => drop(self.keys.insert(action.name.into(), without(self.keys(action), key))),
            Source::Pad(_, button) => {
                drop(self.buttons.insert(action.name.into(), without(self.buttons(action), button)))
            }
            Source::Screen(_) => {}
        }
    }
}

/// Whether no setting, even one edited by hand, changes the action's keys.
fn is_fixed(action: Action) -> bool {
    action == Action::CONFIRM || action == Action::BACK
}

fn without<T: Copy + PartialEq>(items: &[T], unwanted: T) -> Vec<T> {
    items.iter().copied().filter(|&item| item != unwanted).collect()
}
