//! Watching a record: pause, step, speed, scrubbing, taking over and export.

use super::replays::duration;
use super::{PlayScene, race};
use crate::gfx::{Canvas, Point, Rect, Style, palette};
use crate::input::{Action, Controls, Input, Key, Phase};
use crate::play::transport::{EXPORT, PLAY, RACE, SPEED, STEP, STEP_BACK, TAKE_OVER, transport};
use crate::play::{Film, MenuPlace, Playback};
use crate::ui::{Dialog, Hint, Item, Toolbar, draw_hints, draw_panel};
use crate::{
    Context, Controller, FileError, Mode, Report, Scene, Seat, TICKS_PER_SECOND, Thumb, Transition, Tune,
};

pub(super) const CONTROLS: Controls = Controls::new(
    "Replays",
    &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, PLAY, STEP_BACK, STEP, TAKE_OVER, RACE, EXPORT],
);

const HINTS: [&[Hint]; 2] = [
    &[
        (&[PLAY], "Pause, play"),
        (&[Action::LEFT, Action::RIGHT], "Seek"),
        (&[Action::UP, Action::DOWN], "Speed"),
    ],
    &[(&[STEP_BACK, STEP], "Step"), (&[TAKE_OVER], "Take over"), (&[EXPORT], "Export")],
];

/// Each speed's name, and the quarter ticks that it plays in a tick.
const SPEEDS: [(&str, u32); 7] =
    [("¼×", 1), ("½×", 2), ("1×", 4), ("2×", 8), ("4×", 16), ("8×", 32), ("16×", 64)];
const NORMAL: usize = 2;
const JUMP_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// Opens a record in the replay viewer, or says why it is refused.
pub fn viewer(file: &str, text: &str, context: &mut Context) -> Result<Transition, FileError> {
    let (_, mode) = Mode::for_record(file, text, context.games())?;
    let playback = (mode.watch)(file, text, context)?;
    Ok(Transition::push(Viewer {
        playback,
        is_playing: true,
        speed: NORMAL,
        owed: 0,
        toolbar: Toolbar::default(),
        scrubbing: None,
        export: None,
    }))
}

/// Opens the record of a run that has just been played.
pub(crate) fn watch(record: Option<String>, context: &mut Context) -> Transition {
    let opened = kept(record).and_then(|text| viewer("replay", &text, context));
    context.or_notify(opened)
}

/// Opens the view's review of a run that has just been played, in which a `rival` may have sat elsewhere.
pub(crate) fn review(record: Option<String>, rival: Option<Seat>, context: &mut Context) -> Transition {
    let opened = kept(record).and_then(|text| {
        let (_, mode) = Mode::for_record("replay", &text, context.games())?;
        let mut playback = (mode.watch)("replay", &text, context)?;
        if let Some(seat) = rival {
            playback.status_mut().seats.set(seat, Controller::Remote);
        }
        Ok(playback.choose(Action::REVIEW, context))
    });
    context.or_notify(opened)
}

fn kept(record: Option<String>) -> Result<String, FileError> {
    record.ok_or_else(|| FileError::new("No replay", "the run was too long to keep"))
}

struct Viewer {
    playback: Box<dyn Playback>,
    is_playing: bool,
    speed: usize,
    /// Quarter ticks that are still to be played.
    owed: u32,
    toolbar: Toolbar,
    /// The area along which the pointer is being dragged.
    scrubbing: Option<Rect>,
    export: Option<Export>,
}

enum Export {
    Asking(Dialog<Option<Format>>),
    Filming(Box<Film>),
}

#[derive(Clone, Copy)]
enum Format {
    Record,
    Gif,
    /// One that the view has added.
    Own(Action),
}

impl Viewer {
    /// The time bar, the field and the buttons.
    fn layout(&self, context: &Context) -> (Rect, Rect, Vec<Item<Action>>) {
        let stage = self.playback.layout(context).stage;
        let (mut bar, mut buttons) = (Rect::default(), Vec::new());
        for (thumb, area) in transport(context.screen()).placed(&stage) {
            buttons.push(match thumb {
                Thumb::Strip => {
                    bar = area;
                    continue;
                }
                Thumb::Button(.., action) if action == PLAY && self.is_playing => {
                    Item::tool(PLAY, "⏸", "Pause").at(area)
                }
                Thumb::Button(.., action) if action == PLAY => Item::tool(PLAY, "▶", "Play").at(area),
                Thumb::Button(.., action) if action == SPEED => {
                    Item::tool(SPEED, "", format!("Speed {}", SPEEDS[self.speed].0)).at(area)
                }
                Thumb::Button(icon, word, action) => Item::tool(action, icon, word).at(area),
            });
        }
        if race::can_race(&*self.playback) {
            buttons.push(Item::tool(RACE, "▶", "Race").quiet().at(context.screen().corners()[2]));
        }
        if let Some(&action) = self.playback.menu(MenuPlace::Replay).first() {
            buttons.push(Item::tool(action, "", action.label).quiet().at(context.screen().corners()[1]));
        }
        (bar, stage.field, buttons)
    }

    /// The pointer drags the time along the bar, or more finely along the field.
    fn scrub(&mut self, input: &Input, areas: [Rect; 2], context: &Context) {
        let Some(pointer) = input.pointer() else { return };
        match pointer.phase {
            Phase::Pressed => self.scrubbing = areas.into_iter().find(|area| area.contains(pointer.at)),
            Phase::Released => self.scrubbing = None,
            Phase::Moved => {}
        }
        // A mere tap on the field does not jump.
        if let Some(track) =
            self.scrubbing.filter(|&area| area == areas[0] || pointer.phase == Phase::Moved).map(track)
        {
            let along = (pointer.at.x - track.x).clamp(0, track.w) as u64;
            self.playback
                .seek((along * u64::from(self.playback.facts().ticks) / track.w as u64) as u32, context);
        }
    }

    fn control(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (position, length) = (self.playback.position(), self.playback.facts().ticks);
        if input.pressed(PLAY) || input.pressed(Action::PAUSE) || input.pressed(Action::CONFIRM) {
            self.is_playing ^= true;
            if self.is_playing && self.playback.is_at_end() {
                self.playback.seek(0, context);
            }
        } else if input.repeated(STEP) || input.repeated(STEP_BACK) {
            self.is_playing = false;
            self.playback.step(input.repeated(STEP), context);
        } else if input.pressed(SPEED) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        } else if input.pressed(TAKE_OVER) {
            return self.take_over(context);
        } else if input.pressed(RACE) {
            self.is_playing = false;
            return race::start(self.playback.shared("Ghost"), context);
        } else if let Some(action) =
            self.playback.menu(MenuPlace::Replay).into_iter().find(|&action| input.pressed(action))
        {
            self.is_playing = false;
            return self.playback.choose(action, context);
        } else if input.pressed(EXPORT) {
            let mut formats = vec![(Some(Format::Record), "Record"), (Some(Format::Gif), "GIF")];
            formats.extend(
                self.playback
                    .menu(MenuPlace::Export)
                    .into_iter()
                    .map(|action| (Some(Format::Own(action)), action.label)),
            );
            formats.push((None, "Cancel"));
            let text = "A record is the whole run, for any copy of Arcade. A GIF shows 20 seconds from here, at this speed.";
            self.export = Some(Export::Asking(Dialog::new(
                "Export",
                text,
                formats.into_iter().map(|(id, label)| Item::button(id, label)).collect(),
            )));
        } else if let Some(Point { x, y }) = input.direction() {
            self.speed = self.speed.saturating_add_signed(-y as isize).min(SPEEDS.len() - 1);
            if x != 0 {
                self.playback.seek(position.saturating_add_signed(x * JUMP_TICKS as i32), context);
            }
        } else if let Some(key @ (Key::Home | Key::End)) = input.key() {
            self.playback.seek(if key == Key::Home { 0 } else { length }, context);
        } else {
            return context.back_on(input);
        }
        context.play_ui("change");
        Transition::Stay
    }

    fn take_over(&mut self, context: &mut Context) -> Transition {
        if self.playback.facts().outcome.is_some() {
            context.notify("The run is over here. Go back a little to take over.");
            return Transition::Stay;
        }
        self.is_playing = false;
        let session = self.playback.take_over(context);
        Transition::push(PlayScene::resuming(session, context))
    }

    fn file_name(&self, extension: &str) -> String {
        format!(
            "{}-{}-{}.{extension}",
            self.playback.facts().game,
            self.playback.facts().seed,
            self.playback.facts().ticks
        )
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect, context: &Context) {
        let (position, length) = (self.playback.position(), self.playback.facts().ticks);
        let track = Rect { y: bar.center().y + 4, h: 3, ..track(bar) };
        let done = (u64::from(position) * track.w as u64 / u64::from(length.max(1))) as i32;
        canvas.note_button(bar);
        draw_panel(canvas, bar);
        let mut time = format!("{} / {}", duration(position), duration(length));
        // The view's button has taken the corner that would say so.
        if self.playback.facts().is_assisted && !self.playback.menu(MenuPlace::Replay).is_empty() {
            time = format!("{} · Assisted", duration(position));
        }
        canvas.text(&time, Rect { y: track.y - 11, h: 10, ..bar }, Style::small(palette::CLOUD).centered());
        canvas.fill(track, palette::SLATE);
        canvas.fill(Rect { w: done, ..track }, context.accent());
        for tick in self.playback.marks() {
            let along = (u64::from(tick.min(length)) * track.w as u64 / u64::from(length.max(1))) as i32;
            canvas.fill(Rect::new(track.x + along, track.y - 1, 1, track.h + 3), palette::YELLOW);
        }
        canvas.rounded(Rect::around(Point::new(track.x + done, track.center().y), 5, 5), 1, palette::WHITE);
    }
}

fn track(area: Rect) -> Rect {
    area.inset_by(7, 0)
}

impl Scene for Viewer {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match &mut self.export {
            Some(_) if input.pressed(Action::CANCEL) => self.export = None,
            Some(Export::Filming(_)) => {}
            Some(Export::Asking(dialog)) => match dialog.handle(input, context) {
                Some(Some(Format::Gif)) => {
                    self.export = Some(Export::Filming(Box::new(Film::clip(SPEEDS[self.speed].1, context))))
                }
                Some(Some(Format::Own(action))) => {
                    self.export = None;
                    return self.playback.choose(action, context);
                }
                Some(format) => {
                    if format.is_some()
                        && let Some(record) = self.playback.record()
                    {
                        context.export(&self.file_name("ron"), record.into());
                    }
                    self.export = None;
                }
                None => {}
            },
            None => {
                let (bar, field, buttons) = self.layout(context);
                let Some(input) = self.toolbar.translate(&buttons, input) else { return Transition::Stay };
                self.scrub(&input, [bar, field], context);
                return self.control(&input, context);
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Some(Export::Filming(film)) = &mut self.export {
            if let Some(gif) = film.shoot(&mut *self.playback) {
                context.export(&self.file_name("gif"), gif);
                (self.export, self.is_playing) = (None, false);
            }
            return Transition::Stay;
        }
        self.is_playing &= !self.playback.is_at_end();
        if self.is_playing && self.export.is_none() && self.scrubbing.is_none() {
            self.owed += SPEEDS[self.speed].1;
        }
        // Above double speed the sounds would run into each other.
        if self.speed > NORMAL + 1 {
            self.playback.play_forward(self.owed / 4, &mut context.silent());
        } else {
            self.playback.play_forward(self.owed / 4, context);
        }
        self.owed %= 4;
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (bar, _, buttons) = self.layout(context);
        self.playback.draw(canvas, context);
        if !context.screen().is_touch() {
            for (zone, hints) in self.playback.layout(context).stage.thumbs.into_iter().zip(HINTS) {
                let area = Rect { h: 46, ..zone };
                canvas.rounded(area, 4, palette::INK.alpha(210));
                draw_hints(canvas, area.inset_by(4, 1), hints, context);
            }
        }
        self.draw_bar(canvas, bar, context);
        self.toolbar.draw(&buttons, canvas, context);
        if self.playback.menu(MenuPlace::Replay).is_empty() {
            let label = if self.playback.facts().is_assisted { "Assisted" } else { "Replay" };
            canvas.text(
                label,
                context.screen().corners()[1],
                Style::bold(context.accent()).shadowed().centered(),
            );
        }
        match &self.export {
            Some(Export::Asking(dialog)) => dialog.draw(canvas, context),
            Some(Export::Filming(film)) => {
                Dialog::<()>::new("Filming", format!("{} frames", film.frames()), Vec::new())
                    .draw(canvas, context)
            }
            None => {}
        }
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.playback.facts().game)
    }

    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        self.playback.music(inherited)
    }

    fn report(&self) -> Option<Report> {
        Some(self.playback.report())
    }
}
