//! The model's contracts, on a game of counting to ten in turns.

use base64::prelude::*;
use serde::{Deserialize, Serialize};
use sim::internal::{LinkError, SharedRun};
use sim::{
    Bot, Cache, Controller, FileErrorKind, Outcome, Pace, Rejection, Report, RuleSet, Rules, Run, RunResult,
    Searches, Seat, Seats, Unit, decode_text, judge,
};

/// `STEP` stands for a change to the code after a release: it alters a working field, and nothing else.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Count<const STEP: u32 = 1> {
    total: u8,
    to_move: Seat,
    working: u32,
}

impl<const STEP: u32> Rules for Count<STEP> {
    const GAME: &str = "count";
    const NAME: &str = "ten-1";
    const PACE: Pace = Pace::TurnBased;
    type Config = ();
    type Command = u8;
    type Event = ();
    type Refusal = &'static str;

    fn new((): &(), _: u64) -> Result<Self, Self::Refusal> {
        Ok(Self::default())
    }

    fn apply(&mut self, _: Seat, amount: u8, _: &mut Vec<()>) -> Result<(), Self::Refusal> {
        if amount > 2 {
            return Err("too many");
        }
        self.total += amount;
        self.to_move.0 ^= 1;
        self.working += STEP;
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<()>) {}

    fn outcome(&self) -> Option<Outcome> {
        (self.total >= 10).then_some(Outcome::Won(Seat(self.to_move.0 ^ 1)))
    }

    fn report(&self) -> Report {
        Report::default().with("total", self.total)
    }

    fn result(&self, (): &()) -> RunResult {
        RunResult::new("ten", self.outcome()).with_score("ten", Unit::Points, self.total.into())
    }

    fn stored_form(&self) -> impl Serialize {
        (self.total, self.to_move)
    }

    fn check_seat(&self, seat: Seat, _: &u8) -> Result<(), Self::Refusal> {
        if seat == self.to_move { Ok(()) } else { Err("not your move") }
    }
}

struct Twos;

impl Bot<Count> for Twos {
    type Advice = u8;

    fn advise(&mut self, _: &Count, _: Seat, _: &Searches) -> Option<u8> {
        Some(2)
    }

    fn play(&mut self, _: &Count, _: Seat, _: &Searches, commands: &mut Vec<u8>) {
        commands.extend([3, 2]);
    }
}

fn record() -> String {
    let mut run = Run::<Count>::new((), 7).expect("any seed");
    run.autoplay(&mut [Twos, Twos], &Searches::at_once(Cache::none()), |_, _| false);
    run.record().expect("a short run")
}

#[test]
fn a_record_is_judged_with_no_view() {
    let judgement = judge(&[RuleSet::of::<Count>()], "ten.ron", &record()).unwrap();
    assert_eq!((judgement.game, judgement.seed, judgement.ticks), ("count", 7, 2));
    assert_eq!(judgement.result.outcome, Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(judgement.result.score("ten"), Some(10));
}

#[test]
fn a_working_field_spoils_no_record() {
    let later = judge(&[RuleSet::of::<Count<5>>()], "ten.ron", &record());
    assert_eq!(later, judge(&[RuleSet::of::<Count>()], "ten.ron", &record()));
    assert!(later.is_ok());
}

#[test]
fn a_refused_record_says_which_kind_of_fault_it_has() {
    let kind = |from, to| judge(&[RuleSet::of::<Count>()], "", &record().replace(from, to)).unwrap_err().kind;
    assert_eq!(kind("ten-1", "ten-2"), FileErrorKind::Newer);
    assert_eq!(kind("version: 1", "version: 2"), FileErrorKind::Newer);
    assert_eq!(kind("seed: 7", "seed: 8"), FileErrorKind::Invalid);
    assert_eq!(kind("count", "chess"), FileErrorKind::Invalid);
}

#[test]
fn with_a_remote_seat_only_the_side_to_move_may_move() {
    let mut run = Run::<Count>::new((), 0).unwrap();
    let seats = Seats::new(vec![Controller::Local, Controller::Remote]);
    let mut send = |sender, seat| seats.send(&mut run, sender, seat, 1, &mut Vec::new());
    assert_eq!(send(Controller::Remote, Seat::FIRST), Err(Rejection::NotYourSeat));
    assert_eq!(send(Controller::Remote, Seat::SECOND), Err(Rejection::Refused("not your move")));
    assert_eq!(send(Controller::Local, Seat::FIRST), Ok(()));
    assert_eq!(send(Controller::Local, Seat::SECOND), Err(Rejection::NotYourSeat));
    assert_eq!(send(Controller::Remote, Seat(9)), Err(Rejection::NotYourSeat));
    assert_eq!(send(Controller::Remote, Seat::SECOND), Ok(()));
    assert_eq!(run.rules().total, 2);
}

#[test]
fn people_at_one_device_may_move_for_each_other() {
    let mut run = Run::<Count>::new((), 0).unwrap();
    let seats = Seats::new(vec![Controller::Local; 2]);
    assert_eq!(seats.send(&mut run, Controller::Local, Seat::SECOND, 1, &mut Vec::new()), Ok(()));
}

#[test]
fn text_reads_the_same_from_old_editors() {
    assert_eq!(decode_text(b"a\0\r\0\n\0b\0"), "a\nb");
    assert_eq!(decode_text(b"\0a\0\r\0\n\0b"), "a\nb");
    assert_eq!(decode_text(b"a\r\r\nb\rc\x1a"), "a\nb\nc");
}

fn shared() -> SharedRun {
    SharedRun::of(&Run::<Count>::from_record("", &record()).expect("a sound record"), "Zoë")
}

#[test]
fn a_link_holds_the_whole_run_however_it_is_wrapped() {
    let code = shared().code();
    assert!(code.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)), "{code}");
    let wrapped = format!("{}\r\n {} See you!", &code[..30], &code[30..]);
    let read = SharedRun::from_code(&wrapped).unwrap();
    assert_eq!(read, shared());
    assert_eq!(read.run::<Count>().unwrap().unwrap().record().unwrap(), record());
}

#[test]
fn a_run_that_does_not_fit_goes_as_its_deal_and_result() {
    let read = SharedRun::from_code(&shared().code_within(shared().code().len() - 1)).unwrap();
    assert_eq!((read.deal, read.commands), (shared().deal, None));
}

#[test]
fn every_cut_and_every_edit_of_a_link_is_named() {
    let code = shared().code();
    for place in 0..code.len() {
        assert_eq!(SharedRun::from_code(&code[..place]), Err(LinkError::Cut));
        assert_eq!(SharedRun::from_code(&format!("{}…", &code[..place])), Err(LinkError::Cut));
        for letter in ["A", "z", "é", "%"] {
            let edited = format!("{}{letter}{}", &code[..place], &code[place + 1..]);
            assert_eq!(SharedRun::from_code(&edited).is_ok(), edited == code, "{edited}");
        }
    }
}

#[test]
fn a_link_whose_commands_do_not_lead_to_its_end_is_refused() {
    let mut forged = shared();
    forged.commands = forged.commands.map(|log| log.replacen("2)", "1)", 1));
    assert_eq!(SharedRun::from_code(&forged.code()).unwrap().run::<Count>().err(), Some(LinkError::Edited));
}

#[test]
fn no_bytes_behind_a_sound_checksum_panic_the_reader() {
    let (bytes, mut rng) = (BASE64_URL_SAFE_NO_PAD.decode(shared().code()).unwrap(), sim::Rng::new(1));
    let mut opened = 0;
    for _ in 0..20_000 {
        let mut bytes = bytes.clone();
        for _ in 0..=rng.below(3) {
            let place = rng.between(9, bytes.len() as i32 - 1) as usize;
            bytes[place] ^= 1 << rng.below(8);
        }
        let checksum = crc32fast::hash(&bytes[9..]);
        bytes[5..9].copy_from_slice(&checksum.to_le_bytes());
        if let Ok(read) = SharedRun::from_code(&BASE64_URL_SAFE_NO_PAD.encode(bytes)) {
            opened += usize::from(read.run::<Count>().is_ok());
        }
    }
    assert!(opened > 0, "no mutation reached the rules");
}
