//! How to play, which names only the moves that a mode has.

use engine::gfx::{Canvas, Rect, palette};
use engine::input::Action;
use engine::ui::{Hint, Words};
use engine::{Context, Help, Lesson};

use crate::rules::{Block, Facing, Mode, Piece};
use crate::view::actions::{DROP, RESTART, REVERSE, SOLO, TURN};
use crate::view::art::{Grid, Skin};

const STEERING: Lesson = Lesson::saying(
    "Steer the block",
    Words::new(
        "Move it with {} and {}, turn it with {} and drop it with {}. The outline shows where it will land.",
        &[Action::LEFT, Action::RIGHT, TURN, DROP],
        "Use the buttons, or drag it in the well: tap to turn it, and flick down to drop it.",
    ),
    draw_steering,
);
const CLASSIC: [Lesson; 3] = [
    STEERING,
    Lesson::new(
        "Fill whole rows",
        "Full rows vanish: 100, 300, 600 or 1000 points for one to four. The game ends when a block has no room.",
        draw_clearing,
    ),
    Lesson::new(
        "Keep it flat",
        "A covered hole spoils its row. Stack evenly, and leave one column open for the long block.",
        draw_stacking,
    ),
];
const SPINNING: Lesson = Lesson::new(
    "Spin and chain",
    "Turn a T into a slot for a T-spin. Clears in a row make a combo. Hold keeps a block for later.",
    draw_spinning,
);

/// The lessons of a mode with hold, round its own aim.
const fn modern(heading: &'static str, aim: &'static str) -> [Lesson; 3] {
    [STEERING, Lesson::new(heading, aim, draw_clearing), SPINNING]
}

fn lessons(mode: Mode) -> &'static [Lesson] {
    match mode {
        Mode::Sprint | Mode::Sprint20 | Mode::Sprint100 => {
            &const {
                modern(
                    "Beat the clock",
                    "Full rows vanish. Clear as many as the counter asks, as fast as you can.",
                )
            }
        }
        Mode::Ultra => {
            &const {
                modern(
                    "Two minutes",
                    "Score all you can before the time is up. Four rows at once, T-spins and combos pay best.",
                )
            }
        }
        Mode::Dig => {
            &const {
                modern(
                    "Dig down",
                    "Each grey row has one gap. Uncover and fill them all, as fast as you can.",
                )
            }
        }
        Mode::Practice => {
            &const {
                modern(
                    "Take your time",
                    "Nothing falls by itself, and Undo takes any block back. Edit changes the field.",
                )
            }
        }
        Mode::Master => {
            &const {
                modern(
                    "No time to fall",
                    "Blocks land at once, and lock ever sooner. Keep the middle high, and clear 150 rows.",
                )
            }
        }
        Mode::Finesse => {
            &const {
                modern(
                    "Fewest presses",
                    "Put each block in its outline with no press wasted. A place that you miss comes back.",
                )
            }
        }
        Mode::Opener => {
            &const {
                modern(
                    "Build the shape",
                    "Put each block in the outline of its colour. The outline fades as you succeed.",
                )
            }
        }
        Mode::FourWide => {
            &const {
                modern(
                    "Keep the combo",
                    "Clear a row with every block. The first block that clears none ends it.",
                )
            }
        }
        Mode::Problem => {
            &const {
                modern(
                    "Solve it",
                    "Do what the sign asks, with just the blocks that you are given. Solution shows a way.",
                )
            }
        }
        Mode::Retry => {
            &const {
                modern(
                    "Find a better place",
                    "Place this block again. The AI's choice counts, and any that is nearly as good.",
                )
            }
        }
        Mode::Versus => {
            &const {
                modern(
                    "Send garbage",
                    "Two, three or four lines send 1, 2 or 4 rows. Your clears cancel the rows that wait in your meter.",
                )
            }
        }
        _ => {
            &const {
                modern(
                    "Fill whole rows",
                    "Full rows vanish, and four at once pay best. The game ends when a block has no room.",
                )
            }
        }
    }
}

const RETRO: [Lesson; 3] = [
    Lesson::saying(
        "Steer the block",
        Words::new(
            "Move it with {} and {}, turn it with {} and hurry it with {}. It locks as soon as it lands.",
            &[Action::LEFT, Action::RIGHT, TURN, Action::DOWN],
            "Use the buttons, or drag it: tap to turn it, flick down to hurry it. It locks as soon as it lands.",
        ),
        draw_steering,
    ),
    Lesson::new(
        "Fill whole rows",
        "One to four rows score 40, 100, 300 or 1200, times one more than the level.",
        draw_clearing,
    ),
    Lesson::new(
        "Hold the direction",
        "A held direction is slow to start, but stays charged from one block to the next.",
        draw_stacking,
    ),
];

const MOVE: Hint = (&[Action::LEFT, Action::RIGHT], "Move");
const TURNS: [Hint; 2] = [(&[TURN], "Turn"), (&[REVERSE], "Reverse")];
const DOWN: Hint = (&[Action::DOWN], "Down");
const HINT: Hint = (&[Action::HINT], "Hint");
const PAUSE: Hint = (&[Action::PAUSE], "Pause");
const SOUND: Hint = (&[Action::MUTE], "Sound");
const FINISH: Hint = (&[Action::BACK], "Finish");
const AGAIN: Hint = (&[RESTART], "Restart");
const GESTURES: [(&str, &str); 4] =
    [("Drag", "Move"), ("Tap", "Turn"), ("Flick down", "Drop"), ("Flick up", "Hold")];

pub(in crate::view) fn help(mode: Mode) -> Help {
    static MODERN_HINTS: [Hint; 12] = {
        let [moving, turn, reverse, down, drop, hold, half_turn] = SOLO.hints;
        [moving, turn, reverse, down, drop, hold, half_turn, HINT, PAUSE, SOUND, FINISH, AGAIN]
    };
    match mode {
        Mode::Classic | Mode::ClassicRetry | Mode::RetroRetry => Help::new(
            &CLASSIC,
            &[MOVE, TURNS[0], TURNS[1], DOWN, (&[DROP], "Drop"), HINT, PAUSE, SOUND, FINISH],
        )
        .with_gestures(&GESTURES[..3]),
        Mode::Retro => {
            Help::new(&RETRO, &[MOVE, TURNS[0], TURNS[1], DOWN, AGAIN, HINT, PAUSE, SOUND, FINISH])
                .with_gestures(&[("Drag", "Move"), ("Tap", "Turn"), ("Flick down", "Hurry")])
        }
        Mode::Versus => Help::new(lessons(mode), &MODERN_HINTS[..11]).with_gestures(&GESTURES),
        _ => Help::new(lessons(mode), &MODERN_HINTS).with_gestures(&GESTURES),
    }
}

/// The ticks of one step of a picture.
const STEP_TICKS: u32 = 24;

/// Draws a small well with this stack, and returns it with the step, of `steps`, that the picture is at.
fn scene(canvas: &mut Canvas, area: Rect, rows: &[&str], steps: u32, context: &Context) -> (Grid, i8) {
    let grid = Grid::fit(area.inset(4).moved(0, 1), (8, 8), Skin::of(context));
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

fn draw_stacking(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (grid, step) = scene(canvas, area, &["JJJ..LL.", "OOJS.TL.", "OOSSTTL."], 7, context);
    let landing = Piece { block: Block::S, facing: Facing::Right, x: 3, y: 1 };
    grid.draw_shadow(canvas, landing);
    grid.draw_piece(canvas, landing.moved(0, (4 - step).max(0)));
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
