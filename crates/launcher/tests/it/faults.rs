//! Random input, mangled files, kills and a full disk. `ARCADE_SOAK` multiplies the amount of each.

use std::process::Stdio;
use std::time::Instant;

use engine::Rng;

use crate::released::{STORED, STORED_2, stored_files};
use crate::{GAMES, SCORE_TEN, arcade_in, binary, feed, text, write};

fn rounds(usual: u32) -> std::ops::Range<u32> {
    0..usual * std::env::var("ARCADE_SOAK").map_or(1, |factor| factor.parse().expect("a whole number"))
}

#[test]
fn random_input_never_panics_or_breaks_a_layout() {
    for seed in rounds(2) {
        engine::testing::wander(arcade::program, seed.into(), 5000);
    }
}

/// Cuts, repeats, overwrites or renumbers a part of a file, or nests it deeply.
fn mangle(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    const PIECES: [&str; 10] =
        ["0", "9", "255", "4294967295", "18446744073709551615", "-1", "\"", ")", "None", "é"];
    let start = rng.below(bytes.len() as u32) as usize;
    let (before, rest) = bytes.split_at(start);
    let (part, after) = rest.split_at(rest.len().min(rng.below(40) as usize));
    let piece = PIECES[rng.below(PIECES.len() as u32) as usize].as_bytes();
    let number = start + rest.iter().position(u8::is_ascii_digit).unwrap_or(0);
    match rng.below(8) {
        0 => before.to_vec(),
        1 => [before, after].concat(),
        2 => [before, part, part, after].concat(),
        3 => [before, piece, after].concat(),
        4 => [before, &b"([".repeat(5000), rest].concat(),
        _ => [
            &bytes[..number],
            piece,
            &bytes[number + bytes[number..].iter().take_while(|byte| byte.is_ascii_digit()).count()..],
        ]
        .concat(),
    }
}

/// The real binary under a cap of 2 GB of address space and a minute of processor time.
fn capped(folder: &std::path::Path, limits: &str) -> std::process::Command {
    let mut command =
        if cfg!(target_os = "linux") { std::process::Command::new("sh") } else { return binary(folder) };
    command
        .arg("-c")
        .arg(format!("ulimit -v 2000000; ulimit -t 60; {limits} exec \"$@\""))
        .args(["sh", env!("CARGO_BIN_EXE_arcade")]);
    command.current_dir(folder).arg("--data-dir").arg(folder.join("data"));
    command
}

#[test]
fn no_mangled_file_panics_or_hangs() {
    for (stored, round) in
        [STORED, STORED_2].into_iter().flat_map(|stored| rounds(8).map(move |round| (stored, round)))
    {
        let files = stored_files(stored);
        let (mut rng, folder) = (Rng::new(round.into()), tempfile::tempdir().unwrap());
        let mut script = String::from(
            "click Daily challenge\nkey Escape\nclick Settings\nclick Controls\nkey Escape\nkey Escape\n",
        );
        for (name, bytes) in &files {
            write(folder.path(), &format!("data/{name}"), mangle(bytes, &mut rng));
        }
        let (_, card, _) = GAMES[round as usize % GAMES.len()];
        // The first button continues the save if that has survived, and otherwise starts from the options.
        script += &format!("wait 500\nclick {card}\nwait 500\nclick Replays\nkey Enter\ntext\n");
        for page in ["History", "Trophies", "Online"] {
            script += &"key Escape\n".repeat(4);
            script += &format!("wait 30\nclick {card}\nclick {page}\ntext\nkey Right\nkey Enter\ntext\n");
        }
        script += &"key Escape\n".repeat(4);
        script += &format!("wait 500\nclick {card}\nkey Enter\nwait 30\ntext\n");
        for (name, _) in files.iter().filter(|(name, _)| name.starts_with("replays/")) {
            script += &format!("open data/{name}\ntext\n");
        }
        let done = feed(capped(folder.path(), "").args(["--seed", "1", "script", "-"]), script);
        // A step may fail, as when a mangled binding has taken its key; status 101 or a signal is a crash.
        assert!(
            matches!(done.status.code(), Some(0 | 1)),
            "round {round} of {stored}: {}",
            text(&done.stderr)
        );
    }
}

/// Nine short games, each of which prints its state once its score stands.
fn nine_games() -> String {
    format!("click Space Invaders\n{}", format!("{SCORE_TEN}; state; type Ann; key Enter\n").repeat(9))
        .replace("; ", "\n")
}

fn scores_in(folder: &std::path::Path) -> usize {
    let mut driver = arcade_in(&folder.join("data"));
    driver.run("click Space Invaders; click Scores");
    assert!(!driver.shows("kept aside"), "{}", driver.output("text"));
    driver.output("text").lines().filter(|line| line.ends_with("\tAnn") || line.ends_with("\tPlayer")).count()
}

#[test]
fn a_kill_at_any_moment_damages_no_file_and_loses_no_finished_score() {
    let start = |folder: &std::path::Path| {
        write(folder, "script.txt", nine_games());
        binary(folder).args(["--seed", "1", "script", "script.txt"]).stdout(Stdio::piped()).spawn().unwrap()
    };
    let (whole, started) = (tempfile::tempdir().unwrap(), Instant::now());
    assert!(start(whole.path()).wait().unwrap().success());
    let length = started.elapsed();
    assert_eq!(scores_in(whole.path()), 9);
    for round in rounds(4) {
        let folder = tempfile::tempdir().unwrap();
        let mut child = start(folder.path());
        std::thread::sleep(length * Rng::new(round.into()).below(1000) / 1000);
        child.kill().unwrap();
        let finished = text(&child.wait_with_output().unwrap().stdout).matches("score=").count();
        assert!(scores_in(folder.path()) >= finished, "round {round}");
        for replay in std::fs::read_dir(folder.path().join("data/replays"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
        {
            if replay.extension().is_some() {
                assert!(
                    feed(binary(folder.path()).arg("replay").arg(&replay).arg("--check"), "")
                        .status
                        .success(),
                    "round {round}"
                );
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_loses_nothing_that_was_stored() {
    let (files, folder) = (stored_files(STORED), tempfile::tempdir().unwrap());
    for (name, bytes) in &files {
        write(folder.path(), &format!("data/{name}"), bytes);
    }
    // A limit of no bytes a file makes every write fail as a full disk does.
    let script = format!("key M\nexpect Cannot save\nwait 400\n{}", nine_games());
    let done = feed(capped(folder.path(), "trap '' XFSZ; ulimit -f 0;").args(["script", "-"]), script);
    assert!(done.status.success() && text(&done.stderr).lines().count() == 1, "{}", text(&done.stderr));
    for (name, bytes) in &files {
        assert_eq!(&std::fs::read(folder.path().join("data").join(name)).unwrap(), bytes, "{name}")
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_is_finished_on_a_full_disk_keeps_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = arcade_in(&folder.path().join("data"));
    driver.run("click Space Invaders; click LED Panel; wait 125; key Space; wait 40; key P");
    let script = "click Space Invaders\nclick Continue\nkey Escape\nclick Yes\nexpect Cannot save\n";
    let done = feed(capped(folder.path(), "trap '' XFSZ; ulimit -f 0;").args(["script", "-"]), script);
    assert!(done.status.success(), "{}", text(&done.stderr));
    assert_eq!(arcade_in(driver.folder()).run("click Space Invaders; click Continue").state("score"), "10");
}

#[test]
#[cfg(target_os = "linux")]
fn a_script_is_read_in_memory_that_does_not_grow_with_it() {
    let folder = tempfile::tempdir().unwrap();
    // Held whole, as a string for each line, these would take 200 MB.
    write(folder.path(), "script.txt", "#\n".repeat(2 << 20) + "expect Tetris\n");
    let done = feed(capped(folder.path(), "ulimit -d 120000;").args(["script", "script.txt"]), "");
    assert!(done.status.success(), "{}", text(&done.stderr));
}
