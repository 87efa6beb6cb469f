//! Remaking the pictures of the docs.

use std::fs;
use std::process::Command;

use crate::shell::{Result, binaries, empty, files_in, root, run, target};

/// Runs each script in `docs/pictures`. Its first line is a comment with the binary and its flags.
pub fn remake() -> Result {
    let (binaries, folder, data) = (binaries()?, root().join("docs/pictures"), target().join("screenshots"));
    for name in files_in(&folder)?.iter().filter(|name| name.ends_with(".txt")) {
        let script = fs::read_to_string(folder.join(name))?;
        let line = script.lines().next().and_then(|line| line.strip_prefix('#')).unwrap_or_default();
        // Every second piece between quotes is one argument, spaces and all.
        let pieces = line.split('"').enumerate();
        let mut words =
            pieces.flat_map(
                |(index, piece)| {
                    if index % 2 == 0 { piece.split_whitespace().collect() } else { vec![piece] }
                },
            );
        let program = words.next();
        let (_, binary) = binaries
            .iter()
            .find(|(known, _)| Some(*known) == program)
            .ok_or(format!("{name}:1: names no binary"))?;
        empty(&data)?;
        let server = line.contains("--host").then(|| crate::serve::Beside::start(&data)).transpose()?;
        run(Command::new(binary)
            .current_dir(root())
            .args(words)
            .args(server.iter().flat_map(|server| ["--server", &server.address]))
            .arg("--data-dir")
            .arg(&data)
            .arg("script")
            .arg(folder.join(name)))?;
        println!("{name}");
    }
    reduce_preview()
}

/// Gives the site's picture a palette with ImageMagick, which more than halves its share of the site's budget.
fn reduce_preview() -> Result {
    run(Command::new("convert")
        .current_dir(root())
        .args(["web/preview.png", "+dither", "-colors", "128", "-strip"])
        .args(["-define", "png:compression-filter=0", "-define", "png:compression-level=9"])
        .arg("PNG8:web/preview.png"))
}
