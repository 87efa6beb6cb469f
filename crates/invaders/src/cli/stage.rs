//! `invaders stage`: checks a writer's stage, and says how hard it is.

use std::path::Path;

use engine::cli::{Failure, print, read_text};

use crate::ai::trials::{Skill, fly_stage};
use crate::rules::battle::Difficulty;
use crate::rules::campaign::Stage;

/// The largest stage file. The campaign's own are under 4 KB.
const MOST_BYTES: usize = 256 << 10;

pub(super) fn run(file: &Path, flights: u32) -> Result<(), Failure> {
    let name = if file == "-" { "standard input".into() } else { file.display().to_string() };
    let stage = Stage::parse(&name, &read_text(file, MOST_BYTES)?)?;
    // The rules borrow a stage for good, and the process ends with this one.
    let stage: &'static Stage = Box::leak(Box::new(stage));
    print(format_args!(
        "name={}\nwaves={}\nenemies={}\nboss={}\n",
        stage.name(),
        stage.wave_count(),
        stage.enemy_count(),
        stage.boss.map_or("none", |boss| boss.name()),
    ))?;
    if flights == 0 {
        return Ok(());
    }
    for difficulty in Difficulty::ALL {
        let best = fly_stage(stage, difficulty, Skill::Autopilot, 0..flights.into());
        let human = fly_stage(stage, difficulty, Skill::Humanlike, 0..flights.into());
        print(format_args!(
            "{}=autopilot wins {} of {flights} in {:.0} s; human-like wins {} in {:.0} s and loses {:.2} lives\n",
            difficulty.name(),
            best.wins,
            best.seconds,
            human.wins,
            human.seconds,
            human.lives_lost,
        ))?;
    }
    Ok(())
}
