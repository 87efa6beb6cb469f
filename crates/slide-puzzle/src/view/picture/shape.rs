//! The shapes of which the pictures are made, as sets of pixels.

use serde::Deserialize;

/// The width and height of a picture. Three times this just covers the largest tray.
pub const SIDE: i32 = 114;
const ROWS: usize = SIDE as usize;
/// How often a smooth outline has its corners cut.
const SMOOTHINGS: usize = 3;

type Point = (f32, f32);

/// A shape, in a picture's pixels. A list of numbers is points: x, y, x, y and so on.
#[derive(Deserialize)]
pub enum Shape {
    Whole,
    /// The left, the top, the width and the height.
    Box(i32, i32, i32, i32),
    /// The middle and the radius.
    Disc(i32, i32, i32),
    /// The middle, and the radii across and down.
    Oval(i32, i32, i32, i32),
    Poly(Vec<i32>),
    /// A polygon with rounded corners. A point that is given twice stays sharp.
    Blob(Vec<i32>),
    /// Straight strokes of some width.
    Rod(i32, Vec<i32>),
    /// A curved stroke of some width.
    Line(i32, Vec<i32>),
    All(Vec<Shape>),
    /// The first shape without the others.
    Cut(Vec<Shape>),
    /// The shapes, and their mirror images in the column at this x.
    Pair(i32, Vec<Shape>),
}

/// A set of pixels: a word for each row, with the leftmost pixel in its lowest bit.
#[derive(Clone)]
pub struct Mask([u128; ROWS]);

impl Shape {
    pub fn mask(&self) -> Mask {
        let mut mask = Mask([0; ROWS]);
        match self {
            Self::Whole => mask.add_box(0, 0, SIDE, SIDE),
            &Self::Box(x, y, w, h) => mask.add_box(x, y, w, h),
            &Self::Disc(x, y, radius) => mask.add_oval(x, y, radius, radius),
            &Self::Oval(x, y, across, down) => mask.add_oval(x, y, across, down),
            Self::Poly(numbers) => mask.add_polygon(&points(numbers)),
            Self::Blob(numbers) => mask.add_polygon(&smoothed(points(numbers), true)),
            Self::Rod(width, numbers) => mask.add_stroke(*width, &points(numbers)),
            Self::Line(width, numbers) => mask.add_stroke(*width, &smoothed(points(numbers), false)),
            Self::All(shapes) => mask = union(shapes),
            Self::Cut(shapes) => {
                if let Some((first, others)) = shapes.split_first() {
                    mask = first.mask().combined(&union(others), |first, others| first & !others);
                }
            }
            Self::Pair(axis, shapes) => {
                mask = union(shapes);
                for (x, y) in mask.clone().pixels() {
                    mask.add_box(2 * axis - x, y, 1, 1);
                }
            }
        }
        mask
    }
}

fn union(shapes: &[Shape]) -> Mask {
    let mut mask = Mask([0; ROWS]);
    for shape in shapes {
        mask = mask.combined(&shape.mask(), |so_far, next| so_far | next);
    }
    mask
}

fn points(numbers: &[i32]) -> Vec<Point> {
    numbers.as_chunks().0.iter().map(|&[x, y]| (x as f32, y as f32)).collect()
}

fn between(from: Point, to: Point, part: f32) -> Point {
    (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
}

/// Chaikin's method: every corner is cut off a quarter of the way along its sides, again and again.
fn smoothed(mut points: Vec<Point>, is_closed: bool) -> Vec<Point> {
    for _ in 0..SMOOTHINGS {
        let mut cut = Vec::new();
        for (index, &from) in points.iter().enumerate() {
            if !is_closed && (index == 0 || index + 1 == points.len()) {
                cut.push(from);
            }
            if is_closed || index + 1 < points.len() {
                let to = points[(index + 1) % points.len()];
                cut.extend([between(from, to, 0.25), between(from, to, 0.75)]);
            }
        }
        points = cut;
    }
    points
}

impl Mask {
    /// Whether it has a pixel. Beyond the picture's edge it goes on as it is at the edge.
    pub fn has(&self, x: i32, y: i32) -> bool {
        self.0[y.clamp(0, SIDE - 1) as usize] >> x.clamp(0, SIDE - 1) & 1 == 1
    }

    /// Its pixels, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..).zip(self.0).flat_map(|(y, row)| {
            let (first, end) = (row.trailing_zeros() as i32, 128 - row.leading_zeros() as i32);
            (first..end).filter(move |x| row >> x & 1 == 1).map(move |x| (x, y))
        })
    }

    /// Its first row, and how many rows it spans.
    pub fn rows(&self) -> (i32, i32) {
        let first = self.0.iter().position(|&row| row != 0).unwrap_or(0);
        let last = self.0.iter().rposition(|&row| row != 0).unwrap_or(0);
        (first as i32, (last + 1 - first) as i32)
    }

    pub fn combined(&self, other: &Self, combine: impl Fn(u128, u128) -> u128) -> Self {
        Self(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
    }

    /// The pixels that touch it from outside.
    pub fn outline(&self) -> Self {
        let rows = &self.0;
        Self(std::array::from_fn(|y| {
            let grown = rows[y] << 1 | rows[y] >> 1 | rows[y.saturating_sub(1)] | rows[(y + 1).min(ROWS - 1)];
            grown & !rows[y] & ((1 << SIDE) - 1)
        }))
    }

    fn add_box(&mut self, x: i32, y: i32, w: i32, h: i32) {
        let below = |x: i32| (1_u128 << x.clamp(0, SIDE)) - 1;
        for y in y.max(0)..(y + h).min(SIDE) {
            self.0[y as usize] |= below(x + w) & !below(x);
        }
    }

    fn add_oval(&mut self, x: i32, y: i32, across: i32, down: i32) {
        for rise in -down..=down {
            let height = rise as f32 / (down as f32 + 0.4);
            let half = ((across as f32 + 0.4) * (1.0 - height * height).sqrt()) as i32;
            self.add_box(x - half, y + rise, 2 * half + 1, 1);
        }
    }

    /// Fills each row between the places at which the sides cross it.
    fn add_polygon(&mut self, points: &[Point]) {
        let mut crossings = Vec::new();
        for y in 0..SIDE {
            let level = y as f32 + 0.5;
            crossings.clear();
            for (index, &from) in points.iter().enumerate() {
                let to = points[(index + 1) % points.len()];
                if (from.1 < level) != (to.1 < level) {
                    crossings.push(between(from, to, (level - from.1) / (to.1 - from.1)).0.round() as i32);
                }
            }
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks().0 {
                self.add_box(left, y, right - left, 1);
            }
        }
    }

    fn add_stroke(&mut self, width: i32, points: &[Point]) {
        for &[from, to] in points.array_windows() {
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).ceil().max(1.0);
            for step in 0..=steps as i32 {
                let (x, y) = between(from, to, step as f32 / steps);
                let (x, y) = (x.round() as i32, y.round() as i32);
                if width <= 2 {
                    self.add_box(x, y, width, width);
                } else {
                    self.add_oval(x, y, width / 2, width / 2);
                }
            }
        }
    }
}
