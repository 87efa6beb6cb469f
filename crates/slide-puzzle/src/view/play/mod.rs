//! The screen on which a puzzle is played, in every mode.

mod board;
mod figures;
mod gestures;
mod input;
mod question;
mod result;
mod speech;
mod status;

use std::marker::PhantomData;
use std::rc::Rc;

use engine::gfx::{Canvas, Rect};
use engine::input::{Action, Input};
use engine::ui::{Item, Menu};
use engine::{
    Context, Ending, Help, MenuPlace, Play, Role, Seat, Stage, Summary, TICKS_PER_SECOND, Transition, Tune,
    View,
};

use super::analysis::Analysis;
use super::controls::{self, Switches};
use super::pages::TimesPage;
use super::racing::Averages;
use super::tray::Tray;
use super::{GAME, SOUNDS, backdrop, help, looks, records};
use crate::ai::tutor::{self, Step};
use crate::ai::{Advice, Guide, Solution};
use crate::rules::{Event, Mode, Puzzle, Setup, Sliding, splits};
use board::BoardView;
use gestures::Gestures;
use question::Question;

/// Only a best time that is longer than this is chased with faster music. Shorter games would never hear it settle.
const CHASED_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;

/// The view of a game of either rule set.
pub(super) struct PuzzleView<R> {
    board: BoardView,
    gestures: Gestures,
    /// It is started on the first tick of play, so that replays and attract mode search for nothing. A game of
    /// several boards has none.
    analysis: Option<Rc<Analysis>>,
    has_begun: bool,
    /// Whether hints and Solve follow the tutor's method, and not the shortest way.
    is_teaching: bool,
    /// While Solve plays the tutor's method: the step that comes next, so that its words can be read.
    shown_step: Option<Step>,
    /// The button beside a hint, which calls the tutor.
    offer: Menu,
    /// While it is open the clock stands and the tiles are hidden, as in a pause.
    question: Option<Question>,
    averages: Averages,
    /// The player's best time in this mode, when the game began.
    best_time: Option<u64>,
    rules: PhantomData<R>,
}

/// A game at one moment, as the panels need it.
struct Snapshot<'a> {
    setup: Setup,
    puzzle: &'a Puzzle,
    boards_solved: usize,
    time: u32,
    moves: u32,
    splits: Vec<(String, u32)>,
    stage: Stage,
    role: Role,
    is_lesson: bool,
    is_online: bool,
    has_ghost: bool,
    is_paused: bool,
    is_assisted: bool,
    is_solving: bool,
    is_coached: bool,
    /// Whether every tile shows its number, so that a hint can name one.
    shows_numbers: bool,
    advice: Option<Advice>,
    analysis: Option<&'a Analysis>,
    averages: &'a Averages,
}

impl Snapshot<'_> {
    /// Whether it is being played for a result, and not watched or taught.
    fn is_real(&self) -> bool {
        self.role == Role::Live && !self.is_lesson
    }

    /// What the tutor advises, if it is the tutor that does.
    fn lesson(&self) -> Option<Step> {
        match self.advice {
            Some(Advice::Tutor(step)) if step.size == self.puzzle.board().size() => Some(step),
            _ => None,
        }
    }

    /// Whether the player must not learn where any tile is.
    fn is_blind(&self) -> bool {
        is_blind(self.setup, self.puzzle)
    }
}

fn is_blind(setup: Setup, puzzle: &Puzzle) -> bool {
    matches!(setup.mode, Mode::Blindfold(_)) && puzzle.moves() > 0 && !puzzle.board().is_solved()
}

impl<R: Sliding> PuzzleView<R> {
    fn par(&self) -> Option<Solution> {
        self.analysis.as_ref()?.par()
    }

    pub(super) fn tray(play: &Play<Self>) -> Tray {
        Tray::new(play.stage().field, play.rules().puzzle().board().size())
    }

    fn is_solving(play: &Play<Self>) -> bool {
        !play.is_person(Seat::FIRST)
    }

    fn snapshot<'a>(&'a self, play: &'a Play<Self>) -> Snapshot<'a> {
        let game = play.rules();
        let is_solving = play.role() == Role::Live && Self::is_solving(play);
        Snapshot {
            setup: game.setup(),
            puzzle: game.puzzle(),
            boards_solved: game.boards_solved(),
            time: game.time(),
            moves: game.total_moves(),
            splits: splits(game),
            stage: play.stage(),
            role: play.role(),
            is_lesson: play.is_lesson(),
            is_online: play.is_online(),
            has_ghost: play.has_ghost(),
            is_paused: play.is_paused() || self.question.is_some(),
            is_assisted: play.is_assisted(),
            is_solving,
            is_coached: play.is_coached(),
            shows_numbers: (self.board.has_numbers || !self.board.has_picture())
                && !is_blind(game.setup(), game.puzzle()),
            advice: self.shown_step.map(Advice::Tutor).or(play.advice().copied()),
            analysis: self.analysis.as_deref(),
            averages: &self.averages,
        }
    }

    /// The first tick of play.
    fn begin(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let setup = play.rules().setup();
        if play.rules().steps() == 0 {
            context.play(SOUNDS.get("deal"));
        }
        if setup.mode.boards() == 1 {
            self.analysis = Some(Rc::new(Analysis::start(play.rules().puzzle(), context.searches())));
        }
        if self.is_teaching && !play.is_coached() {
            play.toggle_coach();
        }
        if setup.picture.is_some() && !self.board.has_picture() {
            context.notify("The photo is not on this device, so the tiles show numbers.");
        }
        self.best_time = records::best_time(setup, &context.scoreboard(GAME));
    }

    /// Whether the last board has come, or the clock is closing in on the player's best time.
    fn is_tense(&self, game: &R) -> bool {
        let (time, boards) = (u64::from(game.time()), game.setup().mode.boards());
        let is_closing =
            self.best_time.is_some_and(|best| best > CHASED_TICKS && (best * 2 / 3..best).contains(&time));
        let is_last = matches!(game.setup().mode, Mode::Marathon(_)) && game.boards_solved() + 1 == boards;
        game.outcome().is_none() && (is_closing || is_last)
    }
}

impl<R: Sliding> View for PuzzleView<R> {
    type Rules = R;
    type Bot = Guide;

    fn new(play: &Play<Self>, context: &Context) -> Self {
        let game = play.rules();
        Self {
            board: BoardView::new(game.setup(), game.puzzle().board(), context),
            gestures: Gestures::default(),
            analysis: None,
            has_begun: false,
            is_teaching: matches!(game.setup().mode, Mode::Tutor(_)),
            shown_step: None,
            offer: Menu::default(),
            question: None,
            averages: Averages::default(),
            best_time: None,
            rules: PhantomData,
        }
    }

    fn bot(_: &R::Config, _: Seat, _: u64) -> Guide {
        Guide::new()
    }

    fn brief(&self, guide: &mut Guide, play: &Play<Self>) {
        if play.role() == Role::Demo {
            guide.think_lightly();
        }
        guide.set_teaching(self.is_teaching);
        if let Some(par) = self.par().filter(|_| !self.is_teaching) {
            guide.learn(play.rules().puzzle(), &par);
        }
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if play.is_lesson() {
            self.react_moving(input, play, context);
            return Transition::Stay;
        }
        self.react(input, play, context)
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.begin(play, context);
        }
        // A picture has no room for the Tutor button, so switching hints off and on is the way back to the shortest.
        if !play.is_coached() && play.rules().setup().picture.is_some() {
            self.is_teaching = false;
        }
        if let Some(analysis) = &self.analysis {
            analysis.keep_up(play.rules().puzzle(), context.searches());
        }
        self.averages.keep_up(play.rules().setup(), play.rules().outcome().is_some(), context);
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        self.board.animate(events, play.rules().puzzle(), play.stage().field, context);
        if !(self.is_teaching && play.role() == Role::Live && Self::is_solving(play)) {
            self.shown_step = None;
        } else if self.shown_step.is_none() || !events.is_empty() {
            self.shown_step = tutor::step(play.rules().puzzle().board());
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let game = self.snapshot(play);
        backdrop::draw(canvas, context);
        figures::draw(canvas, &game, context);
        status::draw(canvas, &game, context);
        self.offer.draw(&status::offer(&game, context.screen()), canvas, context);
        // The board comes last, so that a script's click on a number finds the tile and not a counter.
        self.board.draw(canvas, &game, context);
        if let Some(question) = &self.question {
            question.dialog.draw(canvas, context);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        backdrop::draw_wall(canvas, area);
        self.board.draw_small(canvas, area.inset(4), play.rules().puzzle(), context);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        self.board.draw_small(canvas, area, play.rules().puzzle(), context);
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
        let (setup, has_moves) = (play.rules().setup(), play.rules().steps() > 0);
        if play.is_lesson() {
            return Vec::new();
        }
        if play.is_online() {
            let is_looking = setup.picture.is_some() && play.rules().outcome().is_none();
            let tools = controls::picture_tools(self.board.is_peeking, self.board.has_numbers);
            return if is_looking { tools.into() } else { Vec::new() };
        }
        if play.rules().outcome().is_some() {
            return controls::solved_tools(setup, has_moves);
        }
        let switches = Switches {
            can_undo: has_moves,
            can_redo: play.can_redo(),
            is_solving: Self::is_solving(play),
            is_teaching: self.is_teaching && play.is_coached(),
            is_peeking: self.board.is_peeking,
            has_numbers: self.board.has_numbers,
        };
        let tools = controls::playing_tools(setup, &switches);
        if self.question.is_some() {
            tools.into_iter().map(|tool| tool.enabled(false)).collect()
        } else {
            tools
        }
    }

    fn menu(&self, play: &Play<Self>, place: MenuPlace) -> Vec<Action> {
        let is_timed = play.rules().setup().time_table().is_some();
        if place == MenuPlace::Pause && is_timed && play.rules().outcome().is_none() {
            vec![controls::TIMES]
        } else {
            Vec::new()
        }
    }

    fn choose(&self, _: Action, play: &Play<Self>, context: &mut Context) -> Transition {
        Transition::push(TimesPage::new(play.rules().setup(), context))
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

    fn help(&self, play: &Play<Self>) -> Option<Help> {
        help::for_mode(play.rules().setup())
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        figures::ghost_area(play.stage().first)
    }

    /// Where it hides no tile, clock or hint: upright, that is over the game's name unless a hint stands there.
    fn split_area(&self, play: &Play<Self>) -> Rect {
        let Stage { mut first, mut second, .. } = play.stage();
        if first.w <= 2 * first.h {
            first.cut_bottom(24)
        } else if play.is_coached() || play.rules().outcome().is_some() {
            first.cut_top(24)
        } else {
            second.cut_top(24)
        }
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let tune = looks::tune(play.rules().setup(), usual)?;
        Some(tune.urgent(self.is_tense(play.rules())))
    }
}
