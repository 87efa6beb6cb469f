//! The page before Versus: who plays, the record against them, and the keys.

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::ui::{Chosen, Form, Hint, Icon, Item, draw_board, draw_hints};
use engine::{Context, Transition};

use crate::rules::{Control, LADDER, STRENGTH_RATINGS, STRENGTHS, duel_tally};
use crate::view::actions::{SIDES, SOLO, has_own_solo_keys};
use crate::view::art::{draw_robot, robot_tint};
use crate::view::preferences::Preferences;
use crate::view::{GAME, guest, start};

const STRENGTH_NAMES: [&str; 5] = ["Novice", "Casual", "Skilled", "Expert", "Master"];
/// What a finger does in its well, where there are no keys to show.
const GESTURES: &str = "Drag: move\nTap: turn\nFlick ↓: drop\nFlick ↑: hold";
const LINE: i32 = 15;

pub(in crate::view) struct VersusSetup;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Opponent,
    Strength,
    Start,
}

fn strength_name(strength: u8) -> String {
    format!("{strength} {}", STRENGTH_NAMES[usize::from(strength - STRENGTHS.start())])
}

/// The strength that makes the most even game.
fn fitting_strength(context: &Context) -> u8 {
    context.rating(GAME, &LADDER).fitting(STRENGTHS.zip(STRENGTH_RATINGS)).unwrap_or(*STRENGTHS.start())
}

impl Form for VersusSetup {
    type Id = Id;

    fn title(&self) -> String {
        "Versus".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let (strength, opponent) = (Preferences::of(context).strength, start::opponent(context));
        let (name, icon) = match opponent {
            Control::Person => ("Player 2".into(), Icon::PEOPLE),
            Control::Ai(_) => ("AI".into(), Icon::ROBOT),
            Control::Guest => (guest::name(), Icon::ROBOT),
        };
        vec![
            Item::choice(Id::Opponent, "Opponent", name).with_icon(icon),
            Item::choice(Id::Strength, "AI strength", strength_name(strength))
                .with_icon(Icon::FLAME)
                .with_meter(20 * strength)
                .enabled(matches!(opponent, Control::Ai(_))),
        ]
    }

    fn main_button(&self) -> Option<Item<Id>> {
        Some(Item::button(Id::Start, "Start"))
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Start => {
                return start::duel([Control::Person, start::opponent(context)], [0; 2], context)
                    .start(context)
                    .replacing();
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
            Id::Start => "Both get the same blocks. Clears send garbage across, and cancel your own.".into(),
            Id::Opponent if context.screen().is_touch() => {
                "Play the AI, or a friend on this screen. Each of you steers in your own well.".into()
            }
            Id::Opponent => {
                "Two players share the keyboard or take a gamepad each. Against the AI the solo keys work."
                    .into()
            }
            Id::Strength => format!(
                "From 1 to 5. By your rating, {} makes the most even game.",
                strength_name(fitting_strength(context))
            ),
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Id>, context: &Context) {
        let area = area.centered(area.w, area.h.min(196));
        let (own, other, opponent) = (area.column(0, 2, 6), area.column(1, 2, 6), start::opponent(context));
        let mut inside = draw_side(canvas, own, "Player one", palette::AQUA);
        if let Control::Ai(_) = opponent {
            let rating = format!("Rating {}", context.rating(GAME, &LADDER));
            let fitting = format!("Best match: {}", fitting_strength(context));
            canvas.text(&fitting, inside.cut_bottom(LINE), Style::body(palette::LIGHT_GREEN).centered());
            canvas.text(&rating, inside.cut_bottom(LINE), Style::bold(palette::YELLOW).centered());
        }
        let uses_solo_keys = opponent.is_ai() && has_own_solo_keys(context);
        draw_controls(canvas, inside, if uses_solo_keys { &SOLO.hints } else { &SIDES[0].hints }, context);
        match opponent {
            Control::Person => {
                let inside = draw_side(canvas, other, "Player two", palette::PINK);
                draw_controls(canvas, inside, &SIDES[1].hints, context);
            }
            Control::Ai(strength) => draw_ai(canvas, other, strength, context),
            Control::Guest => {
                let inside = draw_side(canvas, other, "Guest bot", palette::PINK);
                Icon::ROBOT.draw(canvas, inside.center(), 3);
            }
        }
    }
}

/// Draws one side's board with its name, and returns the room under that.
fn draw_side(canvas: &mut Canvas, area: Rect, name: &str, tint: Color) -> Rect {
    draw_board(canvas, area, tint);
    let mut inside = area.inset_by(10, 6);
    canvas.text(name, inside.cut_top(18), Style::bold(tint).centered());
    canvas.fill(inside.cut_top(7).centered(inside.w, 1), tint.darker(110));
    inside
}

fn draw_controls(canvas: &mut Canvas, area: Rect, hints: &[Hint], context: &Context) {
    if context.screen().is_touch() {
        canvas.paragraph(GESTURES, area.centered(area.w, 56), Style::body(palette::CLOUD).centered());
    }
    draw_hints(canvas, area, hints, context);
}

/// The AI's face, its rating, and the player's record against it.
fn draw_ai(canvas: &mut Canvas, area: Rect, strength: u8, context: &Context) {
    let (index, tint) = (usize::from(strength - STRENGTHS.start()), robot_tint(strength));
    let mut inside = draw_side(canvas, area, STRENGTH_NAMES[index], tint);
    let [won, lost] =
        [true, false].map(|has_won| context.scoreboard(GAME).tally(&duel_tally(strength, has_won)));
    let record = Style::body(palette::CLOUD).centered();
    let words = format!("Won {won} and lost {lost}");
    let words = if record.width(&words) <= inside.w { words } else { format!("{won} – {lost}") };
    canvas.text(&words, inside.cut_bottom(LINE), record);
    canvas.text(
        &format!("Rating {}", STRENGTH_RATINGS[index]),
        inside.cut_bottom(LINE),
        Style::bold(palette::YELLOW).centered(),
    );
    let scale = (inside.h.min(inside.w) / 22).clamp(1, 5);
    canvas.rounded(Rect::around(inside.center(), 22 * scale, 22 * scale), 11 * scale, tint.darker(170));
    draw_robot(canvas, inside.center(), strength, scale);
}
