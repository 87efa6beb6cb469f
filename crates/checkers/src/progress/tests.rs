//! Every goal is earned by real commands, and ratings follow results.

use sim::{Bot, Cache, Day, Outcome, Rating, Rules, Run, Searches, Seat, Trophies};

use super::{GOALS, PUZZLE_LADDER, fitting_level, ladder};
use crate::ai::{Computer, Query, Searcher};
use crate::rules::{Command, Config, Draughts, Game, Level, Line, Route, RuleSet, Variant, read_move};
use crate::{course, puzzles, rules};

enum Player {
    Computer(Computer),
    /// A person who searches this many nodes, after giving pieces away until this many behind.
    Person {
        nodes: u64,
        gifts: u64,
    },
}

impl<R: RuleSet> Bot<R> for Player {
    type Advice = Route;

    fn advise(&mut self, _rules: &R, _seat: Seat, _searches: &Searches) -> Option<Route> {
        None
    }

    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        let (game, line) = (rules.game(), rules.game().line());
        match *self {
            Self::Computer(ref mut computer) => computer.play(rules, seat, searches, commands),
            Self::Person { .. } if game.draw_offer().is_some() => {}
            Self::Person { nodes, gifts } if game.config().seat_of(game.turn()) == seat => {
                let mut query = Query { nodes, ..Query::for_level(line, Level::TOP, game.seed(), false) };
                let gift = query.moves.iter().copied().find(|&route| line.end().after(route).can_capture());
                if let Some(gift) =
                    gift.filter(|_| rules.result(game.config()).figure("worst-deficit") < gifts)
                {
                    query.moves = vec![gift];
                }
                commands.extend(Searcher::new(game.variant(), nodes).answer(&query).0.map(Command::Move));
                // Against the top level a draw will do, and asking for it saves half the game.
                if game.config().mode() == "computer"
                    && game.config().players[1] == rules::Player::Computer(Level::TOP)
                    && line.end().total() <= 12
                {
                    commands.push(Command::OfferDraw);
                }
            }
            Self::Person { .. } => {}
        }
    }
}

fn play<R: RuleSet>(config: Config, seed: u64, nodes: u64, gifts: u64) -> Run<R> {
    let mut run = Run::<R>::new(config, seed).unwrap();
    let mut players = [Player::Person { nodes, gifts }, Player::Computer(Computer::default())];
    run.autoplay(&mut players, &Searches::at_once(Cache::none()), |_, _| false);
    run
}

fn against(level: u8, variant: Variant) -> Config {
    Config {
        opening: Line::starting(variant),
        ..Config::against_computer(variant.rules().first, Level::nearest(level))
    }
}

/// Whether some of the runs earn all these goals. No more of them are played than it takes.
fn earn<R: RuleSet>(names: &[&str], mut runs: impl Iterator<Item = Run<R>>) -> bool {
    let (mut trophies, mut earned) = (Trophies::default(), Vec::new());
    runs.any(|run| {
        earned.extend(trophies.prove(&GOALS, &run));
        names.iter().all(|name| earned.contains(name))
    })
}

fn solve(index: usize, wrong_try: Option<&str>) -> Run<Game> {
    let mut run = Run::<Game>::new(puzzles::config(index).unwrap(), 0).unwrap();
    if let Some(text) = wrong_try {
        run.apply(Seat::FIRST, Command::Move(read_move(text, Variant::American).unwrap()), &mut Vec::new())
            .unwrap();
    }
    while let Some(route) = run.rules().solution_move() {
        let _ = run.apply(Seat::FIRST, Command::Move(route), &mut Vec::new());
        run.tick(&mut Vec::new());
    }
    run
}

#[test]
fn games_against_the_computer_earn_their_goals() {
    let games = |level, nodes, gifts| {
        (0..30).map(move |seed| play::<Game>(against(level, Variant::American), seed, nodes, gifts))
    };
    assert!(earn(&["crown", "double", "first-win", "triple"], games(1, 3000, 0)));
    assert!(earn(&["level-4", "level-6"], games(6, 60_000, 0)));
    assert!(earn(&["comeback"], games(3, 20_000, 2)));
    assert!(!earn(&["level-4"], games(3, 3000, 0).take(2)) && !earn(&["abroad"], games(3, 3000, 0).take(2)));
    assert!(earn(
        &["abroad"],
        (0..9).map(|seed| play::<Draughts>(against(3, Variant::Russian), seed, 5000, 0))
    ));
}

#[test]
fn holding_the_top_level_earns_its_goal() {
    assert!(earn(
        &["master"],
        (0..9).map(|seed| play::<Game>(against(8, Variant::American), seed, 200_000, 0))
    ));
}

#[test]
fn every_exercise_can_be_won_against_the_top_level_which_earns_the_course() {
    assert!(earn(
        &["course"],
        (1..=10).map(|number| play::<Game>(course::config(number).unwrap(), 1, 400_000, 0))
    ));
}

#[test]
fn puzzles_earn_their_goals_only_when_they_differ() {
    assert!(earn(&["puzzles-5", "puzzles-100"], (0..100).map(|index| solve(index, None))));
    assert!(!earn(&["puzzles-5"], (0..9).map(|_| solve(0, None))));
    assert!(!earn(&["puzzles-100"], (0..100).map(|index| solve(index, (index == 0).then_some("7-11")))));
}

#[test]
fn a_puzzle_is_won_only_with_no_wrong_try_and_a_game_is_rated_in_its_own_kind() {
    let outcome = |run: Run<Game>| PUZZLE_LADDER.bout(&run.result()).map(|bout| bout.outcome);
    assert_eq!(outcome(solve(0, None)), Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(outcome(solve(0, Some("7-11"))), Some(Outcome::Over));
    assert_eq!(outcome(Run::new(puzzles::config(0).unwrap(), 0).unwrap()), None);
    for variant in Variant::ALL {
        let mut game = Game::start(&against(2, variant), 0).unwrap();
        game.apply(Seat::FIRST, Command::Resign, &mut Vec::new()).unwrap();
        let rated = Variant::ALL.map(|other| ladder(other).bout(&game.result(game.config())).is_some());
        assert_eq!(rated, Variant::ALL.map(|other| other == variant));
    }
    assert_eq!(
        [300.0, 1100.0, 2500.0]
            .map(|value| fitting_level(Variant::American, Rating::unrated(value)).number()),
        [1, 3, 8]
    );
}

#[test]
fn the_daily_puzzle_is_easiest_on_monday_and_hardest_on_sunday() {
    for week in 0..50 {
        let mut days: Vec<_> = (0..7).map(|day| Day(21_000 + 7 * week + day)).collect();
        days.sort_by_key(|day| day.weekday());
        let grades: Vec<_> =
            days.iter().map(|&day| puzzles::all()[puzzles::daily_index(day)].grade).collect();
        assert_eq!(grades, [1, 2, 2, 3, 3, 4, 5]);
    }
}
