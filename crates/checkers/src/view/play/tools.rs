//! The buttons beside a game, and the questions that some of them ask first.

use engine::gfx::Canvas;
use engine::input::{Action, Input};
use engine::ui::{Confirm, Dialog, FormPage, Icon, Item};
use engine::{Context, Play, Seat, Transition};

use super::{GameView, words};
use crate::pdn::NodeId;
use crate::progress::ladder;
use crate::rules::{Command, Game, Notation, Origin, Player, RuleSet, Side, SideNames};
use crate::view::controls::{DRAW, MORE, RESIGN};
use crate::view::preferences::{self, OptionsForm};
use crate::view::study::{self, Sheet};
use crate::view::{SOUNDS, course, puzzles};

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
    pub fn draw_offered(by: Side, Notation { names, .. }: Notation) -> Self {
        let text = format!("{} offers a draw. Does {} agree?", names.of(by), names.of(by.other()));
        Self::yes_or_no("Draw?", text, Answer::Send(Command::AcceptDraw), Answer::Send(Command::DeclineDraw))
    }

    fn resign(game: &Game, notation: Notation) -> Self {
        let loser = notation.side(game.acting_side(Seat::FIRST).unwrap_or_default());
        Self::yes_or_no(
            "Resign?",
            format!("{loser} gives up the game."),
            Answer::Send(Command::Resign),
            Answer::Close,
        )
    }

    fn more(may_study: bool) -> Self {
        let items = vec![
            Item::button(Answer::Options, "Options").with_icon(Icon::OPTIONS),
            Item::button(Answer::Flip, "Flip board").with_icon(Icon::FULLSCREEN),
            Item::button(Answer::Study, "Study").with_icon(Icon::EYE).enabled(may_study),
            Item::button(Answer::CopyFen, "Copy FEN").with_icon(Icon::SHARE),
            Item::button(Answer::SavePdn, "Save PDN").with_icon(Icon::SAVES),
            Item::button(Answer::Close, "Close").with_icon(Icon::CROSS),
        ];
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

/// A button beside the board.
pub(super) struct Tool {
    pub action: Action,
    pub icon: &'static str,
    pub label: &'static str,
    pub is_enabled: bool,
}

/// The tools that the state of the game calls for.
pub(super) fn list<R: RuleSet>(play: &Play<GameView<R>>) -> Vec<Tool> {
    let game = play.rules().game();
    let tool = |action, icon, label| Tool { action, icon, label, is_enabled: true };
    let mut tools = vec![
        Tool { is_enabled: game.undo_target().is_some(), ..tool(Action::UNDO, "↺", "Undo") },
        Tool { is_enabled: play.can_redo(), ..tool(Action::REDO, "↻", "Redo") },
    ];
    let is_exercise = game.config().puzzle.is_some() || matches!(game.config().origin, Origin::Course(_));
    let again = if game.config().is_whole_game() { "Rematch" } else { "New game" };
    tools.extend(match (is_exercise, game.ending().is_some()) {
        (true, _) => vec![tool(Action::REVIEW, "🔍", "Study"), tool(Action::NEW_GAME, "⏭", "Next")],
        (false, true) => vec![
            Tool { is_enabled: !game.line().moves().is_empty(), ..tool(Action::REVIEW, "🔍", "Review") },
            tool(Action::REPLAY, "▶", "Replay"),
            tool(Action::NEW_GAME, "⇄", again),
        ],
        (false, false) => vec![
            Tool { is_enabled: game.draw_offer().is_none(), ..tool(DRAW, "⚖", "Draw") },
            tool(RESIGN, "⚑", "Resign"),
            tool(Action::NEW_GAME, "✚", "New game"),
        ],
    });
    tools.push(tool(MORE, "☰", "More"));
    if game.config().players.contains(&Player::Remote) {
        tools.retain(|tool| ![Action::UNDO, Action::REDO].contains(&tool.action));
        tools.retain(|tool| {
            tool.action != Action::NEW_GAME || (game.ending().is_some() && !play.is_by_link())
        });
    } else if play.is_lesson() {
        tools.clear();
    }
    tools
}

impl<R: RuleSet> GameView<R> {
    /// Uses the tool that this input presses, if it presses one.
    pub(super) fn use_tool(
        &mut self,
        input: &Input,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Option<Transition> {
        let may_study = !play.is_lesson() && (!self.is_online || play.rules().outcome().is_some());
        // Study has a key even while it has no button.
        let mut usable = list(play)
            .into_iter()
            .map(|tool| (tool.action, tool.is_enabled))
            .chain([(Action::REVIEW, may_study)]);
        let (action, is_enabled) = usable.find(|&(action, _)| input.pressed(action))?;
        let game = play.rules().game();
        let is_reviewable = game.ending().is_some() && game.config().puzzle.is_none();
        Some(match action {
            _ if !is_enabled => Transition::Stay,
            _ if action == Action::NEW_GAME => self.start_another(play, context),
            _ if action == RESIGN => self.ask(Question::resign(game, self.notation), context),
            _ if action == MORE => self.ask(Question::more(may_study), context),
            _ if action == Action::REVIEW && is_reviewable => {
                let sheet = sheet(game);
                let end = sheet.notebook.end_after(NodeId::ROOT);
                study::review(sheet, end, context)
            }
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

    /// The next puzzle, a rematch, or a new game.
    fn start_another(&mut self, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let (game, config) = (play.rules().game(), play.config());
        context.play(SOUNDS.get("stack"));
        if let Some(puzzle) = &config.puzzle {
            puzzles::start_after(puzzle.number, context).replacing()
        } else if let Origin::Course(number) = config.origin {
            course::start_after(number, context).replacing()
        } else if game.ending().is_some() || game.plies_played() == 0 {
            self.carry_out(Answer::Restart, play, context)
        } else {
            let is_rated_loss = !play.is_assisted() && ladder(game.variant()).bout(&play.result()).is_some();
            let text = if is_rated_loss {
                "You are behind, so this game counts as a loss.".into()
            } else {
                "The game so far will not count.".into()
            };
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
                if play.rules().game().undo_target().is_some_and(|steps| play.undo_to(steps)) {
                    context.play(SOUNDS.get("undo"));
                }
            }
            Answer::Redo => {
                if play.redo() {
                    context.play(SOUNDS.get("redo"));
                }
            }
            Answer::Replay => play.watch_replay(),
            Answer::Restart => {
                self.wants_new_game = true;
                play.restart();
            }
            Answer::Options => return FormPage::open(OptionsForm, context),
            Answer::Flip => preferences::flip(context),
            Answer::Study => {
                if play.rules().game().ending().is_none() {
                    play.mark_assisted();
                }
                return study::open(sheet(play.rules().game()), usize::MAX, context);
            }
            Answer::CopyFen => context.copy(play.rules().game().line().end().to_string()),
            Answer::SavePdn => sheet(play.rules().game()).export(context),
            Answer::Close => {}
        }
        Transition::Stay
    }
}

/// The game so far, as study and PDN want it.
fn sheet(game: &Game) -> Sheet {
    let mut sheet = Sheet { viewer: super::layout::viewer(game.config()), ..Sheet::of(game.line()) };
    let first = game.variant().rules().first;
    sheet.notebook.tags.push(("Event".into(), "Arcade checkers".into()));
    for side in [first, first.other()] {
        sheet.notebook.tags.push((SideNames::Draughts.of(side).into(), words::player(game.config(), side)));
    }
    sheet.notebook.result = game.pdn_result();
    sheet
}
