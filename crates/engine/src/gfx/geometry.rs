//! Points and rectangles in canvas pixels, with y down, and the curves that animate them.

use std::ops::{Add, Sub};

/// A position on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point `amount` 255ths of the way to `other`.
    pub const fn towards(self, other: Self, amount: u8) -> Self {
        Self::new(lerp(self.x, other.x, amount), lerp(self.y, other.y, amount))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An area of the canvas. Layouts are made by cutting pieces off one.
///
/// ```
/// use engine::gfx::Rect;
///
/// let mut rest = Rect::new(0, 0, 100, 50);
/// assert_eq!(rest.cut_top(10), Rect::new(0, 0, 100, 10));
/// assert_eq!(rest.column(1, 2, 4), Rect::new(52, 10, 48, 40));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle of this size with `center` in its middle.
    pub const fn around(center: Point, w: i32, h: i32) -> Self {
        Self::new(center.x - w / 2, center.y - h / 2, w, h)
    }

    /// The top left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle.
    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row past the bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether the point lies inside.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// The part that both share, which may be empty.
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The same size, moved.
    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        self.inset_by(margin, margin)
    }

    /// Smaller by `dx` at the left and right, and by `dy` at the top and bottom.
    pub const fn inset_by(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A rectangle of this size in the middle.
    pub const fn centered(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Removes `h` rows from the top, and returns them.
    pub const fn cut_top(&mut self, h: i32) -> Self {
        (self.y, self.h) = (self.y + h, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    /// Removes `h` rows from the bottom, and returns them.
    pub const fn cut_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    /// Removes `w` columns from the left, and returns them.
    pub const fn cut_left(&mut self, w: i32) -> Self {
        (self.x, self.w) = (self.x + w, self.w - w);
        Self::new(self.x - w, self.y, w, self.h)
    }

    /// Removes `w` columns from the right, and returns them.
    pub const fn cut_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    /// One of `count` equal columns with `gap` between them.
    pub const fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let (x, w) = share(self.w, index, count, gap);
        Self::new(self.x + x, self.y, w, self.h)
    }

    /// One of `count` equal rows with `gap` between them.
    pub const fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let (y, h) = share(self.h, index, count, gap);
        Self::new(self.x, self.y + y, self.w, h)
    }
}

const fn share(length: i32, index: usize, count: usize, gap: i32) -> (i32, i32) {
    let count = if count == 0 { 1 } else { count as i32 };
    let pitch = (length + gap) / count;
    ((length + gap - pitch * count) / 2 + pitch * index as i32, pitch - gap)
}

/// The value `amount` 255ths of the way from `from` to `to`.
pub const fn lerp(from: i32, to: i32, amount: u8) -> i32 {
    from + (to - from) * amount as i32 / 255
}

/// How far, from 0 to 255, a movement that starts fast and settles has come after `age` of `length` ticks.
pub const fn ease_out(age: u32, length: u32) -> u8 {
    if age >= length {
        return 255;
    }
    let left = 255 - age as u64 * 255 / length as u64;
    (255 - left * left / 255) as u8
}

/// A smooth swing between `-height` and `height` that repeats every `period` ticks, like a sine.
pub const fn wave(ticks: u32, period: u32, height: i32) -> i32 {
    let phase = (ticks % period) as i64 * 2048 / period as i64;
    let half = phase % 1024;
    let bulge = ((half * (1024 - half) * height as i64 + (1 << 17)) >> 18) as i32;
    if phase < 1024 { bulge } else { -bulge }
}
