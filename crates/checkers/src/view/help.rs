//! The three lessons of How to play.

use engine::gfx::{Canvas, Rect, palette, wave};
use engine::input::Action;
use engine::ui::Words;
use engine::{Context, Help, Lesson};

use super::board::Grid;
use super::controls::HINTS;
use crate::rules::{Cell, Config, Origin, Position, Side, Square, Variant, read_move};

const STEP: Lesson = Lesson::saying(
    "Step",
    Words::new(
        "Men step diagonally forward. Click or drag a piece, use the cursor, or type a move such as c3 d4.",
        &[Action::CONFIRM],
        "Men step diagonally forward. Tap a piece and then its square, or drag it there.",
    )
    .by_pad("Men step diagonally forward. Press {} on a piece, and again on its square."),
    draw_step,
);

const JUMP: Lesson = Lesson::new(
    "Jump",
    "If you can jump a piece you must, and go on jumping while you can. Whoever is left with no move loses.",
    draw_jump,
);

const LESSONS: &[Lesson] = &[
    STEP,
    JUMP,
    Lesson::new(
        "Crown",
        "A man that reaches the far row becomes a king, which steps and jumps backwards as well.",
        draw_king,
    ),
];

const LONGEST_JUMP: Lesson = Lesson::new(
    "Jump",
    "Men jump backwards too. You must jump, by a route that takes the most. Whoever is left with no move loses.",
    draw_jump,
);
const ANY_JUMP: Lesson = Lesson::new(
    "Jump",
    "Men jump backwards too. You must jump, and go on while you can. Whoever is left with no move loses.",
    draw_jump,
);
const CROWN_AT_REST: Lesson = Lesson::new(
    "Crown",
    "A man that ends its move on the far row becomes a king, which steps and jumps any distance.",
    draw_king,
);
const CROWN_IN_PASSING: Lesson = Lesson::new(
    "Crown",
    "A man becomes a king on the far row, even amid its jumps. A king steps and jumps any distance.",
    draw_king,
);

pub(super) const HELP: Help = page(LESSONS);

const PUZZLE: Lesson = Lesson::new(
    "Find the shot",
    "Give up a piece so that the jump that follows must be made, and win back more. Only one move works.",
    draw_jump,
);
const ENDING: Lesson = Lesson::new(
    "Win the ending",
    "This position is won, against the best defence. The line under the board gives the idea.",
    draw_king,
);

/// The help during a game, by its own rules and aim.
pub(super) fn of(config: &Config) -> Help {
    match config.origin {
        _ if config.puzzle.is_some() => const { page(&[STEP, JUMP, PUZZLE]) },
        Origin::Course(_) => const { page(&[STEP, JUMP, ENDING]) },
        _ => of_rules(config.variant()),
    }
}

pub(super) fn of_rules(variant: Variant) -> Help {
    match variant.rules() {
        rules if !rules.kings_fly => HELP,
        rules if rules.takes_most => const { page(&[STEP, LONGEST_JUMP, CROWN_AT_REST]) },
        rules if rules.crowns_in_passing => const { page(&[STEP, ANY_JUMP, CROWN_IN_PASSING]) },
        _ => const { page(&[STEP, ANY_JUMP, CROWN_AT_REST]) },
    }
}

const fn page(lessons: &'static [Lesson]) -> Help {
    Help::new(lessons, HINTS).with_gestures(&[
        ("Tap twice", "Move"),
        ("Drag", "Move"),
        ("Tap again", "Put back"),
    ])
}

/// Draws the part of a position round a cell.
fn draw_detail(canvas: &mut Canvas, area: Rect, fen: &str, focus: Cell, context: &Context) -> Grid {
    let grid = Grid::within(area, Variant::American, Side::Black, context).detail(focus, area);
    grid.draw_board(canvas);
    grid.draw_pieces(canvas, &fen.parse().unwrap_or(Position::empty(Variant::American)));
    grid
}

fn draw_step(canvas: &mut Canvas, area: Rect, context: &Context) {
    let grid = draw_detail(canvas, area, "B:W21-24:B5-8,10,12", Cell { file: 4, rank: 3 }, context);
    for square in [14, 15].into_iter().filter_map(Square::numbered) {
        grid.mark_landing(canvas, square, wave(context.clock(), 60, 2));
    }
}

fn draw_jump(canvas: &mut Canvas, area: Rect, context: &Context) {
    let grid = draw_detail(canvas, area, "B:W15,23,21:B11,12", Cell { file: 3, rank: 4 }, context);
    if let Ok(route) = read_move("c3xe5xc7", Variant::American) {
        grid.mark_route(canvas, route, palette::ORANGE);
    }
}

fn draw_king(canvas: &mut Canvas, area: Rect, context: &Context) {
    let grid = draw_detail(canvas, area, "B:W28:BK18,9", Cell { file: 4, rank: 4 }, context);
    for route in
        ["e5 d6", "e5 f6", "e5 d4", "e5 f4"].into_iter().flat_map(|text| read_move(text, Variant::American))
    {
        grid.mark_route(canvas, route, palette::LIGHT_AQUA);
    }
}
