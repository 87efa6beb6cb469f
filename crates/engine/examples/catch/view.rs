//! The view: input to commands, and the state to pictures and sound.

use engine::gfx::{Canvas, Point, Rect, Sheet, palette};
use engine::input::{Action, Input};
use engine::{Context, Play, Role, Seat, Sounds, Summary, Thumb, Thumbs, Transition, View, ui};

use crate::bot::Catcher;
use crate::rules::{Caught, FLOOR, LANES, Sky};

/// How far a star starts below the top of the field, and the basket stands above its foot.
const MARGIN: i32 = 16;
const THUMBS: Thumbs =
    Thumbs::new(&[&[Thumb::Button("◀", "", Action::LEFT)]], &[&[Thumb::Button("▶", "", Action::RIGHT)]]);
const SOUNDS: Sounds =
    Sounds::new(r#"{ "catch": [(wave: Pulse(25), notes: "B5 E6", ms: 140, volume: 60)] }"#);
static SPRITES: Sheet = Sheet::new(include_str!("sprites.ron"));

pub struct SkyView;

impl View for SkyView {
    type Rules = Sky;
    type Bot = Catcher;

    fn new(_play: &Play<Self>, _context: &Context) -> Self {
        Self
    }

    fn bot(_config: &(), _seat: Seat, _seed: u64) -> Catcher {
        Catcher::default()
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, _context: &mut Context) -> Transition {
        for (action, step) in [(Action::LEFT, -1), (Action::RIGHT, 1)] {
            if input.repeated(action) {
                // The rules refuse a step into the wall, and that needs no message.
                let _ = play.send(Seat::FIRST, play.rules().basket + step);
            }
        }
        Transition::Stay
    }

    fn animate(&mut self, events: &[Caught], _play: &Play<Self>, context: &mut Context) {
        for Caught in events {
            context.play(SOUNDS.get("catch"));
        }
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let stage = play.stage();
        let score = play.rules().score.to_string();
        ui::draw_backdrop(canvas, context);
        self.draw_card(canvas, stage.field.inset(8), play, context);
        ui::draw_stat(canvas, Rect { h: 40, ..stage.first }, "Score", &score, palette::YELLOW);
        if play.role() == Role::Live {
            ui::draw_hints(canvas, stage.second, &[(&[Action::LEFT, Action::RIGHT], "Move")], context);
        }
    }

    /// Draws the field at any size, so the launcher's card and `draw` can share it.
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, _context: &Context) {
        let sky = play.rules();
        ui::draw_panel(canvas, area);
        if let Some(&advised) = play.advice() {
            canvas.outline(lane(area, advised), palette::LIGHT_GREEN);
        }
        draw_star(canvas, place(area, sky.star, sky.depth.min(FLOOR)));
        draw_basket(canvas, place(area, sky.basket, FLOOR));
    }

    fn thumbs(&self, _play: &Play<Self>) -> Thumbs {
        THUMBS
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        Summary::new("Game over", "Catch", format!("{} stars", play.rules().score))
    }
}

fn lane(field: Rect, number: i32) -> Rect {
    field.column(number as usize, LANES as usize, 4)
}

/// The middle of something that is at this depth in a lane.
fn place(field: Rect, number: i32, depth: i32) -> Point {
    let track = lane(field, number).inset_by(0, MARGIN);
    Point::new(track.center().x, track.y + track.h * depth / FLOOR)
}

pub fn draw_star(canvas: &mut Canvas, at: Point) {
    draw_sprite(canvas, "star", at);
}

fn draw_basket(canvas: &mut Canvas, at: Point) {
    draw_sprite(canvas, "basket", at);
}

fn draw_sprite(canvas: &mut Canvas, name: &str, at: Point) {
    let sprite = SPRITES.get(name).scaled(2);
    canvas.sprite(&sprite, sprite.centered_on(at));
}
