//! The arcade mode's view. Its only music is the march.

mod cabinet;
mod tall;
mod tube;

use engine::gfx::{Canvas, Particles, Point, Rect, Style, palette, wave};
use engine::input::Input;
use engine::{Context, Ending, Help, Play, Role, Seat, Stage, Summary, Thumbs, Transition, Tune, View};
use tube::{Shape, Tube, band};

use super::art::sky;
use super::help;
use super::hud;
use super::input::{self, PlayerInput, PointerScale};
use super::sound::SOUNDS;
use super::tables;
use crate::ai::Autopilot;
use crate::rules::arcade::{self, Arcade, Event, Obstacle, Species};
use crate::rules::{self, Phase, Pilot, Solo, table_name};

const MARCH: [&str; 4] = ["march-1", "march-2", "march-3", "march-4"];
/// The length of one rise and fall of the saucer's siren.
const SIREN_TICKS: u32 = 16;

pub(super) struct ArcadeView {
    player: PlayerInput,
    marks: Vec<Mark>,
    sparks: Particles,
    /// How often the saucer's siren has sounded on this crossing.
    siren: Option<u32>,
    /// Where the tube was on the last tick, which is where sparks start from.
    tube: Tube,
}

/// What stays on the tube for a moment after a hit.
struct Mark {
    kind: MarkKind,
    middle: Point,
    ticks_left: u8,
}

enum MarkKind {
    Pop,
    Splash(&'static arcade::Crater),
    Points(u32),
}

fn tube(stage: Stage) -> Tube {
    if hud::is_upright(stage) { tall::Layout::of(stage).tube() } else { cabinet::tube(stage.field) }
}

impl ArcadeView {
    fn mark(&mut self, kind: MarkKind, middle: Point, ticks_left: u8, sparks: usize) {
        self.sparks.burst(self.tube.offset(middle.x, middle.y), sparks, 300, band(middle.y));
        self.marks.push(Mark { kind, middle, ticks_left });
    }

    /// Shows an event, and names its sound.
    fn react(&mut self, event: Event, game: &Arcade) -> Option<&'static str> {
        let middle = |rect: rules::Rect| Point::new(rect.middle_x(), rect.middle_y());
        Some(match event {
            Event::Started => "start",
            Event::Fired => "fire",
            Event::March(note) => MARCH[usize::from(note) % MARCH.len()],
            Event::BombDropped(_) => "drop",
            Event::Burst { x, y, on } => {
                let crater = if on == Obstacle::Ground { &arcade::BOMB_CRATER } else { &arcade::SHOT_CRATER };
                self.mark(MarkKind::Splash(crater), Point::new(x, y), 8, 3);
                if on == Obstacle::Ceiling { "miss" } else { "crumble" }
            }
            Event::AlienKilled(alien) => {
                self.mark(MarkKind::Pop, middle(alien.rect()), arcade::HALT_TICKS, 8);
                "kill"
            }
            Event::SaucerKilled { rect, points } => {
                self.mark(MarkKind::Points(points), middle(rect), 70, 26);
                "saucer-hit"
            }
            Event::CannonHit | Event::Landed => {
                let Point { x, y } = middle(game.cannon_rect());
                self.sparks.burst(self.tube.offset(x, y), 40, 460, palette::GREEN);
                "life-lost"
            }
            Event::ExtraLife => "extra-life",
            Event::WaveCleared => "cleared",
            Event::GameOver => "game-over",
            Event::SaucerEntered | Event::SaucerLeft => return None,
        })
    }

    fn draw_tube(&self, canvas: &mut Canvas, tube: Tube, game: &Arcade, context: &Context) {
        tube.draw(canvas, game, context.reduced_motion());
        for Mark { kind, middle: Point { x, y }, .. } in &self.marks {
            match *kind {
                MarkKind::Pop => tube.shape(canvas, Shape::Pop, false, (x - 6, y - 4)),
                MarkKind::Splash(crater) => tube.bits(canvas, crater, (x - 3, y - 3)),
                MarkKind::Points(points) => {
                    let area = tube.place(rules::Rect::around(*x, *y, (30, 8)));
                    canvas.lettering(&points.to_string(), area, Style::title(band(*y), 1).centered());
                }
            }
        }
        if tube.is_large == self.tube.is_large {
            self.sparks.draw(canvas, tube.origin);
        }
    }

    /// The score at the top of the tube, and announcements under it.
    fn draw_words(canvas: &mut Canvas, tube: Tube, play: &Play<Self>, context: &Context) {
        let (game, line) = (play.rules(), |y, h| tube.place(rules::Rect::new(10, y, arcade::WIDTH - 20, h)));
        let print = Style::title(palette::CLOUD, 1 + i32::from(tube.is_large));
        let best = hud::best(&tables::of("arcade", play.config().level), game.score, play, context).1;
        for (words, figure, style) in
            [("Score", game.score.to_string(), print), ("Best", best, print.right())]
        {
            canvas.lettering(words, line(7, 8), style);
            canvas.lettering(&format!("{figure:0>5}"), line(19, 8), style);
        }
        let (words, color) = match game.clock.phase {
            Phase::Announce => (format!("Wave {}", game.wave), palette::YELLOW),
            Phase::GameOver => ("Game Over".into(), palette::RED),
            _ => return,
        };
        canvas.text(&words, line(40, 16), Style::heading(color, tube.half_pixels()));
        hud::draw_prompt(canvas, line(arcade::GROUND_Y + 2, 13), play, context);
    }
}

/// Draws the rack's three species over a cannon, for a lesson.
pub(super) fn draw_sample(canvas: &mut Canvas, area: Rect, context: &Context) {
    let tube = Tube { origin: area.center() - Point::new(arcade::WIDTH / 2, 110), is_large: false };
    tube.draw_scenery(canvas);
    let pose = context.clock() / 40 % 2 == 1;
    for (species, y) in [(Species::Small, 76), (Species::Medium, 98), (Species::Large, 126)] {
        for x in [72, 90, 108] {
            tube.shape(canvas, Shape::Alien(species), pose, (x - species.size().0 / 2, y));
        }
        let place = tube.place(rules::Rect::new(124, y, 44, 8));
        canvas.lettering(&format!("{} pts", species.points()), place, Style::small(band(y)));
    }
}

/// Draws a piece of the tube: some of the rack over a cannon.
pub(super) fn draw_emblem(canvas: &mut Canvas, area: Rect, context: &Context) {
    let rows = (area.h / 15 - 1).clamp(1, 4);
    let scenery = Tube { origin: area.center() - Point::new(arcade::WIDTH / 2, 165), is_large: false };
    scenery.draw_scenery(canvas);
    let (pose, top) = (context.clock() / 40 % 2 == 1, area.center().y - rows * 7 - 5);
    // Each row is drawn as if at the height of another band of film, for that band's colour.
    let ranks = [(Species::Small, 70), (Species::Medium, 100), (Species::Large, 140), (Species::Large, 140)];
    let behind_film =
        |y: i32, film: i32| Tube { origin: Point::new(scenery.origin.x, y - film), is_large: false };
    for ((species, film), row) in ranks.into_iter().zip(0..rows) {
        for column in -2..=2 {
            let x = arcade::WIDTH / 2 + column * 17 - species.size().0 / 2 + if pose { 2 } else { -2 };
            behind_film(top + row * 13, film).shape(canvas, Shape::Alien(species), pose, (x, film));
        }
    }
    let x = arcade::WIDTH / 2 - 6 + wave(context.clock(), 300, 26);
    behind_film(top + rows * 14 + 2, 200).shape(canvas, Shape::Cannon, false, (x, 200));
}

impl View for ArcadeView {
    type Rules = Arcade;
    type Bot = Autopilot;

    fn new(play: &Play<Self>, _: &Context) -> Self {
        let player = PlayerInput::new(Seat::FIRST, input::SOLO);
        Self { player, marks: Vec::new(), sparks: Particles::new(5), siren: None, tube: tube(play.stage()) }
    }

    fn bot(_: &Solo, _: Seat, _: u64) -> Autopilot {
        Autopilot
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let (stage, (left, right)) = (play.stage(), arcade::CANNON_RANGE);
        let on_deck = input
            .press_at()
            .filter(|_| !hud::is_upright(stage))
            .and_then(|at| cabinet::key_at(stage.field, at));
        if !self.player.hold_by_pointer(input, on_deck) {
            let (origin, half_pixels) = (tube(stage).origin.x, tube(stage).half_pixels());
            self.player.point(input, &PointerScale { origin, half_pixels, range: left..=right });
        }
        self.player.handle(input, play, context);
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        self.player.steer(play, context);
    }

    fn animate(&mut self, events: &[Event], play: &Play<Self>, context: &mut Context) {
        self.tube = tube(play.stage());
        self.sparks.tick();
        for mark in &mut self.marks {
            mark.ticks_left -= 1;
        }
        self.marks.retain(|mark| mark.ticks_left > 0);
        for &event in events {
            if let Some(name) = self.react(event, play.rules()) {
                context.play(SOUNDS.get(name));
            }
        }
        let siren = play.rules().saucer.map(|saucer| saucer.age / SIREN_TICKS);
        if std::mem::replace(&mut self.siren, siren) != siren && siren.is_some() {
            context.play(SOUNDS.get("saucer"));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (game, stage) = (play.rules(), play.stage());
        let tube = tube(stage);
        sky::draw(canvas, context.clock());
        let figures = [
            ("Score", game.score.to_string(), palette::GREEN),
            hud::best(&tables::of("arcade", play.config().level), game.score, play, context),
            ("Wave", game.wave.to_string(), palette::YELLOW),
            ("Lives", game.lives.to_string(), palette::AQUA),
        ];
        let controls = if hud::is_upright(stage) {
            let layout = tall::Layout::of(stage);
            tall::draw(canvas, layout.cabinet);
            if let Some(area) = layout.figures {
                hud::draw_figures(canvas, area, &figures);
            }
            layout.controls
        } else {
            cabinet::draw(canvas, stage.field, game.controls.keys);
            hud::draw_figures(canvas, hud::narrowed(stage).first, &figures);
            hud::narrowed(stage).second
        };
        if play.role() == Role::Live {
            hud::draw_solo_controls(canvas, controls, context);
        }
        canvas.clipped(tube.area(), |canvas| {
            self.draw_tube(canvas, tube, game, context);
            if let Some(&x) = play.advice() {
                let height = game.cannon_rect().bottom() + 1 - arcade::CEILING_Y;
                hud::draw_advice(
                    canvas,
                    tube.place(rules::Rect::new(x - 3, arcade::CEILING_Y, 7, height)),
                    context,
                );
            }
        });
        Self::draw_words(canvas, tube, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        // The card is a window on the tube, which pans with the cannon.
        let pan = play.rules().cannon * (arcade::WIDTH - area.w) / arcade::WIDTH;
        let origin = Point::new(area.x - pan, area.bottom() - play.rules().cannon_rect().bottom() - 4);
        self.draw_tube(canvas, Tube { origin, is_large: false }, play.rules(), context);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let game = play.rules();
        Summary::new(
            "Game Over",
            tables::title("arcade", play.config().level),
            format!("{} points", game.score),
        )
        .fact("Wave", game.wave)
        .fact("Invaders shot", game.kills)
        .fact("Accuracy", hud::accuracy(&play.result()))
        .detail(table_name("arcade", play.config().level), format!("Wave {}", game.wave))
    }

    fn again(&self, play: &Play<Self>) -> Solo {
        if play.is_taken_over() { Solo::default() } else { *play.config() }
    }

    fn for_race(config: Solo, _: &Context) -> Solo {
        Solo { pilot: Pilot::Person, ..config }
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        let stage = play.stage();
        if hud::is_upright(stage) {
            // It takes the marquee's place, and that of the tube's scores where the figures above show them.
            let tall::Layout { figures, mut cabinet, .. } = tall::Layout::of(stage);
            cabinet.cut_top(if figures.is_some() { 96 } else { 47 }).inset_by(2, 0)
        } else {
            hud::ghost_area(stage)
        }
    }

    fn help(&self, _: &Play<Self>) -> Option<Help> {
        Some(help::ARCADE)
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.player.ending()
    }

    fn split_area(&self, play: &Play<Self>) -> Rect {
        tube(play.stage()).place(rules::Rect::new(0, 166, arcade::WIDTH, 24))
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        input::THUMBS
    }

    fn music(&self, _: &Play<Self>, _: Option<Tune>) -> Option<Tune> {
        None
    }
}
