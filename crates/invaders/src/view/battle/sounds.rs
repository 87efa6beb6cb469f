//! The sound of each of a battle's events.

use engine::Context;

use crate::rules::battle::{Attack, Event, Weapon};
use crate::view::sound::SOUNDS;

/// Plays each sound of a tick's events once: a bomb's six kills are one sound, not six times as loud.
pub(super) fn play(events: &[Event], context: &mut Context) {
    let mut heard = Vec::new();
    for name in events.iter().filter_map(name) {
        if !heard.contains(&name) {
            heard.push(name);
            context.play(SOUNDS.get(name));
        }
    }
}

fn name(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Started => "start",
        Event::WaveArrived(_) => "wave",
        Event::CourierEntered => "saucer",
        Event::Fired { is_charged: true, .. } => "charged-shot",
        Event::Fired { weapon: Weapon::Cannon, .. } => "fire",
        Event::Fired { weapon: Weapon::Wide, .. } => "wide",
        Event::Fired { weapon: Weapon::Laser, .. } => "laser",
        Event::Fired { weapon: Weapon::Bomb, .. } => "lob",
        Event::Deflected { .. } => "deflect",
        Event::Hurt { .. } => "hit",
        Event::Destroyed { enemy, .. } if enemy.kind.is_boss_part() => "blast",
        Event::Destroyed { .. } => "kill",
        Event::Blast { .. } | Event::ShellBurst { .. } | Event::GroundStruck { .. } => "blast",
        Event::PrizeWon { .. } => "prize",
        Event::WeaponSpent(_) => "spent",
        Event::WoundUp(Attack::Drop) => return None,
        Event::WoundUp(Attack::Beam | Attack::Sweep | Attack::Curtain) => "charge",
        Event::WoundUp(_) => "wind-up",
        Event::Attacked { attack: Attack::Beam | Attack::Sweep, .. } => "beam",
        Event::Attacked { attack: Attack::Dive, .. } => "dive",
        Event::Attacked { attack: Attack::Mortar | Attack::Meteor, .. } => "whistle",
        Event::Attacked { .. } => "drop",
        Event::ShieldBroke(_) => "shield-lost",
        Event::ShipLost { .. } | Event::Breached { .. } => "life-lost",
        Event::ShipReturned(_) => "return",
        Event::BossArrived(_) => "alarm",
        Event::BossPhase(_) => "roar",
        Event::BossFell { .. } => "boss-down",
        Event::StageCleared => "cleared",
        Event::Charged(_) => "charged",
        Event::Arced { .. } => "arc",
        Event::Intercepted { .. } => "crumble",
        Event::Nova { .. } => "nova",
        Event::NearMiss(_) => "near-miss",
        Event::ShieldGrew(_) => "return",
        Event::WaveCleared { .. } => "wave-clear",
        Event::GoalReached => "victory",
        Event::Picked(_) => "upgrade",
        Event::ExtraLife => "extra-life",
        Event::Victory => "victory",
        Event::GameOver => "game-over",
    })
}
