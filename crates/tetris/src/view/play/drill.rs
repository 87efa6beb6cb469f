//! What a drill adds to the page: the sign with its task, its outlines, and what to do at its end.

use engine::gfx::{Canvas, Rect, Style, counted, palette};
use engine::input::Action;
use engine::ui::{Words, draw_board, draw_meter};
use engine::{Context, Role};

use super::snapshot::Snapshot;
use crate::drills::{GRADES, MOST_FADING, Opener, Problem};
use crate::rules::{DrillConfig, Mode, Player, ROUND_TARGETS, Status, Task};
use crate::view::actions::{RESTART, SOLUTION};
use crate::view::art::Grid;

/// The sign's height beside the well.
pub(super) const SIGN_HEIGHT: i32 = 112;

/// What the drill is called.
pub(super) fn title(config: &DrillConfig) -> String {
    let number = usize::from(config.number);
    match (config.mode, Opener::all().get(number), Problem::all().get(number)) {
        (Mode::Opener, Some(opener), _) => opener.name.clone(),
        (Mode::Problem, _, Some(problem)) => {
            let place = Problem::numbers(problem.theme()).iter().position(|&other| other == config.number);
            format!("{} {}", problem.theme().name(), place.unwrap_or(0) + 1)
        }
        (Mode::Retry, ..) if matches!(config.task, Some(Task::Build(_))) => "Perfect clear".into(),
        (mode, ..) => mode.name().into(),
    }
}

fn task_words(player: &Player, config: &DrillConfig) -> String {
    let blocks = counted(config.board.queue.len() as u64, "block");
    // An opener's task changes as it goes, and a problem's is best stated whole.
    match if config.mode == Mode::Opener { player.task() } else { config.task.as_ref() } {
        None => "Fill the outline with the fewest presses.".into(),
        Some(Task::Build(_)) if config.fading >= MOST_FADING => "Build it from memory.".into(),
        Some(Task::Build(outline)) if outline.needs_spins && outline.then_clear.is_none() => {
            "Fill the outline, and turn the T into its slot.".into()
        }
        Some(Task::Build(_)) => "Fill the outline. You may need the hold.".into(),
        Some(Task::Spin(lines)) => {
            format!("Clear {} with a T-spin, using {blocks}.", counted(*lines, "line"))
        }
        Some(Task::PerfectClear(_)) if config.mode == Mode::Opener => {
            "Now empty the well with four blocks.".into()
        }
        Some(Task::PerfectClear(_)) => format!("Empty the well with {blocks}."),
        Some(Task::Dig(_)) => format!("Clear every grey row with {blocks}."),
        Some(Task::Combo(_)) => "Clear a line with every block.".into(),
        Some(Task::Choose(_)) => "Find a better place than in your game.".into(),
    }
}

pub(super) fn draw_sign(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot, context: &Context) {
    let Some(config) = snapshot.drill else { return };
    let player = &snapshot.players[0];
    draw_board(canvas, area, context.accent());
    let mut inside = area.inset_by(8, 5);
    let (heading, name) = (inside.cut_top(16), title(config));
    let is_wide = area.w > 200;
    let bold = if is_wide { Style::bold(palette::YELLOW) } else { Style::bold(palette::YELLOW).centered() };
    canvas.text(&bold.shorten(&name, heading.w), heading, bold);
    let status =
        if is_wide { Rect { x: heading.right() - 110, w: 110, ..heading } } else { inside.cut_bottom(14) };
    let small =
        if is_wide { Style::small(palette::MIST).right() } else { Style::small(palette::MIST).centered() };
    match (player.targets(), Problem::all().get(usize::from(config.number))) {
        (Some(round), _) => {
            draw_meter(canvas, status.centered(status.w, 8), 100 * round.done / ROUND_TARGETS, palette::GREEN)
        }
        (_, Some(problem)) if config.mode == Mode::Problem => {
            canvas.text(GRADES[usize::from(problem.grade).min(GRADES.len() - 1)], status, small);
        }
        _ if config.mode == Mode::Opener => {
            canvas.text(
                ["Full outline", "Fading outline", "Faint outline", "No outline"]
                    [usize::from(config.fading.min(MOST_FADING))],
                status,
                small,
            );
        }
        _ => {}
    }
    let body = if is_wide { Style::body(palette::CLOUD) } else { Style::body(palette::CLOUD).centered() };
    canvas.paragraph(&task_words(player, config), inside.moved(0, 2), body);
}

/// Draws the places that are to be filled. A missed opener shows them in full.
pub(super) fn draw_outlines(canvas: &mut Canvas, grid: Grid, snapshot: &Snapshot) {
    let player = &snapshot.players[0];
    let fading =
        snapshot.drill.filter(|_| player.status() == Status::Playing).map_or(0, |config| config.fading);
    let strength = [235, 130, 60, 0][usize::from(fading.min(MOST_FADING))];
    for &place in player.task().map_or(&[][..], Task::outline) {
        // What has nothing to rest on yet is fainter.
        let is_next = player.field().fits(place) && player.field().room_below(place) == 0;
        grid.draw_outline(canvas, place, if is_next { strength } else { strength / 5 * 2 });
    }
    if let Some(round) = player.targets().filter(|_| player.status() == Status::Playing) {
        grid.draw_outline(canvas, round.target, u8::MAX);
    }
}

/// Says, under the last words of a short drill, how to go on.
pub(super) fn draw_prompt(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot, context: &Context) {
    const NEXT: Words = Words::new("{} for the next.", &[Action::CONFIRM], "Tap Next to go on.");
    const BACK: Words = Words::new("{} goes back.", &[Action::BACK], "Tap Back to return.");
    const YOURS: Words =
        Words::new("{} to try it yourself.", &[Action::CONFIRM], "Tap Retry to try it yourself.");
    const AGAIN: Words = Words::new(
        "{} to retry, {} for the solution.",
        &[RESTART, SOLUTION],
        "Tap Retry, or see the Solution.",
    );
    const AGAIN_BY_PAD: Words = Words::new("{} to retry.", &[Action::CONFIRM], "");
    let words = match snapshot.players[0].status() {
        _ if snapshot.role != Role::Live || !snapshot.is_puzzle() => return,
        Status::Won if !snapshot.people[0] => YOURS,
        Status::Won if snapshot.mode().is_retry() => BACK,
        Status::Won => NEXT,
        _ if context.key_name(RESTART).is_none() => AGAIN_BY_PAD,
        _ => AGAIN,
    };
    let (words, style) = (words.say(context), Style::body(palette::CLOUD).centered());
    let plate = Rect { h: 14 * style.wrap(&words, area.w - 8).len() as i32 + 8, ..area };
    canvas.rounded(plate, 4, palette::INK.alpha(230));
    canvas.paragraph(&words, plate.inset(4), style);
}
