//! Where the wells stand, and the rooms beside them, for each kind of page and shape of screen.

use engine::gfx::Rect;
use engine::{Context, Role};

use super::panels::{FIGURE, GAP};
use super::snapshot::Snapshot;
use crate::rules::Mode;
use crate::view::art::{Grid, Skin};

/// The room above a solo well, in which the hidden rows show.
const HEADROOM: i32 = 12;
/// Upright, the least width of the panels beside a solo well, and the height that such a well can use.
const SIDE_PANEL: i32 = 63;
const TALLEST_FIELD: i32 = 470;
/// Upright, the heights of the task's sign, of Classic's top row and of three lines of keys.
const SIGN_HEIGHT: i32 = 58;
const TOP_ROW_HEIGHT: i32 = 58;
const KEYS_HEIGHT: i32 = 55;
/// On a wide screen, the panels beside the field grow no wider than this.
const WIDEST_SIDE: i32 = 168;
/// Upright, the width of Classic's Next.
pub(super) const NEXT_WIDTH: i32 = 104;
/// The height of a ghost's panel sideways, and its widest and its height beside an upright well.
const GHOST_HEIGHT: i32 = 100;
const UPRIGHT_GHOST: (i32, i32) = (84, 176);
const NAME_HEIGHT: i32 = 20;
pub(super) const METER_WIDTH: i32 = 8;
/// Upright, the width of the AI's small well in Versus.
const SMALL_WELL: i32 = 112;

/// Which page shows a mode.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    /// One preview and no hold.
    Classic,
    Modern,
    Versus,
}

impl Page {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::Retro => Self::Classic,
            Mode::Versus => Self::Versus,
            _ => Self::Modern,
        }
    }
}

/// The field, and the two rooms that are to its left and right, or upright above and below it.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub field: Rect,
    pub first: Rect,
    pub second: Rect,
    pub is_upright: bool,
    /// Whether the first seat's well is the larger, as against the AI on a phone.
    pub is_uneven: bool,
}

/// One seat's part of a duel's field.
pub(super) struct Half {
    pub name: Rect,
    pub meter: Rect,
    pub well: Rect,
}

impl Layout {
    pub fn new(snapshot: &Snapshot, context: &Context) -> Self {
        Self::with_keys(snapshot, snapshot.role == Role::Live && !context.screen().is_touch())
    }

    /// Where a ghost is shown. The keys, which are listed last, have no bearing on that.
    pub fn ghost_area(snapshot: &Snapshot) -> Rect {
        let Self { field, mut first, mut second, is_upright, .. } = Self::with_keys(snapshot, false);
        let well = snapshot.players[0].field();
        let well_width = (field.h - HEADROOM) / i32::from(well.height()) * i32::from(well.width());
        let beside = (field.w - well_width) / 2 - 4 * GAP;
        match Page::of(snapshot.mode()) {
            Page::Classic if is_upright && beside < SIDE_PANEL - 2 * GAP => {
                first.cut_left(first.w - NEXT_WIDTH - GAP)
            }
            _ if is_upright => {
                let width = beside.clamp(SIDE_PANEL - 2 - GAP, UPRIGHT_GHOST.0);
                Rect { x: field.x + 2, ..field.centered(width, UPRIGHT_GHOST.1) }
            }
            _ if first.h >= 4 * (FIGURE + GAP) + GHOST_HEIGHT => {
                Rect { y: first.y + 4 * (FIGURE + GAP), h: GHOST_HEIGHT, ..first }
            }
            _ => second.cut_bottom(GHOST_HEIGHT.min(second.h - 124)),
        }
    }

    fn with_keys(snapshot: &Snapshot, has_keys: bool) -> Self {
        let (stage, page) = (snapshot.stage, Page::of(snapshot.mode()));
        let is_upright = stage.first.y < stage.second.y;
        let is_uneven = is_upright && page == Page::Versus && snapshot.people == [true, false];
        if !is_upright {
            let (mut left, mut right) = (stage.first, stage.second);
            let (first, second) =
                (left.cut_right(left.w.min(WIDEST_SIDE)), right.cut_left(right.w.min(WIDEST_SIDE)));
            return Self { field: stage.field, first, second, is_upright, is_uneven };
        }
        if page == Page::Versus && !is_uneven {
            return Self {
                field: stage.field,
                first: stage.first,
                second: stage.second,
                is_upright,
                is_uneven,
            };
        }
        let keys = if has_keys { KEYS_HEIGHT } else { 0 };
        let (above, below, tallest) = match page {
            Page::Classic => (TOP_ROW_HEIGHT, FIGURE + GAP + keys.min(40), i32::MAX),
            Page::Modern if snapshot.has_sign() => (SIGN_HEIGHT + GAP, keys, TALLEST_FIELD),
            Page::Modern => (FIGURE + GAP, keys, TALLEST_FIELD),
            Page::Versus => (0, keys, TALLEST_FIELD + NAME_HEIGHT + 10),
        };
        let height = (stage.room.h - above - below).min(tallest);
        let spare = (stage.room.h - above - KEYS_HEIGHT).saturating_sub(tallest).max(0);
        let mut room = Rect { y: stage.room.y + spare * 2 / 3, h: above + height + below, ..stage.room };
        let (first, field) = (room.cut_top(above).inset_by(3, 0), room.cut_top(height));
        Self { field, first, second: room.inset_by(3, 0), is_upright, is_uneven }
    }

    pub fn half(&self, seat: usize) -> Half {
        let mut half = self.field.column(seat, 2, 2);
        half.cut_top(2);
        let name = half.cut_top(NAME_HEIGHT);
        half.cut_top(10);
        if self.is_uneven {
            let mut both = Rect { x: self.field.x, w: self.field.w, ..half };
            let small = both.cut_right(SMALL_WELL + METER_WIDTH).cut_bottom(2 * SMALL_WELL - 18);
            half = [both, small][seat];
        }
        let meter = if seat == 0 { half.cut_right(METER_WIDTH + 1) } else { half.cut_left(METER_WIDTH + 1) };
        Half { name, meter, well: half }
    }

    /// Where each seat's well stands.
    pub fn grids(&self, snapshot: &Snapshot, context: &Context) -> Vec<Grid> {
        let page = Page::of(snapshot.mode());
        let margin = if self.is_upright && page == Page::Modern { SIDE_PANEL } else { 2 };
        let solo = Rect {
            y: self.field.y + HEADROOM,
            h: self.field.h - HEADROOM - 2,
            ..self.field.inset_by(margin, 0)
        };
        let grid = |seat: usize| {
            let field = snapshot.players[seat].field();
            let room = if page == Page::Versus { self.half(seat).well } else { solo };
            Grid::fit(room, (field.width().into(), field.height().into()), Skin::of(context))
        };
        (0..snapshot.players.len()).map(grid).collect()
    }
}
