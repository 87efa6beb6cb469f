//! How to play: the pages that explain each mode, and the lesson that is played.

use engine::gfx::{Canvas, Rect};
use engine::input::Action;
use engine::ui::Words;
use engine::{Context, Help, Lesson, Now, Rules, Step, Tutorial};

use super::controls::{PEEK, PLAYING_HINTS, TUTOR};
use super::illustrations::Loop;
use super::play::PuzzleView;
use super::{cards, chart};
use crate::rules::{Config, Mode, Puzzle, Setup};

const ARROWS: &[Action] = &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT];
const GESTURES: &[(&str, &str)] =
    &[("Tap a tile", "Slide it"), ("Swipe", "Slide that way"), ("Hint", "Show a move")];
/// A step of the lesson starts again after this many moves.
const MOST_LESSON_MOVES: u32 = 24;

const SLIDE: Lesson = Lesson::saying(
    "Slide",
    Words::new(
        "Click a tile beside the gap, or press {} {} {} {} to slide the tile that can move that way.",
        ARROWS,
        "Tap a tile beside the gap, or swipe the way that a tile should go.",
    )
    .by_pad("Press {} {} {} {} to slide the tile that can move that way."),
    |canvas, area, context| Loop::new(3, "DRULDRULLU").draw_lesson(canvas, area, true, context),
);
const ORDER: Lesson = Lesson::new(
    "Put them in order",
    "Count up from the top left, with the gap last. A tile that is home has studs. Once all are, they turn red.",
    |canvas, area, context| Loop::new(3, "LULU").draw_lesson(canvas, area, false, context),
);
const PAR: Lesson = Lesson::new(
    "Match par",
    "Par is the shortest solution known. Review shows where you lost ground; Hint and Solve help.",
    draw_chart,
);
const PICTURE: Lesson = Lesson::saying(
    "Mend the picture",
    Words::new(
        "The gap ends at the bottom right. Press {} to peek at the whole picture. Numbers labels every tile.",
        &[PEEK],
        "The gap ends at the bottom right. Peek shows the whole picture, and Numbers labels every tile.",
    ),
    cards::pictures,
);
const STARS: Lesson = Lesson::new(
    "Earn stars",
    "Finishing without help earns a star. Twice par or fewer moves earn two, and par earns three.",
    cards::levels,
);
const METHOD: Lesson = Lesson::saying(
    "Follow the tutor",
    Words::new(
        "It leads the golden tiles home, a row at a time, and goes on from any move. {} switches to the shortest way.",
        &[TUTOR],
        "It leads the golden tiles home, a row at a time, and goes on from any move that you make.",
    ),
    cards::tutor,
);
const RELAY: Lesson = Lesson::new(
    "Relay",
    "Each solved board brings a smaller one, down to 2x2. The clock runs through them all.",
    cards::relay,
);
const MARATHON: Lesson = Lesson::new(
    "Marathon",
    "Ten boards follow each other at once. The clock runs through them all.",
    cards::marathon,
);
const BLINDFOLD: Lesson = Lesson::new(
    "Blindfold",
    "Study the board for as long as you like. Your first move hides the numbers and starts the clock.",
    cards::blindfold,
);

fn draw_chart(canvas: &mut Canvas, area: Rect, _: &Context) {
    let remaining = [12, 11, 10, 9, 10, 11, 10, 9, 8, 7, 6, 5, 6, 5, 4, 3, 2, 1, 0];
    chart::draw(canvas, area.inset(8), &remaining, None);
}

const fn page(lessons: &'static [Lesson]) -> Help {
    Help::new(lessons, PLAYING_HINTS).with_gestures(GESTURES)
}

pub(super) const USUAL: Help = page(&[SLIDE, ORDER, PAR]);

/// The page of a mode that has more to explain.
pub(super) fn for_mode(setup: Setup) -> Option<Help> {
    Some(page(match setup.mode {
        _ if setup.picture.is_some() => &[SLIDE, PICTURE, PAR],
        Mode::Deal(_) | Mode::Board(_) => return None,
        Mode::Level(_) => &[SLIDE, ORDER, STARS],
        Mode::Tutor(_) => &[SLIDE, ORDER, METHOD],
        Mode::Relay(_) => &[SLIDE, ORDER, RELAY],
        Mode::Marathon(_) => &[SLIDE, ORDER, MARATHON],
        Mode::Blindfold(_) => &[SLIDE, ORDER, BLINDFOLD],
    }))
}

/// Three small boards, each a little further from home.
pub(super) fn tutorial() -> Option<Tutorial> {
    type Classic = PuzzleView<Puzzle>;
    let board = |text: &str| text.parse().ok().map(Config::Board);
    let is_solved = |now: &Now<Classic>| now.play.rules().outcome().is_some();
    let is_lost = |now: &Now<Classic>| now.play.rules().moves() > MOST_LESSON_MOVES;
    let slide = Words::new(
        "Press {} or click the 8, to slide it into the gap.",
        &[Action::LEFT],
        "Tap the 8 to slide it into the gap.",
    )
    .by_pad("Press {} to slide the 8 into the gap.");
    let order = Words::new(
        "Put the tiles in order: slide 4, then 5, then 8.",
        &[],
        "Put the tiles in order: tap or swipe 4, then 5, then 8.",
    );
    let steps = vec![
        Step::new(slide, is_solved)
            .starting(board("1 2 3/4 5 6/7 0 8")?, 0)
            .failed_when(|now| now.play.rules().moves() > 0)
            .pointing_at(|now, _| Some(Classic::tray(now.play).cell(now.play.rules().board().cell_of(8)))),
        Step::new(order, is_solved)
            .starting(board("1 2 3/0 4 6/7 5 8")?, 0)
            .failed_when(|now| now.play.rules().moves() > 6),
        Step::new(
            Words::plain("Finish the top row first: 1, 2, 3. The green frame is a hint."),
            |now: &Now<Classic>| now.play.rules().board().rows_done() > 0,
        )
        .starting(board("4 1 2/5 8 3/7 0 6")?, 0)
        .failed_when(is_lost)
        .hinted(),
        Step::new(Words::plain("Now the rest, with the gap last."), is_solved).failed_when(is_lost).hinted(),
    ];
    Some(Tutorial::new(
        steps,
        Words::plain("That is all there is to it. Levels start easy, and the tutor can teach you any board."),
    ))
}
