//! The room of the campaign for two.

use engine::gfx::palette;
use engine::ui::Card;
use engine::{RoomOffer, Rooms};
use net::message::Settings;

use super::campaign::CampaignView;
use super::cards::draw_campaign;
use crate::rules::battle::Difficulty;
use crate::rules::campaign::{Campaign, Config, STAGES};

fn settings(picks: &[usize]) -> Settings {
    let (difficulty, stage) = (Difficulty::ALL[picks[0]], picks[1] as u32);
    Settings::of::<Campaign>(&Config {
        difficulty,
        stage: stage.max(1),
        one_stage: stage > 0,
        ..Config::default()
    })
}

pub(super) fn rooms() -> Rooms {
    let card = Card::new("Campaign", draw_campaign).with_note("Invaders for two").tinted(palette::BLUE);
    let stages = (0..=STAGES).map(|stage| if stage == 0 { "All".into() } else { format!("Only {stage}") });
    let offer = RoomOffer::new("campaign", card, settings)
        .with_choice("Difficulty", Difficulty::ALL.map(Difficulty::title), Difficulty::default() as usize)
        .with_choice("Stages", stages, 0);
    Rooms::default().offering(offer).shown_by::<CampaignView>(|config, _| config)
}
