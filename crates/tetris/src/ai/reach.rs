//! Every place where a block can come to rest, by moves, soft drops and quarter turns, with no gravity.
//!
//! All the places of one facing are one [`Plane`], so the search is a flood fill on bits. Falling and
//! sliding reach most of them; turns are tried only into facings that still have free places left.

use super::plane::{Low, Plane, Whole};
use crate::rules::{Block, Facing, Field, LastMove, Piece, Spin, Turn, kicks};

/// How many different sets of cells a new block can rest on.
#[inline]
pub fn count_places(block: Block, field: &Field) -> u32 {
    if is_low(block, field.stack_height(), field) {
        Flood::of_low(block, field).count()
    } else {
        Flood::whole(block, field).count()
    }
}

/// The places of `next` after each place of `block`, in all. The field stays a [`Low`] plane where it can.
pub(super) fn count_pairs(block: Block, next: Block, field: &Field) -> u64 {
    let mut total = 0;
    if field.width() != Low::COLUMNS || !is_low(block, field.stack_height(), field) {
        for_each_place(block, field, &mut |piece, _| total += count_after(piece, next, field));
        return total.into();
    }
    let (flood, filled) = (Flood::of_low(block, field), Low::filled(field));
    for &facing in &Facing::ALL[..block.looks()] {
        let shape = block.shape(facing);
        let squares = shape.squares.into_iter().fold(Low::EMPTY, |all, square| all.or(Low::cell(square)));
        let is_too_high = |y: &i8| !is_low(next, field.stack_height().max(y + shape.height), field);
        let too_high = (0..Low::ROWS).find(is_too_high).unwrap_or(Low::ROWS);
        flood.resting(facing as usize).visit(|(x, y)| {
            let after = filled.or(squares.shifted(x, y));
            total += if y >= too_high || after.has_full_row() {
                count_after(Piece { block, facing, x, y }, next, field)
            } else {
                Flood::low(next, after, Low::COLUMNS, Flood::count)
            };
        });
    }
    total.into()
}

#[inline(never)]
fn count_after(piece: Piece, next: Block, field: &Field) -> u32 {
    let mut field = *field;
    field.place(piece);
    count_places(next, &field)
}

/// Visits each different set of cells that a new block can rest on, with the best T-spin that it can be.
#[inline]
pub fn for_each_place(block: Block, field: &Field, visit: &mut dyn FnMut(Piece, Spin)) {
    if is_low(block, field.stack_height(), field) {
        Flood::of_low(block, field).visit(field, visit);
    } else {
        Flood::whole(block, field).visit(field, visit);
    }
}

/// Whether a piece that fits can get from where it is to the cells of `target`.
pub(super) fn can_reach(piece: Piece, target: Piece, field: &Field) -> bool {
    Flood::from(piece.block, field, Some(piece)).has(target.plain())
}

/// Whether every turn that can matter happens within a [`Low`] plane. Those begin on top of the stack, or
/// for an I one row higher.
#[inline]
fn is_low(block: Block, stack_height: i8, field: &Field) -> bool {
    let rows = stack_height + 1 + i8::from(block == Block::I);
    field.width() <= Low::COLUMNS && rows <= Low::ROWS && has_open_sky(stack_height, field)
}

/// Whether a new block has the room to turn, and to slide over every column.
#[inline]
fn has_open_sky(stack_height: i8, field: &Field) -> bool {
    stack_height + 4 <= field.height()
}

/// The places of one block, each named by a [`Piece`]'s `x` and `y`, by facing.
#[derive(Clone, Copy)]
struct Flood<P> {
    block: Block,
    free: [P; 4],
    /// In the end, the first of the facings that look alike has the places of all.
    reached: [P; 4],
}

impl Flood<Low> {
    fn of_low(block: Block, field: &Field) -> Self {
        Self::low(block, Low::filled(field), field.width(), |flood| *flood)
    }

    /// Floods a low stack from above, and gives what `then` makes of that.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn low<T>(block: Block, filled: Low, width: i8, then: impl FnOnce(&Self) -> T) -> T {
        let size = (width, i8::MAX);
        // A copy of the search for each tetromino turns its shapes and kicks into constant shifts. The
        // browser does without, to keep the download small.
        match block {
            _ if cfg!(target_arch = "wasm32") => then(&Self::fill(block, filled, size, None)),
            Block::I => then(&Self::fill(Block::I, filled, size, None)),
            Block::O => then(&Self::fill(Block::O, filled, size, None)),
            Block::T => then(&Self::fill(Block::T, filled, size, None)),
            Block::S => then(&Self::fill(Block::S, filled, size, None)),
            Block::Z => then(&Self::fill(Block::Z, filled, size, None)),
            Block::J => then(&Self::fill(Block::J, filled, size, None)),
            Block::L => then(&Self::fill(Block::L, filled, size, None)),
            Block::Straight | Block::Corner => then(&Self::fill(block, filled, size, None)),
        }
    }
}

impl Flood<Whole> {
    fn whole(block: Block, field: &Field) -> Self {
        match Piece::entering(block, field) {
            Some(piece) => {
                Self::from(block, field, (!has_open_sky(field.stack_height(), field)).then_some(piece))
            }
            None => Self { block, free: [Whole::EMPTY; 4], reached: [Whole::EMPTY; 4] },
        }
    }

    #[inline(never)]
    fn from(block: Block, field: &Field, start: Option<Piece>) -> Self {
        Self::fill(block, Whole::filled(field), (field.width(), field.ceiling()), start)
    }
}

impl<P: Plane> Flood<P> {
    /// Floods from one piece, or else from everywhere above the stack.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn fill(block: Block, filled: P, size: (i8, i8), start: Option<Piece>) -> Self {
        let mut flood = Self { block, free: [P::EMPTY; 4], reached: [P::EMPTY; 4] };
        flood.begin(Facing::Up, filled, size, start);
        flood.begin(Facing::Right, filled, size, start);
        flood.begin(Facing::Down, filled, size, start);
        flood.begin(Facing::Left, filled, size, start);
        while !flood.is_complete() {
            let grew = flood.turn_into(Facing::Up)
                | flood.turn_into(Facing::Right)
                | flood.turn_into(Facing::Down)
                | flood.turn_into(Facing::Left);
            if !grew {
                break;
            }
        }
        for look in 0..block.looks() {
            flood.reached[look] = flood.merged(look);
        }
        flood
    }

    /// Works out where the block fits in a facing, and where it gets without turning.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn begin(&mut self, facing: Facing, filled: P, (width, rows): (i8, i8), start: Option<Piece>) {
        let (index, look) = (facing as usize, facing as usize % self.block.looks());
        if look != index && start.is_none() {
            (self.free[index], self.reached[index]) = (self.free[look], self.reached[look]);
            return;
        }
        let shape = self.block.shape(facing);
        let inside = P::rectangle(width - shape.width + 1, rows - shape.height + 1);
        let mut free = inside;
        for (right, up) in shape.squares {
            free = free.without(filled.moved(-right, -up));
        }
        let seeds = match start {
            None => inside.without(inside.moved(0, -1)).and(free).sunk(free),
            Some(piece) if piece.facing == facing => P::cell((piece.x, piece.y)),
            Some(_) => P::EMPTY,
        };
        (self.free[index], self.reached[index]) = (free, slide(seeds, free));
    }

    /// Adds what one turn into a facing leads to. Returns whether that was anything.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn turn_into(&mut self, facing: Facing) -> bool {
        let (free, reached) = (self.free[facing as usize], self.reached[facing as usize]);
        if reached == free {
            return false;
        }
        let clockwise = self.turned(Turn::Anticlockwise.of(facing), Turn::Clockwise);
        let anticlockwise = self.turned(Turn::Clockwise.of(facing), Turn::Anticlockwise);
        let grown = reached.or(clockwise).or(anticlockwise);
        if grown != reached {
            self.reached[facing as usize] = slide(grown, free);
        }
        grown != reached
    }

    /// Where a turn takes the reached places of a facing. Each takes the first kick that fits.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn turned(&self, from: Facing, turn: Turn) -> P {
        self.reached[from as usize].kicked(kicks(self.block, from, turn), &self.free[turn.of(from) as usize])
    }

    /// Whether no resting place is left to find. The spins of a T also need the places that it turns from.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let missed = |all: P, look: usize| {
            let free = self.free[look];
            let wanted = if self.block == Block::T { free } else { free.without(free.moved(0, 1)) };
            all.or(wanted.without(self.merged(look)))
        };
        (0..self.block.looks()).fold(P::EMPTY, missed) == P::EMPTY
    }

    /// The places reached in any facing that has a look.
    #[inline(always)]
    fn merged(&self, look: usize) -> P {
        let looks = self.block.looks();
        (0..4 / looks).fold(P::EMPTY, |all, alike| all.or(self.reached[look + alike * looks]))
    }

    #[inline(always)]
    fn resting(&self, look: usize) -> P {
        self.reached[look].without(self.free[look].moved(0, 1))
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        (0..self.block.looks()).map(|look| self.resting(look).count()).sum()
    }

    fn visit(&self, field: &Field, visit: &mut dyn FnMut(Piece, Spin)) {
        for &facing in &Facing::ALL[..self.block.looks()] {
            self.resting(facing as usize).visit(|(x, y)| {
                let piece = Piece { block: self.block, facing, x, y };
                let has_corners = Spin::of(piece, LastMove::Turned, field) != Spin::None;
                visit(piece, if has_corners { self.spin(piece, field) } else { Spin::None });
            });
        }
    }

    fn has(&self, piece: Piece) -> bool {
        self.reached[piece.facing as usize].and(P::cell((piece.x, piece.y))) != P::EMPTY
    }

    /// The best T-spin that a turn into a place gives.
    fn spin(&self, piece: Piece, field: &Field) -> Spin {
        let mut best = Spin::None;
        for (turn, back) in [(Turn::Clockwise, Turn::Anticlockwise), (Turn::Anticlockwise, Turn::Clockwise)] {
            let facing = back.of(piece.facing);
            for (kick, &(right, up)) in kicks(piece.block, facing, turn).iter().enumerate() {
                let before = Piece { facing, ..piece.moved(-right, -up) };
                if field.fits(before) && before.turned(turn, field) == Some((piece, kick)) && self.has(before)
                {
                    best = best.max(Spin::of(piece, LastMove::by(kick), field));
                }
            }
        }
        best
    }
}

/// Some free places, and all that sliding and falling lead to from them.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn slide<P: Plane>(mut reached: P, free: P) -> P {
    loop {
        let grown = reached.or(reached.moved(1, 0)).or(reached.moved(-1, 0)).and(free).sunk(free);
        if grown == reached || grown == free {
            return grown;
        }
        reached = grown;
    }
}
