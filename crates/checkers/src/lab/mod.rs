//! Training and measurement, for `cargo xtask tune checkers` and `cargo xtask bench checkers`.

mod arena;
mod fit;
pub(crate) mod mining;
mod peer;
mod self_play;
mod speed;
mod strength;
mod tune;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use engine::cli::{Failure, print};

/// The measurements, in the order in which they are all run.
const BENCHES: [&str; 9] =
    ["tables", "perft", "search", "pdn", "endings", "evaluation", "puzzles", "levels", "peer"];

/// Runs `bench [WHAT]` or `tune [network|puzzles] [FOLDER]`. `binary` is the `checkers` program.
pub fn run(arguments: &[&str], binary: &Path) -> Result<(), Failure> {
    let table_seconds = speed::build_tables();
    let bench = |name: &str, arguments: &[&str]| match name {
        "tables" => report("Building the endgame tables", format!("{table_seconds:.1} s"), "none"),
        "perft" => speed::perft(),
        "search" => speed::search(),
        "pdn" => speed::reading(),
        "endings" => strength::endings(),
        "evaluation" => strength::evaluation(),
        "puzzles" => mining::prove(),
        "levels" => strength::levels(arguments.first().copied()),
        "peer" => peer::contest(binary),
        "duel" => strength::duel(arguments),
        _ => Err(Failure::Usage(format!("the measurements are {} and duel", BENCHES.join(", ")))),
    };
    let folder = |named: &[&str]| named.first().map_or(workspace().join("assets/checkers"), PathBuf::from);
    match arguments {
        [] | ["bench"] => BENCHES.into_iter().try_for_each(|name| bench(name, &[])),
        ["bench", name, arguments @ ..] => bench(name, arguments),
        ["tune"] => tune::tune(&folder(&[])),
        ["tune", "network", named @ ..] => tune::tune(&folder(named)),
        ["tune", "puzzles", named @ ..] => mining::mine(&folder(named)),
        _ => Err(Failure::Usage("say bench [WHAT], or tune [network|puzzles] [FOLDER]".into())),
    }
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Prints a figure beside its target.
fn report(what: &str, figure: impl Display, target: &str) -> Result<(), Failure> {
    print(format_args!("{what}: {figure} (target: {target})\n"))
}
