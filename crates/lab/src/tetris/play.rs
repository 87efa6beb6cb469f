//! The AI under the real rules, through the player's commands.

use std::time::{Duration, Instant};

use engine::cli::Failure;
use engine::testing::timed;
use sim::{Cache, Outcome, Rules, Run, Searches, Seat, TICKS_PER_SECOND};
use tetris::ai::AiPlayer;
use tetris::rules::{
    Classic, ClassicConfig, Control, Game, Master, MasterConfig, Modern, ModernConfig, Player, Retro,
    RetroConfig, STRENGTH_RATINGS, STRENGTHS, Solo, Unopposed, Versus, VersusConfig,
};

use crate::table;

/// Training draws its games from seed 1; these start far from it.
pub(super) const FIRST_SEED: u64 = 1001;

pub(super) fn survival() -> Result<(), Failure> {
    const LINES: u32 = 10_000;
    for (width, height, extended) in [(10, 20, false), (10, 20, true), (8, 20, false), (20, 40, false)] {
        let config = ClassicConfig { width, height, extended, ai: true, ..ClassicConfig::default() };
        let (mut seconds, mut reached, mut pieces) = (0.0, 0, 0);
        for seed in FIRST_SEED..FIRST_SEED + 20 {
            let (rules, time) = timed(|| play::<Classic>(config, seed, |player| player.lines() >= LINES));
            let player = &rules?.players()[0].clone();
            seconds += time;
            reached += u32::from(player.lines() >= LINES);
            pieces += player.stats().pieces;
        }
        let micros = seconds * 1e6 / f64::from(pieces);
        let work = format!("10,000 lines on {width}×{height}{}", if extended { ", extended" } else { "" });
        table::row(work, format!("{reached} of 20 seeds, {micros:.0} µs a piece"), "20 of 20", reached == 20);
    }
    Ok(())
}

pub(super) fn attack() -> Result<(), Failure> {
    const GAMES: u64 = 10;
    const PIECES: u32 = 500;
    let mut rates = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let rules = play::<Solo<Unopposed>>(Unopposed, seed, |player| player.stats().pieces >= PIECES)?;
        rates.push(f64::from(rules.players()[0].stats().attack) / f64::from(PIECES));
    }
    let mean = rates.iter().sum::<f64>() / GAMES as f64;
    let error =
        (rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (GAMES * (GAMES - 1)) as f64).sqrt();
    let figure = format!("{mean:.3} ± {error:.3} rows a piece, in {GAMES} games of {PIECES} pieces");
    table::row("Versus, top strength, no opponent", figure, "0.6", mean >= 0.6);
    Ok(())
}

pub(super) fn ladder() -> Result<(), Failure> {
    let mut matches = Vec::new();
    for strength in STRENGTHS.skip(1) {
        let (mut wins, mut ticks, mut pieces) = (0, 0, [0, 0]);
        for seed in FIRST_SEED..FIRST_SEED + 100 {
            // The seats take turns, though only the order of commands within a tick tells them apart.
            let stronger = Seat((seed % 2) as u8);
            let mut controls = [Control::Ai(strength - 1); 2];
            controls[stronger.index()] = Control::Ai(strength);
            let rules =
                play::<Versus>(VersusConfig { controls, ..VersusConfig::default() }, seed, |_| false)?;
            wins += u32::from(rules.outcome() == Some(Outcome::Won(stronger)));
            ticks += rules.players()[0].stats().ticks;
            for (player, seat) in rules.players().iter().zip(0..) {
                pieces[usize::from(Seat(seat) == stronger)] += player.stats().pieces;
            }
        }
        let [slow, fast] = pieces.map(|pieces| f64::from(pieces * TICKS_PER_SECOND) / f64::from(ticks));
        let figure = format!("{wins} of 100 games, at {fast:.1} pieces a second to {slow:.1}");
        table::row(format!("Strength {strength} against {}", strength - 1), figure, "70", wins >= 70);
        let stronger = usize::from(strength - 1);
        matches.push(([stronger, stronger - 1], [f64::from(wins), f64::from(100 - wins)]));
    }
    let placed = sim::place_by_matches(STRENGTH_RATINGS.len(), &matches, STRENGTH_RATINGS[0].into());
    let placed: Vec<_> = placed.iter().map(|rating| (rating / 10.0).round() as u32 * 10).collect();
    table::row(
        "The strengths' ratings",
        format!("{placed:?}"),
        "those of the game",
        placed == STRENGTH_RATINGS,
    );
    Ok(())
}

pub(super) fn retro() -> Result<(), Failure> {
    // Level 29, where ten presses a second no longer reach the walls, begins at 230 lines.
    reach::<Retro>(
        "Retro from level 18, at ten presses a second",
        RetroConfig { level: 18, ai: true },
        230,
        9,
    )
}

pub(super) fn master() -> Result<(), Failure> {
    reach::<Master>("Master", MasterConfig { ai: true, ..MasterConfig::default() }, 150, 10)
}

/// In how many of ten games the AI clears so many lines.
fn reach<G: Game>(work: &str, config: G::Config, lines: u32, target: u32) -> Result<(), Failure> {
    let mut reached = 0;
    for seed in FIRST_SEED..FIRST_SEED + 10 {
        let rules = play::<G>(config.clone(), seed, |player| player.lines() >= lines)?;
        reached += u32::from(rules.first().lines() >= lines);
    }
    table::row(
        work,
        format!("{lines} lines in {reached} of 10 seeds"),
        format!("{target} of 10"),
        reached >= target,
    );
    Ok(())
}

pub(super) fn frames() -> Result<(), Failure> {
    let classic = ClassicConfig { ai: true, ..ClassicConfig::default() };
    let controls = [Control::Ai(*STRENGTHS.end()), Control::Ai(*STRENGTHS.end() - 1)];
    tick_times::<Classic>("Classic", &classic)?;
    tick_times::<Classic>("Classic on 20×40", &ClassicConfig { width: 20, height: 40, ..classic })?;
    tick_times::<Modern>("Marathon", &ModernConfig { ai: true, ..ModernConfig::default() })?;
    tick_times::<Retro>("Retro", &RetroConfig { level: 18, ai: true })?;
    tick_times::<Master>("Master", &MasterConfig { ai: true, ..MasterConfig::default() })?;
    tick_times::<Versus>("Versus, two AIs", &VersusConfig { controls, ..VersusConfig::default() })
}

fn tick_times<G: Game>(name: &str, config: &G::Config) -> Result<(), Failure> {
    let mut times = vec![Duration::MAX; 10_000];
    // The game is the same each time, so a tick's least time is its time without interruptions.
    for _ in 0..3 {
        let mut remaining = times.iter_mut();
        let mut last_tick: Option<Instant> = None;
        play::<G>(config.clone(), FIRST_SEED, |_| {
            if let Some(start) = last_tick {
                let Some(time) = remaining.next() else { return true };
                *time = start.elapsed().min(*time);
            }
            last_tick = Some(Instant::now());
            false
        })?;
    }
    times.retain(|&time| time != Duration::MAX);
    times.sort_unstable();
    let [usual, longest] =
        [times.len() * 99 / 100, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
    let figure = format!("{usual:.2} ms at the 99th percentile, {longest:.2} ms at most");
    table::row(format!("A tick of the AI and the rules, {name}"), figure, "8 ms at most", longest < 8.0);
    Ok(())
}

/// Lets the AI play every seat until the game ends or `is_done` holds for the first, and gives the last state.
fn play<G: Game>(
    config: G::Config,
    seed: u64,
    mut is_done: impl FnMut(&Player) -> bool,
) -> Result<G, Failure> {
    let mut run =
        Run::<G>::unrecorded(config, seed).map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    let mut bots = [AiPlayer::default(), AiPlayer::default()];
    run.autoplay(&mut bots, &Searches::at_once(Cache::none()), |rules, _| is_done(&rules.players()[0]));
    Ok(run.rules().clone())
}
