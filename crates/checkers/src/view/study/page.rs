//! The study board: stepping through a game, and trying other moves, with the analyst looking on.

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::{Action, Input};
use engine::ui::{Dialog, Hint, Item, Menu, draw_hints, draw_panel};
use engine::{Context, Report, Rules, Scene, Task, Transition};

use super::analysis::draw_analysis;
use super::branch::Branch;
use super::editor::{Edit, Editor};
use super::layout::{Areas, GAP, Target, place_buttons, route};
use super::{Sheet, open_file, review};
use crate::ai::{BackgroundSearch, SearchResult};
use crate::rules::{Game, Position, Side, read_move};
use crate::view::art::draw_cloth;
use crate::view::board::{Extras, FAULT, Grid, PROMPT_HEIGHT};
use crate::view::controls::{FIRST, LAST, NEXT, PREVIOUS};
use crate::view::move_list::MoveList;
use crate::view::preferences::{flip, names};
use crate::view::setup::Setup;

/// The time that a move gets while the game replays itself.
const REPLAY_TICKS: u32 = 60;
/// The move list comes after the board among the items.
const MOVES_ITEM: usize = 1;
const HINTS: &[Hint] = &[
    (&[PREVIOUS, NEXT], "Step"),
    (&[FIRST, LAST], "Jump"),
    (&[Action::CONFIRM], "Select"),
    (&[Action::CANCEL], "Back"),
];

/// Opens a game at the position after `plies` of its moves, or at its end.
pub(crate) fn open(sheet: Sheet, plies: usize, context: &mut Context) -> Transition {
    let has_moves = !sheet.line.moves().is_empty();
    let page = Branch::new(sheet, plies).map(|branch| StudyPage {
        branch,
        // The arrow keys step through a game that has moves, and go over the board of one that has none.
        menu: Menu::focused_on(if has_moves { MOVES_ITEM } else { 0 }),
        is_analysing: true,
        analysis: None,
        replay_in: None,
        more: None,
        editor: None,
    });
    context.or_notify(page.map(Transition::push))
}

struct StudyPage {
    branch: Branch,
    menu: Menu,
    is_analysing: bool,
    /// The search, and the position that it is about.
    analysis: Option<(Position, Task<SearchResult>)>,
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
    fn move_list(&self, area: Rect) -> MoveList<'_> {
        MoveList { line: &self.branch.sheet.line, played: self.branch.played(), area }
    }

    /// The buttons that go through the moves, and the others.
    fn buttons(&self) -> [Vec<Item<Id>>; 2] {
        let has_moves = !self.branch.sheet.line.moves().is_empty();
        let steps = [
            (Id::Start, "⏮", "Start"),
            (Id::Previous, "◀", "Previous"),
            (Id::Next, "▶", "Next"),
            (Id::End, "⏭", "End"),
        ];
        let others = vec![
            Item::tool(Id::Replay, "", "Replay").enabled(has_moves).lit(self.replay_in.is_some()),
            Item::tool(Id::Review, "", "Review").enabled(has_moves),
            Item::tool(Id::PlayOn, "", "Play on").enabled(self.branch.game.ending().is_none()),
            Item::tool(Id::Edit, "", "Edit"),
            Item::tool(Id::Open, "", "Open PDN"),
            Item::tool(Id::More, "", "More"),
        ];
        [steps.map(|(id, icon, label)| Item::tool(id, icon, label).enabled(has_moves)).into(), others]
    }

    fn layout(&self, context: &Context) -> Layout {
        let (screen, [mut steps, others]) = (context.screen(), self.buttons());
        let Areas { mut field, mut first, mut second } =
            Areas::new(screen, if screen.is_touch() { 89 } else { 128 });
        let (height, has_keys) = (screen.button_height(), !screen.is_touch());
        let (buttons, analysis, moves, prompt, hints);
        if screen.is_upright() {
            hints = has_keys.then(|| second.cut_bottom(25).inset_by(0, 1).moved(0, 1));
            let others = place_buttons(others, 6, height, &mut second);
            buttons = [place_buttons(steps, 4, height, &mut second), others];
            (analysis, moves, prompt) = (first.column(0, 2, GAP), first.column(1, 2, GAP), second);
        } else {
            // In two rows, the single steps stand together above the jumps to either end.
            steps[..3].rotate_left(1);
            buttons =
                [place_buttons(steps, 2, height, &mut second), place_buttons(others, 2, height, &mut first)];
            hints = has_keys.then(|| first.cut_bottom(72).inset_by(0, 1).moved(0, 1));
            prompt = if has_keys {
                field.cut_bottom(PROMPT_HEIGHT)
            } else {
                second.cut_bottom(104).inset_by(0, 1)
            };
            (analysis, moves) = (first, second);
        }
        let grid = Grid::within(field, self.branch.sheet.viewer, context);
        let regions = [Item::region(Id::Board).at(grid.frame()), Item::region(Id::Moves).at(moves)];
        let items = regions.into_iter().chain(buttons.into_iter().flatten()).collect();
        Layout { grid, analysis, moves, prompt, hints, items }
    }

    fn choose(&mut self, id: Id, context: &mut Context) -> Transition {
        let was_replaying = self.replay_in.take().is_some();
        match id {
            Id::Start => self.branch.seek(0, context),
            Id::Previous => self.branch.seek(self.branch.played().saturating_sub(1), context),
            Id::Next => self.branch.seek(self.branch.played() + 1, context),
            Id::End => self.branch.seek(usize::MAX, context),
            Id::Replay if !was_replaying => {
                if self.branch.played() == self.branch.sheet.line.moves().len() {
                    self.branch.seek(0, context);
                }
                self.replay_in = Some(REPLAY_TICKS / 3);
            }
            Id::Review => return review(self.branch.sheet.clone(), context),
            Id::PlayOn => return Setup::play_on(self.branch.game.line().clone(), context),
            Id::Edit => {
                self.editor = Some(Editor::new(self.branch.game.line().end(), self.branch.sheet.viewer))
            }
            Id::Open => context.pick_file(),
            Id::More => self.more = Some(self.more_dialog()),
            Id::CopyFen => context.copy(self.branch.game.line().end().to_string()),
            Id::PasteFen => context.paste(),
            Id::SavePdn => self.branch.sheet.export(context),
            Id::Flip => flip(context),
            Id::Analysis => (self.is_analysing, self.analysis) = (!self.is_analysing, None),
            Id::MainLine => self.branch.return_to_game(context),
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
            Item::button(Id::MainLine, "Back to the game").enabled(self.branch.has_branched()),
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

    fn guidance(&self, context: &Context) -> (String, Color) {
        let (names, is_at_end) =
            (names(context), self.branch.played() == self.branch.sheet.line.moves().len());
        let text = match (&self.branch.sheet.fault, self.branch.game.ending()) {
            (Some(fault), _) => return (fault.clone(), FAULT),
            (_, Some(ending)) => format!("{}. {}.", ending.headline(names), ending.reason(names)),
            _ if is_at_end && self.branch.sheet.result != "*" => {
                format!("The game ended here: {}.", self.branch.sheet.result)
            }
            _ => format!("{} to move. Try any move.", names.of(self.branch.game.turn())),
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
                self.branch.set_up(position, context);
            }
            return Transition::Stay;
        } else if let Some(dialog) = &mut self.more {
            let chosen = dialog.handle(input, context).or(input.pressed(Action::CANCEL).then_some(Id::Close));
            self.more.take_if(|_| chosen.is_some());
            return chosen.map_or(Transition::Stay, |id| self.choose(id, context));
        }
        let layout = self.layout(context);
        self.branch.board.notice(input);
        if let Some(text) = input.pasted().filter(|text| read_move(text).is_err()) {
            match text.trim().parse() {
                Ok(position) => self.branch.set_up(position, context),
                Err(error) => match open_file("clipboard", text, context) {
                    Some(opened) => return context.or_notify(opened),
                    None => self.branch.board.say(format!("Not a position: {error}."), FAULT),
                },
            }
            return Transition::Stay;
        }
        if !self.branch.board.claims(input) && input.pasted().is_none() {
            let listed = input.press_at().and_then(|at| self.move_list(layout.moves).plies_at(at));
            if let Some(id) = self.step(input, &layout) {
                return self.choose(id, context);
            } else if input.pressed(Action::CANCEL) {
                return context.back_on(input);
            } else if let Some(plies) = listed {
                self.replay_in = None;
                self.branch.seek(plies, context);
            }
            match route(
                input,
                (&mut self.menu, &layout.items),
                (self.branch.board.cursor(), layout.grid),
                context,
            ) {
                Target::Item(id) => {
                    // After a click on a step, the arrow keys go on stepping.
                    if input.pointer().is_some()
                        && matches!(id, Id::Start | Id::Previous | Id::Next | Id::End)
                    {
                        self.menu.focus_on(MOVES_ITEM);
                    }
                    return self.choose(id, context);
                }
                Target::Nobody => return Transition::Stay,
                Target::Board => {}
            }
        }
        if let Some(route) = self.branch.board.handle(input, &self.branch.game, layout.grid, context) {
            self.replay_in = None;
            self.branch.make(route, context);
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.replay_in = match self.replay_in {
            Some(0) => {
                self.branch.seek(self.branch.played() + 1, context);
                (self.branch.played() < self.branch.sheet.line.moves().len()).then_some(REPLAY_TICKS)
            }
            other => other.map(|ticks| ticks - 1),
        };
        let (line, searches) = (self.branch.game.line(), context.searches());
        self.analysis.take_if(|(position, _)| *position != line.end());
        if self.is_analysing && self.analysis.is_none() {
            self.analysis = Some((line.end(), searches.start(BackgroundSearch::analysis(line, searches))));
        }
        self.branch.tick(self.layout(context).grid, context);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_cloth(canvas);
        if let Some(editor) = &self.editor {
            return editor.draw(canvas, context);
        }
        let Layout { grid, analysis, moves, prompt, hints, items } = self.layout(context);
        let found = self.analysis.as_ref().and_then(|(_, task)| task.best());
        let found = found.filter(|found| {
            found.depth > 0 || !found.line.is_empty() || !self.branch.game.board().can_move()
        });
        draw_analysis(
            canvas,
            analysis,
            found.as_ref(),
            if self.is_analysing { "Thinking…" } else { "Off" },
            context,
        );
        if self.menu.focus(&items) == Some(&Id::Moves) {
            canvas.rounded(moves.inset(-1), 6, context.accent());
        }
        self.move_list(moves).draw(
            canvas,
            Side::BOTH.map(|side| self.branch.sheet.player(side, grid.look.names())),
            context,
        );
        if let Some(area) = hints {
            draw_panel(canvas, area);
            draw_hints(canvas, area.inset_by(6, 4).moved(0, 1), HINTS, context);
        }
        self.menu.draw(&items, canvas, context);
        let (text, color) = self.guidance(context);
        self.branch.board.draw_prompt(canvas, prompt, (&text, color), context);
        let advice = found.and_then(|found| found.line.first().copied());
        let advice = advice.filter(|_| self.replay_in.is_none() && self.branch.game.jump_begun().is_none());
        self.branch.board.draw(canvas, &self.branch.game, grid, Extras { advice, trays: None }, context);
        if let Some(dialog) = &self.more {
            dialog.draw(canvas, context);
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        self.editor.is_none() && self.branch.board.claims(input)
    }

    fn suspend(&mut self, _context: &mut Context) {
        // A covered page must not take search time from a game. The next tick starts it again.
        self.analysis = None;
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }

    fn report(&self) -> Option<Report> {
        Some(self.branch.game.report())
    }
}
