//! The speed-solving options, and their page.

use engine::gfx::{Canvas, Rect};
use engine::ui::{Chosen, Form, Item};
use engine::{Context, Transition};
use serde::{Deserialize, Serialize};

use super::illustrations;
use super::tray::Finish;
use crate::rules::Size;

/// What a player can switch on. All are off at first.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    pub whole_lines: bool,
    pub hover: bool,
    pub keep_numbers: bool,
    pub instant: bool,
    pub colours: bool,
    pub averages: bool,
    /// Whether every tile of a picture shows its number. It is switched during play.
    pub picture_numbers: bool,
    /// The sizes that were last chosen on the pages of pictures, of races and of rectangles.
    pub picture_size: Option<Size>,
    pub race_size: Option<Size>,
    pub rectangle: Option<Size>,
}

impl engine::Options for Options {
    const FILE: &'static str = "slide-puzzle/options.ron";
}

impl Options {
    /// How tiles look under these options.
    pub fn finish(&self, context: &Context) -> Finish<'static> {
        Finish { has_layers: self.colours, keeps_numbers: self.keep_numbers, ..Finish::chosen(context) }
    }
}

/// One line of the page.
#[derive(Clone, Copy)]
pub(super) struct Switch {
    label: &'static str,
    note: &'static str,
    value: fn(&mut Options) -> &mut bool,
}

const SWITCHES: [Switch; 6] = [
    Switch {
        label: "Slide whole lines",
        note: "Any tile in the gap's row or column pushes the tiles before it.",
        value: |options| &mut options.whole_lines,
    },
    Switch {
        label: "Move by hovering",
        note: "A tile moves as soon as the mouse, or a dragging finger, touches it.",
        value: |options| &mut options.hover,
    },
    Switch {
        label: "Keep numbers visible",
        note: "A tile shows its number while it glides.",
        value: |options| &mut options.keep_numbers,
    },
    Switch {
        label: "Instant tiles",
        note: "Tiles jump to their new cells without gliding.",
        value: |options| &mut options.instant,
    },
    Switch {
        label: "Row and column colours",
        note: "The top row and left column share a colour, the next row and column another, and so on.",
        value: |options| &mut options.colours,
    },
    Switch {
        label: "Averages of 5 and 12",
        note: "Shows the mean of your last 5 and 12 attempts beside the board, without the best and the worst.",
        value: |options| &mut options.averages,
    },
];

/// The Options page.
pub(super) struct OptionsForm;

impl Form for OptionsForm {
    type Id = Switch;

    fn title(&self) -> String {
        "Options".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Switch>> {
        let mut options = *context.options::<Options>();
        SWITCHES.map(|switch| Item::toggle(switch, switch.label, *(switch.value)(&mut options))).into()
    }

    fn choose(&mut self, chosen: Chosen<Switch>, context: &mut Context) -> Transition {
        context.change_options(|options| *(chosen.id.value)(options) ^= true);
        Transition::Stay
    }

    fn note(&self, switch: &Switch, _: &Context) -> Option<String> {
        Some(switch.note.into())
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Switch>, context: &Context) {
        illustrations::draw_preview(canvas, area, &context.options(), context);
    }
}
