//! What the collection costs: `cargo xtask bench arcade [frames|start|memory|replays]`.

#[cfg(target_os = "linux")]
#[path = "../../tests/it/desk.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod desk;
mod frames;
mod process;
mod replays;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(2).filter(|argument| argument != "--bench").collect();
    let measurements: [(&str, fn()); 4] = [
        ("frames", frames::measure),
        ("start", process::start),
        ("memory", process::memory),
        ("replays", replays::measure),
    ];
    if std::env::args().nth(1).is_none_or(|job| job != "bench")
        || arguments.iter().any(|name| measurements.iter().all(|known| known.0 != name))
    {
        eprintln!("usage: cargo xtask bench arcade [frames|start|memory|replays]");
        std::process::exit(2);
    }
    measurements
        .iter()
        .filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|wanted| wanted == name))
        .for_each(|(_, measure)| measure());
}

/// Prints a figure beside its target, which is an upper limit.
fn show(work: &str, figure: f64, limit: f64, unit: &str) {
    println!(
        "{work:<58} {figure:>8.2} {unit} (target: under {limit}{})",
        if figure < limit { "" } else { "; MISSED" }
    );
}
