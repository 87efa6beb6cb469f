//! Where the falling block can go in time, and by which commands.
//!
//! A breadth-first search over key presses runs the rules' own [`Falling`] ahead, with gravity and the lock
//! delay, so whatever it finds can be played to the tick.

use crate::rules::{
    Column, Command, Falling, Field, Gravity, Key, MOST_COLUMNS, Physics, Piece, Spin, Turn, row_bit,
};

/// What the search needs to know of the game and of the hands that play.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub physics: Physics,
    /// The ticks from one key press to the next.
    pub pace: u32,
    pub has_spins: bool,
}

impl Timing {
    /// Whether a block locks by falling alone, so that there is no hard drop and Down cannot be let go.
    pub fn is_console(&self) -> bool {
        self.physics.lock_ticks.is_none()
    }

    /// The block after some ticks with no key down, or as it is when it locks.
    pub fn wait(&self, mut falling: Falling, ticks: u32, field: &Field) -> Falling {
        for _ in 0..ticks {
            if !falling.is_due(&self.physics) {
                falling.tick(self.physics.gravity, &self.physics, field);
            }
        }
        falling
    }

    /// The block after an action, and the ticks that it took; `None` if it fails. With a hard drop still to
    /// come, it also fails if the block locks first.
    fn perform(&self, action: Action, mut falling: Falling, field: &Field) -> Option<(Falling, u32)> {
        let has_worked = match action {
            Action::Turn(turn) => falling.turn(turn, &self.physics, field),
            Action::Tap(Key::Down) => {
                let rows = falling.start_soft_drop(self.physics.soft_drop, field);
                falling.stop_soft_drop();
                rows > 0
            }
            Action::Tap(key) => falling.shift(key.step(), &self.physics, field),
            Action::Sink(row) => return self.sink(falling, row, field),
            Action::Wait(rows) => return self.let_fall(falling, rows, field),
        };
        if !has_worked {
            return None;
        }
        let later = self.wait(falling, self.pace, field);
        (self.is_console() || !later.is_due(&self.physics)).then_some((later, self.pace))
    }

    fn sink(&self, mut falling: Falling, row: i8, field: &Field) -> Option<(Falling, u32)> {
        let rows = i32::from(field.room_below(falling.piece).min(falling.piece.y - row));
        if rows <= 0 {
            return None;
        }
        let Gravity { per_tick, per_row } = self.physics.soft_drop;
        let ticks = ((rows - 1) * per_row + per_tick.min(per_row)).unsigned_abs().div_ceil(per_tick as u32);
        falling.start_soft_drop(self.physics.soft_drop, field);
        // The block is in the air until the last of these ticks, so one long tick does the same.
        falling.tick(Gravity { per_tick: per_tick * ticks as i32, per_row }, &self.physics, field);
        falling.stop_soft_drop();
        (!falling.is_due(&self.physics)).then_some((falling, ticks))
    }

    fn let_fall(&self, mut falling: Falling, rows: i8, field: &Field) -> Option<(Falling, u32)> {
        let row = falling.piece.y - rows.min(field.room_below(falling.piece));
        let mut ticks = 0;
        while falling.piece.y > row && !falling.is_due(&self.physics) {
            (falling, ticks) = (self.wait(falling, 1, field), ticks + 1);
        }
        (ticks > 0).then_some((falling, ticks))
    }

    /// The actions that are worth trying on a field.
    fn actions(&self, field: &Field) -> Vec<Action> {
        let mut actions = Vec::from_iter(self.physics.turning.turns().iter().copied().map(Action::Turn));
        actions.extend([Action::Tap(Key::Left), Action::Tap(Key::Right)]);
        // Where nothing overhangs, a drop reaches all that going down first would.
        if field.columns().iter().any(|column| column << 1 & !column != 0) {
            if self.is_console() {
                actions.extend([Action::Wait(i8::MAX), Action::Wait(1)]);
            } else {
                actions.extend([Action::Sink(0), Action::Sink(field.stack_height()), Action::Tap(Key::Down)]);
            }
        }
        actions
    }
}

#[derive(Clone, Copy)]
enum Action {
    Tap(Key),
    Turn(Turn),
    /// Hold Down until the block is supported, or is at this row.
    Sink(i8),
    /// Press nothing until the block is supported, or has fallen this many rows.
    Wait(i8),
}

/// A state of the block, and the action and state that led to it.
#[derive(Clone, Copy)]
struct Waypoint {
    falling: Falling,
    tick: u32,
    from: Option<(usize, Action)>,
}

/// Where a hard drop at the end of a route locks the block.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub piece: Piece,
    pub spin: Spin,
    waypoint: usize,
}

/// A command, its tick, and the block as it should be when that tick begins.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub tick: u32,
    pub expected: Falling,
    pub command: Command,
}

/// The route with the fewest key presses to every destination.
pub(super) struct Routes {
    waypoints: Vec<Waypoint>,
    pub destinations: Vec<Destination>,
}

impl Routes {
    /// Explores from a block as it is at `tick`.
    pub fn explore(falling: Falling, tick: u32, field: &Field, timing: &Timing) -> Self {
        let spin = |falling: &Falling| if timing.has_spins { falling.spin(field) } else { Spin::None };
        let mut routes = Self { waypoints: Vec::with_capacity(256), destinations: Vec::with_capacity(64) };
        let (mut passed, mut ends) = (Seen::default(), Seen::default());
        routes.waypoints.push(Waypoint { falling, tick, from: None });
        // Clear of the stack, a later and lower visit to a column and facing has nothing over the first.
        let top = field.stack_height();
        let landmark = |piece: Piece| Piece { y: piece.y.min(top + 2), ..piece };
        passed.insert(landmark(falling.piece), spin(&falling));

        let actions = timing.actions(field);
        let mut index = 0;
        while let Some(&Waypoint { falling, tick, .. }) = routes.waypoints.get(index) {
            let mut dropped = falling;
            dropped.fall(i8::MAX, field);
            if ends.insert(dropped.piece.plain(), spin(&dropped)) {
                routes.destinations.push(Destination {
                    piece: dropped.piece,
                    spin: spin(&dropped),
                    waypoint: index,
                });
            }
            for &action in &actions {
                let in_open_air = matches!(action, Action::Tap(Key::Down)) && falling.piece.y > top;
                if !in_open_air
                    && !falling.is_due(&timing.physics)
                    && let Some((falling, ticks)) = timing.perform(action, falling, field)
                    && passed.insert(landmark(falling.piece), spin(&falling))
                {
                    routes.waypoints.push(Waypoint {
                        falling,
                        tick: tick + ticks,
                        from: Some((index, action)),
                    });
                }
            }
            index += 1;
        }
        routes
    }

    /// The steps to a destination, the last one first. `softly` brings the block down with Down.
    pub fn steps(&self, to: &Destination, softly: bool, field: &Field, timing: &Timing) -> Vec<Step> {
        let mut waypoint = self.waypoints[to.waypoint];
        if softly
            && !timing.is_console()
            && let Some((falling, ticks)) = timing.sink(waypoint.falling, 0, field)
        {
            waypoint =
                Waypoint { falling, tick: waypoint.tick + ticks, from: Some((to.waypoint, Action::Sink(0))) };
        }
        let step = |at: Waypoint, command| Step { tick: at.tick, expected: at.falling, command };
        let mut steps = Vec::new();
        if !timing.is_console() {
            steps.push(step(waypoint, Command::Drop));
        } else if !waypoint.falling.is_due(&timing.physics) {
            steps.push(step(waypoint, Command::PressDown));
        }
        while let Some((index, action)) = waypoint.from {
            let before = self.waypoints[index];
            match action {
                Action::Turn(turn) => steps.push(step(before, turn.into())),
                Action::Tap(key) => steps.extend([step(before, key.release()), step(before, key.press())]),
                Action::Wait(_) => {}
                Action::Sink(_) => {
                    steps.extend([step(waypoint, Command::ReleaseDown), step(before, Command::PressDown)]);
                }
            }
            waypoint = before;
        }
        steps
    }
}

/// A set of one block's places, each with its kind of spin.
#[derive(Default)]
struct Seen([[[Column; MOST_COLUMNS]; 4]; 3]);

impl Seen {
    /// Adds a place, and returns whether it is new.
    fn insert(&mut self, piece: Piece, spin: Spin) -> bool {
        let rows = &mut self.0[spin as usize][piece.facing as usize][piece.x as usize];
        let is_new = *rows & row_bit(piece.y) == 0;
        *rows |= row_bit(piece.y);
        is_new
    }
}
