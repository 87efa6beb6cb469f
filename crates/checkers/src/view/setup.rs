//! Starting games: the page that sets one up against the computer.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{Chosen, Form, FormPage, Icon, Item, draw_panel};
use engine::{Context, Rng, Rules, Transition};

use super::board::{Grid, draw_diagram};
use super::preferences::{Preferences, Terms, notation};
use super::{art, flags, launch};
use crate::openings;
use crate::progress::{fitting_level, ladder, level_rating};
use crate::rules::{Config, Game, Level, Line, Origin, Pairing, Player, Position, Side};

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

/// Starts a game between two people: from `position`, or else from the start or an opening.
pub(crate) fn two_players(position: Option<Position>, context: &mut Context) -> Transition {
    let preferences = context.options::<Preferences>();
    let line = position.map(|position| preferences.line_from(position));
    start(Config::default(), line, preferences.two_players, context)
}

/// Starts a game of these players on some terms: from a line, or else as a whole game.
fn start(players: Config, line: Option<Line>, terms: Terms, context: &mut Context) -> Transition {
    let preferences = context.options::<Preferences>();
    let usual = preferences.line_from(Position::start(preferences.variant()));
    let (opening, origin) = match (line, openings::numbered(terms.ballot)) {
        (Some(line), _) if line.moves().is_empty() && line.start().is_start() => (line, Origin::Usual),
        (Some(line), _) => (line, Origin::Position),
        _ if !usual.variant().is_american() => (usual, Origin::Usual),
        _ if terms.random_opening => {
            (openings::draw(&mut Rng::new(context.seed()), None).under(usual.capturing()), Origin::Drawn)
        }
        (None, Some(ballot)) => (ballot.line.clone().under(usual.capturing()), Origin::Usual),
        (None, None) => (usual, Origin::Usual),
    };
    // Between two people, the first seat moves first.
    let first_seat = if Pairing::of(&players) == Some(Pairing::TwoPlayers) {
        opening.variant().rules().first
    } else {
        players.first_seat
    };
    launch(Config { opening, origin, first_seat, clock: terms.clock(), ..players }).start(context)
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
    Suggested,
    Clock,
    RandomOpening,
    Opening,
    Play,
}

impl Setup {
    pub fn against_computer(context: &mut Context) -> Transition {
        FormPage::open(Self { line: None, side: Some(context.options::<Preferences>().side()) }, context)
    }

    pub fn play_on(line: Line, context: &Context) -> Transition {
        FormPage::open(Self { side: Some(line.end().turn()), line: Some(line) }, context)
    }

    fn start(&self, context: &mut Context) -> Transition {
        let now = context.options::<Preferences>();
        let opponent = if flags::bot().is_some() {
            Player::Program
        } else {
            Player::Computer(Level::nearest(now.level))
        };
        let players = self.side.map(|side| Config {
            players: [Player::Person, opponent],
            first_seat: side,
            ..Config::default()
        });
        start(players.unwrap_or_default(), self.line.clone(), now.computer, context).replacing()
    }

    fn rating(&self, context: &Context) -> engine::Rating {
        context.rating(Game::GAME, ladder(self.position(context).variant()))
    }

    fn suggested_level(&self, context: &Context) -> Level {
        fitting_level(self.position(context).variant(), self.rating(context))
    }

    /// Draws the computer, with its level's name and rating over the player's.
    fn draw_opponent(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (number, name, _) = level(context);
        draw_panel(canvas, area);
        let mut words = area.inset_by(10, 4);
        art::draw_robot(canvas, words.cut_left(60), context.clock());
        words.cut_left(8);
        let mut words = words.centered(words.w, 48);
        canvas.text(name, words.cut_top(20), Style::title(context.accent(), 2));
        let ratings = [
            (
                "Its rating",
                level_rating(self.position(context).variant(), Level::nearest(number)).to_string(),
            ),
            ("Your rating", self.rating(context).to_string()),
        ];
        for (label, rating) in ratings {
            let row = words.cut_top(14);
            canvas.text(label, row, Style::body(palette::MIST));
            canvas.text(&rating, row, Style::bold(palette::WHITE).right());
        }
    }

    /// The position that the game would start from, but for an opening.
    fn position(&self, context: &Context) -> Position {
        self.line
            .as_ref()
            .map_or_else(|| Position::start(context.options::<Preferences>().variant()), Line::end)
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
                self.side.map_or("Both sides", |side| {
                    notation(self.position(context).variant(), context).side(side)
                }),
            )
            .with_icon(Icon::PEOPLE),
            Item::choice(Choice::Level, "Level", format!("{number} {name}"))
                .enabled(self.side.is_some() && flags::bot().is_none())
                .with_meter((u32::from(number) * 100 / 8) as u8)
                .with_icon(Icon::ROBOT),
            Item::choice(Choice::Clock, "Clock", terms.clock_name()).with_icon(Icon::CLOCK),
        ];
        if self.line.is_none() && flags::bot().is_none() {
            let suggested = self.suggested_level(context).number();
            items.insert(
                2,
                Item::button(Choice::Suggested, format!("For you: level {suggested}"))
                    .with_caption("An even game, by your rating")
                    .with_icon(Icon::STAR)
                    .lit(suggested == number),
            );
        }
        if self.line.is_none() && self.position(context).variant().is_american() {
            items.push(
                Item::toggle(Choice::RandomOpening, "Random opening", terms.random_opening)
                    .with_icon(Icon::RESTART),
            );
            items.push(Item::button(Choice::Opening, terms.opening_name()).with_icon(Icon::LESSON));
        }
        items
    }

    fn choose(&mut self, chosen: Chosen<Choice>, context: &mut Context) -> Transition {
        let (number, ..) = level(context);
        match chosen.id {
            Choice::Opening => return super::ballots::open(|now| &mut now.computer, context),
            Choice::Suggested => {
                let level = self.suggested_level(context).number();
                context.change_options(|now: &mut Preferences| now.level = level);
            }
            Choice::Play => return self.start(context),
            Choice::Side if self.line.is_some() => {
                self.side = chosen.cycled(self.side, &[Some(Side::Black), Some(Side::Red), None]);
            }
            Choice::Side => {
                context.change_options(Preferences::swap_sides);
                self.side = Some(context.options::<Preferences>().side());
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
        Some(Item::button(Choice::Play, "Play").primary())
    }

    fn note(&self, choice: &Choice, context: &Context) -> Option<String> {
        let (number, _, character) = level(context);
        Some(match choice {
            Choice::Side => {
                let first = self.position(context).turn();
                format!("{} moves first.", notation(self.position(context).variant(), context).side(first))
            }
            Choice::Play if self.side.is_none() => "Two players take turns.".into(),
            Choice::Play if flags::bot().is_some() => "Your opponent is the program that --bot names.".into(),
            Choice::Level | Choice::Play => format!("Level {number} of 8. {character}"),
            Choice::Clock => "Each side's time, and what a move adds. Whoever runs out loses.".into(),
            Choice::Suggested => {
                format!("The level whose rating is nearest to yours ({}).", self.rating(context))
            }
            Choice::Opening => "Start from one of the tournament openings, by its number.".into(),
            Choice::RandomOpening => {
                "Each pair of games starts from one of the 156 tournament openings.".into()
            }
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, mut area: Rect, _focus: Option<&Choice>, context: &Context) {
        if self.line.is_none() && flags::bot().is_none() {
            self.draw_opponent(canvas, area.cut_top(64), context);
            area.cut_top(6);
        }
        if area.h < 90 {
            return;
        }
        let (usual, terms) = (self.position(context), context.options::<Preferences>().computer);
        let has_ballot = self.line.is_none() && usual.variant().is_american() && !terms.random_opening;
        let ballot = openings::numbered(terms.ballot).filter(|_| has_ballot);
        let position = ballot.map_or(usual, |ballot| ballot.line.end());
        draw_diagram(
            canvas,
            &position,
            Grid::within(area, position.variant(), self.side.unwrap_or(position.rules().first), context),
        );
    }
}
