//! The short dissolve from one screen to the next.
//!
//! It is only in the picture that a window shows. The new scene has all input from its first tick, and scripts
//! and screen readers see it whole at once.

use crate::Context;
use crate::gfx::{Canvas, Point, Sprite, ease_out};

const FADE_TICKS: u32 = 9;

#[derive(Default)]
pub(super) struct Fade {
    /// Whether the scene has changed since the last picture.
    is_due: bool,
    /// The last picture of the scene before, and the tick at which it began to go.
    going: Option<(Sprite, u32)>,
}

impl Fade {
    pub fn note_new_scene(&mut self) {
        self.is_due = true;
    }

    /// Keeps the picture that the window shows, if the next one will be of another scene.
    pub fn keep(&mut self, shown: &Canvas, context: &Context) {
        if std::mem::take(&mut self.is_due) && !context.reduced_motion() {
            self.going = Some((shown.image().clone(), context.time().ticks()));
        }
    }

    /// Lays what is left of the old picture over the new one.
    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some((picture, start)) = &self.going else { return };
        let age = context.time().ticks().wrapping_sub(*start) + 1;
        if age >= FADE_TICKS || picture.bounds() != canvas.bounds() {
            self.going = None;
        } else {
            canvas.sprite_faded(picture, Point::default(), 255 - ease_out(age, FADE_TICKS));
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use crate::gfx::{Canvas, Color, palette};
    use crate::input::{Device, Input, Key, Source};
    use crate::{Context, Program, Scene, Transition};

    use super::super::App;
    use super::FADE_TICKS;

    /// A screen of one colour, which any key replaces with the next.
    struct Plain(&'static [Color]);

    impl Scene for Plain {
        fn handle(&mut self, _: &Input, _: &mut Context) -> Transition {
            Transition::push(Self(&self.0[1..]))
        }

        fn draw(&self, canvas: &mut Canvas, _: &Context) {
            canvas.fill(canvas.bounds(), self.0[0]);
        }
    }

    fn after_key(app: &mut App, key: char) -> Color {
        app.queue(Device::Down(Source::Key(Key::Char(key))));
        app.tick();
        app.picture().pixel(320, 180)
    }

    #[test]
    fn a_screen_dissolves_into_the_next_which_takes_input_meanwhile() {
        const COLORS: &[Color] = &[palette::RED, palette::GREEN, palette::BLUE, palette::WHITE];
        let program = Program::new("Test", Vec::new(), |_| Transition::push(Plain(COLORS)));
        let host = crate::context::Host {
            disk: std::sync::Arc::new(crate::store::disk::Memory::default()),
            searches: crate::Searches::at_once(crate::Cache::none()),
            clock: Box::new(|| 0.0),
            is_paced: false,
            entropy: 0,
            seed: None,
            muted: true,
            fullscreen: false,
            online: Default::default(),
        };
        let mut app = App::new(program, host);
        assert_eq!(app.picture().pixel(320, 180), palette::RED);
        assert!(!COLORS.contains(&after_key(&mut app, 'A')));
        after_key(&mut app, 'B');
        for _ in 0..FADE_TICKS {
            app.tick();
        }
        assert_eq!(app.picture().pixel(320, 180), palette::BLUE);
        app.context.change_settings(|settings| settings.reduced_motion = true);
        assert_eq!(after_key(&mut app, 'C'), palette::WHITE);
    }
}
