//! What the binaries' command lines share: the opening flags, reading input, printing and exit statuses.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytes;
use etcetera::BaseStrategy;

use super::Start;
pub use super::desktop::attach_console;
use super::driver::Driver;
use super::folder::{Folder, open_limited, read_path};
#[doc(hidden)]
pub use super::online::OnlineFlags;
pub use super::outside::{OutsideError, OutsideProgram};
use super::signal::until_stopped;
use crate::context::{Context, Host};
use crate::play::Film;
use crate::store::disk::{Disk, Memory};
use crate::{Bot, Cache, FileError, Mode, Program, Rules, Run, Searches, decode_text};
use sim::internal::MOST_RECORD_BYTES;

/// The longest line that a tool reads from standard input.
const MOST_LINE_BYTES: usize = 64 << 10;
const MOST_SCRIPT_BYTES: usize = 32 << 20;

/// The flags that every binary takes.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Flags {
    /// Deal the same game every time
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Keep settings, scores, saves, replays and caches in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
    /// Start in full screen
    #[arg(long, global = true)]
    fullscreen: bool,
}

impl Flags {
    /// The seed that was asked for, or a fresh one on every call.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| super::entropy() >> 32)
    }

    /// The cache in the data folder.
    pub fn cache(&self) -> Cache {
        crate::store::disk::cache_on(self.disk())
    }

    /// Runs the program in a window, or with none if a script is given.
    pub fn open(&self, program: Program, script: Option<&Script>) -> Result<(), Failure> {
        let start =
            Start { folder: self.folder(), seed: self.seed, muted: self.mute, fullscreen: self.fullscreen };
        let Some(Script { file }) = script else { return super::window::run(program, start) };
        // Lines are taken one at a time, so that another program can read before it answers.
        let (name, lines) = if file == "-" {
            (
                "standard input".into(),
                until_stopped(|| lines_of("standard input".into(), io::stdin(), MOST_LINE_BYTES)),
            )
        } else {
            let name = file.to_string_lossy().into_owned();
            let source = open_limited(file, MOST_SCRIPT_BYTES)
                .map_err(|error| FileError::unreadable(&name, &error, MOST_SCRIPT_BYTES))?;
            (name.clone(), until_stopped(|| lines_of(name, source, MOST_SCRIPT_BYTES)))
        };
        let mut driver = Driver::with(program, &start, true);
        let result = driver.perform(&name, lines, &mut |output| print(output));
        driver.close();
        result
    }

    pub(super) fn folder(&self) -> PathBuf {
        let usual = || etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
        self.data_dir
            .clone()
            .unwrap_or_else(|| usual().unwrap_or_else(|_| std::env::temp_dir()).join("arcade"))
    }

    fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(Folder::new(self.folder()))
    }
}

/// The arguments of the `script` subcommand.
#[derive(Clone, Debug, clap::Args)]
pub struct Script {
    /// The steps, one a line; - is standard input
    file: PathBuf,
}

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Bad input, or a condition that stops the program: exit status 1.
    #[error("{0}")]
    Input(String),
    /// Flags that make no sense together: exit status 2.
    #[error("{0}")]
    Usage(String),
    /// Whoever read the output has stopped, which is no fault: exit status 0.
    #[error("standard output was closed")]
    OutputClosed,
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}

/// Reports a command's failure on standard error, and gives its exit status.
pub fn exit(result: Result<(), Failure>) -> ExitCode {
    let (status, message) = match result {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(status)
}

/// Writes text to standard output and flushes it. It adds no line end.
pub fn print(text: impl Display) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    write!(output, "{text}").and_then(|()| output.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::Input(format!("standard output: {error}")),
    })
}

/// Reads a text file (`-` is standard input) as [`decode_text`] does. One longer than `limit` is refused.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    // Decoding it whole would hold up to three copies at once.
    stream_text(path, limit)?.collect()
}

/// Reads a text file as [`read_text`] does, but in pieces of about a megabyte, so that memory does not grow with it.
pub fn stream_text(
    path: &Path,
    limit: usize,
) -> Result<impl Iterator<Item = Result<String, FileError>>, FileError> {
    const PIECE: u64 = 1 << 20;
    let name = path.display().to_string();
    let unreadable = move |error: io::Error| FileError::unreadable(&name, &error, limit);
    let file: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(open_limited(path, limit).map_err(&unreadable)?)
    };
    let (mut source, mut rest, mut total) = (DecodeReaderBytes::new(file), Vec::new(), 0);
    let mut next_piece = move || -> io::Result<Vec<u8>> {
        let mut piece = std::mem::take(&mut rest);
        let count = source.by_ref().take(PIECE).read_to_end(&mut piece)?;
        total += count;
        // A piece ends after a space or a line feed, where it splits no character and no pair of line ends.
        if let Some(end) =
            piece.iter().rposition(|byte| b" \n".contains(byte)).filter(|_| count as u64 == PIECE)
        {
            rest = piece.split_off(end + 1);
        }
        if total > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(piece) }
    };
    Ok(std::iter::from_fn(move || match next_piece() {
        Ok(piece) if piece.is_empty() => None,
        read => Some(read.map(|piece| decode_text(&piece)).map_err(&unreadable)),
    }))
}

/// A PNG or JPEG file as a photo.
pub fn read_photo(path: &Path) -> Result<crate::gfx::Photo, FileError> {
    let (name, limit) = (path.display().to_string(), sim::internal::MOST_RECORD_BYTES);
    let bytes = read_path(path, limit).map_err(|error| FileError::unreadable(&name, &error, limit))?;
    crate::gfx::Photo::decode(&name, &bytes)
}

/// Writes a file that the user named.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    std::fs::write(path, bytes).map_err(|error| FileError::new(path.display(), error))
}

/// The lines of standard input as they arrive, trimmed, with their numbers from 1. Blank ones are passed
/// over. Encodings are read as [`decode_text`] does. A line over 64 KB is an error, and the last item.
pub fn input_lines() -> impl Iterator<Item = Result<(usize, String), FileError>> {
    lines_of("standard input".into(), io::stdin().lock(), MOST_LINE_BYTES)
}

fn lines_of(
    file: String,
    source: impl Read,
    limit: usize,
) -> impl Iterator<Item = Result<(usize, String), FileError>> {
    let mut source = BufReader::new(DecodeReaderBytes::new(source));
    let (mut number, mut failed) = (0, false);
    let chunks = std::iter::from_fn(move || {
        if failed {
            return None;
        }
        let lines = match next_line(&mut source, limit) {
            Ok(bytes) if bytes.is_empty() => return None,
            Ok(bytes) => {
                let counted = |line: &str| {
                    number += 1;
                    Ok((number, line.trim().to_owned()))
                };
                decode_text(&bytes).lines().map(counted).collect()
            }
            Err(error) => {
                failed = true;
                let cause = FileError::unreadable(&file, &error, limit);
                vec![Err(cause.at_line(number + 1))]
            }
        };
        Some(lines)
    });
    chunks.flatten().filter(|line| !matches!(line, Ok((_, text)) if text.is_empty()))
}

/// The next line's bytes.
fn next_line(source: &mut impl BufRead, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Lets a bot play the first seat until `done` holds or the game ends, prints the state, and writes the
/// record if a file is named.
pub fn autoplay<R: Rules>(
    flags: &Flags,
    config: R::Config,
    bot: impl Bot<R>,
    done: impl Fn(&R) -> bool,
    record: Option<&Path>,
) -> Result<(), Failure> {
    let mut run =
        Run::<R>::new(config, flags.seed()).map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    let searches = Searches::at_once(flags.cache());
    run.autoplay(&mut [bot], &searches, |rules, _| done(rules));
    print(run.rules().report())?;
    let Some(path) = record else { return Ok(()) };
    let text =
        run.record().ok_or_else(|| FileError::new(path.display(), "the run is too long for a record"))?;
    Ok(write_file(path, text.as_bytes())?)
}

/// Plays a record of one of the program's games to its end, and prints the game's name and final state.
pub fn check_record(program: &Program, path: &Path) -> Result<(), Failure> {
    let (file, text) = (path.to_string_lossy(), read_text(path, MOST_RECORD_BYTES)?);
    let (game, mode) = Mode::for_record(&file, &text, &program.games)?;
    print(format_args!("{game}\n{}", (mode.check)(&file, &text)?))
}

/// The program, opening on a record in the replay viewer. A bad record is refused before any window opens.
pub fn with_record(program: Program, path: &Path) -> Result<Program, Failure> {
    let (file, text) = (path.to_string_lossy(), read_text(path, MOST_RECORD_BYTES)?);
    (Mode::for_record(&file, &text, &program.games)?.1.check)(&file, &text)?;
    Ok(program.then(|context| crate::screens::watch(Some(text), context)))
}

/// Writes a record as an animation of at most about a minute, with the default settings.
pub fn film_record(program: Program, path: &Path, gif: &Path) -> Result<(), Failure> {
    let (file, text) = (path.to_string_lossy(), read_text(path, MOST_RECORD_BYTES)?);
    let (game, mode) = Mode::for_record(&file, &text, &program.games)?;
    let start = Start { folder: PathBuf::new(), seed: None, muted: true, fullscreen: false };
    let host =
        Host { disk: Arc::new(Memory::default()), ..start.host(|_| Searches::sliced(Cache::none(), true)) };
    let mut context = Context::new(host, std::rc::Rc::new(program.games));
    context.change_scene(context.theme_of(game), false);
    let mut playback = (mode.watch)(&file, &text, &context)?;
    let mut film = Film::whole(playback.facts().ticks, &context);
    loop {
        if let Some(bytes) = film.shoot(&mut *playback) {
            return Ok(write_file(gif, &bytes)?);
        }
    }
}
