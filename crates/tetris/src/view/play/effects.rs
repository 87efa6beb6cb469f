//! One well's animation. It only decorates the state: nothing here makes the rules wait.

use engine::gfx::{Canvas, Color, Particles, Point, Rect, ease_out, lerp, palette};

use super::callout::Callout;
use super::finesse::Fault;
use crate::rules::{EventKind, Lock, Mode, Piece, Player, Spin, Status, Tile};
use crate::view::art::{Grid, color};

/// How long the curtain takes to close, and how long the end is shown in all.
const CURTAIN_TICKS: u32 = 26;
const END_TICKS: u32 = 45;
/// A stack within this many rows of the top is in danger.
const DANGER_ROWS: i32 = 4;

pub(super) struct Effects {
    marks: Vec<(Mark, u32)>,
    /// Relative to the well's top left corner.
    sparks: Particles,
    pub callout: Callout,
    pub finesse: Fault,
    /// How far the well is pushed from its place, in quarters of a pixel.
    jolt: Point,
    /// The ticks since the player's game ended.
    ended: Option<u32>,
    pub is_in_danger: bool,
}

/// A short-lived light in the well.
#[derive(Clone, Copy)]
enum Mark {
    Locked(Piece),
    Trail { piece: Piece, rows: i8 },
    Cleared { row: i8, tint: Color },
    Rose { rows: u8 },
    LevelUp,
}

impl Mark {
    fn ticks(self) -> u32 {
        match self {
            Self::Locked(_) => 9,
            Self::Trail { .. } => 12,
            Self::Cleared { .. } | Self::Rose { .. } => 16,
            Self::LevelUp => 36,
        }
    }
}

/// Whether the stack, with the garbage that waits to rise under it, is near the top.
pub(super) fn is_in_danger(player: &Player) -> bool {
    let waiting = if player.mode() == Mode::Versus { player.incoming().min(99) as i32 } else { 0 };
    let room = i32::from(player.field().height()) - i32::from(player.field().stack_height()) - waiting;
    player.status() == Status::Playing && room < DANGER_ROWS && player.task().is_none()
}

impl Effects {
    pub fn new(player: &Player) -> Self {
        let mut callout = Callout::default();
        if player.stats().ticks == 0
            && player.piece().is_some()
            && player.mechanics().has_spins()
            && player.task().is_none()
        {
            callout.say("Go!", palette::GREEN, true);
        }
        Self {
            marks: Vec::new(),
            sparks: Particles::new(26),
            callout,
            finesse: Fault::default(),
            jolt: Point::default(),
            ended: (player.status() != Status::Playing).then_some(END_TICKS),
            is_in_danger: is_in_danger(player),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended.is_some_and(|ticks| ticks >= END_TICKS)
    }

    /// How far the curtain has closed, from 0 to 255, once the game has ended.
    pub fn curtain(&self) -> Option<u8> {
        self.ended.map(|ticks| (ticks * 255 / CURTAIN_TICKS).min(255) as u8)
    }

    /// The grid, moved as the well is.
    pub fn jolted(&self, grid: Grid) -> Grid {
        grid.moved(self.jolt.x / 4, self.jolt.y / 4)
    }

    pub fn tick(&mut self, player: &Player) {
        self.marks.retain_mut(|(mark, age)| {
            *age += 1;
            *age < mark.ticks()
        });
        self.sparks.tick();
        self.callout.tick();
        self.finesse.tick();
        self.jolt = Point::new(self.jolt.x * -3 / 4, self.jolt.y * 3 / 4);
        self.ended = (player.status() != Status::Playing)
            .then(|| self.ended.map_or(0, |age| (age + 1).min(END_TICKS)));
        self.is_in_danger = is_in_danger(player);
    }

    pub fn show(&mut self, kind: &EventKind, player: &Player, grid: Grid, is_still: bool) {
        let grid = grid.moved(-grid.area.x, -grid.area.y);
        match *kind {
            EventKind::Turned { spin: true } => self.sparkle(player.falling().piece, 4, grid),
            EventKind::HardDropped { piece, rows } => {
                self.marks.push((Mark::Trail { piece, rows }, 0));
                self.sparkle(piece, 2, grid);
                self.jolt.y = 9;
            }
            EventKind::Locked(ref lock) => self.show_lock(lock, grid),
            EventKind::LevelUp(level) => {
                self.marks.push((Mark::LevelUp, 0));
                self.callout.say(format!("Level {level}"), palette::YELLOW, true);
            }
            EventKind::Sent(rows) => self.callout.say(format!("Sent {rows}"), palette::LIGHT_RED, false),
            EventKind::Cancelled(rows) => {
                self.callout.say(format!("Blocked {rows}"), palette::LIGHT_BLUE, false)
            }
            EventKind::Rose(rows) => {
                self.marks.push((Mark::Rose { rows }, 0));
                self.jolt.x = 4 + 2 * i32::from(rows.min(4));
            }
            EventKind::Counted(0) => self.callout.say("Go!", palette::GREEN, true),
            EventKind::Judged { is_clean: true } => self.callout.say("Clean", palette::GREEN, true),
            EventKind::Judged { is_clean: false } => self.callout.say("Again", palette::ORANGE, true),
            EventKind::Lost => self.jolt.x = 16,
            EventKind::Won => {
                for (index, tint) in
                    [palette::YELLOW, palette::PINK, palette::AQUA, palette::GREEN].into_iter().enumerate()
                {
                    let at = grid.area.row(1 + index % 2, 5, 0).column(index, 4, 0).center();
                    self.sparks.burst(at, 40, 800, tint);
                }
            }
            _ => {}
        }
        if is_still {
            (self.jolt, self.sparks) = (Point::default(), Particles::new(26));
            self.marks.retain(|(mark, _)| !matches!(mark, Mark::Trail { .. } | Mark::LevelUp));
        }
    }

    fn sparkle(&mut self, piece: Piece, count: usize, grid: Grid) {
        for cell in piece.cells() {
            self.sparks.burst(grid.cell(cell).center(), count, 380, color(Tile::Block(piece.block)));
        }
    }

    fn show_lock(&mut self, lock: &Lock, grid: Grid) {
        self.callout.announce(lock);
        if lock.rows.is_empty() {
            return self.marks.push((Mark::Locked(lock.piece), 0));
        }
        // What the earlier marks lit has moved down.
        self.marks.retain(|(mark, _)| !matches!(mark, Mark::Locked(_)));
        let is_great = lock.clear.lines >= 4 || lock.clear.spin != Spin::None;
        let tint = if is_great { color(Tile::Block(lock.piece.block)).lighter(110) } else { palette::CLOUD };
        for &(row, ref tiles) in &lock.rows {
            self.marks.push((Mark::Cleared { row, tint }, 0));
            for (x, tile) in (0..).zip(tiles).filter_map(|(x, tile)| Some((x, (*tile)?))) {
                let (count, speed) = if is_great { (5, 900) } else { (3, 560) };
                self.sparks.burst(grid.cell((x, row)).center(), count, speed, color(tile));
            }
        }
        self.jolt.y = if is_great { 18 } else { 10 };
    }

    /// Draws the lights, which the caller keeps inside the well.
    pub fn draw_marks(&self, canvas: &mut Canvas, grid: Grid) {
        for &(mark, age) in &self.marks {
            let done = ease_out(age, mark.ticks());
            let left = 255 - done;
            match mark {
                Mark::Locked(piece) => grid.tint(canvas, piece, palette::WHITE.alpha(left / 4 * 3)),
                Mark::Trail { piece, rows } => {
                    let tops = piece.cells().filter(|&(x, y)| piece.cells().all(|other| other != (x, y + 1)));
                    let light = color(Tile::Block(piece.block)).lighter(70).alpha(left / 2);
                    for top in tops.map(|cell| grid.cell(cell)) {
                        let h = lerp(i32::from(rows) * grid.side(), 0, done / 2);
                        canvas.gradient(Rect { y: top.y - h, h, ..top }, Color::CLEAR, light);
                    }
                }
                Mark::Cleared { row, tint } => {
                    let row = grid.row(row);
                    canvas.fill(row, tint.alpha(left / 2));
                    canvas.fill(
                        row.centered(row.w, lerp(row.h, 0, done)),
                        tint.lighter(180).alpha(left.saturating_add(60)),
                    );
                }
                Mark::Rose { rows } => {
                    canvas.fill(
                        { grid.area }.cut_bottom(i32::from(rows) * grid.side()),
                        palette::RED.alpha(left / 2),
                    );
                }
                Mark::LevelUp => {
                    let y = lerp(grid.area.bottom(), grid.area.y - 60, done);
                    canvas.gradient(Rect { y, h: 60, ..grid.area }, palette::YELLOW.alpha(80), Color::CLEAR);
                }
            }
        }
    }

    pub fn draw_sparks(&self, canvas: &mut Canvas, grid: Grid) {
        self.sparks.draw(canvas, grid.area.corner());
    }
}
