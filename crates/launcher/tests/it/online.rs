//! Rooms and leaderboards, with a server that is only a value.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Unit;
use engine::testing::Driver;
use net::desk::{Answer, Entry, Question, Scores};
use net::testing::{Device, Internet, Quality};

use crate::{SCORE_TEN, arcade};

/// Each kind of room, and the steps from its card to its lobby.
const KINDS: [&str; 6] = [
    "click Checkers; click Open room",
    "click Versus",
    "click Sprint; click Open room",
    "click Dig",
    "click Puzzle; click Open room",
    "click Campaign; click Open room",
];

struct Party {
    internet: Internet,
    players: Vec<Driver>,
    devices: Vec<Rc<Device>>,
    ticks: u64,
}

impl Party {
    /// A player for each way of holding a screen, at the page of online play.
    fn new(screens: &[&str]) -> Self {
        let modes = [
            tetris::online_modes(),
            slide_puzzle::online_modes(),
            checkers::online_modes(),
            invaders::online_modes(),
        ];
        let mut party = Self {
            internet: Internet::new(modes.concat(), 1),
            players: Vec::new(),
            devices: Vec::new(),
            ticks: 0,
        };
        for screen in screens {
            let (mut player, device) = (arcade(), party.internet.device(Quality { delay: 30, jitter: 5 }));
            player.connect(device.clone()).run(screen).run("click Online");
            party.players.push(player);
            party.devices.push(device);
        }
        party.wait(10);
        party
    }

    /// The first player hosts, the second joins by the code, and any other by the link.
    fn in_room(kind: &str, screens: &[&str]) -> Self {
        let mut party = Self::new(screens);
        party.run(0, &format!("click Host; layout; {kind}"));
        let link = party.players[0].output("layout; click Copy link; clipboard");
        let code = party.players[0].state("room").to_lowercase();
        party.run(1, &format!("click Join; type {code}; layout; key Enter"));
        for player in 2..screens.len() {
            party.run(player, &format!("paste {}", link.trim()));
        }
        party
    }

    fn playing(kind: &str, screens: &[&str]) -> Self {
        let mut party = Self::in_room(kind, screens);
        for player in 0..screens.len() {
            party.run(player, "layout; click Ready");
        }
        party.until("link", "playing");
        party
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.internet.pass(self.ticks * 1000 / 60 - (self.ticks - 1) * 1000 / 60);
            for player in &mut self.players {
                player.run("wait 1");
            }
        }
    }

    #[track_caller]
    fn run(&mut self, player: usize, steps: &str) {
        self.players[player].run(steps);
        self.wait(20);
    }

    #[track_caller]
    fn until(&mut self, key: &str, value: &str) {
        for _ in 0..400 {
            if self.players.iter().all(|player| player.state(key) == value) {
                return;
            }
            self.wait(1);
        }
        panic!("{key} is {:?}", self.states(key));
    }

    fn states(&self, key: &str) -> Vec<String> {
        self.players.iter().map(|player| player.state(key)).collect()
    }

    #[track_caller]
    fn all(&mut self, steps: &str) {
        for player in &mut self.players {
            player.run(steps);
        }
    }
}

fn replays(player: &Driver) -> usize {
    std::fs::read_dir(player.folder().join("replays")).map_or(0, Iterator::count)
}

#[test]
fn every_room_is_played_left_and_shown_well_on_every_screen() {
    const SCREENS: [&str; 4] = ["wait 1", "touch; shape 390 844", "touch; upright", "touch; shape 844 390"];
    for (index, kind) in KINDS.into_iter().enumerate() {
        let mut party = Party::in_room(kind, &SCREENS);
        party.all("layout; click Say; layout; click Good luck!");
        party.wait(20);
        party.all("expect Player: Good luck!; wait 400");
        for player in (0..SCREENS.len()).rev() {
            party.run(player, "click Ready; layout");
        }
        party.until("link", "playing");
        party.all("layout");
        let is_race = party.players[2].state("seat") != "none";
        assert_eq!(is_race, (2..5).contains(&index));

        party.devices[1].cut(1500, 0);
        party.wait(60);
        party.all("layout");
        assert_eq!(
            (party.players[1].state("link"), party.players[0].state("waiting")),
            ("lost".into(), "true".into())
        );
        party.until("link", "playing");
        party.wait(200);

        while party.players.len() > if is_race { 2 } else { 4 } {
            party.run(party.players.len() - 1, "key Escape; click Yes");
            party.players.pop();
        }
        party.run(0, "key Escape; layout; click Yes; expect Quick match");
        assert_eq!(replays(&party.players.remove(0)), 1, "a game that is given up is kept too");
        party.until("link", "over");
        assert!(party.states("checksum").windows(2).all(|pair| pair[0] == pair[1]));
        party.wait(100);
        party.all("layout");
        party.run(
            0,
            "expect You win; click Watch replay; wait 30; key Escape; click Rematch; layout; expect ★1",
        );
        assert_eq!(replays(&party.players[0]), 1);
    }
}

#[test]
fn a_duels_result_leads_to_a_review_of_ones_own_blocks() {
    let mut party = Party::playing(KINDS[1], &["wait 1"; 2]);
    party.run(1, "key Space");
    party.run(0, "key Space; key Space; key Space");
    party.wait(20);
    party.run(0, "key Escape; click Yes");
    party.players.remove(0);
    party.until("link", "over");
    party.wait(100);
    let guest = party.players[0].set_search_nodes(1_000_000).run("click Review; wait 60");
    let words = guest.output("text");
    assert!(words.contains(" 1 placement") || words.contains("0 of 1 good"), "{words}");
    guest.run("key Escape; expect You win");
}

#[test]
fn a_variant_of_checkers_is_drawn_by_agreement_with_no_help_on_offer() {
    let mut party = Party::playing("click Checkers; click Rules; click Open room", &["wait 1"; 2]);
    party.run(1, "type 32-28; key Enter");
    assert_eq!(party.states("plies"), ["0", "0"]);
    assert_eq!(party.players[0].run("type 32-28; key Enter").state("plies"), "1");
    party.wait(20);
    assert!(["Undo", "Hint", "Pause"].iter().all(|word| !party.players[1].shows(word)));
    party.run(0, "click Draw");
    assert!(!party.players[0].shows("Draw?"));
    party.run(1, "expect Draw?; click Yes");
    party.until("result", "1/2-1/2");
    party.wait(100);
    party.all("click Rematch");
    party.until("link", "playing");
    party.run(1, "type 32-28; key Enter");
    assert_eq!(party.states("plies"), ["1", "1"]);
}

#[test]
fn a_players_keys_steer_their_own_well_or_ship_on_the_next_tick() {
    let mut party = Party::playing(KINDS[1], &["wait 1"; 2]);
    assert_eq!(party.players[1].run("down Space; wait 1").state("pieces"), "1");
    party.run(1, "up Space; key P; expect cannot be paused");
    assert_eq!([party.states("pieces"), party.states("pieces2")], [["0", "1"], ["1", "0"]]);

    let mut party = Party::playing(KINDS[5], &["wait 1"; 2]);
    party.wait(160);
    party.run(1, "down Space");
    party.wait(600);
    assert_ne!(party.players[0].state("score"), "0");
}

#[test]
fn both_of_a_team_earn_its_goals() {
    let mut party = Party::playing(KINDS[5], &["wait 1"; 2]);
    party.wait(160);
    party.all("down Space");
    for way in ["Left", "Right"].into_iter().cycle().take(200) {
        if party.players[0].state("cleared") != "0" {
            break;
        }
        party.all(&format!("down {way}"));
        party.wait(50);
        party.all(&format!("up {way}"));
    }
    party.until("cleared", "1");
    party.run(0, "up Space; key Escape; click Yes; expect First contact");
    party.players.remove(0);
    party.until("link", "over");
    party.wait(20);
    party.all("expect First contact");
}

#[test]
fn keys_that_are_still_being_hit_do_not_answer_the_result() {
    let mut party = Party::playing(KINDS[1], &["wait 1"; 2]);
    for _ in 0..40 {
        party.run(0, "key Space; key PadA");
    }
    party.run(0, "expect Rematch");
    party.wait(30);
    assert_eq!(party.players[0].run("key Enter").state("link"), "lobby");
}

#[test]
fn a_racer_who_has_finished_keeps_their_run_and_need_not_wait_for_the_others() {
    let mut party = Party::playing(KINDS[3], &["wait 1"; 3]);
    while party.players[0].state("over") == "false" {
        party.run(0, "key Space");
    }
    assert_eq!(replays(&party.players[0]), 1);
    party.wait(40);
    party.run(0, "expect The race goes on; key Escape; expect Quick match");
    assert_eq!((replays(&party.players[0]), party.players[1].state("link")), (1, "playing".into()));
}

#[test]
fn a_race_takes_no_pasted_solution() {
    let mut party = Party::playing(KINDS[4], &["wait 1"; 2]);
    party.run(0, "paste LURD; paste RDLU; key S; key H");
    assert_eq!(party.players[0].state("moves"), "0");
}

#[test]
fn a_puzzle_is_raced_as_a_relay_a_marathon_blindfold_or_on_a_picture() {
    for (clicks, mode) in (1..).zip(["relay-4x4", "marathon-4x4", "blindfold-4x4", "picture-4x4"]) {
        let kind = format!("click Puzzle; {}click Open room", "click Mode; ".repeat(clicks));
        let mut party = Party::playing(&kind, &["wait 1", "touch; upright"]);
        assert_eq!(party.states("mode"), [mode; 2]);
        party.run(0, "key Left; key Right; layout");
        assert!(party.states("moves")[0] != "0" && party.states("moves")[1] == "0");
        assert_eq!(party.players[1].run("layout").shows("Peek"), mode == "picture-4x4");
    }
}

#[test]
fn a_closed_window_returns_to_its_seat_and_stores_the_result_once() {
    let mut party = Party::playing(KINDS[0], &["wait 1"; 2]);
    let back = format!("click Online; click Return to {}", party.players[1].state("room"));
    for _ in 0..2 {
        party.players[1].reopen(arcade::program()).connect(party.devices[1].clone());
        party.run(1, &back);
        assert_eq!(party.players[1].state("seat"), "1");
        if party.players[0].state("link") == "playing" {
            party.run(0, "click Resign; click Yes");
        }
        party.until("link", "over");
    }
    assert_eq!(replays(&party.players[1]), 1);
}

#[test]
fn what_goes_wrong_is_said() {
    arcade().run("click Online; expect cargo xtask serve; layout; click Server; type no:port; key Enter; expect no address; layout");
    let mut party = Party::new(&["touch; upright"]);
    party.run(0, "click Join; type abc; key Enter; expect six letters; type def; key Enter");
    party.run(0, "expect No room has that code; layout; click Close");
    party.internet.answer_with(|_| Answer::Refused(net::Refusal::OldClient));
    party.run(0, "click Quick match; click Dig");
    party.run(0, "expect Update the game; layout; click Cancel");
    party.run(0, "expect Update the game; expect Try again; layout");
}

#[test]
fn a_score_goes_only_once_agreed_and_waits_while_offline() {
    let (mut party, posted) =
        (Party::new(&["wait 1", "touch; upright"]), Rc::new(RefCell::new(Vec::<String>::new())));
    let records = Rc::clone(&posted);
    party.internet.answer_with(move |question| match question {
        Question::Post(_, record) => {
            records.borrow_mut().push(record);
            Answer::Posted(1)
        }
        Question::Scores(..) => {
            let entry = |place| Entry {
                place,
                name: "W".repeat(40),
                unit: Unit::Points,
                value: u64::MAX / place,
                record: place.to_string(),
            };
            Answer::Scores(Scores {
                top: (1..99).map(entry).collect(),
                own: Some(entry(1_000_000)),
                players: 1_000_000,
            })
        }
        Question::Record(_) => Answer::Record(records.borrow()[0].clone()),
        _ => Answer::Done,
    });
    party.run(0, &format!("key Escape; click Space Invaders; {SCORE_TEN}; wait 40; click OK; wait 400"));
    party.players[0].reopen(arcade::program()).connect(party.devices[0].clone());
    party.run(0, "click Online; click Leaderboards");
    assert!(posted.borrow().is_empty());

    party.devices[0].cut(5000, 0);
    party.run(0, "layout; click Send scores; layout; click Yes");
    assert!(posted.borrow().is_empty());
    party.wait(31 * 60);
    assert_eq!(posted.borrow().len(), 1);

    party.run(1, "click Leaderboards");
    party.run(1, "layout; click 2; layout; click Race");
    assert_eq!(party.players[1].state("ghost"), "true");
}

#[test]
fn a_race_is_in_the_history_as_it_was_decided_and_escape_then_leaves() {
    let mut party = Party::playing(KINDS[3], &["wait 1"; 2]);
    while party.players[1].state("over") == "false" {
        party.run(1, "key Space");
    }
    party.until("link", "over");
    party.wait(200);
    let history = crate::history::rows(party.players[0].folder());
    assert_eq!(crate::history::column(&history, "outcome"), ["over"]);
    assert!(crate::history::column(&history, "result")[0].starts_with("Won against"));
    party.run(0, "expect You win; key Escape; wait 30; key Escape; expect Quick match");
}

#[test]
fn a_link_does_not_cover_a_room() {
    let mut party = Party::playing(KINDS[1], &["wait 1"; 2]);
    party.run(0, "paste #daily=2026-12-30; expect Leave the room");
    assert_eq!(party.states("link"), ["playing"; 2]);
}
