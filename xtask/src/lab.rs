//! Benchmarks and training. They are in `crates/lab`.

use crate::shell::{PACKAGES, Result, cargo, run, target};

/// Which package's lab to run, and what to tell it.
#[derive(clap::Args)]
pub struct Selection {
    /// The package; `arcade` stands for frames, start-up, memory and replays
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(labs()))]
    package: Option<String>,
    /// Arguments for the package's lab, such as the name of one measurement
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

fn labs() -> impl Iterator<Item = &'static str> {
    PACKAGES.into_iter().chain(["server"])
}

/// Runs the chosen package's measurements, or those of all.
pub fn bench(selection: &Selection) -> Result {
    match &selection.package {
        Some(package) => lab(package, "bench", &selection.arguments),
        None => labs().try_for_each(|package| lab(package, "bench", &[])),
    }
}

/// Runs the chosen game's training.
pub fn tune(selection: &Selection) -> Result {
    let package =
        selection.package.as_ref().ok_or("name the game to tune: tetris, slide-puzzle or checkers")?;
    lab(package, "tune", &selection.arguments)
}

fn lab(package: &str, job: &str, arguments: &[String]) -> Result {
    let features = format!("lab/{package}");
    // Some jobs run the package's binary, which they find beside the lab's own.
    let built = if package == "server" { "arcade-server" } else { package };
    let build = ["build", "--release", "--quiet", "-p", "lab", "-p", built, "--no-default-features"];
    run(cargo().args(build).args(["--features", &features]))?;
    run(std::process::Command::new(target().join("release/lab")).args([job, package]).args(arguments))
}
