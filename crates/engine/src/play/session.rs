//! A hosted run with its types hidden, so that one play scene serves every game.

use serde::{Deserialize, Serialize};
use sim::{Controller, Seat, Seats};

use super::Ghost;
use super::by_link::Turn;
use super::handle::ViewRequest;
use super::saves::SaveState;
use super::{Ending, Help, Launch, MenuPlace, Role, Stage, Summary, Thumbs};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Input};
use crate::ui::Item;
use crate::{Context, Outcome, Pace, Report, RunResult, Transition, Tune};
use sim::Position;
use sim::internal::{LinkError, SharedRun};

/// Which run this is. It stays with the run through saving and resuming.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tag {
    pub run: u64,
    /// The day whose challenge it is, however late it ends.
    pub daily: Option<u32>,
    pub taken_over: bool,
    /// Whether it is played against a ghost.
    pub is_race: bool,
    /// Whether the second seat's commands come by link.
    pub is_by_link: bool,
    /// Whether its first help came when leaving would have cost a rated game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_forfeit: bool,
}

impl Tag {
    pub fn new(run: u64, daily: Option<u32>) -> Self {
        Self { run, daily, ..Self::default() }
    }

    /// The day on which the run with this identity began.
    pub fn first_day(run: u64) -> u32 {
        (Self::first_second(run) / 86_400) as u32
    }

    /// The second, counted from 1970, in which it began.
    pub fn first_second(run: u64) -> u64 {
        run >> 28
    }

    /// Whether it is a day's challenge that was begun after that day, and so does not rank.
    pub fn is_late_daily(&self) -> bool {
        self.daily.is_some_and(|day| day < Self::first_day(self.run))
    }
}

/// The seats of a run in which people here take those that are marked, and bots the others.
pub(super) fn seats_of(people: Vec<bool>) -> Seats {
    Seats::new(people.into_iter().map(Controller::person_or_bot).collect())
}

/// How a run is being hosted.
pub(crate) struct Status {
    pub role: Role,
    pub tag: Tag,
    /// Who has each seat or, in a replay, who had it.
    pub seats: Seats,
    pub save: SaveState,
    pub is_lesson: bool,
    pub ghost: Option<Ghost>,
    /// The name of whoever sends the links.
    pub opponent: Option<String>,
    /// How the player has done in a room, such as "Won against Ann". A race is won without finishing the run.
    pub standing: Option<String>,
    pub is_paused: bool,
    pub is_coached: bool,
    pub is_handed_over: bool,
    pub speed: u32,
    pub request: Option<ViewRequest>,
}

impl Status {
    pub fn new(role: Role, tag: Tag, seats: Seats) -> Self {
        Self {
            role,
            tag,
            seats,
            save: SaveState::default(),
            is_lesson: false,
            ghost: None,
            opponent: None,
            standing: None,
            is_paused: false,
            is_coached: false,
            is_handed_over: false,
            speed: 1,
            request: None,
        }
    }

    /// Where a seat's commands come from now.
    pub fn controller(&self, seat: Seat) -> Option<Controller> {
        match self.seats.controller(seat)? {
            _ if self.role == Role::Replay => Some(Controller::Record),
            Controller::Local if self.is_handed_over => Some(Controller::Bot),
            controller => Some(controller),
        }
    }

    /// How many seats are taken by people at this device.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|&(_, seat)| seat == Controller::Local).count()
    }

    pub fn has_people(&self) -> bool {
        self.seats.has(Controller::Local)
    }
}

/// Where a run stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub game: &'static str,
    pub rules: &'static str,
    pub pace: Pace,
    pub seed: u64,
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    pub is_assisted: bool,
    pub has_advice: bool,
    pub has_commands: bool,
}

/// The engine's buttons around a view, and the stage that they leave it.
pub(crate) struct Layout {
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
    /// The configuration, as RON.
    fn config(&self) -> String;
    fn split_area(&self) -> Rect;
    fn summary(&self) -> Summary;
    fn ending(&self) -> Ending;
    fn help(&self) -> Option<Help>;
    fn music(&self, usual: Option<Tune>) -> Option<Tune>;
    fn layout(&self, context: &Context) -> Layout;
    fn claims(&self, input: &Input) -> bool;
    fn has_dialog(&self) -> bool;

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition;
    fn tick(&mut self, context: &mut Context);
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, context: &Context);
    fn draw_miniature(&self, canvas: &mut Canvas, area: Rect, context: &Context);

    fn toggle_coach(&mut self);
    fn give_up(&mut self, context: &mut Context);
    /// The state, as a save holds it.
    fn snapshot(&self) -> String;
    /// The commands so far, unless the run keeps no record.
    fn log(&self) -> Option<&str>;
    /// How far the run has come, if it can be raced.
    fn race_position(&self) -> Option<Position>;
    /// The whole run, as `name` passes it on.
    fn shared(&self, name: &str) -> SharedRun;
    /// Applies commands that have come by link.
    fn receive(&mut self, turns: &[Turn], context: &Context) -> Result<(), LinkError>;
    fn record(&self) -> Option<String>;
    /// The launch of the next run.
    fn again(&self, context: &Context) -> Launch;
    fn restart_action(&self) -> Option<Action>;
    fn menu(&self, place: MenuPlace) -> Vec<Action>;
    fn choose(&self, action: Action, context: &mut Context) -> Transition;
    fn marks(&self) -> Vec<u32>;
}
