//! The puzzle's rooms.

use engine::ui::Card;
use engine::{RoomOffer, Rooms};
use net::message::Settings;

use super::picture::PAINTINGS;
use super::play::PuzzleView;
use super::{ACCENT, cards};
use crate::rules::{Mode, Puzzle, SIDES, Series, Setup, Size};

const USUAL: Size = Size::square(4);
/// What a host can choose before the pictures.
const MODES: [&str; 4] = ["Numbers", "Relay", "Marathon", "Blindfold"];
/// The pictures that every player has from the start.
const OPEN_PICTURES: usize = 8;

/// The races are played on squares, of the chosen width.
fn settings(picks: &[usize]) -> Settings {
    let size = Size::of(SIDES.start() + picks[0], SIDES.start() + picks[1]);
    let square = Size::square(size.width());
    let setup = match picks[2] {
        0 => Setup::numbered(Mode::Deal(size)),
        1 => Setup::numbered(Mode::relay(square)),
        2 => Setup::numbered(Mode::Marathon(square)),
        3 => Setup::numbered(Mode::Blindfold(square)),
        pick => Setup { mode: Mode::Deal(size), picture: Some(PAINTINGS[pick - MODES.len()].0) },
    };
    setup.classic().map_or_else(|| Settings::of::<Series>(&setup), |config| Settings::of::<Puzzle>(&config))
}

pub(super) fn rooms() -> Rooms {
    let card = Card::new("Puzzle", |canvas, area, context| cards::deal(canvas, area, USUAL, context));
    let pictures = PAINTINGS[..OPEN_PICTURES].iter().map(|painting| painting.1);
    let offer = RoomOffer::new("slide-puzzle", card.with_note("Race, 2 to 8").tinted(ACCENT), settings)
        .with_choice("Width", SIDES, USUAL.width() - SIDES.start())
        .with_choice("Height", SIDES, USUAL.height() - SIDES.start())
        .with_choice("Mode", MODES.into_iter().chain(pictures), 0);
    Rooms::default()
        .offering(offer)
        .shown_by::<PuzzleView<Puzzle>>(|config, _| config)
        .shown_by::<PuzzleView<Series>>(|config, _| config)
}
