//! The steps of a script. `docs/scripts.md` is their manual.

use std::path::Path;

use super::cli::{Failure, write_file};
use super::driver::{Driver, Output};
use super::folder::read_path;
use crate::gfx::{Animation, Point, Sprite};
use crate::input::{Button, Device, Key, Phase, Pointer, Source};
use crate::{FileError, store::daily::parse_date};
use sim::internal::MOST_RECORD_BYTES;
use sim::internal::MOST_TICKS;

/// A line of a script with its number, or why it could not be read.
pub(super) type Line = Result<(usize, String), FileError>;

/// The lines of a script that is all there.
pub(super) fn numbered(script: &str) -> Vec<Line> {
    (1..).zip(script.lines().map(|line| line.trim().to_owned())).map(Ok).collect()
}

impl Driver {
    /// Performs a script until its end, its first failing step or the program's exit.
    pub(super) fn perform(
        &mut self,
        file: &str,
        mut lines: impl Iterator<Item = Line>,
        output: Output,
    ) -> Result<(), Failure> {
        while !self.has_ended()
            && let Some((number, line)) = lines.next().transpose()?
        {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (step, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let step = step.to_lowercase();
            self.app.context.guard_mut().set_meant(step == "click" || step == "type");
            let printed = self.step(&step, argument.trim_start());
            self.app.context.guard_mut().set_meant(false);
            if let Some(printed) = printed.map_err(|cause| FileError::new(file, cause).at_line(number))? {
                output(&(printed + "\n"))?;
            }
        }
        Ok(())
    }

    /// Performs one step, and returns what it prints, if it is one that prints.
    fn step(&mut self, step: &str, argument: &str) -> Result<Option<String>, String> {
        match step {
            "text" | "outline" | "sounds" | "state" | "clipboard" | "layout" | "blur" | "upright"
            | "sideways" | "touch" | "as-played"
                if !argument.is_empty() =>
            {
                return Err(format!("{step} takes nothing after it"));
            }
            "click" | "type" | "open" | "expect" | "shot" | "paste" | "cut" if argument.is_empty() => {
                return Err(format!("{step} needs something after it"));
            }
            "text" | "outline" | "sounds" | "state" | "clipboard" => return self.read(step).map(Some),
            "key" => self.tap(source(argument)?)?,
            "down" => self.press(source(argument)?),
            "up" => self.send(Device::Up(source(argument)?)),
            "type" => argument.chars().try_for_each(|character| self.type_character(character))?,
            "click" => {
                let area = self
                    .find_to_click(argument)
                    .ok_or_else(|| format!("no text on the screen is {argument:?}"))?;
                self.click(area.center())?;
            }
            "click-at" => self.click(position(argument)?)?,
            "point" => self.point(Phase::Moved, position(argument)?),
            "press" => self.point(Phase::Pressed, position(argument)?),
            "release" => self.point(Phase::Released, position(argument)?),
            "finger" => {
                self.send(finger(argument).ok_or("expected a finger's number, down, move or up, and X Y")?)
            }
            "until" => self.until(argument)?,
            "wait" => {
                let ticks = argument.parse().ok().filter(|&ticks| ticks <= MOST_TICKS);
                for _ in 0..ticks.ok_or_else(|| format!("expected a number of ticks up to {MOST_TICKS}"))? {
                    if super::signal::is_stopped() {
                        break;
                    }
                    self.tick()?;
                }
            }
            "wheel" => {
                let notches: i16 = argument.parse().map_err(|_| "expected a number of notches")?;
                self.happen(Device::Scrolled(notches.into()));
            }
            "blur" => self.happen(Device::Blurred),
            "paste" => self.happen(Device::Pasted(argument.into())),
            "open" => {
                let bytes = read_path(Path::new(argument), MOST_RECORD_BYTES);
                let bytes = bytes.map_err(|error| {
                    FileError::unreadable(argument, &error, MOST_RECORD_BYTES).to_string()
                })?;
                let name = Path::new(argument).file_name().unwrap_or_default().to_string_lossy().into();
                self.happen(Device::Dropped { name, bytes });
            }
            "upright" | "sideways" => self.app.context.devices_mut().set_upright(step == "upright"),
            "shape" => {
                let size = position(argument).ok().filter(|size| size.x > 0 && size.y > 0);
                let size = size.ok_or("expected a screen's width and height, such as 390 844")?;
                self.app.context.devices_mut().set_shape(size.x, size.y);
            }
            "as-played" => self.app.context.time_mut().treat_script_as_played(),
            "touch" => self.app.become_phone(),
            "date" => {
                let day = parse_date(argument).ok_or("expected a date such as 2026-12-25")?;
                self.app.context.time_mut().set_day(day);
            }
            "expect" if self.shows(argument) => {}
            "expect" => return Err(format!("the screen does not say {argument:?}")),
            "layout" => self.layout_fault().map_or(Ok(()), Err)?,
            "shot" => save(argument, &png(self.canvas().image()).map_err(|error| error.to_string())?)?,
            "film" => self.film = Some(self.film.take().unwrap_or_default()),
            "cut" => {
                save(argument, &self.film.take().map(Animation::finish).ok_or("cut needs an earlier film")?)?
            }
            _ => return Err(format!("there is no step {step:?}")),
        }
        self.serve().map(|()| None)
    }

    fn read(&mut self, step: &str) -> Result<String, String> {
        self.serve()?;
        Ok(match step {
            "text" => self.app.text(),
            "outline" => self.app.outline(),
            "sounds" => self.started_sounds.drain(..).flat_map(|name| [name, "\n"]).collect(),
            "clipboard" => format!("{}\n", self.clipboard),
            _ => self.app.report().unwrap_or_default().to_string(),
        })
    }

    /// Lets something happen to the window at once, so that the next step sees it.
    fn happen(&mut self, event: Device) {
        self.send(event);
        self.app.take_events();
    }

    fn press(&mut self, source: Source) {
        self.send(Device::Down(source));
        if let Source::Key(key) = source
            && let Some(character) = key.character()
        {
            self.send(Device::Typed { character, is_repeat: false });
        }
    }

    fn tap(&mut self, source: Source) -> Result<(), String> {
        self.press(source);
        self.tick()?;
        self.send(Device::Up(source));
        self.tick()
    }

    fn type_character(&mut self, character: char) -> Result<(), String> {
        let source = Source::Key(Key::typing(character));
        self.send(Device::Down(source));
        self.send(Device::Typed { character, is_repeat: false });
        self.tick()?;
        self.send(Device::Up(source));
        self.tick()
    }

    fn click(&mut self, at: Point) -> Result<(), String> {
        if !self.app.keeps_touch {
            self.point(Phase::Moved, at);
        }
        self.point(Phase::Pressed, at);
        self.tick()?;
        self.point(Phase::Released, at);
        self.tick()
    }
}

/// A key's name, or a gamepad's button as `PadA` or, on the second gamepad, `Pad2A`.
fn source(name: &str) -> Result<Source, String> {
    let lower = name.to_lowercase();
    let button = lower.strip_prefix("pad").and_then(|rest| {
        let (pad, rest) = rest.strip_prefix('2').map_or((0, rest), |rest| (1, rest));
        Some(Source::Pad(
            pad,
            Button::ALL.into_iter().find(|button| format!("{button:?}").eq_ignore_ascii_case(rest))?,
        ))
    });
    button.or(Key::named(name).map(Source::Key)).ok_or_else(|| format!("there is no key {name:?}"))
}

fn position(argument: &str) -> Result<Point, String> {
    match *argument.split_whitespace().map(str::parse::<i16>).collect::<Vec<_>>() {
        [Ok(x), Ok(y)] => Ok(Point::new(x.into(), y.into())),
        _ => Err("expected X Y in canvas pixels".into()),
    }
}

fn finger(argument: &str) -> Option<Device> {
    let (number, rest) = argument.split_once(char::is_whitespace)?;
    let (phase, rest) = rest.trim_start().split_once(char::is_whitespace)?;
    let (_, phase) = [("down", Phase::Pressed), ("move", Phase::Moved), ("up", Phase::Released)]
        .into_iter()
        .find(|known| known.0 == phase)?;
    Some(Device::Pointer(Pointer { phase, at: position(rest).ok()?, finger: Some(number.parse().ok()?) }))
}

fn save(file: &str, bytes: &[u8]) -> Result<(), String> {
    write_file(Path::new(file), bytes).map_err(|error| error.to_string())
}

fn png(image: &Sprite) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Default);
    encoder.set_filter(png::FilterType::NoFilter);
    let pixels: Vec<u8> =
        image.pixels().iter().flat_map(|pixel| pixel.channels().into_iter().take(3)).collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}
