//! The search's settings for each use and kind of draughts.

use crate::rules::Variant;

/// Which lines the search cuts short or follows further. Margins are scores for each ply of depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selectivity {
    /// A position this far above the window, near the leaves, is not searched.
    pub standing_margin: Option<i32>,
    /// A position is not searched in full if a shallow search puts it this far above the window.
    pub shallow_margin: Option<i32>,
    /// Near the leaves, a calm position is given up if it and its first move are this far below the window.
    pub futile_margin: Option<i32>,
    /// Late moves lose `log2(depth) · log2(place)` plies, times this many sixteenths.
    pub reduction: i32,
    /// Whether a leaf where a piece is attacked gets one more ply.
    pub answers_threats: bool,
}

impl Selectivity {
    /// Every move to the full depth, for proofs.
    pub const NONE: Self = Self {
        standing_margin: None,
        shallow_margin: None,
        futile_margin: None,
        reduction: 0,
        answers_threats: true,
    };

    /// For play. Where men capture backwards, shots from poor positions are too common to give those up, and
    /// attacks too common to answer each.
    pub fn for_play(variant: Variant) -> Self {
        let is_quiet = !variant.rules().men_capture_backwards;
        Self {
            standing_margin: Some(if is_quiet { 18 } else { 40 }),
            shallow_margin: Some(if is_quiet { 5 } else { 8 }),
            futile_margin: is_quiet.then_some(35),
            reduction: 7,
            answers_threats: is_quiet,
        }
    }

    /// For the very short searches of self-play, which must find what the network does not know yet.
    pub fn for_practice(variant: Variant) -> Self {
        let (standing_margin, shallow_margin) = (Some(40), Some(12));
        Self { standing_margin, shallow_margin, futile_margin: None, reduction: 5, ..Self::for_play(variant) }
    }
}
