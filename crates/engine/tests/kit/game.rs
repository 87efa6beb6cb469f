//! Ledge: walk right to a flag, and do not step off the left end.

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::input::{Action, Input};
use engine::ui::{self, Card, FormPage, Icon, Words};
use engine::{Bot, Context, Entry, Game, Help, Launch, Lesson, Mode, Outcome, Pace, Play, Program, Report};
use engine::{Rules, Searches, Seat, Step, Summary, Thumb, Thumbs, Transition, Tune, Tutorial, View};
use serde::{Deserialize, Serialize};

const FLAG: i32 = 9;
const TUNE: Tune = Tune::new(
    "ledge",
    r#"(bpm: 60, steps: 1, voices: [
        (patterns: { "a": "C4:32" }, order: "a"),
        (heard: Urgent, patterns: { "a": "h" }, order: "a"),
    ])"#,
);
const WALK: Words = Words::new("Press {} to walk.", &[Action::RIGHT], "Tap the arrow to walk.");

pub fn program() -> Program {
    Program::of(Ledge { fills_screen: true })
}

#[derive(Clone, Serialize, Deserialize)]
struct Walker(i32);

impl Rules for Walker {
    const GAME: &str = "ledge";
    const NAME: &str = "walker-1";
    const PACE: Pace = Pace::RealTime;
    /// The place to start at.
    type Config = i32;
    /// Whether the step is to the right.
    type Command = bool;
    type Event = bool;
    type Refusal = &'static str;

    fn new(start: &i32, _: u64) -> Result<Self, &'static str> {
        Ok(Self(*start))
    }

    fn apply(&mut self, _: Seat, is_right: bool, events: &mut Vec<bool>) -> Result<(), &'static str> {
        self.0 += if is_right { 1 } else { -1 };
        events.push(is_right);
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<bool>) {}

    fn outcome(&self) -> Option<Outcome> {
        (self.0 < 0 || self.0 >= FLAG).then_some(Outcome::Over)
    }

    fn report(&self) -> Report {
        Report::default().with("place", self.0)
    }
}

struct Idle;

impl Bot<Walker> for Idle {
    type Advice = ();

    fn advise(&mut self, _: &Walker, _: Seat, _: &Searches) -> Option<()> {
        None
    }

    fn play(&mut self, _: &Walker, _: Seat, _: &Searches, _: &mut Vec<bool>) {}
}

struct LedgeView;

impl View for LedgeView {
    type Rules = Walker;
    type Bot = Idle;

    fn new(_: &Play<Self>, _: &Context) -> Self {
        Self
    }

    fn bot(_: &i32, _: Seat, _: u64) -> Idle {
        Idle
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, _: &mut Context) -> Transition {
        if input.pressed(Action::LEFT) || input.pressed(Action::RIGHT) {
            let _ = play.send(Seat::FIRST, input.pressed(Action::RIGHT));
        }
        Transition::Stay
    }

    fn animate(&mut self, _: &[bool], _: &Play<Self>, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        ui::draw_backdrop(canvas, context);
        self.draw_card(canvas, play.stage().with_field(336, 480).field, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, _: &Play<Self>, _: &Context) {
        canvas.fill(area, palette::GREEN);
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        const LEFT: &[&[Thumb]] = &[&[Thumb::Button("◀", "Left", Action::LEFT)]];
        const RIGHT: &[&[Thumb]] = &[&[Thumb::Button("▶", "Right", Action::RIGHT)]];
        Thumbs::new(LEFT, RIGHT)
    }

    fn summary(&self, _: &Play<Self>) -> Summary {
        Summary::new("Over", "Walk", "a walk")
    }

    fn help(&self, _: &Play<Self>) -> Option<Help> {
        const LESSONS: &[Lesson] = &[Lesson::saying("On foot", WALK, |_, _, _| {})];
        Some(Help::new(LESSONS, &[]).with_gestures(&[("Tap", "Step")]))
    }

    fn music(&self, play: &Play<Self>, _: Option<Tune>) -> Option<Tune> {
        Some(TUNE.urgent(play.rules().0 == 0))
    }
}

pub struct Ledge {
    pub fills_screen: bool,
}

impl Game for Ledge {
    fn name(&self) -> &'static str {
        Walker::GAME
    }

    fn title(&self) -> &'static str {
        "Ledge"
    }

    fn accent(&self) -> Color {
        palette::AQUA
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<LedgeView>()]
    }

    fn fills_screen(&self) -> bool {
        self.fills_screen
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        let walk = |label, start| {
            let card =
                Card::of_icon(label, Icon::STAR).with_note("To the flag").with_best(Some("1:23.45".into()));
            Entry::card(card, move |context| Launch::new::<LedgeView>(start).start(context))
        };
        vec![
            walk("Brink", 1),
            walk("Stroll", 4).primary(),
            Entry::new("Long list", |_| Transition::push(crate::lists::Numbers::default())),
            Entry::new("Many cards", |context| FormPage::open(crate::forms::Cards(24), context)),
            Entry::new("Ten cards", |context| FormPage::open(crate::forms::Cards(10), context)),
            walk("Seventh", 2),
            walk("Eighth", 3),
            Entry::new("Options", |_| Transition::Stay).minor(Icon::OPTIONS),
            Entry::scores(),
        ]
    }

    fn demo(&self, _: u32) -> Launch {
        Launch::new::<LedgeView>(4)
    }

    fn help(&self) -> Help {
        Help::new(&[], &[])
    }

    fn tutorial(&self, _: &Context) -> Option<Tutorial> {
        let steps: Vec<Step<LedgeView>> = vec![
            Step::new(WALK, |now| now.events.contains(&true)).times(2).starting(0, 0),
            Step::new(Words::plain("Now step back."), |now| now.events.contains(&false)),
            Step::<LedgeView>::new(Words::plain("Reach the flag."), |now| now.play.rules().0 == FLAG)
                .starting(FLAG - 1, 0)
                .failed_when(|now| now.events.contains(&false)),
        ];
        Some(Tutorial::new(steps, Words::plain("You can walk.")))
    }
}
