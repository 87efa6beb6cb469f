//! The puzzle's rooms.

use engine::ui::Card;
use engine::{RoomOffer, Rooms};
use net::message::Settings;

use super::play::PuzzleView;
use super::{ACCENT, cards};
use crate::rules::{Mode, Puzzle, SIDES, Series, Setup, Size};

const USUAL: Size = Size::square(4);

fn settings(picks: &[usize]) -> Settings {
    let setup = Setup::numbered(Mode::Deal(Size::of(SIDES.start() + picks[0], SIDES.start() + picks[1])));
    setup.classic().map_or_else(|| Settings::of::<Series>(&setup), |config| Settings::of::<Puzzle>(&config))
}

pub(super) fn rooms() -> Rooms {
    let card = Card::new("Puzzle", |canvas, area, context| cards::deal(canvas, area, USUAL, context));
    let offer = RoomOffer::new("slide-puzzle", card.with_note("Race, 2 to 8").tinted(ACCENT), settings)
        .with_choice("Width", SIDES, USUAL.width() - SIDES.start())
        .with_choice("Height", SIDES, USUAL.height() - SIDES.start());
    Rooms::default()
        .offering(offer)
        .shown_by::<PuzzleView<Puzzle>>(|config, _| config)
        .shown_by::<PuzzleView<Series>>(|config, _| config)
}
