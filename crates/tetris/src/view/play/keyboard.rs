//! Turning keys, gamepad buttons and thumb buttons into commands.

use engine::input::{Action, Input};
use engine::{Context, Seat, Thumb, Thumbs};

use super::snapshot::Snapshot;
use crate::rules::{Command, Key, Player};
use crate::view::actions::{DROP, HALF_TURN, HOLD, KeySet, REVERSE, SIDES, SOLO, TURN, has_own_solo_keys};

/// Commands, each for a seat.
pub(super) type SeatCommands = Vec<(Seat, Command)>;

/// What each of a [`KeySet`]'s actions sends when it is pressed.
const PRESSES: [Command; 8] = [
    Command::PressLeft,
    Command::PressRight,
    Command::PressDown,
    Command::Clockwise,
    Command::Anticlockwise,
    Command::HalfTurn,
    Command::Drop,
    Command::Hold,
];

/// Which keys steer which seat.
pub(super) struct Keyboard {
    /// For each seat its sets of keys, the one last used first. A person who is alone in Versus may use the
    /// solo keys as well as player one's; A is in both, and means what it does in the set last used.
    sets: [Vec<&'static KeySet>; 2],
}

impl Keyboard {
    pub fn new(players: &[Player], context: &Context) -> Self {
        let sets = match players.iter().filter(|player| !player.control().is_ai()).count() {
            _ if players.len() == 1 => [vec![&SOLO], vec![&SOLO]],
            1 if has_own_solo_keys(context) => [vec![&SOLO], vec![&SOLO]],
            1 => [vec![&SIDES[0], &SOLO], vec![&SIDES[0], &SOLO]],
            _ => [vec![&SIDES[0]], vec![&SIDES[1]]],
        };
        Self { sets }
    }

    /// Takes in keys that were bound during a pause.
    pub fn follow_settings(&mut self, players: &[Player], context: &Context) {
        if self.sets[0].len() > 1 && has_own_solo_keys(context) {
            *self = Self::new(players, context);
        }
    }

    pub fn keys(&self) -> [&'static KeySet; 2] {
        [self.sets[0][0], self.sets[1][0]]
    }

    pub fn handle(&mut self, input: &Input, people: [bool; 2], context: &Context) -> SeatCommands {
        let mut commands = SeatCommands::new();
        for (seat, sets) in (0..).map(Seat).zip(&mut self.sets).filter(|(seat, _)| people[seat.index()]) {
            let pressed = |set: &KeySet| set.actions.iter().position(|&action| input.pressed(action));
            if let Some(set) = sets.iter().position(|set| pressed(set).is_some()) {
                sets.swap(0, set);
            }
            commands.extend(pressed(sets[0]).map(|index| (seat, PRESSES[index])));
            for (key, action) in Key::ALL.into_iter().zip(sets[0].actions) {
                if input.released(action) && !context.held(action) {
                    commands.push((seat, key.release()));
                }
            }
        }
        commands
    }

    /// Brings the rules' keys into line with the real ones, after a pause, an undo or a take-over. A gesture
    /// may be holding Down.
    pub fn settle(
        &self,
        players: &[Player],
        people: [bool; 2],
        is_dragged_down: bool,
        context: &Context,
    ) -> SeatCommands {
        let mut commands = SeatCommands::new();
        for (seat, player) in (0..).map(Seat).zip(players).filter(|(seat, _)| people[seat.index()]) {
            for (key, action) in Key::ALL.into_iter().zip(self.sets[seat.index()][0].actions) {
                match (player.is_held(key), context.held(action) || (key == Key::Down && is_dragged_down)) {
                    (true, false) => commands.push((seat, key.release())),
                    (false, true) => commands.push((seat, key.press())),
                    _ => {}
                }
            }
        }
        commands
    }
}

/// The thumb buttons. Two people on one screen have none, and steer by dragging in their own wells.
pub(super) fn thumbs(snapshot: &Snapshot) -> Thumbs {
    const MOVES: &[Thumb] =
        &[Thumb::Button("◀", "Left", Action::LEFT), Thumb::Button("▶", "Right", Action::RIGHT)];
    const TURNS: &[Thumb] = &[Thumb::Button("↺", "Reverse", REVERSE), Thumb::Button("↻", "Turn", TURN)];
    const SOFT: Thumb = Thumb::Button("▼", "Down", Action::DOWN);
    const HARD: Thumb = Thumb::Button("⤓", "Drop", DROP);
    const KEEP: Thumb = Thumb::Button("⇄", "Hold", HOLD);
    const HALF: Thumb = Thumb::Button("180", "Half turn", HALF_TURN);
    let mechanics = snapshot.players[0].mechanics();
    match snapshot.people {
        // The buttons stay while a drill shows its solution, so that the well keeps its size.
        [true, true] | [false, false] if snapshot.drill.is_none() => Thumbs::NONE,
        _ if mechanics.has_hold => Thumbs::new(&[&[KEEP, SOFT], MOVES], &[&[HALF, HARD], TURNS]),
        _ if mechanics.has_half_turn() => Thumbs::new(&[&[SOFT], MOVES], &[&[HALF, HARD], TURNS]),
        _ if mechanics.has_hard_drop() => Thumbs::new(&[&[SOFT], MOVES], &[&[HARD], TURNS]),
        _ => Thumbs::new(&[MOVES], &[&[SOFT], TURNS]),
    }
}
