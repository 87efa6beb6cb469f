//! The bot: it keeps a plan that leads to the goal, whatever the player does, and keeps shortening it.

use sim::{Bot, Searches, Seat, Task};

use super::route::{backwards, tidy};
use super::{Budget, Effort, Solution, Solver, is_provable, tutor};
use crate::rules::{Board, Puzzle, Slide, Sliding, Way};

/// How long the bot lets a search run before it starts to play an unproved plan.
const THINKING_TICKS: u32 = 40;
/// The same where a proof can be expected. It covers building the tables on a first visit.
const PROVING_TICKS: u32 = 100;
/// The ticks between moves: an easy pace, and the fastest, which long plans need to end in good time.
const EASY_PACE: u32 = 10;
const FASTEST_PACE: u32 = 2;
/// Each so many moves still to make take a tick off the pace.
const MOVES_PER_TICK_SAVED: u32 = 30;
/// The ticks between the tutor's moves, which leave time to read its words.
const TEACHING_PACE: u32 = 45;

/// What the guide would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next move of the shortest way that it knows.
    Shortest(Hint),
    /// The next move of the method that people use.
    Tutor(tutor::Step),
}

impl Advice {
    /// The way that a tile should move.
    pub fn way(self) -> Way {
        match self {
            Self::Shortest(hint) => hint.way,
            Self::Tutor(step) => step.way,
        }
    }
}

/// A move of the shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub way: Way,
    /// The cell of the tile to move.
    pub cell: usize,
    /// The moves to the goal, this one included.
    pub remaining: usize,
    /// Whether no shorter way exists.
    pub optimal: bool,
}

/// Gives hints, plays Solve and drives attract mode.
///
/// A plan is only ever replaced by a shorter one, so following hints always ends in the goal.
pub struct Guide {
    effort: Effort,
    plan: Option<Plan>,
    is_teaching: bool,
    /// The board that the tutor was last asked about, and its answer.
    taught: Option<(Board, Option<tutor::Step>)>,
    /// The ticks that `play` has waited for its next move.
    waited: u32,
}

struct Plan {
    dealt: Board,
    /// The moves that led from `dealt` to `board`.
    trail: Vec<Way>,
    board: Board,
    best: Option<Solution>,
    search: Option<Task<Solution>>,
    /// Whether the last move was the one that the plan began with.
    followed: bool,
}

impl Default for Guide {
    fn default() -> Self {
        Self::new()
    }
}

impl Guide {
    /// The guide for a player who asked for help. It builds the large tables, on a phone too.
    pub fn new() -> Self {
        Self { effort: Effort::Full, plan: None, is_teaching: false, taught: None, waited: 0 }
    }

    /// Makes it a guide for attract mode: it builds no tables and thinks for a few milliseconds a board.
    pub fn think_lightly(&mut self) {
        self.effort = Effort::Light;
    }

    /// Makes it advise the tutor's method, or the shortest way.
    pub fn set_teaching(&mut self, is_teaching: bool) {
        self.is_teaching = is_teaching;
        if is_teaching {
            self.plan = None;
        }
    }

    fn lesson(&mut self, board: &Board) -> Option<tutor::Step> {
        self.taught.take_if(|(taught, _)| taught != board);
        self.taught.get_or_insert_with(|| (*board, tutor::step(board))).1
    }

    /// Takes note of a solution of the dealt board, so that hints are never worse than par.
    pub fn learn(&mut self, puzzle: &Puzzle, par: &Solution) {
        let plan = self.plan_for(puzzle);
        plan.offer(par.after(&tidy(plan.trail.iter().copied())));
    }

    fn plan_for(&mut self, puzzle: &Puzzle) -> &mut Plan {
        self.plan.take_if(|plan| plan.dealt != *puzzle.dealt());
        let plan = self.plan.get_or_insert_with(|| Plan::new(puzzle));
        if let Some(found) = plan.search.as_ref().and_then(Task::best) {
            plan.offer(found);
        }
        if plan.board != *puzzle.board() {
            plan.catch_up(puzzle);
        }
        plan
    }

    /// The next move of the shortest way that is known so far.
    pub fn hint(&mut self, puzzle: &Puzzle, searches: &Searches) -> Option<Hint> {
        if puzzle.board().is_solved() {
            self.plan = None;
            return None;
        }
        let effort = self.effort;
        let plan = self.plan_for(puzzle);
        let content = effort == Effort::Light && plan.followed;
        if plan.search.is_none() && !plan.is_settled() && !content {
            let solver = Solver::new(plan.board, plan.best.clone(), Budget::new(effort, searches.cache()));
            plan.search = Some(searches.start(solver));
        }
        let best = self.plan_for(puzzle).best.as_ref()?;
        let way = *best.moves.first()?;
        let cell = puzzle.board().source(way)?;
        Some(Hint { way, cell, remaining: best.moves.len(), optimal: best.is_optimal() })
    }

    /// The ticks to wait before a move is played.
    fn pace(&self, advice: Advice, board: &Board) -> u32 {
        let Advice::Shortest(hint) = advice else { return TEACHING_PACE };
        if self.plan.as_ref().is_some_and(|plan| plan.followed || plan.is_settled()) {
            EASY_PACE.saturating_sub(hint.remaining as u32 / MOVES_PER_TICK_SAVED).max(FASTEST_PACE)
        } else if is_provable(board.size()) {
            PROVING_TICKS
        } else {
            THINKING_TICKS
        }
    }
}

impl Plan {
    fn new(puzzle: &Puzzle) -> Self {
        let (dealt, board) = (*puzzle.dealt(), *puzzle.board());
        Self { dealt, trail: puzzle.path(), board, best: None, search: None, followed: false }
    }

    fn offer(&mut self, found: Solution) {
        self.best = Some(found.merge(self.best.take()));
    }

    /// Carries the plan over whatever moves, undos and redos were made since it was last looked at.
    fn catch_up(&mut self, puzzle: &Puzzle) {
        let old = std::mem::replace(self, Self::new(puzzle));
        let Some(best) = old.best else { return };
        let made = tidy(backwards(&old.trail).chain(self.trail.iter().copied()));
        self.followed = best.moves.starts_with(&made);
        self.best = Some(best.after(&made));
    }

    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(Solution::is_optimal)
            || self.search.as_ref().is_some_and(Task::is_done)
    }
}

impl<R: Sliding> Bot<R> for Guide {
    type Advice = Advice;

    fn advise(&mut self, game: &R, _: Seat, searches: &Searches) -> Option<Advice> {
        if self.is_teaching {
            self.lesson(game.puzzle().board()).map(Advice::Tutor)
        } else {
            self.hint(game.puzzle(), searches).map(Advice::Shortest)
        }
    }

    fn play(&mut self, game: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Slide>) {
        let Some(advice) = self.advise(game, seat, searches) else { return };
        self.waited += 1;
        if self.waited >= self.pace(advice, game.puzzle().board()) {
            self.waited = 0;
            commands.push(Slide::one(advice.way()));
        }
    }
}
