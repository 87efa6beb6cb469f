//! The game: what the launcher and the shared screens need to know.

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::{Context, Entry, Game, Help, Launch, Lesson, Mode, Rules, Table, Tune, Unit};
use engine::{Goal, Medal, Target};

use crate::rules::Sky;
use crate::view::{SkyView, draw_star};

const LESSONS: &[Lesson] = &[Lesson::new("Catch", "Move under each star before it lands.", draw_lesson)];
const GOALS: &[Goal] = &[Goal::new("twenty", Medal::Bronze, "Stargazer", "Catch 20 stars in one game")
    .measured(Target::AtLeast(20), |result| result.score("stars"))];

pub struct Catch;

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

    fn menu(&self, _context: &Context) -> Vec<Entry> {
        let play = Entry::new("Play", |context| Launch::new::<SkyView>(()).start(context));
        vec![play, Entry::scores()]
    }

    fn demo(&self, _turn: u32) -> Launch {
        Launch::new::<SkyView>(())
    }

    fn help(&self) -> Help {
        Help::new(LESSONS, &[])
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("starfall", include_str!("music.ron")))
    }

    fn goals(&self) -> &'static [Goal] {
        GOALS
    }

    fn tables(&self) -> Vec<Table> {
        vec![Table::new("stars", "Stars", Unit::Points)]
    }
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, _context: &Context) {
    draw_star(canvas, area.center());
}

#[test]
fn catch_passes_the_suite_that_all_games_share() {
    engine::testing::check_game(|| engine::Program::of(Catch), &["click Play"]);
}

#[test]
fn good_play_earns_the_goal() {
    let run = crate::bot::played(1);
    assert_eq!(engine::Trophies::default().prove(GOALS, &run), ["twenty"]);
}

#[test]
fn a_catch_is_heard() {
    let mut driver = engine::testing::Driver::new(engine::Program::of(Catch), 1);
    driver.run("click Play; key Left; key Left; wait 130");
    assert!(driver.output("sounds").lines().any(|sound| sound == "catch"));
}
