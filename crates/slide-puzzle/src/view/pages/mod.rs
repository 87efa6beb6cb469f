//! The pages behind the first page, and behind a solved game.

mod gallery;
mod levels;
mod modes;
mod review;
mod sizes;
mod times;

use engine::Context;
use engine::ui::Chosen;
pub use gallery::{Gallery, picture_size};
pub use levels::LevelsPage;
pub use modes::ModesForm;
pub use review::ReviewPage;
pub use sizes::SizePage;
pub use times::TimesPage;

use super::options::Options;
use crate::rules::Size;

/// Steps one of the sizes in the options through the squares with these sides.
fn step_square<Id>(
    chosen: &Chosen<Id>,
    from: Size,
    sides: std::ops::RangeInclusive<usize>,
    option: fn(&mut Options) -> &mut Option<Size>,
    context: &mut Context,
) {
    let size = Size::square(chosen.stepped(from.width(), sides));
    context.change_options(|options| *option(options) = Some(size));
}
