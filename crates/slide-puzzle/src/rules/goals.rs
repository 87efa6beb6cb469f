//! The puzzle's twelve goals.

use sim::{Goal, Medal, RunResult, TICKS_PER_SECOND, Target};

use super::LEVELS;

const SECOND: u64 = TICKS_PER_SECOND as u64;
const DONE: Target = Target::AtLeast(1);

/// The goals, the easiest first.
pub const GOALS: [Goal; 12] = [
    Goal::new("solve-3", Medal::Bronze, "In order", "Solve a 3x3 deal")
        .measured(DONE, |result| result.score("moves-3"))
        .proved_by(|score| score.table == "moves-3"),
    Goal::new("picture", Medal::Bronze, "The whole picture", "Put a picture back together")
        .measured(DONE, |result| cells_won(result, "picture-")),
    Goal::new("levels-10", Medal::Bronze, "Up the ladder", "Finish ten different levels")
        .measured(Target::Different(10), |result| level_with(result, 1)),
    Goal::new("solve-4", Medal::Bronze, "Fifteen", "Solve a 4x4 deal")
        .measured(DONE, |result| result.score("moves-4"))
        .proved_by(|score| score.table == "moves-4"),
    Goal::new("time-4-60", Medal::Silver, "Minute glass", "Solve a 4x4 deal within a minute")
        .measured(Target::AtMost(60 * SECOND), |result| result.score("time-4"))
        .timed()
        .proved_by(|score| score.table == "time-4" && score.value <= 60 * SECOND),
    Goal::new("moves-4-90", Medal::Silver, "Light touch", "Solve a 4x4 deal in 90 moves or fewer")
        .measured(Target::AtMost(90), |result| result.score("moves-4"))
        .proved_by(|score| score.table == "moves-4" && score.value <= 90),
    Goal::new("relay-5", Medal::Silver, "Pass the baton", "Finish a relay from 5x5 or larger")
        .measured(DONE, |result| cells_won(result, "relay-").filter(|&cells| cells >= 25)),
    Goal::new("solve-7", Medal::Silver, "Grand mosaic", "Solve a square deal of 7x7 or larger")
        .measured(DONE, |result| (7..=10).find_map(|side| result.score(&format!("moves-{side}"))))
        .proved_by(|score| (7..=10).any(|side| score.table == format!("moves-{side}"))),
    Goal::new("marathon-4-300", Medal::Gold, "Long distance", "Finish a 4x4 marathon within five minutes")
        .measured(Target::AtMost(300 * SECOND), |result| result.score("time-marathon-4x4"))
        .timed(),
    Goal::new("stars-90", Medal::Gold, "Ninety stars", "Earn three stars on every level")
        .measured(Target::Different(LEVELS as u64), |result| level_with(result, 3)),
    Goal::new("blindfold-3", Medal::Gold, "Eyes shut", "Solve a 3x3 or larger deal blindfold")
        .measured(DONE, |result| cells_won(result, "blindfold-").filter(|&cells| cells >= 9)),
    Goal::new("time-4-12", Medal::Gold, "Quicksilver", "Solve a 4x4 deal within 12 seconds")
        .measured(Target::AtMost(12 * SECOND), |result| result.score("time-4"))
        .timed()
        .proved_by(|score| score.table == "time-4" && score.value <= 12 * SECOND),
];

/// The cells of the first board of a won game, if its mode begins with these words.
fn cells_won(result: &RunResult, mode: &str) -> Option<u64> {
    (result.is_won() && result.mode.starts_with(mode))
        .then(|| result.figure("width") * result.figure("height"))
}

/// The number of the level, if the game was one and earned so many stars.
fn level_with(result: &RunResult, stars: u64) -> Option<u64> {
    (result.figure("stars") >= stars).then(|| result.figure("level"))
}

#[cfg(test)]
mod tests {
    use sim::{Cache, Rules, Run, Searches, Seat, Trophies};

    use super::*;
    use crate::ai::{Budget, Effort, Solver};
    use crate::rules::{Config, Mode, Picture, Puzzle, Series, Setup, Size, Slide, Sliding};

    /// Plays every board out in few moves, with `pace` ticks before each, and returns the goals that this earns.
    fn earn<R: Sliding>(trophies: &mut Trophies, config: R::Config, pace: u32) -> Vec<&'static str> {
        let mut run = Run::<R>::new(config, 1).expect("a valid game");
        let searches = Searches::at_once(Cache::none());
        while run.rules().outcome().is_none() {
            let solver =
                Solver::new(*run.rules().puzzle().board(), None, Budget::new(Effort::Light, &Cache::none()));
            for &way in searches.start(solver).best().expect("a solution").moves.iter() {
                for _ in 0..pace {
                    run.tick(&mut Vec::new());
                }
                run.apply(Seat::FIRST, Slide::one(way), &mut Vec::new()).expect("a legal slide");
            }
        }
        trophies.prove(&GOALS, &run)
    }

    #[test]
    fn the_goals_of_numbered_squares_are_earned_by_their_feats_and_by_nothing_less() {
        let mut trophies = Trophies::default();
        let mut play = |side, pace| earn::<Puzzle>(&mut trophies, Config::Size(side), pace);
        assert_eq!([play(2, 1), play(6, 1)], [[""; 0]; 2]);
        assert_eq!([play(3, 60), play(7, 1)], [["solve-3"], ["solve-7"]]);
        assert_eq!(play(4, 120), ["solve-4", "moves-4-90"]);
        assert_eq!([play(4, 30), play(4, 6)], [["time-4-60"], ["time-4-12"]]);
    }

    #[test]
    fn the_goals_of_the_other_modes_are_earned_by_their_feats_and_by_nothing_less() {
        let mut trophies = Trophies::default();
        let picture = Setup { mode: Mode::Deal(Size::square(3)), picture: Some(Picture::Cat) };
        assert_eq!(earn::<Series>(&mut trophies, picture, 1), ["picture"]);
        let mut play = |mode, pace| earn::<Series>(&mut trophies, Setup::numbered(mode), pace);
        let [two, three, four, five] = [2, 3, 4, 5].map(Size::square);
        assert_eq!(
            [play(Mode::Relay(four), 1), play(Mode::Blindfold(two), 1), play(Mode::Marathon(four), 60)],
            [[""; 0]; 3]
        );
        assert_eq!(play(Mode::Relay(five), 1), ["relay-5"]);
        assert_eq!(play(Mode::Blindfold(three), 1), ["blindfold-3"]);
        assert_eq!(play(Mode::Marathon(four), 10), ["marathon-4-300"]);
        for number in 1..=LEVELS {
            let expected: &[&str] = match number {
                10 => &["levels-10"],
                LEVELS => &["stars-90"],
                _ => &[],
            };
            assert_eq!(play(Mode::Level(number), 1), expected, "level {number}");
        }
    }

    #[test]
    fn a_set_board_earns_nothing() {
        let board = *Puzzle::new(&Config::Size(4), 1).expect("a valid size").board();
        assert_eq!(earn::<Puzzle>(&mut Trophies::default(), Config::Board(board), 1), [""; 0]);
    }
}
