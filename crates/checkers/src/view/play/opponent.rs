//! Who plays a seat that no person has, and coaches one that a person has.

use std::cell::Cell;
use std::rc::Rc;

use engine::{Bot, Searches, Seat};

use crate::ai::Computer;
use crate::rules::{Command, Route, RuleSet};

/// The computer, unless the game is against the program of `--bot`. Where such a game is continued without
/// that flag, the computer stands in.
#[derive(Default)]
pub(crate) struct Opponent {
    computer: Computer,
    #[cfg(not(target_arch = "wasm32"))]
    outside: Option<crate::bot::OutsideBot>,
    /// Where the view learns why the program has forfeited.
    pub forfeit: Rc<Cell<Option<String>>>,
}

impl<R: RuleSet> Bot<R> for Opponent {
    type Advice = Route;

    fn advise(&mut self, rules: &R, seat: Seat, searches: &Searches) -> Option<Route> {
        self.computer.advise(rules, seat, searches)
    }

    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(side) = rules.game().config().side_of(seat)
            && rules.game().config().player_of(side) == crate::rules::Player::Program
            && let Some(command) = crate::view::flags::bot()
        {
            let bot = self.outside.get_or_insert_with(|| crate::bot::OutsideBot::new(command));
            commands.extend(bot.play(rules.game(), side, searches));
            self.forfeit.set(bot.forfeit.take());
            return;
        }
        self.computer.play(rules, seat, searches, commands);
    }
}
