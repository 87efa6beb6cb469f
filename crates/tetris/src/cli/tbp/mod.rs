//! The Tetris Bot Protocol: one JSON object a line, each way. `serve` is our side as the bot, and
//! [`OutsideBot`] our side as the game.

mod outside;
mod serve;

use serde::{Deserialize, Serialize};

pub(super) use self::outside::{OutsideBot, SharedBot};
pub(super) use self::serve::serve;
use crate::rules::{Block, Facing, Piece, Spin};

/// The protocol's board has this many rows of ten, from the floor up.
const ROWS: usize = 40;

/// Unknown types and fields are passed over, as the protocol asks.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Block,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
struct Start {
    hold: Option<Block>,
    /// The falling block first.
    queue: Vec<Block>,
    #[serde(default)]
    combo: u32,
    #[serde(default)]
    back_to_back: bool,
    board: Vec<[Option<char>; 10]>,
    #[serde(default)]
    randomizer: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Move {
    location: Location,
    spin: SpinName,
}

/// A piece by its centre.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    r#type: Block,
    orientation: Orientation,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

impl Move {
    fn new(piece: Piece, spin: Spin) -> Self {
        let orientation = [Orientation::North, Orientation::East, Orientation::South, Orientation::West]
            [piece.facing as usize];
        let (x, y) = piece.centre();
        let location = Location { r#type: piece.block, orientation, x: x.into(), y: y.into() };
        Self { location, spin: [SpinName::None, SpinName::Mini, SpinName::Full][spin as usize] }
    }

    /// Its piece, which may lie outside the field, and its spin.
    fn place(self) -> (Piece, Spin) {
        let Location { r#type, orientation, x, y } = self.location;
        let centre = (x.clamp(-9, 99) as i8, y.clamp(-9, 99) as i8);
        (
            Piece::around(r#type, Facing::ALL[orientation as usize], centre),
            [Spin::None, Spin::Mini, Spin::Full][self.spin as usize],
        )
    }
}

fn to_line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's messages are plain data")
}
