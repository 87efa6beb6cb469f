//! The rooms of checkers.

use engine::gfx::palette;
use engine::ui::Card;
use engine::{RoomOffer, Rooms};

use super::cards::draw_two_players;
use super::play::GameView;
use super::preferences::CLOCKS;
use crate::rules::{Clock, Config, Draughts, Game, Line, Variant};
use net::message::Settings;

/// Ten minutes each, so that nobody can keep an opponent waiting for ever.
const USUAL_CLOCK: (u8, u8) = (10, 0);

fn settings(picks: &[usize]) -> Settings {
    let (variant, (minutes, increment)) = (Variant::ALL[picks[0]], CLOCKS[picks[1]]);
    let clock =
        (minutes > 0).then_some(Clock { seconds: 60 * u32::from(minutes), increment: increment.into() });
    let config = Config { opening: Line::starting(variant), clock, ..Config::default() };
    if variant.is_american() { Settings::of::<Game>(&config) } else { Settings::of::<Draughts>(&config) }
}

pub(super) fn rooms() -> Rooms {
    let card = Card::new("Checkers", draw_two_players).with_note("Five variants").tinted(palette::GREEN);
    let words = |(minutes, increment)| match (minutes, increment) {
        (0, _) => "Off".to_owned(),
        (_, 0) => format!("{minutes} min"),
        _ => format!("{minutes} min + {increment} s"),
    };
    let offer = RoomOffer::new("checkers", card, settings).with_choice("Rules", Variant::ALL, 0).with_choice(
        "Clock",
        CLOCKS.map(words),
        CLOCKS.iter().position(|&clock| clock == USUAL_CLOCK).unwrap_or(0),
    );
    Rooms::default()
        .offering(offer)
        .shown_by::<GameView<Game>>(|config, _| config)
        .shown_by::<GameView<Draughts>>(|config, _| config)
}
