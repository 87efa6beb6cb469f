//! Where the parts of a game stand on the stage.

use engine::gfx::Rect;
use engine::{Context, Play, Role};

use super::GameView;
use crate::rules::RuleSet;
use crate::rules::{Config, Player, Side};
use crate::view::board::{Grid, PROMPT_HEIGHT};

const GAP: i32 = 3;
const SIGN_HEIGHT: i32 = 62;
const SCORE_HEIGHT: i32 = 50;
const MOST_PLATE_HEIGHT: i32 = 96;
pub(super) const LEAST_TRAY_HEIGHT: i32 = 20;
/// The heading and three moves.
const LEAST_MOVES_HEIGHT: i32 = 60;
const MOST_MESSAGE_HEIGHT: i32 = 120;
/// Five lines of hints.
const HINTS_HEIGHT: i32 = 84;

pub(super) struct Layout {
    pub grid: Grid,
    /// Each side's name, captures and pile, by [`Side::index`].
    pub plates: [Rect; 2],
    /// Whose turn it is, or who has won.
    pub sign: Rect,
    pub score: Rect,
    pub prompt: Option<Rect>,
    pub moves: Option<Rect>,
    pub hints: Option<Rect>,
}

/// The side from which a game is seen: a lone person's own, and otherwise the first mover's.
pub(super) fn viewer(config: &Config) -> Side {
    let is_alone = config.players[0] == Player::Person && config.players[1] != Player::Person;
    if is_alone { config.first_seat } else { config.variant().rules().first }
}

impl Layout {
    pub fn new<R: RuleSet>(play: &Play<GameView<R>>, context: &Context) -> Self {
        let (stage, screen, is_live) = (play.stage(), context.screen(), play.role() == Role::Live);
        let (mut field, mut first, mut second) = (stage.field, stage.first, stage.second);
        let has_keys = is_live && !screen.is_touch();
        let under_board = (has_keys && !screen.is_upright()).then(|| field.cut_bottom(PROMPT_HEIGHT));
        let grid = Grid::within(field, play.config().variant(), viewer(play.config()), context);
        if screen.is_upright() {
            let plates = first.cut_bottom(first.h.min(MOST_PLATE_HEIGHT));
            let prompt = is_live.then(|| second.cut_top(PROMPT_HEIGHT + 2).inset_by(0, 1));
            let row = second.cut_top(second.h.min(SCORE_HEIGHT + 2)).inset_by(0, 1);
            Self {
                grid,
                plates: [0, 1].map(|side| plates.column(side, 2, GAP)),
                sign: row.column(0, 2, GAP),
                score: row.column(1, 2, GAP),
                prompt,
                // A tall phone has room for the moves.
                moves: (!has_keys && second.h >= LEAST_MOVES_HEIGHT).then(|| second.inset_by(0, 1)),
                hints: has_keys.then_some(second),
            }
        } else {
            let height = ((first.h - SIGN_HEIGHT) / 2 - GAP).min(MOST_PLATE_HEIGHT);
            let (far, near) = (first.cut_top(height), first.cut_bottom(height));
            let score = second.cut_top(SCORE_HEIGHT);
            let hints = has_keys.then(|| second.cut_bottom(HINTS_HEIGHT));
            let rest = second.inset_by(0, GAP);
            // Under fingers the board takes the whole field, and the message the place of the moves.
            let is_displaced = is_live && under_board.is_none();
            Self {
                grid,
                plates: if grid.bottom == Side::Black { [near, far] } else { [far, near] },
                sign: first.centered(first.w, (first.h - 2 * GAP).min(SIGN_HEIGHT + 14)),
                score,
                prompt: under_board
                    .or(is_displaced.then_some(Rect { h: rest.h.min(MOST_MESSAGE_HEIGHT), ..rest })),
                moves: (!is_displaced).then_some(rest),
                hints,
            }
        }
    }

    /// Where each side keeps the pieces that it has taken.
    pub fn trays(&self) -> [Rect; 2] {
        self.plates.map(|plate| plate.inset(4).cut_bottom((plate.h - 46).clamp(LEAST_TRAY_HEIGHT, 44)))
    }
}
