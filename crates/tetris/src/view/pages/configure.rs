//! Configure: the Classic game's field, level, blocks and player.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{Chosen, Form, FormPage, Icon, Item, draw_board};
use engine::{Context, Transition};

use super::handling::HandlingPage;
use crate::rules::{Block, ClassicConfig, HEIGHTS, Piece, Tile, WIDTHS};
use crate::view::art::{Grid, Skin, Squares, draw_preview};
use crate::view::preferences::{Overrides, Preferences};
use crate::view::tables::{block_set, played_by};

/// The page shows the opening flags' values. Changing one stores it and ends that flag.
pub(in crate::view) struct Configure(pub Rc<Cell<Overrides>>);

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Width,
    Height,
    Level,
    Blocks,
    Player,
    Shadow,
    Handling,
}

impl Configure {
    fn config(&self, context: &Context) -> ClassicConfig {
        self.0.get().apply(Preferences::of(context).classic)
    }
}

/// How far along its range a value is.
fn percent(value: u8, range: RangeInclusive<u8>) -> u8 {
    (100 * usize::from(value + 1 - range.start()) / range.len()) as u8
}

impl Form for Configure {
    type Id = Id;

    fn title(&self) -> String {
        "Configure".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let config = self.config(context);
        vec![
            Item::choice(Id::Width, "Field width", config.width)
                .with_meter(percent(config.width, WIDTHS))
                .with_icon(Icon::FULLSCREEN),
            Item::choice(Id::Height, "Field height", config.height)
                .with_meter(percent(config.height, HEIGHTS))
                .with_icon(Icon::FULLSCREEN),
            Item::choice(Id::Level, "Starting level", config.level)
                .with_meter(percent(config.level, ClassicConfig::LEVELS))
                .with_icon(Icon::FLAME),
            Item::choice(Id::Blocks, "Game", block_set(config.extended)).with_icon(Icon::STAR),
            Item::choice(Id::Player, "Played by", played_by(config.ai)).with_icon(Icon::PEOPLE),
            Item::toggle(Id::Shadow, "Landing shadow", Preferences::of(context).shadow).with_icon(Icon::EYE),
            Item::button(Id::Handling, "Handling").with_icon(Icon::PAD),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        if let Id::Handling = chosen.id {
            return FormPage::open(HandlingPage, context);
        }
        let (shown, mut flags) = (self.config(context), self.0.get());
        context.change_options(|Preferences { classic, shadow, .. }| match chosen.id {
            Id::Width => (classic.width, flags.width) = (chosen.stepped(shown.width, WIDTHS), None),
            Id::Height => (classic.height, flags.height) = (chosen.stepped(shown.height, HEIGHTS), None),
            Id::Level => {
                (classic.level, flags.level) = (chosen.stepped(shown.level, ClassicConfig::LEVELS), None)
            }
            Id::Blocks => (classic.extended, flags.extended) = (!shown.extended, false),
            Id::Player => (classic.ai, flags.ai) = (!shown.ai, false),
            Id::Shadow => *shadow ^= true,
            Id::Handling => {}
        });
        self.0.set(flags);
        Transition::Stay
    }

    fn note(&self, id: &Id, _: &Context) -> Option<String> {
        let note = match id {
            Id::Width => "From 5 to 20 columns.",
            Id::Height => "From 10 to 40 rows.",
            Id::Level => "From 1 to 10. The level rises every ten lines, and the blocks fall faster.",
            Id::Blocks => "A normal game has seven blocks. An extended game adds two of three squares.",
            Id::Player => "Play yourself, or watch the AI play with the same keys.",
            Id::Shadow => "Shows where the block would land, in every mode.",
            Id::Handling => "Tune how held keys repeat, and put patterns on the blocks.",
        };
        Some(note.into())
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Id>, context: &Context) {
        let (config, chosen) = (self.config(context), Preferences::of(context));
        draw_board(canvas, area, context.accent());
        let mut room = area.inset(8);
        let mut set = room.cut_right(84);
        let (columns, rows) = (config.width as i8, config.height as i8);
        let grid = Grid::fit(room.inset_by(4, 2), (columns.into(), rows.into()), Skin::of(context));
        grid.draw_walls(canvas, palette::AQUA);
        let piece = Piece::upright(Block::T).moved((columns - 3) / 2, 0);
        for x in (0..columns).filter(|x| !(piece.x..piece.x + 3).contains(x)) {
            for y in 0..1 + (x * 5 % 7) / 3 {
                grid.draw_tile(canvas, (x, y), Tile::Block(Block::ALL[(x / 2 + y / 2 * 3) as usize % 7]));
            }
        }
        let fallen = (context.clock() / (44 - 4 * u32::from(config.level)) % (rows as u32 - 3)) as i8;
        if chosen.shadow {
            grid.draw_shadow(canvas, piece);
        }
        grid.draw_piece(canvas, piece.moved(0, rows - 2 - fallen));
        canvas.text(&format!("{columns}×{rows}"), set.cut_top(22), Style::heading(palette::YELLOW, 2));
        let squares = Squares::new((set.h / 12).min(9), Skin::of(context));
        for (index, &block) in Block::set(config.extended).iter().enumerate() {
            draw_preview(
                canvas,
                set.row(index / 2, 5, 0).column(index % 2, 2, 0).center(),
                block,
                squares,
                true,
            );
        }
    }
}
