//! The trainings, and the making of problems. Each has a fixed seed and rewrites its file in `assets/tetris`.

use engine::cli::{Failure, write_file};
use indicatif::{ProgressBar, ProgressStyle};

use super::evolve::{ATTACK, COMBO, SURVIVAL, Training, evolve};
use super::fit::fit;
use super::problems;

const SEED: u64 = 1;
const RESEARCH_STEPS: u32 = 7_000_000;

pub(super) fn survival() -> Result<(), Failure> {
    named_weights("survival", &SURVIVAL)
}

pub(super) fn attack() -> Result<(), Failure> {
    named_weights("attack", &ATTACK)
}

pub(super) fn combo() -> Result<(), Failure> {
    named_weights("combo", &COMBO)
}

pub(super) fn research() -> Result<(), Failure> {
    let bar = progress("research", RESEARCH_STEPS);
    let network = fit(SEED, RESEARCH_STEPS, |step, error| {
        bar.set_position(step.into());
        bar.set_message(format!("error {error:.3}"));
    });
    bar.finish();
    save("research", "weights-research", &network.to_ron())
}

pub(super) fn problems() -> Result<(), Failure> {
    save("problems", "problems", &problems::to_ron(&problems::make_all(SEED)))
}

fn named_weights(name: &'static str, training: &Training) -> Result<(), Failure> {
    let bar = progress(name, training.generations);
    let weights = evolve(training, SEED, |generation, fitness| {
        bar.set_position(generation.into());
        bar.set_message(format!("median fitness {fitness:.3}"));
    });
    bar.finish();
    let lines: String =
        weights.iter().map(|(feature, weight)| format!("    ({feature:?}, {weight:.3}),\n")).collect();
    save(name, &format!("weights-{name}"), &format!("[\n{lines}]\n"))
}

fn progress(name: &'static str, length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:8} {bar:30} {eta:>4} {msg}");
    ProgressBar::new(length.into())
        .with_prefix(name)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn save(name: &str, stem: &str, contents: &str) -> Result<(), Failure> {
    let file = format!("assets/tetris/{stem}.ron");
    let text =
        format!("// Written by `cargo xtask tune tetris {name}`; docs/tetris-ai.md explains it.\n{contents}");
    write_file(&crate::job::in_workspace(&file), text.as_bytes())?;
    engine::cli::print(format_args!("wrote {file}\n"))
}
