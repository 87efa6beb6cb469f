//! What keys, buttons and pointers do in a game.

use engine::input::{Action, Input, Pointer};
use engine::{Context, Play, Seat, Transition};

use super::gestures::Gesture;
use super::question::{Next, Question};
use super::{PuzzleView, is_blind, status};
use crate::rules::{Mode, Setup, Slide, Sliding, write_moves};
use crate::view::controls::{
    self, COPY, COPY_MOVES, NEXT_LEVEL, NUMBERS, PASTE, PEEK, SCORES, SOLVE, TIMES, TUTOR, WAYS, WHOLE_LINE,
};
use crate::view::exchange::{self, Paste};
use crate::view::options::Options;
use crate::view::pages::{ReviewPage, TimesPage};
use crate::view::{GAME, SOUNDS, launch, records, start};

impl<R: Sliding> PuzzleView<R> {
    pub(super) fn react(
        &mut self,
        input: &Input,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Transition {
        if play.is_online() {
            self.react_looking(input, context);
            self.react_moving(input, play, context);
            return Transition::Stay;
        }
        if let Some(question) = &mut self.question {
            let Some(is_yes) = question.dialog.handle(input, context) else { return Transition::Stay };
            let next = question.next;
            self.question = None;
            return if is_yes { Self::start_next(next, play, context) } else { Transition::Stay };
        }
        let (setup, puzzle) = (play.rules().setup(), play.rules().puzzle());
        let is_solved = puzzle.board().is_solved();
        if let Some(text) = input.pasted() {
            // The board is looked at to tell whether moves fit it, which would let a blindfolded player probe it.
            let board = Some(puzzle.board()).filter(|_| !is_blind(setup, puzzle));
            match exchange::read_paste(text, board, context) {
                Some(Paste::Board(board)) => return self.leave_for(Next::Board(board), play, context),
                Some(Paste::Slides(slides)) => self.paste_slides(&slides, play, context),
                None => {}
            }
        } else if input.pressed(Action::NEW_GAME) {
            return self.leave_for(Next::Deal, play, context);
        } else if input.pressed(PASTE) {
            context.paste();
        } else if input.pressed(COPY) {
            // Every solved board is the same; the one worth sharing is the deal.
            context.copy(
                if is_solved || is_blind(setup, puzzle) { puzzle.dealt() } else { puzzle.board() }
                    .to_string(),
            );
            context.play(SOUNDS.get("select"));
        } else if input.pressed(COPY_MOVES) && puzzle.moves() > 0 {
            context.copy(write_moves(&puzzle.path()));
            context.play(SOUNDS.get("select"));
        } else if is_solved {
            return self.react_solved(input, play, context);
        } else {
            self.react_looking(input, context);
            self.react_playing(input, play, context);
            self.react_moving(input, play, context);
        }
        Transition::Stay
    }

    /// The input that moves tiles.
    pub(super) fn react_moving(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) {
        if let Some(pointer) = input.pointer() {
            self.point(pointer, play, context);
        } else if let Some(&(_, way)) = WAYS.iter().find(|&&(action, _)| input.pressed(action)) {
            let is_whole = context.options::<Options>().whole_lines && context.held(WHOLE_LINE);
            let count = if is_whole { play.rules().puzzle().board().line(way).count() } else { 1 };
            self.slide(Some(Slide { way, count: count as u8 }), play, context);
        }
    }

    /// The tools of a picture.
    fn react_looking(&mut self, input: &Input, context: &mut Context) {
        if input.pressed(PEEK) && self.board.has_picture() {
            self.board.is_peeking = !self.board.is_peeking;
            context.play(SOUNDS.get("select"));
        } else if input.pressed(NUMBERS) && self.board.has_picture() {
            context
                .change_options(|options: &mut Options| options.picture_numbers = !options.picture_numbers);
            context.play(SOUNDS.get("select"));
        }
    }

    /// The tools of a game in progress.
    fn react_playing(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) {
        if input.pointer().is_some() {
            let offer = status::offer(&self.snapshot(play), context.screen());
            self.is_teaching |= self.offer.handle(&offer, input, context).is_some();
        } else if input.pressed(SOLVE) {
            self.board.is_peeking = false;
            Self::set_solving(!Self::is_solving(play), play, context);
        } else if input.pressed(TUTOR) {
            self.is_teaching = !(self.is_teaching && play.is_coached());
            if !play.is_coached() {
                play.toggle_coach();
            }
            context.play(SOUNDS.get("select"));
        } else if input.repeated(Action::UNDO) {
            play.hand_over(false);
            let is_undone = play.rules().steps().checked_sub(1).is_some_and(|steps| play.undo_to(steps));
            context.play(SOUNDS.get(if is_undone { "undo" } else { "blocked" }));
        } else if input.repeated(Action::REDO) {
            play.hand_over(false);
            context.play(SOUNDS.get(if play.redo() { "redo" } else { "blocked" }));
        }
    }

    fn react_solved(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let (game, setup) = (play.rules(), play.rules().setup());
        let has_moves = game.steps() > 0;
        let transition = if input.pressed(SCORES) {
            engine::screens::scores(Self::best_table(game, context).as_ref(), context)
        } else if input.pressed(TIMES) && setup.time_table().is_some() {
            Transition::push(TimesPage::new(setup, context))
        } else if let Some(next) = controls::next_level(setup).filter(|_| input.pressed(NEXT_LEVEL)) {
            start(next, context).replacing()
        } else if let Some(analysis) =
            self.analysis.clone().filter(|_| input.pressed(Action::REVIEW) && has_moves)
        {
            Transition::push(ReviewPage::new(game.puzzle(), setup.picture, analysis))
        } else {
            if input.pressed(Action::REPLAY) && has_moves {
                play.watch_replay();
            }
            return Transition::Stay;
        };
        context.play(SOUNDS.get("select"));
        transition
    }

    /// The table in which a solved game did best: that of times, unless it set a record of moves alone.
    fn best_table(game: &R, context: &Context) -> Option<engine::Table> {
        let (setup, scores) = (game.setup(), context.scoreboard(GAME));
        let has_best_time = records::best_time(setup, &scores) == Some(game.time().into());
        let has_best_moves = records::best_moves(setup, &scores) == Some(game.total_moves().into());
        let times = records::times(setup).filter(|_| has_best_time || !has_best_moves);
        let of_size = || records::times(Setup::numbered(Mode::Deal(setup.mode.size())));
        times.or_else(|| records::moves(setup)).or_else(of_size)
    }

    fn point(&mut self, pointer: Pointer, play: &mut Play<Self>, context: &mut Context) {
        let (board, options) = (*play.rules().puzzle().board(), context.options::<Options>());
        let Some(gesture) = self.gestures.read(pointer, &Self::tray(play), options.hover) else { return };
        let slide = gesture.slide(&board, &options);
        match gesture {
            Gesture::Hover(_) if slide.is_none() || Self::is_solving(play) || self.board.is_peeking => {}
            Gesture::Tap(cell) if cell == board.gap() && !self.board.is_peeking => {}
            _ => self.slide(slide, play, context),
        }
    }

    /// Makes a slide for the player. Under the whole picture, or while Solve moves the board under their hand,
    /// they cannot see what they would move, so it only ends that.
    fn slide(&mut self, slide: Option<Slide>, play: &mut Play<Self>, context: &mut Context) {
        if self.board.is_peeking {
            self.board.is_peeking = false;
        } else if Self::is_solving(play) {
            Self::set_solving(false, play, context);
        } else if slide.is_none_or(|slide| play.send(Seat::FIRST, slide).is_err()) {
            context.play(SOUNDS.get("blocked"));
        }
    }

    fn set_solving(is_on: bool, play: &mut Play<Self>, context: &mut Context) {
        play.hand_over(is_on);
        context.play(SOUNDS.get(if is_on { "solve" } else { "stop" }));
    }

    fn paste_slides(&mut self, slides: &[Slide], play: &mut Play<Self>, context: &mut Context) {
        self.board.is_peeking = false;
        play.hand_over(false);
        play.mark_assisted();
        for &slide in slides {
            self.slide(Some(slide), play, context);
        }
    }

    /// Starts another game, or first asks whether to give this one up.
    fn leave_for(&mut self, next: Next, play: &mut Play<Self>, context: &mut Context) -> Transition {
        self.question = Question::before_leaving(play.rules(), next);
        if self.question.is_none() {
            return Self::start_next(next, play, context);
        }
        context.play(SOUNDS.get("select"));
        Transition::Stay
    }

    /// Starts another game in place of this one.
    fn start_next(next: Next, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let setup = play.rules().setup();
        let mode = match (next, setup.mode) {
            (Next::Board(board), _) => Mode::Board(board),
            // A restart would bring the same set board back.
            (Next::Deal, Mode::Board(board)) => Mode::Deal(board.size()),
            (Next::Deal, _) => {
                play.restart();
                return Transition::Stay;
            }
        };
        launch(Setup { mode, ..setup }).start(context).replacing()
    }
}
