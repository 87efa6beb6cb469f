//! The modes, and what sets each apart.

use serde::{Deserialize, Serialize};
use sim::{TICKS_PER_SECOND, Unit};

use super::mechanics::{Mechanics, Speed, Turning};

/// How many of the garbage rows of a Dig are in the well at once.
pub(super) const DIG_DEPTH: u32 = 10;
/// The most garbage rows that one lock lets rise in Versus.
pub(super) const MOST_RISING_ROWS: u32 = 8;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Classic,
    #[default]
    Marathon,
    /// Of 40 lines.
    Sprint,
    Ultra,
    Dig,
    Practice,
    Versus,
    Sprint20,
    Sprint100,
    Retro,
    Master,
    Finesse,
    Opener,
    FourWide,
    Problem,
    /// One placement of a reviewed game, again.
    Retry,
    Lesson,
    /// A Retry that turns as Classic does, and has no hold.
    ClassicRetry,
    /// A Retry that turns as Retro does, and has no hold.
    RetroRetry,
}

/// How far a player is from a mode's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The mode goes on until somebody loses, or a drill's task decides.
    Endless,
    /// This many lines are left.
    Lines(u32),
    /// This many ticks are left.
    Ticks(u32),
    /// This many garbage rows are left.
    Garbage(u32),
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Levels {
    Fixed,
    /// Every ten lines.
    ByLines,
    /// Every half minute, so that it is the same for both players and every game ends.
    ByClock,
    Console,
}

struct Description {
    word: &'static str,
    name: &'static str,
    unit: Option<Unit>,
    goal: Goal,
    levels: Levels,
    mechanics: Mechanics,
}

/// In the order of [`Mode`].
static MODES: [Description; 19] = {
    use Goal::{Endless, Garbage, Lines, Ticks};
    use Levels::{ByClock, ByLines, Console, Fixed};
    const POINTS: Option<Unit> = Some(Unit::Points);
    const TIME: Option<Unit> = Some(Unit::Time);
    const NO_QUEUE: Mechanics = Mechanics { previews: 0, has_hold: false, ..Mechanics::STILL };
    const CLASSIC_RETRY: Mechanics = Mechanics { speed: Speed::Still, ..Mechanics::CLASSIC };
    const RETRO_RETRY: Mechanics = Mechanics { turning: Turning::Console, ..CLASSIC_RETRY };
    const fn mode(
        word: &'static str,
        name: &'static str,
        unit: Option<Unit>,
        goal: Goal,
        levels: Levels,
        mechanics: Mechanics,
    ) -> Description {
        Description { word, name, unit, goal, levels, mechanics }
    }
    [
        mode("classic", "Classic", POINTS, Endless, ByLines, Mechanics::CLASSIC),
        mode("marathon", "Marathon", POINTS, Lines(150), ByLines, Mechanics::MODERN),
        mode("sprint", "Sprint", TIME, Lines(40), Fixed, Mechanics::MODERN),
        mode("ultra", "Ultra", POINTS, Ticks(120 * TICKS_PER_SECOND), Fixed, Mechanics::MODERN),
        mode("dig", "Dig", TIME, Garbage(20), Fixed, Mechanics::MODERN),
        mode("practice", "Practice", POINTS, Endless, Fixed, Mechanics::STILL),
        mode("versus", "Versus", None, Endless, ByClock, Mechanics::MODERN),
        mode("sprint-20", "Sprint 20", TIME, Lines(20), Fixed, Mechanics::MODERN),
        mode("sprint-100", "Sprint 100", TIME, Lines(100), Fixed, Mechanics::MODERN),
        mode("retro", "Retro", POINTS, Endless, Console, Mechanics::CONSOLE),
        mode("master", "Master", POINTS, Lines(150), ByLines, Mechanics::MASTER),
        mode("finesse", "Finesse", TIME, Endless, Fixed, NO_QUEUE),
        mode("opener", "Opener", None, Endless, Fixed, Mechanics::STILL),
        mode("four-wide", "4-wide", POINTS, Endless, Fixed, Mechanics::STILL),
        mode("problem", "Problem", None, Endless, Fixed, Mechanics::STILL),
        mode("retry", "Retry", None, Endless, Fixed, Mechanics::STILL),
        mode("lesson", "Lesson", None, Endless, Fixed, Mechanics::STILL),
        mode("retry", "Retry", None, Endless, Fixed, CLASSIC_RETRY),
        mode("retry", "Retry", None, Endless, Fixed, RETRO_RETRY),
    ]
};

impl Mode {
    /// The modes of the [`Modern`](super::Modern) rule set.
    pub const MODERN: [Self; 5] = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Practice];
    /// The modes of the [`Race`](super::Race) rule set.
    pub const RACES: [Self; 5] = [Self::Sprint20, Self::Sprint, Self::Sprint100, Self::Ultra, Self::Dig];
    /// The modes that have a score table, in the order of the Scores page.
    pub const RANKED: [Self; 12] = [
        Self::Classic,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Practice,
        Self::Sprint20,
        Self::Sprint100,
        Self::Retro,
        Self::Master,
        Self::Finesse,
        Self::FourWide,
    ];

    fn description(self) -> &'static Description {
        &MODES[self as usize]
    }

    /// The name that players see.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Its stored name, which is also that of its score table.
    pub fn word(self) -> &'static str {
        self.description().word
    }

    /// What its table measures, if it has one.
    pub fn unit(self) -> Option<Unit> {
        self.description().unit
    }

    /// All that there is to do.
    pub fn goal(self) -> Goal {
        self.description().goal
    }

    pub fn mechanics(self) -> &'static Mechanics {
        &self.description().mechanics
    }

    /// The mode in which one of this mode's placements is tried again.
    pub fn retry(self) -> Self {
        match self.mechanics().turning {
            Turning::Kicks => Self::ClassicRetry,
            Turning::KicksAndHalf => Self::Retry,
            Turning::Console => Self::RetroRetry,
        }
    }

    pub fn is_retry(self) -> bool {
        self == self.retry()
    }

    /// Whether it is a short drill, which is tried again and again with no dialog between.
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Opener | Self::Problem) || self.is_retry()
    }

    pub(super) fn levels(self) -> Levels {
        self.description().levels
    }
}
