//! Killing the server in the middle of its work. `ARCADE_KILLS=100` does it that often.

use std::time::Duration;

use checkers::rules::{Command, Config, Game};
use net::desk::{Answer, Board, Period, Question};
use net::message::{Intent, ToClient, ToRoom};
use sim::internal::{parse_stored, to_ron};
use sim::{Rng, Rules, Seat};

use crate::harness::{Line, Server, post, record, secret};

/// Returns to a room, and gives both connections and the moves that the server has.
fn resume(server: &Server, code: &str) -> ([Line; 2], Vec<String>) {
    let mut moves = Vec::new();
    let lines = [1, 2].map(|player| {
        let mut line = server.enter(code, player, Intent::Join);
        moves.clear();
        loop {
            match line.receive().unwrap() {
                ToClient::Commands(_, commands, _) => moves.extend(commands),
                ToClient::Clock(_) | ToClient::Over(_) => return line,
                ToClient::Refused(refusal) => panic!("{refusal}"),
                _ => {}
            }
        }
    });
    moves.sort();
    (lines, moves.into_iter().map(|(_, text)| text).collect())
}

/// Plays on until the game or the server ends. Each move that it confirms is added to `moves`.
fn play(mut lines: [Line; 2], moves: &mut Vec<String>, chance: &mut Rng) -> bool {
    let mut game = Game::new(&Config::default(), 0).unwrap();
    let apply = |game: &mut Game, text: &str| {
        game.apply(Seat::FIRST, parse_stored("", text).unwrap(), &mut Vec::new()).unwrap()
    };
    for text in moves.iter() {
        apply(&mut game, text);
    }
    while game.outcome().is_none() {
        let (legal, mover) = (game.legal_moves(), Seat(moves.len() as u8 % 2));
        let text = to_ron(&Command::Move(legal[chance.below(legal.len() as u32) as usize]));
        let line = &mut lines[mover.index()];
        line.send(&ToRoom::Commands { commands: vec![(0, text.clone())], through: 0 });
        let is_echo = |message: &ToClient| matches!(message, ToClient::Commands(seat, commands, _) if *seat == mover && !commands.is_empty());
        if !std::iter::from_fn(|| line.receive()).any(|message| is_echo(&message)) {
            return false;
        }
        apply(&mut game, &text);
        moves.push(text);
    }
    true
}

#[test]
fn nothing_that_was_confirmed_is_lost() {
    let kills: u32 = std::env::var("ARCADE_KILLS").ok().and_then(|kills| kills.parse().ok()).unwrap_or(6);
    let (folder, chance) = (tempfile::tempdir().unwrap(), &mut Rng::new(1));
    let (mut room, mut moves, mut is_over) = (0, Vec::new(), true);
    let (mut accepted, mut all_moves, mut all_posts) = (Vec::new(), 0, 0);
    for kill in 0..=kills {
        let mut server = Server::start(folder.path(), &[]);
        for player in accepted.drain(..) {
            let board =
                Board { game: "slide-puzzle".into(), table: "time-2".into(), period: Period::AllTime };
            let answer = server.ask(&Question::Scores(board, Some(secret(player))));
            assert!(
                matches!(answer, Answer::Scores(scores) if scores.own.is_some()),
                "the score of {player} is lost"
            );
        }
        let mut lines = None;
        if room > 0 {
            let (resumed, stored) = resume(&server, &format!("G{room:05}"));
            // One more move may have been stored than was confirmed.
            assert!(
                stored.starts_with(&moves) && stored.len() <= moves.len() + 1,
                "{stored:?} after {moves:?}"
            );
            (lines, moves) = (Some(resumed).filter(|_| !is_over), stored);
        }
        let lines = lines.unwrap_or_else(|| {
            (room, moves) = (room + 1, Vec::new());
            server.game::<Game>(&format!("G{room:05}"), &Config::default())
        });
        if kill == kills {
            break;
        }
        let (address, before, delay) = (server.address.clone(), moves.len(), chance.below(40_000));
        let (started, has_started) = std::sync::mpsc::channel();
        std::thread::scope(|threads| {
            threads.spawn(|| is_over = play(lines, &mut moves, chance));
            threads.spawn(|| {
                for player in (10 + 40 * kill..).take(40) {
                    let Some((201, _)) = post(&address, player, "Ann", &record(player.into(), 9)) else {
                        break;
                    };
                    accepted.push(player);
                    let _ = started.send(());
                }
            });
            has_started.recv_timeout(Duration::from_secs(60)).unwrap();
            std::thread::sleep(Duration::from_micros(delay.into()));
            server.process.kill().unwrap();
        });
        (all_moves, all_posts) = (all_moves + moves.len() - before, all_posts + accepted.len());
    }
    assert!(all_moves > 0 && all_posts >= kills as usize);
}
