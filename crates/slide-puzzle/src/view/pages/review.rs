//! The page that walks through a solved game and points out the moves that lost ground.

use std::rc::Rc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, Menu, Screen, draw_page, draw_panel};
use engine::{Context, Scene, Transition};

use crate::ai::Review;
use crate::rules::{Board, MOST_CELLS, Picture, Puzzle, Way, write_moves};
use crate::view::analysis::Analysis;
use crate::view::glides::Glides;
use crate::view::options::Options;
use crate::view::picture::Artwork;
use crate::view::tray::{Face, Tray};
use crate::view::{ACCENT, chart, count_moves};

const GAP: i32 = 4;
const BOARD_SIDE: i32 = 296;
const LINE: i32 = 15;
/// The width of one move in the row of letters.
const LETTER_WIDTH: i32 = 14;

/// The page behind Review.
pub struct ReviewPage {
    puzzle: Puzzle,
    picture: Option<Picture>,
    path: Vec<Way>,
    analysis: Rc<Analysis>,
    /// The move that the player has turned to, counted from 0. Until then the first loss is shown.
    chosen: Option<usize>,
    /// The board before the move that is shown.
    glides: Glides,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Move,
    NextLoss,
    CopyMoves,
    CopyPar,
    Close,
}

struct Layout {
    board: Rect,
    panel: Rect,
    headline: Rect,
    chart: Rect,
    letters: Rect,
    comment: Rect,
    buttons: [Rect; 2],
}

impl Layout {
    fn new(screen: Screen) -> Self {
        let mut body = screen.body();
        let board = if screen.is_upright() {
            body.cut_top(BOARD_SIDE + GAP)
        } else {
            body.cut_left(BOARD_SIDE + GAP)
        };
        body = if screen.is_upright() {
            Rect { y: body.y + GAP, h: body.h - GAP, ..body }
        } else {
            body.inset_by(GAP, 2)
        };
        let buttons = body.cut_bottom(screen.stack_height(2));
        body.cut_bottom(GAP);
        let mut inside = body.inset_by(10, 6);
        Self {
            board: board.centered(BOARD_SIDE, BOARD_SIDE),
            panel: body,
            headline: inside.cut_top(2 * LINE),
            comment: inside.cut_bottom(2 * LINE),
            letters: inside.cut_bottom(26),
            chart: inside.inset_by(0, GAP),
            buttons: [0, 1].map(|row| buttons.row(row, 2, GAP)),
        }
    }
}

impl ReviewPage {
    pub fn new(puzzle: &Puzzle, picture: Option<Picture>, analysis: Rc<Analysis>) -> Self {
        let (path, glides) = (puzzle.path(), Glides::still(*puzzle.dealt()));
        let mut page = Self {
            puzzle: puzzle.clone(),
            picture,
            path,
            analysis,
            chosen: None,
            glides,
            menu: Menu::default(),
        };
        page.glides = Glides::still(page.board());
        page
    }

    /// The move that is shown.
    fn index(&self) -> usize {
        self.chosen.or_else(|| self.loss_from(0)).unwrap_or(0)
    }

    /// The first move from this one on that lost ground, going round to the start.
    fn loss_from(&self, start: usize) -> Option<usize> {
        let review = self.analysis.review();
        (start..self.path.len()).chain(0..start).find(|&index| review.lost_ground(index))
    }

    fn board(&self) -> Board {
        let dealt = *self.puzzle.dealt();
        self.path.get(..self.index()).and_then(|made| dealt.after(made)).unwrap_or(dealt)
    }

    fn items(&self, layout: &Layout) -> Vec<Item<Id>> {
        let [mut steps, others] = layout.buttons;
        let next_loss = steps.column(2, 3, GAP);
        steps.w = next_loss.x - GAP - steps.x;
        vec![
            Item::choice(Id::Move, "", format!("Move {} of {}", self.index() + 1, self.path.len())).at(steps),
            Item::button(Id::NextLoss, "Next loss").at(next_loss).enabled(self.loss_from(0).is_some()),
            Item::button(Id::CopyMoves, "Copy moves").at(others.column(0, 3, GAP)),
            Item::button(Id::CopyPar, "Copy par").at(others.column(1, 3, GAP)),
            Item::button(Id::Close, "Close").at(others.column(2, 3, GAP)),
        ]
    }

    /// The moves round the one that is shown, with a cross under each that lost ground.
    fn draw_letters(&self, canvas: &mut Canvas, area: Rect, review: &Review) {
        let (shown, count) = (self.index(), (area.w / LETTER_WIDTH) as usize);
        let first = shown.saturating_sub(count / 2).min(self.path.len().saturating_sub(count));
        let mut row = area.centered(count.min(self.path.len()) as i32 * LETTER_WIDTH, area.h);
        for (index, way) in self.path.iter().enumerate().skip(first).take(count) {
            let mut place = row.cut_left(LETTER_WIDTH);
            if index == shown {
                canvas.rounded(place, 3, palette::SLATE);
            }
            let color = if review.lost_ground(index) { palette::LIGHT_RED } else { palette::CLOUD };
            canvas.lettering(&way.letter().to_string(), place.cut_top(15), Style::bold(color).centered());
            if review.lost_ground(index) {
                canvas.lettering("✗", place, Style::small(color).centered());
            }
        }
    }

    /// Says what the move that is shown did, and marks it on the board.
    fn draw_move(&self, canvas: &mut Canvas, layout: &Layout, tray: &Tray, review: &Review) {
        let (index, board) = (self.index(), self.board());
        let Some((way, cell)) = self.path.get(index).and_then(|&way| Some((way, board.source(way)?))) else {
            return;
        };
        let (color, effect) = match review.remaining.get(index..) {
            Some([before, after, ..]) if after > before => (palette::LIGHT_RED, "lost ground"),
            Some([_, _, ..]) => (palette::LIGHT_GREEN, "a step closer"),
            _ => (palette::CLOUD, "not reviewed yet"),
        };
        tray.mark(canvas, &board, way, color, 0);
        let words = format!("Tile {} {}: {effect}", board.tiles()[cell], way.name());
        canvas.text(&words, layout.comment.row(0, 2, 0), Style::bold(color).centered());
        if let Some([before, after, ..]) = review.remaining.get(index..) {
            let words = format!("Moves to the goal: {before} → {after}");
            canvas.text(&words, layout.comment.row(1, 2, 0), Style::small(palette::MIST).centered());
        }
    }
}

impl Scene for ReviewPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let layout = Layout::new(context.screen());
        let pointed = input.press_at().and_then(|at| chart::move_at(layout.chart, self.path.len(), at));
        self.chosen = pointed.or(self.chosen);
        let Some(chosen) = self.menu.handle(&self.items(&layout), input, context) else {
            return context.back_on(input);
        };
        match chosen.id {
            Id::Move => {
                self.chosen = Some(chosen.stepped(self.index(), 0..=self.path.len().saturating_sub(1)))
            }
            Id::NextLoss => self.chosen = self.loss_from(self.index() + 1),
            Id::CopyMoves => context.copy(write_moves(&self.path)),
            Id::CopyPar => {
                if let Some(par) = self.analysis.par() {
                    context.copy(write_moves(&par.moves));
                }
            }
            Id::Close => return Transition::Pop,
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.analysis.keep_up(&self.puzzle, context.searches());
        let board = self.board();
        self.glides.follow(&board, context.options::<Options>().instant);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, review) = (Layout::new(context.screen()), self.analysis.review());
        draw_page(canvas, "Review", context);
        let tray = Tray::new(layout.board, self.puzzle.board().size());
        let artwork = self.picture.and_then(|picture| Artwork::load(picture, context));
        let mut finish = context.options::<Options>().finish(context);
        if let Some(artwork) = &artwork {
            finish.face = Face::Picture { artwork, numbered: &[true; MOST_CELLS] };
        }
        tray.draw(canvas, &self.glides, finish);
        draw_panel(canvas, layout.panel);
        let headline =
            format!("{} · {}", count_moves(self.path.len()), self.analysis.verdict(self.puzzle.moves()));
        canvas.text(&headline, layout.headline.row(0, 2, 0), Style::bold(ACCENT).centered());
        canvas.text(
            &self.analysis.losses(),
            layout.headline.row(1, 2, 0),
            Style::small(palette::CLOUD).centered(),
        );
        chart::draw(canvas, layout.chart, &review.remaining, Some(self.index()));
        self.draw_letters(canvas, layout.letters, &review);
        self.draw_move(canvas, &layout, &tray, &review);
        self.menu.draw(&self.items(&layout), canvas, context);
    }
}
