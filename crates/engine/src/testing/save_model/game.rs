//! A game whose every command is a different number, so that each can be traced to a save or a replay.

use serde::{Deserialize, Serialize};

use crate::gfx::{Canvas, Color, Rect, palette};
use crate::input::Input;
use crate::{
    Bot, Context, Ending, Entry, Game, Help, Launch, Mode, Outcome, Pace, Play, Report, Rules, RunResult,
    Searches, Seat, Summary, Transition, View,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Numbers {
    count: u32,
    is_over: bool,
}

impl Rules for Numbers {
    const GAME: &str = "numbers";
    const NAME: &str = "numbers-1";
    const PACE: Pace = Pace::RealTime;
    type Config = u8;
    /// An empty text ends the run.
    type Command = String;
    type Event = ();
    type Refusal = &'static str;

    fn new(_: &u8, _: u64) -> Result<Self, Self::Refusal> {
        Ok(Self { count: 0, is_over: false })
    }

    fn apply(&mut self, _: Seat, command: String, _: &mut Vec<()>) -> Result<(), Self::Refusal> {
        self.count += 1;
        self.is_over = command.is_empty();
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<()>) {}

    fn outcome(&self) -> Option<Outcome> {
        self.is_over.then_some(Outcome::Over)
    }

    fn report(&self) -> Report {
        Report::default().with("count", self.count)
    }

    fn result(&self, mode: &u8) -> RunResult {
        RunResult::new(format!("mode-{mode}"), self.outcome())
    }

    fn steps(&self) -> u32 {
        self.count
    }
}

/// The game, its view and its bot, which does nothing. Whatever is pasted is a command, apart from `undo`.
pub struct Pasting;

impl Bot<Numbers> for Pasting {
    type Advice = ();

    fn advise(&mut self, _: &Numbers, _: Seat, _: &Searches) -> Option<()> {
        None
    }

    fn play(&mut self, _: &Numbers, _: Seat, _: &Searches, _: &mut Vec<String>) {}
}

impl View for Pasting {
    type Rules = Numbers;
    type Bot = Self;

    fn new(_: &Play<Self>, _: &Context) -> Self {
        Self
    }

    fn bot(_: &u8, _: Seat, _: u64) -> Self {
        Self
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, _: &mut Context) -> Transition {
        match input.pasted() {
            Some("undo") => drop(play.undo_to(play.rules().count.saturating_sub(3))),
            Some(text) => drop(play.send(Seat::FIRST, text.to_owned())),
            None => {}
        }
        Transition::Stay
    }

    fn animate(&mut self, _: &[()], _: &Play<Self>, _: &mut Context) {}

    fn draw(&self, _: &mut Canvas, _: &Play<Self>, _: &Context) {}

    fn draw_card(&self, _: &mut Canvas, _: Rect, _: &Play<Self>, _: &Context) {}

    fn summary(&self, _: &Play<Self>) -> Summary {
        Summary::new("Over", "Numbers", "")
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        Ending::Own
    }
}

impl Game for Pasting {
    fn name(&self) -> &'static str {
        Numbers::GAME
    }

    fn title(&self) -> &'static str {
        "Numbers"
    }

    fn accent(&self) -> Color {
        palette::YELLOW
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<Self>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        Vec::new()
    }

    fn demo(&self, _: u32) -> Launch {
        Launch::new::<Self>(0)
    }

    fn help(&self) -> Help {
        Help::new(&[], &[])
    }
}
