//! An outside bot as a guest. A thread asks it about one position at a time. It keeps its search for as long
//! as the game goes by its moves, and is stopped when the questions stop, so that a pause leaves it idle.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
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
/// A bot that has had no question for this long is stopped.
const IDLE: Duration = Duration::from_secs(2);

pub(in crate::cli) type SharedBot = Rc<RefCell<OutsideBot>>;
/// The moves, the best first, or the cause of a forfeit.
type Answer = Result<Vec<Move>, String>;

struct Question {
    start: Start,
    /// The messages that lead here from the last question, if the bot can be told that way.
    since: Option<Vec<ToBot>>,
    answer: Sender<Answer>,
}

/// The last position that the bot answered, and its legal moves there.
struct Answered {
    position: Position,
    queue: Vec<Block>,
    moves: Vec<Move>,
}

pub(in crate::cli) struct OutsideBot {
    name: String,
    questions: Option<Sender<Question>>,
    worker: Option<JoinHandle<()>>,
    /// The board that it is thinking about, and where the answer will come.
    asked: Option<(Board, Receiver<Answer>)>,
    answered: Option<Answered>,
    is_waited_for: bool,
    forfeit: Option<String>,
}

impl OutsideBot {
    /// Starts the program, and waits until it is ready.
    pub fn start(command: &str, thinking: Duration, is_waited_for: bool) -> Result<Self, String> {
        let (program, name) = connect(command)?;
        let (questions, asked) = mpsc::channel();
        let command = command.to_owned();
        let worker = thread::spawn(move || work(program, &command, thinking, &asked));
        Ok(Self {
            name,
            questions: Some(questions),
            worker: Some(worker),
            asked: None,
            answered: None,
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
                let since = self.answered.take().and_then(|answered| answered.lead_to(player));
                let _ = questions.send(Question { start: start(player), since, answer });
            }
            (board, answers)
        });
        let answer = match answers.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) if !self.is_waited_for => return Poll::Pending,
            Err(_) => answers.recv().ok(),
        };
        let moves = answer
            .unwrap_or(Err("it cannot be reached".into()))
            .and_then(|moves| legal(&moves, player, board));
        let (position, queue) = (Position::of(player), board.queue.clone());
        self.answered = moves.clone().ok().map(|moves| Answered { position, queue, moves });
        self.asked = None;
        self.forfeit = moves.as_ref().err().cloned();
        Poll::Ready(moves.ok().map(|moves| moves.into_iter().map(Move::place).collect()))
    }

    fn name(&self) -> String {
        self.name.clone()
    }

    fn take_forfeit(&mut self) -> Option<String> {
        self.forfeit.take()
    }
}

impl Answered {
    /// The move that the player has made since, and the new blocks. The protocol has no words for anything
    /// else, such as garbage or a hold alone.
    fn lead_to(&self, player: &Player) -> Option<Vec<ToBot>> {
        let (now, queue) = (Position::of(player), player.board().queue);
        self.moves.iter().find_map(|&play| {
            let (mut position, mut left) = (self.position, self.queue.clone());
            position.play_from(&mut left, play.place()).ok()?;
            let is_same =
                (position.field, position.held, position.streak) == (now.field, now.held, now.streak);
            let new = queue.strip_prefix(left.as_slice()).filter(|_| is_same)?;
            let new = new.iter().map(|&piece| ToBot::NewPiece { piece });
            Some([ToBot::Play { r#move: play }].into_iter().chain(new).collect())
        })
    }
}

/// Answers questions until there are no more. A program that has failed is started again for the next.
fn work(program: OutsideProgram, command: &str, thinking: Duration, questions: &Receiver<Question>) {
    let (mut running, mut is_thinking) = (Some(program), false);
    loop {
        let question = match questions.recv_timeout(IDLE) {
            Err(RecvTimeoutError::Disconnected) => return,
            question => question.ok(),
        };
        let goes_on = is_thinking && question.as_ref().is_some_and(|question| question.since.is_some());
        if let Some(program) = running.as_ref().filter(|_| is_thinking && !goes_on) {
            program.send(&to_line(&ToBot::Stop));
        }
        is_thinking = false;
        let Some(Question { start, since, answer }) = question else { continue };
        let messages = since.filter(|_| goes_on).unwrap_or_else(|| vec![ToBot::Start(start)]);
        let program = running.take().map_or_else(|| connect(command).map(|(program, _)| program), Ok);
        let _ = answer.send(program.and_then(|program| {
            let moves = ask(&program, &messages, thinking)?;
            (running, is_thinking) = (Some(program), true);
            Ok(moves)
        }));
    }
}

fn start(player: &Player) -> Start {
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
fn legal(moves: &[Move], player: &Player, board: &Board) -> Answer {
    let mut allowed = Vec::new();
    for_each_move(&Position::of(player), &board.queue, true, |play| allowed.push(play));
    let is_allowed = |wanted: &Move| {
        let (piece, spin) = wanted.place();
        allowed.iter().any(|play| play.piece == piece.plain() && spin <= play.spin)
    };
    let legal: Vec<_> = moves.iter().copied().filter(is_allowed).collect();
    match (legal.is_empty(), moves.first()) {
        (true, Some(Move { location, .. })) => {
            Err(format!("its move is illegal: {} at {},{}", location.r#type.letter(), location.x, location.y))
        }
        _ => Ok(legal),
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

fn ask(program: &OutsideProgram, messages: &[ToBot], thinking: Duration) -> Answer {
    for message in messages {
        program.send(&to_line(message));
    }
    thread::sleep(thinking);
    let deadline = Instant::now() + PATIENCE;
    program.send(&to_line(&ToBot::Suggest));
    loop {
        match receive(program, deadline)? {
            FromBot::Suggestion { moves } if !moves.is_empty() => return Ok(moves),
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
