//! Matching what a player asks for to a legal move, or finding exactly what is wrong with it.

use super::{Bitboard, Capturing, Piece, Position, Refusal, Route, Square};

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
        self.begun.map_or(self.position, |begun| self.position.during(begun))
    }

    /// Where the piece on a square can land next.
    pub fn destinations(&self, from: Square) -> Vec<Square> {
        let made = self.begun.map_or(0, |begun| begun.hops().len());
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
        let variant = self.position.variant();
        if let Some(square) = asked.squares().iter().find(|square| square.number() > variant.square_count()) {
            return Err(Refusal::OffBoard(square.to_string()));
        }
        let whole = match self.begun {
            Some(begun) if asked.first() == begun.last() => begun.joined(asked).ok_or(Refusal::Unreadable)?,
            Some(begun) if asked == begun || !asked.starts_with(&begun) => return Err(self.unfinished(begun)),
            _ => asked,
        };
        let mut routes = self.open_routes();
        if let Some(route) = routes.iter().find(|route| asked.hops().len() > 0 && route.starts_with(&whole)) {
            return Ok(whole.jumping(route.is_jump()));
        }
        routes.retain(|route| route.is_shortened_to(&whole));
        // It makes no difference where a flying king touches down between two pieces.
        let effect = |route| self.position.effect(route);
        let is_same = |first, other| variant.rules().kings_fly && effect(first) == effect(other);
        match routes[..] {
            [] => Err(self.fault_in(whole)),
            [route, ref others @ ..] if others.iter().all(|&other| is_same(route, other)) => Ok(route),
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
                    let begun = (sound.hops().len() > 0).then_some(sound);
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
        let fault = self.fault_of_piece(piece, from, to);
        let Some(begun) = self.begun else { return fault };
        let variant = self.position.variant();
        let is_particular = matches!(
            fault,
            Refusal::AlreadyJumped(_)
                | Refusal::TwoAtOnce(..)
                | Refusal::MustTakeMost(_)
                | Refusal::MustLandToGoOn(..)
        );
        if !self.destinations(from).is_empty() {
            if is_particular { fault } else { self.unfinished(begun) }
        } else if !piece.king && self.position.far_row(piece.side).meets(variant.mask(from)) {
            Refusal::CrowningEndsTurn(from)
        } else if variant.cell(from).rank.abs_diff(variant.cell(to).rank) == 1
            || self.position.effect(begun).captured().is_empty()
        {
            Refusal::TooFar(begun.first(), to)
        } else if matches!(fault, Refusal::MustCapture(..)) {
            Refusal::Other("A capture cannot go on with a plain move.".into())
        } else {
            fault
        }
    }

    /// What keeps a piece from making a hop that no open move has.
    fn fault_of_piece(&self, piece: Piece, from: Square, to: Square) -> Refusal {
        let (board, variant, rules) = (self.board(), self.position.variant(), self.position.rules());
        let Some(passed) = variant.between(from, to) else { return Refusal::NotDiagonal(from, to) };
        let first_of = |squares: Bitboard| variant.square_of_bit(squares.lowest());
        let (flies, victims) = (piece.king && rules.kings_fly, passed & board.enemy());
        let is_backwards = (variant.cell(to).rank > variant.cell(from).rank) != (piece.side == rules.first);
        let jumped = if rules.kings_fly { self.position.enemy() ^ board.enemy() } else { Bitboard::EMPTY };
        let jumped_in_the_way = jumped & (passed | variant.mask(to));
        if !flies && passed.count() > 1 {
            Refusal::TooFar(from, to)
        } else if !piece.king && is_backwards && (passed.is_empty() || !rules.men_capture_backwards) {
            Refusal::Backwards(from, to)
        } else if board.piece_at(to).is_some() {
            Refusal::Taken(to)
        } else if passed.meets(board.own()) {
            Refusal::JumpsOwnPiece(first_of(passed & board.own()))
        } else if !jumped_in_the_way.is_empty() {
            Refusal::AlreadyJumped(first_of(jumped_in_the_way))
        } else if victims.count() > 1 {
            Refusal::TwoAtOnce(first_of(victims), first_of(victims ^ Bitboard::at(victims.lowest())))
        } else if victims.count() == 1 {
            let mut landings = self.destinations(from);
            landings.retain(|&landing| board.jumped(from, landing) == Some(first_of(victims)));
            if rules.takes_most {
                Refusal::MustTakeMost(self.open_routes().into_iter().filter(Route::is_jump).collect())
            } else {
                Refusal::MustLandToGoOn(from, landings)
            }
        } else if !flies && !passed.is_empty() {
            Refusal::NothingToJump(first_of(passed))
        } else {
            Refusal::MustCapture(piece.side, self.open_routes())
        }
    }

    fn unfinished(&self, begun: Route) -> Refusal {
        Refusal::MustFinishJump(begun.last(), self.destinations(begun.last()))
    }
}
