//! A game on the screen: between two people, against the computer, or a puzzle.

mod layout;
mod lesson;
mod next;
mod opponent;
mod panels;
mod retry;
mod tools;
mod words;

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use engine::gfx::{Canvas, Rect, palette};
use engine::input::{Action, Input, Key};
use engine::ui::{Item, draw_hints, draw_panel};
use engine::{Context, Outcome, Play, Role, Rules, Seat, Summary, TICKS_PER_SECOND, Transition, Tune, View};

use super::art::draw_cloth;
use super::board::{Board, Extras, FAULT, Grid};
use super::controls::{COACH, HINTS};
use super::move_list::MoveList;
use super::preferences::notation;
use super::{SOUNDS, course, puzzles};
use crate::pdn::{NodeId, Notebook};
use crate::rules::RuleSet;
use crate::rules::{Command, Config, Event, Game, Notation, Origin, Player, Route, Side};
use layout::{LEAST_TRAY_HEIGHT, Layout, viewer};
pub(super) use lesson::tutorial;
use opponent::Opponent;
use panels::{BANNER_TICKS, SHORT_OF_TIME};
use retry::Retry;
use tools::{Answer, Question};

/// The view of every kind of game.
pub(super) struct GameView<R> {
    board: Board,
    question: Option<Question>,
    banner: Banner,
    /// As last seen, for the summary, which has no options to ask.
    notation: Notation,
    retry: Retry,
    /// Why an outside program has just forfeited.
    forfeit: Rc<Cell<Option<String>>>,
    /// Whether the player has asked for a new game, and not for this one over again.
    wants_new_game: bool,
    /// Whether the other player is elsewhere, so that no dialog stops the clock.
    is_online: bool,
    rules: PhantomData<R>,
}

/// The result, written across the board.
#[derive(Clone, Copy, PartialEq)]
enum Banner {
    /// The game goes on, or the player has pressed the banner away.
    Hidden,
    /// The last move is still being shown.
    Due,
    /// It has been up for this many ticks.
    Shown(u32),
}

impl Banner {
    fn of(game: &Game) -> Self {
        if game.ending().is_some() { Self::Shown(BANNER_TICKS) } else { Self::Hidden }
    }
}

impl<R: RuleSet> GameView<R> {
    fn announce(&mut self, event: Event, play: &Play<Self>, context: &mut Context) {
        match event {
            Event::Missed(route) => {
                let tried = self.notation.route(route);
                self.board.say(format!("{tried} is not the solution. Try again."), FAULT);
                context.play(SOUNDS.get("refusal"));
            }
            Event::DrawOffered(_) => context.play(SOUNDS.get("offer")),
            Event::DrawDeclined(side) => {
                self.board
                    .say(format!("{} declines the draw.", self.notation.side(side)), palette::LIGHT_YELLOW);
                context.play(SOUNDS.get("put"));
            }
            Event::Ended(ending) => {
                self.banner = if play.is_lesson() { Banner::Hidden } else { Banner::Due };
                if let Some(cause) = self.forfeit.take() {
                    self.board.say(format!("The bot forfeits: {cause}"), FAULT);
                }
                context.play(SOUNDS.get(match ending.winner() {
                    None => "draw",
                    Some(_) if is_defeat(play.rules().game()) => "loss",
                    Some(_) => "win",
                }));
                if play.role() == Role::Live
                    && !play.is_lesson()
                    && play.rules().outcome() == Some(Outcome::Won(Seat::FIRST))
                {
                    let is_clean = play.rules().game().misses() == 0 && !play.is_assisted();
                    puzzles::note_solved(
                        play.config(),
                        is_clean && play.config().origin != Origin::Seen,
                        context,
                    );
                    course::note_won(play.config(), is_clean, context);
                }
            }
            Event::Hopped { .. } | Event::Crowned { .. } | Event::Moved(..) => {}
        }
    }

    /// Draws the plates with their piles, the score and the moves.
    fn draw_standings(&self, canvas: &mut Canvas, layout: &Layout, play: &Play<Self>, context: &Context) {
        let (game, grid, trays) = (play.rules().game(), layout.grid, layout.trays());
        for side in Side::BOTH {
            panels::draw_plate(canvas, layout.plates[side.index()], play, side, grid, context);
            self.board.draw_pile(canvas, trays[side.index()], side, grid);
        }
        panels::draw_score(canvas, layout.score, game, grid, context);
        if let Some(area) = layout.moves {
            let (notebook, first) = (Notebook::new(game.line()), game.variant().rules().first);
            let end = notebook.end_after(NodeId::ROOT);
            let headings = [first, first.other()].map(|side| grid.notation.side(side));
            MoveList { notebook: &notebook, current: end, end, area }.draw(
                canvas,
                headings,
                grid.notation,
                context,
            );
        }
    }

    fn move_banner(&mut self, game: &Game, grid: Grid, context: &Context) {
        self.banner = match self.banner {
            Banner::Due if context.reduced_motion() => Banner::Shown(BANNER_TICKS),
            Banner::Due if self.board.is_still() => {
                if game.outcome() != Some(Outcome::Drawn) && !is_defeat(game) {
                    self.board.celebrate(grid);
                }
                Banner::Shown(0)
            }
            Banner::Shown(age) => Banner::Shown((age + 1).min(BANNER_TICKS)),
            other => other,
        };
    }
}

/// Whether the only person at the table has lost.
fn is_defeat(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won(Seat::SECOND)) && game.config().players[1] != Player::Person
}

/// Whether a person's clock is low, or the only person at the table is two pieces down.
fn is_in_danger(game: &Game) -> bool {
    let (config, position) = (game.config(), game.line().end());
    let is_hurried = |side| {
        config.player_of(side) == Player::Person
            && game.ticks_left(side).is_some_and(|ticks| ticks < 2 * SHORT_OF_TIME)
    };
    let is_alone =
        config.is_whole_game() && config.players[0] == Player::Person && config.players[1] != Player::Person;
    let is_behind = position.count(config.first_seat) + 2 <= position.count(config.first_seat.other());
    game.ending().is_none() && (Side::BOTH.into_iter().any(is_hurried) || (is_alone && is_behind))
}

/// The part of the coach's move that is still to be made.
fn advice_left<R: RuleSet>(play: &Play<GameView<R>>) -> Option<Route> {
    let made = play.rules().game().jump_begun().map_or(0, |begun| begun.hops().len());
    Route::through(play.advice()?.squares().get(made..)?)
}

impl<R: RuleSet> View for GameView<R> {
    type Rules = R;
    type Bot = Opponent;

    fn new(play: &Play<Self>, context: &Context) -> Self {
        let game = play.rules().game();
        Self {
            board: Board::new(game, viewer(play.config())),
            question: None,
            banner: Banner::of(game),
            notation: notation(game.variant(), context),
            retry: Retry::default(),
            forfeit: Rc::default(),
            wants_new_game: false,
            is_online: play.config().players.contains(&Player::Remote),
            rules: PhantomData,
        }
    }

    fn bot(_config: &Config, _seat: Seat, _seed: u64) -> Opponent {
        Opponent::default()
    }

    fn other_side(config: Config) -> Option<Config> {
        let is_plain = config.players == [Player::Person, Player::Remote]
            && config.clock.is_none()
            && config.is_whole_game();
        is_plain.then(|| Config { first_seat: config.first_seat.other(), ..config })
    }

    fn brief(&self, bot: &mut Opponent, _play: &Play<Self>) {
        bot.forfeit = Rc::clone(&self.forfeit);
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if let Some(question) = &mut self.question {
            let Some(answer) = question.handle(input, context) else { return Transition::Stay };
            self.question = None;
            return self.carry_out(answer, play, context);
        }
        self.board.notice(input);
        if input.is_any_press() && matches!(self.banner, Banner::Shown(_)) {
            self.banner = Banner::Hidden;
        }
        if !self.board.claims(input) {
            // Keyboards put the question mark on different keys, so the character counts and not the key.
            if input.typed() == Some('?') || (input.pressed(COACH) && input.key() != Some(Key::Char('?'))) {
                if play.rules().game().ending().is_none() {
                    play.toggle_coach();
                    context.play(SOUNDS.get("coach"));
                }
                return Transition::Stay;
            } else if let Some(transition) = self.use_tool(input, play, context) {
                return transition;
            }
        }
        let grid = Layout::new(play, context).grid;
        match self.board.handle(input, play.rules().game(), grid, context) {
            Some(route) => self.carry_out(Answer::Send(Command::Move(route)), play, context),
            None => Transition::Stay,
        }
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let is_asked = |&by: &Side| play.config().player_of(by.other()) == Player::Person;
        if let Some(side) =
            play.rules().game().draw_offer().filter(is_asked).filter(|_| self.question.is_none())
        {
            self.question = Some(Question::draw_offered(side, self.notation));
        }
        if let Some((text, color)) = self.retry.grade(play.rules().game(), self.notation, context) {
            self.board.say(text, color);
        }
        if play.rules().game().ending().is_none() && (play.rules().game().misses() > 0 || play.is_assisted())
        {
            puzzles::note_seen(play.config(), context);
        }
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let (game, grid) = (play.rules().game(), Layout::new(play, context).grid);
        self.notation = grid.notation;
        self.board.tick(events, game, grid, context);
        for &event in events {
            self.announce(event, play, context);
        }
        self.move_banner(game, grid, context);
        let left = game.ticks_left(game.turn()).filter(|_| game.ending().is_none() && !self.holds_time());
        if left.is_some_and(|ticks| ticks <= SHORT_OF_TIME && ticks.is_multiple_of(TICKS_PER_SECOND)) {
            context.play(SOUNDS.get("tick"));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (game, layout) = (play.rules().game(), Layout::new(play, context));
        let (grid, trays) = (layout.grid, layout.trays());
        draw_cloth(canvas);
        panels::draw_sign(canvas, layout.sign, game, grid, context);
        if !play.is_lesson() {
            self.draw_standings(canvas, &layout, play, context);
        }
        if let Some(area) = layout.hints {
            draw_panel(canvas, area);
            // A column has room for five hints, and a line for four.
            let count = if area.w < area.h * 2 { 5 } else { 4 };
            let lines = if count == 5 { area.inset_by(6, 4).moved(0, 1) } else { area.centered(area.w, 14) };
            let mut hints = HINTS[..count].to_vec();
            if play.is_online() || play.is_by_link() {
                hints.retain(|(actions, _)| ![COACH, Action::UNDO].contains(&actions[0]));
            } else if play.is_lesson() {
                hints.truncate(2);
            }
            draw_hints(canvas, lines, &hints, context);
        }
        if let Some(area) = layout.prompt {
            let (text, color) = words::guidance(play, context);
            self.board.draw_prompt(canvas, area, (&text, color), grid, context);
        }
        self.board.draw(
            canvas,
            game,
            grid,
            Extras { advice: advice_left(play), trays: Some(trays).filter(|_| !play.is_lesson()) },
            context,
        );
        if let Banner::Shown(age) = self.banner {
            panels::draw_banner(canvas, game, grid, age);
        }
        if let Some(question) = &self.question {
            question.draw(canvas, context);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        draw_cloth(canvas);
        let (grid, mut rest) = (
            Grid::within(area, play.config().variant(), viewer(play.config()), context),
            area.inset_by(6, 2),
        );
        let room = (grid.frame().y - area.y - 4).min(30);
        let (far, near) = (rest.cut_top(room), rest.cut_bottom(room));
        let trays = (room >= LEAST_TRAY_HEIGHT).then_some(if grid.bottom == Side::Black {
            [near, far]
        } else {
            [far, near]
        });
        for (side, tray) in Side::BOTH.into_iter().zip(trays.into_iter().flatten()) {
            self.board.draw_pile(canvas, tray, side, grid);
        }
        self.board.draw_small(canvas, play.rules().game(), grid, trays);
    }

    fn help(&self, play: &Play<Self>) -> Option<engine::Help> {
        Some(super::help::of(play.config()))
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        words::summary(play, self.notation)
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        usual.map(|tune| tune.urgent(is_in_danger(play.rules().game())))
    }

    fn ending(&self, _play: &Play<Self>) -> engine::Ending {
        engine::Ending::Own
    }

    fn rewound(&mut self, play: &Play<Self>, context: &Context) {
        self.board.reset(play.rules().game(), context);
        self.banner = Banner::of(play.rules().game());
        self.retry = Retry::default();
    }

    fn again(&self, play: &Play<Self>) -> Config {
        next::config(play.rules().game(), self.wants_new_game, play.is_assisted())
    }

    fn tools(&self, play: &Play<Self>) -> Vec<Item<Action>> {
        let is_over = play.rules().game().ending().is_some();
        let tool = |tools::Tool { action, icon, label, is_enabled }| {
            Item::tool(action, icon, label).enabled(is_enabled).lit(is_over && action == Action::NEW_GAME)
        };
        tools::list(play).into_iter().map(tool).collect()
    }

    fn claims(&self, input: &Input) -> bool {
        self.board.claims(input) || (self.question.is_some() && input.pressed(Action::CANCEL))
    }

    fn has_dialog(&self) -> bool {
        self.question.is_some()
    }

    fn holds_time(&self) -> bool {
        self.question.is_some() && !self.is_online
    }
}
