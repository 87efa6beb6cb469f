//! Seeded games of every mode, with delay, jitter, cuts, reloads and hidden tabs. `ARCADE_SOAK=1000` plays
//! that many.

use checkers::rules::{self as draughts, Draughts, RuleSet, Variant};
use invaders::rules::campaign::{self, Campaign};
use net::testing::Quality;
use net::{Form, Online};
use sim::{Bot, Cache, Rng, Run, Searches, Seat};
use slide_puzzle::rules::{self as puzzle, Puzzle, Series, Setup, Size, Slide, Way};
use tetris::rules::{self as blocks, OnlineVersus, Race, RaceConfig};

use crate::hearing;
use crate::party::Party;

const NAMES: [&str; 8] = [
    "Versus",
    "Sprint",
    "Dig",
    "campaign",
    "square puzzle",
    "oblong puzzle",
    "American checkers",
    "other checkers",
];
const KINDS: u64 = NAMES.len() as u64;

/// The events that a game's players have heard, and how many of those never came true.
#[derive(Clone, Copy, Default)]
struct Tally {
    heard: usize,
    guesses: usize,
}

/// Gives a seat's commands for one tick, from what is shown.
type Hands<R> = Box<dyn FnMut(&R, Seat, &mut Rng) -> Vec<<R as sim::Rules>::Command>>;

fn play<R: Online>(seed: u64, config: R::Config, hands: impl Fn(&mut Rng) -> Hands<R>) -> Tally {
    let chance = &mut Rng::new(seed);
    let quality = |chance: &mut Rng| Quality { delay: chance.below(401).into(), jitter: chance.below(81) };
    let count = if R::FORM == Form::Race { 2 + chance.below(7) * chance.below(2) } else { 2 };
    let players: Vec<_> = (0..count).map(|_| quality(chance)).collect();
    let mut party = Party::<R>::playing(config, &players, seed);
    party.add(quality(chance));
    let mut hands: Vec<_> = players.iter().map(|_| hands(chance)).collect();
    let has_mishaps = chance.below(3) > 0;
    for _ in 0..15 * 3600 {
        if party.is_over() {
            break;
        }
        for (index, (guest, hands)) in
            party.guests.iter_mut().zip(&mut hands).enumerate().filter(|(_, (guest, _))| guest.can_act())
        {
            let seat = if R::FORM == Form::Team { Seat(index as u8) } else { Seat::FIRST };
            for command in hands(&guest.game().shown(), seat, chance) {
                guest.give(command);
            }
        }
        if has_mishaps && chance.below(600) == 0 {
            mishap(&mut party, chance);
        }
        party.tick();
    }
    let (verdict, mut tally) = (party.verdict(20), Tally::default());
    for (seat, guest) in (0..count as u8).map(Seat).zip(&mut party.guests) {
        let run = guest.prediction.as_ref().unwrap().confirmed(seat).unwrap();
        let replayed = Run::<R>::from_record("", &run.record().unwrap()).unwrap();
        assert!(verdict.checksums.contains(&replayed.checksum()));
        // A reload forgets the commands that had not gone yet, and so their events never happened.
        if guest.reloads == 0 {
            let seat = if R::FORM == Form::Race { Seat::FIRST } else { seat };
            tally.guesses += hearing::check(&replayed, seat, guest, has_mishaps);
            tally.heard += guest.heard.len();
        }
    }
    tally
}

fn mishap<R: Online>(party: &mut Party<R>, chance: &mut Rng) {
    let index = chance.below(party.guests.len() as u32) as usize;
    let (guest, time) = (&mut party.guests[index], u64::from(chance.below(9000)));
    match chance.below(4) {
        // A client that has never been inside does not try again by itself.
        _ if *guest.client.link() != net::Link::Open => {}
        0 => drop(guest.reload()),
        1 => guest.hidden_until = guest.client.now() + time,
        _ => guest.device.cut(time, chance.below(2).into()),
    }
}

fn bot<R: Online>(mut bot: impl Bot<R>) -> Hands<R> {
    let searches = Searches::at_once(Cache::none());
    Box::new(move |rules, seat, _| {
        let mut commands = Vec::new();
        bot.play(rules, seat, &searches, &mut commands);
        commands
    })
}

/// Builds for a while, which clears lines and attacks, and then hammers the keys until it tops out.
fn stacker<R: Online + blocks::Game>(chance: &mut Rng) -> Hands<R> {
    use blocks::Command::*;
    let (mut patience, mut builder) = (chance.below(1500), bot(tetris::ai::AiPlayer::default()));
    Box::new(move |rules, seat, chance| {
        patience = patience.saturating_sub(1);
        let keys =
            [Drop, Hold, Clockwise, PressLeft, ReleaseLeft, PressRight, ReleaseRight, PressDown, ReleaseDown];
        if patience > 0 {
            builder(rules, seat, chance)
        } else {
            keys.get(chance.below(24) as usize).into_iter().copied().collect()
        }
    })
}

fn slider<R: Online<Command = Slide>>(_: &mut Rng) -> Hands<R> {
    Box::new(|_, _, chance| {
        Way::ALL.get(chance.below(6) as usize).map(|&way| Slide { way, count: 1 }).into_iter().collect()
    })
}

fn mover<R: Online + RuleSet>(_: &mut Rng) -> Hands<R> {
    use draughts::Command::*;
    Box::new(|rules, _, chance| {
        let (game, own) = (rules.game(), rules.game().config().first_seat);
        let moves = game.legal_moves();
        match game.draw_offer() {
            _ if chance.below(10) > 0 => vec![],
            Some(side) if side != own => vec![if chance.below(4) == 0 { AcceptDraw } else { DeclineDraw }],
            None if game.turn() == own && chance.below(40) == 0 => vec![OfferDraw],
            None if game.turn() == own => vec![Move(moves[chance.below(moves.len() as u32) as usize])],
            _ => vec![],
        }
    })
}

fn play_kind(seed: u64) -> Tally {
    let turn = (seed / KINDS) as usize;
    let board = |variant| draughts::Config {
        opening: draughts::Line::starting(variant),
        clock: turn.is_multiple_of(2).then_some(draughts::Clock { seconds: 600, increment: 2 }),
        ..Default::default()
    };
    let stage =
        campaign::Config { stage: 1 + turn as u32 % campaign::STAGES, one_stage: true, ..Default::default() };
    match seed % KINDS {
        0 => play::<OnlineVersus>(seed, Default::default(), stacker),
        1 => play::<Race>(seed, RaceConfig::new(blocks::Mode::Sprint20), stacker),
        2 => play::<Race>(seed, RaceConfig::new(blocks::Mode::Dig), stacker),
        3 => play::<Campaign>(seed, stage, |_| bot(invaders::ai::Autopilot)),
        4 => play::<Puzzle>(seed, puzzle::Config::Size(2), slider),
        5 => play::<Series>(seed, Setup::numbered(puzzle::Mode::Deal(Size::of(3, 2))), slider),
        6 => play::<draughts::Game>(seed, board(Variant::American), mover),
        _ => play::<Draughts>(seed, board(Variant::ALL[1 + turn % 4]), mover),
    }
}

#[test]
fn every_client_ends_on_the_servers_checksum_and_hears_no_event_twice() {
    let games = std::env::var("ARCADE_SOAK").map_or(3 * KINDS, |games| games.parse().unwrap());
    let results: Vec<_> = std::thread::scope(|threads| {
        let played = |seed| (seed, std::panic::catch_unwind(|| play_kind(seed)).ok());
        let halves = [0..games / 2, games / 2..games];
        let halves = halves.map(|seeds| threads.spawn(move || seeds.map(played).collect::<Vec<_>>()));
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    });
    let failed: Vec<_> = results.iter().filter(|(_, tally)| tally.is_none()).map(|(seed, _)| seed).collect();
    assert!(failed.is_empty(), "with the seeds {failed:?}");
    let mut is_good = true;
    for (kind, name) in (0..).zip(NAMES) {
        let tallies = results.iter().filter(|(seed, _)| seed % KINDS == kind).filter_map(|(_, tally)| *tally);
        let (heard, guesses) =
            tallies.fold((0, 0), |sum, tally| (sum.0 + tally.heard, sum.1 + tally.guesses));
        println!("{name}: {heard} events were heard, of which {guesses} were wrong guesses");
        is_good &= heard > 0 && 100 * guesses <= heard;
    }
    assert!(is_good, "in some mode more than one event in a hundred was a wrong guess");
}
