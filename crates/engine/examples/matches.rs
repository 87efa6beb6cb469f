//! Matches: a game of turns against the computer. Each side takes one to three, and the last one wins.

use std::process::ExitCode;

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::{Action, Controls, Input, Key};
use engine::ui::{self, Item};
use engine::{Bot, Context, Controller, Entry, Game, Help, Launch, Lesson, Mode, Outcome, Pace, Play};
use engine::{Program, Report, Rng, Rules, Searches, Seat, Summary, Transition, View, cli};
use serde::{Deserialize, Serialize};

const MOST_MATCHES: u32 = 23;
/// The ticks that the computer waits before it moves.
const PAUSE: u32 = 40;
const TAKE: [Action; 3] = [
    Action::new("take-1", "Take 1", &[Key::Char('1')], &[]),
    Action::new("take-2", "Take 2", &[Key::Char('2')], &[]),
    Action::new("take-3", "Take 3", &[Key::Char('3')], &[]),
];
const LESSONS: &[Lesson] =
    &[Lesson::new("Matches", "Take one, two or three. Whoever takes the last one wins.", draw_lesson)];

#[derive(Clone, Serialize, Deserialize)]
struct Pile {
    left: u32,
    moves: u32,
}

impl Pile {
    fn seat_to_move(&self) -> Seat {
        if self.moves.is_multiple_of(2) { Seat::FIRST } else { Seat::SECOND }
    }
}

impl Rules for Pile {
    const GAME: &str = "matches";
    const NAME: &str = "pile-1";
    const PACE: Pace = Pace::TurnBased;
    type Config = ();
    /// How many to take.
    type Command = u32;
    type Event = ();
    type Refusal = &'static str;

    fn new(_config: &(), seed: u64) -> Result<Self, &'static str> {
        // No deal is a multiple of four, so the first seat can always win.
        Ok(Self { left: MOST_MATCHES - Rng::new(seed).below(3), moves: 0 })
    }

    fn controllers(_config: &()) -> Vec<Controller> {
        vec![Controller::Local, Controller::Bot]
    }

    fn apply(&mut self, seat: Seat, count: u32, _events: &mut Vec<()>) -> Result<(), &'static str> {
        if seat != self.seat_to_move() {
            return Err("Wait for your turn");
        }
        if count == 0 || count > self.left.min(3) {
            return Err("You cannot take that many");
        }
        self.left -= count;
        self.moves += 1;
        Ok(())
    }

    fn tick(&mut self, _events: &mut Vec<()>) {}

    fn steps(&self) -> u32 {
        self.moves
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_to_move = if self.seat_to_move() == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
        if self.left == 0 { Some(Outcome::Won(last_to_move)) } else { None }
    }

    fn report(&self) -> Report {
        Report::default().with("left", self.left).with("moves", self.moves)
    }
}

/// Whoever leaves a multiple of four can do so again after any reply, and so takes the last match.
#[derive(Default)]
struct Counter {
    waited: u32,
}

impl Bot<Pile> for Counter {
    type Advice = u32;

    fn advise(&mut self, pile: &Pile, seat: Seat, _searches: &Searches) -> Option<u32> {
        if seat == pile.seat_to_move() { Some((pile.left % 4).max(1)) } else { None }
    }

    fn play(&mut self, pile: &Pile, seat: Seat, searches: &Searches, commands: &mut Vec<u32>) {
        let Some(count) = self.advise(pile, seat, searches) else { return };
        self.waited += 1;
        if self.waited >= PAUSE {
            self.waited = 0;
            commands.push(count);
        }
    }
}

struct PileView;

impl View for PileView {
    type Rules = Pile;
    type Bot = Counter;

    fn new(_play: &Play<Self>, _context: &Context) -> Self {
        Self
    }

    fn bot(_config: &(), _seat: Seat, _seed: u64) -> Counter {
        Counter::default()
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        for (count, action) in (1..).zip(TAKE) {
            if input.pressed(action)
                && let Err(refusal) = play.send(Seat::FIRST, count)
            {
                context.notify(refusal);
            }
        }
        if input.pressed(Action::UNDO) {
            // The player moves after an even number of moves, so this is their last turn.
            play.undo_to(play.rules().moves.saturating_sub(1) / 2 * 2);
        }
        Transition::Stay
    }

    fn tools(&self, _play: &Play<Self>) -> Vec<Item<Action>> {
        let [one, two, three] = TAKE;
        let buttons = [(one, "Take 1"), (two, "Take 2"), (three, "Take 3"), (Action::UNDO, "Undo")];
        buttons.map(|(action, label)| Item::tool(action, "", label)).into()
    }

    fn animate(&mut self, _events: &[()], _play: &Play<Self>, _context: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let pile = play.rules();
        let mut field = play.stage().field.centered(344, 170);
        let turn = if pile.seat_to_move() == Seat::FIRST { "Your turn" } else { "Thinking" };
        ui::draw_backdrop(canvas, context);
        if pile.outcome().is_none() {
            canvas.text(turn, Rect { h: 40, ..field }, Style::heading(palette::ORANGE, 2));
        }
        field.cut_top(40);
        self.draw_card(canvas, field, play, context);
        let counter = Rect { h: 40, ..play.stage().first };
        ui::draw_stat(canvas, counter, "Left", &pile.left.to_string(), palette::YELLOW);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, _context: &Context) {
        let left = play.rules().left;
        let advised = play.advice().copied().unwrap_or(0);
        ui::draw_panel(canvas, area);
        for index in 0..left {
            let column = area.inset(8).column(index as usize, MOST_MATCHES as usize, 0);
            // The matches that the coach would take stand higher.
            let lift = if index + advised >= left { 14 } else { 0 };
            draw_match(canvas, column.moved(0, -lift));
        }
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let headline = if play.result().is_won() { "You win" } else { "Game over" };
        Summary::new(headline, "Matches", format!("{} moves", play.rules().moves)).with_rematch()
    }
}

fn draw_match(canvas: &mut Canvas, area: Rect) {
    let stick = area.centered(4, 70);
    canvas.fill(stick, palette::LIGHT_WOOD);
    canvas.rounded(Rect { h: 10, ..stick.inset(-1) }, 3, palette::RED);
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, _context: &Context) {
    for index in 0..3 {
        draw_match(canvas, area.centered(60, 70).column(index, 3, 0));
    }
}

struct Matches;

impl Game for Matches {
    fn name(&self) -> &'static str {
        Pile::GAME
    }

    fn title(&self) -> &'static str {
        "Matches"
    }

    fn accent(&self) -> Color {
        palette::ORANGE
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<PileView>()]
    }

    fn menu(&self, _context: &Context) -> Vec<Entry> {
        vec![Entry::new("Play", |context| Launch::new::<PileView>(()).start(context))]
    }

    fn demo(&self, _turn: u32) -> Launch {
        Launch::new::<PileView>(())
    }

    fn help(&self) -> Help {
        Help::new(LESSONS, &[])
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new("Matches", &TAKE)]
    }
}

fn main() -> ExitCode {
    cli::exit(cli::Flags::default().open(Program::of(Matches), None))
}

#[test]
fn matches_passes_the_suite_that_all_games_share() {
    engine::testing::check_game(|| Program::of(Matches), &["click Play"]);
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let mut driver = engine::testing::Driver::new(Program::of(Matches), 1);
    assert_eq!(driver.run("click Play; click Take 2; wait 60").state("moves"), "2");
    assert_eq!(driver.run("click Undo").state("moves"), "0");
}
