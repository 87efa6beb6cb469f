//! Where blocks can go.

use std::collections::BTreeMap;

use super::*;
use crate::ai::perft;
use crate::ai::reach::{can_reach, count_pairs, count_places, for_each_place};
use crate::ai::route::{Routes, Timing};
use crate::rules::{Falling, Gravity, LastMove, Mechanics, Physics, Spin, Turn};

/// Resting cells, each with its best spin.
type Places = BTreeMap<String, Spin>;

fn note(places: &mut Places, piece: Piece, spin: Spin) {
    let best = places.entry(piece.cells_text()).or_default();
    *best = spin.max(*best);
}

/// The definition: a walk over single moves.
fn walked(block: Block, field: &Field) -> Places {
    let (mut places, mut seen) = (Places::new(), [[[[false; 3]; 64]; 20]; 4]);
    let mut waiting = Vec::from_iter(Piece::entering(block, field).map(|piece| (piece, LastMove::None)));
    while let Some((piece, twist)) = waiting.pop() {
        let seen = &mut seen[piece.facing as usize][piece.x as usize][piece.y as usize][twist as usize];
        if std::mem::replace(seen, true) {
            continue;
        }
        if !field.fits(piece.moved(0, -1)) {
            note(&mut places, piece, Spin::of(piece, twist, field));
        }
        let moves = [(-1, 0), (1, 0), (0, -1)].map(|(x, y)| piece.moved(x, y));
        waiting.extend(
            moves.into_iter().filter(|&piece| field.fits(piece)).map(|piece| (piece, LastMove::None)),
        );
        let turns = Turn::allowed(false).iter().filter_map(|&turn| piece.turned(turn, field));
        waiting.extend(turns.map(|(piece, kick)| (piece, LastMove::by(kick))));
    }
    places
}

fn routed(block: Block, field: &Field, gravity: Gravity, pace: u32) -> Vec<String> {
    let physics = Physics { gravity, soft_drop: gravity.soft_drop(20), ..Mechanics::CLASSIC.physics(1, 20) };
    let timing = Timing { physics, pace, has_spins: false };
    let routes = Routes::explore(Falling::new(Piece::entering(block, field).unwrap()), 0, field, &timing);
    let mut cells: Vec<_> = routes.destinations.iter().map(|to| to.piece.cells_text()).collect();
    cells.sort();
    cells
}

#[test]
fn perft_matches_the_published_counts() {
    let published =
        [("I", 17), ("IO", 153), ("IOL", 5266), ("IOLJ", 188_374), ("IOLJS", 3_497_187), ("TTTT", 1_559_914)];
    for (queue, count) in published {
        assert_eq!(
            perft(&queue.chars().filter_map(Block::from_letter).collect::<Vec<_>>()),
            count,
            "{queue}"
        );
    }
}

#[test]
fn the_flood_fill_finds_what_a_walk_finds_at_every_size_and_height() {
    let mut rng = Rng::new(1);
    for (width, height) in [(10, 20), (10, 20), (5, 10), (8, 14), (11, 12), (20, 40)].repeat(120) {
        let field = rubble(Field::new(width, height).unwrap(), rng.between(1, height.into()) as i8, &mut rng);
        for block in Block::ALL {
            let mut places = Places::new();
            for_each_place(block, &field, &mut |piece, spin| note(&mut places, piece, spin));
            assert_eq!(places, walked(block, &field), "{block:?} on {field:x?}");
            assert_eq!(count_places(block, &field) as usize, places.len());
        }
    }
}

#[test]
fn two_blocks_are_counted_together_as_they_are_one_by_one() {
    let mut rng = Rng::new(4);
    for (width, height) in [(10, 20), (10, 20), (10, 10), (6, 20), (12, 20)].repeat(60) {
        let field = rubble(Field::new(width, height).unwrap(), rng.between(0, 13) as i8, &mut rng);
        let [block, next] = [(); 2].map(|()| Block::ALL[rng.below(9) as usize]);
        let mut total = 0;
        for_each_place(block, &field, &mut |piece, _| {
            let mut after = field;
            after.place(piece);
            total += u64::from(count_places(next, &after));
        });
        assert_eq!(count_pairs(block, next, &field), total, "{block:?}, {next:?} on {field:x?}");
    }
}

#[test]
fn without_gravity_there_is_a_route_to_every_place() {
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let field = rubble(Field::STANDARD, rng.between(1, 14) as i8, &mut rng);
        for block in Block::ALL {
            let places: Vec<_> = walked(block, &field).into_keys().collect();
            assert_eq!(routed(block, &field, Gravity::NONE, 1), places, "{block:?} on {field:x?}");
        }
    }
}

#[test]
fn fast_gravity_puts_the_far_side_of_a_tower_out_of_reach() {
    let (field, corner) = (field(20, &["..#......."; 17]), "0,0 1,0 0,1 1,1".to_owned());
    assert!(routed(Block::O, &field, Gravity::at(1), 1).contains(&corner));
    assert!(!routed(Block::O, &field, Gravity::at(15), 1).contains(&corner));
}

#[test]
fn a_block_below_a_towers_top_cannot_cross_it() {
    let (field, target) = (field(20, &["..#......."; 10]), Piece::upright(Block::O));
    assert!(can_reach(target.moved(5, 10), target, &field));
    assert!(!can_reach(target.moved(5, 9), target, &field));
}
