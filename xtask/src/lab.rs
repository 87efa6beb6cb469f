//! Benchmarks and training. Each package keeps its own in `benches/lab`, beside the code they measure.

use crate::shell::{PACKAGES, Result, cargo, run};

/// Which package's lab to run, and what to tell it.
#[derive(clap::Args)]
pub struct Selection {
    /// The package; `arcade` stands for frames, start-up, memory and replays
    #[arg(value_parser = PACKAGES)]
    package: Option<String>,
    /// Arguments for the package's lab, such as the name of one measurement
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

/// Runs the chosen package's measurements, or those of all.
pub fn bench(selection: &Selection) -> Result {
    match &selection.package {
        Some(package) => lab(package, "bench", &selection.arguments),
        None => PACKAGES.iter().try_for_each(|package| lab(package, "bench", &[])),
    }
}

/// Runs the chosen game's training.
pub fn tune(selection: &Selection) -> Result {
    let package =
        selection.package.as_ref().ok_or("name the game to tune: tetris, slide-puzzle or checkers")?;
    lab(package, "tune", &selection.arguments)
}

fn lab(package: &str, job: &str, arguments: &[String]) -> Result {
    run(cargo().args(["bench", "--quiet", "-p", package, "--bench", "lab", "--", job]).args(arguments))
}
