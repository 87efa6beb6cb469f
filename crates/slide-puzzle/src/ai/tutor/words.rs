//! What the tutor says.

use super::{Goal, Purpose, Stage, Step, home};
use crate::rules::Way;

impl Step {
    /// The goal, in a few words.
    pub fn heading(&self) -> String {
        match self.goal {
            Goal::Tile(tile) => format!("Place {tile}"),
            Goal::RowEnd([first, _]) => format!("Finish row {}", self.size.row(home(first)) + 1),
            Goal::Column([upper, _]) => format!("Finish column {}", self.size.column(home(upper)) + 1),
            Goal::LastThree(_) => "The last three".into(),
        }
    }

    /// The part of the method that is in use.
    pub fn method(&self) -> String {
        match (self.goal, self.stage) {
            _ if self.must_reopen => {
                format!(
                    "The last row cannot be sorted alone, so row {} must open again.",
                    self.size.height() - 1
                )
            }
            (Goal::Tile(1), _) => "Rows go from the top. Lead 1 to the top left.".into(),
            (Goal::Tile(tile), _) => format!("Lead {tile} home, and leave the tiles before it alone."),
            (Goal::LastThree([a, b, c]), _) => format!("Turn {a}, {b} and {c} round until they are home."),
            (Goal::RowEnd([first, second]), Some(Stage::Park)) => {
                format!("A row's last two go in together. Park {first} where {second} belongs.")
            }
            (Goal::Column([first, second]), Some(Stage::Park)) => {
                format!("The last two rows go by columns. Park {first} where {second} belongs.")
            }
            (Goal::RowEnd([first, second]), Some(Stage::Fetch)) => {
                format!("Leave {first} parked, and lead {second} under it.")
            }
            (Goal::Column([first, second]), Some(Stage::Fetch)) => {
                format!("Leave {first} parked, and lead {second} to its right.")
            }
            (Goal::RowEnd([first, second]) | Goal::Column([first, second]), Some(Stage::Untangle)) => {
                format!("{second} gets shut in behind a parked {first}. Move it clear first.")
            }
            (Goal::RowEnd([first, second]) | Goal::Column([first, second]), _) => {
                format!("Now turn {first} and {second} home together.")
            }
        }
    }

    /// The move, and what it is for.
    pub fn sentence(&self) -> String {
        let reason = match self.purpose {
            Purpose::Home => "into its home".into(),
            Purpose::Arrives => "onto the marked cell".into(),
            Purpose::Nearer => "towards the marked cell".into(),
            Purpose::Gap { tile, way } => format!("to bring the gap {} {tile}", side(way)),
            Purpose::Room => "to make room".into(),
        };
        format!("Slide {} {}, {reason}.", self.tile, self.way.name())
    }
}

/// Where the gap must be for a tile to move this way.
fn side(way: Way) -> &'static str {
    match way {
        Way::Up => "above",
        Way::Down => "below",
        Way::Left => "left of",
        Way::Right => "right of",
    }
}
