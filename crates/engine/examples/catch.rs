//! Catch: a whole game on the engine. Run it with `cargo run -p engine --example catch`.

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::{Action, Input};
use engine::{
    Bot, Context, Entry, Game, Help, Launch, Lesson, Mode, Outcome, Pace, Play, Program, Report, Rng,
};
use engine::{Rules, Searches, Seat, Sounds, Summary, Table, Thumb, Thumbs, Transition, Unit, View, cli, ui};
use serde::{Deserialize, Serialize};

const LANES: i32 = 5;
/// A star's fall, in the units of its `depth`.
const FLOOR: i32 = 1000;
const SOUNDS: Sounds =
    Sounds::new(r#"{ "catch": [(wave: Pulse(25), notes: "B5 E6", ms: 140, volume: 60)] }"#);

/// The rules: one value that only commands and ticks change.
#[derive(Clone, Serialize, Deserialize)]
struct Sky {
    basket: i32,
    star: i32,
    depth: i32,
    score: u32,
    rng: Rng,
}

struct Caught;

impl Rules for Sky {
    const GAME: &str = "catch";
    const NAME: &str = "sky-1";
    const PACE: Pace = Pace::RealTime;
    type Config = ();
    /// The lane to move the basket to.
    type Command = i32;
    type Event = Caught;
    type Refusal = &'static str;

    fn new(_: &(), seed: u64) -> Result<Self, &'static str> {
        Ok(Self { basket: LANES / 2, star: 0, depth: 0, score: 0, rng: Rng::new(seed) })
    }

    fn apply(&mut self, _: Seat, lane: i32, _: &mut Vec<Caught>) -> Result<(), &'static str> {
        let is_legal = (0..LANES).contains(&lane) && lane.abs_diff(self.basket) == 1 && self.depth < FLOOR;
        is_legal.then(|| self.basket = lane).ok_or("the basket cannot go there")
    }

    fn tick(&mut self, events: &mut Vec<Caught>) {
        self.depth += 8 + self.score as i32;
        if self.depth >= FLOOR && self.star == self.basket {
            (self.star, self.depth, self.score) = (self.rng.between(0, LANES - 1), 0, self.score + 1);
            events.push(Caught);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.depth >= FLOOR).then_some(Outcome::Over)
    }

    fn report(&self) -> Report {
        Report::default().with("score", self.score).with("basket", self.basket)
    }
}

/// The AI: the coach, and the player in attract mode. It counts ticks, to move at a person's pace.
struct Catcher(u32);

impl Bot<Sky> for Catcher {
    type Advice = i32;

    fn advise(&mut self, sky: &Sky, _: Seat, _: &Searches) -> Option<i32> {
        Some(sky.star)
    }

    fn play(&mut self, sky: &Sky, _: Seat, _: &Searches, commands: &mut Vec<i32>) {
        self.0 += 1;
        if self.0.is_multiple_of(8) && sky.star != sky.basket {
            commands.push(sky.basket + (sky.star - sky.basket).signum());
        }
    }
}

/// The view: input to commands, and the state to pictures and sound.
struct SkyView;

impl View for SkyView {
    type Rules = Sky;
    type Bot = Catcher;

    fn new(_: &Play<Self>, _: &Context) -> Self {
        Self
    }

    fn bot(_: &(), _: Seat, _: u64) -> Catcher {
        Catcher(0)
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, _: &mut Context) -> Transition {
        let step = i32::from(input.repeated(Action::RIGHT)) - i32::from(input.repeated(Action::LEFT));
        // The rules refuse no step, and a step into the wall.
        let _ = play.send(Seat::FIRST, play.rules().basket + step);
        Transition::Stay
    }

    fn animate(&mut self, events: &[Caught], _: &Play<Self>, context: &mut Context) {
        for Caught in events {
            context.play(SOUNDS.get("catch"));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (stage, score) = (play.stage(), play.rules().score.to_string());
        ui::draw_backdrop(canvas, context);
        self.draw_card(canvas, stage.field.inset(8), play, context);
        ui::draw_stat(canvas, Rect { h: 40, ..stage.first }, "Score", &score, palette::YELLOW);
        if play.role() == engine::Role::Live {
            ui::draw_hints(canvas, stage.second, &[(&[Action::LEFT, Action::RIGHT], "Move")], context);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, _: &Context) {
        let (sky, lane) = (play.rules(), |lane: i32| area.column(lane as usize, LANES as usize, 4));
        ui::draw_panel(canvas, area);
        if let Some(&best) = play.advice() {
            canvas.outline(lane(best), palette::LIGHT_GREEN);
        }
        let star = Rect { y: area.y + (area.h - 30) * sky.depth / FLOOR, h: 21, ..lane(sky.star) };
        canvas.lettering("★", star, Style::heading(palette::YELLOW, 3));
        canvas.rounded(lane(sky.basket).cut_bottom(12), 4, palette::AQUA);
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        const {
            Thumbs::new(
                &[&[Thumb::Button("◀", "", Action::LEFT)]],
                &[&[Thumb::Button("▶", "", Action::RIGHT)]],
            )
        }
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let score = play.rules().score;
        Summary::new("Game over", "Catch", format!("{score} stars"))
            .score(Catch.tables()[0].clone().score(score.into(), ""))
    }
}

/// The game: what the launcher and the shared screens need to know.
struct Catch;

impl Game for Catch {
    fn name(&self) -> &'static str {
        Sky::GAME
    }

    fn title(&self) -> &'static str {
        "Catch"
    }

    fn accent(&self) -> Color {
        palette::AQUA
    }

    fn modes(&self) -> Vec<Mode> {
        vec![Mode::of::<SkyView>()]
    }

    fn menu(&self, _: &Context) -> Vec<Entry> {
        vec![Entry::new("Play", |context| Launch::new::<SkyView>(()).start(context)), Entry::scores()]
    }

    fn demo(&self, _: u32) -> Launch {
        Launch::new::<SkyView>(())
    }

    fn help(&self) -> Help {
        const STAR: fn(&mut Canvas, Rect, &Context) =
            |canvas, area, _| _ = canvas.lettering("★", area, Style::heading(palette::YELLOW, 8));
        const { Help::new(&const { [Lesson::new("Catch", "Move under each star before it lands.", STAR)] }, &[]) }
    }

    fn tables(&self) -> Vec<Table> {
        vec![Table::new("stars", "Stars", Unit::Points)]
    }
}

fn main() -> std::process::ExitCode {
    cli::exit(cli::Flags::default().open(Program::of(Catch), None))
}

#[test]
fn catch_passes_the_suite_that_all_games_share() {
    engine::testing::check_game(|| Program::of(Catch), &["click Play"]);
}
