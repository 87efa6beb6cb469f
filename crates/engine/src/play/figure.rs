//! How the history shows a figure of a result.

use crate::gfx::decimal;
use crate::{TICKS_PER_SECOND, Unit};

/// One of [`RunResult::figures`](crate::RunResult::figures), as the history charts it.
///
/// ```
/// use engine::Figure;
///
/// let figures = [Figure::new("lines", "Lines").added_up(), Figure::new("pace", "Blocks a second").hundredths()];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) format: Format,
    pub(crate) is_fewer_better: bool,
    pub(crate) is_added_up: bool,
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Count,
    Time,
    Hundredths,
    Percent,
}

impl Format {
    pub fn of(unit: Unit) -> Self {
        if unit == Unit::Time { Self::Time } else { Self::Count }
    }

    pub fn full(self, value: u64) -> String {
        match self {
            Self::Count => value.to_string(),
            Self::Time => Unit::Time.format(value),
            Self::Hundredths => decimal(value),
            Self::Percent => format!("{value}%"),
        }
    }

    /// A round value, as the scale of a chart writes it.
    pub fn brief(self, value: u64) -> String {
        match self {
            Self::Time => self.full(value).trim_end_matches(".00").to_owned(),
            Self::Count if value >= 10_000 && value.is_multiple_of(1000) => format!("{}k", value / 1000),
            _ => self.full(value),
        }
    }

    /// How long some ticks last, in words that cannot be taken for a time of day.
    pub fn span(ticks: u64) -> String {
        match ticks / u64::from(TICKS_PER_SECOND) {
            seconds @ ..60 => format!("{seconds} s"),
            seconds @ ..600 => format!("{} min {} s", seconds / 60, seconds % 60),
            seconds @ ..3600 => format!("{} min", seconds / 60),
            seconds @ ..36_000 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
            seconds => format!("{} h", seconds / 3600),
        }
    }
}

impl Figure {
    /// A count of which more is better. `name` is its stored name, and `title` has at most 16 characters.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title, format: Format::Count, is_fewer_better: false, is_added_up: false }
    }

    /// The same, of which fewer is better.
    pub const fn fewer_is_better(self) -> Self {
        Self { is_fewer_better: true, ..self }
    }

    /// The same, in ticks and shown as a time.
    pub const fn timed(self) -> Self {
        Self { format: Format::Time, ..self }
    }

    /// The same, in hundredths, as for a rate: 215 is shown as 2.15.
    pub const fn hundredths(self) -> Self {
        Self { format: Format::Hundredths, ..self }
    }

    /// The same, in percent.
    pub const fn percent(self) -> Self {
        Self { format: Format::Percent, ..self }
    }

    /// The same, with its sum over all runs among the mode's totals.
    pub const fn added_up(self) -> Self {
        Self { is_added_up: true, ..self }
    }
}
