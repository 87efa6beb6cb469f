//! Why a move is turned down, in words for the player and as squares to mark.

use std::fmt;

use super::{Cell, Route, Side, SideNames, Square};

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
    /// The side must make one of these captures.
    MustCapture(Side, Vec<Route>),
    /// The piece on the square must jump on, to one of the others.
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
    /// The configuration is unusable, for this reason.
    Setup(String),
}

impl Refusal {
    /// What is wrong, as a sentence of at most 60 characters, unless it lists long jumps.
    pub fn message(&self, names: SideNames) -> String {
        match self {
            Self::Unreadable => "Cannot read that move. Type one like c3 d4 or 11-15.".into(),
            Self::OffBoard(name) => format!("{name} is off the board. Use a1 to h8, or 1 to 32."),
            Self::LightSquare(cell) => format!("{cell} is a light square. Play on the dark ones."),
            Self::NoPiece(square) => format!("There is no piece on {}.", square.cell()),
            Self::OpponentsPiece(square, owner) => {
                let mover = names.of(owner.other());
                format!("{} is your opponent's piece. It is {mover}'s turn.", square.cell())
            }
            Self::NotDiagonal(from, to) => format!("{} to {} is not diagonal.", from.cell(), to.cell()),
            Self::TooFar(_, to) => format!("{} is too far. Step one square, or jump a piece.", to.cell()),
            Self::Backwards(..) => "Only a king may move backwards.".into(),
            Self::Taken(square) => format!("{} is already taken.", square.cell()),
            Self::JumpsOwnPiece(square) => format!("You cannot jump your own piece on {}.", square.cell()),
            Self::NothingToJump(square) => format!("There is nothing to jump on {}.", square.cell()),
            Self::MustCapture(side, captures) => {
                let first_hops = captures.iter().filter_map(|route| route.hops().next());
                let choices = choices(first_hops.map(|(from, to)| Route::hop(from, to)));
                format!("Capture is compulsory: {} must jump {choices}.", names.of(*side))
            }
            Self::MustFinishJump(square, _) => {
                format!("You must finish the jump with the piece on {}.", square.cell())
            }
            Self::CrowningEndsTurn(square) => format!("Being crowned on {} ends the turn.", square.cell()),
            Self::Ambiguous(routes) => format!("Which way: {}?", choices(routes.iter().copied())),
            Self::NotYourTurn(side) => format!("It is {}'s turn.", names.of(*side)),
            Self::NoDraw => "No draw can be agreed now.".into(),
            Self::GameOver => "The game is over.".into(),
            Self::Setup(cause) => cause.clone(),
        }
    }

    /// The cells that the message is about.
    pub fn marks(&self) -> Vec<Cell> {
        let squares = match self {
            Self::LightSquare(cell) => return vec![*cell],
            Self::NoPiece(square)
            | Self::OpponentsPiece(square, _)
            | Self::Taken(square)
            | Self::JumpsOwnPiece(square)
            | Self::NothingToJump(square)
            | Self::CrowningEndsTurn(square) => vec![*square],
            Self::NotDiagonal(from, to) | Self::TooFar(from, to) | Self::Backwards(from, to) => {
                vec![*from, *to]
            }
            Self::MustCapture(_, routes) | Self::Ambiguous(routes) => {
                let all = |square: &Square| routes.iter().any(|route| route.squares().contains(square));
                Square::all().filter(all).collect()
            }
            Self::MustFinishJump(square, landings) => [&[*square], &landings[..]].concat(),
            Self::Unreadable
            | Self::OffBoard(_)
            | Self::NotYourTurn(_)
            | Self::NoDraw
            | Self::GameOver
            | Self::Setup(_) => Vec::new(),
        };
        squares.into_iter().map(Square::cell).collect()
    }
}

/// The first two different routes; the marks show any others.
fn choices(routes: impl Iterator<Item = Route>) -> String {
    let mut names: Vec<_> = routes.map(|route| route.by_cells()).collect();
    names.dedup();
    if names.len() > 2 { format!("{}, {}...", names[0], names[1]) } else { names.join(" or ") }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(SideNames::Usual))
    }
}
