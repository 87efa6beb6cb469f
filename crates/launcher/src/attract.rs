//! Attract mode: the games take turns on the whole screen, in silence, until anything is touched.

use std::rc::Rc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::{Context, Demo, Game, Scene, TICKS_PER_SECOND, Transition, Tune, ui};

const TURN_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub struct Attract {
    game: Rc<dyn Game>,
    demo: Demo,
    turn: usize,
    ticks: u32,
}

impl Attract {
    /// Opens the turn with this number.
    pub fn open(turn: usize, context: &mut Context) -> Transition {
        let count = context.games().len();
        let game = Rc::clone(&context.games()[turn % count]);
        Transition::push(Self {
            demo: Demo::new(Rc::clone(&game), (turn / count) as u32, context),
            game,
            turn,
            ticks: 0,
        })
    }
}

impl Scene for Attract {
    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        if input.is_any_press() || input.pointer().is_some() { Transition::Pop } else { Transition::Stay }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.demo.tick(context);
        self.ticks += 1;
        if self.ticks >= TURN_TICKS {
            Self::open(self.turn + 1, context).replacing()
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.demo.draw(canvas, context);
        let screen = context.screen();
        // The corner that a game's own buttons would take is free in a demonstration.
        let mut sign = if screen.is_upright() {
            Rect { y: 3, ..screen.bounds().centered(200, 38) }
        } else {
            Rect::new(3, screen.bounds().h - 41, 134, 38)
        };
        canvas.cover(sign);
        ui::draw_panel(canvas, sign);
        sign = sign.inset(4);
        canvas.text(
            &format!("{} demo", self.game.title()),
            sign.cut_top(16),
            Style::body(self.game.accent()).centered(),
        );
        let invitation = if screen.is_touch() { "Touch to play" } else { "Press any key" };
        canvas.text(
            invitation,
            sign,
            Style::title(if context.clock() % 80 < 56 { palette::WHITE } else { palette::STEEL }, 1)
                .centered(),
        );
    }

    /// Any key ends it, the sound key too.
    fn is_typing(&self, _: &Input) -> bool {
        true
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }

    fn music(&self, _: Option<Tune>) -> Option<Tune> {
        None
    }
}
