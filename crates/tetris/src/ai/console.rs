//! Choosing a move under the console's rules, where time decides what is in reach.
//!
//! The beam supposes that a coming block can go anywhere. Here the next block, and each that may follow it, go
//! only where taps at the hands' pace take them before they land.

use super::features::Position;
use super::route::Timing;
use super::weights::Weights;
use crate::rules::{Block, Field, Piece, Spin, Turn};

/// The best pairs of moves, each with another first move, that are tried against every third block.
const RIVALS: usize = 6;
/// The worth of having no move at all.
const LOST: f32 = -2000.0;

/// Which of the falling block's places is best, given the next block.
pub(super) fn choose(
    field: &Field,
    places: &[Piece],
    next: Block,
    timing: &Timing,
    weights: &Weights,
) -> Option<usize> {
    // For each first move: its index, the worth of the two moves, the position after them, and their score.
    let mut pairs = Vec::new();
    for (index, &place) in places.iter().enumerate().filter(|&(_, &place)| field.fits(place)) {
        let mut position = Position::new(*field);
        let first = position.play(place, Spin::None, weights).1;
        if let Some((after, second, score)) = best_move(&position, next, timing, weights) {
            pairs.push((index, first + second, after, first + score));
        }
    }
    pairs.sort_by(|a, b| b.3.total_cmp(&a.3));
    let outlook = |&(index, earned, ref position, _): &(usize, f32, Position, f32)| {
        let score = |&block: &Block| {
            best_move(position, block, timing, weights).map_or(LOST, |best| best.2.max(LOST))
        };
        (index, earned + Block::set(false).iter().map(score).sum::<f32>() / 7.0)
    };
    pairs.iter().take(RIVALS).map(outlook).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The position after a block's best move, that move's own worth, and the two together.
fn best_move(
    position: &Position,
    block: Block,
    timing: &Timing,
    weights: &Weights,
) -> Option<(Position, f32, f32)> {
    let mut best: Option<(Position, f32, f32)> = None;
    for_each_drop(block, &position.field, timing, |piece| {
        let mut after = *position;
        let earned = after.play(piece, Spin::None, weights).1;
        let score = earned + after.worth(weights);
        if best.as_ref().is_none_or(|best| score > best.2) {
            best = Some((after, earned, score));
        }
    });
    best
}

/// Visits where a new block lands after its turns and then some taps to one side.
fn for_each_drop(block: Block, field: &Field, timing: &Timing, mut visit: impl FnMut(Piece)) {
    const TURNS: [&[Turn]; 4] = [&[], &[Turn::Clockwise], &[Turn::Anticlockwise], &[Turn::Clockwise; 2]];
    let turning = timing.physics.turning;
    let Some(entered) = turning.enter(block, field).filter(|&piece| field.fits(piece)) else { return };
    let rows_after =
        |presses: u32| (presses * timing.pace / timing.physics.gravity.ticks_per_row()).min(64) as i8;
    // The piece when the next press is due, unless it has locked by then.
    let fallen = |piece: Piece, presses: u32| {
        let rows = rows_after(presses) - rows_after(presses.saturating_sub(1));
        (field.room_below(piece) >= rows).then(|| piece.moved(0, -rows))
    };
    for turns in &TURNS[..block.looks()] {
        let mut turned = Some(entered);
        for (presses, &turn) in (0..).zip(*turns) {
            turned = turned.and_then(|piece| Some(turning.turn(fallen(piece, presses)?, turn, field)?.0));
        }
        let Some(turned) = turned else { continue };
        visit(field.landing(turned));
        for step in [-1, 1] {
            let (mut piece, mut presses) = (turned, turns.len() as u32);
            while let Some(moved) =
                fallen(piece, presses).map(|piece| piece.moved(step, 0)).filter(|&moved| field.fits(moved))
            {
                visit(field.landing(moved));
                (piece, presses) = (moved, presses + 1);
            }
        }
    }
}
