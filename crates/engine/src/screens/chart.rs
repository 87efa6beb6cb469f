//! A chart of results: each as a dot, their moving average, and the best so far.

use std::cell::RefCell;

use crate::gfx::{Canvas, Color, Point, Rect, Sprite, Style, palette};
use crate::play::Format;

const BEST: Color = palette::YELLOW;
const AXIS: Style = Style::small(palette::MIST);
/// The room around the plot for marks at its edge.
const MARGIN: i32 = 5;
/// The most lines across the chart.
const MOST_STEPS: u64 = 5;

/// A row of values, the oldest first.
pub(super) struct Chart {
    values: Vec<u64>,
    averages: Vec<f64>,
    /// How many values each average is of.
    window: usize,
    /// The indices of the values that were the best until then.
    records: Vec<usize>,
    format: Format,
    low: u64,
    step: u64,
    steps: u64,
    /// The plot, which takes too long to draw on every frame.
    picture: RefCell<Option<Sprite>>,
}

impl Chart {
    /// A chart of these values, unless there are none. `earlier_best` is that of the values before them.
    pub fn new(
        values: Vec<u64>,
        earlier_best: Option<u64>,
        format: Format,
        is_fewer_better: bool,
    ) -> Option<Self> {
        let window = match values.len() {
            0 => return None,
            1..30 => 5,
            30..600 => 12,
            600..20_000 => 100,
            _ => 1000,
        };
        let mut chart = Self::smoothed(values, window, format, is_fewer_better);
        let beats = |value: u64, best: u64| value != best && (value < best) == is_fewer_better;
        chart.records.retain(|&index| earlier_best.is_none_or(|best| beats(chart.values[index], best)));
        Some(chart)
    }

    /// A chart that only joins its values. There must be one.
    pub fn line(values: Vec<u64>, format: Format) -> Self {
        Self { records: Vec::new(), ..Self::smoothed(values, 1, format, false) }
    }

    /// A chart whose line is the average of the last `window` values. There must be a value.
    fn smoothed(values: Vec<u64>, window: usize, format: Format, is_fewer_better: bool) -> Self {
        let (mut averages, mut records, mut sum) = (Vec::new(), vec![0], 0_u128);
        for (index, &value) in values.iter().enumerate() {
            sum += u128::from(value);
            sum -= index.checked_sub(window).map_or(0, |gone| u128::from(values[gone]));
            averages.push(sum as f64 / window.min(index + 1) as f64);
            let best = values[records[records.len() - 1]];
            if value != best && (value < best) == is_fewer_better {
                records.push(index);
            }
        }
        // A few very slow runs must not squeeze all others into a line. They stand at the top edge.
        let mut sorted = values.clone();
        let spared = if is_fewer_better { values.len() / 50 } else { 0 };
        let high = *sorted.select_nth_unstable(values.len() - 1 - spared).1;
        let low = values.iter().copied().min().unwrap_or(0);
        let step = round_step(low, high, format);
        let (low, steps) = (low / step * step, (high.div_ceil(step) - low / step).max(1));
        Self { values, averages, window, records, format, low, step, steps, picture: RefCell::default() }
    }

    pub fn value(&self, index: usize) -> u64 {
        self.values[index]
    }

    /// The latest average, and how many values it is of.
    pub fn average(&self) -> (u64, usize) {
        (self.averages[self.averages.len() - 1].round() as u64, self.window.min(self.values.len()))
    }

    /// Whether the value at an index was the best until then.
    pub fn is_record(&self, index: usize) -> bool {
        self.records.binary_search(&index).is_ok()
    }

    /// Draws the plot with its scale, and returns where the plot is. The value at `marked` gets a ring.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, marked: Option<usize>, color: Color) -> Rect {
        let levels = || (0..=self.steps).map(|step| self.low.saturating_add(step.saturating_mul(self.step)));
        let width = levels().map(|level| AXIS.width(&self.format.brief(level))).max().unwrap_or(0);
        let scale = area.cut_left(width);
        area.cut_left(3);
        let mut picture = self.picture.borrow_mut();
        picture.take_if(|picture| (picture.width(), picture.height()) != (area.w, area.h));
        let picture =
            picture.get_or_insert_with(|| Sprite::paint(area.w, area.h, |canvas| self.plot(canvas, color)));
        canvas.sprite(picture, area.corner());
        let stride = if area.h / self.steps as i32 > AXIS.height() + 3 { 1 } else { 2 };
        for level in levels().step_by(stride) {
            let line = Rect { y: self.point(area, 0, level).y - 5, h: 10, ..scale };
            canvas.text(&self.format.brief(level), line, AXIS.right());
        }
        if let Some(index) = marked.filter(|&index| index < self.values.len()) {
            let at = self.point(area, index, self.values[index]);
            if self.values.len() > 1 {
                canvas.fill(Rect::new(at.x, area.y, 1, area.h), palette::WHITE.alpha(60));
            }
            for (side, color) in [(9, palette::WHITE), (7, palette::INK), (3, palette::WHITE)] {
                canvas.rounded(Rect::around(at, side, side), side / 2, color);
            }
        }
        area
    }

    /// Draws what the three marks mean, from the right of `line`.
    pub fn draw_key(&self, canvas: &mut Canvas, mut line: Rect, color: Color) {
        let average = format!("Average of {}", self.window);
        for (words, color, width) in [("Best", BEST, 10), (&average, color, 10), ("Run", palette::CLOUD, 3)] {
            canvas.text(words, line.cut_right(AXIS.width(words)), AXIS);
            canvas.fill(line.cut_right(width + 6).centered(width, 3), color);
            line.cut_right(6);
        }
    }

    fn point(&self, area: Rect, index: usize, value: u64) -> Point {
        let (inside, last) = (area.inset(MARGIN), self.values.len() - 1);
        let x = (index as u64 * inside.w as u64).checked_div(last as u64).map_or(inside.w / 2, |x| x as i32);
        Point::new(inside.x + x, self.level(area, value as f64))
    }

    /// The row of pixels in which a value stands.
    fn level(&self, area: Rect, value: f64) -> i32 {
        let (inside, share) =
            (area.inset(MARGIN), (value - self.low as f64) / (self.step as f64 * self.steps as f64));
        inside.bottom() - (share.clamp(0.0, 1.0) * f64::from(inside.h)).round() as i32
    }

    fn plot(&self, canvas: &mut Canvas, color: Color) {
        let area = canvas.bounds();
        canvas.gradient(area, palette::INK.mix(palette::NIGHT, 150), palette::INK);
        let trend = self.trend(area);
        for &Point { x, y } in &trend {
            let (strong, faint) = (palette::INK.mix(color, 70), palette::INK.mix(color, 10));
            canvas.gradient(Rect::new(x, y, 1, area.h - y), strong, faint);
        }
        for step in 0..=self.steps {
            let y = self.point(area, 0, self.low.saturating_add(step.saturating_mul(self.step))).y;
            canvas.fill(Rect::new(0, y, area.w, 1), palette::STEEL.alpha(50));
        }
        let (side, alpha) = match self.values.len() {
            0..150 => (3, 230),
            150..1500 => (2, 170),
            1500..15_000 => (1, 130),
            _ => (1, 26),
        };
        for (index, &value) in self.values.iter().enumerate() {
            canvas
                .fill(Rect::around(self.point(area, index, value), side, side), palette::CLOUD.alpha(alpha));
        }
        for pair in trend.windows(2) {
            canvas.line(pair[0], pair[1], 2, color.lighter(40));
        }
        self.plot_best(canvas);
    }

    /// The average in each column of pixels.
    fn trend(&self, area: Rect) -> Vec<Point> {
        let last = self.values.len() - 1;
        let (left, right) = (self.point(area, 0, 0).x, self.point(area, last, 0).x);
        let at = |x: i32| {
            let place = f64::from(x - left) * last as f64 / f64::from((right - left).max(1));
            let [before, after] =
                [place.floor(), place.ceil()].map(|index| self.averages[(index as usize).min(last)]);
            Point::new(x, self.level(area, before + (after - before) * place.fract()))
        };
        (left..=right).map(at).collect()
    }

    fn plot_best(&self, canvas: &mut Canvas) {
        let (area, last) = (canvas.bounds(), self.values.len() - 1);
        for (place, &index) in self.records.iter().enumerate() {
            let next = self.records.get(place + 1).copied();
            let from = self.point(area, index, self.values[index]);
            let corner = self.point(area, next.unwrap_or(last), self.values[index]);
            canvas.line(from, corner, 1, BEST);
            if let Some(next) = next {
                canvas.line(corner, self.point(area, next, self.values[next]), 1, BEST);
            }
            let side = if next.is_none() { 7 } else { 5 };
            canvas.rounded(Rect::around(from, side + 2, side + 2), side / 2 + 1, palette::INK);
            canvas.rounded(Rect::around(from, side, side), side / 2, BEST);
        }
    }
}

/// The least round distance between lines at which few enough of them span the values.
fn round_step(low: u64, high: u64, format: Format) -> u64 {
    let decimal = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let mut steps: Vec<u64> = Vec::new();
    if format == Format::Time {
        steps.extend([1, 2, 5, 10, 15, 30].map(|seconds| seconds * 60));
        steps.extend(decimal.map(|minutes| minutes.saturating_mul(3600)));
    } else {
        steps.extend(decimal);
    }
    steps.into_iter().find(|&step| high.div_ceil(step) - low / step <= MOST_STEPS).unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_so_far_and_the_moving_average_follow_the_values() {
        let chart = Chart::smoothed(vec![50, 60, 40, 40, 70, 10], 3, Format::Count, true);
        assert_eq!(chart.records, [0, 2, 5]);
        assert_eq!(chart.averages, [50.0, 55.0, 50.0, 140.0 / 3.0, 50.0, 40.0]);
        assert_eq!(chart.average(), (40, 3));
        assert_eq!(Chart::new(vec![50, 40, 30], Some(40), Format::Count, true).unwrap().records, [2]);
        assert_eq!(Chart::smoothed(vec![50, 60, 40, 60, 70], 3, Format::Count, false).records, [0, 1, 4]);
    }

    #[test]
    fn any_values_can_be_drawn() {
        for values in [vec![0], vec![7, 7], vec![0, u64::MAX], (0..5000).collect()] {
            for format in [Format::Count, Format::Time] {
                let (chart, mut canvas) =
                    (Chart::new(values.clone(), None, format, true).unwrap(), Canvas::new(300, 120));
                let plot = chart.draw(&mut canvas, Rect::new(0, 0, 300, 120), Some(0), palette::AQUA);
                assert!(chart.steps <= MOST_STEPS && plot.contains(chart.point(plot, 0, values[0])));
            }
        }
    }
}
