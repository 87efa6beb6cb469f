//! The run that each choice starts, with the handling of the moment.

use engine::{Context, Launch};

use super::guest;
use super::play::Playfield;
use super::preferences::{Overrides, Preferences, WeakTargets};
use crate::drills;
use crate::rules::{
    Classic, ClassicConfig, Control, Drill, DrillConfig, Handling, Master, MasterConfig, Mode, Modern,
    ModernConfig, Race, RaceConfig, Retro, RetroConfig, Versus, VersusConfig,
};

pub(super) fn handling(context: &Context) -> Handling {
    Preferences::of(context).classic.handling
}

/// Classic as Configure has set it, under the opening flags.
pub(crate) fn configured(overrides: Overrides, context: &Context) -> Launch {
    classic(overrides.apply(Preferences::of(context).classic), context)
}

pub(super) fn classic(config: ClassicConfig, context: &Context) -> Launch {
    Launch::new::<Playfield<Classic>>(ClassicConfig { handling: handling(context), ..config })
}

/// A solo mode on the standard field. Only Marathon and Retro start from `level`.
pub(crate) fn solo(mode: Mode, level: u8, ai: bool, context: &Context) -> Launch {
    let (handling, countdown) = (handling(context), context.has_countdowns());
    match mode {
        Mode::Retro => Launch::new::<Playfield<Retro>>(RetroConfig { level, ai }),
        Mode::Master => Launch::new::<Playfield<Master>>(MasterConfig { ai, handling, countdown }),
        _ if Mode::RACES.contains(&mode) && (countdown || !Mode::MODERN.contains(&mode)) => {
            race(RaceConfig { ai, ..RaceConfig::new(mode) }, context)
        }
        _ => Launch::new::<Playfield<Modern>>(ModernConfig { mode, level: level.max(1), ai, handling }),
    }
}

/// A solo mode as the Modes page has set it.
pub(super) fn chosen(mode: Mode, context: &Context) -> Launch {
    let chosen = Preferences::of(context);
    let level = if mode == Mode::Retro { chosen.retro_level } else { chosen.marathon_level };
    solo(mode, level, chosen.modes_ai && mode != Mode::Practice, context)
}

pub(super) fn race(config: RaceConfig, context: &Context) -> Launch {
    Launch::new::<Playfield<Race>>(RaceConfig {
        handling: handling(context),
        countdown: context.has_countdowns(),
        ..config
    })
}

pub(super) fn drill(config: DrillConfig, context: &Context) -> Launch {
    let countdown = config.mode == Mode::Finesse && context.has_countdowns();
    Launch::new::<Playfield<Drill>>(DrillConfig { handling: handling(context), countdown, ..config })
}

pub(super) fn finesse(context: &Context) -> Launch {
    drill(drills::finesse(context.options::<WeakTargets>().targets.clone()), context)
}

pub(super) fn duel(controls: [Control; 2], wins: [u16; 2], context: &Context) -> Launch {
    // A person's tuning must not make the AI stronger or weaker.
    let handling =
        controls.map(|control| if control.is_ai() { Handling::default() } else { handling(context) });
    let config = VersusConfig { controls, handling, wins };
    if context.has_countdowns() {
        Launch::new::<Playfield<Versus<true>>>(config)
    } else {
        Launch::new::<Playfield<Versus>>(config)
    }
}

/// Whom the Versus page has chosen for the second seat.
pub(super) fn opponent(context: &Context) -> Control {
    let Preferences { versus_ai, strength, .. } = Preferences::of(context);
    match guest::get() {
        _ if !versus_ai => Control::Person,
        Some(_) => Control::Guest,
        None => Control::Ai(strength),
    }
}
