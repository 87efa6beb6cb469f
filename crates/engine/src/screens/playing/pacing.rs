//! What stands over a run while it is played: its latest split against the best run, and the daily's date.

use sim::Split;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::play::Session;
use crate::store::daily::date;
use crate::{Context, Pace, TICKS_PER_SECOND};

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Working out a result costs little, but need not be done on every tick.
const LOOK_TICKS: u32 = 10;
const STYLE: Style = Style::bold(palette::WHITE);

#[derive(Default)]
pub(super) struct Pacing {
    /// How many splits the run had when it was last looked at.
    passed: Option<usize>,
    /// How long its log was then.
    log_bytes: Option<usize>,
    /// The latest split, with the best run's value at the same point.
    shown: Option<(Split, Option<u64>)>,
    /// The ticks since that split.
    age: u32,
}

impl Pacing {
    pub fn tick(&mut self, session: &dyn Session, context: &Context) {
        // A turn-based result changes only with a move, and may take longer to work out with each.
        let log_bytes = session.log().map(str::len).filter(|_| session.facts().pace == Pace::TurnBased);
        let has_changed = log_bytes.is_none() || log_bytes != self.log_bytes;
        if self.age.is_multiple_of(LOOK_TICKS) && has_changed && session.status().has_people() {
            self.log_bytes = log_bytes;
            let result = session.result();
            let is_new =
                self.passed.replace(result.splits.len()).is_some_and(|passed| passed < result.splits.len());
            if let Some(split) = result.splits.last().filter(|_| is_new) {
                let profile = context.profile(session.facts().game);
                let best = profile
                    .splits
                    .get(&result.mode)
                    .into_iter()
                    .flatten()
                    .find(|best| best.label == split.label);
                (self.shown, self.age) = (Some((split.clone(), best.map(|best| best.value))), 0);
            }
        }
        self.age = self.age.wrapping_add(1);
        self.shown.take_if(|_| self.age > SHOWN_TICKS);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some((Split { label, unit, value, .. }, best)) = &self.shown else { return };
        let (words, color) = match *best {
            None => (unit.format(*value), palette::LIGHT_YELLOW),
            Some(best) if best == *value => ("level".into(), palette::LIGHT_YELLOW),
            Some(best) => {
                let gap = unit.gap(value.abs_diff(best));
                let gap = gap.split(' ').next().unwrap_or_default();
                let (sign, is_ahead) = (if *value < best { "−" } else { "+" }, unit.beats(*value, best));
                let (mark, color) =
                    if is_ahead { ("▲", palette::LIGHT_GREEN) } else { ("▼", palette::LIGHT_RED) };
                (format!("{mark} {sign}{gap}"), color)
            }
        };
        let plate = area.centered(STYLE.width(label) + STYLE.width(&words) + 22, 20);
        canvas.cover(plate);
        canvas.rounded(plate, 4, color.darker(60));
        canvas.rounded(plate.inset(1), 3, palette::INK);
        canvas.text(label, plate.inset_by(7, 0), STYLE);
        canvas.text(&words, plate.inset_by(7, 0), Style::bold(color).right());
    }
}

/// Says that the run is a day's challenge, on a tab that hangs from the top of the canvas.
pub(super) fn draw_daily_tab(canvas: &mut Canvas, day: u32, context: &Context) {
    let ([_, pause, hint, _], style) =
        (context.screen().corners(), Style::small(palette::LIGHT_YELLOW).centered());
    let (between, words) =
        (Rect { x: pause.right(), w: hint.x - pause.right(), ..pause }, format!("Daily {}", date(day)));
    let tab = if context.screen().is_upright() {
        between.centered(74, 24)
    } else {
        Rect { y: 0, ..between.centered(style.width(&words) + 10, 11) }
    };
    canvas.cover(tab);
    canvas.rounded(tab, 3, palette::DARK_ORANGE.darker(50));
    canvas.paragraph(&words, tab.inset_by(2, 0).moved(0, tab.h / 12), style);
}
