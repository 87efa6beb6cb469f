//! The colours of the board and the pieces.

use engine::gfx::{Color, palette};

use crate::rules::{Side, SideNames, Variant};

/// What a board is made of. All but the first are unlocked by goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    /// Walnut and maple.
    Wood,
    /// Grey and white stone.
    Marble,
    /// Blue ice.
    Frost,
    /// Red lacquer and gold leaf.
    Gilded,
}

/// How a board and its pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// The sides' colours.
    pub names: SideNames,
    pub material: Material,
    /// Whether the squares are the green and buff of tournaments, whatever the material.
    pub is_green: bool,
}

impl Look {
    pub fn new(variant: Variant, material: Material, is_tournament: bool) -> Self {
        let names = match (variant.is_american(), is_tournament) {
            (true, false) => SideNames::Usual,
            (true, true) => SideNames::Tournament,
            (false, _) => SideNames::Draughts,
        };
        Self { names, material, is_green: is_tournament }
    }

    /// The colour of a side's pieces.
    pub fn tint(self, side: Side) -> Color {
        match (self.names, side) {
            (SideNames::Usual | SideNames::Draughts, Side::Black) => palette::NIGHT.mix(palette::MIST, 36),
            (SideNames::Usual, Side::Red) | (SideNames::Tournament, Side::Black) => palette::RED.darker(16),
            (_, Side::Red) => palette::CLOUD.mix(palette::LIGHT_YELLOW, 110),
        }
    }

    /// The colour of letters on a side's pieces.
    pub fn ink(self, side: Side) -> Color {
        if side == Side::Red && self.names != SideNames::Usual { palette::DARK_WOOD } else { palette::WHITE }
    }

    /// The colours of the dark and the light squares.
    pub(super) fn squares(self) -> [Color; 2] {
        match self.material {
            _ if self.is_green => [palette::DARK_GREEN.lighter(10), palette::LIGHT_WOOD.lighter(50)],
            Material::Wood => [palette::WOOD, palette::LIGHT_WOOD],
            Material::Marble => [palette::STEEL.mix(palette::DARK_AQUA, 50), palette::CLOUD],
            Material::Frost => {
                [palette::BLUE.mix(palette::AQUA, 70).darker(20), palette::LIGHT_BLUE.lighter(150)]
            }
            Material::Gilded => [palette::DARK_YELLOW.mix(palette::ORANGE, 60), palette::LIGHT_YELLOW],
        }
    }

    /// The colour of the frame.
    pub(super) fn frame(self) -> Color {
        match self.material {
            Material::Wood => palette::DARK_WOOD.mix(palette::WOOD, 40),
            Material::Marble => palette::SLATE.darker(30),
            Material::Frost => palette::DARK_BLUE,
            Material::Gilded => palette::DARK_RED.darker(50),
        }
    }
}
