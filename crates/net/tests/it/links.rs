//! What fits in a link. The timings are drawn evenly from wide ranges, which compresses worse than any hands do.

use sim::internal::{LogLine, MOST_LINK_CHARACTERS, SharedRun, to_ron};
use sim::{Rng, Rules, Run, Seat};
use slide_puzzle::rules::{Config, Puzzle, Slide, Way};
use tetris::rules::{Command, Mode, Race, RaceConfig};

/// The length of the link to a deal with these commands, each after its delay.
fn length<R: Rules>(config: R::Config, commands: &[(i32, R::Command)]) -> usize {
    let mut shared = SharedRun::of(&Run::<R>::new(config, u64::MAX).unwrap(), "Somebody or other");
    let line = |(delay, command): &(i32, R::Command)| {
        format!("{}\n", LogLine { delay: *delay as u32, seat: Seat::FIRST, command: &to_ron(command) })
    };
    shared.commands = Some(commands.iter().map(line).collect());
    "https://games.example.org/arcade/#challenge=".len() + shared.code().len()
}

#[test]
fn a_beginners_sprint_of_four_minutes_fits() {
    use Command::*;
    let (mut chance, mut commands) = (Rng::new(1), Vec::new());
    for _ in 0..115 {
        let mut pause = chance.between(20, 120);
        let tap = [[PressLeft, ReleaseLeft], [PressRight, ReleaseRight]][chance.below(2) as usize];
        let hold = (chance.below(6) == 0).then_some(Hold);
        let (turns, taps) = (chance.below(3) as usize, chance.below(5) as usize);
        for command in hold.into_iter().chain([Clockwise].repeat(turns)).chain(tap.repeat(taps)).chain([Drop])
        {
            commands.push((if command == tap[1] { chance.between(3, 9) } else { pause }, command));
            pause = chance.between(4, 24);
        }
    }
    let length = length::<Race>(RaceConfig::new(Mode::Sprint), &commands);
    assert!(length <= MOST_LINK_CHARACTERS, "{length}");
}

#[test]
fn a_beginners_4x4_of_six_hundred_moves_fits() {
    let mut chance = Rng::new(1);
    let slide = |_| (chance.between(6, 120), Slide { way: Way::ALL[chance.below(4) as usize], count: 1 });
    let length = length::<Puzzle>(Config::Size(4), &(0..600).map(slide).collect::<Vec<_>>());
    assert!(length <= MOST_LINK_CHARACTERS, "{length}");
}
