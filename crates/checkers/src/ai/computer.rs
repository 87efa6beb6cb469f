//! The computer at the table: it plays a seat, answers offers of a draw, and coaches.

use sim::{Bot, Searches, Seat, Task};

use super::endgame::{PrepareTables, USUAL_PIECES};
use super::{BackgroundSearch, MAN, Query, SearchResult};
use crate::rules::{Capturing, Command, Game, Level, Player, Position, Route, RuleSet, Side};

/// A move comes no sooner than this many ticks into the turn, and a third more for each piece just taken.
const PAUSE_TICKS: u32 = 36;
/// With less than this on its clock, it moves as soon as it has thought.
const HURRY_TICKS: u32 = 600;
/// The tables are started when this few pieces are left, to be ready when they are needed.
const PREPARE_AT_PIECES: u32 = 16;
/// The level at which it stands in for a person where searches should be cheap.
const FRUGAL_LEVEL: Level = Level::nearest(5);
/// It agrees to a draw in a level position once this few pieces are left.
const DRAWISH_PIECES: u32 = 12;

/// What a search is about. When any of it changes, the search no longer applies.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    position: Position,
    plies: usize,
    begun: Option<Route>,
    /// The level of play, or `None` for advice.
    level: Option<Level>,
}

struct Pending {
    subject: Subject,
    task: Task<SearchResult>,
    ticks: u32,
}

/// The computer player and the coach.
#[derive(Default)]
pub struct Computer {
    pending: Option<Pending>,
    tables: Option<Task<u32>>,
}

impl Computer {
    /// The final result for the game as it stands, with the ticks since it was first asked for.
    fn consider(
        &mut self,
        game: &Game,
        level: Option<Level>,
        searches: &Searches,
    ) -> Option<(SearchResult, u32)> {
        let line = game.line();
        let subject =
            Subject { position: line.end(), plies: line.moves().len(), begun: game.jump_begun(), level };
        self.pending.take_if(|pending| pending.subject != subject);
        let pending = self.pending.get_or_insert_with(|| {
            let task =
                searches.start(BackgroundSearch::new(query(game, level, searches.is_frugal()), searches));
            Pending { subject, task, ticks: 0 }
        });
        pending.ticks = pending.ticks.saturating_add(1);
        pending.task.is_done().then(|| pending.task.best()).flatten().map(|found| (found, pending.ticks))
    }

    fn prepare_tables(&mut self, game: &Game, searches: &Searches) {
        let useful = game.variant().is_american()
            && game.line().capturing() == Capturing::Compulsory
            && !searches.is_frugal();
        if useful
            && self.tables.is_none()
            && (USUAL_PIECES..=PREPARE_AT_PIECES).contains(&game.line().end().total())
        {
            self.tables = Some(searches.start(PrepareTables::up_to(USUAL_PIECES, searches.cache().clone())));
        }
    }
}

fn query(game: &Game, level: Option<Level>, frugal: bool) -> Query {
    let mut query = Query::for_level(game.line(), level.unwrap_or(Level::TOP), game.seed(), frugal);
    if game.jump_begun().is_some() {
        query.moves = game.legal_moves();
    }
    if level.is_none() {
        query.noise = 0;
    } else if frugal && !game.config().players.contains(&Player::Person) {
        // Attract mode never builds the large table.
        query.table_pieces = query.table_pieces.min(USUAL_PIECES - 1);
    }
    query
}

fn wants_draw(game: &Game, side: Side, found: &SearchResult) -> bool {
    let drawish = game.line().end().total() <= DRAWISH_PIECES || game.line().repetitions() > 1;
    found.score_for(side).0 < if drawish { MAN / 10 } else { -MAN / 3 }
}

fn pause(game: &Game, side: Side) -> u32 {
    let taken = game.line().moves().last().map_or(0, Route::captures);
    let hurried = game.ticks_left(side).is_some_and(|ticks| ticks < HURRY_TICKS);
    if hurried { 0 } else { PAUSE_TICKS + PAUSE_TICKS / 3 * taken }
}

impl<R: RuleSet> Bot<R> for Computer {
    /// The whole move, with any part of it that has been made.
    type Advice = Route;

    fn advise(&mut self, rules: &R, seat: Seat, searches: &Searches) -> Option<Route> {
        let game = rules.game();
        if game.ending().is_some() || game.acting_side(seat) != Some(game.turn()) {
            return None;
        }
        game.solution_move().or_else(|| self.consider(game, None, searches)?.0.line.first().copied())
    }

    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        let game = rules.game();
        let Some(side) = game.config().side_of(seat).filter(|_| game.ending().is_none()) else { return };
        let level = match game.config().player_of(side) {
            Player::Computer(level) => level,
            // It stands in for these once a replay is taken over.
            Player::Person | Player::Remote if searches.is_frugal() => FRUGAL_LEVEL,
            Player::Person | Player::Remote | Player::Program => Level::TOP,
            Player::Puzzle => return,
        };
        let offered = game.draw_offer() == Some(side.other());
        if !offered && game.turn() != side {
            self.pending = None;
            return;
        }
        self.prepare_tables(game, searches);
        let Some((found, ticks)) = self.consider(game, Some(level), searches) else { return };
        if ticks < pause(game, side) {
            return;
        }
        commands.extend(match offered {
            true if wants_draw(game, side, &found) => Some(Command::AcceptDraw),
            true => Some(Command::DeclineDraw),
            false => game.solution_move().or(found.line.first().copied()).map(Command::Move),
        });
    }
}
