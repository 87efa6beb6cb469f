//! The rooms of Tetris.

use engine::{RoomOffer, Rooms};
use net::message::Settings;

use super::pages::mode_card;
use super::play::Playfield;
use super::start::handling;
use crate::rules::{Mode, OnlineVersus, ROOM_RACES, Race, RaceConfig, VersusConfig};

fn race(mode: Mode) -> Settings {
    Settings::of::<Race>(&RaceConfig::new(mode))
}

pub(super) fn rooms() -> Rooms {
    let versus = mode_card("Versus", Mode::Versus).with_note("Tetris for two");
    let sprint = mode_card("Sprint", Mode::Sprint).with_note("Race, 2 to 8");
    let dig = mode_card("Dig", Mode::Dig).with_note("Race, 2 to 8");
    Rooms::default()
        .offering(RoomOffer::new(
            "versus",
            versus,
            |_| Settings::of::<OnlineVersus>(&VersusConfig::default()),
        ))
        .offering(RoomOffer::new("sprint", sprint, |picks| race(ROOM_RACES[picks[0]])).with_choice(
            "Lines",
            [20, 40, 100],
            1,
        ))
        .offering(RoomOffer::new("dig", dig, |_| race(Mode::Dig)))
        .shown_by::<Playfield<OnlineVersus>>(|config, context| VersusConfig {
            handling: [handling(context); 2],
            ..config
        })
        .shown_by::<Playfield<Race>>(|config, context| RaceConfig { handling: handling(context), ..config })
}
