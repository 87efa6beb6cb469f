//! Judging what a player has heard against the game that was confirmed.

use net::{Form, Online, limits};
use sim::internal::{LogLine, parse_stored};
use sim::{Rules, Run, Seat};

use crate::party::Guest;

type Dated<R> = (u32, Seat, <R as Rules>::Command);

/// Panics if an event was heard twice or, unless `has_gaps`, not at all. Returns how many of the hearings were
/// guesses that never came true.
pub fn check<R: Online>(run: &Run<R>, seat: Seat, guest: &Guest<R>, has_gaps: bool) -> usize {
    let (mut moment, mut real) = (run.moment_at(0), Vec::new());
    while run.advance(&mut moment, &mut real) {}
    let mut unheard: Vec<_> = real.into_iter().map(|event| R::shown_event(event, seat)).collect();
    let mut guesses = 0;
    for (index, (tick, event)) in guest.heard.iter().enumerate() {
        if let Some(place) = unheard.iter().position(|real| R::is_same_event(real, event)) {
            unheard.remove(place);
            continue;
        }
        let heard = guest.heard[..=index].iter().filter(|(_, other)| R::is_same_event(other, event)).count();
        let possible = most_in_any_guess(run, seat, guest, *tick, event);
        assert!(
            heard <= possible,
            "an event was heard {heard} times by tick {tick}, and happened {possible}"
        );
        // Whoever plays on until the news of the end arrives has guessed nothing.
        guesses += usize::from(*tick < run.ticks());
    }
    assert!(
        has_gaps || unheard.is_empty() || R::FORM == Form::Race,
        "{} events were not heard",
        unheard.len()
    );
    guesses
}

/// How often an event can have happened by `tick` in one game: that of all the player's own commands, and of as
/// many of the other's as may have been known by then. Running a tick again can never add to this.
fn most_in_any_guess<R: Online>(
    run: &Run<R>,
    seat: Seat,
    guest: &Guest<R>,
    tick: u32,
    event: &R::Event,
) -> usize {
    let count = |events: Vec<R::Event>| {
        events
            .into_iter()
            .filter(|other| R::is_same_event(&R::shown_event(other.clone(), seat), event))
            .count()
    };
    let (mut start, mut date, mut logged) = (run.moment_at(0).state, 0, Vec::<Dated<R>>::new());
    for line in run.log().unwrap().lines().filter_map(LogLine::parse) {
        date += line.delay;
        logged.push((date, line.seat, parse_stored("", line.command).unwrap()));
    }
    if R::FORM == Form::Turns {
        // The server dates turns. The only guess is a last one, which the end of the game has overtaken.
        let (given, last) = guest.given.last().unwrap();
        logged.retain(|(date, ..)| date < given);
        logged.push((*given, seat, last.clone()));
        return if tick < *given { 0 } else { count(play(&mut start, 0..given + 1, &logged)) };
    }
    let theirs: Vec<_> = logged.into_iter().filter(|(_, sender, _)| *sender != seat).collect();
    let knowing = |known: usize| {
        let own = guest.given.iter().map(|(date, command)| (*date, seat, command.clone()));
        let mut commands: Vec<_> = own.chain(theirs[..known].iter().cloned()).collect();
        commands.sort_by_key(|(date, sender, _)| (*date, *sender));
        commands
    };
    let certain = tick.saturating_sub(limits::LEAD_TICKS);
    let [fewest, most] = [certain, tick + 1].map(|end| theirs.partition_point(|(date, ..)| *date < end));
    let before = count(play(&mut start, 0..certain, &knowing(fewest)));
    let after =
        (fewest..=most).map(|known| count(play(&mut start.clone(), certain..tick + 1, &knowing(known))));
    before + after.max().unwrap()
}

fn play<R: Rules>(state: &mut R, ticks: std::ops::Range<u32>, commands: &[Dated<R>]) -> Vec<R::Event> {
    let mut events = Vec::new();
    let mut commands = commands.iter().filter(|(date, ..)| ticks.contains(date)).peekable();
    for tick in ticks.clone() {
        while let Some((_, seat, command)) = commands.next_if(|(date, ..)| *date == tick) {
            if state.check_seat(*seat, command).is_ok() {
                let _ = state.apply(*seat, command.clone(), &mut events);
            }
        }
        if state.outcome().is_none() {
            state.tick(&mut events);
        }
    }
    events
}
