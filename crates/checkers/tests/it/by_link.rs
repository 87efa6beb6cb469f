//! Games whose moves travel as links.

use engine::testing::Driver;

use crate::table::{Player, check_layouts, first_page, program};

fn link(driver: &mut Driver) -> String {
    if driver.run("click Send link").shows("Enter your name") {
        driver.run("type Kim; key Enter");
    }
    driver.output("clipboard").split_whitespace().last().expect("a link").to_owned()
}

fn receive<'a>(driver: &'a mut Driver, link: &str) -> &'a mut Driver {
    driver.reopen(program()).run(&format!("paste {link}; wait 60"))
}

/// Two players after the first has moved, and the link that told the second.
fn begin() -> (Driver, Driver, String) {
    let (mut ann, mut bob) = (first_page(), Driver::new(program(), 2));
    let first = link(ann.run("click By link; click Play").enter("11-15").run("expect Now choose Send link"));
    receive(&mut bob, &first).run("expect Red to move");
    (ann, bob, first)
}

#[test]
fn a_game_is_played_to_a_resignation_with_one_save_for_each_side() {
    let (mut ann, mut bob, _) = begin();
    receive(&mut ann, &link(bob.enter("22-18")));
    check_layouts(&mut ann);
    receive(&mut bob, &link(ann.enter("15x22")));
    assert_eq!([ann.state("plies"), bob.state("plies")], ["3", "3"]);
    for driver in [&mut ann, &mut bob] {
        assert_eq!(driver.reopen(program()).output("click Saved games; text").matches("By link").count(), 1);
    }
    let last = link(bob.reopen(program()).run("click Continue; click Resign; click Yes; wait 40"));
    assert_eq!(receive(&mut ann, &last).run("expect Red resigned").state("result"), "1-0");
}

#[test]
fn an_old_link_takes_no_move_back_and_one_of_another_course_is_refused() {
    let (mut ann, mut bob, first) = begin();
    let reply = link(bob.enter("22-18"));
    assert_eq!(receive(&mut bob, &first).state("plies"), "2");
    let mut twin = Driver::new(program(), 3);
    let other = link(receive(&mut twin, &first).enter("23-19"));
    receive(&mut ann, &reply);
    receive(&mut ann, &other).run("expect does not follow");
}

#[test]
fn only_the_first_link_asks_for_the_name_that_the_friend_sees() {
    let (mut ann, mut bob, _) = begin();
    receive(&mut ann, &link(bob.run("expect Kim").enter("22-18")));
    assert!(!ann.enter("15x22").run("click Send link; expect Copied").shows("Enter your name"));
}

#[test]
fn leaving_the_name_box_sends_nothing_and_keeps_no_name() {
    let mut ann = first_page();
    ann.run("click By link; click Play").enter("11-15").run("click Send link; type Ki; key Escape");
    assert!(!ann.shows("Copied") && !ann.shows("Enter your name"));
    ann.run("click Send link; type Ki").reopen(program()).run("click Continue");
    ann.run("click Send link; expect Enter your name");
}

#[test]
fn the_menus_mind_an_unsent_move_as_back_does() {
    let (mut ann, mut bob, first) = begin();
    bob.enter("22-18").run("key P; click Save and leave; expect not sent");
    receive(&mut bob, &first).run("click Resign; click Yes; wait 40; click Result; click Menu");
    assert_eq!(receive(&mut ann, bob.output("clipboard").trim()).state("result"), "1-0");
}

#[test]
fn a_finger_reaches_the_history_from_a_finished_game() {
    let (_, mut bob, _) = begin();
    bob.run("touch; click Resign; click Yes; wait 40; click Result; layout; click History; expect By link");
}

#[test]
fn an_offer_of_a_draw_travels_with_the_move() {
    let (mut ann, mut bob, _) = begin();
    receive(&mut ann, &link(bob.run("click Draw").enter("23-19")));
    assert_eq!(ann.run("expect Red offers a draw; click Yes").state("result"), "1/2-1/2");
}

#[test]
fn a_reply_that_is_pasted_over_the_open_game_takes_its_place() {
    let (mut ann, mut bob, _) = begin();
    for (theirs, own) in [("22-18", "15x22"), ("25x18", "8-11")] {
        ann.run(&format!("paste {}; wait 60", link(bob.enter(theirs))));
        bob.run(&format!("paste {}; wait 60", link(ann.enter(own))));
    }
    assert_eq!([ann.state("plies"), bob.state("plies")], ["5", "5"]);
    assert!(!ann.shows("Undo") && !ann.run("key P").shows("Finish"));
    ann.run("key P; key Escape; wait 400; expect Saved games");
    assert!(!ann.shows("another window"));
}

#[test]
fn an_ending_that_was_never_sent_is_handed_over_when_the_last_link_is_opened_again() {
    let (mut ann, mut bob, first) = begin();
    bob.run("click Resign; click Yes; wait 40");
    let last = receive(&mut bob, &first).run("expect last link").output("clipboard");
    assert_eq!(receive(&mut ann, last.trim()).state("result"), "1-0");
}

#[test]
fn the_computer_stands_in_for_the_friend_once_the_replay_is_taken_over() {
    let (_, mut bob, _) = begin();
    bob.run("click Resign; click Yes; wait 40").reopen(program());
    bob.set_search_nodes(100_000)
        .run("click Replays; key Enter; key Space; key Home; key .; key T; wait 10")
        .enter("22-18")
        .run("wait 400");
    assert_eq!(bob.state("plies"), "3");
}
