//! The lesson that is played: the campaign's first stage, a thing at a time.

use engine::ui::Words;
use engine::{Now, Step, Tutorial};

use super::campaign::CampaignView;
use super::input::SOLO;
use crate::rules::battle::{Event, FINE, Missile, SHIP_Y, WIDTH};
use crate::rules::campaign::Config;

/// How far from its start the ship must fly.
const FLIGHT: i32 = 40;

pub(super) fn tutorial() -> Tutorial {
    let fly = Words::new(
        "Press {} or {} to fly.",
        &[SOLO.left, SOLO.right],
        "Drag a finger across the field to fly.",
    );
    let fire = Words::new(
        "Hold {} to fire. Shoot three invaders.",
        &[SOLO.fire],
        "The ship fires while your finger is down. Shoot three invaders.",
    );
    let dodge = Words::plain("A dotted line shows where a shot will fall. Let one miss you.");
    let chain = Words::plain("Shoot four of one colour in a row to win a prize. The green lane helps.");
    let steps = vec![
        Step::new(fly, has_flown).starting(Config { one_stage: true, ..Config::default() }, 1),
        Step::new(fire, |now| has(now, |event| matches!(event, Event::Destroyed { .. }))).times(3),
        Step::new(dodge, has_dodged),
        Step::new(chain, |now| has(now, |event| matches!(event, Event::PrizeWon { .. }))).hinted(),
    ];
    Tutorial::new(
        steps,
        Words::plain("Each colour has its own prize, and each prize raises your multiplier. Good hunting!"),
    )
}

fn has(now: &Now<CampaignView>, is_wanted: impl Fn(&Event) -> bool) -> bool {
    now.events.iter().any(is_wanted)
}

fn has_flown(now: &Now<CampaignView>) -> bool {
    (now.play.rules().battle.ships[0].x - WIDTH / 2).abs() >= FLIGHT
}

/// Whether a missile has gone past a ship that could have been hit.
fn has_dodged(now: &Now<CampaignView>) -> bool {
    let battle = &now.play.rules().battle;
    let has_passed = |missile: &Missile| missile.at.y > (SHIP_Y + 12) * FINE;
    battle.ships[0].grace == 0 && battle.missiles.iter().any(has_passed)
}
