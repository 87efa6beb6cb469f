//! What the player has chosen, and the Options page.

use engine::gfx::{Canvas, Rect};
use engine::ui::{Chosen, Form, Icon, Item};
use engine::{Context, Options, Transition};
use serde::{Deserialize, Serialize};

use super::board::{Grid, draw_diagram};
use super::flags;
use crate::rules::{Capturing, Clock, Line, Notation, Position, Side, Variant};

/// The clocks on offer, as minutes and the seconds that a move adds. The first is no clock.
pub(super) const CLOCKS: [(u8, u8); 7] = [(0, 0), (1, 0), (3, 2), (5, 0), (10, 0), (15, 10), (30, 0)];

/// The remembered options.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    pub letters: bool,
    pub numbers: bool,
    pub flipped: bool,
    pub tournament: bool,
    pub optional_capture: bool,
    pub two_players: Terms,
    pub computer: Terms,
    /// The player's side against the computer in American checkers. In any kind, Black stands for moving first.
    side: Side,
    pub level: u8,
    /// The rules of new games, unless the command line names others.
    variant: Variant,
    /// Whether analysis uses the five-piece table.
    pub five_pieces: bool,
}

/// The clock and the opening of one kind of game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Terms {
    /// One of [`CLOCKS`], unless the file was edited.
    clock: (u8, u8),
    pub random_opening: bool,
    /// The number of the opening that games start from while none is drawn, or 0.
    pub ballot: u8,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            letters: true,
            numbers: false,
            flipped: false,
            tournament: false,
            optional_capture: false,
            two_players: Terms::default(),
            computer: Terms::default(),
            side: Side::Black,
            level: 3,
            variant: Variant::American,

            five_pieces: false,
        }
    }
}

impl Options for Preferences {
    const FILE: &'static str = "checkers/options.ron";
}

impl Preferences {
    /// The rules of new games.
    pub fn variant(&self) -> Variant {
        flags::variant().unwrap_or(self.variant)
    }

    pub fn set_variant(&mut self, variant: Variant) {
        flags::set_variant(None);
        self.variant = variant;
    }

    /// The player's side against the computer.
    pub fn side(&self) -> Side {
        let first = self.variant().rules().first;
        if self.side == Side::Black { first } else { first.other() }
    }

    pub fn swap_sides(&mut self) {
        self.side = self.side.other();
    }

    /// A line from a position, under the house rule if the player wants that. It is for American checkers.
    pub fn line_from(&self, position: Position) -> Line {
        let is_optional = self.optional_capture && position.variant().is_american();
        Line::new(position, if is_optional { Capturing::Optional } else { Capturing::Compulsory })
    }
}

/// The words that go with the board as it is shown. Ten rows always go by numbers.
pub(super) fn notation(variant: Variant, context: &Context) -> Notation {
    let preferences = context.options::<Preferences>();
    Notation {
        variant,
        names: super::looks::look(variant, context).names,
        by_numbers: preferences.numbers || variant.size() > 8,
    }
}

/// Turns the board round, here and from now on.
pub(super) fn flip(context: &mut Context) {
    context.change_options(|preferences: &mut Preferences| preferences.flipped ^= true);
}

impl Terms {
    pub fn clock(self) -> Option<Clock> {
        let (minutes, increment) = self.clock;
        (minutes > 0).then(|| Clock { seconds: u32::from(minutes) * 60, increment: increment.into() })
    }

    pub fn clock_name(self) -> String {
        match self.clock {
            (0, _) => "None".into(),
            (minutes, 0) => format!("{minutes} min"),
            (minutes, increment) => format!("{minutes} min + {increment} s"),
        }
    }

    /// The label of the button that chooses an opening.
    pub fn opening_name(self) -> String {
        if self.random_opening || self.ballot == 0 {
            "Choose an opening".into()
        } else {
            format!("Opening: ballot {}", self.ballot)
        }
    }

    pub fn step_clock<Id>(&mut self, chosen: &Chosen<Id>) {
        self.clock = chosen.cycled(self.clock, &CLOCKS);
    }
}

/// The Options page.
pub(super) struct OptionsForm;

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Letters,
    Numbers,
    Flipped,
    Tournament,
    OptionalCapture,
    Clock,
    RandomOpening,
    Opening,
}

impl Form for OptionsForm {
    type Id = Setting;

    fn title(&self) -> String {
        "Options".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Setting>> {
        let now = context.options::<Preferences>();
        vec![
            Item::toggle(Setting::Letters, "Letters", now.letters).with_icon(Icon::EYE),
            Item::toggle(Setting::Numbers, "Square numbers", now.numbers).with_icon(Icon::CALENDAR),
            Item::toggle(Setting::Flipped, "Flip board", now.flipped).with_icon(Icon::FULLSCREEN),
            Item::toggle(Setting::Tournament, "Tournament look", now.tournament).with_icon(Icon::TROPHY),
            Item::toggle(Setting::OptionalCapture, "Optional capture", now.optional_capture)
                .with_icon(Icon::HAND),
            Item::choice(Setting::Clock, "Clock", now.two_players.clock_name()).with_icon(Icon::CLOCK),
            Item::toggle(Setting::RandomOpening, "Random opening", now.two_players.random_opening)
                .with_icon(Icon::RESTART),
            Item::button(Setting::Opening, now.two_players.opening_name()).with_icon(Icon::LESSON),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Setting>, context: &mut Context) -> Transition {
        if matches!(chosen.id, Setting::Opening) {
            return super::ballots::open(|now| &mut now.two_players, context);
        }
        context.change_options(|now: &mut Preferences| match chosen.id {
            Setting::Letters => now.letters ^= true,
            Setting::Numbers => now.numbers ^= true,
            Setting::Flipped => now.flipped ^= true,
            Setting::Tournament => now.tournament ^= true,
            Setting::OptionalCapture => now.optional_capture ^= true,
            Setting::Clock => now.two_players.step_clock(&chosen),
            Setting::RandomOpening => now.two_players.random_opening ^= true,
            Setting::Opening => {}
        });
        Transition::Stay
    }

    fn note(&self, setting: &Setting, _context: &Context) -> Option<String> {
        let note = match setting {
            Setting::Letters => "Each piece bears its side's initial, and a king a K as well.",
            Setting::Numbers => "Number the dark squares and write moves that way.",
            Setting::Flipped => "See the board from the other side.",
            Setting::Tournament => "Red moves first against White, on green and buff.",
            Setting::OptionalCapture => {
                "A house rule of American checkers, from the next game on: nobody has to jump."
            }
            Setting::Clock => "Each player's time in the next two-player game. Whoever runs out loses.",
            Setting::Opening => "Start two-player games from an opening of your choice, by its number.",
            Setting::RandomOpening => {
                "Each pair of two-player games starts from one of the 156 tournament openings."
            }
        };
        Some(note.into())
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _focus: Option<&Setting>, context: &Context) {
        let position: Position = "B:WK11,21,23-26,28,30,32:B1,3,5-7,9,12,14,K22".parse().unwrap_or_default();
        draw_diagram(canvas, &position, Grid::within(area, Variant::American, Side::Black, context));
    }
}
