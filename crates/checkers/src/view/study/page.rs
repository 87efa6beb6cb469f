//! The study board: stepping through a game, and trying other moves, with the analyst looking on.

use engine::gfx::{Canvas, Rect, palette};
use engine::input::{Action, Input};
use engine::ui::{Dialog, Hint, Item, Menu, draw_hints, draw_panel};
use engine::{Context, Rules, Scene, Seat, Task, Transition};

use super::analysis::draw_analysis;
use super::desk::{Desk, GAP, Target, route, shelve};
use super::editor::{Edit, Editor};
use super::{Sheet, review};
use crate::ai::{Inquiry, Verdict};
use crate::rules::{Command, Config, Event, Game, Line, Position, Refusal, Route, Side, read_move};
use crate::view::SOUNDS;
use crate::view::art::draw_room;
use crate::view::controls::{FIRST, LAST, NEXT, PREVIOUS};
use crate::view::move_list::MoveList;
use crate::view::preferences::{flip, names};
use crate::view::setup::Setup;
use crate::view::table::{Extras, FAULT, Grid, PROMPT_HEIGHT, Table};

/// The time that a move gets while the game replays itself.
const REPLAY_TICKS: u32 = 60;
const HINTS: &[Hint] = &[
    (&[PREVIOUS, NEXT], "Step"),
    (&[FIRST, LAST], "Jump"),
    (&[Action::CONFIRM], "Select"),
    (&[Action::CANCEL], "Back"),
];

/// Opens a game at the position after `plies` of its moves, or at its end.
pub(crate) fn open(sheet: Sheet, plies: usize, context: &mut Context) -> Transition {
    let game = match game_at(&sheet.line, plies) {
        Ok(game) => game,
        Err(refusal) => {
            context.notify(refusal);
            return Transition::Stay;
        }
    };
    Transition::push(StudyPage {
        table: Table::new(&game, sheet.viewer),
        // The arrow keys step through a game that has moves, and go over the board of one that has none.
        menu: Menu::focused_on(usize::from(!sheet.line.moves().is_empty())),
        original: None,
        sheet,
        game,
        events: Vec::new(),
        is_analysing: true,
        analysis: None,
        replay_in: None,
        more: None,
        editor: None,
    })
}

fn game_at(line: &Line, plies: usize) -> Result<Game, Refusal> {
    Game::new(&Config { opening: line.until(plies), ..Config::default() }, 0)
}

struct StudyPage {
    sheet: Sheet,
    /// The game as it was before the player branched off, and the ply at which they did.
    original: Option<(Sheet, usize)>,
    /// The sheet's moves as far as the position on the board.
    game: Game,
    events: Vec<Event>,
    table: Table,
    menu: Menu,
    is_analysing: bool,
    analysis: Option<Task<Verdict>>,
    /// While the game replays itself, the ticks until the next move.
    replay_in: Option<u32>,
    more: Option<Dialog<Id>>,
    editor: Option<Editor>,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Board,
    Moves,
    Start,
    Previous,
    Next,
    End,
    Replay,
    Review,
    PlayOn,
    Edit,
    Open,
    More,
    CopyFen,
    PasteFen,
    SavePdn,
    Flip,
    Analysis,
    MainLine,
    Close,
}

struct Layout {
    grid: Grid,
    analysis: Rect,
    moves: Rect,
    prompt: Rect,
    hints: Option<Rect>,
    items: Vec<Item<Id>>,
}

impl StudyPage {
    fn played(&self) -> usize {
        self.game.line().moves().len()
    }

    fn move_list(&self, area: Rect) -> MoveList<'_> {
        MoveList { line: &self.sheet.line, played: self.played(), area }
    }

    /// The buttons that go through the moves, and the others.
    fn buttons(&self) -> [Vec<Item<Id>>; 2] {
        let has_moves = !self.sheet.line.moves().is_empty();
        let steps = [
            (Id::Start, "⏮", "Start"),
            (Id::Previous, "◀", "Previous"),
            (Id::Next, "▶", "Next"),
            (Id::End, "⏭", "End"),
        ];
        let others = vec![
            Item::tool(Id::Replay, "", "Replay").enabled(has_moves).lit(self.replay_in.is_some()),
            Item::tool(Id::Review, "", "Review").enabled(has_moves),
            Item::tool(Id::PlayOn, "", "Play on").enabled(self.game.ending().is_none()),
            Item::tool(Id::Edit, "", "Edit"),
            Item::tool(Id::Open, "", "Open PDN"),
            Item::tool(Id::More, "", "More"),
        ];
        [steps.map(|(id, icon, label)| Item::tool(id, icon, label).enabled(has_moves)).into(), others]
    }

    fn layout(&self, context: &Context) -> Layout {
        let (screen, [steps, others]) = (context.screen(), self.buttons());
        let Desk { mut field, mut first, mut second } =
            Desk::new(screen, if screen.is_touch() { 89 } else { 128 });
        let (height, has_keys) = (screen.button_height(), !screen.is_touch());
        let (buttons, analysis, moves, prompt, hints);
        if screen.is_upright() {
            hints = has_keys.then(|| second.cut_bottom(25).inset_by(0, 1).moved(0, 1));
            let others = shelve(others, 6, height, &mut second);
            buttons = [shelve(steps, 4, height, &mut second), others];
            (analysis, moves, prompt) = (first.column(0, 2, GAP), first.column(1, 2, GAP), second);
        } else {
            buttons = [shelve(steps, 2, height, &mut second), shelve(others, 2, height, &mut first)];
            hints = has_keys.then(|| first.cut_bottom(72).inset_by(0, 1).moved(0, 1));
            prompt = if has_keys {
                field.cut_bottom(PROMPT_HEIGHT)
            } else {
                second.cut_bottom(104).inset_by(0, 1)
            };
            (analysis, moves) = (first, second);
        }
        let grid = Grid::within(field, self.sheet.viewer, context);
        let regions = [Item::region(Id::Board).at(grid.frame()), Item::region(Id::Moves).at(moves)];
        let items = regions.into_iter().chain(buttons.into_iter().flatten()).collect();
        Layout { grid, analysis, moves, prompt, hints, items }
    }

    /// Shows the position after `plies` moves: by making the move if it is the next one.
    fn seek(&mut self, plies: usize, context: &mut Context) {
        let (plies, played) = (plies.min(self.sheet.line.moves().len()), self.played());
        let next = self.sheet.line.moves().get(played).filter(|_| plies == played + 1);
        if next.is_some_and(|&route| {
            self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events).is_ok()
        }) {
            self.analysis = None;
        } else if plies != played || self.game.jump_begun().is_some() {
            context.play(SOUNDS.get(if plies > played { "redo" } else { "undo" }));
            self.show(plies, context);
        }
    }

    fn show(&mut self, plies: usize, context: &mut Context) {
        if let Ok(game) = game_at(&self.sheet.line, plies) {
            self.table.reset(&game, context);
            (self.game, self.analysis) = (game, None);
            self.events.clear();
        }
    }

    /// Makes a move of the player's own. One that the game did not have replaces the rest of the list.
    fn make(&mut self, route: Route, context: &mut Context) {
        let played = self.played();
        if let Err(refusal) = self.game.apply(Seat::FIRST, Command::Move(route), &mut self.events) {
            return self.table.refuse(refusal, context);
        }
        (self.analysis, self.replay_in) = (None, None);
        if !self.sheet.line.moves().starts_with(self.game.line().moves()) {
            let branch = Sheet {
                line: self.game.line().clone(),
                result: self.game.result(),
                fault: None,
                ..self.sheet.clone()
            };
            let before = std::mem::replace(&mut self.sheet, branch);
            if self.original.is_none() && (played < before.line.moves().len() || !before.tags.is_empty()) {
                self.original = Some((before, played));
            }
        }
    }

    fn set_up(&mut self, position: Position, context: &mut Context) {
        let line = Line::new(position, self.sheet.line.capturing());
        if let Err(refusal) = game_at(&line, 0) {
            return self.table.say(format!("Cannot study that: {refusal}."), FAULT);
        }
        (self.sheet, self.original) = (Sheet { viewer: self.sheet.viewer, ..Sheet::of(line) }, None);
        self.show(0, context);
    }

    fn choose(&mut self, id: Id, context: &mut Context) -> Transition {
        let was_replaying = self.replay_in.take().is_some();
        match id {
            Id::Start => self.seek(0, context),
            Id::Previous => self.seek(self.played().saturating_sub(1), context),
            Id::Next => self.seek(self.played() + 1, context),
            Id::End => self.seek(usize::MAX, context),
            Id::Replay if !was_replaying => {
                if self.played() == self.sheet.line.moves().len() {
                    self.seek(0, context);
                }
                self.replay_in = Some(REPLAY_TICKS / 3);
            }
            Id::Review => return review(self.sheet.clone(), context),
            Id::PlayOn => return Setup::play_on(self.game.line().clone(), context),
            Id::Edit => self.editor = Some(Editor::new(self.game.line().end(), self.sheet.viewer)),
            Id::Open => context.pick_file(),
            Id::More => self.more = Some(self.more_dialog()),
            Id::CopyFen => context.copy(self.game.line().end().to_string()),
            Id::PasteFen => context.paste(),
            Id::SavePdn => self.sheet.export(context),
            Id::Flip => flip(context),
            Id::Analysis => (self.is_analysing, self.analysis) = (!self.is_analysing, None),
            Id::MainLine => {
                if let Some((sheet, plies)) = self.original.take() {
                    self.sheet = sheet;
                    self.show(plies, context);
                }
            }
            Id::Board | Id::Moves | Id::Replay | Id::Close => {}
        }
        Transition::Stay
    }

    fn more_dialog(&self) -> Dialog<Id> {
        let items = vec![
            Item::button(Id::CopyFen, "Copy FEN"),
            Item::button(Id::PasteFen, "Paste FEN"),
            Item::button(Id::SavePdn, "Save PDN"),
            Item::button(Id::Flip, "Flip board"),
            Item::button(Id::Analysis, if self.is_analysing { "Stop analysis" } else { "Start analysis" }),
            Item::button(Id::MainLine, "Back to the game").enabled(self.original.is_some()),
            Item::button(Id::Close, "Close"),
        ];
        Dialog::new("Study", "", items)
    }

    /// The step through the moves that a key, a gamepad's button or the wheel asks for.
    fn step(&self, input: &Input, layout: &Layout) -> Option<Id> {
        let is_on_list = self.menu.focus(&layout.items) == Some(&Id::Moves);
        let way = input.direction().filter(|_| is_on_list).map_or(input.scrolled().signum(), |way| way.x);
        let asked = [
            (Id::Previous, way < 0 || input.repeated(PREVIOUS)),
            (Id::Next, way > 0 || input.repeated(NEXT)),
            (Id::Start, input.pressed(FIRST)),
            (Id::End, input.pressed(LAST)),
            (Id::Replay, is_on_list && input.pressed(Action::CONFIRM)),
        ];
        asked.into_iter().find(|&(_, is_asked)| is_asked).map(|(id, _)| id)
    }

    fn guidance(&self, context: &Context) -> (String, engine::gfx::Color) {
        let (names, is_at_end) = (names(context), self.played() == self.sheet.line.moves().len());
        let text = match (&self.sheet.fault, self.game.ending()) {
            (Some(fault), _) => return (fault.clone(), FAULT),
            (_, Some(ending)) => format!("{}. {}.", ending.headline(names), ending.reason(names)),
            _ if is_at_end && self.sheet.result != "*" => {
                format!("The game ended here: {}.", self.sheet.result)
            }
            _ => format!("{} to move. Try any move for either side.", names.of(self.game.turn())),
        };
        (text, palette::MIST)
    }
}

impl Scene for StudyPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(editor) = &mut self.editor {
            let Some(edit) = editor.handle(input, context) else { return Transition::Stay };
            self.editor = None;
            if let Edit::Done(position) = edit {
                self.set_up(position, context);
            }
            return Transition::Stay;
        } else if let Some(dialog) = &mut self.more {
            let chosen = dialog.handle(input, context).or(input.pressed(Action::CANCEL).then_some(Id::Close));
            self.more.take_if(|_| chosen.is_some());
            return chosen.map_or(Transition::Stay, |id| self.choose(id, context));
        }
        let layout = self.layout(context);
        self.table.notice(input);
        if let Some(text) = input.pasted().filter(|text| read_move(text).is_err()) {
            match text.trim().parse() {
                Ok(position) => self.set_up(position, context),
                Err(error) => self.table.say(format!("Not a position: {error}."), FAULT),
            }
            return Transition::Stay;
        }
        if !self.table.claims(input) && input.pasted().is_none() {
            let listed = input.press_at().and_then(|at| self.move_list(layout.moves).plies_at(at));
            if let Some(id) = self.step(input, &layout) {
                return self.choose(id, context);
            } else if input.pressed(Action::CANCEL) {
                return context.back_on(input);
            } else if let Some(plies) = listed {
                self.replay_in = None;
                self.seek(plies, context);
            }
            match route(input, (&mut self.menu, &layout.items), (self.table.cursor(), layout.grid), context) {
                Target::Item(id) => return self.choose(id, context),
                Target::Nobody => return Transition::Stay,
                Target::Board => {}
            }
        }
        if let Some(route) = self.table.handle(input, &self.game, layout.grid, context) {
            self.make(route, context);
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.replay_in = match self.replay_in {
            Some(0) => {
                self.seek(self.played() + 1, context);
                (self.played() < self.sheet.line.moves().len()).then_some(REPLAY_TICKS)
            }
            other => other.map(|ticks| ticks - 1),
        };
        if self.is_analysing && self.analysis.is_none() {
            self.analysis =
                Some(context.searches().start(Inquiry::analysis(self.game.line(), context.searches())));
        }
        let events = std::mem::take(&mut self.events);
        self.table.tick(&events, &self.game, self.layout(context).grid, context);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_room(canvas, context);
        if let Some(editor) = &self.editor {
            return editor.draw(canvas, context);
        }
        let Layout { grid, analysis, moves, prompt, hints, items } = self.layout(context);
        let verdict = self.analysis.as_ref().and_then(Task::best);
        let verdict = verdict
            .filter(|verdict| verdict.depth > 0 || !verdict.line.is_empty() || !self.game.board().can_move());
        draw_analysis(
            canvas,
            analysis,
            verdict.as_ref(),
            if self.is_analysing { "Thinking…" } else { "Off" },
            context,
        );
        if self.menu.focus(&items) == Some(&Id::Moves) {
            canvas.rounded(moves.inset(-1), 6, context.accent());
        }
        self.move_list(moves).draw(
            canvas,
            Side::BOTH.map(|side| self.sheet.player(side, grid.look.names())),
            context,
        );
        if let Some(area) = hints {
            draw_panel(canvas, area);
            draw_hints(canvas, area.inset_by(6, 4).moved(0, 1), HINTS, context);
        }
        self.menu.draw(&items, canvas, context);
        let (text, color) = self.guidance(context);
        self.table.draw_prompt(canvas, prompt, (&text, color), context);
        let advice = verdict.and_then(|verdict| verdict.line.first().copied());
        let advice = advice.filter(|_| self.replay_in.is_none() && self.game.jump_begun().is_none());
        self.table.draw(canvas, &self.game, grid, Extras { advice, trays: None }, context);
        self.more.iter().for_each(|dialog| dialog.draw(canvas, context));
    }

    fn is_typing(&self, input: &Input) -> bool {
        self.editor.is_none() && self.table.claims(input)
    }

    fn suspend(&mut self, _context: &mut Context) {
        // A covered page must not take search time from a game. The next tick starts it again.
        self.analysis = None;
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }

    fn report(&self) -> Option<engine::Report> {
        Some(self.game.report())
    }
}
