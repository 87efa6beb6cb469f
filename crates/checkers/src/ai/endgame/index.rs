//! Numbering the positions of an ending.
//!
//! Each side is described from its own end of the board, so one entry serves both colours. A piece has one
//! of 60 codes, and a side's sorted codes have a rank among all such combinations. Numbers at which two
//! pieces would share a square are left unused.

use crate::rules::{American, Bitboard, Generator, Position, Side, Variant};

/// Codes below this are men, by square; a man never stands on the last four.
const FIRST_KING: u8 = 28;
const CODES: u8 = FIRST_KING + 32;

/// The codes of one side's pieces in ascending order, filled up with [`CODES`].
#[derive(Clone, Copy)]
struct Army([u8; 4]);

/// The number of ways to choose one to four of `n` things.
const fn choose(n: u8, k: usize) -> usize {
    let n = n as usize;
    match k {
        1 => n,
        2 => n * n.saturating_sub(1) / 2,
        3 => n * n.saturating_sub(1) * n.saturating_sub(2) / 6,
        _ => n * n.saturating_sub(1) * n.saturating_sub(2) * n.saturating_sub(3) / 24,
    }
}

fn code(bit: u32, king: bool) -> u8 {
    Variant::American.square_of_bit(bit).number() - 1 + if king { FIRST_KING } else { 0 }
}

/// The bit of a code's square, and whether it is a king.
fn decode(code: u8) -> (u32, bool) {
    let square = u32::from(if code >= FIRST_KING { code - FIRST_KING } else { code });
    (square + square / 8, code >= FIRST_KING)
}

/// The same bit, seen from the other end of the board.
const fn opposite(bit: u32) -> u32 {
    34 - bit
}

impl Army {
    fn sorted(mut codes: [u8; 4]) -> Self {
        // These five exchanges sort any four, with no branch.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (codes[low], codes[high]) = (codes[low].min(codes[high]), codes[low].max(codes[high]));
        }
        Self(codes)
    }

    fn of(position: &Position, side: Side) -> Self {
        let mut codes = [CODES; 4];
        for (slot, bit) in codes.iter_mut().zip(position.pieces(side).bits()) {
            *slot = code(if side == Side::Black { bit } else { opposite(bit) }, position.kings().has(bit));
        }
        Self::sorted(codes)
    }

    /// Every army of a size, in the order of rank.
    fn all(size: usize) -> Vec<Self> {
        if size == 0 {
            return vec![Self([CODES; 4])];
        }
        let smaller = Self::all(size - 1);
        let mut armies = Vec::with_capacity(choose(CODES, size));
        for top in 0..CODES {
            let below = if size == 1 { 1 } else { choose(top, size - 1) };
            armies.extend(smaller[..below].iter().map(|army| army.with(size - 1, top)));
        }
        armies
    }

    fn with(mut self, place: usize, code: u8) -> Self {
        self.0[place] = code;
        Self::sorted(self.0)
    }

    fn rank(self, size: usize) -> usize {
        (0..4).map(|place| if place < size { choose(self.0[place], place + 1) } else { 0 }).sum()
    }
}

/// The positions in which the side to move has a given number of pieces.
struct Block {
    start: usize,
    own: usize,
    enemy: usize,
}

/// The numbering of all positions with a given number of pieces, and at least one on each side.
pub struct Layout {
    /// For one own piece, two, and so on.
    blocks: Vec<Block>,
    /// By size and rank.
    armies: Vec<Vec<Army>>,
    /// For each code, the codes that the piece can have had one step earlier.
    origins: Vec<Vec<u8>>,
    len: usize,
}

impl Layout {
    /// The numbering for two to five pieces.
    pub fn new(pieces: u32) -> Self {
        let (pieces, mut len) = (pieces as usize, 0);
        let block = |own| {
            let start = len;
            len += choose(CODES, own) * choose(CODES, pieces - own);
            Block { start, own, enemy: pieces - own }
        };
        let blocks = (1..pieces).map(block).collect();
        let mut origins = vec![Vec::new(); CODES.into()];
        for origin in 0..CODES {
            let (bit, king) = decode(origin);
            let alone =
                Position::american(Bitboard::at(bit), Bitboard::EMPTY, Bitboard(u64::from(king) << bit));
            American::for_each_step(&alone, |step| {
                origins[usize::from(code(step.landing(), !American::after(&alone, step).kings().is_empty()))]
                    .push(origin);
            });
        }
        Self { blocks, armies: (0..pieces).map(Army::all).collect(), origins, len }
    }

    /// One more than the highest number.
    pub fn size(&self) -> usize {
        self.len
    }

    /// The number of a position.
    pub fn index(&self, position: &Position) -> usize {
        let block = &self.blocks[position.own().count() as usize - 1];
        let own = Army::of(position, position.turn()).rank(block.own);
        let enemy = Army::of(position, position.turn().other()).rank(block.enemy);
        block.start + own * self.armies[block.enemy].len() + enemy
    }

    /// A number's block, and the ranks of its own and enemy armies.
    fn split(&self, index: usize) -> (&Block, usize, usize) {
        let block = &self.blocks[self.blocks.iter().skip(1).filter(|block| block.start <= index).count()];
        let (within, enemies) = ((index - block.start) as u32, self.armies[block.enemy].len() as u32);
        (block, (within / enemies) as usize, (within % enemies) as usize)
    }

    /// The position with a number, Black to move, unless the number is unused.
    pub fn position(&self, index: usize) -> Option<Position> {
        let (block, own, enemy) = self.split(index);
        let (mut boards, mut kings) = ([0; 2], 0);
        for (side, (size, rank)) in [(block.own, own), (block.enemy, enemy)].into_iter().enumerate() {
            for &code in &self.armies[size][rank].0[..size] {
                let (bit, king) = decode(code);
                let mask = 1 << if side == 0 { bit } else { opposite(bit) };
                if (boards[0] | boards[1]) & mask != 0 {
                    return None;
                }
                boards[side] |= mask;
                kings |= if king { mask } else { 0 };
            }
        }
        Some(Position::american(Bitboard(boards[0]), Bitboard(boards[1]), Bitboard(kings)))
    }

    /// Visits the number of each position that is one step before this one. Some may be unused numbers, or
    /// positions in which a capture forbids the step.
    #[inline]
    pub fn for_each_before(&self, index: usize, mut visit: impl FnMut(usize)) {
        let (block, own, enemy) = self.split(index);
        let (army, owns) = (self.armies[block.enemy][enemy], self.armies[block.own].len());
        let start = self.blocks[block.enemy - 1].start + own;
        for place in 0..block.enemy {
            for &origin in &self.origins[usize::from(army.0[place])] {
                if army.0.iter().all(|&code| code != origin) {
                    visit(start + army.with(place, origin).rank(block.enemy) * owns);
                }
            }
        }
    }
}
