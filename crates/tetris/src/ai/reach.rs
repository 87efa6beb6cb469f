//! Every place where a block can come to rest, by moves, soft drops and quarter turns, with no gravity.
//!
//! All the places of one facing are one [`Plane`], so the search is a flood fill on bits. Falling and
//! sliding reach most of them; turns are tried only into facings that still have free places left.

use super::plane::{Low, Plane, Whole};
use crate::rules::{Block, Facing, Field, LastMove, Piece, Spin, Turn, kicks};

/// How many different sets of cells a new block can rest on.
#[inline]
pub fn count_places(block: Block, field: &Field) -> u32 {
    if is_low(block, field) { Flood::low(block, field).count() } else { Flood::whole(block, field).count() }
}

/// Visits each different set of cells that a new block can rest on, with the best T-spin that it can be.
#[inline]
pub fn for_each_place(block: Block, field: &Field, visit: &mut dyn FnMut(Piece, Spin)) {
    if is_low(block, field) {
        Flood::low(block, field).visit(field, visit);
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
fn is_low(block: Block, field: &Field) -> bool {
    let rows = field.stack_height() + 1 + i8::from(block == Block::I);
    field.width() <= Low::COLUMNS && rows <= Low::ROWS && has_open_sky(field)
}

/// Whether a new block has the room to turn, and to slide over every column.
#[inline]
fn has_open_sky(field: &Field) -> bool {
    field.stack_height() + 4 <= field.height()
}

/// The places of one block, each named by a [`Piece`]'s `x` and `y`, by facing.
struct Flood<P> {
    block: Block,
    free: [P; 4],
    /// In the end, the first of the facings that look alike has the places of all.
    reached: [P; 4],
}

impl Flood<Low> {
    fn low(block: Block, field: &Field) -> Self {
        // A copy of the search for each tetromino turns its shapes and kicks into constant shifts. The
        // browser does without, to keep the download small.
        match block {
            _ if cfg!(target_arch = "wasm32") => Self::fill(block, field, None),
            Block::I => Self::fill(Block::I, field, None),
            Block::O => Self::fill(Block::O, field, None),
            Block::T => Self::fill(Block::T, field, None),
            Block::S => Self::fill(Block::S, field, None),
            Block::Z => Self::fill(Block::Z, field, None),
            Block::J => Self::fill(Block::J, field, None),
            Block::L => Self::fill(Block::L, field, None),
            Block::Straight | Block::Corner => Self::fill(block, field, None),
        }
    }
}

impl Flood<Whole> {
    fn whole(block: Block, field: &Field) -> Self {
        match Piece::entering(block, field) {
            Some(piece) => Self::from(block, field, (!has_open_sky(field)).then_some(piece)),
            None => Self { block, free: [Whole::EMPTY; 4], reached: [Whole::EMPTY; 4] },
        }
    }

    #[inline(never)]
    fn from(block: Block, field: &Field, start: Option<Piece>) -> Self {
        Self::fill(block, field, start)
    }
}

impl<P: Plane> Flood<P> {
    /// Floods from one piece, or else from everywhere above the stack.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn fill(block: Block, field: &Field, start: Option<Piece>) -> Self {
        let mut flood = Self { block, free: [P::EMPTY; 4], reached: [P::EMPTY; 4] };
        let filled = P::filled(field);
        flood.begin(Facing::Up, filled, field, start);
        flood.begin(Facing::Right, filled, field, start);
        flood.begin(Facing::Down, filled, field, start);
        flood.begin(Facing::Left, filled, field, start);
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
    fn begin(&mut self, facing: Facing, filled: P, field: &Field, start: Option<Piece>) {
        let (index, look) = (facing as usize, facing as usize % self.block.looks());
        if look != index && start.is_none() {
            (self.free[index], self.reached[index]) = (self.free[look], self.reached[look]);
            return;
        }
        let shape = self.block.shape(facing);
        let inside = P::rectangle(field.width() - shape.width + 1, P::rows(field) - shape.height + 1);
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
        let free = self.free[turn.of(from) as usize];
        let (mut waiting, mut arrived) = (self.reached[from as usize], P::EMPTY);
        for &kick in kicks(self.block, from, turn) {
            waiting.kick(kick, &free, &mut arrived);
        }
        arrived
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let missed = |all: P, look: usize| all.or(self.free[look].without(self.merged(look)));
        (0..self.block.looks()).fold(P::EMPTY, missed) == P::EMPTY
    }

    /// The places reached in any facing that has a look.
    #[inline(always)]
    fn merged(&self, look: usize) -> P {
        let looks = self.block.looks();
        (0..4 / looks).fold(P::EMPTY, |all, alike| all.or(self.reached[look + alike * looks]))
    }

    #[inline]
    fn resting(&self, look: usize) -> P {
        self.reached[look].without(self.free[look].moved(0, 1))
    }

    #[inline]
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
