//! The screen on which a puzzle is played.

use std::rc::Rc;

use engine::gfx::{Canvas, Particles, Rect, palette, wave};
use engine::input::{Action, Input};
use engine::ui::Item;
use engine::{Context, Ending, Play, Role, Rules, Seat, Summary, Transition, View};

use super::analysis::Analysis;
use super::controls::{self, COPY, COPY_MOVES, PASTE, SCORES, SOLVE, WAYS, WHOLE_LINE};
use super::gestures::{Gesture, Gestures};
use super::glides::Glides;
use super::options::Options;
use super::question::{Next, Question};
use super::review::ReviewPage;
use super::tray::{Look, SHINE_TICKS, Tray};
use super::{SOUNDS, backdrop, exchange, launch, panels, records, status};
use crate::ai::{Guide, Solution};
use crate::rules::{Config, Event, Puzzle, Slide, write_moves};

/// In 256ths of a pixel a tick.
const SPARK_GRAVITY: i32 = 14;
const SPARK_SPEED: i32 = 700;
/// The sparks for a finished row, and for a solved board.
const ROW_SPARKS: usize = 48;
const SOLVED_SPARKS: usize = 200;

/// The view of a puzzle.
pub(super) struct PuzzleView {
    glides: Glides,
    gestures: Gestures,
    /// It is started on the first tick of play, so that replays and attract mode search for nothing.
    analysis: Option<Rc<Analysis>>,
    /// The most rows from the top that have been finished at once. Each is celebrated only the first time.
    rows_done: usize,
    /// The ticks since the board was solved, while it shines.
    shine: Option<u32>,
    sparks: Particles,
    /// While it is open the clock stands and the tiles are hidden, as in a pause.
    question: Option<Question>,
}

impl PuzzleView {
    fn par(&self) -> Option<Solution> {
        self.analysis.as_ref()?.par()
    }

    /// Makes a slide for the player. While Solve runs the board moves under their hand, so it only stops that.
    fn slide(slide: Option<Slide>, play: &mut Play<Self>, context: &mut Context) {
        if is_solving(play) {
            Self::set_solving(false, play, context);
        } else if slide.is_none_or(|slide| play.send(Seat::FIRST, slide).is_err()) {
            context.play(SOUNDS.get("blocked"));
        }
    }

    fn set_solving(is_on: bool, play: &mut Play<Self>, context: &mut Context) {
        play.hand_over(is_on);
        context.play(SOUNDS.get(if is_on { "solve" } else { "stop" }));
    }

    fn paste_moves(slides: &[Slide], play: &mut Play<Self>, context: &mut Context) {
        if let Err(cause) = exchange::check_moves(*play.rules().board(), slides) {
            return exchange::refuse(&cause, context);
        }
        play.hand_over(false);
        play.mark_assisted();
        for &slide in slides {
            Self::slide(Some(slide), play, context);
        }
    }

    /// Starts another game, or first asks whether to give this one up.
    fn leave_for(&mut self, next: Next, play: &mut Play<Self>, context: &mut Context) -> Transition {
        self.question = Question::before_leaving(play.rules(), next);
        if self.question.is_none() {
            return start(next, play, context);
        }
        context.play(SOUNDS.get("select"));
        Transition::Stay
    }

    /// The input that only a game in progress takes.
    fn handle_playing(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) {
        let (board, options) = (*play.rules().board(), context.options::<Options>());
        if let Some(pointer) = input.pointer() {
            let Some(gesture) = self.gestures.read(pointer, &tray(play), options.hover) else { return };
            let slide = gesture.slide(&board, &options);
            match gesture {
                Gesture::Hover(_) if slide.is_none() || is_solving(play) => {}
                Gesture::Tap(cell) if cell == board.gap() => {}
                _ => Self::slide(slide, play, context),
            }
        } else if let Some(&(_, way)) = WAYS.iter().find(|&&(action, _)| input.pressed(action)) {
            let count =
                if options.whole_lines && context.held(WHOLE_LINE) { board.line(way).count() } else { 1 };
            Self::slide(Some(Slide { way, count: count as u8 }), play, context);
        } else if input.pressed(SOLVE) {
            Self::set_solving(!is_solving(play), play, context);
        } else if input.repeated(Action::UNDO) {
            play.hand_over(false);
            let is_undone = play.rules().steps().checked_sub(1).is_some_and(|steps| play.undo_to(steps));
            context.play(SOUNDS.get(if is_undone { "undo" } else { "blocked" }));
        } else if input.repeated(Action::REDO) {
            play.hand_over(false);
            context.play(SOUNDS.get(if play.redo() { "redo" } else { "blocked" }));
        }
    }

    /// Throws sparks from some cells. They are kept relative to the field, which moves with the layout.
    fn celebrate(
        &mut self,
        cells: std::ops::Range<usize>,
        sparks: usize,
        play: &Play<Self>,
        context: &Context,
    ) {
        let (tray, origin, each) = (tray(play), play.stage().field.corner(), sparks / cells.len().max(1));
        for cell in cells.filter(|_| !context.reduced_motion()) {
            self.sparks.burst(tray.cell(cell).center() - origin, each, SPARK_SPEED, palette::YELLOW);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (tray, board, options) = (tray(play), play.rules().board(), context.options::<Options>());
        if play.is_paused() || self.question.is_some() {
            return tray.draw_hidden(canvas);
        }
        let can_move = play.role() == Role::Live && !is_solving(play) && !board.is_solved();
        let pointed = context.pointer().and_then(|at| tray.cell_at(at));
        let lit = pointed.filter(|&cell| can_move && Gesture::Tap(cell).slide(board, &options).is_some());
        tray.draw(canvas, &self.glides, Look { is_text: true, lit, shine: self.shine, ..options.look() });
        if let Some(hint) = play.advice() {
            tray.mark(canvas, board, hint.way, palette::LIGHT_GREEN, wave(context.clock(), 40, 2));
        }
        self.sparks.draw(canvas, play.stage().field.corner());
    }
}

impl View for PuzzleView {
    type Rules = Puzzle;
    type Bot = Guide;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let board = play.rules().board();
        Self {
            glides: Glides::still(*board),
            gestures: Gestures::default(),
            analysis: None,
            rows_done: board.rows_done(),
            shine: None,
            sparks: Particles::new(SPARK_GRAVITY),
            question: None,
        }
    }

    fn bot(_: &Config, _: Seat, _: u64) -> Guide {
        Guide::new()
    }

    fn brief(&self, guide: &mut Guide, play: &Play<Self>) {
        if play.role() == Role::Demo {
            guide.think_lightly();
        }
        if let Some(par) = self.par() {
            guide.learn(play.rules(), &par);
        }
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if let Some(question) = &mut self.question {
            let Some(is_yes) = question.dialog.handle(input, context) else { return Transition::Stay };
            let agreed = self.question.take().filter(|_| is_yes);
            return agreed.map_or(Transition::Stay, |question| start(question.next, play, context));
        }
        let puzzle = play.rules();
        let (is_solved, has_moves) = (puzzle.board().is_solved(), puzzle.moves() > 0);
        if let Some(text) = input.pasted() {
            if let Some(slides) = exchange::read_moves(text) {
                Self::paste_moves(&slides, play, context);
            } else if let Some(board) = exchange::pasted_board(text, context) {
                return self.leave_for(Next::Board(board), play, context);
            }
        } else if input.pressed(Action::NEW_GAME) {
            return self.leave_for(Next::Deal, play, context);
        } else if input.pressed(PASTE) {
            context.paste();
        } else if input.pressed(COPY) {
            // Every solved board is the same; the one worth sharing is the deal.
            context.copy(if is_solved { puzzle.dealt() } else { puzzle.board() }.to_string());
            context.play(SOUNDS.get("select"));
        } else if input.pressed(COPY_MOVES) && has_moves {
            context.copy(write_moves(&puzzle.path()));
            context.play(SOUNDS.get("select"));
        } else if !is_solved {
            self.handle_playing(input, play, context);
        } else if input.pressed(SCORES) {
            context.play(SOUNDS.get("select"));
            return engine::screens::scores(Some(&records::times(puzzle.board().size())), context);
        } else if input.pressed(Action::REPLAY) && has_moves {
            play.watch_replay();
        } else if let Some(analysis) =
            self.analysis.clone().filter(|_| input.pressed(Action::REVIEW) && has_moves)
        {
            context.play(SOUNDS.get("select"));
            return Transition::push(ReviewPage::new(puzzle, analysis));
        }
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let puzzle = play.rules();
        if self.analysis.is_none() && puzzle.moves() == 0 {
            context.play(SOUNDS.get("deal"));
        }
        let analysis =
            self.analysis.get_or_insert_with(|| Rc::new(Analysis::start(puzzle, context.searches())));
        analysis.keep_up(puzzle, context.searches());
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let board = play.rules().board();
        self.glides.follow(board, context.options::<Options>().instant);
        self.shine = self.shine.map(|age| age + 1).filter(|&age| age < SHINE_TICKS);
        self.sparks.tick();
        let Some(last) = events.last() else { return };
        let comes_home = matches!(*last, Event::Moved { tile, to, .. } if usize::from(tile) == to + 1);
        context.play(SOUNDS.get(if comes_home { "home" } else { "slide" }));
        let (size, rows) = (board.size(), board.rows_done());
        if *last == Event::Solved {
            context.play(SOUNDS.get("solved"));
            self.shine = (!context.reduced_motion()).then_some(0);
            self.celebrate(0..size * size - 1, SOLVED_SPARKS, play, context);
        } else if rows > self.rows_done {
            context.play(SOUNDS.get("row"));
            self.celebrate(self.rows_done * size..rows * size, ROW_SPARKS, play, context);
            self.rows_done = rows;
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        backdrop::draw(canvas, context);
        panels::draw(canvas, play.stage().first, play.rules(), self.analysis.as_deref(), context);
        status::draw(canvas, play, self.analysis.as_deref(), context);
        // The board comes last, so that a script's click on a number finds the tile and not a counter.
        self.draw_board(canvas, play, context);
        if let Some(question) = &self.question {
            question.dialog.draw(canvas, context);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, _: &Play<Self>, _: &Context) {
        backdrop::draw_wall(canvas, area);
        let look = Look { keeps_numbers: true, shine: self.shine, ..Look::default() };
        Tray::new(area.inset(4), self.glides.board().size()).draw(canvas, &self.glides, look);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        records::summary(play.rules(), self.par().as_ref())
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        Ending::Own
    }

    /// Par belongs to the deal and stays, and the tiles glide back as they would forwards.
    fn rewound(&mut self, _: &Play<Self>, _: &Context) {}

    fn tools(&self, play: &Play<Self>) -> Vec<Item<Action>> {
        let has_moves = play.rules().moves() > 0;
        if play.rules().board().is_solved() {
            return controls::solved_tools(has_moves);
        }
        let tools = controls::playing_tools(has_moves, play.can_redo(), is_solving(play));
        if self.question.is_some() {
            tools.into_iter().map(|tool| tool.enabled(false)).collect()
        } else {
            tools
        }
    }

    fn claims(&self, input: &Input) -> bool {
        self.question.is_some() && !input.pressed(Action::MUTE)
    }

    fn has_dialog(&self) -> bool {
        self.question.is_some()
    }

    fn holds_time(&self) -> bool {
        self.question.is_some()
    }
}

/// Starts another game in place of this one.
fn start(next: Next, play: &mut Play<PuzzleView>, context: &mut Context) -> Transition {
    let config = match next {
        Next::Board(board) => Config::Board(board),
        // A restart would bring the same set board back.
        Next::Deal if play.rules().is_given() => Config::Size(play.rules().board().size() as u8),
        Next::Deal => {
            play.restart();
            return Transition::Stay;
        }
    };
    launch(config).start(context).replacing()
}

fn tray(play: &Play<PuzzleView>) -> Tray {
    Tray::new(play.stage().field, play.rules().board().size())
}

fn is_solving(play: &Play<PuzzleView>) -> bool {
    !play.is_person(Seat::FIRST)
}
