//! A hosted run with its types hidden, so that one play scene serves every game.

use serde::{Deserialize, Serialize};

use super::handle::Wish;
use super::{Ending, Launch, Role, Stage, Summary, Thumbs};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Input};
use crate::ui::Item;
use crate::{Context, Outcome, Pace, Report, RunResult, Transition, Tune};

/// Which run this is. It stays with the run through saving and resuming.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tag {
    pub run: u64,
    /// The day whose challenge it is, however late it ends.
    pub daily: Option<u32>,
    pub taken_over: bool,
    /// When it was last saved, in microseconds since 1970.
    pub saved: u64,
}

/// How a run is being hosted.
#[derive(Clone, Debug)]
pub(crate) struct Status {
    pub role: Role,
    pub tag: Tag,
    /// For each seat, whether it is a person's.
    pub people: Vec<bool>,
    pub is_paused: bool,
    pub is_coached: bool,
    pub is_handed_over: bool,
    pub speed: u32,
    pub wish: Option<Wish>,
}

impl Status {
    pub fn new(role: Role, tag: Tag, people: Vec<bool>) -> Self {
        Self {
            role,
            tag,
            people,
            is_paused: false,
            is_coached: false,
            is_handed_over: false,
            speed: 1,
            wish: None,
        }
    }

    pub fn has_people(&self) -> bool {
        self.people.contains(&true)
    }
}

/// Where a run stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub game: &'static str,
    pub pace: Pace,
    pub seed: u64,
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    pub is_assisted: bool,
    pub has_advice: bool,
    pub has_commands: bool,
}

/// The engine's buttons around a view, and the stage that they leave it.
pub(crate) struct Furniture {
    pub stage: Stage,
    pub thumbs: Thumbs,
    pub tools: Vec<Item<Action>>,
}

/// A run with its view and bots.
pub(crate) trait Session {
    fn status(&self) -> &Status;
    fn status_mut(&mut self) -> &mut Status;
    fn facts(&self) -> Facts;
    fn report(&self) -> Report;
    fn checksum(&self) -> u32;
    fn result(&self) -> RunResult;
    fn summary(&self) -> Summary;
    fn ending(&self) -> Ending;
    fn music(&self, usual: Option<Tune>) -> Option<Tune>;
    fn furniture(&self, context: &Context) -> Furniture;
    fn claims(&self, input: &Input) -> bool;
    fn has_dialog(&self) -> bool;

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;
    fn tick(&mut self, context: &mut Context);
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, context: &Context);

    fn toggle_coach(&mut self);
    fn give_up(&mut self, context: &mut Context);
    /// The text of a save, with the commands if they take at most `most_log_bytes`.
    fn save(&self, most_log_bytes: usize) -> String;
    fn record(&self) -> Option<String>;
    /// The launch of the next run.
    fn again(&self) -> Launch;
}
