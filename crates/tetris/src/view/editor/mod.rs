//! The editor: painting a field, setting the queue and the hold, fumens, and finding a perfect clear.

mod draw;
mod layout;
mod sheet;

use engine::gfx::Canvas;
use engine::input::{Action, Input, Key, Phase, Pointer};
use engine::ui::Menu;
use engine::{Context, Options, Report, Scene, Task, Transition};
use serde::{Deserialize, Serialize};

use self::layout::{Id, Layout};
use self::sheet::Sheet;
use super::play::play_sound;
use super::start;
use crate::ai::{Answer, Solver};
use crate::drills;
use crate::fumen::{self, Page};
use crate::rules::{Block, Board, Cell, Piece, Tile};

/// The most edits that can be taken back.
const MOST_UNDONE: usize = 100;

/// What the palette's buttons set.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Brush,
    Queue,
    Hold,
}

pub(super) struct Editor {
    /// There is always at least one.
    sheets: Vec<Sheet>,
    page: usize,
    /// A perfect clear, whose steps are shown in place of the pages, and the step that is shown.
    solution: Option<(Vec<Sheet>, usize)>,
    search: Option<Task<Answer>>,
    /// What came of the last request, in place of the page's comment.
    message: Option<&'static str>,
    /// Each page as it was before an edit.
    undone: Vec<(usize, Sheet)>,
    target: Target,
    brush: Option<Tile>,
    /// What the pointer that is down paints, and where it was last.
    stroke: Option<(Option<Tile>, Cell)>,
    /// The cell that the keys paint, while they do.
    cursor: Option<Cell>,
    menu: Menu,
}

/// The page that was last edited.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LastPage {
    fumen: String,
}

impl Options for LastPage {
    const FILE: &'static str = "tetris/editor.ron";
}

impl Editor {
    /// Opens the page that was last edited, or else an empty one.
    pub fn reopen(context: &Context) -> Transition {
        fumen::read(&context.options::<LastPage>().fumen)
            .map_or_else(|_| Self::open(Board::default()), Self::open_pages)
    }

    pub fn open(board: Board) -> Transition {
        // A retry from Classic may have a well of another size.
        let well = Board::default().well.with_rows(board.well.rows().iter().cloned());
        Self::open_sheets(vec![Sheet::new(Board { well, ..board })])
    }

    /// Opens the pages of a fumen, of which there is at least one.
    pub fn open_pages(pages: Vec<Page>) -> Transition {
        Self::open_sheets(Sheet::of_pages(&pages))
    }

    fn open_sheets(sheets: Vec<Sheet>) -> Transition {
        Transition::push(Self {
            sheets,
            page: 0,
            solution: None,
            search: None,
            message: None,
            undone: Vec::new(),
            target: Target::Brush,
            brush: Some(Tile::Garbage),
            stroke: None,
            cursor: None,
            // On the grey brush.
            menu: Menu::focused_on(7),
        })
    }

    /// The pages that are on show, and which of them.
    fn on_show(&self) -> (&[Sheet], usize) {
        match &self.solution {
            Some((steps, step)) => (steps, *step),
            None => (&self.sheets, self.page),
        }
    }

    fn sheet(&self) -> &Sheet {
        let (sheets, page) = self.on_show();
        &sheets[page]
    }

    /// The page, for a change that can be taken back. What was found for it no longer holds.
    fn edit(&mut self) -> &mut Sheet {
        self.forget_solution();
        if self.undone.len() == MOST_UNDONE {
            self.undone.remove(0);
        }
        self.undone.push((self.page, self.sheets[self.page].clone()));
        &mut self.sheets[self.page]
    }

    fn forget_solution(&mut self) {
        (self.solution, self.search, self.message) = (None, None, None);
    }

    /// Begins to paint at a cell. Painting a cell as it already is rubs out instead.
    fn start_stroke(&mut self, cell: Cell, context: &mut Context) -> Option<Tile> {
        let brush = self.brush;
        let sheet = self.edit();
        let tile = brush.filter(|_| sheet.board.well.tile(cell) != brush);
        sheet.paint(cell, tile);
        self.target = Target::Brush;
        play_sound("paint", context);
        tile
    }

    /// Returns whether the pointer is painting.
    fn point(&mut self, pointer: Pointer, layout: &Layout, context: &mut Context) -> bool {
        match (pointer.phase, layout.grid.cell_at(pointer.at), self.stroke) {
            (Phase::Pressed, Some(cell), _) => self.stroke = Some((self.start_stroke(cell, context), cell)),
            (Phase::Pressed, None, _) | (_, _, None) => {
                self.stroke = None;
                return false;
            }
            (Phase::Released, ..) => self.stroke = None,
            (Phase::Moved, Some(cell), Some((tile, mut at))) => {
                // A quick hand skips cells.
                while at != cell {
                    at = (at.0 + (cell.0 - at.0).signum(), at.1 + (cell.1 - at.1).signum());
                    if self.sheets[self.page].paint(at, tile) {
                        play_sound("paint", context);
                    }
                }
                self.stroke = Some((tile, cell));
            }
            (Phase::Moved, None, _) => {}
        }
        true
    }

    fn steer_cursor(&mut self, (x, y): Cell, input: &Input, layout: &Layout, context: &mut Context) {
        if let Some(way) = input.direction() {
            let (x, y) = (x + way.x as i8, (y - way.y as i8).clamp(0, layout.rows - 1));
            self.cursor = (x < 10).then_some((x.max(0), y));
        } else if input.pressed(Action::CONFIRM) {
            self.start_stroke((x, y), context);
        } else if input.pressed(Action::CANCEL) || input.key() == Some(Key::Tab) {
            self.cursor = None;
        }
    }

    fn use_palette(&mut self, tile: Option<Tile>) {
        let block = if let Some(Tile::Block(block)) = tile { Some(block) } else { None };
        match self.target {
            Target::Brush => self.brush = tile,
            Target::Queue => self.edit().enqueue(block),
            Target::Hold => self.edit().hold(block),
        }
    }

    fn turn_page(&mut self, step: isize) {
        let (count, page) = match &mut self.solution {
            Some((steps, shown)) => (steps.len(), shown),
            None => (self.sheets.len(), &mut self.page),
        };
        *page = page.saturating_add_signed(step).min(count - 1);
        (self.search, self.message) = (None, None);
    }

    fn choose(&mut self, id: Id, context: &mut Context) -> Transition {
        match id {
            Id::Well => self.cursor = Some((4, 0)),
            Id::Palette(tile) => self.use_palette(tile),
            Id::Target(target) => self.target = if self.target == target { Target::Brush } else { target },
            Id::Page(step) => self.turn_page(step),
            Id::Clear => *self.edit() = Sheet::new(Board::default()),
            Id::Undo => {
                self.forget_solution();
                if let Some((page, sheet)) = self.undone.pop() {
                    (self.page, self.sheets[page]) = (page, sheet);
                }
            }
            Id::Paste => context.paste(),
            Id::Copy => {
                context.copy(fumen::write(&self.on_show().0.iter().map(Sheet::page).collect::<Vec<_>>()))
            }
            Id::Find => {
                self.forget_solution();
                self.search = Some(context.searches().start(Solver::perfect_clear(&self.sheet().board)));
            }
            Id::Play => return self.play(context),
            Id::Close => return Transition::Pop,
        }
        Transition::Stay
    }

    /// Plays from the page, or along the perfect clear. Several pages stay open underneath.
    fn play(&self, context: &mut Context) -> Transition {
        let board = self.sheets[self.page].board.clone();
        if let Some((steps, _)) = &self.solution {
            let places: Vec<Piece> = steps.iter().filter_map(|step| step.piece).collect();
            return start::drill(drills::follow(board, &places), context).start(context);
        }
        let started = start::drill(drills::practice(board), context).start(context);
        if self.sheets.len() == 1 { started.replacing() } else { started }
    }
}

impl Scene for Editor {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let layout = Layout::new(self, context);
        if let Some(text) = input.pasted() {
            // An editor with nothing in it gives way. Any other stays underneath.
            let is_blank = self.sheets.len() == 1 && self.sheets[0].board == Board::default();
            let opened = fumen::read(text).map(Self::open_pages);
            return context
                .or_notify(opened.map(|opened| if is_blank { opened.replacing() } else { opened }));
        }
        if let Some(pointer) = input.pointer() {
            self.cursor = self.cursor.filter(|_| pointer.phase == Phase::Moved);
            if self.point(pointer, &layout, context) {
                return Transition::Stay;
            }
        }
        let letter = input.typed().and_then(|letter| Block::from_letter(letter.to_ascii_uppercase()));
        if let Some(block) = letter.filter(|block| Block::set(false).contains(block)) {
            match self.target {
                Target::Hold => self.edit().hold(Some(block)),
                _ => self.edit().enqueue(Some(block)),
            }
        } else if input.key() == Some(Key::Backspace) {
            self.edit().enqueue(None);
        } else if let Some(key @ (Key::PageUp | Key::PageDown)) = input.key() {
            self.turn_page(if key == Key::PageUp { -1 } else { 1 });
        } else if input.repeated(Action::UNDO) {
            return self.choose(Id::Undo, context);
        } else if let Some(cursor) = self.cursor {
            self.steer_cursor(cursor, input, &layout, context);
        } else if let Some(chosen) = self.menu.handle(&layout.items, input, context) {
            return self.choose(chosen.id, context);
        } else if self.solution.is_some() && input.pressed(Action::CANCEL) {
            self.forget_solution();
        } else {
            return context.back_on(input);
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let Some(answer) = self.search.take_if(|search| search.is_done()).and_then(|search| search.best())
        else {
            return Transition::Stay;
        };
        let sheet = &self.sheets[self.page];
        match answer {
            Answer::Found(places) => {
                let places: Vec<_> = places.into_iter().map(|(piece, _)| piece).collect();
                self.solution = Some((sheet.steps(&places), 0));
            }
            Answer::Impossible if sheet.board.queue.is_empty() => {
                self.message = Some("Set the queue first: the search needs to know the coming blocks.")
            }
            Answer::Impossible => {
                self.message = Some("These blocks make no perfect clear of up to six lines and ten blocks.")
            }
            Answer::GaveUp => {
                self.message =
                    Some("No perfect clear was found, but there were too many ways to try them all.")
            }
        }
        play_sound(if self.solution.is_some() { "clean" } else { "blocked" }, context);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw::draw(self, canvas, context);
    }

    fn suspend(&mut self, context: &mut Context) {
        if let Some(&(page, _)) = self.undone.last() {
            context
                .change_options(|last: &mut LastPage| last.fumen = fumen::write(&[self.sheets[page].page()]));
        }
    }

    fn report(&self) -> Option<Report> {
        let ((sheets, page), board) = (self.on_show(), &self.sheet().board);
        let letters = |blocks: &[Block]| blocks.iter().map(|block| block.letter()).collect::<String>();
        let report = Report::default()
            .with("mode", "editor")
            .with("field", board.well.text())
            .with("next", letters(&board.queue));
        Some(
            report
                .with("hold", board.held.map_or('-', Block::letter))
                .with("page", page + 1)
                .with("pages", sheets.len()),
        )
    }
}
