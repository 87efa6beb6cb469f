//! FEN, the one-line form of a position: `B:W21,K22:B1,2`, or `W:Wa1,Kc3:Bh8`. Red is `W`.

use std::fmt;
use std::str::FromStr;

use super::notation::read_square;
use super::{Notation, Piece, Position, Refusal, Side, Variant};

/// The longest FEN that is read. A full board of kings takes about 200 bytes.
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
    /// The first number is beyond the second, which is the board's last.
    #[error("square {0} is off the board, whose squares are 1 to {1}")]
    OffBoard(u32, u8),
    /// A piece stands on this light square.
    #[error("{0} is a light square")]
    Light(String),
    /// Two different pieces are on this square.
    #[error("square {0} has two pieces")]
    Crowded(String),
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

impl Position {
    /// Reads a FEN in either case, with numbers or files and ranks, ranges, any order, spaces, a final full
    /// stop, or its PDN tag round it. A turn of `?` goes to the side that moves first.
    pub fn from_fen(text: &str, variant: Variant) -> Result<Self, FenError> {
        if text.len() > MOST_BYTES {
            return Err(FenError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase().replace('–', "-");
        let text = text.strip_prefix("[FEN").map_or(text.as_str(), |tag| tag.trim_end_matches(']'));
        let text = text.trim().trim_matches(['"', '“', '”']).trim().trim_end_matches('.');
        let mut fields = text.split(':').map(str::trim);
        let first = fields.next().unwrap_or_default();
        let mut position = match read_side(first) {
            Some((turn, "")) => Self::empty(variant).with_turn(turn),
            _ if first == "?" => Self::empty(variant),
            _ => return Err(FenError::NoTurn),
        };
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

    /// Reads a FEN by the preferred rules, or by the International ones if only their board has its squares.
    pub fn from_any_fen(text: &str, preferred: Variant) -> Result<Self, FenError> {
        Self::from_fen(text, preferred).or_else(|error| match Self::from_fen(text, Variant::International) {
            // One such square could be a slip of the pen.
            Ok(position)
                if position.variant.squares().skip(32).filter_map(|at| position.piece_at(at)).count()
                    >= 2 =>
            {
                Ok(position)
            }
            _ => Err(error),
        })
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(text, Variant::American)
    }
}

/// Whether a field is one of the move counters (`H0`, `F1`) that some programs append.
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

/// Adds the pieces of one item: `5`, `K5`, `1-12` or `C3`.
fn place(position: &mut Position, side: Side, item: &str) -> Result<(), FenError> {
    let variant = position.variant;
    let unreadable = || FenError::Item(item.chars().take(20).collect());
    let square =
        |name: &str| match (read_square(&name.trim().to_ascii_lowercase(), variant), name.trim().parse()) {
            (Ok(square), _) => Ok(square),
            (Err(Refusal::LightSquare(cell)), _) => Err(FenError::Light(cell.to_string())),
            (_, Ok(number)) => Err(FenError::OffBoard(number, variant.square_count())),
            _ => Err(unreadable()),
        };
    let piece = Piece { side, king: item.starts_with('K') };
    let range = item.strip_prefix('K').unwrap_or(item);
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let range = square(first)?..=square(last)?;
    if range.is_empty() {
        return Err(unreadable());
    }
    for square in variant.squares().filter(|square| range.contains(square)) {
        if position.piece_at(square).is_some_and(|there| there != piece) {
            return Err(FenError::Crowded(Notation::of_files(variant).square(square)));
        }
        position.set(square, Some(piece));
        if !piece.king {
            // Published problems have men on their far row. They stay men, as they are written.
            position.kings &= !variant.mask(square);
        }
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let notation = Notation::of_files(self.variant);
        write!(formatter, "{}", letter(self.turn))?;
        for side in [Side::Red, Side::Black] {
            write!(formatter, ":{}", letter(side))?;
            for (index, bit) in self.pieces(side).bits().enumerate() {
                let comma = if index > 0 { "," } else { "" };
                let crown = if self.kings.has(bit) { "K" } else { "" };
                write!(formatter, "{comma}{crown}{}", notation.square(self.variant.square_of_bit(bit)))?;
            }
        }
        Ok(())
    }
}

impl TryFrom<String> for Position {
    type Error = FenError;

    fn try_from(text: String) -> Result<Self, FenError> {
        text.parse()
    }
}
