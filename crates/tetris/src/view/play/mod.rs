//! The one view of all rule sets.
//!
//! Only this file and `tools` are generic. They hand a [`Snapshot`] of the run to `keyboard` and `gestures`
//! (input), `effects` and `sounds` (events), and `classic`, `modern` and `versus` (the three pages).

mod callout;
mod classic;
mod drill;
mod effects;
mod finesse;
mod gestures;
mod keyboard;
mod layout;
mod modern;
mod pad;
mod panels;
mod playable;
mod snapshot;
mod sounds;
mod summary;
mod tools;
mod versus;
mod well;

use std::marker::PhantomData;

use engine::gfx::{Canvas, Rect};
use engine::input::{Action, Input};
use engine::ui::Item;
use engine::{
    Context, Ending, Help, Launch, MenuPlace, Play, Role, Seat, Summary, Thumbs, Transition, Tune, View,
};

use self::effects::Effects;
use self::gestures::Gestures;
use self::keyboard::{Keyboard, SeatCommands};
use self::layout::{Layout, Page};
use self::playable::{Playable, Restart};
use self::snapshot::Snapshot;
pub(super) use self::sounds::play as play_sound;
use super::actions::RESTART;
use super::art::draw_backdrop;
use super::guest;
use super::looks::{KOROBEINIKI, SNOWFALL, TROIKA};
use super::pages::{self, Credits};
use super::preferences::{Preferences, WeakTargets};
use crate::ai::AiPlayer;
use crate::rules::{Control, Event, EventKind, Key, Mode, Player, Status};

/// Above this speed the effects would be a blur and the sounds a buzz.
const FASTEST_WITH_EFFECTS: u32 = 5;

/// The view of a Tetris rule set.
pub(super) struct Playfield<G> {
    keyboard: Keyboard,
    gestures: Gestures,
    /// By seat.
    effects: Vec<Effects>,
    /// Whether a Practice game that has topped out may still be taken back.
    offers_undo: bool,
    /// Whether the game stands still after an undo. Letting go of a key that was down at that moment is a
    /// command, and would end the chance to redo.
    is_parked: bool,
    /// Whether the next restart of a drill moves on to another deal or problem.
    moves_on: bool,
    group: String,
    rules: PhantomData<G>,
}

impl<G: Playable> Playfield<G> {
    fn snapshot<'a>(&'a self, play: &'a Play<Self>) -> Snapshot<'a> {
        Snapshot {
            players: play.rules().players(),
            effects: &self.effects,
            stage: play.stage(),
            role: play.role(),
            people: Self::seated(play),
            names: [Seat::FIRST, Seat::SECOND].map(|seat| play.name(seat)),
            keys: self.keyboard.keys(),
            advice: play.advice().copied(),
            speed: play.speed(),
            tally: play.rules().wins(),
            group: &self.group,
            drill: G::drill(play.config()),
            has_ghost: play.has_ghost(),
            is_ranked: G::is_ranked(play.config()),
        }
    }

    fn seated(play: &Play<Self>) -> [bool; 2] {
        [Seat::FIRST, Seat::SECOND].map(|seat| play.is_person(seat))
    }

    fn send_all(commands: SeatCommands, play: &mut Play<Self>, context: &mut Context) {
        for (seat, command) in commands {
            sounds::play_refusal(play.send(seat, command), context);
        }
    }

    /// Where the words of a lesson or a drill stand.
    pub fn sign_area(&self, play: &Play<Self>, context: &Context) -> Rect {
        Layout::new(&self.snapshot(play), context).first
    }

    /// Remembers the finesse drill's weak targets, and tells why a guest has forfeited.
    fn follow_up(events: &[Event], player: &Player, context: &mut Context) {
        let has = |is_wanted: fn(&EventKind) -> bool| events.iter().any(|event| is_wanted(&event.kind));
        if let Some(round) = player.targets()
            && has(|kind| matches!(kind, EventKind::Judged { .. }))
            && context.options::<WeakTargets>().targets != round.weak
        {
            context.change_options(|weak: &mut WeakTargets| weak.targets.clone_from(&round.weak));
        }
        if has(|kind| *kind == EventKind::Lost)
            && let Some(cause) = guest::get().and_then(|guest| guest.borrow_mut().take_forfeit())
        {
            context.notify(format!("{} forfeits: {cause}", guest::name()));
        }
    }
}

impl<G: Playable> View for Playfield<G> {
    type Rules = G;
    type Bot = AiPlayer;

    fn new(play: &Play<Self>, context: &Context) -> Self {
        let players = play.rules().players();
        Self {
            keyboard: Keyboard::new(if play.is_online() { &players[..1] } else { players }, context),
            gestures: Gestures::default(),
            effects: players.iter().map(Effects::new).collect(),
            offers_undo: players[0].mode() == Mode::Practice && play.is_person(Seat::FIRST),
            is_parked: false,
            moves_on: false,
            group: Credits::load(context).0.group,
            rules: PhantomData,
        }
    }

    fn bot(config: &G::Config, seat: Seat, _: u64) -> AiPlayer {
        // The protocol knows only the standard field, with hold.
        let is_for_guest = |player: &Player| match player.control() {
            Control::Ai(_) => player.mode() != Mode::Versus && player.mechanics().has_hold,
            control => control == Control::Guest,
        };
        let guest = guest::get()
            .filter(|_| G::new(config, 0).is_ok_and(|rules| rules.player(seat).is_some_and(is_for_guest)));
        guest.map_or_else(AiPlayer::default, AiPlayer::for_guest)
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if let Some(transition) = self.use_tool(input, play, context) {
            return transition;
        }
        self.offers_undo &= !(input.is_any_press() && self.effects[0].has_ended());
        let mut gestures = std::mem::take(&mut self.gestures);
        let mut commands = gestures.handle(input, &self.snapshot(play), context);
        self.gestures = gestures;
        commands.extend(self.keyboard.handle(input, Self::seated(play), context));
        if !commands.is_empty() && std::mem::take(&mut self.is_parked) {
            Self::send_all(Key::ALL.map(|key| (Seat::FIRST, key.release())).into(), play, context);
        }
        Self::send_all(commands, play, context);
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let taps = self.gestures.tick(play.rules().first());
        self.keyboard.follow_settings(play.rules().players(), context);
        self.is_parked &= play.is_person(Seat::FIRST);
        if !self.is_parked {
            let (players, is_dragged_down) = (play.rules().players(), self.gestures.holds_down());
            let commands = self.keyboard.settle(players, Self::seated(play), is_dragged_down, context);
            Self::send_all([commands, taps].concat(), play, context);
        }
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let is_end = |event: &&Event| matches!(event.kind, EventKind::Lost | EventKind::Won);
        let shown: Vec<_> =
            events.iter().filter(|event| play.speed() <= FASTEST_WITH_EFFECTS || is_end(event)).collect();
        let snapshot = self.snapshot(play);
        let coaches_finesse = finesse::is_coached(&snapshot, context);
        sounds::play_events(&shown, &snapshot, coaches_finesse, context);
        let (grids, players) = (snapshot.grids(context), play.rules().players());
        for (seat, (effects, grid)) in self.effects.iter_mut().zip(grids).enumerate() {
            effects.tick(&players[seat]);
            for event in shown.iter().filter(|event| event.seat.index() == seat) {
                effects.show(&event.kind, &players[seat], grid, context.reduced_motion());
                if coaches_finesse && seat == 0 {
                    effects.finesse.show(&event.kind);
                }
            }
        }
        if play.role() == Role::Live {
            Self::follow_up(events, &players[0], context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let snapshot = self.snapshot(play);
        draw_backdrop(canvas, context);
        let layout = Layout::new(&snapshot, context);
        match Page::of(snapshot.mode()) {
            Page::Classic => classic::draw(canvas, &layout, &snapshot, context),
            Page::Modern => modern::draw(canvas, &layout, &snapshot, context),
            Page::Versus => versus::draw(canvas, &layout, &snapshot, context),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        well::draw_card(canvas, area, &self.snapshot(play), context);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        well::draw_miniature(canvas, area, &self.snapshot(play), context);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        summary::summarise(&self.snapshot(play), &play.result())
    }

    fn ending(&self, play: &Play<Self>) -> Ending {
        let waits = self.offers_undo && play.rules().first().status() == Status::Lost;
        if self.snapshot(play).is_puzzle() {
            Ending::Own
        } else if self.effects[0].has_ended() && !waits {
            Ending::Dialog
        } else {
            Ending::Showing
        }
    }

    fn next_run(&self, play: &Play<Self>, context: &Context) -> Launch {
        let restart = Restart {
            is_person: play.is_person(Seat::FIRST),
            moves_on: self.moves_on,
            is_assisted: play.is_assisted(),
            seed: play.run().seed(),
        };
        play.rules().next_run(play.config(), restart, context)
    }

    fn for_race(config: G::Config, context: &Context) -> G::Config {
        G::for_race(config, Preferences::of(context).classic.handling, context.has_countdowns())
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        Layout::ghost_area(&self.snapshot(play))
    }

    fn restart_action(&self, play: &Play<Self>) -> Option<Action> {
        self.snapshot(play).has_restart_key().then_some(RESTART)
    }

    fn menu(&self, play: &Play<Self>, place: MenuPlace) -> Vec<Action> {
        tools::menu(&self.snapshot(play), place)
    }

    fn choose(&self, action: Action, play: &Play<Self>, context: &mut Context) -> Transition {
        tools::choose(action, play, context)
    }

    fn marks(&self, play: &Play<Self>) -> Vec<u32> {
        let stats = play.run().rules().first().stats();
        // The run's clock also counts the countdown.
        let lead = play.run().ticks().saturating_sub(stats.ticks);
        stats.fault_ticks.iter().map(|tick| tick + lead).collect()
    }

    fn help(&self, play: &Play<Self>) -> Option<Help> {
        Some(pages::help(play.rules().first().mode()))
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let snapshot = self.snapshot(play);
        let tune = match usual? {
            chosen if chosen != KOROBEINIKI => chosen,
            _ if snapshot.has_sign() => SNOWFALL,
            _ if snapshot.mode() == Mode::Master => TROIKA,
            _ => KOROBEINIKI,
        };
        let is_heard = |seat: usize| snapshot.people[seat] || !snapshot.people.contains(&true);
        Some(tune.urgent(
            self.effects.iter().enumerate().any(|(seat, effects)| effects.is_in_danger && is_heard(seat)),
        ))
    }

    fn split_area(&self, play: &Play<Self>) -> Rect {
        // Under the rows in which blocks enter.
        let room = play.stage().room;
        Rect { y: room.center().y - 100, h: 28, ..room }
    }

    fn thumbs(&self, play: &Play<Self>) -> Thumbs {
        keyboard::thumbs(&self.snapshot(play))
    }

    fn tools(&self, play: &Play<Self>) -> Vec<Item<Action>> {
        tools::buttons(&self.snapshot(play), play.can_redo())
    }

    fn rewound(&mut self, play: &Play<Self>, context: &Context) {
        *self = Self { is_parked: play.can_redo(), ..Self::new(play, context) };
    }

    fn holds_time(&self) -> bool {
        self.is_parked
    }
}
