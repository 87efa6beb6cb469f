//! The measurements. Their seeds start at 1,000, above any that `invaders stage` flies.

use std::ops::Range;
use std::time::Duration;

use engine::testing::{Driver, timed};
use invaders::lab::{self, Flier};

pub const ALL: [(&str, fn()); 4] =
    [("autopilot", autopilot), ("curve", curve), ("cost", cost), ("frames", frames)];

const SEEDS: Range<u64> = 1000..1010;
const CURVE_SEEDS: Range<u64> = 1000..1200;
const CAMPAIGN_SEEDS: Range<u64> = 1000..1050;

fn row(work: &str, figure: String, target: &str, met: bool) {
    println!("{work:<46}{figure:<22}target: {target}{}", if met { "" } else { "  MISSED" });
}

fn autopilot() {
    let nine_of_ten =
        |work: &str, wins: usize| row(work, format!("{wins} of 10 seeds"), "9 or more", wins >= 9);
    nine_of_ten("Panel, 30 levels", SEEDS.filter(|&seed| lab::panel_levels(30, seed) == 30).count());
    let sunk = lab::sixteen_sevens();
    let figure = sunk.map_or("lost".into(), |rows| format!("won, {rows} rows down"));
    row("Panel of sixteen 7s, by keys", figure, "won", sunk.is_some());
    nine_of_ten("Arcade, 9 waves", SEEDS.filter(|&seed| lab::arcade_waves(9, seed) == 9).count());
    let runs: Vec<_> = SEEDS.map(|seed| lab::campaign_stages(Flier::Autopilot, seed)).collect();
    let [easy, normal, hard] = [0, 1, 2].map(|index| runs.iter().filter(|run| run[index] == 12).count());
    nine_of_ten("Campaign, 12 stages on normal", normal);
    println!("{:<46}{easy} and {hard} of 10 seeds", "The same on easy and on hard");
}

fn curve() {
    let flights = CURVE_SEEDS.count();
    println!(
        "\nLives that the human-like autopilot loses in a stage: mean of {flights} flights, and its error"
    );
    println!("{:<19}{:<15}{:<15}{:<15}seconds, and wins, on normal", "Stage", "Easy", "Normal", "Hard");
    let mut stages = Vec::new();
    for (number, (name, results)) in (1..).zip(lab::stage_results(Flier::Humanlike, CURVE_SEEDS)) {
        let [easy, normal, hard] = results.map(|one| format!("{:.2} ± {:.2}", one.lives_lost, one.error));
        let (seconds, wins) = (results[1].seconds, results[1].wins as usize * 100 / flights);
        println!("{number:>2} {name:<16}{easy:<15}{normal:<15}{hard:<15}{seconds:.0} s, {wins}%");
        stages.push(results);
    }
    let rises = || stages.windows(2).map(|pair| pair[1][1].lives_lost - pair[0][1].lives_lost);
    let (least, most) = (rises().fold(f64::MAX, f64::min), rises().fold(f64::MIN, f64::max));
    let figure = format!("{least:+.2} to {most:+.2}");
    row("Change from stage to stage on normal", figure, "from 0 to +0.5", least >= 0.0 && most <= 0.5);
    let wins = stages.iter().map(|results| results[1].wins as usize * 100 / flights).min().unwrap_or(0);
    row("Wins in the hardest stage on normal", format!("{wins}%"), "80% or more", wins >= 80);
    let runs: Vec<_> = CAMPAIGN_SEEDS.map(|seed| lab::campaign_stages(Flier::Humanlike, seed)).collect();
    let [easy, normal, hard] = [0, 1, 2].map(|index| runs.iter().filter(|run| run[index] == 12).count());
    println!("Whole campaigns won of {}: {easy} on easy, {normal} on normal, {hard} on hard", runs.len());
}

fn cost() {
    println!("\nTime for one tick: median, and 99th percentile");
    let summary = |mut times: Vec<Duration>| {
        times.sort_unstable();
        [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e6)
    };
    for (work, timing) in lab::timings(SEEDS.start) {
        let ([rules, rules_slow], [bot, bot_slow]) = (summary(timing.rules), summary(timing.autopilot));
        println!("{:<46}{rules:.2} µs, {rules_slow:.2} µs", format!("{work}: rules"));
        let figure = format!("{bot:.1} µs, {bot_slow:.1} µs");
        row(&format!("{work}: autopilot"), figure, "under 300 µs", bot_slow < 300.0);
    }
}

fn frames() {
    println!("\nA tick and a draw in a boss fight of two autopilots on hard: median, and 99th percentile");
    for (boss, stage) in [("The Warden", 4), ("The Serpent", 8), ("The Queen", 12)] {
        let (mut driver, mut times) =
            (Driver::new(lab::flown_campaign(stage, true), SEEDS.start), Vec::new());
        while driver.state("cleared") == "0" && driver.state("over") == "false" {
            let seconds = timed(|| _ = driver.run("wait 1").canvas()).1;
            times.extend((driver.state("boss") != "none").then_some(seconds * 1000.0));
        }
        times.sort_by(f64::total_cmp);
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        row(boss, format!("{median:.2} ms, {slow:.2} ms"), "under 1 ms", slow < 1.0);
    }
}
