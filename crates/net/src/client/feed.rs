//! The news of one game, as a client has received it.

use sim::Seat;

use crate::limits::{self, tidy_name};
use crate::message::{Clock, Dated, Setup, ToClient, Verdict};
use crate::{Millis, Refusal, ticks_in};

/// A server that sends more than any game can hold, unread, is not listened to.
const MOST_UNREAD: usize = 2 * limits::RACERS * limits::COMMANDS;

/// What a prediction has yet to read, in order.
pub(super) enum News {
    Commands(Seat, Vec<Dated>, u32),
    /// The server's clock has reached this tick.
    Tick(u32),
    /// The oldest unanswered turn was refused, for this cause.
    RefusedTurn(String),
}

pub(super) struct Feed {
    pub setup: Setup,
    pub seat: Option<Seat>,
    /// Whether `news` begins at the game's start.
    pub is_whole: bool,
    /// Whether it came over the present connection.
    pub is_current: bool,
    pub news: Vec<News>,
    unread: usize,
    /// The server's tick at `runs_from`.
    tick: u32,
    /// When its clock starts or started to run from `tick`, by this client's.
    pub runs_from: Option<Millis>,
    /// A seat whose player is away, and until when it waits.
    pub absent: Option<(Seat, Millis)>,
    pub verdict: Option<Verdict>,
}

impl Feed {
    pub fn new(mut setup: Setup, seat: Option<Seat>) -> Self {
        for name in &mut setup.names {
            *name = tidy_name(name);
        }
        Self {
            seat: seat.filter(|seat| seat.index() < setup.names.len()),
            setup,
            is_whole: true,
            is_current: true,
            news: Vec::new(),
            unread: 0,
            tick: 0,
            runs_from: None,
            absent: None,
            verdict: None,
        }
    }

    /// Notes a message that was sent `one_way` before `now`.
    pub fn note(&mut self, message: ToClient, now: Millis, one_way: Millis) -> Result<(), Refusal> {
        match message {
            _ if self.verdict.is_some() => {}
            ToClient::Commands(seat, commands, through) => {
                self.unread += commands.len() + 1;
                self.news.push(News::Commands(seat, commands, through));
            }
            ToClient::Clock(Clock { tick, starts_in, absent }) => {
                let after = |wait: Millis| now.saturating_add(wait).saturating_sub(one_way);
                self.runs_from = starts_in.map(after);
                self.absent = absent.map(|(seat, left)| (seat, after(left.min(limits::ABSENCE))));
                (self.tick, self.unread) = (tick, self.unread + 1);
                self.news.push(News::Tick(tick));
            }
            ToClient::Over(verdict) if verdict.standings.len() == self.setup.names.len() => {
                self.verdict = Some(verdict);
            }
            _ => return Err(Refusal::Malformed),
        }
        if self.unread > MOST_UNREAD { Err(Refusal::TooLong) } else { Ok(()) }
    }

    pub fn note_refused_turn(&mut self, cause: String) {
        if self.unread < MOST_UNREAD {
            self.unread += 1;
            self.news.push(News::RefusedTurn(cause.chars().take(200).collect()));
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.unread = 0;
        std::mem::take(&mut self.news)
    }

    /// The server's tick, if its clock is running.
    pub fn tick_at(&self, now: Millis) -> Option<u32> {
        Some(self.tick.saturating_add(ticks_in(now.checked_sub(self.runs_from?)?)))
    }
}
