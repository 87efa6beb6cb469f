//! A tiny game that names everything which the engine remembers: four presses of Space win it, and Enter loses.

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::{Input, Key};
use engine::{
    Bot, Bout, Context, Controller, Entry, Game, Goal, Help, Ladder, Launch, Look, Medal, Mode, Options,
    Outcome, Pace, Play, Report, Restoring, Rules, RunResult, Searches, Seat, Summary, Table, Target,
    Transition, Unit, View,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Climb {
    ticks: u64,
    /// The tick of each step.
    steps: Vec<u64>,
    has_fallen: bool,
}

impl Rules for Climb {
    const GAME: &str = "steps";
    const NAME: &str = "climb-1";
    const PACE: Pace = Pace::RealTime;
    /// Whether a person plays.
    type Config = bool;
    /// A step, or else a fall.
    type Command = bool;
    type Event = ();
    type Refusal = &'static str;

    fn new(_: &bool, _: u64) -> Result<Self, &'static str> {
        Ok(Self::default())
    }

    fn apply(&mut self, _: Seat, is_step: bool, _: &mut Vec<()>) -> Result<(), &'static str> {
        self.steps.extend(is_step.then_some(self.ticks));
        self.has_fallen = !is_step;
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<()>) {
        self.ticks += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.has_fallen || self.steps.len() >= 4).then_some(Outcome::Won(Seat(self.has_fallen.into())))
    }

    fn report(&self) -> Report {
        Report::default()
    }

    fn controllers(&is_person: &bool) -> Vec<Controller> {
        vec![Controller::person_or_bot(is_person)]
    }

    fn result(&self, _: &bool) -> RunResult {
        let mut result =
            RunResult::new("climb", self.outcome()).with_figure("steps", self.steps.len() as u64);
        for (index, &tick) in self.steps.iter().enumerate() {
            result = result.with_split(format!("Step {}", index + 1), Unit::Time, tick);
        }
        if result.is_won() { result.with_score("climb", Unit::Time, self.ticks) } else { result }
    }
}

struct Climber;

impl Bot<Climb> for Climber {
    type Advice = ();

    fn advise(&mut self, _: &Climb, _: Seat, _: &Searches) -> Option<()> {
        Some(())
    }

    fn play(&mut self, _: &Climb, _: Seat, _: &Searches, commands: &mut Vec<bool>) {
        commands.push(true);
    }
}

struct Stairs;

impl View for Stairs {
    type Rules = Climb;
    type Bot = Climber;

    fn new(_: &Play<Self>, _: &Context) -> Self {
        Self
    }

    fn bot(_: &bool, _: Seat, _: u64) -> Climber {
        Climber
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, _: &mut Context) -> Transition {
        if let Some(key @ (Key::Space | Key::Enter)) = input.key() {
            let _ = play.send(Seat::FIRST, key == Key::Space);
        }
        Transition::Stay
    }

    fn animate(&mut self, _: &[()], _: &Play<Self>, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        canvas.fill(canvas.bounds(), palette::INK);
        let words = format!("Stairs of {}", context.look("steps", "Stairs"));
        canvas.text(&words, play.stage().field, Style::body(palette::WHITE).centered());
    }

    fn draw_card(&self, _: &mut Canvas, _: Rect, _: &Play<Self>, _: &Context) {}

    /// As many facts as a result may have.
    fn summary(&self, play: &Play<Self>) -> Summary {
        let summary = Summary::new("The end", "Climb", Unit::Time.format(play.rules().ticks));
        (0..10).fold(summary, |summary, fact| summary.fact(format!("Fact {fact}"), fact))
    }
}

const GOALS: [Goal; 3] = [
    Goal::new("top", Medal::Bronze, "At the top", "Climb all four steps")
        .measured(Target::AtLeast(4), |result| Some(result.figure("steps"))),
    Goal::new("ten", Medal::Silver, "Ten steps", "Climb ten steps in all")
        .measured(Target::Total(10), |result| Some(result.figure("steps"))),
    Goal::new("quick", Medal::Gold, "In a flash", "Climb within a second")
        .measured(Target::AtMost(60), |result| result.score("climb"))
        .timed()
        .proved_by(|score| score.value <= 60),
];
const LOOKS: [Look; 2] = [
    Look::new("Stairs", "Wood", |_, _, _| {}),
    Look::new("Stairs", "Marble", |_, _, _| {}).unlocked_by("top"),
];
const LADDERS: [Ladder; 1] =
    [Ladder::new("climb", "Climbing", 1500, |result| Some(Bout::new(1500, result.outcome?)))];

/// Progress that is kept outside the history.
#[derive(Default, Serialize, Deserialize)]
struct Reached(u32);

impl Options for Reached {
    const FILE: &str = "steps/reached.ron";
}

pub struct Steps;

impl Game for Steps {
    fn name(&self) -> &'static str {
        Climb::GAME
    }

    fn title(&self) -> &'static str {
        "Steps"
    }

    fn accent(&self) -> Color {
        palette::AQUA
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<Stairs>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        let entry = |label, is_person| {
            Entry::new(label, move |context| Launch::new::<Stairs>(is_person).start(context))
        };
        vec![entry("Play", true), entry("Watch", false)]
    }

    fn demo(&self, _: u32) -> Launch {
        Launch::new::<Stairs>(false)
    }

    fn help(&self) -> Help {
        Help::new(&[], &[])
    }

    fn tables(&self) -> Vec<Table> {
        vec![Table::new("climb", "Climb", Unit::Time).anonymous()]
    }

    fn goals(&self) -> &'static [Goal] {
        &GOALS
    }

    fn looks(&self) -> &'static [Look] {
        &LOOKS
    }

    fn ladders(&self) -> &'static [Ladder] {
        &LADDERS
    }

    fn restore(&self, backup: &Restoring, context: &mut Context) {
        backup.merge(context, |mine: &mut Reached, theirs| mine.0 = mine.0.max(theirs.0));
    }
}
