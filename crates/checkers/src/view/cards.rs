//! The first page's cards, each a corner of a board with something happening on it.

use engine::gfx::{Canvas, Color, Point, Rect, Style, palette, wave};
use engine::ui::{Card, FormPage, Icon};
use engine::{Context, Entry, Game as _};

use super::board::{ADVICE, Grid, VARIATION};
use super::preferences::{OptionsForm, Preferences};
use super::setup::{self, Setup};
use super::{Checkers, art, by_link, course, puzzles, study, tally, variants};
use crate::course::EXERCISES;
use crate::rules::{Cell, Pairing, Piece, Position, Side, Variant, read_move};

/// The game's choices on its first page.
pub(super) fn entries(context: &Context) -> Vec<Entry> {
    let (preferences, scores) = (context.options::<Preferences>(), context.scoreboard(Checkers.name()));
    let (variant, score) = (preferences.variant(), |pairing| tally::brief(pairing, &scores));
    let fraction = |done: usize, all: usize| (done > 0).then(|| format!("{done} of {all}"));
    let two_players = Card::new("Two players", draw_two_players)
        .with_note("On one board")
        .with_best(score(Pairing::TwoPlayers));
    let computer =
        Card::new("Computer", draw_computer).with_note(format!("{variant} rules, at eight levels"));
    let puzzles = Card::new("Puzzles", draw_puzzle).with_note("Find the shot").tinted(palette::PURPLE);
    let endings = Card::new("Endings", draw_ending).with_note("A course of ten").tinted(palette::RED);
    vec![
        Entry::card(two_players.tinted(palette::GREEN), |context| setup::two_players(None, context)),
        Entry::card(computer.with_best(score(Pairing::Computer)), Setup::against_computer).primary(),
        Entry::card(
            puzzles.with_best(fraction(puzzles::count_solved(context), crate::puzzles::all().len())),
            puzzles::PuzzlePage::open,
        ),
        Entry::card(endings.with_best(fraction(course::count_won(context), EXERCISES.len())), course::open),
        Entry::card(
            Card::new("Study", draw_study).with_note("Notes and PDN").tinted(palette::BLUE),
            |context| {
                let preferences = context.options::<Preferences>();
                study::open(
                    study::Sheet::of(&preferences.line_from(Position::start(preferences.variant()))),
                    0,
                    context,
                )
            },
        ),
        Entry::card(
            Card::new("Rules", draw_rules).with_note(variant.to_string()).tinted(palette::AQUA),
            variants::open,
        ),
        Entry::new("Options", |context| FormPage::open(OptionsForm, context)).minor(Icon::OPTIONS),
        Entry::new("By link", by_link::open).minor(Icon::SHARE),
    ]
}

/// Draws the part of a position round a cell, under a wash of colour.
fn draw_scene(
    canvas: &mut Canvas,
    area: Rect,
    (variant, fen): (Variant, &str),
    focus: Cell,
    wash: Color,
    context: &Context,
) -> Grid {
    let grid = Grid::within(area, variant, variant.rules().first, context).detail(focus, area);
    grid.draw_board(canvas);
    canvas.fill(area, wash.darker(120).alpha(110));
    grid.draw_pieces(canvas, &Position::from_fen(fen, variant).unwrap_or(Position::empty(variant)));
    grid
}

fn draw_arrow(canvas: &mut Canvas, grid: Grid, text: &str, color: Color) {
    if let Ok(route) = read_move(text, grid.variant) {
        grid.mark_route(canvas, route, color);
    }
}

fn draw_computer(canvas: &mut Canvas, area: Rect, context: &Context) {
    let scene = (Variant::American, "B:W17,20,21,24:B9,12,13,16");
    draw_scene(canvas, area, scene, Cell { file: 3, rank: 4 }, palette::ORANGE, context);
    art::draw_robot(canvas, area, context.clock());
}

pub(super) fn draw_two_players(canvas: &mut Canvas, area: Rect, context: &Context) {
    let grid = draw_scene(
        canvas,
        area,
        (Variant::American, "B:W:B"),
        Cell { file: 3, rank: 3 },
        palette::GREEN,
        context,
    );
    let size = (area.h * 4 / 5).clamp(28, 56).min(area.w * 2 / 5);
    for (side, way) in [(Side::Black, -1), (Side::Red, 1)] {
        let (king, hop) =
            (art::piece(size, Piece { side, king: true }, grid.look), wave(context.clock(), 120, 2) * way);
        canvas.sprite(&king, king.centered_on(area.center() + Point::new(way * (size / 2 + 9), 3 + hop)));
    }
    canvas.lettering("VS", area, Style::title(palette::YELLOW, 1).shadowed().centered());
}

fn draw_puzzle(canvas: &mut Canvas, area: Rect, context: &Context) {
    let scene = (Variant::American, "B:W14,15,21:B11,24");
    let grid = draw_scene(canvas, area, scene, Cell { file: 4, rank: 3 }, palette::PURPLE, context);
    draw_arrow(canvas, grid, "c3xe5xg3", palette::YELLOW);
    grid.draw_pieces(canvas, &scene.1.parse().unwrap_or(Position::empty(scene.0)));
}

fn draw_ending(canvas: &mut Canvas, area: Rect, context: &Context) {
    let scene = (Variant::American, "B:WK15:BK14,K16");
    draw_scene(canvas, area, scene, Cell { file: 3, rank: 3 }, palette::RED, context);
}

fn draw_study(canvas: &mut Canvas, area: Rect, context: &Context) {
    let scene = (Variant::American, "B:W21,24:B11");
    let grid = draw_scene(canvas, area, scene, Cell { file: 3, rank: 3 }, palette::BLUE, context);
    draw_arrow(canvas, grid, "c3 d4", ADVICE);
    draw_arrow(canvas, grid, "c3 b4", VARIATION);
    let bubble = Rect::around(area.center() + Point::new(area.w / 4, -2), 30, 22);
    canvas.rounded(bubble.inset(-1), 7, palette::INK);
    canvas.rounded(bubble, 6, palette::LIGHT_YELLOW);
    canvas.lettering("!?", bubble, Style::title(palette::DARK_RED, 2).centered());
}

fn draw_rules(canvas: &mut Canvas, area: Rect, context: &Context) {
    let scene = (Variant::International, "W:WK32:B28,27,29");
    let grid = draw_scene(canvas, area, scene, Cell { file: 4, rank: 4 }, palette::AQUA, context);
    draw_arrow(canvas, grid, "32x23", palette::LIGHT_AQUA);
}
