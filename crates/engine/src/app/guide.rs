//! What a platform may ask about where the player is.

use super::App;
use crate::input::{Key, Source};

impl App {
    /// The screen in words, for a screen reader: a line of `ROLE X Y<TAB>words` for each of its parts.
    pub fn outline(&mut self) -> String {
        self.wants_outline = true;
        self.draw();
        self.take_outline().unwrap_or_default()
    }

    /// The outline of the last drawing, if `wants_outline` was set before it.
    pub fn take_outline(&mut self) -> Option<String> {
        let mut outline = self.canvas.take_outline()?;
        let game = self.game().and_then(|name| self.context.game_named(name));
        outline.name_if_nameless(game.map_or(self.title, |game| game.title()));
        Some(outline.to_string())
    }

    /// The name of the game whose scenes are open.
    pub fn game(&self) -> Option<&'static str> {
        self.context.place().theme().map(|theme| theme.game)
    }

    /// How many scenes are open.
    #[cfg(target_arch = "wasm32")]
    pub fn depth(&self) -> usize {
        self.scenes.len()
    }

    /// Closes scenes until `depth` are left. Each stores what it would lose, as when the window closes.
    #[cfg(target_arch = "wasm32")]
    pub fn go_back_to(&mut self, depth: usize) {
        self.queue(crate::input::Device::Blurred);
        self.take_events();
        for _ in depth.max(1)..self.scenes.len() {
            self.open(|_| crate::Transition::Pop);
        }
    }

    /// Whether a key stands for one of the open game's actions, and so is no shortcut of the platform's.
    pub fn is_bound(&self, key: Key) -> bool {
        let Some(game) = self.game().and_then(|name| self.context.game_named(name)) else { return false };
        let bindings = &self.context.settings().bindings;
        let groups = game.controls();
        groups.iter().flat_map(|group| group.actions).any(|&action| bindings.means(Source::Key(key), action))
    }

    /// Says that text is now on the clipboard.
    pub fn say_copied(&mut self, text: &str) {
        self.context.notify(format!("Copied: {text}"));
    }
}
