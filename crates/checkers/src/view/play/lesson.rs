//! The played lesson: a step, a jump, a double jump, a crown, and a king's backward jump that wins.

use engine::gfx::Rect;
use engine::input::Action;
use engine::ui::Words;
use engine::{Context, Now, Step, Tutorial};

use super::GameView;
use super::layout::Layout;
use crate::rules::{Capturing, Config, Event, Game, Line, Side};

type View = GameView<Game>;

/// A game in which only Black ever has to move.
fn position(fen: &str) -> Config {
    Config { opening: Line::new(fen.parse().unwrap_or_default(), Capturing::Compulsory), ..Config::default() }
}

fn has_moved(now: &Now<View>) -> bool {
    now.events.iter().any(|event| matches!(event, Event::Moved(Side::Black, _)))
}

/// The square of the piece that the lesson is about, until it is picked up.
fn piece_to_move(now: &Now<View>, context: &Context) -> Option<Rect> {
    let game = now.play.rules();
    let route = game.legal_moves().into_iter().min_by_key(|route| route.first().number().abs_diff(11))?;
    let is_waiting = game.turn() == Side::Black && now.view.board.chosen(game).is_none();
    is_waiting.then(|| Layout::new(now.play, context).grid.area_of(route.first()))
}

pub(crate) fn tutorial() -> Tutorial {
    let step = |words, fen| {
        Step::<View>::new(words, has_moved).starting(position(fen), 0).pointing_at(piece_to_move)
    };
    let first = Words::new(
        "Men step diagonally forward. Click a black man, then a lit square.",
        &[Action::CONFIRM],
        "Men step diagonally forward. Tap a black man, then a lit square.",
    );
    let steps = vec![
        step(
            first.by_pad("Men step diagonally forward. Press {} on a black man, then on a lit square."),
            "B:W21-32:B1-12",
        ),
        step(
            Words::plain("Jump the red man to capture it. If you can jump, you must."),
            "B:W15,29,30,32:B1,4,11",
        ),
        step(Words::plain("A jump goes on while it can. Take both men."), "B:W15,23,29,32:B1,4,11"),
        step(Words::plain("Step onto the far row, and your man is crowned."), "B:W12,20:B26"),
        step(Words::plain("A king goes backwards too. Take the last man, and you win."), "B:W15:BK18"),
    ];
    Tutorial::new(steps, Words::plain("Take every piece, or leave it no move, and the game is yours."))
}
