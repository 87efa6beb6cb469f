//! Modes: the solo games beyond Classic. Choosing one starts it.

use engine::ui::{Card, Chosen, Form, Icon, Item};
use engine::{Context, Transition};

use crate::rules::{Mode, ModernConfig, RetroConfig};
use crate::view::art::card_art;
use crate::view::preferences::Preferences;
use crate::view::start;
use crate::view::tables::{best, played_by};

/// Each mode with its goal in a few words, and a sentence about it.
const MODES: [(Mode, &str, &str); 9] = [
    (
        Mode::Marathon,
        "150 lines",
        "Clear 150 lines as the blocks fall ever faster, with hold and five previews.",
    ),
    (Mode::Sprint, "40 lines", "Clear 40 lines as fast as you can. Ranked by time."),
    (
        Mode::Ultra,
        "2 minutes",
        "Score all you can in two minutes. T-spins, combos and back-to-back clears pay best.",
    ),
    (Mode::Dig, "20 rows", "Dig through 20 rows of garbage. Ranked by time."),
    (
        Mode::Practice,
        "No gravity",
        "No gravity, and undo as often as you like. Edit the field, or find a perfect clear.",
    ),
    (Mode::Sprint20, "20 lines", "A short Sprint, where every press counts. Ranked by time."),
    (Mode::Sprint100, "100 lines", "A long Sprint, for a steady pace. Ranked by time."),
    (
        Mode::Retro,
        "As in 1989",
        "The console game's speeds, turns and scores: one preview, no hold, no hard drop and no mercy.",
    ),
    (
        Mode::Master,
        "Instant gravity",
        "Blocks land at once, and lock sooner with every level. Keep the middle high for 150 lines.",
    ),
];

/// A card with a mode's picture.
pub(in crate::view) fn mode_card(label: &str, mode: Mode) -> Card {
    let art = card_art(mode);
    Card::new(label, move |canvas, area, context| art.draw(canvas, area, context)).tinted(art.tint)
}

pub(in crate::view) struct Modes;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Start(usize),
    MarathonLevel,
    Player,
    RetroLevel,
}

impl Form for Modes {
    type Id = Id;

    fn title(&self) -> String {
        "Modes".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let chosen = Preferences::of(context);
        let mut items = Vec::new();
        for (index, (mode, goal, _)) in MODES.into_iter().enumerate() {
            let card = mode_card(mode.name(), mode).with_note(goal).with_best(best(mode, context));
            items.push(Item::card(Id::Start(index), card));
        }
        let who = if chosen.modes_ai { Icon::ROBOT } else { Icon::PEOPLE };
        items.extend([
            Item::choice(Id::MarathonLevel, "Marathon level", chosen.marathon_level).with_icon(Icon::FLAME),
            Item::choice(Id::Player, "Played by", played_by(chosen.modes_ai)).with_icon(who),
            Item::choice(Id::RetroLevel, "Retro level", chosen.retro_level).with_icon(Icon::TUBE),
        ]);
        items
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        if let Id::Start(index) = chosen.id {
            return start::chosen(MODES[index].0, context).start(context).replacing();
        }
        context.change_options(|Preferences { marathon_level, retro_level, modes_ai, .. }| match chosen.id {
            Id::MarathonLevel => *marathon_level = chosen.stepped(*marathon_level, ModernConfig::LEVELS),
            Id::RetroLevel => *retro_level = chosen.stepped(*retro_level, RetroConfig::LEVELS),
            Id::Player => *modes_ai ^= true,
            Id::Start(_) => {}
        });
        Transition::Stay
    }

    fn note(&self, id: &Id, _: &Context) -> Option<String> {
        let note = match *id {
            Id::Start(index) => MODES[index].2,
            Id::MarathonLevel => {
                "Where a Marathon starts, from 1 to 15. Every clear scores its points times the level."
            }
            Id::RetroLevel => "Where Retro starts, from 0 to 19. Champions start at 18.",
            Id::Player => "Play yourself, or watch the AI. Practice is always yours.",
        };
        Some(note.into())
    }
}
