//! The generator for any kind of draughts, driven by the kind's [`Description`].

use smallvec::SmallVec;

use super::{Generator, Move, mix};
use crate::rules::{Bitboard, Description, Position, Route};

/// The general generator.
pub struct General;

#[inline]
fn vacant(position: &Position) -> Bitboard {
    position.rules().board.squares ^ (position.own | position.enemy)
}

/// The two diagonals on which the men of the side to move go forward.
#[inline]
fn forward(position: &Position) -> [u32; 2] {
    let (diagonals, first) = (&position.rules().board.diagonals, 2 * position.turn.index());
    [diagonals[first], diagonals[first + 1]]
}

/// Visits the squares that the kings of the side to move can step to: a set for each diagonal and distance.
#[inline]
fn for_each_king_reach(position: &Position, mut visit: impl FnMut(Bitboard, u32)) {
    let (rules, vacant, kings) = (position.rules(), vacant(position), position.own & position.kings);
    if kings.is_empty() {
        return;
    }
    for diagonal in rules.board.diagonals {
        let (mut reached, mut rotation) = (kings.along(diagonal) & vacant, diagonal);
        while !reached.is_empty() {
            visit(reached, rotation);
            if !rules.kings_fly {
                break;
            }
            (reached, rotation) = (reached.along(diagonal) & vacant, rotation + diagonal);
        }
    }
}

/// The captures that the rules allow, once for each path. `T` is what `start` and `extend` keep of a path.
#[inline]
fn allowed_captures<T: Copy>(
    position: &Position,
    jumpers: Bitboard,
    start: impl Fn(u32) -> T,
    extend: impl Fn(T, u32) -> T,
) -> SmallVec<[(T, Move); 8]> {
    let (rules, mut most, mut captures) = (position.rules(), 0, SmallVec::new());
    let crowning_row =
        if rules.crowns_in_passing { position.far_row(position.turn) } else { Bitboard::EMPTY };
    for from in jumpers.bits() {
        let (at, is_king) = (Bitboard::at(from), position.kings.has(from));
        let (enemy, forward) = (position.enemy, forward(position));
        let jumper = Jumper { rules, enemy, vacant: vacant(position) | at, forward, crowning_row };
        let first = Path { at, is_king, captured: Bitboard::EMPTY, trail: start(from) };
        jumper.follow(first, &extend, &mut |path| {
            let taken = if rules.takes_most { path.captured.count() } else { 0 };
            if taken > most {
                most = taken;
                captures.clear();
            }
            if taken == most {
                let played = Move::new(from, path.at.lowest(), path.captured);
                captures.push((path.trail, played.crowning(path.is_king && !is_king)));
            }
        });
    }
    captures
}

impl Generator for General {
    #[inline]
    fn jumpers(position: &Position) -> Bitboard {
        let (rules, vacant, kings) = (position.rules(), vacant(position), position.own & position.kings);
        let mut jumpers = Bitboard::EMPTY;
        for (way, diagonal) in rules.board.diagonals.into_iter().enumerate() {
            let men_may = rules.men_capture_backwards || way / 2 == position.turn.index();
            let mut take_offs = (vacant.against(diagonal) & position.enemy).against(diagonal);
            jumpers |= take_offs & if men_may { position.own } else { kings };
            if rules.kings_fly && !kings.is_empty() {
                while take_offs.meets(vacant) {
                    take_offs = (take_offs & vacant).against(diagonal);
                    jumpers |= take_offs & kings;
                }
            }
        }
        jumpers
    }

    #[inline]
    fn can_step(position: &Position) -> bool {
        let (vacant, kings) = (vacant(position), position.own & position.kings);
        let reaches = |pieces: Bitboard, diagonal| pieces.along(diagonal).meets(vacant);
        forward(position).into_iter().any(|diagonal| reaches(position.own, diagonal))
            || position.rules().board.diagonals.into_iter().any(|diagonal| reaches(kings, diagonal))
    }

    #[inline]
    fn count_steps(position: &Position) -> u32 {
        let (vacant, men, mut count) = (vacant(position), position.own & !position.kings, 0);
        for diagonal in forward(position) {
            count += (men.along(diagonal) & vacant).count();
        }
        for_each_king_reach(position, |reached, _| count += reached.count());
        count
    }

    #[inline]
    fn for_each_step(position: &Position, mut visit: impl FnMut(Move)) {
        let (vacant, men) = (vacant(position), position.own & !position.kings);
        let mut visit_all = |reached: Bitboard, rotation: u32| {
            for to in reached.bits() {
                visit(Move::new(to.wrapping_sub(rotation) % 64, to, Bitboard::EMPTY));
            }
        };
        for diagonal in forward(position) {
            visit_all(men.along(diagonal) & vacant, diagonal);
        }
        for_each_king_reach(position, visit_all);
    }

    #[inline]
    fn for_each_jump(position: &Position, jumpers: Bitboard, mut visit: impl FnMut(Move)) {
        if jumpers.is_empty() {
            return;
        }
        let jumps = allowed_captures(position, jumpers, |_| (), |(), _| ());
        for (index, &((), jump)) in jumps.iter().enumerate() {
            let is_same = |((), other): &((), Move)| other.crowning(false) == jump.crowning(false);
            if position.variant.is_american() || !jumps[..index].iter().any(is_same) {
                visit(jump);
            }
        }
    }

    fn for_each_jump_route(position: &Position, jumpers: Bitboard, mut visit: impl FnMut(Route)) {
        let variant = position.variant;
        let start = |from| Route::at(variant.square_of_bit(from)).jumping(true);
        let extend = |route: Route, to| route.then(variant.square_of_bit(to)).unwrap_or(route);
        for (route, _) in allowed_captures(position, jumpers, start, extend) {
            visit(route);
        }
    }

    #[inline]
    fn after(position: &Position, played: Move) -> Position {
        let (from, to) = (Bitboard::at(played.origin()), Bitboard::at(played.landing()));
        let is_king = position.kings.meets(from) || played.crowns_in_passing();
        let crown = if is_king { to } else { to & position.far_row(position.turn) };
        Position {
            own: position.enemy & !played.captured(),
            enemy: position.own & !from | to,
            kings: position.kings & !(from | played.captured()) | crown,
            turn: position.turn.other(),
            variant: position.variant,
        }
    }

    #[inline]
    fn key(position: &Position) -> u64 {
        mix(mix(position.own.0, position.enemy.0), position.kings.0 | (position.turn as u64) << 63)
    }
}

/// What a capturing piece meets. The pieces that it has jumped stay where they are until its move ends.
struct Jumper {
    rules: &'static Description,
    enemy: Bitboard,
    /// It includes the starting square, which the piece may cross or return to.
    vacant: Bitboard,
    forward: [u32; 2],
    /// Where a man becomes a king without stopping, if anywhere.
    crowning_row: Bitboard,
}

/// A capture as far as it has gone.
#[derive(Clone, Copy)]
struct Path<T> {
    at: Bitboard,
    is_king: bool,
    captured: Bitboard,
    trail: T,
}

impl Jumper {
    /// Follows a path to each of its ends, and returns whether it goes on at all.
    fn follow<T: Copy>(
        &self,
        path: Path<T>,
        extend: &impl Fn(T, u32) -> T,
        finish: &mut impl FnMut(Path<T>),
    ) -> bool {
        let (flies, mut goes_on) = (path.is_king && self.rules.kings_fly, false);
        let goes_any_way = path.is_king || self.rules.men_capture_backwards;
        let diagonals: &[u32] = if goes_any_way { &self.rules.board.diagonals } else { &self.forward };
        for &diagonal in diagonals {
            let mut over = path.at.along(diagonal);
            while flies && over.meets(self.vacant) {
                over = over.along(diagonal);
            }
            if !over.meets(self.enemy & !path.captured) || !over.along(diagonal).meets(self.vacant) {
                continue;
            }
            goes_on = true;
            let land = |at: Bitboard| Path {
                at,
                is_king: path.is_king || at.meets(self.crowning_row),
                captured: path.captured | over,
                trail: extend(path.trail, at.lowest()),
            };
            let further =
                |at: &Bitboard| Some(at.along(diagonal)).filter(|next| flies && next.meets(self.vacant));
            let landings = std::iter::successors(Some(over.along(diagonal)), further);
            // A flying king must land where it can capture again, if there is such a square.
            let mut captures_again = false;
            for at in landings.clone() {
                captures_again |= self.follow(land(at), extend, finish);
            }
            if !captures_again {
                for at in landings {
                    finish(land(at));
                }
            }
        }
        goes_on
    }
}
