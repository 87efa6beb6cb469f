//! Another program that the player has named on the command line, spoken to a line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// The longest line that is read from a program.
const MOST_LINE_BYTES: u64 = 1 << 20;
/// A program that writes more lines than this ahead is made to wait.
const MOST_WAITING_LINES: usize = 64;

/// A running program, such as a bot. Threads do its reading and writing, so one that stalls holds nothing up.
/// Dropping it ends the program.
pub struct OutsideProgram {
    child: Child,
    to_program: Sender<String>,
    from_program: Receiver<Result<String, OutsideError>>,
}

/// Why a program cannot be heard from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OutsideError {
    /// The command is empty, or has an open quote.
    #[error("{0:?} is not a command")]
    BadCommand(String),
    /// The system could not run it.
    #[error("{program} did not start: {cause}")]
    NotStarted {
        /// The command's first word.
        program: String,
        /// The system's reason.
        cause: String,
    },
    /// It crashed, left, or closed its output.
    #[error("the program ended")]
    Ended,
    /// It wrote a line past the limit.
    #[error("the program wrote a line of more than 1 MB")]
    LineTooLong,
}

impl OutsideProgram {
    /// Starts a command, whose words are split as a shell would. No shell runs it.
    pub fn start(command: &str) -> Result<Self, OutsideError> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
        let words = shlex::split(&escaped).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            return Err(OutsideError::BadCommand(command.to_owned()));
        };
        let started =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| OutsideError::NotStarted {
            program: program.clone(),
            cause: error.to_string(),
        })?;
        let (Some(mut input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(OutsideError::Ended);
        };
        let (to_program, lines) = mpsc::channel::<String>();
        thread::spawn(move || {
            for line in lines {
                if input.write_all(line.as_bytes()).is_err() {
                    return;
                }
            }
        });
        let (sender, from_program) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let line = read_line(&mut output);
                let is_last = line.is_err();
                if sender.send(line).is_err() || is_last {
                    return;
                }
            }
        });
        Ok(Self { child, to_program, from_program })
    }

    /// Sends a line. If the program has ended, [`receive`](Self::receive) says so.
    pub fn send(&self, line: &str) {
        let _ = self.to_program.send(format!("{line}\n"));
    }

    /// The program's next line, without the white space at its ends, if one comes within `patience`. With
    /// [`Duration::ZERO`] it does not wait.
    pub fn receive(&self, patience: Duration) -> Result<Option<String>, OutsideError> {
        match self.from_program.recv_timeout(patience) {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(OutsideError::Ended),
        }
    }
}

impl Drop for OutsideProgram {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_line(output: &mut impl BufRead) -> Result<String, OutsideError> {
    let mut bytes = Vec::new();
    match output.take(MOST_LINE_BYTES + 1).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => Err(OutsideError::Ended),
        Ok(count) if count as u64 > MOST_LINE_BYTES => Err(OutsideError::LineTooLong),
        Ok(_) => Ok(String::from_utf8_lossy(&bytes).trim().to_owned()),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_secs(20);

    #[test]
    fn a_program_answers_line_by_line_and_its_end_is_noticed() {
        let program = OutsideProgram::start("sh -c 'read word; echo \"got $word\"'").unwrap();
        assert_eq!(program.receive(Duration::ZERO), Ok(None));
        program.send("this");
        assert_eq!(program.receive(PATIENCE), Ok(Some("got this".into())));
        assert_eq!(program.receive(PATIENCE), Err(OutsideError::Ended));
    }

    #[test]
    fn a_command_that_cannot_run_or_writes_without_end_gets_its_cause() {
        assert!(matches!(OutsideProgram::start("sh -c 'open"), Err(OutsideError::BadCommand(_))));
        assert!(matches!(OutsideProgram::start("./no-such-bot"), Err(OutsideError::NotStarted { .. })));
        let endless = OutsideProgram::start("cat /dev/zero").unwrap();
        assert_eq!(endless.receive(PATIENCE), Err(OutsideError::LineTooLong));
    }
}
