//! The clipboard, file dialogs and drops.

use std::error::Error;
use std::fs;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::Pair;
use crate::desk::{Desk, Running, until};
use crate::write;

const BOARD: &str = "1 2 3/4 0 6/7 5 8";

/// Waits for the puzzle, makes a move, and checks that it was made on [`BOARD`].
fn assert_plays_the_board(mut pair: Pair) {
    pair.twin.run("wait 60");
    pair.shows_label("5").key("Up p").shows_label("Resume");
    let mut stored = pair.close();
    assert_eq!(stored.run("click Sliding Puzzle; click Continue").state("board"), "1 2 3/4 5 6/7 0 8");
}

/// Stands in for the dialog that rfd shows where there is no portal. It chooses this file.
fn choose_in_dialogs(desk: &Desk, file: &str) {
    write(&desk.path(""), "zenity", format!("#!/bin/sh\nsleep 1\necho '{}'\n", desk.path(file).display()));
    desk.tool("chmod +x zenity");
}

#[test]
#[ignore = "needs Xvfb"]
fn text_is_copied_to_another_program_and_pasted_from_one() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    pair.click("Sliding Puzzle").click("3x3").click("Copy");
    let board = pair.twin.state("board");
    until("the board is copied", || (pair.desk.tool("xclip -o -selection clipboard") == board).then_some(()));
    write(&pair.desk.path(""), "board", BOARD);
    let mut owner = pair.desk.command("xclip");
    let _owner = Running(
        owner.args(["-quiet", "-selection", "clipboard", "board"]).stderr(Stdio::null()).spawn().unwrap(),
    );
    until("xclip has it", || (pair.desk.tool("xclip -o -selection clipboard") == BOARD).then_some(()));
    pair.desk.tool("xdotool key ctrl+v");
    pair.twin.run(&format!("paste {BOARD}"));
    assert_plays_the_board(pair);
}

#[test]
#[ignore = "needs Xvfb"]
fn open_shows_a_dialog_and_opens_what_is_chosen() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    write(&pair.desk.path(""), "my board.txt", BOARD);
    choose_in_dialogs(&pair.desk, "my board.txt");
    pair.click("Sliding Puzzle").click("Replays").click("Open a file");
    pair.twin.run(&format!("open {}", pair.desk.path("my board.txt").display()));
    assert_plays_the_board(pair);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_export_goes_to_the_data_folder_and_to_where_the_dialog_says() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    choose_in_dialogs(&pair.desk, "copy.pdn");
    pair.click("Checkers").click("Study").click("More").click("Save PDN");
    let copy = until("the copy is written", || {
        fs::read(pair.desk.path("copy.pdn")).ok().filter(|bytes| !bytes.is_empty())
    });
    let export = fs::read_dir(pair.desk.path("data/exports")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(export.path()).unwrap(), copy);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drop_that_offers_only_a_list_of_addresses_opens_its_file() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    write(&pair.desk.path(""), "my board.txt", BOARD);
    drop_as_a_file_manager(&pair.desk, &format!("file://{}\r\n", pair.desk.path("my%20board.txt").display()))
        .unwrap();
    pair.twin.run(&format!("open {}", pair.desk.path("my board.txt").display()));
    assert_plays_the_board(pair);
}

/// Plays the source's part of the XDND protocol, with the window that has the focus as the target.
fn drop_as_a_file_manager(desk: &Desk, addresses: &str) -> Result<(), Box<dyn Error>> {
    let (x11, screen) = x11rb::connect(Some(desk.display()))?;
    let atom = |name: &str| {
        x11.intern_atom(false, name.as_bytes())
            .expect("a live connection")
            .reply()
            .expect("a live connection")
            .atom
    };
    let (source, root) = (x11.generate_id()?, x11.setup().roots[screen].root);
    x11.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())?;
    x11.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME)?;
    let (target, proxy) = until("the window takes drops", || {
        let target = x11.get_input_focus().ok()?.reply().ok()?.focus;
        let proxy =
            x11.get_property(false, target, atom("XdndProxy"), AtomEnum::WINDOW, 0, 1).ok()?.reply().ok()?;
        Some((target, proxy.value32()?.next()?))
    });
    let tell = |kind: &str, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(kind), data);
        x11.send_event(false, proxy, EventMask::NO_EVENT, message).expect("a live connection").check()
    };
    let hear = || until("the window answers", || x11.poll_for_event().expect("a live connection"));
    let is_accepted = |event, kind| matches!(event, Event::ClientMessage(answer) if answer.type_ == atom(kind) && answer.data.as_data32()[1] & 1 == 1);

    tell("XdndEnter", [source, 5 << 24, atom("text/uri-list"), 0, 0])?;
    tell("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")])?;
    assert!(is_accepted(hear(), "XdndStatus"));
    tell("XdndDrop", [source, 0, 0, 0, 0])?;
    let Event::SelectionRequest(asked) = hear() else { return Err("the data was not asked for".into()) };
    assert_eq!(asked.target, atom("text/uri-list"));
    x11.change_property8(
        PropMode::REPLACE,
        asked.requestor,
        asked.property,
        asked.target,
        addresses.as_bytes(),
    )?;
    let ready = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: asked.time,
        requestor: asked.requestor,
        selection: asked.selection,
        target: asked.target,
        property: asked.property,
    };
    x11.send_event(false, asked.requestor, EventMask::NO_EVENT, ready)?.check()?;
    assert!(is_accepted(hear(), "XdndFinished"));
    Ok(())
}
