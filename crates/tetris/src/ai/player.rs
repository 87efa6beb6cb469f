//! The bot: it plays a seat with a player's commands, and coaches.

use sim::{Bot, Searches, Seat};

use super::planner::{Advice, Planner};
use super::reach::can_reach;
use super::route::Step;
use super::style::Style;
use crate::rules::{Block, Command, Field, Game, Key, Player};

/// The AI of every mode. It thinks within its own ticks, so its play is the same on every machine and at
/// every playback speed.
#[derive(Default)]
pub struct AiPlayer {
    playing: Option<Playing>,
    coaching: Option<Coaching>,
}

/// What a choice was made for. If any of it changes, the choice is made again.
#[derive(Clone, Copy, PartialEq)]
struct Situation {
    field: Field,
    pieces: u32,
    blocks: (Block, Option<Block>),
}

impl Situation {
    fn of(player: &Player) -> Self {
        let blocks = (player.falling().piece.block, player.held());
        Self { field: *player.field(), pieces: player.stats().pieces, blocks }
    }
}

struct Playing {
    /// The field, and the tick that should come next.
    expected: (Field, u32),
    planner: Option<Planner>,
    /// The last step first.
    steps: Vec<Step>,
}

struct Coaching {
    situation: Situation,
    planner: Planner,
    advice: Option<Advice>,
    /// The block's lowest row when the advice was last known to be within reach.
    row: i8,
}

impl<G: Game> Bot<G> for AiPlayer {
    type Advice = Advice;

    fn advise(&mut self, rules: &G, seat: Seat, _: &Searches) -> Option<Advice> {
        self.coach(rules.player(seat)?)
    }

    fn play(&mut self, rules: &G, seat: Seat, _: &Searches, commands: &mut Vec<Command>) {
        if let Some(player) = rules.player(seat) {
            self.steer(player, commands);
        }
    }
}

impl AiPlayer {
    /// Adds this tick's commands.
    pub fn steer(&mut self, player: &Player, commands: &mut Vec<Command>) {
        if player.piece().is_none() {
            return;
        }
        let now = player.stats().ticks;
        self.playing.take_if(|playing| !playing.fits(player));
        let playing = self.playing.get_or_insert_with(|| {
            commands.extend(Key::ALL.into_iter().filter(|&key| player.is_held(key)).map(Key::release));
            let planner = Some(Planner::begin(player, Style::of(player)));
            Playing { expected: (*player.field(), now), planner, steps: Vec::new() }
        });
        playing.expected.1 = now.saturating_add(1);
        if let Some(planner) = playing.planner.take_if(Planner::advance) {
            playing.steps = planner.plan();
        }
        while let Some(step) = playing.steps.pop_if(|step| step.tick == now) {
            commands.push(step.command);
        }
    }

    fn coach(&mut self, player: &Player) -> Option<Advice> {
        let (piece, situation) = (player.piece()?, Situation::of(player));
        if let Some(coaching) = &mut self.coaching {
            coaching.follow_hold(situation);
        }
        self.coaching.take_if(|coaching| coaching.situation != situation || !coaching.holds(player));
        let coaching = self.coaching.get_or_insert_with(|| Coaching {
            situation,
            planner: Planner::begin(player, Style::of(player)),
            advice: None,
            row: piece.y,
        });
        if coaching.advice.is_none() && coaching.planner.advance() {
            coaching.advice = coaching.planner.advice();
        }
        coaching.advice
    }
}

impl Playing {
    fn fits(&self, player: &Player) -> bool {
        let now = player.stats().ticks;
        let on_course =
            |step: &Step| step.tick > now || (step.tick, step.expected) == (now, *player.falling());
        self.expected == (*player.field(), now)
            && (self.planner.is_some() || self.steps.last().is_some_and(on_course))
    }
}

impl Coaching {
    /// Keeps the advised place when the player holds as advised.
    fn follow_hold(&mut self, now: Situation) {
        if let Some(advice) = self.advice.as_mut().filter(|advice| advice.hold)
            && now
                == (Situation {
                    blocks: (advice.piece.block, Some(self.situation.blocks.0)),
                    ..self.situation
                })
        {
            (advice.hold, self.situation) = (false, now);
        }
    }

    /// Whether the advice can still be followed. It stays put for as long as it can.
    fn holds(&mut self, player: &Player) -> bool {
        let piece = player.falling().piece;
        let has_fallen = std::mem::replace(&mut self.row, piece.y) != piece.y;
        self.advice
            .filter(|advice| has_fallen && !advice.hold)
            .is_none_or(|advice| can_reach(piece, advice.piece, player.field()))
    }
}
