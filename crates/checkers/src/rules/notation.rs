//! Writing sides, squares and moves for people, and reading a move as they type it.

use super::{Cell, Refusal, Route, Side, Square, Variant};

/// What the player sees the sides called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideNames {
    /// Black against Red.
    #[default]
    Usual,
    /// Red moves first, against White.
    Tournament,
    /// Black against White, as in files and in every kind of draughts but the American.
    Draughts,
}

impl SideNames {
    /// A side's name, with a capital.
    pub const fn of(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Usual | Self::Draughts, Side::Black) => "Black",
            (Self::Usual, Side::Red) | (Self::Tournament, Side::Black) => "Red",
            (Self::Tournament | Self::Draughts, Side::Red) => "White",
        }
    }
}

/// How a game is put into words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// The board that squares are on.
    pub variant: Variant,
    /// What the sides are called.
    pub names: SideNames,
    /// Whether squares go by their numbers, and not by file and rank.
    pub by_numbers: bool,
}

impl Notation {
    /// The notation of a kind's own files.
    pub fn of_files(variant: Variant) -> Self {
        Self { variant, names: SideNames::Draughts, by_numbers: !variant.rules().writes_cells }
    }

    /// A side's name.
    pub fn side(self, side: Side) -> &'static str {
        self.names.of(side)
    }

    /// A square's name: `11` or `c3`.
    pub fn square(self, square: Square) -> String {
        if self.by_numbers { square.to_string() } else { self.variant.cell(square).to_string() }
    }

    /// A move with all its squares: `11-15`, `9x18x25` or `c3:e5`.
    pub fn route(self, route: Route) -> String {
        let sign = if route.is_jump() { self.variant.rules().capture_sign } else { '-' };
        let mut text = self.square(route.first());
        for &square in &route.squares()[1..] {
            text.push(sign);
            text.push_str(&self.square(square));
        }
        text
    }
}

/// Reads `c3 d4`, `C3-D4`, `c3d4`, `c3 to d4`, `11-15`, `c3xe5` or `9x18x25`. Whether the move is legal is
/// for the game to say.
pub fn read_move(text: &str, variant: Variant) -> Result<Route, Refusal> {
    let text = text.trim().to_ascii_lowercase();
    let mut rest = text.as_str();
    let mut names = Vec::new();
    // The whole text is split first, so that prose is unreadable and not a square off the board.
    loop {
        let letters = usize::from(rest.starts_with(|first: char| first.is_ascii_lowercase()));
        let digits = rest[letters..].bytes().take_while(u8::is_ascii_digit).count();
        if !(1..=2).contains(&digits) {
            return Err(Refusal::Unreadable);
        }
        let (name, tail) = rest.split_at(letters + digits);
        names.push(name);
        if tail.is_empty() {
            break;
        }
        let tail = tail.trim_start_matches(is_separator);
        rest = tail.strip_prefix("to").unwrap_or(tail).trim_start();
    }
    let squares = names.into_iter().map(|name| read_square(name, variant)).collect::<Result<Vec<_>, _>>()?;
    let route = Route::through(&squares).filter(|_| squares.len() >= 2).ok_or(Refusal::Unreadable)?;
    Ok(route.jumping(text.contains(['x', '×', ':'])))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | 'x' | '×' | ':' | ',' | '>' | '‐'..='―' | '−')
}

/// Reads a square's number, or its file in lower case and its rank.
pub(super) fn read_square(name: &str, variant: Variant) -> Result<Square, Refusal> {
    let off_board = || Refusal::OffBoard(name.to_owned());
    if let Ok(number) = name.parse() {
        return variant.numbered(number).ok_or_else(off_board);
    }
    let (file, rank) = name.split_at_checked(1).ok_or_else(off_board)?;
    let rank: u8 = rank.parse().map_err(|_| off_board())?;
    let cell = Cell { file: file.as_bytes()[0].wrapping_sub(b'a'), rank: rank.wrapping_sub(1) };
    if cell.file.max(cell.rank) >= variant.size() {
        return Err(off_board());
    }
    variant.square(cell).ok_or(Refusal::LightSquare(cell))
}
