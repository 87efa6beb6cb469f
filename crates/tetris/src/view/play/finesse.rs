//! The finesse coach: after wasted presses, it shows the shortest way.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::{Context, Role};

use super::snapshot::Snapshot;
use crate::rules::{EventKind, Key, Mode, Press, Turn, shortest_presses};
use crate::view::art::Grid;
use crate::view::preferences::Preferences;

/// How long a fault is shown, unless another takes its place.
const SHOWN_TICKS: u32 = 150;
const CAP_HEIGHT: i32 = 17;

/// Whether faults sound and show in this run.
pub(super) fn is_coached(snapshot: &Snapshot, context: &Context) -> bool {
    let is_played = !snapshot.control(0).is_ai() && snapshot.role != Role::Demo;
    is_played && snapshot.mode() != Mode::Finesse && Preferences::of(context).shows_finesse
}

/// The last fault.
#[derive(Default)]
pub(super) struct Fault {
    shortest: Vec<Press>,
    ticks_left: u32,
}

impl Fault {
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn show(&mut self, kind: &EventKind) {
        if let EventKind::Locked(lock) = kind
            && let Some(shortest) = &lock.fault
        {
            *self = Self { shortest: shortest.clone(), ticks_left: SHOWN_TICKS };
        }
    }
}

/// Draws the shortest way to the drill's missed target, or to the place of the last fault.
pub(super) fn draw(canvas: &mut Canvas, grid: Grid, snapshot: &Snapshot) {
    let (player, fault) = (&snapshot.players[0], &snapshot.effects[0].finesse);
    let missed = player.targets().filter(|round| round.is_repeat || snapshot.advice.is_some());
    let presses = match missed {
        Some(round) => shortest_presses(round.target, player.field(), player.mechanics().turning),
        None => (fault.ticks_left > 0).then(|| fault.shortest.clone()),
    };
    let Some(presses) = presses.filter(|_| player.piece().is_some()) else { return };
    let mut words: Vec<_> = presses.into_iter().map(word).collect();
    words.push("⤓");
    let style = Style::bold(palette::WHITE).centered();
    let width = |word: &str| (style.width(word) + 8).max(CAP_HEIGHT);
    let all = words.iter().map(|word| width(word) + 2).sum::<i32>() - 2;
    let plate =
        Rect { y: grid.area.y + 3 * grid.side(), ..grid.area.centered(all.max(84) + 10, CAP_HEIGHT + 20) };
    canvas.cover(plate);
    canvas.rounded(plate, 4, palette::ORANGE.darker(60));
    canvas.rounded(plate.inset(1), 3, palette::INK);
    let mut inside = plate.inset(3);
    canvas.text("Shortest way", inside.cut_top(13), Style::small(palette::LIGHT_ORANGE).centered());
    let mut line = inside.centered(all, CAP_HEIGHT);
    for word in words {
        let cap = line.cut_left(width(word));
        canvas.rounded(cap, 3, palette::SLATE);
        canvas.text(word, cap, style);
        line.cut_left(2);
    }
}

fn word(press: Press) -> &'static str {
    match press {
        Press::Tap(Key::Left) => "←",
        Press::Tap(_) => "→",
        Press::Hold(Key::Left) => "Hold ←",
        Press::Hold(_) => "Hold →",
        Press::Turn(Turn::Clockwise) => "↻",
        Press::Turn(Turn::Anticlockwise) => "↺",
        Press::Turn(Turn::Half) => "180",
    }
}
