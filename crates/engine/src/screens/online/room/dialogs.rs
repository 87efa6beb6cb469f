//! The dialogs of a room.

use net::message::{GREETINGS, Standing};
use net::{Client, Form};

use super::playing::Playing;
use crate::gfx::counted;
use crate::input::{Action, Input, Key};
use crate::play::MenuPlace;
use crate::screens::online::brief;
use crate::ui::{Dialog, Icon, Item};
use crate::{Context, Outcome, Seat, Unit};

/// A name in a dialog has at most this many characters.
const NAME: usize = 16;

/// What a room's buttons do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Ready,
    Rematch,
    Lobby,
    Replay,
    Review,
    Result,
    Greetings,
    Greet(u8),
    Invite,
    Name,
    /// Leave, after a question if that gives up a game.
    Back,
    Leave,
    /// Close the scene, and keep whatever seat is left.
    StepOut,
    Close,
}

pub(super) fn handle(dialog: &mut Dialog<Choice>, input: &Input, context: &mut Context) -> Option<Choice> {
    // Space drops and fires, and one press too many must not choose for the player.
    if input.key() == Some(Key::Space) { None } else { dialog.handle(input, context) }
}

pub(super) fn greetings() -> Dialog<Choice> {
    let buttons = (0..).zip(GREETINGS).map(|(index, words)| Item::button(Choice::Greet(index), words));
    Dialog::new("Say", "", buttons.chain([Item::button(Choice::Close, "Close")]).collect())
}

pub(super) fn ended(reason: &str, was_inside: bool) -> Dialog<Choice> {
    Dialog::new(
        if was_inside { "Disconnected" } else { "Cannot enter" },
        reason,
        vec![Item::button(Choice::StepOut, "Close")],
    )
}

pub(super) fn ordinal(place: u8) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(usize::from(place).wrapping_sub(1)).unwrap_or(&"th"))
}

/// How the player has done against the others, once the game is decided.
pub(super) fn standing(client: &Client) -> Option<String> {
    let (verdict, (setup, own)) = (client.verdict()?, client.game()?);
    let (own, players) = (own?, setup.names.len());
    if players > 2 {
        return Some(format!("{} of {players}", ordinal(verdict.standings.get(own.index())?.place)));
    }
    let words = match verdict.winner() {
        Some(winner) if winner == own => "Won against",
        Some(_) => "Lost to",
        None => "Drew with",
    };
    Some(format!("{words} {}", brief(setup.names.get(own.index() ^ 1)?, NAME)))
}

/// How the last game ended.
pub(super) fn result(client: &Client, game: &Playing) -> Option<Dialog<Choice>> {
    let (verdict, (setup, own), session) = (client.verdict()?, client.game()?, game.session());
    let name =
        |seat: Seat| if Some(seat) == own { "You".into() } else { brief(&setup.names[seat.index()], NAME) };
    let mut seats: Vec<(Seat, &Standing)> = (0..).map(Seat).zip(&verdict.standings).collect();
    seats.sort_by_key(|(_, standing)| standing.place);
    let leaver = seats.iter().find(|(_, standing)| standing.has_left).map(|(seat, _)| *seat);
    let headline = match (verdict.winner(), own) {
        _ if game.form() == Form::Team && leaver.is_none() => session.summary().headline,
        (Some(winner), Some(own)) if winner == own => "You win".into(),
        (Some(_), Some(own)) if seats.len() > 2 => {
            format!("{} place", ordinal(verdict.standings[own.index()].place))
        }
        (Some(_), Some(_)) => "You lose".into(),
        (None, _)
            if session.facts().outcome.is_some_and(|outcome| outcome != Outcome::Drawn)
                && game.form() != Form::Race =>
        {
            "Game over".into()
        }
        (None, _) => "Draw".into(),
        (Some(_), None) => "Game over".into(),
    };
    let text = match (leaver, verdict.winner()) {
        (Some(seat), _) if Some(seat) == own => "You were away for too long, or too often.".into(),
        (Some(seat), _) if seats.len() == 2 => format!("{} has left the game.", name(seat)),
        (_, Some(winner)) if Some(winner) != own => format!("{} wins.", name(winner)),
        _ => String::new(),
    };
    let facts = match game.form() {
        Form::Team => session.summary().facts,
        Form::Race => seats
            .iter()
            .map(|&(seat, standing)| {
                (
                    format!("{}  {}", ordinal(standing.place), name(seat)),
                    race_result(standing, game.progress(seat).0),
                )
            })
            .collect(),
        Form::Turns | Form::Duel => {
            let roster = client.roster()?;
            let tally = |(seat, member): (u8, &net::message::Member)| {
                (
                    if roster.you == Some(Seat(seat)) { "You".into() } else { brief(&member.name, NAME) },
                    counted(member.wins, "win"),
                )
            };
            // A watcher may have moved up into a leaver's seat.
            let players = (0..).zip(&roster.players).take(if leaver.is_some() { 1 } else { 2 });
            players.map(tally).collect()
        }
    };
    let plays_next = client.roster().is_some_and(|roster| roster.you.is_some());
    let again = if plays_next {
        Item::button(Choice::Rematch, "Rematch")
    } else {
        Item::button(Choice::Lobby, "Lobby")
    };
    let mut buttons = vec![
        again.with_icon(Icon::RESTART),
        Item::button(Choice::Replay, "Watch replay").with_icon(Icon::REPLAY),
        Item::button(Choice::Close, "Close").with_icon(Icon::CROSS),
        Item::button(Choice::Leave, "Leave").with_icon(Icon::EXIT),
    ];
    if session.menu(MenuPlace::Result).contains(&Action::REVIEW) {
        buttons.insert(2, Item::button(Choice::Review, Action::REVIEW.label).with_icon(Icon::EYE));
    }
    Some(Dialog::new(headline, text, buttons).with_facts(facts))
}

fn race_result(standing: &Standing, percent: u8) -> String {
    match standing.time {
        Some(ticks) => Unit::Time.format(ticks.into()),
        None if standing.has_left => "left".into(),
        None => format!("{percent}%"),
    }
}
