//! Exactly what a record's checksum covers. These types are released: none gains, loses or renames a field.
//!
//! The working types may, so long as older saves still read.

use serde::Serialize;
use sim::{Rng, Seat};

use super::block::{Block, Facing};
use super::command::Key;
use super::game::Control;
use super::mode::Mode;
use super::player::{Player, Status};
use super::scoring::LastMove;

/// A game for one player.
#[derive(Serialize)]
pub(super) struct StoredSolo<'a> {
    pub player: StoredPlayer<'a>,
}

/// A duel.
#[derive(Serialize)]
pub(super) struct StoredVersus<'a> {
    pub players: [StoredPlayer<'a>; 2],
    pub wins: [u16; 2],
}

#[derive(Serialize)]
pub(super) struct StoredPlayer<'a> {
    setup: StoredSetup,
    status: Status,
    well: StoredWell,
    bag: StoredBag<'a>,
    falling: StoredFalling,
    held: Option<Block>,
    hold_used: bool,
    keys: StoredKeys<'a>,
    presses: u32,
    garbage: StoredGarbage<'a>,
    outgoing: u8,
    streak: StoredStreak,
    score: u64,
    lines: u32,
    stats: StoredStats,
}

#[derive(Serialize)]
struct StoredSetup {
    seat: Seat,
    mode: Mode,
    control: Control,
    handling: StoredHandling,
    level: u8,
}

#[derive(Serialize)]
struct StoredHandling {
    delay: u8,
    rate: u8,
    soft_drop: u8,
}

#[derive(Serialize)]
struct StoredWell {
    width: i8,
    height: i8,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct StoredBag<'a> {
    rng: &'a Rng,
    extended: bool,
    queue: &'a [Block],
}

#[derive(Serialize)]
struct StoredFalling {
    piece: StoredPiece,
    progress: i32,
    rested: u8,
    restarts_left: u8,
    lowest_row: i8,
    twist: LastMove,
}

#[derive(Serialize)]
struct StoredPiece {
    block: Block,
    facing: Facing,
    x: i8,
    y: i8,
}

#[derive(Serialize)]
struct StoredKeys<'a> {
    held: &'a [(Key, u8)],
}

#[derive(Serialize)]
struct StoredGarbage<'a> {
    rng: &'a Rng,
    batches: &'a [u8],
    hole: u8,
    width: u8,
}

#[derive(Serialize)]
struct StoredStreak {
    clears: u8,
    difficult: bool,
}

#[derive(Serialize)]
struct StoredStats {
    ticks: u32,
    pieces: u32,
    keys: u32,
    wasted: u32,
    tetrises: u32,
    spins: u32,
    best_combo: u8,
    attack: u32,
    dug: u32,
}

impl<'a> StoredPlayer<'a> {
    pub fn of(player: &'a Player) -> Self {
        let Player { setup, bag, falling, garbage, streak, stats, .. } = player;
        let (field, handling, piece) = (player.field(), setup.handling, falling.piece);
        Self {
            setup: StoredSetup {
                seat: setup.seat,
                mode: setup.mode,
                control: setup.control,
                handling: StoredHandling {
                    delay: handling.delay,
                    rate: handling.rate,
                    soft_drop: handling.soft_drop,
                },
                level: setup.level,
            },
            status: player.status,
            well: StoredWell { width: field.width(), height: field.height(), rows: player.well.letters() },
            bag: StoredBag { rng: &bag.rng, extended: bag.extended, queue: &bag.queue },
            falling: StoredFalling {
                piece: StoredPiece { block: piece.block, facing: piece.facing, x: piece.x, y: piece.y },
                progress: falling.progress,
                rested: falling.rested,
                restarts_left: falling.restarts_left,
                lowest_row: falling.lowest_row,
                twist: falling.twist,
            },
            held: player.held,
            hold_used: player.hold_used,
            keys: StoredKeys { held: &player.keys.held },
            presses: player.presses,
            garbage: StoredGarbage {
                rng: &garbage.rng,
                batches: &garbage.batches,
                hole: garbage.hole,
                width: garbage.width,
            },
            outgoing: player.outgoing,
            streak: StoredStreak { clears: streak.clears, difficult: streak.difficult },
            score: player.score,
            lines: player.lines,
            stats: StoredStats {
                ticks: stats.ticks,
                pieces: stats.pieces,
                keys: stats.keys,
                wasted: stats.wasted,
                tetrises: stats.tetrises,
                spins: stats.spins,
                best_combo: stats.best_combo,
                attack: stats.attack,
                dug: stats.dug,
            },
        }
    }
}
