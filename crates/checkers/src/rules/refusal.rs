//! Why a move is turned down, in words for the player and as squares to mark.

use std::fmt;

use super::{Cell, Notation, Route, Side, Square, Variant};

/// Why a move, another command or a configuration is turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The text is not a move.
    Unreadable,
    /// The text names this square, which does not exist.
    OffBoard(String),
    /// Nothing is played on this cell.
    LightSquare(Cell),
    /// The move starts on an empty square.
    NoPiece(Square),
    /// The piece on the square belongs to this side, which is not the one to move.
    OpponentsPiece(Square, Side),
    /// The two squares are not on one diagonal.
    NotDiagonal(Square, Square),
    /// The second square is beyond the piece's reach.
    TooFar(Square, Square),
    /// A man would go backwards.
    Backwards(Square, Square),
    /// There is a piece where the move would land.
    Taken(Square),
    /// The piece that would be jumped is the mover's own.
    JumpsOwnPiece(Square),
    /// The square that would be jumped is empty.
    NothingToJump(Square),
    /// A king would pass over both of these pieces in one hop.
    TwoAtOnce(Square, Square),
    /// The piece on the square has been jumped, and stays in the way until the move ends.
    AlreadyJumped(Square),
    /// The side must make one of these captures.
    MustCapture(Side, Vec<Route>),
    /// These captures take more pieces.
    MustTakeMost(Vec<Route>),
    /// The king on the square must land on one of the others, from which it captures again.
    MustLandToGoOn(Square, Vec<Square>),
    /// The piece on the square must jump again, to one of the others.
    MustFinishJump(Square, Vec<Square>),
    /// The route goes on from the square where its man is crowned.
    CrowningEndsTurn(Square),
    /// A jump written without its middle squares could be any of these.
    Ambiguous(Vec<Route>),
    /// The command comes out of turn; this side is to move.
    NotYourTurn(Side),
    /// There is no offer of a draw to answer, or none can be made now.
    NoDraw,
    /// The game has ended.
    GameOver,
    /// Any other cause, already in words.
    Other(String),
}

impl Refusal {
    /// What is wrong, as a sentence of at most 60 characters, unless it lists long jumps.
    pub fn message(&self, notation: Notation) -> String {
        let (name, variant) = (|square: &Square| notation.square(*square), notation.variant);
        match self {
            Self::Unreadable if variant.size() > 8 => "Cannot read that move. Type one like 32-28.".into(),
            Self::Unreadable if variant.rules().writes_cells => {
                "Cannot read that move. Type one like c3 d4.".into()
            }
            Self::Unreadable => "Cannot read that move. Type one like c3 d4 or 11-15.".into(),
            Self::OffBoard(name) if variant.size() > 8 => format!("{name} is off the board. Use 1 to 50."),
            Self::OffBoard(name) => format!("{name} is off the board. Use a1 to h8, or 1 to 32."),
            Self::LightSquare(_) if notation.by_numbers => {
                "That is a light square. Play on the dark ones.".into()
            }
            Self::LightSquare(cell) => format!("{cell} is a light square. Play on the dark ones."),
            Self::NoPiece(square) => format!("There is no piece on {}.", name(square)),
            Self::OpponentsPiece(square, owner) => {
                format!(
                    "{} is your opponent's piece. It is {}'s turn.",
                    name(square),
                    notation.side(owner.other())
                )
            }
            Self::NotDiagonal(from, to) => format!("{} to {} is not diagonal.", name(from), name(to)),
            Self::TooFar(_, to) => format!("{} is too far. Step one square, or jump a piece.", name(to)),
            Self::Backwards(..) if variant.rules().men_capture_backwards => {
                "A man goes backwards only to capture.".into()
            }
            Self::Backwards(..) => "Only a king may move backwards.".into(),
            Self::Taken(square) => format!("{} is already taken.", name(square)),
            Self::JumpsOwnPiece(square) => format!("You cannot jump your own piece on {}.", name(square)),
            Self::NothingToJump(square) => format!("There is nothing to jump on {}.", name(square)),
            Self::TwoAtOnce(first, second) => {
                format!("A king jumps one piece at a time, not {} and {}.", name(first), name(second))
            }
            Self::AlreadyJumped(square) => {
                format!("The jumped piece on {} stays until the move ends.", name(square))
            }
            Self::MustCapture(side, captures) => {
                let first_hops = captures.iter().filter_map(|route| route.hops().next());
                let choices = choices(first_hops.map(|(from, to)| Route::hop(from, to)), notation);
                format!("Capture is compulsory: {} must jump {choices}.", notation.side(*side))
            }
            Self::MustTakeMost(captures) => {
                let most = captures.first().map_or(0, Route::captures);
                let choices = choices(captures.iter().map(|route| route.shortened()), notation);
                format!("A longer capture is compulsory: {choices} takes {most}.")
            }
            Self::MustLandToGoOn(..) => "A king must land where it can capture again.".into(),
            Self::MustFinishJump(square, _) => {
                format!("You must finish the jump with the piece on {}.", name(square))
            }
            Self::CrowningEndsTurn(square) => format!("Being crowned on {} ends the turn.", name(square)),
            Self::Ambiguous(routes) => format!("Which way: {}?", choices(routes.iter().copied(), notation)),
            Self::NotYourTurn(side) => format!("It is {}'s turn.", notation.side(*side)),
            Self::NoDraw => "No draw can be agreed now.".into(),
            Self::GameOver => "The game is over.".into(),
            Self::Other(cause) => cause.clone(),
        }
    }

    /// The captures, or their next hops, that the refused move should have been.
    pub fn alternatives(&self) -> Vec<Route> {
        match self {
            Self::MustCapture(_, routes) | Self::MustTakeMost(routes) | Self::Ambiguous(routes) => {
                routes.clone()
            }
            Self::MustFinishJump(from, landings) | Self::MustLandToGoOn(from, landings) => {
                landings.iter().map(|&to| Route::hop(*from, to)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The cells that are at fault.
    pub fn marks(&self, variant: Variant) -> Vec<Cell> {
        match *self {
            Self::LightSquare(cell) => vec![cell],
            Self::NoPiece(square)
            | Self::OpponentsPiece(square, _)
            | Self::Taken(square)
            | Self::JumpsOwnPiece(square)
            | Self::NothingToJump(square)
            | Self::AlreadyJumped(square)
            | Self::CrowningEndsTurn(square) => vec![variant.cell(square)],
            Self::NotDiagonal(first, second)
            | Self::TooFar(first, second)
            | Self::Backwards(first, second)
            | Self::TwoAtOnce(first, second) => vec![variant.cell(first), variant.cell(second)],
            _ => Vec::new(),
        }
    }
}

/// The first two different captures; the board shows any others.
fn choices(routes: impl Iterator<Item = Route>, notation: Notation) -> String {
    let mut names: Vec<_> = routes.map(|route| notation.route(route.jumping(true))).collect();
    names.dedup();
    if names.len() > 2 { format!("{}, {}...", names[0], names[1]) } else { names.join(" or ") }
}

/// The message for an American board with the usual colours.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Notation::default()))
    }
}
