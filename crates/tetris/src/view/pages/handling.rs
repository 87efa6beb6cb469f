//! Handling: how held keys repeat, in every mode, with a block that shows it.

use engine::gfx::{Canvas, Rect, Style, counted, palette};
use engine::ui::{Chosen, Form, Icon, Item, draw_board};
use engine::{Context, TICKS_PER_SECOND, Transition};

use crate::rules::{Block, Handling, Piece};
use crate::view::art::{Grid, Skin, Squares, draw_preview};
use crate::view::preferences::Preferences;

/// The soft-drop speeds on offer, the slowest first.
const SOFT_DROPS: [u8; 10] = [2, 5, 10, 15, 20, 25, 30, 40, 60, 0];
/// How long the sample block rests at either wall.
const REST_TICKS: u32 = 40;

pub(in crate::view) struct HandlingPage;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Delay,
    Rate,
    SoftDrop,
    Patterns,
    Finesse,
    Defaults,
}

fn milliseconds(ticks: u8) -> u32 {
    (u32::from(ticks) * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}

impl Form for HandlingPage {
    type Id = Id;

    fn title(&self) -> String {
        "Handling".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let chosen = Preferences::of(context);
        let Handling { delay, rate, soft_drop } = chosen.classic.handling;
        let or_instant = |value: u8, words: String| if value == 0 { "Instant".into() } else { words };
        vec![
            Item::choice(Id::Delay, "Repeat delay", counted(delay, "tick")).with_icon(Icon::CLOCK),
            Item::choice(Id::Rate, "Repeat rate", or_instant(rate, counted(rate, "tick")))
                .with_icon(Icon::PAD),
            Item::choice(Id::SoftDrop, "Soft-drop speed", or_instant(soft_drop, format!("{soft_drop}×")))
                .with_icon(Icon::FLAME),
            Item::toggle(Id::Patterns, "Patterns", chosen.patterns).with_icon(Icon::EYE),
            Item::toggle(Id::Finesse, "Finesse coach", chosen.shows_finesse).with_icon(Icon::LESSON),
            Item::button(Id::Defaults, "Restore defaults").with_icon(Icon::RESTART),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        context.change_options(|Preferences { classic, patterns, shows_finesse, .. }| {
            let handling = &mut classic.handling;
            match chosen.id {
                Id::Delay => handling.delay = chosen.stepped(handling.delay, Handling::DELAYS),
                Id::Rate => handling.rate = chosen.stepped(handling.rate, Handling::RATES),
                Id::SoftDrop => handling.soft_drop = chosen.cycled(handling.soft_drop, &SOFT_DROPS),
                Id::Patterns => *patterns ^= true,
                Id::Finesse => *shows_finesse ^= true,
                Id::Defaults => (*handling, *patterns, *shows_finesse) = (Handling::default(), false, false),
            }
        });
        Transition::Stay
    }

    fn note(&self, id: &Id, context: &Context) -> Option<String> {
        let Handling { delay, rate, .. } = Preferences::of(context).classic.handling;
        Some(match id {
            Id::Delay => format!(
                "DAS: a held direction starts to repeat after {} ms. Applies from the next game.",
                milliseconds(delay)
            ),
            Id::Rate if rate == 0 => "ARR: a held direction takes the block to the wall at once.".into(),
            Id::Rate => format!("ARR: a held direction moves the block every {} ms.", milliseconds(rate)),
            Id::SoftDrop => "How many times as fast the block falls while Down is held.".into(),
            Id::Patterns => "Gives each block a mark of its own as well as a colour.".into(),
            Id::Finesse => {
                "Sounds when you press more keys than a place needs, and shows the shortest way.".into()
            }
            Id::Defaults => {
                "A delay of 10 ticks, a rate of 2, twenty times the speed, and no patterns or coach.".into()
            }
        })
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Id>, context: &Context) {
        const STEPS: u32 = 7;
        let chosen = Preferences::of(context);
        draw_board(canvas, area, context.accent());
        let mut room = area.centered(area.w - 16, (area.h - 12).min(170));
        let (caption, blocks) = (room.cut_top(18), room.cut_bottom(room.h / 3));
        let grid = Grid::fit(room.inset_by(30, 2), (10, 4), Skin::of(context));
        grid.draw_walls(canvas, palette::AQUA);
        let [delay, rate] = [chosen.classic.handling.delay, chosen.classic.handling.rate].map(u32::from);
        let period = delay + rate * STEPS + REST_TICKS;
        let (is_back, held) = (context.clock() / period % 2 == 1, context.clock() % period);
        let repeats =
            held.checked_sub(delay).map_or(0, |ticks| ticks.checked_div(rate).map_or(STEPS, |n| n + 1));
        let moved = (1 + repeats).min(STEPS);
        grid.draw_piece(
            canvas,
            Piece::upright(Block::T).moved(if is_back { STEPS - moved } else { moved } as i8, 1),
        );
        let words = if is_back { "Holding ←" } else { "Holding →" };
        canvas.text(words, caption, Style::body(palette::MIST).centered());
        let squares = Squares::new(9, Skin::of(context));
        for (index, &block) in Block::set(false).iter().enumerate() {
            draw_preview(canvas, blocks.column(index, 7, 0).center(), block, squares, true);
        }
    }
}
