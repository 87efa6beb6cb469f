//! The real window's sound: how soon a key is heard, and whether the music ever runs dry.
//!
//! The sound card is ALSA's `file` device. That lets a sample out once a whole buffer has been written after
//! it, which is when a real card plays it. The listener keeps a card's clock: no sample counts as heard before
//! its turn, and one that comes so late that the buffer would have been empty is a gap.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use engine::cli::Failure;
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;

use super::desk::{Desk, Running, SAMPLE_RATE};
use super::under;
use crate::accounts::processor_seconds;
use crate::job::Options;
use crate::table;

const PRESSES: u32 = 60;
/// X11's codes of the Left and Right keys.
const ARROWS: [u8; 2] = [113, 114];
/// What the engine's shortest buffer still holds when it wants the next period: 16 ms less 4.
const SLACK: Duration = Duration::from_millis(12);
/// So much silence ends a sound.
const QUIET_SAMPLES: usize = SAMPLE_RATE / 50;
const MINUTE: Duration = Duration::from_secs(60);

enum Heard {
    /// A sound began at this time.
    Start(Instant),
    Gap,
}

pub fn measure(_: &Options) -> Result<(), Failure> {
    if Command::new("Xvfb").arg("-help").output().is_err() {
        table::figure("Sound", "not measured: it needs the packages of the window tests");
        return Ok(());
    }
    let failure = |error| Failure::Input(format!("the sound cannot be measured: {error}"));
    let delays = key_delays().map_err(failure)?;
    under("From a key in Tetris to its first sample, median", delays[delays.len() / 2], 40.0, "ms");
    under(&format!("The same, longest of {}", delays.len()), delays[delays.len() - 1], 40.0, "ms");
    let gaps = gaps_during_a_search().map_err(failure)?;
    table::row("Gaps in a minute of music while a search runs", gaps, 0, gaps == 0);
    Ok(())
}

type Measured<T> = Result<T, Box<dyn std::error::Error>>;

/// The milliseconds from each press to the sound of the block moving, in order of length.
fn key_delays() -> Measured<Vec<f64>> {
    let (desk, _window, heard) = open("music: 0")?;
    desk.tool("xdotool key --delay 500 Return Return");
    sleep(Duration::from_secs(5));
    let (x11, _) = x11rb::connect(Some(desk.display()))?;
    let mut delays = Vec::new();
    for press in 0..PRESSES {
        // The pauses are no multiple of a tick, so the presses fall all over it.
        sleep(Duration::from_micros(200_000 + 1_300 * u64::from(press % 13)));
        heard.try_iter().count();
        let pressed = Instant::now();
        for kind in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            x11.xtest_fake_input(kind, ARROWS[press as usize % 2], 0, x11rb::NONE, 0, 0, 0)?.check()?;
        }
        // A press between two blocks makes no sound, and one beside a landing is not told from it.
        while let Ok(news) = heard.recv_timeout(Duration::from_millis(200)) {
            if let Heard::Start(at) = news {
                delays.push(at.saturating_duration_since(pressed).as_secs_f64() * 1000.0);
                break;
            }
        }
    }
    if delays.len() < PRESSES as usize * 3 / 4 {
        return Err(format!("only {} of {PRESSES} presses were heard", delays.len()).into());
    }
    delays.sort_by(f64::total_cmp);
    Ok(delays)
}

/// The search is the puzzle's for the par of 5×5 deals, a new one every five seconds.
fn gaps_during_a_search() -> Measured<usize> {
    let (desk, window, heard) = open("")?;
    desk.tool("xdotool key --delay 500 Right Return");
    sleep(Duration::from_secs(2));
    if !heard.try_iter().any(|news| matches!(news, Heard::Start(_))) {
        return Err("no music was heard".into());
    }
    let spent = || processor_seconds(window.0.id()).ok_or("the window has closed");
    let (started, before) = (Instant::now(), spent()?);
    desk.tool("xdotool key 5");
    while started.elapsed() < MINUTE {
        sleep(MINUTE / 12);
        desk.tool("xdotool key n");
    }
    let share = (spent()? - before) / started.elapsed().as_secs_f64();
    table::figure("The program's load during that minute", format_args!("{share:.2} cores"));
    Ok(heard.try_iter().filter(|news| matches!(news, Heard::Gap)).count())
}

/// The launcher on a desktop that gives it 640×360 pixels, so that drawing in software takes little.
fn open(settings: &str) -> Measured<(Desk, Running, Receiver<Heard>)> {
    let desk = Desk::new(720, 405);
    std::fs::create_dir(desk.path("data"))?;
    std::fs::write(desk.path("data/settings.ron"), format!("(version: 1, data: ({settings}))"))?;
    let (pipe, (sender, heard)) = (desk.sound_card(), mpsc::channel());
    thread::spawn(move || listen(&pipe, &sender));
    let window = desk.start(&[]);
    desk.window();
    sleep(Duration::from_secs(2));
    Ok((desk, window, heard))
}

fn listen(pipe: &Path, heard: &Sender<Heard>) -> std::io::Result<()> {
    let (mut pipe, mut frame) = (std::io::BufReader::new(File::open(pipe)?), [0; 8]);
    let (mut started, mut samples, mut quiet) = (Instant::now(), 0, QUIET_SAMPLES);
    loop {
        let is_waiting = pipe.buffer().is_empty();
        pipe.read_exact(&mut frame)?;
        samples += 2;
        let due = started + Duration::from_secs_f64(f64::from(samples) / SAMPLE_RATE as f64);
        if is_waiting && due.elapsed() > SLACK {
            (started, samples) = (Instant::now(), 0);
            let _ = heard.send(Heard::Gap);
        }
        // Silence may be -0.0, whose bytes are not zero.
        if frame.as_chunks().0.iter().all(|&bytes| f32::from_le_bytes(bytes) == 0.0) {
            quiet += 2;
        } else if std::mem::take(&mut quiet) >= QUIET_SAMPLES {
            let _ = heard.send(Heard::Start(due.max(Instant::now())));
        }
    }
}
