//! The one view of all three rule sets.
//!
//! Only this file is generic. It hands a [`Snapshot`] of the run to `keyboard` and `gestures` (input),
//! `effects` and `sounds` (events), and `classic`, `modern` and `versus` (the three pages).

mod callout;
mod classic;
mod effects;
mod gestures;
mod keyboard;
mod modern;
mod panels;
mod snapshot;
mod sounds;
mod summary;
mod versus;
mod well;

use std::marker::PhantomData;

use engine::gfx::{Canvas, Rect};
use engine::input::{Action, Input};
use engine::ui::Item;
use engine::{Context, Ending, Play, Seat, Summary, Thumbs, Transition, View};

use self::effects::Effects;
use self::gestures::Gestures;
use self::keyboard::{Keyboard, SeatCommands};
use self::snapshot::{Playable, Snapshot};
use super::actions::{FASTER, RESTART, RESULT, SLOWER};
use super::art::draw_backdrop;
use super::pages::Credits;
use crate::ai::AiPlayer;
use crate::rules::{Command, Event, EventKind, Key, Mode, Status};

/// The speeds at which the AI can be watched.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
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
            keys: self.keyboard.keys(),
            advice: play.advice().copied(),
            speed: play.speed(),
            tally: play.rules().wins(),
            group: &self.group,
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

    fn use_tool(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> bool {
        let (mode, speed) = (self.snapshot(play).mode(), play.speed());
        let is_watched = self.snapshot(play).is_watched();
        let (has_worked, sound) = if is_watched && input.pressed(FASTER) {
            let faster = SPEEDS.into_iter().find(|&next| next > speed);
            play.set_speed(faster.unwrap_or(speed));
            (faster.is_some(), "faster")
        } else if is_watched && input.pressed(SLOWER) {
            let slower = SPEEDS.into_iter().rfind(|&next| next < speed);
            play.set_speed(slower.unwrap_or(speed));
            (slower.is_some(), "slower")
        } else if mode == Mode::Practice && input.repeated(Action::UNDO) {
            (play.undo_to(play.rules().steps().saturating_sub(1)), "undo")
        } else if mode == Mode::Practice && input.repeated(Action::REDO) {
            (play.redo(), "redo")
        } else if mode == Mode::Practice && input.pressed(RESULT) {
            // A thumb may have slipped from the buttons beside this one, so it gets the chance to undo.
            self.offers_undo &= context.screen().is_touch() && !self.effects[0].has_ended();
            Self::send_all(vec![(Seat::FIRST, Command::GiveUp)], play, context);
            return true;
        } else if Mode::MODERN.contains(&mode) && input.pressed(RESTART) {
            play.restart();
            (true, "redo")
        } else {
            return false;
        };
        sounds::play(if has_worked { sound } else { "blocked" }, context);
        true
    }
}

impl<G: Playable> View for Playfield<G> {
    type Rules = G;
    type Bot = AiPlayer;

    fn new(play: &Play<Self>, context: &Context) -> Self {
        let players = play.rules().players();
        Self {
            keyboard: Keyboard::new(players),
            gestures: Gestures::default(),
            effects: players.iter().map(Effects::new).collect(),
            offers_undo: players[0].mode() == Mode::Practice && play.is_person(Seat::FIRST),
            is_parked: false,
            group: Credits::load(context).0.group,
            rules: PhantomData,
        }
    }

    fn bot(_: &G::Config, _: Seat, _: u64) -> AiPlayer {
        AiPlayer::default()
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        if self.use_tool(input, play, context) {
            return Transition::Stay;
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
        self.gestures.tick();
        self.is_parked &= play.is_person(Seat::FIRST);
        if !self.is_parked {
            let commands = self.keyboard.settle(play.rules().players(), Self::seated(play), context);
            Self::send_all(commands, play, context);
        }
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        let is_end = |event: &&Event| matches!(event.kind, EventKind::Lost | EventKind::Won);
        let shown: Vec<_> =
            events.iter().filter(|event| play.speed() <= FASTEST_WITH_EFFECTS || is_end(event)).collect();
        let snapshot = self.snapshot(play);
        sounds::play_events(&shown, &snapshot, context);
        let (grids, players) = (snapshot.grids(context), play.rules().players());
        for (seat, (effects, grid)) in self.effects.iter_mut().zip(grids).enumerate() {
            effects.tick(&players[seat]);
            for event in shown.iter().filter(|event| event.seat.index() == seat) {
                effects.show(&event.kind, &players[seat], grid, context.reduced_motion());
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let snapshot = self.snapshot(play);
        draw_backdrop(canvas, context);
        match snapshot.mode() {
            Mode::Classic => classic::draw(canvas, &snapshot, context),
            Mode::Versus => versus::draw(canvas, &snapshot, context),
            _ => modern::draw(canvas, &snapshot, context),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        well::draw_card(canvas, area, &self.snapshot(play), context);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        summary::summarise(&self.snapshot(play), &play.result())
    }

    fn ending(&self, play: &Play<Self>) -> Ending {
        let waits = self.offers_undo && play.rules().players()[0].status() == Status::Lost;
        if self.effects[0].has_ended() && !waits { Ending::Dialog } else { Ending::Showing }
    }

    fn again(&self, play: &Play<Self>) -> G::Config {
        play.rules().again(play.config(), play.is_person(Seat::FIRST))
    }

    fn thumbs(&self, play: &Play<Self>) -> Thumbs {
        keyboard::thumbs(&self.snapshot(play))
    }

    fn tools(&self, play: &Play<Self>) -> Vec<Item<Action>> {
        let snapshot = self.snapshot(play);
        if snapshot.is_watched() {
            vec![
                Item::tool(SLOWER, "⏮", "Slower").enabled(snapshot.speed > SPEEDS[0]),
                Item::tool(FASTER, "⏭", "Faster").enabled(snapshot.speed < SPEEDS[SPEEDS.len() - 1]),
            ]
        } else if snapshot.mode() == Mode::Practice {
            vec![
                Item::tool(Action::UNDO, "↺", "Undo").enabled(snapshot.players[0].stats().keys > 0),
                Item::tool(Action::REDO, "↻", "Redo").enabled(play.can_redo()),
                Item::tool(RESULT, "★", "Result"),
            ]
        } else {
            Vec::new()
        }
    }

    fn rewound(&mut self, play: &Play<Self>, context: &Context) {
        *self = Self { is_parked: play.can_redo(), ..Self::new(play, context) };
    }

    fn holds_time(&self) -> bool {
        self.is_parked
    }
}
