//! Each goal is earned by real commands in a person's seat, and the rating follows duels.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use sim::{Cache, Day, Outcome, Run, Searches, Trophies};

use super::*;
use crate::ai::{AiPlayer, Answer, Guest, Solver};
use crate::drills::Problem;

/// A run in which the AI's hands press the keys, up to its end or these lines.
fn played<G: Game>(config: G::Config, seed: u64, lines: u32) -> Run<G> {
    let mut run = Run::<G>::new(config, seed).unwrap();
    let mut bots = [AiPlayer::default(), AiPlayer::default()];
    run.autoplay(&mut bots, &Searches::at_once(Cache::none()), |rules, _| rules.first().lines() >= lines);
    run
}

fn earned<G: Game>(run: &Run<G>) -> Vec<&'static str> {
    Trophies::default().prove(&GOALS, run)
}

fn duel(strength: u8) -> VersusConfig {
    VersusConfig { controls: [Control::Person, Control::Ai(strength)], ..VersusConfig::default() }
}

#[test]
fn the_solo_modes_earn_their_goals() {
    assert_eq!(earned(&played::<Classic>(ClassicConfig::default(), 1, 1)), ["first-line"]);
    let sprint = earned(&played::<Race>(RaceConfig::new(Mode::Sprint), 1, 99));
    assert!(sprint.contains(&"sprint") && sprint.contains(&"sprint-120"), "{sprint:?}");
    let marathon = earned(&played::<Modern>(ModernConfig::default(), 1, 999));
    assert!(["tetris", "spin-double", "marathon"].iter().all(|goal| marathon.contains(goal)), "{marathon:?}");
    assert!(earned(&played::<Master>(MasterConfig::default(), 1, 999)).contains(&"master"));
    assert!(earned(&played::<Retro>(RetroConfig { level: 19, ai: false }, 1, 200)).contains(&"retro"));
    assert_eq!(
        earned(&played::<Classic>(ClassicConfig { ai: true, ..ClassicConfig::default() }, 1, 1)),
        [""; 0]
    );
}

#[test]
fn beating_the_ai_earns_goals_and_a_rated_win() {
    let easy = played::<Versus>(duel(1), 1, 999);
    assert!(earned(&easy).contains(&"duel") && !earned(&easy).contains(&"top-duel"));
    let bout = LADDER.bout(&easy.result()).unwrap();
    assert_eq!((bout.opponent.value as u32, bout.outcome), (STRENGTH_RATINGS[0], Outcome::Won(Seat::FIRST)));
    // With the same handling, both seats would make the same moves.
    let quicker = Handling { soft_drop: 0, ..Handling::default() };
    let hard = VersusConfig { handling: [quicker, Handling::default()], ..duel(5) };
    assert!(earned(&played::<Versus>(hard, 2, 999)).contains(&"top-duel"));
}

#[test]
fn a_duel_that_is_left_is_lost_unless_it_had_hardly_begun_and_one_between_people_is_not_rated() {
    let outcome = |config, lines| Some(LADDER.bout(&played::<Versus>(config, 1, lines).result())?.outcome);
    assert_eq!([outcome(duel(1), 0), outcome(duel(1), 6)], [None, Some(Outcome::Won(Seat::SECOND))]);
    assert_eq!(outcome(VersusConfig::default(), 6), None);
}

#[test]
fn thirty_different_problems_earn_their_goal_and_no_other() {
    let mut trophies = Trophies::default();
    for number in (0..29).chain([0]) {
        assert_eq!(trophies.prove(&GOALS, &played::<Drill>(Problem::drill(number).unwrap(), 1, 99)), [""; 0]);
    }
    assert_eq!(trophies.prove(&GOALS, &played::<Drill>(Problem::drill(40).unwrap(), 1, 99)), ["problems"]);
}

/// Wants some places in order.
struct Follower(Vec<(Piece, Spin)>);

impl Guest for Follower {
    fn choose(&mut self, player: &Player) -> Poll<Option<Vec<(Piece, Spin)>>> {
        Poll::Ready(self.0.get(player.stats().pieces as usize).map(|&place| vec![place]))
    }

    fn name(&self) -> String {
        String::new()
    }

    fn take_forfeit(&mut self) -> Option<String> {
        None
    }
}

#[test]
fn a_perfect_clear_in_a_sprint_earns_its_goal() {
    let mut run = Run::<Race>::new(RaceConfig::new(Mode::Sprint), 1).unwrap();
    let Answer::Found(places) = Solver::perfect_clear(&run.rules().first().board_with(10)).finish() else {
        panic!("none")
    };
    let bot = AiPlayer::for_guest(Rc::new(RefCell::new(Follower(places))));
    run.autoplay(&mut [bot], &Searches::at_once(Cache::none()), |_, _| false);
    assert!(earned(&run).contains(&"perfect-clear"));
}

#[test]
fn the_daily_sprint_is_harder_on_each_day_of_the_week_and_can_be_finished() {
    let monday = (21_000..).map(Day).find(|day| day.weekday() == 0).unwrap();
    let week: Vec<_> = (0..7).map(|days| daily(Day(monday.0 + days))).collect();
    assert!(week.windows(2).all(|pair| pair[0].level < pair[1].level && pair[0].rows < pair[1].rows));
    assert!(played::<Race>(week[6], 1, 99).result().is_won());
}
