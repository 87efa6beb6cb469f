//! Leaderboards.

use net::Refusal;
use net::desk::{Answer, Board, Period, Question, Scores};
use serde_json::Value;
use sim::{Day, Rng, Rules, Run, Seat};
use slide_puzzle::rules::{Config, Puzzle, Slide, Way};

use crate::harness::{Server, identity, operate, record, request, secret, solved};

fn scores(server: &Server, game: &str, table: &str, period: Period, player: u32) -> Scores {
    let board = Board { game: game.into(), table: table.into(), period };
    let Answer::Scores(scores) = server.ask(&Question::Scores(board, Some(secret(player)))) else {
        panic!("refused")
    };
    scores
}

fn times(server: &Server, player: u32) -> Scores {
    scores(server, "slide-puzzle", "time-2", Period::AllTime, player)
}

fn names(scores: &Scores) -> Vec<(u64, &str)> {
    scores.top.iter().map(|entry| (entry.place, entry.name.as_str())).collect()
}

fn ranks_each_players_best_once(server: &Server) {
    const SLY: &str = "'); DROP TABLE entries;<b>\"é";
    for (player, name, pause) in
        [(1, "Ann", 900), (2, SLY, 700), (1, "Ann", 600), (1, "Ann", 800), (3, "Cy", 701)]
    {
        assert_eq!(server.post(player, name, &record(1, pause)).0, 201);
    }
    for period in [Period::Today, Period::Week, Period::AllTime] {
        let scores = scores(server, "slide-puzzle", "time-2", period, 3);
        assert_eq!(names(&scores), [(1, "Ann"), (2, SLY), (3, "Cy")]);
        assert_eq!((scores.own.as_ref(), scores.players), (scores.top.last(), 3));
    }
    let moves = scores(server, "slide-puzzle", "moves-2", Period::AllTime, 3);
    assert!(moves.top.iter().chain(&moves.own).all(|entry| entry.place == 1));

    let json: Value = serde_json::from_str(&server.get("/api/scores/slide-puzzle").1).unwrap();
    let (table, best) = (&json["tables"][1], &times(server, 1).top[0]);
    assert_eq!((table["table"].as_str(), table["entries"][1]["name"].as_str()), (Some("time-2"), Some(SLY)));
    assert_eq!(Some(best.value), solved(Config::Size(2), 1, 600).result().score("time-2"));
    assert_eq!(server.ask(&Question::Record(best.record.clone())), Answer::Record(record(1, 600)));

    assert_eq!(server.ask(&Question::Erase(secret(1))), Answer::Done);
    assert_eq!(names(&times(server, 3)), [(1, SLY), (2, "Cy")]);
    assert_eq!(times(server, 3).own.unwrap().place, 2);
    assert_eq!(server.get(&format!("/api/records/{}", best.record)).0, 404);
    for player in [2, 3] {
        server.ask(&Question::Erase(secret(player)));
    }
}

#[test]
fn each_player_has_their_best_once_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    ranks_each_players_best_once(&Server::start(folder.path(), &[]));
    for file in std::fs::read_dir(folder.path()).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(&secret(2)));
    }
    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(
        log.contains("DROP TABLE") && log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok())
    );
}

#[test]
#[ignore = "needs a PostgreSQL, named by ARCADE_DATABASE"]
fn postgresql_ranks_as_sqlite_does() {
    let url = std::env::var("ARCADE_DATABASE").expect("ARCADE_DATABASE names a PostgreSQL, as in .ci/online");
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &["--database", &url]);
    ranks_each_players_best_once(&server);
    refuses_an_altered_copy(&server);
}

/// A 2×2 puzzle that is solved after a long wander, in the timing of one person's hands.
fn wandered(hands: u64, first_pause: u32) -> String {
    let (mut run, mut chance) = (Run::<Puzzle>::new(Config::Size(2), 1).unwrap(), Rng::new(hands));
    let mut slide = |run: &mut Run<Puzzle>, way, pause| {
        if run.apply(Seat::FIRST, Slide { way, count: 1 }, &mut Vec::new()).is_ok() {
            for _ in 0..pause + chance.below(20) {
                run.tick(&mut Vec::new());
            }
        }
    };
    for step in 0..100 {
        slide(&mut run, [Way::Left, Way::Right][step % 2], if step < 2 { first_pause } else { 5 });
    }
    while run.rules().outcome().is_none() {
        for way in [Way::Left, Way::Up, Way::Right, Way::Down] {
            slide(&mut run, way, 5);
        }
    }
    run.record().unwrap()
}

fn refuses_an_altered_copy(server: &Server) {
    let (original, hurried) = (wandered(1, 300), wandered(1, 5));
    assert_eq!(server.post(1, "Ann", &original).0, 201);
    let (status, words) = server.post(2, "Bo", &hurried);
    assert!(status == 422 && words.contains("made from"), "{status} {words}");
    assert_eq!(server.post(2, "Bo", &wandered(2, 5)).0, 201, "the same moves, by other hands");
    for player in [1, 2] {
        assert_eq!(server.ask(&Question::Erase(secret(player))), Answer::Done);
    }
}

#[test]
fn a_copy_with_a_pause_cut_out_is_still_anothers_run() {
    let folder = tempfile::tempdir().unwrap();
    refuses_an_altered_copy(&Server::start(folder.path(), &[]));
}

#[test]
fn what_cannot_be_ranked_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (server, good) = (Server::start(folder.path(), &[]), record(1, 60));
    assert_eq!([1, 1].map(|player| server.post(player, "Ann", &good.replace('\n', "\r\n")).0), [201; 2]);
    let mut assisted = solved(Config::Size(2), 2, 60);
    assisted.mark_assisted();
    let board = *Run::<Puzzle>::new(Config::Size(2), 3).unwrap().rules().board();
    let config = tetris::rules::ModernConfig { ai: true, ..Default::default() };
    let mut bot = Run::<tetris::rules::Modern>::new(config, 1).unwrap();
    bot.apply(Seat::FIRST, tetris::rules::Command::Drop, &mut Vec::new()).unwrap();
    let ticks = format!("ticks: {},", solved(Config::Size(2), 1, 60).ticks());
    for (record, cause) in [
        (good.clone(), "already posted"),
        (format!("{good}// mine\n"), "already posted"),
        (good.replace("seed: 1,", "seed: 7,"), "edited"),
        (good.replace(&ticks, "ticks: 5000000,"), "2 hours"),
        (good.replace(&ticks, "").replace("assisted:", &format!("{ticks} assisted:")), "its length"),
        (good[..good.len() / 2].to_owned(), "cut short"),
        ("\0hello".to_owned(), "not a record"),
        (assisted.record().unwrap(), "assisted"),
        (solved(Config::Board(board), 3, 60).record().unwrap(), "set board"),
        (bot.record().unwrap(), "bot"),
    ] {
        let (status, words) = server.post(2, "Bo", &record);
        assert!(status == 422 && words.contains(cause), "{cause}: {status} {words}");
    }
    assert_eq!(server.post(2, "two\nlines", &record(4, 9)), (422, format!("{}\n", Refusal::Name)));
    assert_eq!(server.post(2, "Bo", &" ".repeat(3 << 20)).0, 413);
    for headers in ["", "Authorization: Bearer 1234\r\n"] {
        assert_eq!(request(&server.address, "POST /api/records", headers, good.as_bytes()).unwrap().0, 401);
    }
    assert_eq!((server.get("/api/scores/chess").0, names(&times(&server, 1))), (404, vec![(1, "Ann")]));
    assert!((0..200).any(|_| server.post(2, "Bo", "").0 == 429));
    assert_eq!(server.get("/health").0, 200);
}

#[test]
fn only_the_days_own_challenge_ranks_and_all_who_solve_it_do() {
    use checkers::rules::{Command, Game};
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let today = || Day((std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400) as u32);
    let day = today();
    let post = |player: u32, puzzle_of: Day| {
        let mut run = Run::<Game>::new(checkers::puzzles::daily(puzzle_of).unwrap(), day.seed()).unwrap();
        for _ in 0..60 * player {
            run.tick(&mut Vec::new());
        }
        while run.rules().outcome().is_none() {
            let _ =
                run.apply(Seat::FIRST, Command::Move(run.rules().solution_move().unwrap()), &mut Vec::new());
            run.tick(&mut Vec::new());
        }
        server.ask(&Question::Post(identity(player), run.record().unwrap()))
    };
    let other = (1..)
        .map(|back| Day(day.0 + back))
        .find(|&other| checkers::puzzles::daily(other) != checkers::puzzles::daily(day));
    assert!(matches!(post(1, other.unwrap()), Answer::Refused(Refusal::Record(_))));
    let answers = [post(1, day), post(2, day)];
    let board = scores(&server, "checkers", Board::DAILY, Period::AllTime, 1);
    if today() == day {
        assert_eq!(answers, [Answer::Posted(1), Answer::Posted(2)]);
        assert_eq!(names(&board), [(1, "Player 1"), (2, "Player 2")]);
    }
}

#[test]
fn the_operator_lists_removes_and_bans_while_the_server_runs() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let run = |words: &[&str]| {
        let output = operate(folder.path(), words);
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    for (player, name) in [(1, "Ann"), (2, "Bo")] {
        server.post(player, name, &record(1, 100 * player));
    }
    let list = run(&["list", "slide-puzzle"]).1;
    let rows: Vec<Vec<_>> =
        list.lines().filter(|row| row.contains("time-2")).map(|row| row.split('\t').collect()).collect();
    assert_eq!([rows[0][5], rows[1][5]], ["Ann", "Bo"]);

    assert_eq!((run(&["remove", rows[0][3]]).0, run(&["remove", rows[0][3]]).0), (0, 1));
    assert_eq!((server.post(1, "Ann", &record(1, 100)).0, names(&times(&server, 2))), (422, vec![(1, "Bo")]));
    assert_eq!(run(&["ban", rows[1][4]]).0, 0);
    assert!(times(&server, 2).top.is_empty() && run(&["players"]).1.contains("banned\tBo"));
    assert_eq!(server.post(2, "Bo", &record(2, 9)).0, 403);
    assert_eq!(server.enter("BCDFGH", 2, net::message::Intent::Join).refusal(), Refusal::Banned);
    assert_eq!((run(&["unban", rows[1][4]]).0, server.post(2, "Bo", &record(2, 9)).0), (0, 201));
}
