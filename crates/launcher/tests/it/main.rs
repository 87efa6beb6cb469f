//! The collection, driven as a player would drive it.

mod accidents;
mod backup;
mod command_line;
mod daily;
#[cfg(target_os = "linux")]
mod desk;
mod faults;
mod history;
mod input;
mod launcher;
mod names;
mod online;
mod pause;
mod phones;
mod races;
mod released;
mod replays;
mod results;
mod saves;
mod settings;
mod steps;
mod storage;
mod trophies;
#[cfg(target_os = "linux")]
mod window;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use engine::testing::Driver;

/// Each game's name, its card, and the steps from its first page into a run.
const GAMES: [(&str, &str, &str); 4] = [
    ("tetris", "Tetris", "click Play"),
    ("slide-puzzle", "Sliding Puzzle", "click 3x3"),
    ("checkers", "Checkers", "click Two players"),
    ("invaders", "Space Invaders", "click LED Panel; wait 125"),
];
/// From the first page of Invaders to the question for a name, with ten points.
const SCORE_TEN: &str = "click LED Panel; wait 125; key Space; wait 40; key Escape; click Yes";

fn arcade_binary() -> &'static str {
    env!("CARGO_BIN_EXE_arcade")
}

fn arcade() -> Driver {
    let mut driver = Driver::new(arcade::program(), 1);
    driver.set_search_nodes(10_000);
    driver
}

fn arcade_in(folder: &Path) -> Driver {
    let mut driver = Driver::in_folder(arcade::program(), 1, folder);
    driver.set_search_nodes(10_000);
    driver
}

/// The collection, after some steps.
#[track_caller]
fn after(steps: &str) -> Driver {
    let mut driver = arcade();
    driver.run(steps);
    driver
}

fn read(driver: &Driver, file: &str) -> String {
    std::fs::read_to_string(driver.folder().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// The name of a game's one save.
fn save_of(driver: &Driver, game: &str) -> String {
    let files = std::fs::read_dir(driver.folder().join(game).join("saves")).expect("a folder of saves");
    let names: Vec<_> = files.flatten().map(|file| file.file_name().to_string_lossy().into_owned()).collect();
    assert_eq!(names.len(), 1, "{names:?}");
    format!("{game}/saves/{}", names[0])
}

fn write(folder: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(file);
    std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
    std::fs::write(path, bytes).expect("a writable file");
}

/// The real binary, with no display.
fn binary(folder: &Path) -> Command {
    let mut command = Command::new(arcade_binary());
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .current_dir(folder)
        .arg("--data-dir")
        .arg(folder.join("data"));
    command
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the binary starts");
    // It may well end without reading.
    let _ = child.stdin.take().expect("a pipe").write_all(input.as_ref());
    child.wait_with_output().expect("the binary ends")
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A text as editors save it: with CRLF, byte-order marks, blank lines, and in UTF-16.
fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect();
    let plain = [
        format!("\u{feff}{windows}"),
        format!("\n\n{}\n\n", text.replace('\n', " \n\n")),
        text.trim_end().replace('\n', "\r"),
    ];
    plain
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}
