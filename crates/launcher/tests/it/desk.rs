//! A desktop of our own for the real window: Xvfb, a window manager, xdotool, and a sound card that is a pipe.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use engine::gfx::{Color, Rect, Sprite};

/// Samples a second: two channels at 44,100 Hz.
pub const SAMPLE_RATE: usize = 88_200;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Waits for a state, however slow the machine.
#[track_caller]
pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Desk {
    /// The window manager and the server, in the order in which they end.
    servers: Vec<Running>,
    display: String,
    folder: tempfile::TempDir,
}

impl Desk {
    pub fn new(width: i32, height: i32) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            // The pointer would be among the pixels.
            "-nocursor",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
            "-fbdir",
        ]);
        let mut server = Running(
            xvfb.arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("a pipe"))
            .read_line(&mut number)
            .expect("Xvfb names its display");
        let mut desk = Self { servers: vec![server], display: format!(":{}", number.trim()), folder };
        desk.servers.insert(
            0,
            Running(
                desk.command("openbox")
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .spawn()
                    .expect("openbox is installed"),
            ),
        );
        until("the window manager runs", || desk.tool("wmctrl -m").contains("Openbox").then_some(()));
        std::fs::write(desk.path("alsa.conf"), "").expect("a writable folder");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// A program on this desktop, which finds stand-ins for other programs in its folder.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path()).current_dir(self.folder.path());
        let path = format!("{}:{}", self.folder.path().display(), std::env::var("PATH").unwrap_or_default());
        command.env("PATH", path).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf")).env("ARCADE_JOYSTICKS", self.folder.path());
        command
    }

    /// Runs a tool such as xdotool on this desktop, and returns what it prints.
    pub fn tool(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let done = self
            .command(words.next().unwrap_or_default())
            .args(words)
            .output()
            .expect("the tool is installed");
        String::from_utf8_lossy(&done.stdout).into_owned()
    }

    /// Starts the collection. It has no sound device unless [`listen`](Self::listen) was called.
    pub fn start(&self, arguments: &[&str]) -> Running {
        self.start_by(self.command(super::arcade_binary()), arguments)
    }

    /// The same, by another command.
    pub fn start_by(&self, mut command: Command, arguments: &[&str]) -> Running {
        command
            .args(["--seed", "1", "--data-dir", "data"])
            .args(arguments)
            .stderr(File::create(self.path("errors")).expect("a file"));
        Running(command.spawn().expect("the binary starts"))
    }

    /// The inside of the window, once there is one.
    pub fn window(&self) -> Rect {
        until("the window opens", || {
            let facts = self.tool("xwininfo -name Arcade");
            let fact = |name: &str| {
                facts.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
            };
            let area = Rect::new(
                fact("Absolute upper-left X:")?,
                fact("Absolute upper-left Y:")?,
                fact("Width:")?,
                fact("Height:")?,
            );
            facts.contains("IsViewable").then_some(area)
        })
    }

    /// The pixels of a part of the desktop.
    pub fn pixels(&self, area: Rect) -> Sprite {
        // The file is in the format of xwd: a header of big-endian words, a colour map, and rows of B, G, R, 0.
        let file = std::fs::read(self.path("Xvfb_screen0")).expect("the frame buffer");
        let word = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (start, pitch) = (word(0) + 12 * word(19), word(12));
        Sprite::from_fn(area.w, area.h, |x, y| {
            let pixel = file
                .get(start + (area.y + y) as usize * pitch + (area.x + x) as usize * 4..)
                .and_then(<[u8]>::first_chunk);
            Color::rgb(pixel.map_or(0, |pixel| u32::from_le_bytes(*pixel) & 0xFF_FFFF))
        })
    }

    pub fn pipe(&self, name: &str) -> PathBuf {
        self.tool(&format!("mkfifo {name}"));
        self.path(name)
    }

    /// Gives the desktop a sound card, and returns the pipe that its samples come out of.
    pub fn sound_card(&self) -> PathBuf {
        let pipe = self.pipe("sound");
        let device = format!(
            "pcm.default {{ type file; slave.pcm {{ type null }}; format raw; file \"{}\" }}\n",
            pipe.display()
        );
        // ALSA reads its configuration again when that is another file.
        std::fs::write(self.path("alsa.new"), device).expect("a writable folder");
        std::fs::rename(self.path("alsa.new"), self.path("alsa.conf")).expect("a writable folder");
        pipe
    }

    /// Plugs in a sound card, and collects what is played on it. Dropping the recording pulls the card out.
    pub fn listen(&self) -> Recording {
        let (pipe, recording) = (self.sound_card(), Recording(Arc::default()));
        let samples = Arc::downgrade(&recording.0);
        std::thread::spawn(move || record(&pipe, &samples));
        recording
    }
}

fn record(pipe: &Path, samples: &Weak<Mutex<Vec<f32>>>) -> std::io::Result<()> {
    let (mut pipe, mut tenth) = (File::open(pipe)?, vec![0; SAMPLE_RATE / 10 * 4]);
    loop {
        pipe.read_exact(&mut tenth)?;
        let Some(samples) = samples.upgrade() else { return Ok(()) };
        let heard = tenth.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        samples.lock().expect("no holder panics").extend(heard);
    }
}

/// All that has been played.
pub struct Recording(Arc<Mutex<Vec<f32>>>);

impl Recording {
    /// The loudest sample of the last `seconds`, once that many have been played.
    pub fn peak(&self, seconds: usize) -> Option<f32> {
        let samples = self.0.lock().expect("no holder panics");
        Some(peak(&samples[samples.len().checked_sub(seconds * SAMPLE_RATE)?..]))
    }

    /// The loudest sample of all.
    pub fn loudest(&self) -> f32 {
        peak(&self.0.lock().expect("no holder panics"))
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
