//! FEN, the one-line form of a position: `B:W21,K22:B1,2`. Red is `W`.

use std::fmt;
use std::str::FromStr;

use super::{Piece, Position, Side, Square};

/// The longest FEN that is read. A full board of kings takes about 100 bytes.
const MOST_BYTES: usize = 4096;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// It is over the size limit.
    #[error("a FEN is at most {MOST_BYTES} bytes long")]
    TooLong,
    /// It does not start with the turn.
    #[error("a FEN starts with the side to move, as in B:W21-32:B1-12")]
    NoTurn,
    /// A side's list is missing, unnamed or repeated.
    #[error("a FEN has one W list and one B list, as in B:W21-32:B1-12")]
    Lists,
    /// An item is neither a square nor a range.
    #[error("{0:?} is not a square or a range of squares")]
    Item(String),
    /// A number is not one of the 32.
    #[error("square {0} is off the board, whose squares are 1 to 32")]
    OffBoard(u32),
    /// Two different pieces are on one square.
    #[error("square {0} has two pieces")]
    Crowded(Square),
}

const fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::Red => 'W',
    }
}

/// Splits off a leading side letter.
fn read_side(text: &str) -> Option<(Side, &str)> {
    Side::BOTH.into_iter().find_map(|side| Some((side, text.strip_prefix(letter(side))?)))
}

impl FromStr for Position {
    type Err = FenError;

    /// Reads a FEN in either case, with ranges, any order, spaces, a final full stop, or its PDN tag round it.
    fn from_str(text: &str) -> Result<Self, FenError> {
        if text.len() > MOST_BYTES {
            return Err(FenError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase().replace('–', "-");
        let text = text.strip_prefix("[FEN").map_or(text.as_str(), |tag| tag.trim_end_matches(']'));
        let mut fields = text.trim().trim_matches('"').trim().trim_end_matches('.').split(':').map(str::trim);
        let Some((turn, "")) = fields.next().and_then(read_side) else { return Err(FenError::NoTurn) };
        let mut position = Self::EMPTY.with_turn(turn);
        let mut listed = [false; 2];
        for field in fields.filter(|field| !is_counter(field)) {
            let (side, items) = read_side(field).ok_or(FenError::Lists)?;
            if std::mem::replace(&mut listed[side.index()], true) {
                return Err(FenError::Lists);
            }
            for item in items.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                place(&mut position, side, item)?;
            }
        }
        if listed == [true; 2] { Ok(position) } else { Err(FenError::Lists) }
    }
}

/// Whether a field is one of the move counters (`H0`, `F1`) that some programs append.
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

/// Adds the pieces of one item: `5`, `K5` or `1-12`.
fn place(position: &mut Position, side: Side, item: &str) -> Result<(), FenError> {
    let unreadable = || FenError::Item(item.chars().take(20).collect());
    let square = |text: &str| {
        let number = text.trim().parse().map_err(|_| unreadable())?;
        Square::numbered(number).ok_or(FenError::OffBoard(number))
    };
    let piece = Piece { side, king: item.starts_with('K') };
    let range = item.strip_prefix('K').unwrap_or(item);
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let range = square(first)?..=square(last)?;
    if range.is_empty() {
        return Err(unreadable());
    }
    for square in Square::all().filter(|square| range.contains(square)) {
        if position.piece_at(square).is_some_and(|there| there != piece) {
            return Err(FenError::Crowded(square));
        }
        position.set(square, Some(piece));
        // Published problems have men on their far row. They stay men, as they are written.
        position.kings &= if piece.king { u64::MAX } else { !square.mask() };
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", letter(self.turn))?;
        for side in [Side::Red, Side::Black] {
            write!(formatter, ":{}", letter(side))?;
            for (index, bit) in super::bits(self.pieces(side)).enumerate() {
                let comma = if index > 0 { "," } else { "" };
                let crown = if self.kings >> bit & 1 == 1 { "K" } else { "" };
                write!(formatter, "{comma}{crown}{}", Square::at_bit(bit))?;
            }
        }
        Ok(())
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl TryFrom<String> for Position {
    type Error = FenError;

    fn try_from(text: String) -> Result<Self, FenError> {
        text.parse()
    }
}
