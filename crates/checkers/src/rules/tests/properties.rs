//! What holds for any position and any commands.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Rules, Seat};

use super::read_move;
use super::send;
use crate::rules::Variant;
use crate::rules::perft;
use crate::rules::{
    American, Capturing, Cell, Command, Config, Game, Generator, Line, Notation, Piece, Position, Route,
    Side, Square,
};

const AMERICAN: Variant = Variant::American;

fn any_position() -> impl Strategy<Value = Position> {
    (prop::collection::vec((1..=32u32, 0..2usize, any::<bool>()), 1..30), 0..2usize).prop_map(
        |(pieces, turn)| {
            let mut position = Position::empty(Variant::American).with_turn(Side::BOTH[turn]);
            for (number, side, king) in pieces {
                position.set(Square::numbered(number).unwrap(), Some(Piece { side: Side::BOTH[side], king }));
            }
            position
        },
    )
}

/// The moves by files and ranks, with no bitboards: a second opinion on the generator.
fn plain_moves(position: &Position) -> Vec<String> {
    fn beside(piece: Piece, from: Square, distance: i8) -> impl Iterator<Item = Square> {
        let forward = if piece.side == Side::Black { 1 } else { -1 };
        let ways = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
            .into_iter()
            .filter(move |way| piece.king || way.1 == forward);
        let Cell { file, rank } = AMERICAN.cell(from);
        ways.filter_map(move |(right, up)| {
            let (file, rank) =
                (file.checked_add_signed(right * distance)?, rank.checked_add_signed(up * distance)?);
            AMERICAN.square(Cell { file, rank })
        })
    }
    fn jumps(board: Position, piece: Piece, route: Route, found: &mut Vec<Route>) {
        let (before, here) = (found.len(), AMERICAN.cell(route.last()));
        for to in beside(piece, route.last(), 2).filter(|&to| board.piece_at(to).is_none()) {
            let over = Cell {
                file: (here.file + AMERICAN.cell(to).file) / 2,
                rank: (here.rank + AMERICAN.cell(to).rank) / 2,
            };
            if board.piece_at(AMERICAN.square(over).unwrap()).is_some_and(|victim| victim.side != piece.side)
            {
                let mut board = board;
                board.set(AMERICAN.square(over).unwrap(), None);
                jumps(board, piece, route.then(to).unwrap(), found);
            }
        }
        if found.len() == before && route.squares().len() > 1 {
            found.push(route.jumping(true));
        }
    }
    let (mut captures, mut steps) = (Vec::new(), Vec::new());
    for from in Variant::American.squares() {
        let Some(piece) = position.piece_at(from).filter(|piece| piece.side == position.turn()) else {
            continue;
        };
        let mut lifted = *position;
        lifted.set(from, None);
        jumps(lifted, piece, Route::at(from), &mut captures);
        steps.extend(
            beside(piece, from, 1).filter(|&to| lifted.piece_at(to).is_none()).map(|to| Route::hop(from, to)),
        );
    }
    sorted(if captures.is_empty() { steps } else { captures })
}

fn sorted(routes: Vec<Route>) -> Vec<String> {
    let mut names: Vec<_> = routes.into_iter().map(String::from).collect();
    names.sort();
    names
}

/// A command from three numbers: mostly a legal move or its first hop, and sometimes anything.
fn command(game: &Game, (kind, first, second): (u8, u32, u32)) -> Command {
    let legal = game.legal_moves();
    let square = |number: u32| Square::numbered(number % 32 + 1).unwrap();
    match (kind, legal.get(first as usize % legal.len().max(1))) {
        (0, _) => [Command::OfferDraw, Command::DeclineDraw, Command::AcceptDraw][first as usize % 3],
        (1, _) if first < 5 => Command::Resign,
        (2..=9, Some(route)) => Command::Move(route.then(square(second)).unwrap_or(*route)),
        (10..=29, Some(route)) => Command::Move(*route),
        (30..=49, Some(route)) => Command::Move(Route::hop(route.first(), route.squares()[1])),
        _ => Command::Move(Route::hop(square(first), square(second))),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_generator_agrees_with_a_plain_one(position in any_position()) {
        let routes = position.routes(Capturing::Compulsory);
        let mut moves = Vec::new();
        American::for_each_jump(&position, American::jumpers(&position), |jump| moves.push(jump));
        if moves.is_empty() {
            American::for_each_step(&position, |step| moves.push(step));
        }
        prop_assert_eq!(moves, routes.iter().map(|&route| position.effect(route)).collect::<Vec<_>>());
        prop_assert_eq!(perft(&position, 1), routes.len() as u64);
        prop_assert_eq!(sorted(routes), plain_moves(&position));
    }

    #[test]
    fn a_position_and_its_moves_read_back_as_written(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for route in position.routes(Capturing::Optional) {
            prop_assert_eq!(read_move(&route.to_string()), Ok(route));
            prop_assert_eq!(read_move(&Notation::default().route(route)), Ok(route));
        }
    }

    #[test]
    fn no_text_panics_a_reader(text in "[BWK:,.0-9a-hx –é\"\\[-]{0,24}|[BW]:W[K0-9,-]{0,12}:B[K0-9,-]{0,12}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert!(!position.own().meets(position.enemy()));
        }
        if let Ok(route) = read_move(&text) {
            prop_assert!(route.squares().len() >= 2);
        }
    }

    #[test]
    fn any_commands_keep_a_game_sound(
        start in prop_oneof![Just(Position::START), any_position()],
        capturing in prop_oneof![Just(Capturing::Compulsory), Just(Capturing::Optional)],
        orders in prop::collection::vec((0..3u8, (0..60u8, 0..99u32, 0..99u32)), 0..200),
    ) {
        let mut game = Game::new(&Config { opening: Line::new(start, capturing), ..Config::default() }, 0).unwrap();
        for (seat, numbers) in orders {
            let before = game.clone();
            if send(&mut game, Seat(seat), command(&before, numbers)).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert!(game.steps() >= before.steps());
            prop_assert_eq!(game.ending().is_some(), game.legal_moves().is_empty());
            for side in Side::BOTH {
                let taken = game.captures()[side.other().index()].captures;
                prop_assert_eq!(game.board().count(side) + taken, start.count(side));
            }
        }
        prop_assert_eq!(ron::from_str::<Game>(&ron::to_string(&game).unwrap()).unwrap(), game);
    }
}
