//! One question to a server, and the wait for its answer.

use std::rc::Rc;

use super::{Network, Socket};
use crate::desk::{Answer, Question, TOP};
use crate::limits::{LONG_MESSAGE_BYTES, tidy_name};
use crate::{Millis, Refusal, wire};

/// How long an answer may take, unless it waits for another player.
const PATIENCE: Millis = 30_000;

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// No server heard it, or none replied.
    #[error("The server cannot be reached: {0}.")]
    Unreachable(String),
    /// The server turned it down.
    #[error("{0}")]
    Refused(Refusal),
}

/// A question on its way. Dropping it withdraws it.
pub struct Call {
    network: Rc<dyn Network>,
    socket: Box<dyn Socket>,
    deadline: Option<Millis>,
}

impl Call {
    /// Asks a server such as `ws://example.org/`.
    pub fn new(network: Rc<dyn Network>, server: &str, question: &Question) -> Self {
        let waits = matches!(question, Question::Match(..));
        let mut socket = network.open(&format!("{server}api/{}", if waits { "quick" } else { "desk" }));
        socket.send(wire::encode(question));
        Self { deadline: (!waits).then(|| network.now() + PATIENCE), network, socket }
    }

    /// The answer, once there is one. It is never [`Answer::Refused`], and its names can be shown.
    pub fn poll(&mut self) -> Option<Result<Answer, Failure>> {
        let bytes = match self.socket.receive() {
            Ok(Some(bytes)) => bytes,
            Ok(None) if self.deadline.is_none_or(|deadline| self.network.now() < deadline) => return None,
            Ok(None) => return Some(Err(Failure::Unreachable("it does not answer".into()))),
            Err(cause) => return Some(Err(Failure::Unreachable(cause))),
        };
        Some(match wire::decode(&bytes, LONG_MESSAGE_BYTES) {
            Err(fault) => Err(Failure::Refused(fault.of_server())),
            Ok(Answer::Refused(refusal)) => Err(Failure::Refused(refusal)),
            Ok(Answer::Scores(mut scores)) => {
                scores.top.truncate(TOP);
                for entry in scores.top.iter_mut().chain(&mut scores.own) {
                    entry.name = tidy_name(&entry.name);
                }
                Ok(Answer::Scores(scores))
            }
            Ok(answer) => Ok(answer),
        })
    }
}
