//! The Windows archive under Wine. `.ci/wine` prepares both, and runs these.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::Pair;
use super::devices::{M, P, SEMICOLON, THREE, desk_with_layout};
use crate::desk::{Desk, until};
use crate::{binary, write};

fn program(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("ARCADE_WINDOWS").expect("the unpacked archive")).join(name)
}

fn wine(desk: &Desk) -> Command {
    let mut command = desk.command("wine");
    command.arg(program("arcade.exe"));
    command
}

/// Wine's server belongs to one display, so it must end before the next test starts another.
struct Server;

impl Drop for Server {
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            let _ = Command::new("wineserver").arg(order).status();
        }
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_script_prints_and_draws_what_it_does_on_linux() {
    let (desk, _server) = (Desk::new(640, 480), Server);
    let script = |system: &str| {
        let tour = [("Tetris", "Play"), ("Sliding Puzzle", "3x3"), ("Checkers", "Two players"), ("Space Invaders", "LED Panel")]
            .map(|(game, start)| {
                format!("click {game}\nclick {start}\nwait 5\nkey Left\nkey Space\nshot {system} {game}.png\nstate\ntext\nkey p\nclick Save and leave\nclick Exit\n")
            });
        write(&desk.path(""), "tour.txt", tour.concat());
        ["--seed", "1", "script", "tour.txt"]
    };
    let linux =
        binary(&desk.path("linux")).current_dir(desk.path("")).args(script("linux")).output().unwrap();
    let windows = wine(&desk).args(["--data-dir", "windows"]).args(script("windows")).output().unwrap();
    assert!(linux.status.success() && windows.status.success(), "{linux:?}\n{windows:?}");
    assert_eq!(String::from_utf8_lossy(&windows.stdout), String::from_utf8_lossy(&linux.stdout));
    for game in ["Tetris", "Sliding Puzzle", "Checkers", "Space Invaders"] {
        let [linux, windows] =
            ["linux", "windows"].map(|system| fs::read(desk.path(&format!("{system} {game}.png"))).unwrap());
        assert!(linux == windows, "{game} is drawn differently");
    }
    let refused = wine(&desk).args(["replay", "missing.ron", "--check"]).output().unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("missing.ron"));
}

#[test]
#[ignore = "needs Wine"]
fn the_window_takes_french_keys_comes_back_from_full_screen_and_saves() {
    let mut pair = Pair::open_by(desk_with_layout("fr"), "", |desk| desk.start_by(wine(desk), &[]));
    let _server = Server;
    let windowed = pair.desk.window();
    pair.click("Sliding Puzzle").key_at(M, ",").key_at(SEMICOLON, "m").shows_label("Sound off");
    pair.click("Settings").release_outside("Close").key("Escape");
    pair.desk.tool("xdotool key F11");
    until("the screen is filled", || (pair.desk.window().w == 1400).then_some(()));
    pair.desk.tool("xdotool key F11");
    until("the window is as it was", || (pair.desk.window() == windowed).then_some(()));
    pair.key_at(THREE, "3").key("Left Up Right Down").key_at(P, "p").shows_label("Resume");
    let board = pair.twin.state("board");
    assert_eq!(pair.close().run("click Sliding Puzzle; click Continue").state("board"), board);
}

#[test]
#[ignore = "needs Wine"]
fn every_program_has_the_icon_and_opens_no_console() {
    let icon = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/icon-192.png")).unwrap();
    for name in ["arcade", "tetris", "slide-puzzle", "checkers", "invaders"] {
        let file = fs::read(program(&format!("{name}.exe"))).unwrap();
        // The word at 60 leads to the PE header, and 92 bytes into that, 2 stands for a program with windows.
        let header = usize::from(u16::from_le_bytes([file[60], file[61]]));
        assert_eq!(file[header + 92], 2, "{name}");
        assert!(file.windows(icon.len()).rev().any(|part| part == icon), "{name}");
    }
}
