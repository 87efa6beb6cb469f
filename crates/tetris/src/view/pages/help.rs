//! How to play.

use engine::gfx::{Canvas, Rect, palette};
use engine::input::Action;
use engine::{Context, Help, Lesson};

use crate::rules::{Block, Facing, Piece};
use crate::view::actions::{DROP, HALF_TURN, HOLD, RESTART, REVERSE, TURN};
use crate::view::art::Grid;
use crate::view::preferences::Preferences;

pub(in crate::view) const HELP: Help = Help::new(
    &[
        Lesson::new(
            "Steer the block",
            "Use the keys, or drag it in the well: tap to turn it, flick down to drop it, flick up to hold it.",
            draw_steering,
        ),
        Lesson::new(
            "Fill whole rows",
            "Full rows vanish: 100, 300, 600 or 1000 points for one to four. The game ends when a block has no room.",
            draw_clearing,
        ),
        Lesson::new(
            "Spin and chain",
            "In Modes and Versus, turn a T into a slot for a T-spin. Clears in a row make a combo.",
            draw_spinning,
        ),
    ],
    &[
        (&[Action::LEFT, Action::RIGHT], "Move"),
        (&[TURN], "Turn"),
        (&[REVERSE], "Reverse"),
        (&[Action::DOWN], "Down"),
        (&[DROP], "Drop"),
        (&[HOLD], "Hold"),
        (&[HALF_TURN], "Turn 180°"),
        (&[RESTART], "Restart"),
        (&[Action::HINT], "Hint"),
        (&[Action::PAUSE], "Pause"),
        (&[Action::MUTE], "Sound"),
        (&[Action::BACK], "Finish"),
    ],
);

/// The ticks of one step of a picture.
const STEP_TICKS: u32 = 24;

/// Draws a small well with this stack, and returns it with the step, of `steps`, that the picture is at.
fn scene(canvas: &mut Canvas, area: Rect, rows: &[&str], steps: u32, context: &Context) -> (Grid, i8) {
    let grid = Grid::fit(area.inset(4).moved(0, 1), (8, 8), Preferences::of(context).patterns);
    grid.draw_walls(canvas, palette::AQUA);
    grid.draw_rows(canvas, rows);
    (grid, (context.clock() / STEP_TICKS % steps) as i8)
}

fn draw_steering(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (grid, step) = scene(canvas, area, &["OO......", "OOIIII.."], 7, context);
    let facing = if step < 4 { Facing::Up } else { Facing::Right };
    let landing = Piece { block: Block::L, facing, x: 2 + step.min(4), y: i8::from(step < 4) };
    grid.draw_shadow(canvas, landing);
    grid.draw_piece(canvas, if step < 5 { Piece { y: 5, ..landing } } else { landing });
}

fn draw_clearing(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (grid, step) = scene(canvas, area, &["JJJLLOO.", "SSJTLOO.", "ZZTTLSS.", "IIIITZZ."], 7, context);
    grid.draw_piece(canvas, Piece { block: Block::I, facing: Facing::Right, x: 7, y: (4 - step).max(0) });
    if step > 4 {
        for row in 0..4 {
            canvas.fill(grid.row(row), palette::WHITE.alpha(150));
        }
    }
}

fn draw_spinning(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (grid, step) = scene(canvas, area, &["LLZ.....", "LZ...SOO", "JJJ.SSOO"], 8, context);
    let falling = Piece { block: Block::T, facing: Facing::Right, x: 3, y: (4 - step).max(0) };
    grid.draw_piece(canvas, if step < 5 { falling } else { Piece { facing: Facing::Down, x: 2, ..falling } });
    if step > 5 {
        for row in 0..2 {
            canvas.fill(grid.row(row), palette::LIGHT_PURPLE.alpha(150));
        }
    }
}
