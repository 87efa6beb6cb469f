//! Modes: the five solo games beyond Classic. Choosing one starts it.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{Chosen, Form, Item, draw_panel, draw_stat};
use engine::{Context, Launch, Transition};

use crate::rules::{Mode, Modern, ModernConfig};
use crate::view::art::Grid;
use crate::view::play::Playfield;
use crate::view::preferences::Preferences;
use crate::view::tables::{best, played_by};

pub(in crate::view) struct Modes;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Start(Mode),
    Level,
    Player,
}

/// A mode's goal in two words, a sentence about it, and a stack that is typical of it.
fn describe(mode: Mode) -> (&'static str, &'static str, &'static [&'static str]) {
    match mode {
        Mode::Sprint => (
            "40 lines",
            "Clear 40 lines as fast as you can. Ranked by time.",
            &[
                ".........I",
                ".........I",
                ".........I",
                ".........I",
                "..........",
                "..........",
                "JJJOOLLLS.",
                "ZZJOOLTSS.",
                "LZZSSTTSJ.",
                "LLLIIIIJJ.",
            ],
        ),
        Mode::Ultra => (
            "2 minutes",
            "Score all you can in two minutes. T-spins, combos and back-to-back clears pay best.",
            &[
                "...T......",
                "..TTT.....",
                "..........",
                "..........",
                "L......OO.",
                "LZZ...SOOJ",
                "LLZZ..SSJJ",
                "IIII...SJL",
                "OOJJJ.ZZLL",
            ],
        ),
        Mode::Dig => (
            "20 rows",
            "Dig through 20 rows of garbage. Ranked by time.",
            &[
                "....LL....",
                ".....L....",
                ".....L....",
                "..........",
                "#####.####",
                "##.#######",
                "#######.##",
                ".#########",
                "####.#####",
                "########.#",
            ],
        ),
        Mode::Practice => (
            "No limit",
            "No gravity, and undo as often as you like. For learning openings and spins.",
            &[
                "....T.....",
                "...TTT....",
                "..........",
                "..........",
                "LLLS......",
                "LOOSS....J",
                "IOOZS..JJJ",
                "IZZZ...OOI",
            ],
        ),
        _ => (
            "150 lines",
            "Clear 150 lines as the blocks fall ever faster, with hold and five previews.",
            &[
                "....SS....",
                "...SS.....",
                "..........",
                "..........",
                "J.......L.",
                "JJJ..TLLL.",
                "OOZZTTTIJ.",
                "OOLZZSSIJ.",
                "LLLTSSJIJ.",
            ],
        ),
    }
}

impl Form for Modes {
    type Id = Id;

    fn title(&self) -> String {
        "Modes".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let chosen = Preferences::of(context);
        let starts = Mode::MODERN.into_iter().map(|mode| Item::button(Id::Start(mode), mode.name()));
        let choices = [
            Item::choice(Id::Level, "Marathon level", chosen.marathon_level),
            Item::choice(Id::Player, "Played by", played_by(chosen.modes_ai)),
        ];
        starts.chain(choices).collect()
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Start(mode) => {
                let config = Preferences::of(context).modern(mode);
                return Launch::new::<Playfield<Modern>>(config).start(context).replacing();
            }
            Id::Level => context.change_options(|Preferences { marathon_level, .. }| {
                *marathon_level = chosen.stepped(*marathon_level, ModernConfig::LEVELS);
            }),
            Id::Player => context.change_options(|Preferences { modes_ai, .. }| *modes_ai ^= true),
        }
        Transition::Stay
    }

    fn note(&self, id: &Id, _: &Context) -> Option<String> {
        let note = match *id {
            Id::Start(mode) => describe(mode).1,
            Id::Level => {
                "Where a Marathon starts, from 1 to 15. Every clear scores its points times the level."
            }
            Id::Player => "Play yourself, or watch the AI. Practice is always yours.",
        };
        Some(note.into())
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, focus: Option<&Id>, context: &Context) {
        let mode = if let Some(&Id::Start(mode)) = focus { mode } else { Mode::Marathon };
        let (goal, _, rows) = describe(mode);
        draw_panel(canvas, area);
        let mut room = area.inset(8);
        let mut words = room.cut_right(136).centered(136, 100);
        let grid = Grid::fit(
            room.inset(2),
            (10, if room.h > 150 { 16 } else { 11 }),
            Preferences::of(context).patterns,
        );
        grid.draw_walls(canvas, palette::AQUA);
        grid.draw_rows(canvas, rows);
        canvas.lettering(mode.name(), words.cut_top(20), Style::heading(palette::ORANGE, 2));
        draw_stat(canvas, words.row(0, 2, 2), "Goal", goal, palette::AQUA);
        draw_stat(canvas, words.row(1, 2, 2), "Best", &best(mode, context), palette::YELLOW);
    }
}
