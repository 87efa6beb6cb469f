//! Openers: shapes for the first bags, and dealing bags that can build them.

use std::sync::LazyLock;

use serde::Deserialize;
use sim::Rng;

use crate::ai::{Answer, Solver};
use crate::rules::{Block, Board, Cell, DrillConfig, Mode, Outline, Piece, Task};

/// With this much fading, the outline is gone.
pub const MOST_FADING: u8 = 3;
/// No opener takes more bags than this.
const BAGS: usize = 3;

/// A shape of `assets/tetris/openers.ron`.
#[derive(Deserialize)]
pub struct Opener {
    pub name: String,
    pub about: String,
    stages: Vec<Vec<String>>,
    #[serde(default)]
    then_clear: Option<u8>,
}

impl Opener {
    pub fn all() -> &'static [Self] {
        static OPENERS: LazyLock<Vec<Opener>> = LazyLock::new(|| {
            sim::parse_ron("openers", sim::asset!("tetris/openers.ron"))
                .expect("the embedded openers are checked by a test")
        });
        &OPENERS
    }

    /// Its places.
    pub fn outline(&self, is_mirrored: bool) -> Outline {
        let stages = self.stages.iter().map(|rows| places(rows, is_mirrored)).collect();
        Outline { stages, needs_spins: true, then_clear: self.then_clear }
    }

    /// The drill of the opener with this number, on the first bags from `seed` that can build it.
    pub fn deal(number: u16, is_mirrored: bool, seed: u64) -> Option<DrillConfig> {
        let task = Task::Build(Self::all().get(usize::from(number))?.outline(is_mirrored));
        let mut rng = Rng::new(seed);
        loop {
            let mut board = Board::default();
            for bag in 0..BAGS {
                board.queue.extend(Block::set(false));
                rng.shuffle(&mut board.queue[7 * bag..]);
            }
            if let Answer::Found(_) = Solver::new(&board, task.clone()).finish() {
                let task = Some(task);
                return Some(DrillConfig {
                    mode: Mode::Opener,
                    board,
                    task,
                    number,
                    is_mirrored,
                    ..DrillConfig::default()
                });
            }
        }
    }
}

/// The piece that each letter of a picture makes.
fn places(rows: &[String], is_mirrored: bool) -> Vec<Piece> {
    let mut places = Vec::new();
    for letter in "IOTSZJLiotszjl".chars() {
        let mut cells: Vec<Cell> = Vec::new();
        for (y, row) in (0..).zip(rows.iter().rev()) {
            cells.extend(
                row.match_indices(letter).map(|(x, _)| (if is_mirrored { 9 - x } else { x } as i8, y)),
            );
        }
        let block = Block::from_letter(letter.to_ascii_uppercase());
        let block = block.map(|block| if is_mirrored { block.mirrored() } else { block });
        places.extend(block.and_then(|block| Piece::covering(block, &cells)));
    }
    places
}
