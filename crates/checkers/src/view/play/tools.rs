//! The buttons beside a game, and the questions that some of them ask first.

use engine::gfx::Canvas;
use engine::input::{Action, Input};
use engine::ui::{Confirm, Dialog, FormPage, Item};
use engine::{Context, Play, Rules, Seat, Transition};

use super::{GameView, words};
use crate::rules::{Command, Config, Game, Player, Side};
use crate::view::controls::{DRAW, MORE, RESIGN};
use crate::view::preferences::{self, OptionsForm, names};
use crate::view::study::{self, Sheet};
use crate::view::{SOUNDS, puzzles};

/// What a tool or a dialog's button does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Send(Command),
    Undo,
    Redo,
    Replay,
    Restart,
    Options,
    Flip,
    Study,
    CopyFen,
    SavePdn,
    Close,
}

/// An open dialog.
pub(super) enum Question {
    YesOrNo { dialog: Confirm, yes: Answer, no: Answer },
    Menu(Dialog<Answer>),
}

impl Question {
    fn yes_or_no(title: &str, text: String, yes: Answer, no: Answer) -> Self {
        Self::YesOrNo { dialog: Confirm::new(title, text), yes, no }
    }

    /// Puts an offer of a draw to the other person at the table.
    pub fn draw_offered(by: Side, context: &Context) -> Self {
        let names = names(context);
        let text = format!("{} offers a draw. Does {} agree?", names.of(by), names.of(by.other()));
        Self::yes_or_no("Draw?", text, Answer::Send(Command::AcceptDraw), Answer::Send(Command::DeclineDraw))
    }

    fn resign(game: &Game, context: &Context) -> Self {
        let loser = names(context).of(game.acting_side(Seat::FIRST).unwrap_or_default());
        Self::yes_or_no(
            "Resign?",
            format!("{loser} gives up the game."),
            Answer::Send(Command::Resign),
            Answer::Close,
        )
    }

    fn more() -> Self {
        let items = [
            (Answer::Options, "Options"),
            (Answer::Flip, "Flip board"),
            (Answer::Study, "Study"),
            (Answer::CopyFen, "Copy FEN"),
            (Answer::SavePdn, "Save PDN"),
            (Answer::Close, "Close"),
        ];
        let items = items.map(|(answer, label)| Item::button(answer, label)).into();
        Self::Menu(Dialog::new("This game", "", items))
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Answer> {
        match self {
            Self::YesOrNo { dialog, yes, no } => {
                Some(if dialog.handle(input, context)? { *yes } else { *no })
            }
            Self::Menu(_) if input.pressed(Action::CANCEL) => Some(Answer::Close),
            Self::Menu(dialog) => dialog.handle(input, context),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::YesOrNo { dialog, .. } => dialog.draw(canvas, context),
            Self::Menu(dialog) => dialog.draw(canvas, context),
        }
    }
}

/// The value of [`Rules::steps`] that an undo goes back to, if there is anything to take back.
fn undo_target(game: &Game) -> Option<u32> {
    let is_person = |side| game.config().player_of(side) == Player::Person;
    let is_unanswered = !is_person(game.turn()) && game.plies_played() > 0;
    // Taking back the computer's first move would only make it play that again.
    let first = u32::from(!is_person(game.config().opening.end().turn()));
    match game.ending() {
        Some(_) => game.steps().checked_sub(1),
        None if game.jump_begun().is_some() || is_unanswered => Some(game.steps()),
        None => game.steps().checked_sub(1).filter(|&steps| steps >= first),
    }
}

/// The next game's configuration. Once a game has been played out, its players swap colours.
pub(super) fn rematch(game: &Game) -> Config {
    let config = game.config().clone();
    let swaps = game.ending().is_some() && config.puzzle.is_none();
    Config { first_seat: if swaps { config.first_seat.other() } else { config.first_seat }, ..config }
}

/// A button beside the board.
pub(super) struct Tool {
    pub action: Action,
    pub icon: &'static str,
    pub label: &'static str,
    pub is_enabled: bool,
}

/// The tools that the state of the game calls for.
pub(super) fn list(play: &Play<GameView>) -> Vec<Tool> {
    let (game, plain) = (play.rules(), |action, label| Tool { action, icon: "", label, is_enabled: true });
    let mut tools = vec![
        Tool { icon: "↺", is_enabled: undo_target(game).is_some(), ..plain(Action::UNDO, "Undo") },
        Tool { icon: "↻", is_enabled: play.can_redo(), ..plain(Action::REDO, "Redo") },
    ];
    tools.extend(match (game.config().puzzle.is_some(), game.ending().is_some()) {
        (true, _) => vec![plain(Action::REVIEW, "Study"), plain(Action::NEW_GAME, "Next")],
        (false, true) => vec![
            Tool { is_enabled: !game.line().moves().is_empty(), ..plain(Action::REVIEW, "Review") },
            plain(Action::REPLAY, "Replay"),
            plain(Action::NEW_GAME, "Rematch"),
        ],
        (false, false) => vec![
            Tool { is_enabled: game.draw_offer().is_none(), ..plain(DRAW, "Draw") },
            plain(RESIGN, "Resign"),
            plain(Action::NEW_GAME, "New game"),
        ],
    });
    tools.push(plain(MORE, "More"));
    tools
}

impl GameView {
    /// Uses the tool that this input presses, if it presses one.
    pub(super) fn use_tool(
        &mut self,
        input: &Input,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Option<Transition> {
        // Study has a key even while it has no button.
        let mut usable =
            list(play).into_iter().map(|tool| (tool.action, tool.is_enabled)).chain([(Action::REVIEW, true)]);
        let (action, is_enabled) = usable.find(|&(action, _)| input.pressed(action))?;
        let game = play.rules();
        let is_reviewable = game.ending().is_some() && game.config().puzzle.is_none();
        Some(match action {
            _ if !is_enabled => Transition::Stay,
            _ if action == Action::NEW_GAME => self.start_another(play, context),
            _ if action == RESIGN => self.ask(Question::resign(game, context), context),
            _ if action == MORE => self.ask(Question::more(), context),
            _ if action == Action::REVIEW && is_reviewable => study::review(sheet(game), context),
            _ if action == Action::REVIEW => self.carry_out(Answer::Study, play, context),
            _ if action == DRAW => self.carry_out(Answer::Send(Command::OfferDraw), play, context),
            _ if action == Action::REPLAY => self.carry_out(Answer::Replay, play, context),
            _ if action == Action::UNDO => self.carry_out(Answer::Undo, play, context),
            _ => self.carry_out(Answer::Redo, play, context),
        })
    }

    fn ask(&mut self, question: Question, context: &mut Context) -> Transition {
        context.play(SOUNDS.get("lift"));
        self.question = Some(question);
        Transition::Stay
    }

    /// The next puzzle, a rematch, or the same game afresh.
    fn start_another(&mut self, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let (game, config) = (play.rules(), play.config());
        context.play(SOUNDS.get("stack"));
        if let Some(puzzle) = &config.puzzle {
            puzzles::start_after(puzzle.number, context).replacing()
        } else if game.ending().is_some() || game.plies_played() == 0 {
            self.carry_out(Answer::Restart, play, context)
        } else {
            let text = "The game so far will not count.".into();
            self.ask(Question::yes_or_no("Start again?", text, Answer::Restart, Answer::Close), context)
        }
    }

    pub(super) fn carry_out(
        &mut self,
        answer: Answer,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Transition {
        match answer {
            Answer::Send(command) => {
                if let Err(refusal) = play.send(Seat::FIRST, command) {
                    self.board.refuse(refusal, context);
                }
            }
            Answer::Undo => {
                if undo_target(play.rules()).is_some_and(|steps| play.undo_to(steps)) {
                    context.play(SOUNDS.get("undo"));
                }
            }
            Answer::Redo => {
                if play.redo() {
                    context.play(SOUNDS.get("redo"));
                }
            }
            Answer::Replay => play.watch_replay(),
            Answer::Restart => play.restart(),
            Answer::Options => return FormPage::open(OptionsForm, context),
            Answer::Flip => preferences::flip(context),
            Answer::Study => {
                if play.rules().ending().is_none() {
                    play.mark_assisted();
                }
                return study::open(sheet(play.rules()), usize::MAX, context);
            }
            Answer::CopyFen => context.copy(play.rules().line().end().to_string()),
            Answer::SavePdn => sheet(play.rules()).export(context),
            Answer::Close => {}
        }
        Transition::Stay
    }
}

/// The game so far, as study and PDN want it.
fn sheet(game: &Game) -> Sheet {
    let [black, white] = Side::BOTH.map(|side| words::player(game.config(), side));
    let tags =
        vec![("Event".into(), "Arcade checkers".into()), ("Black".into(), black), ("White".into(), white)];
    Sheet {
        line: game.line().clone(),
        tags,
        result: game.pdn_result(),
        fault: None,
        viewer: super::layout::viewer(game.config()),
    }
}
