//! An outside bot as a guest. A thread asks it about one position at a time, and stops it in between, so
//! that a paused game leaves it idle.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use engine::cli::OutsideProgram;
use serde_json::json;

use super::{FromBot, Move, ROWS, Start, ToBot, to_line};
use crate::ai::Guest;
use crate::ai::beam::for_each_move;
use crate::ai::features::Position;
use crate::rules::{Block, Board, Piece, Player, Spin, Tile};

/// How long a bot may take to start or to answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// A bot that is asked too early has no move yet, and is asked again after this.
const RETRY: Duration = Duration::from_millis(5);

pub(in crate::cli) type SharedBot = Rc<RefCell<OutsideBot>>;
/// The moves, the best first, or the cause of a forfeit.
type Answer = Result<Vec<Move>, String>;

pub(in crate::cli) struct OutsideBot {
    name: String,
    questions: Option<Sender<(Start, Sender<Answer>)>>,
    worker: Option<JoinHandle<()>>,
    /// The board that it is thinking about, and where the answer will come.
    asked: Option<(Board, Receiver<Answer>)>,
    is_waited_for: bool,
    forfeit: Option<String>,
}

impl OutsideBot {
    /// Starts the program, and waits until it is ready. One that has failed is started again for the next game.
    pub fn start(command: &str, thinking: Duration, is_waited_for: bool) -> Result<Self, String> {
        let (program, name) = connect(command)?;
        let (questions, asked) = mpsc::channel::<(Start, Sender<Answer>)>();
        let command = command.to_owned();
        let worker = thread::spawn(move || {
            let mut running = Some(program);
            for (start, answer) in asked {
                let program =
                    running.take().map_or_else(|| connect(&command).map(|(program, _)| program), Ok);
                let _ = answer.send(program.and_then(|program| {
                    let moves = ask(&program, start, thinking)?;
                    running = Some(program);
                    Ok(moves)
                }));
            }
        });
        Ok(Self {
            name,
            questions: Some(questions),
            worker: Some(worker),
            asked: None,
            is_waited_for,
            forfeit: None,
        })
    }
}

impl Drop for OutsideBot {
    /// The worker ends the program, and must be given the time.
    fn drop(&mut self) {
        self.questions = None;
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

impl Guest for OutsideBot {
    fn choose(&mut self, player: &Player) -> Poll<Option<Vec<(Piece, Spin)>>> {
        let board = player.board();
        self.asked.take_if(|(asked, _)| *asked != board);
        let (board, answers) = self.asked.get_or_insert_with(|| {
            let (answer, answers) = mpsc::channel();
            if let Some(questions) = &self.questions {
                let _ = questions.send((question(player), answer));
            }
            (board, answers)
        });
        let answer = match answers.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) if !self.is_waited_for => return Poll::Pending,
            Err(_) => answers.recv().ok(),
        };
        let places = answer
            .unwrap_or(Err("it cannot be reached".into()))
            .and_then(|moves| legal(&moves, player, board));
        self.asked = None;
        self.forfeit = places.as_ref().err().cloned();
        Poll::Ready(places.ok())
    }

    fn name(&self) -> String {
        self.name.clone()
    }

    fn take_forfeit(&mut self) -> Option<String> {
        self.forfeit.take()
    }
}

fn question(player: &Player) -> Start {
    let Board { well, queue, held } = player.board();
    let letter = |tile| if let Tile::Block(block) = tile { block.letter() } else { 'G' };
    let board =
        (0..ROWS as i8).map(|y| std::array::from_fn(|x| well.tile((x as i8, y)).map(letter))).collect();
    // What is left of the bag can be counted from the blocks that have been seen. Its order cannot.
    let dealt = player.stats().pieces as usize + usize::from(held.is_some()) + queue.len();
    let left = player.board_with(queue.len() + 6 - dealt % 7).queue.split_off(queue.len());
    let bag: Vec<_> = Block::set(false).iter().filter(|block| left.contains(block)).collect();
    let (streak, randomizer) = (player.streak(), json!({"type": "seven_bag", "bag_state": bag}));
    Start {
        hold: held,
        queue,
        combo: streak.clears.into(),
        back_to_back: streak.difficult,
        board,
        randomizer,
    }
}

/// Those of the moves that the rules allow. There must be one.
fn legal(moves: &[Move], player: &Player, board: &Board) -> Result<Vec<(Piece, Spin)>, String> {
    let mut allowed = Vec::new();
    for_each_move(&Position::of(player), &board.queue, true, |play| allowed.push(play));
    let is_allowed = |&(piece, spin): &(Piece, Spin)| {
        allowed.iter().any(|play| play.piece == piece.plain() && spin <= play.spin)
    };
    let places: Vec<_> = moves.iter().map(|play| play.place()).filter(is_allowed).collect();
    match (places.is_empty(), moves.first()) {
        (true, Some(Move { location, .. })) => {
            Err(format!("its move is illegal: {} at {},{}", location.r#type.letter(), location.x, location.y))
        }
        _ => Ok(places),
    }
}

/// Starts the program and agrees on the rules. Gives its name too.
fn connect(command: &str) -> Result<(OutsideProgram, String), String> {
    let program = OutsideProgram::start(command).map_err(|error| error.to_string())?;
    let (deadline, mut own_name) = (Instant::now() + PATIENCE, String::new());
    loop {
        match receive(&program, deadline)? {
            FromBot::Info { name, .. } => {
                own_name = name.replace(char::is_control, " ").chars().take(40).collect();
                program.send(&to_line(&ToBot::Rules { randomizer: "seven_bag".into() }));
            }
            FromBot::Ready => return Ok((program, own_name)),
            _ => {}
        }
    }
}

fn ask(program: &OutsideProgram, start: Start, thinking: Duration) -> Answer {
    program.send(&to_line(&ToBot::Start(start)));
    thread::sleep(thinking);
    let deadline = Instant::now() + PATIENCE;
    program.send(&to_line(&ToBot::Suggest));
    loop {
        match receive(program, deadline)? {
            FromBot::Suggestion { moves } if !moves.is_empty() => {
                program.send(&to_line(&ToBot::Stop));
                return Ok(moves);
            }
            FromBot::Suggestion { .. } if Instant::now() + 4 * RETRY > deadline => {
                return Err("it has no move".into());
            }
            FromBot::Suggestion { .. } => {
                thread::sleep(RETRY);
                program.send(&to_line(&ToBot::Suggest));
            }
            _ => {}
        }
    }
}

fn receive(program: &OutsideProgram, deadline: Instant) -> Result<FromBot, String> {
    let stalled = || format!("it gave no answer in {} seconds", PATIENCE.as_secs());
    let patience = deadline.checked_duration_since(Instant::now()).ok_or_else(stalled)?;
    let line = program.receive(patience).map_err(|error| error.to_string())?.ok_or_else(stalled)?;
    match serde_json::from_str(&line) {
        _ if line.is_empty() => Ok(FromBot::Unknown),
        Ok(FromBot::Error { reason }) => {
            Err(format!("it reports the error {:?}", reason.chars().take(60).collect::<String>()))
        }
        Ok(message) => Ok(message),
        Err(error) => Err(format!("its message cannot be read: {error}")),
    }
}
