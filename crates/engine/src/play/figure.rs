//! How the history shows a figure of a result.

/// One of [`RunResult::figures`](crate::RunResult::figures), as the history charts it.
///
/// ```
/// use engine::Figure;
///
/// let figures = [Figure::new("lines", "Lines").added_up(), Figure::new("pace", "Blocks a second").hundredths()];
/// ```
#[derive(Clone, Copy, Debug)]
#[allow(dead_code)]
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
