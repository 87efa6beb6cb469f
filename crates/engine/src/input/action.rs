//! What a player can mean by a key, and the actions that all games share.

use super::{Button, Key};

/// Something that a player can do, with its default keys and gamepad buttons.
///
/// A game declares its own as constants and lists them in [`Game::controls`](crate::Game::controls), which
/// makes them rebindable.
///
/// ```
/// use engine::input::{Action, Button, Key};
///
/// const HOLD: Action = Action::new("tetris.hold", "Hold", &[Key::Char('C'), Key::Shift], &[Button::L1]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Action {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) keys: &'static [Key],
    pub(crate) buttons: &'static [Button],
    pub(crate) pad: Option<u8>,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Action {
    /// Left, in every game.
    pub const LEFT: Self = Self::new("left", "Left", &[Key::Left], &[Button::Left]);
    /// Right, in every game.
    pub const RIGHT: Self = Self::new("right", "Right", &[Key::Right], &[Button::Right]);
    /// Up, in every game.
    pub const UP: Self = Self::new("up", "Up", &[Key::Up], &[Button::Up]);
    /// Down, in every game.
    pub const DOWN: Self = Self::new("down", "Down", &[Key::Down], &[Button::Down]);
    /// Takes a step back, where a game allows it.
    pub const UNDO: Self = Self::new("undo", "Undo", &[Key::Char('U')], &[Button::L2]);
    /// Takes an undo back.
    pub const REDO: Self = Self::new("redo", "Redo", &[Key::Char('Y')], &[Button::R2]);
    /// Starts another game, where a view shows its own result.
    pub const NEW_GAME: Self = Self::new("new-game", "New game", &[Key::Char('N')], &[]);
    /// Watches the run, where a view shows its own result.
    pub const REPLAY: Self = Self::new("replay", "Replay", &[Key::Char('W')], &[]);
    /// Looks back over the run's moves with the coach.
    pub const REVIEW: Self = Self::new("review", "Review", &[Key::Char('L')], &[]);
    /// Turns the coach on and off. The engine handles it.
    pub const HINT: Self = Self::new("hint", "Hint", &[Key::Char('H')], &[Button::Y]);
    /// Pauses and resumes. The engine handles it.
    pub const PAUSE: Self = Self::new("pause", "Pause", &[Key::Char('P')], &[Button::Start]);
    /// Turns all sound off and on. The engine handles it.
    pub const MUTE: Self = Self::new("mute", "Sound", &[Key::Char('M')], &[]);

    /// Chooses in a menu. It cannot be rebound.
    pub const CONFIRM: Self = Self::new("confirm", "Select", &[Key::Enter, Key::Space], &[Button::A]);
    /// Leaves a page, or asks whether to finish a game. It cannot be rebound.
    pub const BACK: Self = Self::new("back", "Back", &[Key::Escape], &[Button::Select]);
    /// [`BACK`](Self::BACK) in menus, where a gamepad's B is free to mean the same.
    pub const CANCEL: Self = Self { buttons: &[Button::B, Button::Select], ..Self::BACK };

    /// An action. `name` identifies it in the settings for good, so begin it with the game's name.
    pub const fn new(
        name: &'static str,
        label: &'static str,
        keys: &'static [Key],
        buttons: &'static [Button],
    ) -> Self {
        Self { name, label, keys, buttons, pad: None }
    }

    /// The same, answering only to the gamepad with this number, from 0: for one seat of two.
    pub const fn on_pad(self, pad: u8) -> Self {
        Self { pad: Some(pad), ..self }
    }
}

/// The actions that are in use together in one of a game's modes, and so must not share a key.
///
/// Pause and sound belong to every group without being listed.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    pub(crate) title: &'static str,
    pub(crate) actions: &'static [Action],
    /// The keys that start typing there, in capitals.
    pub(crate) typed: &'static str,
}

impl Controls {
    /// A group with its title in the settings, such as "Tetris versus".
    pub const fn new(title: &'static str, actions: &'static [Action]) -> Self {
        Self { title, actions, typed: "" }
    }

    /// The same, in a mode where these keys start typing, and so cannot be bound. Letters are capitals.
    pub const fn typing(self, keys: &'static str) -> Self {
        Self { typed: keys, ..self }
    }
}
