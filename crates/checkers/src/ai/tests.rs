//! The search, the tables, the computer player and the study aids.

use sim::{Bot, Cache, Outcome, Progress, Rng, Rules, Search, Searches, Seat};

use super::endgame::{self, Layout, PrepareTables};
use super::network::{self, PAIRS, PHASES, UNITS, WIDTH};
use super::{BackgroundSearch, Computer, Evaluator, MAN, Network, Query, Review, Score, Selectivity};
use super::{Searcher, Severity, WIN};
use crate::openings::random_line;
use crate::rules::{Capturing, Command, Config, Ending, Game, Level, Line, Piece, Player, Position, Side};
use crate::rules::{Refusal, Route, Square, Variant};

fn read_move(text: &str) -> Result<Route, Refusal> {
    crate::rules::read_move(text, Variant::American)
}

fn line(fen: &str, moves: &str) -> Line {
    let mut line = Line::new(fen.parse().unwrap(), Capturing::Compulsory);
    for typed in moves.split_whitespace() {
        line.push(read_move(typed).unwrap()).unwrap();
    }
    line
}

fn best(line: &Line) -> (String, Score) {
    let (route, score) = Searcher::new(line.variant(), 20_000).answer(&Query::at_end_of(line, 20_000));
    (route.unwrap().to_string(), score)
}

fn finish<S: Search>(search: S) -> S::Answer {
    searches().start(search).best().unwrap()
}

fn searches() -> Searches {
    Searches::at_once(Cache::none())
}

/// Lets two computers play until the game ends or has this many plies.
fn play_out(levels: [u8; 2], opening: Line, seed: u64, plies: usize) -> Game {
    let players = levels.map(|level| Player::Computer(Level::nearest(level)));
    let mut game = Game::start(&Config { players, opening, ..Config::default() }, seed).unwrap();
    let (mut computers, searches) = ([Computer::default(), Computer::default()], searches());
    while game.outcome().is_none() && game.plies_played() < plies {
        let (seat, mut commands) = (game.config().seat_of(game.turn()), Vec::new());
        computers[seat.index()].play(&game, seat, &searches, &mut commands);
        for command in commands {
            game.apply(seat, command, &mut Vec::new()).unwrap();
        }
    }
    game
}

#[test]
fn the_network_file_is_whole_and_knows_what_a_man_is_worth() {
    for variant in Variant::ALL {
        let inputs = network::features(variant);
        let banks = if matches!(variant, Variant::American | Variant::International) { 2 } else { 1 };
        let bank = (inputs + 1) * WIDTH + PHASES * UNITS * PAIRS;
        let size = banks * bank + 2 * (inputs + PHASES * (2 * UNITS + 1));
        assert_eq!(network::file(variant).1.len(), size, "{variant}");
        let mut ahead = Position::start(variant).with_turn(Side::Red);
        ahead.set(Square::default(), None);
        assert!(best(&Line::starting(variant)).1.0.abs() < MAN / 4, "{variant}");
        assert!(best(&Line::new(ahead, Capturing::Compulsory)).1.0 > MAN / 4, "{variant}");
    }
    assert!(best(&line("B:W22-32:B1-12", "")).1.0 > MAN / 2);
}

#[test]
fn an_evaluation_depends_on_neither_colour_nor_what_came_before() {
    let mut used = Evaluator::new(Network::fitted(Variant::American));
    for position in random_line(Variant::American, 120, &mut Rng::new(1)).positions() {
        let mut turned = Position::empty(Variant::American).with_turn(position.turn().other());
        for (square, opposite) in Variant::American.squares().zip((1..=32).rev().filter_map(Square::numbered))
        {
            turned.set(
                opposite,
                position.piece_at(square).map(|piece| Piece { side: piece.side.other(), ..piece }),
            );
        }
        let fresh = Evaluator::new(Network::fitted(Variant::American)).evaluate(&turned, turned.key());
        assert_eq!(used.evaluate(position, position.key()), fresh, "{position}");
    }
}

#[test]
fn the_search_gives_a_piece_to_take_two() {
    assert_eq!(best(&line("W:W19,23,28,32:B5,9,11,20", "")).0, "28-24");
}

#[test]
fn a_proved_win_is_counted_in_moves() {
    let (route, score) = best(&line("B:WK29:BK18", ""));
    assert_eq!((route.as_str(), score.to_string().as_str()), ("18-22", "win in 2"));
    assert_eq!(
        [Score(70), Score(-2 * MAN), Score(1), Score(4 - WIN)].map(|score| score.to_string()),
        ["+0.35", "-2.00", "0.00", "loss in 2"]
    );
}

#[test]
fn a_search_in_small_slices_gets_nearly_as_far_as_in_one() {
    let query = Query { depth: 9, ..Query::at_end_of(&Line::default(), u64::MAX) };
    let nodes = [u64::MAX, 500].map(|slice| {
        let mut searcher = Searcher::with(Network::fitted(Variant::American), Selectivity::NONE, 100_000);
        searcher.start(&query);
        let mut before = 0;
        while searcher.search(slice) == Progress::Working {
            assert!(searcher.result().nodes - std::mem::replace(&mut before, searcher.result().nodes) < 700);
        }
        searcher.result().nodes
    });
    assert!(nodes[1] < nodes[0] * 3 / 2, "{nodes:?}");
}

#[test]
fn the_leader_avoids_a_repetition_and_the_trailer_seeks_one() {
    let fen = "B:WK32,K29:BK1,K2,K3,K4";
    let (first, score) = best(&line(fen, ""));
    let back = first.split('-').rev().collect::<Vec<_>>().join("-");
    assert!(score.0 > MAN);
    assert_eq!(best(&line(fen, &format!("{first} 32-28 {back}"))), ("28-32".into(), Score(0)));
    let (second, score) = best(&line(fen, &format!("{first} 32-28 {back} 28-32")));
    assert!(second != first && score.0 > MAN);
}

#[test]
fn the_tables_number_every_position_once() {
    // The published counts (6,972, 261,224 and 7,092,774) include boards on which one side has no piece.
    for (pieces, published, one_sided) in [(2, 6972, 3484), (3, 261_224, 65_192), (4, 7_092_774, 883_458)] {
        let layout = Layout::new(pieces);
        let numbered = (0..layout.size())
            .filter(|&index| layout.position(index).is_some_and(|position| layout.index(&position) == index));
        assert_eq!(numbered.count() + one_sided, published);
    }
}

#[test]
fn each_entry_of_the_tables_follows_from_those_after_its_moves() {
    PrepareTables::up_to(4, Cache::none()).finish();
    for (pieces, stride) in [(2, 1), (3, 1), (4, 23)] {
        let layout = Layout::new(pieces);
        for position in (0..layout.size()).step_by(stride).filter_map(|index| layout.position(index)) {
            assert!(endgame::follows_from_its_moves(&position), "{position}");
        }
    }
}

#[test]
fn the_computer_wins_first_position_against_the_longest_defence() {
    let start = line("B:WK27,12:BK18,K23", "");
    let game = play_out([8, 8], start.clone(), 0, 200);
    assert_eq!(game.ending(), Some(Ending::NoMove(Side::Red)));
    assert_eq!(endgame::plies_to_end(&start.end()), Some(game.plies_played() as u32));
}

#[test]
fn a_stranded_man_keeps_the_search_out_of_the_tables() {
    let found = finish(BackgroundSearch::analysis(&line("B:W1:BK30", ""), &searches()));
    assert_eq!(found.score.to_string(), "win in 1");
}

#[test]
fn a_higher_level_wins_under_either_capture_rule() {
    for capturing in [Capturing::Compulsory, Capturing::Optional] {
        let game = play_out([6, 1], Line::new(Position::START, capturing), 1, 400);
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)), "{capturing:?}");
    }
}

#[test]
fn under_the_house_rule_the_computer_declines_a_poisoned_piece() {
    let bait = line("B:W15,23,27,32:B1,4,9,11", "").end();
    assert_ne!(best(&Line::new(bait, Capturing::Optional)).0, "11x18");
}

#[test]
fn openings_vary_with_the_seed_and_repeat_with_it() {
    let opening = |seed| play_out([7, 7], Line::default(), seed, 4).line().end();
    assert_eq!(opening(1), opening(1));
    assert!((0..8).map(opening).collect::<std::collections::HashSet<_>>().len() >= 4);
}

#[test]
fn the_computer_takes_a_draw_when_behind_and_not_when_ahead() {
    for (fen, answer) in [("B:W25-32:B1-12", Command::AcceptDraw), ("B:W21-32:B1-8", Command::DeclineDraw)] {
        let config =
            Config { opening: line(fen, ""), ..Config::against_computer(Side::Black, Level::nearest(3)) };
        let (mut game, mut computer, mut commands) =
            (Game::new(&config, 0).unwrap(), Computer::default(), Vec::new());
        game.apply(Seat::FIRST, Command::OfferDraw, &mut Vec::new()).unwrap();
        while commands.is_empty() {
            computer.play(&game, Seat::SECOND, &searches(), &mut commands);
        }
        assert_eq!(commands, [answer]);
    }
}

#[test]
fn advice_goes_on_from_a_jump_that_is_begun() {
    let mut game =
        Game::new(&Config { opening: line("B:W14,15,22,23,29-32:B10,1-4", ""), ..Config::default() }, 0)
            .unwrap();
    game.apply(Seat::FIRST, Command::Move(read_move("10x19").unwrap()), &mut Vec::new()).unwrap();
    assert_eq!(Computer::default().advise(&game, Seat::FIRST, &searches()), read_move("10x19x26").ok());
}

#[test]
fn a_review_scores_every_position_and_finds_the_blunder() {
    let thrown = line("B:W21-32:B1-12", "9-14 24-19 14-18");
    let old_fourteenth = line("B:W21-32:B1-12", "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20");
    assert_eq!(finish(Review::new(&old_fourteenth, &searches())).mistakes, []);
    let findings = finish(Review::new(&thrown, &searches()));
    assert!(findings.scores.iter().all(Option::is_some) && findings.scores[3].unwrap().0 < -MAN / 2);
    let [mistake] = findings.mistakes[..] else { panic!("{findings:?}") };
    assert_eq!((mistake.ply, mistake.side, mistake.played.to_string()), (2, Side::Black, "14-18".into()));
    assert!(mistake.severity >= Severity::Mistake);
}

#[test]
fn analysis_ranks_three_lines_by_their_exact_scores() {
    let start = line("W:W19,23,28,32:B5,9,11,20", "");
    let answer = |query: Query| {
        let mut searcher = Searcher::with(Network::fitted(Variant::American), Selectivity::NONE, 100_000);
        searcher.answer(&Query { depth: 3, ..query });
        searcher.result()
    };
    let found = answer(Query { lines: 3, ..Query::at_end_of(&start, u64::MAX) });
    let alone =
        |&route: &Route| answer(Query { moves: vec![route], ..Query::at_end_of(&start, u64::MAX) }).score;
    let mut scores: Vec<_> = start.end().routes(Capturing::Compulsory).iter().map(alone).collect();
    scores.sort_by_key(|&score| -score);
    assert_eq!([found.score, found.others[0].0, found.others[1].0], scores[..3]);
}

#[test]
fn analysis_is_in_order_wherever_it_pauses() {
    let mut searcher = Searcher::new(Variant::American, 30_000);
    searcher.start(&Query { lines: 3, ..Query::at_end_of(&Line::default(), 30_000) });
    while searcher.search(100) == Progress::Working {
        let found = searcher.result();
        assert!(found.score >= found.others[0].0 && found.others[0].0 >= found.others[1].0, "{found:?}");
    }
}

#[test]
fn a_higher_level_wins_in_every_kind_of_draughts() {
    for variant in Variant::ALL {
        let game = play_out([6, 1], Line::starting(variant), 1, 400);
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)), "{variant}");
    }
}
