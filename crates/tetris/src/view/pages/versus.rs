//! The page before Versus: who plays, and both layouts of keys.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{Chosen, Form, Item, draw_hints, draw_panel};
use engine::{Context, Launch, Rules, Transition};

use crate::rules::{STRENGTHS, Versus, duel_tally};
use crate::view::actions::SIDES;
use crate::view::play::Playfield;
use crate::view::preferences::Preferences;

const STRENGTH_NAMES: [&str; 5] = ["Novice", "Casual", "Skilled", "Expert", "Master"];
/// What a finger does in its well, where there are no keys to show.
const GESTURES: &str = "Drag: move\nTap: turn\nFlick ↓: drop\nFlick ↑: hold";

pub(in crate::view) struct VersusSetup;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Opponent,
    Strength,
    Start,
}

impl Form for VersusSetup {
    type Id = Id;

    fn title(&self) -> String {
        "Versus".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let Preferences { versus_ai, strength, .. } = Preferences::of(context);
        let name = STRENGTH_NAMES[usize::from(strength - STRENGTHS.start())];
        vec![
            Item::choice(Id::Opponent, "Opponent", if versus_ai { "AI" } else { "Player 2" }),
            Item::choice(Id::Strength, "AI strength", format!("{strength} {name}")).enabled(versus_ai),
        ]
    }

    fn main_button(&self) -> Option<Item<Id>> {
        Some(Item::button(Id::Start, "Start"))
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Start => {
                let config = Preferences::of(context).versus();
                return Launch::new::<Playfield<Versus>>(config).start(context).replacing();
            }
            Id::Opponent => context.change_options(|Preferences { versus_ai, .. }| *versus_ai ^= true),
            Id::Strength => context.change_options(|Preferences { strength, .. }| {
                *strength = chosen.stepped(*strength, STRENGTHS);
            }),
        }
        Transition::Stay
    }

    fn note(&self, id: &Id, context: &Context) -> Option<String> {
        Some(match id {
            Id::Start => "Both get the same blocks. Clears send garbage to the other side, and cancel your own.".into(),
            Id::Opponent => "Two players share the keyboard or take a gamepad each. Against the AI the solo keys work too.".into(),
            Id::Strength => {
                let (board, strength) = (context.scoreboard(Versus::GAME), Preferences::of(context).strength);
                let [won, lost] = [true, false].map(|has_won| board.tally(&duel_tally(strength, has_won)));
                format!("From 1 to 5. Against this one you have won {won} and lost {lost}.")
            }
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Id>, context: &Context) {
        let area = area.centered(area.w, area.h.min(146));
        for (seat, (name, tint)) in
            [("Player one", palette::AQUA), ("Player two", palette::PINK)].into_iter().enumerate()
        {
            let card = area.column(seat, 2, 4);
            draw_panel(canvas, card);
            let mut inside = card.inset_by(10, 6);
            canvas.text(name, inside.cut_top(18), Style::bold(tint).centered());
            canvas.fill(inside.cut_top(8).centered(inside.w, 1), tint.darker(110));
            if context.screen().is_touch() {
                canvas.paragraph(
                    GESTURES,
                    inside.centered(inside.w, 56),
                    Style::body(palette::CLOUD).centered(),
                );
            }
            draw_hints(canvas, inside, &SIDES[seat].hints, context);
        }
    }
}
