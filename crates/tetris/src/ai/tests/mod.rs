//! The AI: its move generators against plain ones, its play under the real rules, and its advice.

mod game;
mod moves;
mod play;
mod research;
mod review;

use sim::Rng;

pub use self::game::AiGame;

use crate::rules::{Block, Facing, Field, Piece};

/// A field from its rows, top first, with `#` for a filled cell.
fn field(height: u8, rows: &[&str]) -> Field {
    let mut field = Field::new(rows[0].len() as u8, height).unwrap();
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, cell) in (0..).zip(row.chars()) {
            if cell == '#' {
                field.fill((x, y));
            }
        }
    }
    field
}

/// A field full of overhangs: blocks dropped at random until the stack is `rows` high.
fn rubble(mut field: Field, rows: i8, rng: &mut Rng) -> Field {
    while field.stack_height() < rows {
        let (block, facing) = (Block::ALL[rng.below(9) as usize], Facing::ALL[rng.below(4) as usize]);
        let x = rng.between(0, (field.width() - block.shape(facing).width).into()) as i8;
        field.place(field.landing(Piece { block, facing, x, y: field.height() + 4 }));
    }
    field
}
