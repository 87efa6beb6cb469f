//! International, Russian, Brazilian and pool draughts.

use sim::{Rng, Rules, Run, Seat};

use super::{attempt, play};
use crate::openings::random_line;
use crate::rules::Variant::{self, American, Brazilian, International, Pool, Russian};
use crate::rules::{
    Capturing, Command, Config, Draughts, Ending, Event, Game, General, Line, Notation, Position,
};
use crate::rules::{Refusal, for_each_route, perft, perft_with};

fn config(variant: Variant, fen: &str) -> Config {
    Config {
        opening: Line::new(Position::from_fen(fen, variant).unwrap(), Capturing::Compulsory),
        ..Config::default()
    }
}

fn game(variant: Variant, fen: &str) -> Game {
    Game::start(&config(variant, fen), 0).unwrap()
}

fn moves(variant: Variant, fen: &str) -> String {
    let mut routes: Vec<_> = game(variant, fen)
        .legal_moves()
        .into_iter()
        .map(|route| Notation::of_files(variant).route(route))
        .collect();
    routes.sort();
    routes.join(" ")
}

#[test]
fn move_counts_from_the_start_are_the_published_ones() {
    let counts =
        [(International, 7, 1_049_442), (Brazilian, 8, 907_830), (Russian, 8, 929_899), (Pool, 8, 929_896)];
    for (variant, depth, count) in counts {
        assert_eq!(perft(&Position::start(variant), depth), count, "{variant}");
    }
    assert_eq!(Position::start(American), Position::START);
}

#[test]
fn the_general_generator_agrees_with_the_american_one_on_random_games() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        for position in random_line(American, 200, &mut rng).positions() {
            let (fast, mut general) = (position.routes(Capturing::Optional), Vec::new());
            for_each_route::<General>(position, Capturing::Optional, |route| general.push(route));
            assert!(
                fast.len() == general.len() && fast.iter().all(|route| general.contains(route)),
                "{position}"
            );
            assert_eq!(perft_with::<General>(position, 2), perft(position, 2), "{position}");
        }
    }
}

#[test]
fn only_two_of_the_kinds_ask_for_the_longest_capture() {
    const FEN: &str = "W:Wc3,h2:Bd4,f6,g3";
    assert_eq!(moves(Brazilian, FEN), "c3xe5xg7");
    assert_eq!(moves(Russian, FEN), "c3:e5:g7 h2:f4");
}

#[test]
fn a_man_that_passes_the_far_row_is_crowned_in_russian_draughts_alone() {
    let mut brazilian = game(Brazilian, "W:Wb6:Bc7,e7,h2");
    play(&mut brazilian, "b6xd8");
    assert_eq!(brazilian.board().to_string(), "W:Wd8:Be7,h2");
    play(&mut brazilian, "d8xf6");
    assert_eq!(brazilian.board().to_string(), "B:Wf6:Bh2");
    let mut russian = game(Russian, "W:Wb6:Bc7,e7,h2");
    let events = play(&mut russian, "b6:d8:h4");
    assert!(matches!(
        events[..],
        [Event::Hopped { .. }, Event::Crowned { .. }, Event::Hopped { .. }, Event::Moved(..)]
    ));
    assert_eq!(russian.board().to_string(), "B:WKh4:Bh2");
}

#[test]
fn a_short_capture_need_not_say_where_a_king_touches_down() {
    let mut game = game(International, "W:WK46:B37,19,1");
    assert_eq!(play(&mut game, "46x5").len(), 3);
    assert_eq!(game.board().to_string(), "B:WK5:B1");
}

#[test]
fn every_refusal_names_its_rule() {
    let cases = [
        (Brazilian, "W:Wc3,h2:Bd4,f6,g3", "h2 f4", "A longer capture is compulsory: c3xg7 takes 2."),
        (Russian, "W:WKa1:Bc3,g5", "a1 d4", "A king must land where it can capture again."),
        (Russian, "W:WKa1:Bc3,d4", "a1 e5", "A king jumps one piece at a time, not d4 and c3."),
        (Russian, "W:WKa1,c3:Bh2", "a1 e5", "You cannot jump your own piece on c3."),
        (Russian, "W:Wc3:Bh8", "c3 b2", "A man goes backwards only to capture."),
        (Russian, "W:Wc3:Bb2", "c3 d4", "Capture is compulsory: White must jump c3:a1."),
        (Russian, "W:WKa1:Bc3,g5", "a1 f6 b2", "The jumped piece on c3 stays until the move ends."),
        (Russian, "W:WKa1:Bc3,g5", "a1 f6 d8", "You must finish the jump with the piece on f6."),
        (Russian, "W:WKa1:Bc3,h2", "a1 d4 b6", "A capture cannot go on with a plain move."),
        (Pool, "B:W32:B4", "4-15", "15 is too far. Step one square, or jump a piece."),
        (International, "W:W31-50:B1-20", "32-51", "51 is off the board. Use 1 to 50."),
    ];
    for (variant, fen, typed, message) in cases {
        let mut tried = game(variant, fen);
        assert_eq!(attempt(&mut tried, typed).unwrap_err().message(Notation::of_files(variant)), message);
        assert_eq!(tried, game(variant, fen));
    }
}

/// How a game ends, and after how many plies, if both sides make quiet moves that repeat nothing.
fn shuffle(variant: Variant, fen: &str) -> (Option<Ending>, usize) {
    let mut game = game(variant, fen);
    while game.ending().is_none() {
        let line = game.line();
        let is_idle = |route: &_| {
            let after = line.end().after(*route);
            !after.can_capture()
                && !line.positions().contains(&after)
                && line.end().piece_at(route.first()).unwrap().king
        };
        let route = game.legal_moves().into_iter().find(is_idle).unwrap();
        game.apply(Seat::FIRST, Command::Move(route), &mut Vec::new()).unwrap();
    }
    (game.ending(), game.line().moves().len())
}

#[test]
fn each_kind_has_its_own_count_of_moves_to_a_draw() {
    for (variant, plies) in [(Russian, 30), (Brazilian, 40), (Pool, 60)] {
        assert_eq!(shuffle(variant, "W:WK31,21:BK1,12"), (Some(Ending::FortyMoves), plies), "{variant}");
    }
    assert_eq!(shuffle(International, "W:WK47,45:BK3,6"), (Some(Ending::FortyMoves), 50));
}

#[test]
fn small_endings_are_drawn_by_the_counts_of_their_own_federation() {
    assert_eq!(shuffle(International, "W:WK47,45,50:BK3"), (Some(Ending::HeldOut), 32));
    assert_eq!(shuffle(International, "W:WK47,45:BK3"), (Some(Ending::HeldOut), 10));
    // Squares 4 and 29 are the ends of the long diagonal.
    let cases = [
        ("W:WK31:BK1", [Some(10), Some(10), None]),
        ("B:WK31:BK1,12", [Some(10), Some(10), None]),
        ("W:W31,32:BK1", [None, None, None]),
        ("W:WK31,K32:BK1,12", [None, Some(10), None]),
        ("W:WK31,21:BK1,12", [None, None, None]),
        ("W:WK31,21,28:BK4", [Some(10), Some(10), None]),
        ("W:WK29:BK1,5,12", [Some(10), Some(10), None]),
        ("W:WK31,21,28:BK1", [None, None, None]),
        ("W:WK30,K31,K32:BK1", [Some(30), None, Some(26)]),
        ("W:WK30,K31,K32,K21:BK4", [Some(30), None, None]),
    ];
    for (fen, plies) in cases {
        let left = [Russian, Brazilian, Pool].map(|variant| game(variant, fen).line().counted_plies_left());
        assert_eq!(left, plies, "{fen}");
    }
}

#[test]
fn a_count_goes_on_when_a_man_moves_and_stops_when_the_king_leaves_the_long_diagonal() {
    let mut game = game(Russian, "W:WKe1,a3,h2:BKh8");
    for (typed, left) in [("a3-b4", Some(9)), ("h8-g7", Some(8)), ("b4-a5", Some(7)), ("g7-h6", None)] {
        play(&mut game, typed);
        assert_eq!(game.line().counted_plies_left(), left, "{typed}");
    }
}

#[test]
fn a_record_of_each_kind_is_judged_under_its_own_mode() {
    for variant in [International, Russian, Brazilian, Pool] {
        let config = Config { opening: Line::starting(variant), ..Config::default() };
        assert!(matches!(Game::new(&config, 0), Err(Refusal::Other(_))));
        let mut run = Run::<Draughts>::new(config, 0).unwrap();
        for &route in random_line(variant, 40, &mut Rng::new(2)).moves() {
            run.apply(Seat::FIRST, Command::Move(route), &mut Vec::new()).unwrap();
        }
        let judged = sim::judge(&crate::rule_sets(), "record", &run.record().unwrap()).unwrap();
        assert_eq!(judged.result.mode, format!("{}-two-players", variant.rules().name));
        assert_eq!(judged.report, run.rules().report());
    }
    assert!(Draughts::new(&Config::default(), 0).is_err());
}

#[test]
fn any_route_is_played_or_refused_without_a_change() {
    let mut rng = Rng::new(3);
    for variant in Variant::ALL {
        for _ in 0..40 {
            let opening = random_line(variant, 10 + rng.below(80), &mut rng);
            let mut game = Game::start(&Config { opening, ..Config::default() }, 0).unwrap();
            for _ in 0..200 {
                let legal = game.legal_moves();
                let Some(start) = legal.get(rng.below(legal.len() as u32) as usize) else { break };
                let kept = 1 + rng.below(start.squares().len() as u32) as usize;
                let mut names: Vec<_> = start.squares()[..kept].iter().map(ToString::to_string).collect();
                names.extend((rng.below(8) > 0).then(|| rng.between(1, 50).to_string()));
                let before = game.clone();
                assert!(attempt(&mut game, &names.join("-")).is_ok() || game == before);
            }
        }
    }
}
