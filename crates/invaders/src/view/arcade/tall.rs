//! The cabinet on an upright screen: a tube that is nearly as wide as the phone, between a marquee and an apron.

use std::sync::OnceLock;

use engine::Stage;
use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Sprite, Style};

use super::cabinet;
use super::tube::Tube;
use crate::rules::arcade::{HEIGHT, WIDTH};
use crate::view::hud::{FIGURE_HEIGHT, GAP};

const SIZE: (i32, i32) = (360, 468);
const SCREEN: Rect = Rect::new(12, 50, WIDTH * 3 / 2, HEIGHT * 3 / 2);
const APRON: Rect = Rect::new(2, 442, SIZE.0 - 4, 26);

/// The parts of an upright stage.
pub(super) struct Layout {
    /// Above the cabinet, if there is room for both the figures and a thumb.
    pub figures: Option<Rect>,
    pub cabinet: Rect,
    pub controls: Rect,
}

impl Layout {
    pub fn of(stage: Stage) -> Self {
        let mut rest = stage.room;
        let has_figures = rest.h >= SIZE.1 + 2 * FIGURE_HEIGHT - 2 * GAP;
        let figures = has_figures.then(|| rest.cut_top(FIGURE_HEIGHT + GAP).inset_by(3, 0));
        let cabinet = rest.cut_top(SIZE.1).centered(SIZE.0, SIZE.1);
        Self { figures, cabinet, controls: rest.inset_by(3, 2).moved(0, 1) }
    }

    pub fn tube(&self) -> Tube {
        Tube { origin: self.cabinet.corner() + SCREEN.corner(), is_large: true }
    }
}

pub(super) fn draw(canvas: &mut Canvas, cabinet: Rect) {
    static BAKED: OnceLock<Sprite> = OnceLock::new();
    canvas.sprite(BAKED.get_or_init(|| Sprite::paint(SIZE.0, SIZE.1, paint)), cabinet.corner());
}

fn paint(canvas: &mut Canvas) {
    let mut sides = canvas.bounds();
    canvas.gradient(sides.cut_top(SIZE.1 / 2), DARK_BLUE, DARK_PINK);
    canvas.gradient(sides, DARK_PINK, ORANGE);
    for (reach, color) in [(7, INK), (6, STEEL), (5, SLATE), (3, DUSK), (2, INK)] {
        canvas.rounded(SCREEN.inset(-reach), reach + 3, color);
    }
    canvas.outline(canvas.bounds(), INK);
    cabinet::paint_marquee(canvas);
    canvas.rounded(APRON, 4, INK);
    canvas.gradient(APRON.inset(2), SLATE, NIGHT);
    for (index, (shape, points, color)) in cabinet::worths().into_iter().enumerate() {
        let place = APRON.inset_by(10, 0).column(index, 4, 0).center();
        cabinet::paint(canvas, shape, place - Point::new(16, 0), 2, color);
        canvas.lettering(
            &points,
            Rect::new(place.x + 6, place.y - 4, 30, 8),
            Style::title(WHITE, 1).shadowed(),
        );
    }
}
