//! The bot: it plays a seat with a player's commands, and coaches.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use sim::{Bot, Searches, Seat, Task};

use super::planner::{Advice, Planner, timing};
use super::reach::can_reach;
use super::route::{Routes, Step};
use super::solver::{Answer, Solver};
use super::style::Style;
use crate::rules::{self, Block, Command, Field, Game, Key, Piece, Player, Spin};

/// Another mind, whose choices the AI's hands carry out.
pub trait Guest {
    /// The places that it wants for the falling block, the best first, or `None` if it forfeits. This is asked
    /// on every tick until it is ready, and then not again for that block.
    fn choose(&mut self, player: &Player) -> Poll<Option<Vec<(Piece, Spin)>>>;

    /// What it calls itself.
    fn name(&self) -> String;

    /// Why it last forfeited, once.
    fn take_forfeit(&mut self) -> Option<String>;
}

/// The AI of every mode. It thinks within its own ticks, so its play is the same on every machine and at
/// every playback speed. Only a drill's task takes a longer search.
#[derive(Default)]
pub struct AiPlayer {
    guest: Option<Rc<RefCell<dyn Guest>>>,
    wanted: Option<Wanted>,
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

/// The places that a guest or a drill's solution wants for one block.
struct Wanted {
    situation: Situation,
    search: Option<Task<Answer>>,
    places: Option<Vec<(Piece, Spin)>>,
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
    /// The block when the advice was last known to be within reach.
    piece: Piece,
}

impl<G: Game> Bot<G> for AiPlayer {
    type Advice = Advice;

    fn advise(&mut self, rules: &G, seat: Seat, searches: &Searches) -> Option<Advice> {
        self.coach(rules.player(seat)?, searches)
    }

    fn play(&mut self, rules: &G, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        if let Some(player) = rules.player(seat) {
            self.steer(player, searches, commands);
        }
    }
}

impl AiPlayer {
    /// A player that places blocks where a guest wants them.
    pub fn for_guest(guest: Rc<RefCell<dyn Guest>>) -> Self {
        Self { guest: Some(guest), ..Self::default() }
    }

    /// The places that are wanted for the falling block: none if the AI is free to choose.
    fn wanted(&mut self, player: &Player, searches: &Searches) -> Poll<Option<Vec<(Piece, Spin)>>> {
        if let Some(targets) = player.targets() {
            return Poll::Ready(Some(vec![(targets.target, Spin::None)]));
        }
        if let Some(rules::Task::Choose(places)) = player.task() {
            return Poll::Ready(Some(places.iter().map(|&place| (place, Spin::Full)).collect()));
        }
        if self.guest.is_none() && player.task().is_none() {
            return Poll::Ready(Some(Vec::new()));
        }
        let situation = Situation::of(player);
        self.wanted.take_if(|wanted| wanted.situation != situation);
        let wanted = self.wanted.get_or_insert_with(|| {
            let search = Solver::for_player(player).map(|solver| searches.start(solver));
            Wanted { situation, search, places: None }
        });
        if wanted.places.is_none() {
            wanted.places = match (&self.guest, &wanted.search) {
                (Some(guest), _) => std::task::ready!(guest.borrow_mut().choose(player)),
                (_, Some(search)) if !search.is_done() => return Poll::Pending,
                (_, search) => match search.as_ref().and_then(Task::best) {
                    Some(Answer::Found(places)) => Some(places[..1].to_vec()),
                    _ => Some(Vec::new()),
                },
            };
        }
        Poll::Ready(wanted.places.clone())
    }

    /// Adds this tick's commands.
    fn steer(&mut self, player: &Player, searches: &Searches, commands: &mut Vec<Command>) {
        if player.piece().is_none() {
            return;
        }
        let now = player.stats().ticks;
        self.playing.take_if(|playing| !playing.fits(player));
        if self.playing.is_none() {
            commands.extend(Key::ALL.into_iter().filter(|&key| player.is_held(key)).map(Key::release));
            match self.wanted(player, searches) {
                Poll::Pending => {}
                Poll::Ready(None) => commands.push(Command::GiveUp),
                Poll::Ready(Some(wanted)) => {
                    let planner = Some(Planner::begin(player, Style::of(player), &wanted));
                    self.playing =
                        Some(Playing { expected: (*player.field(), now), planner, steps: Vec::new() });
                }
            }
        }
        let Some(playing) = &mut self.playing else { return };
        playing.expected.1 = now.saturating_add(1);
        if let Some(planner) = playing.planner.take_if(Planner::advance) {
            playing.steps = planner.plan();
        }
        while let Some(step) = playing.steps.pop_if(|step| step.tick == now) {
            commands.push(step.command);
        }
    }

    fn coach(&mut self, player: &Player, searches: &Searches) -> Option<Advice> {
        let (piece, situation) = (player.piece()?, Situation::of(player));
        if let Some(coaching) = &mut self.coaching {
            coaching.follow_hold(situation);
        }
        self.coaching.take_if(|coaching| coaching.situation != situation || !coaching.holds(player));
        if self.coaching.is_none()
            && let Poll::Ready(Some(wanted)) = self.wanted(player, searches)
        {
            let planner = Planner::begin(player, Style::of(player), &wanted);
            self.coaching = Some(Coaching { situation, planner, advice: None, piece });
        }
        let coaching = self.coaching.as_mut()?;
        if coaching.advice.is_none() && coaching.planner.advance() {
            coaching.advice = coaching.planner.advice();
        }
        coaching.advice
    }
}

impl Playing {
    fn fits(&self, player: &Player) -> bool {
        let now = player.stats().ticks;
        let is_on_course = match self.steps.last() {
            Some(step) => step.tick > now || (step.tick, step.expected) == (now, *player.falling()),
            // With no hard drop, the block is still on its way after the last step.
            None => self.planner.is_some() || !player.mechanics().has_hard_drop(),
        };
        self.expected == (*player.field(), now) && is_on_course
    }
}

impl Coaching {
    /// Keeps the advised place when the player holds as advised.
    fn follow_hold(&mut self, now: Situation) {
        if let Some(advice) = self.advice.as_mut().filter(|advice| advice.hold) {
            let after_hold =
                Situation { blocks: (advice.piece.block, Some(self.situation.blocks.0)), ..self.situation };
            if now == after_hold {
                (advice.hold, self.situation) = (false, now);
            }
        }
    }

    /// Whether the advice can still be followed. It stays put for as long as it can.
    fn holds(&mut self, player: &Player) -> bool {
        let (piece, field) = (player.falling().piece, player.field());
        let has_fallen = std::mem::replace(&mut self.piece, piece).y != piece.y;
        let Some(advice) = self.advice.filter(|advice| has_fallen && !advice.hold) else { return true };
        if player.mechanics().has_finesse() {
            return can_reach(piece, advice.piece, field);
        }
        // Gravity decides what is in reach, given the quickest hands.
        let (timing, _) = timing(player, Style { pace: 1, ..Style::of(player) });
        let routes = Routes::explore(*player.falling(), 0, field, &timing);
        routes.destinations.iter().any(|to| to.piece.plain() == advice.piece.plain())
    }
}
