//! What each event sounds like.

use engine::{Context, Sounds, asset};

use super::effects::is_in_danger;
use super::snapshot::Snapshot;
use crate::rules::{Clear, Event, EventKind, Goal, Refusal, Spin};

const SOUNDS: Sounds = Sounds::new(asset!("tetris/sounds.ron"));
const CLEARS: [&str; 5] = ["lock", "single", "double", "triple", "tetris"];
/// Each clear of a combo chimes higher.
const COMBOS: [&str; 5] = ["combo-1", "combo-2", "combo-3", "combo-4", "combo-5"];
/// The last seconds of an Ultra are counted aloud.
const COUNTED_TICKS: u32 = 5 * engine::TICKS_PER_SECOND;

pub(in crate::view) fn play(name: &'static str, context: &mut Context) {
    context.play(SOUNDS.get(name));
}

pub(super) fn play_refusal(answer: Result<(), Refusal>, context: &mut Context) {
    if answer == Err(Refusal::AlreadyHeld) {
        play("blocked", context);
    }
}

/// Plays a tick's sounds, each once. Call it before the effects take the tick in.
pub(super) fn play_events(
    events: &[&Event],
    snapshot: &Snapshot,
    coaches_finesse: bool,
    context: &mut Context,
) {
    // Against the AI a person hears their own well, and only the blows from the other.
    let is_heard = |seat: usize| snapshot.people[seat] || !snapshot.people.contains(&true);
    let mut names = Vec::new();
    for event in
        events.iter().filter(|event| is_heard(event.seat.index()) || matches!(event.kind, EventKind::Sent(_)))
    {
        match event.kind {
            EventKind::Shifted => names.push("shift"),
            EventKind::Turned { spin } => names.push(if spin { "spin" } else { "turn" }),
            EventKind::Blocked => names.push("blocked"),
            EventKind::SoftDropped => names.push("down"),
            EventKind::Landed => names.push("land"),
            EventKind::HardDropped { .. } => names.push("drop"),
            EventKind::Held => names.push("hold"),
            EventKind::Locked(ref lock) => {
                names.extend(of_clear(lock.clear));
                if coaches_finesse && lock.fault.is_some() && event.seat.index() == 0 {
                    names.push("fault");
                }
            }
            EventKind::Counted(count) => names.push(if count == 0 { "go" } else { "count" }),
            EventKind::Judged { is_clean } => names.push(if is_clean { "clean" } else { "fault" }),
            EventKind::Lost if snapshot.is_puzzle() => names.push("fault"),
            EventKind::LevelUp(_) => names.push("level"),
            EventKind::Sent(_) => names.push(if is_heard(event.seat.index()) { "send" } else { "threat" }),
            EventKind::Cancelled(_) => names.push("cancel"),
            EventKind::Rose(_) => names.push("rise"),
            EventKind::Lost => names.push("lose"),
            EventKind::Won => names.push("win"),
        }
    }
    for (seat, player) in
        snapshot.players.iter().enumerate().filter(|&(seat, _)| is_heard(seat) && snapshot.speed == 1)
    {
        if is_in_danger(player) && !snapshot.effects[seat].is_in_danger {
            names.push("danger");
        }
        if let (Goal::Ticks(left @ 1..=COUNTED_TICKS), Some(_)) = (player.goal(), player.piece())
            && left.is_multiple_of(engine::TICKS_PER_SECOND)
        {
            names.push("second");
        }
    }
    let has_winner = names.contains(&"win");
    for (index, &name) in names.iter().enumerate() {
        if !(names[..index].contains(&name) || name == "lose" && has_winner) {
            play(name, context);
        }
    }
}

fn of_clear(clear: Clear) -> impl Iterator<Item = &'static str> {
    let main = match clear {
        Clear { perfect: true, .. } => "perfect",
        Clear { spin: Spin::None, lines, .. } => CLEARS[usize::from(lines).min(CLEARS.len() - 1)],
        _ => "t-spin",
    };
    let combo = usize::from(clear.combo).min(COMBOS.len()).checked_sub(1).map(|index| COMBOS[index]);
    std::iter::once(main).chain(combo)
}
