//! Matching what a player asks for to a legal move, or finding exactly what is wrong with it.

use super::{Capturing, Piece, Position, Refusal, Route, Side, Square};

/// A turn in progress.
pub(super) struct Attempt {
    /// The position before the turn.
    pub position: Position,
    pub capturing: Capturing,
    /// The part of a multiple jump that has been made.
    pub begun: Option<Route>,
}

impl Attempt {
    /// The whole legal moves that are still open.
    pub fn open_routes(&self) -> Vec<Route> {
        let mut routes = self.position.routes(self.capturing);
        routes.retain(|route| self.begun.is_none_or(|begun| route.starts_with(&begun)));
        routes
    }

    /// The board as it stands, with any jumped pieces gone.
    pub fn board(&self) -> Position {
        self.begun.map_or(self.position, |begun| self.position.after(begun).with_turn(self.position.turn()))
    }

    /// Where the piece on a square can land next.
    pub fn destinations(&self, from: Square) -> Vec<Square> {
        let made = self.begun.map_or(0, |begun| begun.hops().count());
        let routes = self.open_routes();
        let hops = routes.iter().filter_map(|route| route.hops().nth(made));
        let mut landings: Vec<_> = hops.filter(|hop| hop.0 == from).map(|hop| hop.1).collect();
        landings.dedup();
        landings
    }

    /// The piece on a square, if the player may pick it up.
    pub fn pick(&self, square: Square) -> Result<Piece, Refusal> {
        if let Some(begun) = self.begun.filter(|begun| begun.last() != square) {
            return Err(self.unfinished(begun));
        }
        match self.board().piece_at(square) {
            None => Err(Refusal::NoPiece(square)),
            Some(piece) if piece.side == self.position.turn() => Ok(piece),
            Some(piece) => Err(Refusal::OpponentsPiece(square, piece.side)),
        }
    }

    /// The turn's route once `asked` is played: a legal move, or the beginning of a multiple jump.
    pub fn resolve(&self, asked: Route) -> Result<Route, Refusal> {
        let whole = match self.begun {
            Some(begun) if asked.first() == begun.last() => {
                asked.hops().try_fold(begun, |route, (_, to)| route.then(to)).ok_or(Refusal::Unreadable)?
            }
            Some(begun) if asked == begun || !asked.starts_with(&begun) => return Err(self.unfinished(begun)),
            _ => asked,
        };
        let mut routes = self.open_routes();
        if asked.hops().next().is_some() && routes.iter().any(|route| route.starts_with(&whole)) {
            return Ok(whole);
        }
        routes.retain(|route| route.is_shortened_to(&whole));
        match routes[..] {
            [] => Err(self.fault_in(whole)),
            [route] => Ok(route),
            _ => Err(Refusal::Ambiguous(routes)),
        }
    }

    /// What is wrong with the first bad hop of a turn's route.
    fn fault_in(&self, whole: Route) -> Refusal {
        let legal = self.position.routes(self.capturing);
        let mut sound = Route::at(whole.first());
        for (from, to) in whole.hops() {
            match sound.then(to).filter(|longer| legal.iter().any(|route| route.starts_with(longer))) {
                Some(longer) => sound = longer,
                None => {
                    let begun = sound.hops().next().map(|_| sound);
                    return Self { begun, ..*self }.fault_in_hop(from, to);
                }
            }
        }
        Refusal::Unreadable
    }

    fn fault_in_hop(&self, from: Square, to: Square) -> Refusal {
        let piece = match self.pick(from) {
            Ok(piece) => piece,
            Err(refusal) => return refusal,
        };
        let (start, end) = (from.cell(), to.cell());
        let distance = start.rank.abs_diff(end.rank);
        if let Some(begun) = self.begun {
            if !self.destinations(from).is_empty() {
                return self.unfinished(begun);
            } else if self.position.piece_at(begun.first()) != Some(piece) {
                return Refusal::CrowningEndsTurn(from);
            } else if distance == 1 || !begun.is_jump() {
                return Refusal::TooFar(begun.first(), to);
            }
        }
        let board = self.board();
        if distance == 0 || distance != start.file.abs_diff(end.file) {
            Refusal::NotDiagonal(from, to)
        } else if distance > 2 {
            Refusal::TooFar(from, to)
        } else if !piece.king && (end.rank > start.rank) != (piece.side == Side::Black) {
            Refusal::Backwards(from, to)
        } else if board.piece_at(to).is_some() {
            Refusal::Taken(to)
        } else if let Some(over) = from.jumped_towards(to) {
            board.piece_at(over).map_or(Refusal::NothingToJump(over), |_| Refusal::JumpsOwnPiece(over))
        } else {
            Refusal::MustCapture(piece.side, self.open_routes())
        }
    }

    fn unfinished(&self, begun: Route) -> Refusal {
        Refusal::MustFinishJump(begun.last(), self.destinations(begun.last()))
    }
}
