//! Sending scores to a leaderboard. Each waits in the data folder until a server has answered for it.

use net::desk::{Answer, Question};
use net::limits::RECORD_BYTES;
use net::{Call, Failure, Refusal};

use super::Address;
use crate::TICKS_PER_SECOND;
use crate::context::Context;
use crate::store::online::OnlineFile;

const FOLDER: &str = "unsent";
/// How many runs wait, besides the best of each table. A browser has five megabytes for everything.
const MOST_WAITING: usize = if cfg!(target_arch = "wasm32") { 10 } else { 100 };
const RETRY_TICKS: u32 = 30 * TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Courier {
    /// The file that is on its way.
    sending: Option<(String, Call)>,
    /// The ticks until the folder is looked at again.
    rest: u32,
    /// How many scores servers have taken since the start.
    delivered: u32,
}

impl Context {
    /// Whether the player has agreed to send scores to the present server.
    pub(crate) fn shares_scores(&self) -> bool {
        self.server()
            .is_some_and(|server| self.options::<OnlineFile>().shares_with.contains(&server.to_string()))
    }

    /// Notes the player's answer. A no also takes back what has not gone yet.
    pub(crate) fn share_scores(&mut self, server: &Address, agrees: bool) {
        self.change_options(|file: &mut OnlineFile| {
            file.shares_with.retain(|other| *other != server.to_string());
            file.shares_with.extend(agrees.then(|| server.to_string()));
        });
        if !agrees {
            self.online.courier.sending = None;
            for file in self.store().list(FOLDER) {
                self.store().remove(&file);
            }
        }
    }

    /// Lets a record wait for the server. One that is the best of a table takes the place of the last such.
    pub(crate) fn send_score(&mut self, run: u64, best_of: Option<String>, record: String) {
        if !self.shares_scores() || record.len() > RECORD_BYTES {
            return;
        }
        let name = best_of.map_or_else(|| format!("run-{run:016x}"), |table| format!("best-{table}"));
        self.store().write(&format!("{FOLDER}/{name}.ron"), record);
        let runs = self.store().list(FOLDER).into_iter().filter(|file| file.contains("/run-"));
        for oldest in runs.rev().skip(MOST_WAITING) {
            self.store().remove(&oldest);
        }
        let courier = &mut self.online.courier;
        courier.sending.take_if(|(file, _)| file.ends_with(&format!("/{name}.ron")));
        courier.rest = 0;
    }

    /// A number that grows whenever a leaderboard may have changed by this player's doing.
    pub(crate) fn scores_delivered(&self) -> u32 {
        self.online.courier.delivered
    }

    /// Sends the next waiting score, or waits for the answer to the last. It is called once a tick.
    pub(crate) fn deliver_scores(&mut self) {
        let courier = &mut self.online.courier;
        let Some((file, call)) = &mut courier.sending else {
            courier.rest = courier.rest.checked_sub(1).unwrap_or(RETRY_TICKS);
            if courier.rest == RETRY_TICKS {
                self.online.courier.sending = self.send_next();
            }
            return;
        };
        self.online.is_waiting = true;
        let (file, Some(answer)) = (file.clone(), call.poll()) else { return };
        courier.sending = None;
        match answer {
            Ok(Answer::Posted(place)) => {
                courier.delivered += 1;
                if file.contains("/best-") {
                    self.notify(format!("Your best is on the leaderboard, in place {place}"));
                }
            }
            Err(Failure::Refused(
                refusal @ (Refusal::Record(_) | Refusal::TooLarge(_) | Refusal::Banned),
            )) => {
                self.notify(format!("Not on the leaderboard: {refusal}"));
            }
            // A server that is away, busy or out of date may take it later.
            _ => return,
        }
        self.store().remove(&file);
        self.online.courier.rest = 0;
    }

    fn send_next(&mut self) -> Option<(String, Call)> {
        let server = self.server().filter(|_| self.shares_scores())?;
        let read = |file: String| Some((self.store().text(&file, RECORD_BYTES).ok()??, file));
        let (record, file) = self.store().list(FOLDER).into_iter().find_map(read)?;
        let question = Question::Post(self.identity(&server), record);
        Some((file, self.ask(&server, &question)))
    }
}
