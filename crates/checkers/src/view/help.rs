//! The three lessons of How to play.

use engine::gfx::{Canvas, Rect, palette, wave};
use engine::input::Action;
use engine::ui::Words;
use engine::{Context, Help, Lesson};

use super::board::Grid;
use super::controls::HINTS;
use crate::rules::{Cell, Config, Origin, Position, Side, Variant, read_move};

// A picture is a plain function, so it gets its kind as a constant: a place in `Variant::ALL`.
const AMERICAN: usize = Variant::American as usize;
const INTERNATIONAL: usize = Variant::International as usize;
const BRAZILIAN: usize = Variant::Brazilian as usize;
const RUSSIAN: usize = Variant::Russian as usize;
const POOL: usize = Variant::Pool as usize;

const fn step_words(kind: usize) -> Words {
    let keys = if kind == INTERNATIONAL {
        "Men step diagonally forward. Click or drag a piece, use the cursor, or type a move such as 32-28."
    } else {
        "Men step diagonally forward. Click or drag a piece, use the cursor, or type a move such as c3 d4."
    };
    Words::new(
        keys,
        &[Action::CONFIRM],
        "Men step diagonally forward. Tap a piece and then its square, or drag it there.",
    )
    .by_pad("Men step diagonally forward. Press {} on a piece, and again on its square.")
}

const FORWARD_JUMP: &str =
    "If you can jump a piece you must, and go on jumping while you can. Whoever is left with no move loses.";
const LONGEST_JUMP: &str = "Men jump backwards too. You must jump, by a route that takes the most. Whoever is left with no move loses.";
const ANY_JUMP: &str =
    "Men jump backwards too. You must jump, and go on while you can. Whoever is left with no move loses.";
const CROWN_SHORT: &str =
    "A man that reaches the far row becomes a king, which steps and jumps backwards as well.";
const CROWN_AT_REST: &str =
    "A man that ends its move on the far row becomes a king, which steps and jumps any distance.";
const CROWN_IN_PASSING: &str =
    "A man becomes a king on the far row, even amid its jumps. A king steps and jumps any distance.";

const fn lessons<const KIND: usize>(jump: &'static str, crown: &'static str) -> [Lesson; 3] {
    [
        Lesson::saying("Step", step_words(KIND), draw_step::<KIND>),
        Lesson::new("Jump", jump, draw_jump::<KIND>),
        Lesson::new("Crown", crown, draw_king::<KIND>),
    ]
}

const LESSONS: [Lesson; 3] = lessons::<AMERICAN>(FORWARD_JUMP, CROWN_SHORT);

pub(super) const HELP: Help = page(&LESSONS);

const PUZZLE: Lesson = Lesson::new(
    "Find the shot",
    "Give up a piece so that the jump that follows must be made, and win back more. Only one move works.",
    draw_jump::<AMERICAN>,
);
const ENDING: Lesson = Lesson::new(
    "Win the ending",
    "This position is won, against the best defence. The line under the board gives the idea.",
    draw_king::<AMERICAN>,
);

/// The help during a game, by its own rules and aim.
pub(super) fn of(config: &Config) -> Help {
    match config.origin {
        _ if config.puzzle.is_some() => const { page(&[LESSONS[0], LESSONS[1], PUZZLE]) },
        Origin::Course(_) => const { page(&[LESSONS[0], LESSONS[1], ENDING]) },
        _ => of_rules(config.variant()),
    }
}

pub(super) fn of_rules(variant: Variant) -> Help {
    match variant {
        Variant::American => HELP,
        Variant::International => page(&const { lessons::<INTERNATIONAL>(LONGEST_JUMP, CROWN_AT_REST) }),
        Variant::Brazilian => page(&const { lessons::<BRAZILIAN>(LONGEST_JUMP, CROWN_AT_REST) }),
        Variant::Russian => page(&const { lessons::<RUSSIAN>(ANY_JUMP, CROWN_IN_PASSING) }),
        Variant::Pool => page(&const { lessons::<POOL>(ANY_JUMP, CROWN_AT_REST) }),
    }
}

const fn page(lessons: &'static [Lesson]) -> Help {
    Help::new(lessons, HINTS).with_gestures(&[
        ("Tap twice", "Move"),
        ("Drag", "Move"),
        ("Tap again", "Put back"),
    ])
}

/// Draws the part of a position round a cell. `own` lists the pieces of the side that moves first.
fn draw_detail(
    canvas: &mut Canvas,
    area: Rect,
    variant: Variant,
    [own, other]: [&str; 2],
    focus: Cell,
    context: &Context,
) -> Grid {
    let first = variant.rules().first;
    let fen = if first == Side::Black { format!("B:B{own}:W{other}") } else { format!("W:W{own}:B{other}") };
    let grid = Grid::within(area, variant, first, context).detail(focus, area);
    grid.draw_board(canvas);
    grid.draw_pieces(canvas, &Position::from_fen(&fen, variant).unwrap_or(Position::empty(variant)));
    grid
}

fn draw_step<const KIND: usize>(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (variant, pieces) = (Variant::ALL[KIND], ["a3,e3,b2,d2,f2,h2", "b6,d6,f6,h6"]);
    let grid = draw_detail(canvas, area, variant, pieces, Cell { file: 4, rank: 3 }, context);
    for route in ["e3 d4", "e3 f4"].into_iter().flat_map(|text| read_move(text, variant)) {
        grid.mark_landing(canvas, route.squares()[1], wave(context.clock(), 60, 2));
    }
}

fn draw_jump<const KIND: usize>(canvas: &mut Canvas, area: Rect, context: &Context) {
    let variant = Variant::ALL[KIND];
    let (pieces, route, focus) = if variant.rules().men_capture_backwards {
        (["c3,d2", "d4,f4,f6"], "c3xe5xg3", Cell { file: 4, rank: 3 })
    } else {
        (["a3,c3", "d4,d6,h6"], "c3xe5xc7", Cell { file: 3, rank: 4 })
    };
    let grid = draw_detail(canvas, area, variant, pieces, focus, context);
    if let Ok(route) = read_move(route, variant) {
        grid.mark_route(canvas, route, palette::ORANGE);
    }
}

fn draw_king<const KIND: usize>(canvas: &mut Canvas, area: Rect, context: &Context) {
    let variant = Variant::ALL[KIND];
    let grid = draw_detail(canvas, area, variant, ["Ke5,a3", "a7"], Cell { file: 4, rank: 4 }, context);
    let ends = if variant.rules().kings_fly { ["c7", "g7", "c3", "g3"] } else { ["d6", "f6", "d4", "f4"] };
    for route in ends.into_iter().flat_map(|end| read_move(&format!("e5 {end}"), variant)) {
        grid.mark_route(canvas, route, palette::LIGHT_AQUA);
    }
}
