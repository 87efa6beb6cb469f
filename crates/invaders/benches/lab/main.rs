//! `cargo xtask bench invaders [autopilot|curve|cost|frames]`: each figure beside its target.

#[cfg(not(target_arch = "wasm32"))]
mod measure;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::process::ExitCode;

    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let wanted = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["bench"] => None,
        ["bench", name] if measure::ALL.iter().any(|(known, _)| *known == name) => Some(name.to_owned()),
        _ => {
            eprintln!(
                "error: the measurements are autopilot, curve, cost and frames; stages are tuned in their files"
            );
            return ExitCode::from(2);
        }
    };
    for (name, measure) in measure::ALL {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            measure();
        }
    }
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() {}
