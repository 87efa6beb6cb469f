//! Long thinking that never holds up a frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::Cache;

/// The nodes in one slice of work: about a millisecond.
pub const SLICE: u32 = 10_000;

/// A search or table build that works a little at a time.
pub trait Search: Send + 'static {
    /// What it finds.
    type Answer: Clone + Send + 'static;

    /// Does about `nodes` units of work, each of roughly 100 ns, and returns. The browser runs this between
    /// frames, so it must be able to stop anywhere. Every search ends by a limit of its own, counted in
    /// nodes and not in time, so that a slow machine gives the same answer later.
    fn advance(&mut self, nodes: u32) -> Progress;

    /// The best answer so far. It is asked for after every slice, so it must be cheap.
    fn best(&self) -> Option<Self::Answer>;
}

/// Whether a [`Search`] has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has.
    Working,
    /// Its answer is final.
    Done,
}

/// A running [`Search`]. Dropping it cancels the search.
pub struct Task<A>(Arc<Mutex<Findings<A>>>);

struct Findings<A> {
    best: Option<A>,
    progress: Progress,
}

impl<A: Clone> Task<A> {
    /// The best answer so far.
    pub fn best(&self) -> Option<A> {
        lock(&self.0).best.clone()
    }

    /// Whether the answer is final.
    pub fn is_done(&self) -> bool {
        lock(&self.0).progress == Progress::Done
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One slice of a search, with its answer's type hidden.
pub type Job = Box<dyn FnMut() -> Progress + Send>;

/// Where searches run: on threads, in slices that the platform pumps, or at once.
#[derive(Clone)]
pub struct Searches {
    runner: Runner,
    cache: Cache,
    frugal: bool,
}

#[derive(Clone)]
enum Runner {
    AtOnce,
    Sliced(Rc<RefCell<VecDeque<Job>>>),
    Spawned(fn(Job)),
}

impl Searches {
    /// Runs each search to its end inside [`start`](Self::start): for tools and tests, which have no frames.
    pub fn at_once(cache: Cache) -> Self {
        Self { runner: Runner::AtOnce, cache, frugal: false }
    }

    /// Runs searches only inside [`pump`](Self::pump).
    #[doc(hidden)]
    pub fn sliced(cache: Cache, frugal: bool) -> Self {
        Self { runner: Runner::Sliced(Rc::default()), cache, frugal }
    }

    /// Hands each search to `spawn`, which runs it on a thread.
    #[doc(hidden)]
    pub fn spawned(cache: Cache, spawn: fn(Job)) -> Self {
        Self { runner: Runner::Spawned(spawn), cache, frugal: false }
    }

    /// The same searches, for callers that should build no large table.
    #[doc(hidden)]
    pub fn frugal(&self) -> Self {
        Self { runner: self.runner.clone(), cache: Cache::none(), frugal: true }
    }

    /// Makes large tables wait from now on until the player asks for help.
    #[doc(hidden)]
    pub fn make_frugal(&mut self) {
        self.frugal = true;
    }

    /// Starts a search. Poll the task for its best answer.
    pub fn start<S: Search>(&self, mut search: S) -> Task<S::Answer> {
        let findings = Arc::new(Mutex::new(Findings { best: search.best(), progress: Progress::Working }));
        let listener = Arc::downgrade(&findings);
        let mut job: Job = Box::new(move || slice(&mut search, &listener));
        match &self.runner {
            Runner::AtOnce => while job() == Progress::Working {},
            Runner::Sliced(jobs) => jobs.borrow_mut().push_back(job),
            Runner::Spawned(spawn) => spawn(job),
        }
        Task(findings)
    }

    /// Where built tables are kept between runs of the program.
    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Whether large tables should wait until the player asks for help: on a phone, and in attract mode.
    pub fn is_frugal(&self) -> bool {
        self.frugal
    }

    /// Gives one slice to the sliced search whose turn it is. Returns whether there was one.
    #[doc(hidden)]
    pub fn pump(&self) -> bool {
        let Runner::Sliced(jobs) = &self.runner else { return false };
        let Some(mut job) = jobs.borrow_mut().pop_front() else { return false };
        if job() == Progress::Working {
            jobs.borrow_mut().push_back(job);
        }
        true
    }
}

fn slice<S: Search>(search: &mut S, listener: &Weak<Mutex<Findings<S::Answer>>>) -> Progress {
    let Some(findings) = listener.upgrade() else { return Progress::Done };
    let progress = search.advance(SLICE);
    *lock(&findings) = Findings { best: search.best(), progress };
    progress
}
