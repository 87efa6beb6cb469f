//! The AI under the real rules, through the player's commands.

use std::time::{Duration, Instant};

use engine::cli::Failure;
use engine::testing::timed;
use engine::{Outcome, Rules, Seat, TICKS_PER_SECOND};

use super::show;
use crate::ai::Table;
use crate::rules::{
    Classic, ClassicConfig, Control, Game, Modern, ModernConfig, STRENGTHS, Versus, VersusConfig,
};

/// Training draws its games from seed 1; these start far from it.
const FIRST_SEED: u64 = 1001;

pub(super) fn survival() -> Result<(), Failure> {
    const LINES: u32 = 10_000;
    for (width, height, extended) in [(10, 20, false), (10, 20, true), (8, 20, false), (20, 40, false)] {
        let config = ClassicConfig { width, height, extended, ai: true, ..ClassicConfig::default() };
        let (mut seconds, mut reached, mut pieces) = (0.0, 0, 0);
        for seed in FIRST_SEED..FIRST_SEED + 20 {
            let mut table = seat::<Classic>(&config, seed)?;
            seconds += timed(|| table.play_until(|player| player.lines() >= LINES)).1;
            reached += u32::from(table.first().lines() >= LINES);
            pieces += table.first().stats().pieces;
        }
        let micros = seconds * 1e6 / f64::from(pieces);
        let work = format!("10,000 lines on {width}×{height}{}", if extended { ", extended" } else { "" });
        show(work, format!("{reached} of 20 seeds, {micros:.0} µs a piece"), "20 of 20", reached == 20)?;
    }
    Ok(())
}

pub(super) fn attack() -> Result<(), Failure> {
    const GAMES: u64 = 10;
    const PIECES: u32 = 500;
    let mut rates = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let mut table = Table::new(Modern::unopposed(seed).map_err(refused)?);
        table.play_until(|player| player.stats().pieces >= PIECES);
        rates.push(f64::from(table.first().stats().attack) / f64::from(PIECES));
    }
    let mean = rates.iter().sum::<f64>() / GAMES as f64;
    let error =
        (rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (GAMES * (GAMES - 1)) as f64).sqrt();
    let figure = format!("{mean:.3} ± {error:.3} rows a piece, in {GAMES} games of {PIECES} pieces");
    show("Versus, top strength, no opponent", figure, "0.6", mean >= 0.6)
}

pub(super) fn ladder() -> Result<(), Failure> {
    for strength in STRENGTHS.skip(1) {
        let (mut wins, mut ticks, mut pieces) = (0, 0, [0, 0]);
        for seed in FIRST_SEED..FIRST_SEED + 100 {
            // The seats take turns, though only the order of commands within a tick tells them apart.
            let stronger = Seat((seed % 2) as u8);
            let mut controls = [Control::Ai(strength - 1); 2];
            controls[stronger.index()] = Control::Ai(strength);
            let mut table = seat::<Versus>(&VersusConfig { controls, ..VersusConfig::default() }, seed)?;
            table.play_until(|_| false);
            wins += u32::from(table.rules.outcome() == Some(Outcome::Won(stronger)));
            ticks += table.first().stats().ticks;
            for (player, seat) in table.rules.players().iter().zip(0..) {
                pieces[usize::from(Seat(seat) == stronger)] += player.stats().pieces;
            }
        }
        let [slow, fast] = pieces.map(|pieces| f64::from(pieces * TICKS_PER_SECOND) / f64::from(ticks));
        let figure = format!("{wins} of 100 games, at {fast:.1} pieces a second to {slow:.1}");
        show(format!("Strength {strength} against {}", strength - 1), figure, "70", wins >= 70)?;
    }
    Ok(())
}

pub(super) fn frames() -> Result<(), Failure> {
    let classic = ClassicConfig { ai: true, ..ClassicConfig::default() };
    let controls = [Control::Ai(*STRENGTHS.end()), Control::Ai(*STRENGTHS.end() - 1)];
    tick_times::<Classic>("Classic", &classic)?;
    tick_times::<Classic>("Classic on 20×40", &ClassicConfig { width: 20, height: 40, ..classic })?;
    tick_times::<Modern>("Marathon", &ModernConfig { ai: true, ..ModernConfig::default() })?;
    tick_times::<Versus>("Versus, two AIs", &VersusConfig { controls, ..VersusConfig::default() })
}

fn tick_times<G: Game>(name: &str, config: &G::Config) -> Result<(), Failure> {
    let mut times = vec![Duration::MAX; 10_000];
    // The game is the same each time, so a tick's least time is its time without interruptions.
    for _ in 0..3 {
        let mut table = seat::<G>(config, FIRST_SEED)?;
        for time in &mut times {
            if table.rules.outcome().is_some() {
                break;
            }
            let start = Instant::now();
            table.tick();
            *time = start.elapsed().min(*time);
        }
    }
    times.retain(|&time| time != Duration::MAX);
    times.sort_unstable();
    let [usual, longest] =
        [times.len() * 99 / 100, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
    let figure = format!("{usual:.2} ms at the 99th percentile, {longest:.2} ms at most");
    show(format!("A tick of the AI and the rules, {name}"), figure, "8 ms at most", longest < 8.0)
}

fn seat<G: Game>(config: &G::Config, seed: u64) -> Result<Table<G>, Failure> {
    G::new(config, seed).map(Table::new).map_err(refused)
}

fn refused(refusal: impl ToString) -> Failure {
    Failure::Usage(refusal.to_string())
}
