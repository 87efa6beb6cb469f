//! The buttons that two thumbs hold on a touch screen.

use super::Stage;
use super::stage::cell;
use crate::Context;
use crate::gfx::{Canvas, Point, Rect, Style, palette};
use crate::input::{Action, Event, Input, Phase, Source};
use crate::ui::{Item, Toolbar, draw_panel};

/// One control under a thumb.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Thumb {
    /// A button with an icon from the fonts' signs and a word, either of which may be `""`.
    Button(&'static str, &'static str, Action),
    /// A strip to drag along, which sends [`Input::dialled`].
    Strip,
}

type Rows = &'static [&'static [Thumb]];

/// A game's touch controls. The engine places them for the screen's orientation.
#[derive(Clone, Copy, Debug)]
pub struct Thumbs(pub(crate) [Rows; 2]);

impl Thumbs {
    /// No controls.
    pub const NONE: Self = Self([&[], &[]]);

    /// The rows for the left thumb and for the right one, from the top: at most two rows of two each.
    pub const fn new(left: Rows, right: Rows) -> Self {
        Self([left, right])
    }

    pub(crate) fn has_strip(self) -> bool {
        self.0[0].iter().any(|row| row.contains(&Thumb::Strip))
    }

    /// Every control with its place.
    pub(crate) fn placed(self, stage: &Stage) -> Vec<(Thumb, Rect)> {
        let mut placed = Vec::new();
        for (rows, zone) in self.0.into_iter().zip(stage.thumbs) {
            for (y, row) in rows.iter().enumerate() {
                placed.extend(
                    row.iter()
                        .enumerate()
                        .map(|(x, &thumb)| (thumb, cell(zone, (y, rows.len()), (x, row.len())))),
                );
            }
        }
        placed
    }
}

/// Which finger is on which control.
#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<(Option<u32>, Thumb)>,
    dial: Option<u8>,
}

impl Fingers {
    /// What an input means, given the controls: itself, or releases, presses and drags. A finger may slide
    /// from one button to the next, and keeps the strip wherever it goes.
    pub fn translate(
        &mut self,
        controls: &[(Thumb, Rect)],
        input: Input,
        context: &mut Context,
    ) -> Vec<Input> {
        let Some(pointer) = input.pointer() else { return vec![input] };
        let before =
            self.down.extract_if(.., |(finger, _)| *finger == pointer.finger).last().map(|(_, thumb)| thumb);
        let under =
            controls.iter().find(|(_, area)| area.inset(-1).contains(pointer.at)).map(|&(thumb, _)| thumb);
        let now = match (pointer.phase, before) {
            (Phase::Pressed, _) => under,
            (Phase::Moved, Some(Thumb::Button(..))) => under.or(before),
            (Phase::Moved, _) => before,
            (Phase::Released, _) => None,
        };
        if before.is_none() && now.is_none() {
            return vec![input];
        }
        self.down.extend(now.map(|thumb| (pointer.finger, thumb)));
        let source = |thumb| {
            if let Some(Thumb::Button(_, _, action)) = thumb {
                Some(Source::Screen(action.name))
            } else {
                None
            }
        };
        let mut events = Vec::new();
        if before != now || pointer.phase == Phase::Pressed {
            events.extend(
                source(before)
                    .filter(|&source| context.devices_mut().held_mut().release(source))
                    .map(Event::Released),
            );
            events.extend(
                source(now)
                    .filter(|&source| context.devices_mut().held_mut().press(source))
                    .map(Event::Pressed),
            );
        }
        if let Some((_, strip)) =
            controls.iter().find(|&&(thumb, _)| thumb == Thumb::Strip && now == Some(thumb))
        {
            let track = track(*strip);
            self.dial = Some(((pointer.at.x - track.x) * 256 / track.w).clamp(0, 255) as u8);
            events.extend(self.dial.map(Event::Dialled));
        }
        events.into_iter().map(|event| input.with(event)).collect()
    }

    pub fn draw(&self, controls: &[(Thumb, Rect)], canvas: &mut Canvas, context: &Context) {
        for &(thumb, area) in controls {
            match thumb {
                Thumb::Button(icon, word, action) => {
                    Toolbar::default().draw(&[Item::tool(action, icon, word).at(area)], canvas, context)
                }
                Thumb::Strip => self.draw_strip(canvas, area, context),
            }
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let track = track(area);
        canvas.note_button(area);
        draw_panel(canvas, area);
        canvas.text("Drag", Rect { h: 16, ..area.moved(0, 1) }, Style::small(palette::MIST).centered());
        canvas.rounded(track, 2, palette::SLATE);
        let knob =
            Point::new(track.x + track.w * i32::from(self.dial.unwrap_or(128)) / 255, track.center().y);
        canvas.rounded(Rect::around(knob, 12, 22), 4, context.accent());
        canvas.fill(Rect::around(knob, 2, 12), context.accent().darker(130));
    }
}

fn track(strip: Rect) -> Rect {
    strip.centered(strip.w - 20, 4).moved(0, 5)
}
