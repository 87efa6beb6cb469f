//! The second panel: how far the game is, the hint or the tutor's words, and the keys.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::Action;
use engine::ui::{Item, Screen, draw_hints, draw_meter, draw_panel};

use super::{Snapshot, result};
use crate::ai::Advice;
use crate::ai::tutor::{Goal, Step};
use crate::rules::Mode;
use crate::view::controls::{NUMBERS, PEEK};
use crate::view::options::Options;
use crate::view::records::game_title;
use crate::view::{ACCENT, GAP, controls, count_moves, figure_list};

const PROGRESS_HEIGHT: i32 = 58;
/// The height of a hint, which has a line more.
const ADVICE_HEIGHT: i32 = 70;
/// The width of the button beside a hint, upright.
const OFFER_WIDTH: i32 = 104;
const KEY_HEIGHT: i32 = 15;
const LINE_HEIGHT: i32 = 14;
pub(super) const NOTE: Style = Style::small(palette::MIST).centered();

pub(super) fn draw(canvas: &mut Canvas, game: &Snapshot, context: &Context) {
    let (mut rest, screen) = (game.stage.second, context.screen());
    let is_solved = game.puzzle.board().is_solved();
    match (game.advice, offer(game, screen).first()) {
        _ if is_solved && game.is_real() => result::draw(canvas, &mut rest, game, context),
        (Some(Advice::Tutor(step)), _) if !game.is_paused => draw_lesson(canvas, &mut rest, &step),
        (_, Some(offer)) if screen.is_upright() => {
            let row = rest.cut_top(offer.area().h);
            draw_progress(canvas, Rect { w: row.w - OFFER_WIDTH - GAP, ..row }, game);
        }
        (_, Some(offer)) => {
            draw_progress(canvas, rest.cut_top(ADVICE_HEIGHT), game);
            rest.cut_top(GAP + offer.area().h);
        }
        (_, None) => draw_progress(canvas, rest.cut_top(PROGRESS_HEIGHT), game),
    }
    rest.cut_top(GAP);
    if game.is_real() && !screen.is_touch() {
        draw_keys(canvas, &mut rest, game, context);
    }
    if screen.is_upright() && game.setup.picture.is_none() {
        figure_list::draw_splits(canvas, rest, &game.splits, 3);
    }
}

/// The button that calls the tutor, while a hint shows the shortest way.
pub(super) fn offer(game: &Snapshot, screen: Screen) -> Vec<Item<()>> {
    if !matches!(game.advice, Some(Advice::Shortest(_))) || game.is_paused || !game.is_real() {
        return Vec::new();
    }
    let panel = game.stage.second;
    let area = if screen.is_upright() {
        Rect::new(panel.right() - OFFER_WIDTH, panel.y, OFFER_WIDTH, ADVICE_HEIGHT)
    } else {
        Rect::new(panel.x, panel.y + ADVICE_HEIGHT + GAP, panel.w, screen.button_height())
    };
    vec![Item::button((), "Teach me").at(area)]
}

/// Lists as many keys as fit.
fn draw_keys(canvas: &mut Canvas, rest: &mut Rect, game: &Snapshot, context: &Context) {
    let mut hints = if game.puzzle.board().is_solved() {
        controls::solved_hints(game.setup, game.moves > 0)
    } else {
        controls::playing_hints(game.setup, context.options::<Options>().whole_lines)
    };
    hints.retain(|(actions, _)| !game.is_online || [Action::LEFT, PEEK, NUMBERS].contains(&actions[0]));
    hints.retain(|(actions, _)| actions.iter().any(|&action| context.key_name(action).is_some()));
    let each_line = if context.screen().is_upright() { 3 } else { 1 };
    hints.truncate(((rest.h - 8) / KEY_HEIGHT).max(0) as usize * each_line);
    if !hints.is_empty() {
        let plate = rest.cut_top(hints.len().div_ceil(each_line) as i32 * KEY_HEIGHT + 8);
        draw_panel(canvas, plate);
        draw_hints(canvas, plate.inset_by(6, 4).moved(0, 1), &hints, context);
        rest.cut_top(GAP);
    }
}

fn draw_lesson(canvas: &mut Canvas, rest: &mut Rect, step: &Step) {
    let (method, sentence, width) = (step.method(), step.sentence(), rest.w - 12);
    let lines = |style: Style| (style.wrap(&method, width).len() + style.wrap(&sentence, width).len()) as i32;
    // The panel keeps one height, so that nothing under it jumps from move to move.
    let area = rest.cut_top(rest.h.min(if width < 200 { 8 } else { 4 } * LINE_HEIGHT + 32));
    let style: fn(Color) -> Style =
        if lines(Style::body(ACCENT)) * LINE_HEIGHT + 32 <= area.h { Style::body } else { Style::small };
    draw_panel(canvas, area);
    let mut inside = area.inset_by(6, 4);
    canvas.announce(format_args!("{sentence} {}. {method}", step.heading()));
    canvas.text(&step.heading(), inside.cut_top(15), Style::bold(palette::YELLOW).centered());
    let (done, goals) = (step.goal.place(step.size), Goal::count(step.size));
    draw_meter(
        canvas,
        inside.cut_top(9).centered(inside.w.min(160), 6),
        (100 * done / goals) as u32,
        palette::YELLOW,
    );
    canvas.paragraph(&method, inside, style(palette::CLOUD).centered());
    let last = style(palette::LIGHT_GREEN).centered();
    canvas.paragraph(
        &sentence,
        inside.cut_bottom(last.wrap(&sentence, width).len() as i32 * (last.height() + 1)),
        last,
    );
}

fn draw_progress(canvas: &mut Canvas, area: Rect, game: &Snapshot) {
    let board = game.puzzle.board();
    let (home, tiles) = (board.tiles_home(), board.tiles().len() - 1);
    let in_place = format!("{home} of {tiles} in place");
    let mut notes: Vec<String> =
        ranking(game).filter(|_| game.is_real()).map(String::from).into_iter().collect();
    let title = game_title(game.setup);
    let (headline, detail, color) = match game.advice {
        _ if board.is_solved() => ("Solved!".into(), in_place, palette::LIGHT_RED),
        _ if game.is_paused => (title, "Tiles hidden".into(), ACCENT),
        _ if game.is_solving => ("Solving".into(), in_place, palette::LIGHT_GREEN),
        Some(Advice::Shortest(hint)) => {
            notes.insert(0, "May break finished rows".into());
            let number = board.tiles().get(hint.cell).filter(|_| game.shows_numbers);
            let tile = number.map_or("it".into(), u8::to_string);
            let claim = if hint.optimal { "optimal" } else { "best found" };
            (
                format!("Move {tile} {}", hint.way.name()),
                format!("{} to go, {claim}", hint.remaining),
                palette::LIGHT_GREEN,
            )
        }
        _ if game.is_coached => ("Thinking".into(), in_place, palette::LIGHT_GREEN),
        _ if game.is_blind() => (title, "Solve it from memory".into(), ACCENT),
        _ => {
            notes.extend(aim(game).filter(|_| notes.is_empty()));
            (title, in_place, ACCENT)
        }
    };
    draw_panel(canvas, area);
    let mut inside = area.centered(area.w - 6, 37 + 11 * notes.len() as i32);
    if game.advice.is_some() {
        canvas.announce(&headline);
    }
    canvas.text(&headline, inside.cut_top(15), Style::bold(color).centered());
    canvas.text(&detail, inside.cut_top(12), Style::small(palette::CLOUD).centered());
    let bar = inside.cut_top(10).inset_by(7, 2);
    canvas.rounded(bar, 2, palette::INK);
    if !game.is_blind() || game.is_solving {
        let done = Rect { w: (bar.w - 2) * home as i32 / tiles as i32, ..bar.inset(1) };
        canvas.gradient(done, palette::LIGHT_YELLOW, palette::DARK_YELLOW);
    }
    for note in notes {
        canvas.text(&note, inside.cut_top(11), NOTE);
    }
}

/// What is at stake just now, in the modes that have something to say.
fn aim(game: &Snapshot) -> Option<String> {
    match (game.setup.mode, game.setup.mode.level()) {
        (Mode::Blindfold(_), _) => Some("Learn it, then move".into()),
        (_, Some(level)) if game.moves < level.par => {
            Some(format!("★★★ {} left", count_moves((level.par - game.moves) as usize)))
        }
        (_, Some(level)) if game.moves < level.two_star_moves() => {
            Some(format!("★★ {} left", count_moves((level.two_star_moves() - game.moves) as usize)))
        }
        (_, Some(_)) => Some("★ for finishing".into()),
        _ => None,
    }
}

/// Why the game is not in the main tables, if it is not.
pub(super) fn ranking(game: &Snapshot) -> Option<&'static str> {
    match (game.puzzle.is_given(), game.is_assisted) {
        (true, true) => Some("Set board, assisted"),
        (true, false) => Some("Set board, not ranked"),
        (false, true) => Some("Assisted"),
        (false, false) => None,
    }
}
