//! Looks: what goals unlock. None changes how a game plays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::gfx::{Canvas, Rect};
use crate::{Context, Options, Tune};

/// A set of blocks, a board, a picture, a ship or a tune that the player can choose.
#[derive(Clone, Copy)]
pub struct Look {
    pub(crate) kind: &'static str,
    pub(crate) name: &'static str,
    pub(crate) goal: Option<&'static str>,
    pub(crate) picture: fn(&mut Canvas, Rect, &Context),
    pub(crate) tune: Option<Tune>,
}

impl Look {
    /// A look that is open from the start, such as `("Blocks", "Glass")`. Both words are shown and stored,
    /// and have at most 12 characters. The picture fills an area of 64×44 to 110×80, with no text.
    pub const fn new(
        kind: &'static str,
        name: &'static str,
        picture: fn(&mut Canvas, Rect, &Context),
    ) -> Self {
        Self { kind, name, goal: None, picture, tune: None }
    }

    /// A look of the kind `Tune`, which the trophy room plays. Once chosen, it takes the place of
    /// [`Game::music`](crate::Game::music) in play.
    pub const fn tune(name: &'static str, tune: Tune) -> Self {
        Self { tune: Some(tune), ..Self::new(Self::TUNE, name, |_, _, _| {}) }
    }

    /// The same, locked until the goal with this [name](crate::Goal::name) is earned.
    pub const fn unlocked_by(self, goal: &'static str) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Its name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) const TUNE: &str = "Tune";
}

/// The name of the chosen look, by game and kind.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChosenLooks {
    games: BTreeMap<String, BTreeMap<String, String>>,
}

impl ChosenLooks {
    /// Takes another device's choices where this one has made none.
    pub fn merge(&mut self, other: Self) {
        for (game, mut kinds) in other.games {
            kinds.extend(self.games.remove(&game).unwrap_or_default());
            self.games.insert(game, kinds);
        }
    }
}

impl Options for ChosenLooks {
    const FILE: &str = "looks.ron";
}

impl Context {
    /// The name of the look of this kind that the player has chosen, or else of the game's first. It is
    /// cheap enough for every frame.
    pub fn look(&self, game: &str, kind: &str) -> &'static str {
        let looks = self.game_named(game).map_or(&[][..], |game| game.looks());
        let of_kind = || looks.iter().filter(|look| look.kind == kind);
        let choices = self.options::<ChosenLooks>();
        let name = choices.games.get(game).and_then(|kinds| kinds.get(kind));
        let chosen = of_kind().find(|look| name.is_some_and(|name| name == look.name));
        let open = chosen.filter(|look| self.is_unlocked(game, look));
        open.or_else(|| of_kind().next()).map_or("", |look| look.name)
    }

    /// The tune that the player has chosen for a game's play, if it offers a choice.
    pub(crate) fn chosen_tune(&self, game: &str) -> Option<Tune> {
        let (name, looks) = (self.look(game, Look::TUNE), self.game_named(game)?.looks());
        looks.iter().find(|look| look.kind == Look::TUNE && look.name == name)?.tune
    }

    /// Whether the player may choose a look.
    pub fn is_unlocked(&self, game: &str, look: &Look) -> bool {
        let goals = self.game_named(game).map_or(&[][..], |game| game.goals());
        let goal = goals.iter().find(|goal| look.goal == Some(goal.name));
        goal.is_none_or(|goal| self.profile(game).trophies.is_earned(goal))
    }

    /// Chooses a look, for a game that also offers its looks on a page of its own.
    pub fn choose_look(&mut self, game: &str, look: &Look) {
        self.change_options(|chosen: &mut ChosenLooks| {
            chosen
                .games
                .entry(game.to_owned())
                .or_default()
                .insert(look.kind.to_owned(), look.name.to_owned());
        });
    }
}
