//! Another program as a player. It gets a FEN a line, and answers each with a move, as `checkers best` does.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use engine::cli::OutsideProgram;
use sim::{Progress, Search, Searches, Task};

use crate::rules::{Command, Game, Notation, Route, Side, read_move};

/// A program that takes longer than this over a move has stalled.
const MOST_TIME: Duration = Duration::from_secs(10);
/// How long one slice of waiting lasts.
const SLICE: Duration = Duration::from_millis(2);

/// A move, or why the program forfeits.
type Answer = Result<Route, String>;

/// A program that plays a side. It is started when it first has to move.
pub(crate) struct OutsideBot {
    command: String,
    program: Option<Arc<Mutex<OutsideProgram>>>,
    /// The game that it has been asked about, and the wait for its answer.
    asked: Option<(Game, Task<Answer>)>,
    /// Why it resigned, if it has forfeited.
    pub forfeit: Option<String>,
}

impl OutsideBot {
    pub fn new(command: String) -> Self {
        Self { command, program: None, asked: None, forfeit: None }
    }

    /// The side's command now, if it has one. The program is never asked about a draw, and turns each down.
    pub fn play(&mut self, game: &Game, side: Side, searches: &Searches) -> Option<Command> {
        if self.asked.take_if(|(asked, _)| asked.line() != game.line()).is_some() {
            // After an undo, its answer would be to the wrong question.
            self.program = None;
        }
        if game.draw_offer() == Some(side.other()) {
            return Some(Command::DeclineDraw);
        } else if game.turn() != side {
            return None;
        }
        match self.answer(game, searches)? {
            Ok(route) => Some(Command::Move(route)),
            Err(cause) => {
                (self.program, self.forfeit) = (None, Some(cause));
                Some(Command::Resign)
            }
        }
    }

    fn answer(&mut self, game: &Game, searches: &Searches) -> Option<Answer> {
        if self.asked.is_none() {
            let program = match self.program.take() {
                Some(program) => program,
                None => match OutsideProgram::start(&self.command) {
                    Ok(program) => Arc::new(Mutex::new(program)),
                    Err(error) => return Some(Err(error.to_string())),
                },
            };
            program.lock().unwrap_or_else(PoisonError::into_inner).send(&game.line().end().to_string());
            self.program = Some(Arc::clone(&program));
            let wait = Wait { program, game: game.clone(), since: Instant::now(), answer: None };
            self.asked = Some((game.clone(), searches.start(wait)));
        }
        self.asked.take_if(|(_, task)| task.is_done())?.1.best()
    }
}

/// Waiting for one answer, off the frame's thread.
struct Wait {
    program: Arc<Mutex<OutsideProgram>>,
    game: Game,
    since: Instant,
    answer: Option<Answer>,
}

impl Wait {
    fn judge(&self, text: &str) -> Answer {
        let (variant, quoted) = (self.game.variant(), text.chars().take(40).collect::<String>());
        let illegal = |cause: String| format!("it answered {quoted:?}. {cause}");
        let checked = read_move(text, variant).and_then(|route| self.game.check(route));
        let route = checked.map_err(|refusal| illegal(refusal.message(Notation::of_files(variant))))?;
        if self.game.legal_moves().contains(&route) {
            Ok(route)
        } else {
            Err(illegal("The jump is not finished.".into()))
        }
    }
}

impl Search for Wait {
    type Answer = Answer;

    fn advance(&mut self, _nodes: u32) -> Progress {
        let received = self.program.lock().unwrap_or_else(PoisonError::into_inner).receive(SLICE);
        self.answer = match received {
            Ok(Some(text)) if !text.is_empty() => Some(self.judge(&text)),
            Ok(_) if self.since.elapsed() < MOST_TIME => return Progress::Working,
            Ok(_) => Some(Err(format!("it gave no answer in {} seconds", MOST_TIME.as_secs()))),
            Err(error) => Some(Err(error.to_string())),
        };
        Progress::Done
    }

    fn best(&self) -> Option<Answer> {
        self.answer.clone()
    }
}
