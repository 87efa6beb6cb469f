//! Filming a replay.

use super::Playback;
use crate::gfx::{Animation, Canvas};
use crate::{Context, TICKS_PER_SECOND};

/// A GIF's delays are whole hundredths of a second, and three ticks are five.
const TICKS_A_FRAME: u32 = 3;
const FRAMES_A_SECOND: u32 = TICKS_PER_SECOND / TICKS_A_FRAME;

/// A GIF of a replay in the making, a frame at a time.
pub(crate) struct Film {
    animation: Animation,
    canvas: Canvas,
    context: Context,
    /// The speed, in quarter ticks of the run for each tick of the film.
    quarters: u32,
    owed: u32,
    frames: u32,
    last_frame: u32,
}

impl Film {
    /// Twenty seconds at a speed in quarters.
    pub fn clip(quarters: u32, context: &Context) -> Self {
        let bounds = context.screen().bounds();
        Self {
            animation: Animation::default(),
            canvas: Canvas::new(bounds.w, bounds.h),
            context: context.for_film(),
            quarters,
            owed: 0,
            frames: 0,
            last_frame: 20 * FRAMES_A_SECOND,
        }
    }

    /// A whole run of `ticks`, sped up if it would take more than a minute.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn whole(ticks: u32, context: &Context) -> Self {
        Self { last_frame: u32::MAX, ..Self::clip(4 * ticks.div_ceil(60 * TICKS_PER_SECOND).max(1), context) }
    }

    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Adds a frame and moves the replay forward. Returns the file once it is complete.
    pub fn shoot(&mut self, playback: &mut dyn Playback) -> Option<Vec<u8>> {
        let (canvas, context) = (&mut self.canvas, &mut self.context);
        if playback.is_at_end() {
            match self.frames {
                0 => playback.seek(0, context),
                // One more second shows the end.
                _ => self.last_frame = self.last_frame.min(self.frames + FRAMES_A_SECOND),
            }
        }
        canvas.begin_frame();
        playback.draw(canvas, context);
        self.animation.add(canvas.image(), (100 / FRAMES_A_SECOND) as u16);
        for _ in 0..TICKS_A_FRAME {
            self.owed += self.quarters;
            playback.play_forward(self.owed / 4, context);
            self.owed %= 4;
        }
        self.frames += 1;
        (self.frames >= self.last_frame).then(|| std::mem::take(&mut self.animation).finish())
    }
}
