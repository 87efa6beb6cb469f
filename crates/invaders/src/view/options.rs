//! What the game remembers, and the Options page.

use engine::gfx::{Canvas, Point, Rect, Style, palette};
use engine::ui::{Chosen, Form, Icon, Item, draw_board};
use engine::{Context, Seat, Transition};
use serde::{Deserialize, Serialize};

use super::art::fire::{self, Size};
use super::art::sky;
use super::art::sprites::{self, Design};
use super::{looks, panel};
use crate::rules::GAME;
use crate::rules::battle::Difficulty;

/// The player's choices, and how far they have come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    /// Whether the panel's invaders show their strength as a digit.
    pub digits: bool,
    /// Whether a finger on the field only steers, and leaves firing to the button.
    pub thumb_only_steers: bool,
    pub two_players: bool,
    pub difficulty: Difficulty,
    /// The stage to practise, or 0 for the whole campaign.
    pub practice: u32,
    /// The furthest stage that a campaign has reached.
    pub reached: u32,
}

impl engine::Options for Options {
    const FILE: &'static str = "invaders/options.ron";
}

pub(super) struct OptionsForm;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    Digits,
    ThumbFires,
    Ship,
}

impl Form for OptionsForm {
    type Id = Id;

    fn title(&self) -> String {
        "Options".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let options = context.options::<Options>();
        let mut items = vec![
            Item::toggle(Id::Digits, "Digits", options.digits).with_icon(Icon::EYE),
            Item::choice(Id::Ship, "Ship", looks::design(context).name()).with_icon(Icon::STAR),
        ];
        if context.screen().is_touch() {
            items.push(
                Item::toggle(Id::ThumbFires, "One thumb", !options.thumb_only_steers).with_icon(Icon::HAND),
            );
        }
        items
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Digits => context.change_options(|options: &mut Options| options.digits ^= true),
            Id::ThumbFires => {
                context.change_options(|options: &mut Options| options.thumb_only_steers ^= true)
            }
            Id::Ship => {
                let open = looks::open_ships(context);
                let now = open.iter().position(|&(design, _)| design == looks::design(context)).unwrap_or(0);
                context.choose_look(GAME, open[chosen.stepped(now, 0..=open.len() - 1)].1);
            }
        }
        Transition::Stay
    }

    fn note(&self, id: &Id, context: &Context) -> Option<String> {
        Some(match id {
            Id::Digits => {
                "On the LED panel, each invader also shows the hits that it needs as a digit.".into()
            }
            Id::ThumbFires => "A finger on the field fires while it steers. The strip never fires.".into(),
            Id::Ship => {
                let (open, all) = (looks::open_ships(context).len(), Design::ALL.len());
                format!(
                    "You have {open} of {all} ships, which all fly alike. The goals under Trophies unlock them."
                )
            }
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, focus: Option<&Id>, context: &Context) {
        if focus == Some(&Id::Ship) {
            draw_hangar(canvas, area, context);
        } else {
            panel::draw_sample(canvas, area, context.options::<Options>().digits, context);
        }
    }
}

/// Every ship, with a light on the chosen one. Those that are still locked are shadows.
fn draw_hangar(canvas: &mut Canvas, area: Rect, context: &Context) {
    let board = area.centered(area.w.min(320), area.h.min(190));
    draw_board(canvas, board, context.accent());
    sky::draw_stars(canvas, board.inset(6), 24, context.clock());
    let open = looks::open_ships(context);
    for (index, design) in Design::ALL.into_iter().enumerate() {
        let mut pad = board.inset(6).row(index / 3, 2, 4).column(index % 3, 3, 4);
        let (is_chosen, is_open) =
            (design == looks::design(context), open.iter().any(|open| open.0 == design));
        if is_chosen {
            fire::glow(canvas, pad.center() - Point::new(0, 8), Size::Large, palette::AQUA.alpha(150));
        }
        let ink = if is_open { palette::WHITE } else { palette::STEEL };
        canvas.lettering(design.name(), pad.cut_bottom(16), Style::body(ink).centered());
        let sprite = sprites::large_ship(design, Seat::FIRST);
        if is_open {
            canvas.sprite(sprite, sprite.centered_on(pad.center()));
        } else {
            canvas.silhouette(sprite, sprite.centered_on(pad.center()), palette::SLATE);
            Icon::LOCK.draw(canvas, pad.center() + Point::new(0, 4), 1);
        }
    }
}
