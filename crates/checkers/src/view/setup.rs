//! Starting games: the page that sets one up against the computer, and the drawing of an opening.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Chosen, Form, FormPage, Item, draw_page};
use engine::{Context, Scene, Task, Transition};

use super::board::{Grid, draw_diagram};
use super::launch;
use super::preferences::{Preferences, names};
use crate::ai::Ballot;
use crate::rules::{Config, Level, Line, Position, Side};

/// Each level's name, and what to expect of it.
const LEVELS: [(&str, &str); 8] = [
    ("Beginner", "It gives pieces away, as a beginner does."),
    ("Novice", "It sees a capture coming, most of the time."),
    ("Casual", "It looks at your reply, but falls for traps."),
    ("Steady", "It seldom loses a piece for nothing."),
    ("Club", "It sees short combinations, and sets some."),
    ("Strong", "It looks four moves ahead for each side."),
    ("Expert", "It looks six moves ahead for each side."),
    ("Master", "It plays as well as it can."),
];

/// Starts a game between two people: from `position`, or else from the usual or a drawn opening.
pub(crate) fn two_players(position: Option<Position>, context: &mut Context) -> Transition {
    let preferences = context.options::<Preferences>();
    let (terms, opening) =
        (preferences.two_players, Line::new(position.unwrap_or_default(), preferences.capturing()));
    let config = Config { opening, clock: terms.clock(), ..Config::default() };
    start(config, terms.random_opening && position.is_none(), context)
}

fn start(config: Config, draws_opening: bool, context: &mut Context) -> Transition {
    if !draws_opening {
        return launch(config).start(context);
    }
    let ballot = Ballot::new(context.seed());
    Transition::push(Drawing { config, ballot: context.searches().start(ballot) })
}

/// The moment in which a search checks the drawn opening.
struct Drawing {
    config: Config,
    ballot: Task<Line>,
}

impl Scene for Drawing {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        context.back_on(input)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let Some(drawn) = self.ballot.best() else { return Transition::Stay };
        let mut config = self.config.clone();
        // What is legal with compulsory captures is legal under the house rule too.
        match config.opening.push_all(drawn.moves()) {
            Ok(()) => launch(config).start(context).replacing(),
            Err(_) => Transition::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "", context);
        canvas.text(
            "Drawing an opening…",
            canvas.bounds(),
            Style::bold(palette::WHITE).shadowed().centered(),
        );
    }
}

/// The page before a game against the computer, or before playing on from a studied position.
pub(super) struct Setup {
    /// The moves to play on from.
    line: Option<Line>,
    /// The player's side, or `None` for two players.
    side: Option<Side>,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Side,
    Level,
    Clock,
    RandomOpening,
    Play,
}

impl Setup {
    pub fn against_computer(context: &mut Context) -> Transition {
        FormPage::open(Self { line: None, side: Some(context.options::<Preferences>().side) }, context)
    }

    pub fn play_on(line: Line, context: &Context) -> Transition {
        FormPage::open(Self { side: Some(line.end().turn()), line: Some(line) }, context)
    }

    fn start(&self, context: &mut Context) -> Transition {
        let now = context.options::<Preferences>();
        let players = self.side.map(|side| Config::against_computer(side, Level::nearest(now.level)));
        let opening = self.line.clone().unwrap_or_else(|| Line::new(Position::START, now.capturing()));
        let config = Config { opening, clock: now.computer.clock(), ..players.unwrap_or_default() };
        start(config, now.computer.random_opening && self.line.is_none(), context).replacing()
    }
}

fn level(context: &Context) -> (u8, &'static str, &'static str) {
    let number = Level::nearest(context.options::<Preferences>().level).number();
    let (name, character) = LEVELS[usize::from(number) - 1];
    (number, name, character)
}

impl Form for Setup {
    type Id = Choice;

    fn title(&self) -> String {
        if self.line.is_some() { "Play on" } else { "Computer" }.into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let (terms, (number, name, _)) = (context.options::<Preferences>().computer, level(context));
        let mut items = vec![
            Item::choice(
                Choice::Side,
                "You play",
                self.side.map_or("Both sides", |side| names(context).of(side)),
            ),
            Item::choice(Choice::Level, "Level", format!("{number} {name}")).enabled(self.side.is_some()),
            Item::choice(Choice::Clock, "Clock", terms.clock_name()),
        ];
        if self.line.is_none() {
            items.push(Item::toggle(Choice::RandomOpening, "Random opening", terms.random_opening));
        }
        items
    }

    fn choose(&mut self, chosen: Chosen<Choice>, context: &mut Context) -> Transition {
        let (number, ..) = level(context);
        match chosen.id {
            Choice::Play => return self.start(context),
            Choice::Side if self.line.is_some() => {
                self.side = chosen.cycled(self.side, &[Some(Side::Black), Some(Side::Red), None]);
            }
            Choice::Side => {
                let side = self.side.unwrap_or_default().other();
                self.side = Some(side);
                context.change_options(|now: &mut Preferences| now.side = side);
            }
            Choice::Level => context.change_options(|now: &mut Preferences| {
                now.level = chosen.stepped(number, 1..=Level::TOP.number())
            }),
            Choice::Clock => context.change_options(|now: &mut Preferences| now.computer.step_clock(&chosen)),
            Choice::RandomOpening => {
                context.change_options(|now: &mut Preferences| now.computer.random_opening ^= true);
            }
        }
        Transition::Stay
    }

    fn main_button(&self) -> Option<Item<Choice>> {
        Some(Item::button(Choice::Play, "Play"))
    }

    fn note(&self, choice: &Choice, context: &Context) -> Option<String> {
        let (number, _, character) = level(context);
        Some(match choice {
            Choice::Side => {
                let first = self.line.as_ref().map_or(Side::Black, |line| line.end().turn());
                format!("{} moves first.", names(context).of(first))
            }
            Choice::Play if self.side.is_none() => "Two players take turns.".into(),
            Choice::Level | Choice::Play => format!("Level {number} of 8. {character}"),
            Choice::Clock => "Each side's time, and what a move adds. Whoever runs out loses.".into(),
            Choice::RandomOpening => "Start after three drawn moves that lose for neither side.".into(),
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _focus: Option<&Choice>, context: &Context) {
        let position = self.line.as_ref().map_or(Position::START, Line::end);
        draw_diagram(canvas, &position, Grid::within(area, self.side.unwrap_or_default(), context));
    }
}
