//! The AI: the coach, and the player in attract mode.

use engine::{Bot, Searches, Seat};

use crate::rules::Sky;

/// The ticks between two moves, so that it plays at a person's pace.
const PAUSE: u32 = 8;

#[derive(Default)]
pub struct Catcher {
    ticks: u32,
}

impl Bot<Sky> for Catcher {
    /// The lane to be in.
    type Advice = i32;

    fn advise(&mut self, sky: &Sky, _seat: Seat, _searches: &Searches) -> Option<i32> {
        Some(sky.star)
    }

    fn play(&mut self, sky: &Sky, _seat: Seat, _searches: &Searches, commands: &mut Vec<i32>) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(PAUSE) && sky.star != sky.basket {
            let step = (sky.star - sky.basket).signum();
            commands.push(sky.basket + step);
        }
    }
}

#[cfg(test)]
pub fn played(seed: u64) -> engine::Run<Sky> {
    let mut run = engine::Run::new((), seed).expect("every seed starts a game");
    run.autoplay(&mut [Catcher::default()], &Searches::at_once(engine::Cache::none()), |_, _| false);
    run
}

#[test]
fn the_record_of_a_run_replays_to_the_same_state() {
    let run = played(1);
    let record = run.record().expect("a short run has a record");
    let replayed = engine::Run::<Sky>::from_record("a test", &record).expect("the record replays");
    assert!(run.rules().score >= 20);
    assert_eq!(replayed.checksum(), run.checksum());
}
