//! Thinking about one block, a little each tick, and the plan that comes of it.

use sim::Rng;

use super::beam::{Beam, BeamSettings, Move};
use super::console;
use super::features::Position;
use super::route::{Destination, Routes, Step, Timing};
use super::style::Style;
use crate::rules::{Command, Falling, Field, Piece, Player, Spin};

/// The positions whose moves are tried in one tick, on a field 10 wide: about 0.3 ms.
const POSITIONS_PER_TICK: usize = 28;

/// The AI's choice for the falling block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where the block should rest.
    pub piece: Piece,
    /// Whether to hold first. `piece` is then the block that comes in its place.
    pub hold: bool,
}

/// A search for one block's move. Its routes begin where the block will be when the thinking time is up.
pub(super) struct Planner {
    field: Field,
    timing: Timing,
    softly: bool,
    /// The step that holds, in case the choice needs it.
    hold: Step,
    /// For the falling block, and then for the one that holding brings.
    routes: Vec<Routes>,
    /// The first moves, each with its index in `routes`.
    options: Vec<(usize, Destination)>,
    beam: Beam<'static>,
}

impl Planner {
    /// Begins to think about a player's block, supposing that no key is down. If one of the `wanted` places
    /// can be reached, it takes the first such, and otherwise chooses for itself.
    pub fn begin(player: &Player, style: Style, wanted: &[(Piece, Spin)]) -> Self {
        let (field, now) = (*player.field(), player.stats().ticks);
        let (timing, mut think) = timing(player, style);
        let mut falling = *player.falling();
        if !timing.is_console() {
            falling.stop_soft_drop();
        }
        // Once the block has landed, the lock delay is needed for moving it.
        for tick in 0..think {
            let later = timing.wait(falling, 1, &field);
            if later.rested() > 0 {
                think = tick;
                break;
            }
            falling = later;
        }
        let hold = Step { tick: now + think, expected: falling, command: Command::Hold };

        let mut routes = vec![Routes::explore(falling, hold.tick, &field, &timing)];
        let other = player.held().or(player.previews().first().copied());
        let other = other.filter(|&block| player.can_hold() && block != falling.piece.block);
        if let Some(piece) = other.and_then(|block| Piece::entering(block, &field)) {
            let mut swapped = Falling::new(piece);
            swapped.settle(&timing.physics, &field);
            let swapped = timing.wait(swapped, timing.pace, &field);
            if !swapped.is_due(&timing.physics) {
                routes.push(Routes::explore(swapped, hold.tick + timing.pace, &field, &timing));
            }
        }

        let mut rng = Rng::new(now.into());
        let mut options = Vec::new();
        for (index, routes) in routes.iter().enumerate() {
            for &destination in &routes.destinations {
                if options.is_empty() || style.overlooks == 0 || rng.below(style.overlooks) != 0 {
                    options.push((index, destination));
                }
            }
        }

        let found = wanted.iter().find_map(|&(piece, spin)| {
            let alike = options.iter().filter(|(_, to)| to.piece.plain() == piece.plain());
            alike.min_by_key(|(_, to)| to.spin != spin).copied()
        });
        let is_choosing = style.depth > 1 && timing.is_console();
        let timed = player.previews().first().filter(|_| is_choosing).and_then(|&next| {
            let places: Vec<_> = options.iter().map(|(_, to)| to.piece).collect();
            console::choose(&field, &places, next, &timing, style.weights).map(|index| options[index])
        });
        if let Some(option) = found.or(timed) {
            options = vec![option];
        }

        let affordable = positions_per_tick(&field) * (think as usize + 1) / (style.depth - 1).max(1);
        let settings = BeamSettings { width: style.width.min(affordable).max(1), ..style.beam(player) };
        let queue = [&[falling.piece.block], player.previews()].concat();
        let moves =
            options.iter().map(|&(index, to)| Move { piece: to.piece, spin: to.spin, hold: index > 0 });
        let beam = Beam::new(settings, Position::of(player), queue, moves);
        Self { field, timing, softly: style.drops_softly, hold, routes, options, beam }
    }

    /// Every first move that there is time for.
    pub fn moves(&self) -> Vec<Move> {
        self.options
            .iter()
            .map(|&(index, to)| Move { piece: to.piece, spin: to.spin, hold: index > 0 })
            .collect()
    }

    /// Thinks for one tick. Returns whether the choice is made, which it is by the time its routes begin.
    pub fn advance(&mut self) -> bool {
        self.beam.advance(positions_per_tick(&self.field))
    }

    /// The best choice so far.
    pub fn advice(&self) -> Option<Advice> {
        let (index, to) = self.options.get(self.beam.best()?)?;
        Some(Advice { piece: to.piece, hold: *index > 0 })
    }

    /// The steps that carry out the best choice so far, the last one first.
    pub fn plan(&self) -> Vec<Step> {
        let Some((index, to)) = self.beam.best().and_then(|best| self.options.get(best)) else {
            return Vec::new();
        };
        let mut steps = self.routes[*index].steps(to, self.softly, &self.field, &self.timing);
        if *index > 0 {
            steps.push(self.hold);
        }
        steps
    }
}

fn positions_per_tick(field: &Field) -> usize {
    // A wider field has more moves, and each takes longer to judge.
    POSITIONS_PER_TICK * 100 / field.columns().len().pow(2).max(100)
}

/// The hands, and the ticks to think. Together they should be done before the block meets the stack.
pub(super) fn timing(player: &Player, style: Style) -> (Timing, u32) {
    let (field, physics) = (player.field(), player.physics());
    let (mut think, mut pace) = (style.think, style.pace);
    if style.speeds_up {
        let rows = (player.falling().piece.y - field.stack_height()).max(1) as u32;
        let slack = physics.gravity.ticks_per_row().saturating_mul(rows);
        think = think.min(slack / 5);
        pace = pace.min(slack / (field.width() as u32 + 6)).max(1);
    }
    (Timing { physics, pace, has_spins: player.mechanics().has_spins() }, think)
}
