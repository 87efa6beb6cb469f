//! Looking back over a game for the placements that cost most.
//!
//! A placement's cost is the worth of the best line of play less that of the best line that begins with it.

use std::collections::VecDeque;

use sim::internal::Moment;
use sim::{Progress, Run, Search, Seat};

use super::beam::{Beam, BeamSettings, Move};
use super::features::Position;
use super::planner::Planner;
use super::style::Style;
use crate::rules::{Block, Board, Control, EventKind, Game, Mode, Piece, Player, Spin};

/// The least cost that is marked. One covered hole costs more than this by either set of weights.
const LEAST_COST: f32 = 16.0;
/// The most mistakes that are kept.
pub const MOST_MISTAKES: usize = 8;
/// Of a longer game, only the last so many placements are judged.
const MOST_PLACEMENTS: usize = 600;
/// The positions kept after each block, in the search for the best move and in those for a move's worth.
const CHOOSING_WIDTH: usize = 40;
const JUDGING_WIDTH: usize = 16;
/// With fewer blocks in view than this, the one after them is tried as well.
const LEAST_SEEN: usize = 3;
/// The moves, the likeliest first, that are judged as other good answers.
const RIVALS: usize = 10;
/// The ticks from one key press to the next that a person is given.
const PERSONS_PACE: u32 = 4;
/// What one command or tick of the replay, and one position of a search, cost in a search's nodes.
const NODES_PER_REPLAY_STEP: u32 = 10;
const NODES_PER_POSITION: u32 = 100;

/// A placement that cost much.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Whose it was, where two people played.
    pub seat: Option<Seat>,
    /// Which of that player's placements, from 1.
    pub number: u32,
    pub tick: u32,
    pub mode: Mode,
    /// What the player saw.
    pub board: Board,
    pub played: Piece,
    /// The AI's choice first, and then those that are nearly as good.
    pub better: Vec<Piece>,
    pub cost: f32,
}

/// What a review has found so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The costliest, in the order in which they were played.
    pub mistakes: Vec<Mistake>,
    /// The placements judged, how many of them cost little, and how many there are.
    pub judged: u32,
    pub sound: u32,
    pub placements: u32,
}

/// A review of a run's first seat, and of a second that a person played.
pub struct Review<G: Game> {
    run: Run<G>,
    /// The one seat to judge, if not all.
    only: Option<Seat>,
    /// How far the replay has come, until it ends.
    moment: Option<Moment<G>>,
    /// Each player as their falling block entered.
    before: [Option<Player>; 2],
    waiting: VecDeque<(Option<Seat>, Player, Piece, Spin)>,
    findings: Findings,
}

impl<G: Game> Review<G> {
    pub fn new(run: Run<G>) -> Self {
        let moment = Some(run.moment_at(0));
        Self {
            run,
            only: None,
            moment,
            before: [None, None],
            waiting: VecDeque::new(),
            findings: Findings::default(),
        }
    }

    /// The same, of one seat alone.
    pub fn of_seat(self, seat: Seat) -> Self {
        Self { only: Some(seat), ..self }
    }

    /// Replays one command or tick, and notes a placement.
    fn replay(&mut self, mut moment: Moment<G>) {
        let players = moment.state.players();
        let has_second =
            self.only.is_none() && players.get(1).is_some_and(|second| second.control() == Control::Person);
        let first = self.only.map_or(0, Seat::index);
        for (player, before) in
            players.iter().zip(&mut self.before).skip(first).take(1 + usize::from(has_second))
        {
            if before.is_none() && player.piece().is_some() {
                *before = Some(player.clone());
            }
        }
        let mut events = Vec::new();
        if self.run.advance(&mut moment, &mut events) {
            self.moment = Some(moment);
        }
        for event in &events {
            if let EventKind::Locked(lock) = &event.kind
                && let Some(before) = self.before[event.seat.index()].take()
            {
                self.waiting.push_back((
                    has_second.then_some(event.seat),
                    before,
                    lock.piece,
                    lock.clear.spin,
                ));
            }
        }
        while self.waiting.len() > MOST_PLACEMENTS {
            self.waiting.pop_front();
        }
        self.findings.placements = self.waiting.len() as u32;
    }

    fn note(&mut self, mistake: Option<Mistake>) {
        let Findings { mistakes, judged, sound, .. } = &mut self.findings;
        *judged += 1;
        *sound += u32::from(mistake.is_none());
        mistakes.extend(mistake);
        if mistakes.len() > MOST_MISTAKES
            && let Some(least) =
                (0..mistakes.len()).min_by(|&a, &b| mistakes[a].cost.total_cmp(&mistakes[b].cost))
        {
            mistakes.remove(least);
        }
    }
}

impl<G: Game> Search for Review<G> {
    type Answer = Findings;

    fn advance(&mut self, nodes: u32) -> Progress {
        let mut spent = 0;
        while spent < nodes {
            if let Some(moment) = self.moment.take() {
                self.replay(moment);
                spent += NODES_PER_REPLAY_STEP;
            } else if let Some((seat, player, piece, spin)) = self.waiting.pop_front() {
                self.note(judge(seat, &player, piece, spin));
                spent += NODES_PER_POSITION * CHOOSING_WIDTH as u32 * 4;
            } else {
                return Progress::Done;
            }
        }
        Progress::Working
    }

    fn best(&self) -> Option<Findings> {
        Some(self.findings.clone())
    }
}

/// The mistake, if placing `played` was one.
fn judge(seat: Option<Seat>, player: &Player, played: Piece, spin: Spin) -> Option<Mistake> {
    let usual = Style::of(player);
    let style =
        Style { think: 0, pace: usual.pace.max(PERSONS_PACE), speeds_up: false, overlooks: 0, ..usual };
    let (board, position) = (player.board(), Position::of(player));
    let search_in = |queue: &[Block], settings: BeamSettings<'static>, moves: &[Move]| {
        let mut beam = Beam::new(settings, position, queue.to_vec(), moves.iter().copied());
        beam.advance(usize::MAX);
        beam
    };
    let search = |settings, moves: &[Move]| search_in(&board.queue, settings, moves);
    let choosing = BeamSettings { width: CHOOSING_WIDTH, depth: style.depth.max(2), ..style.beam(player) };
    let judging = BeamSettings { width: JUDGING_WIDTH, is_thorough: true, ..choosing };

    let mut moves = Planner::begin(player, Style { depth: 1, ..style }, &[]).moves();
    let best = moves[search(choosing, &moves).best()?];
    let own = Move { piece: played, spin, hold: played.block != board.queue[0] };
    if best.piece.plain() == played.plain() && best.spin == spin {
        return None;
    }
    let worth = search(judging, &[best]).worth();
    // A narrow search may miss what the player had in mind, so a costly move gets a wider one.
    if worth - search(judging, &[own]).worth() < LEAST_COST {
        return None;
    }
    let cost = worth - search(BeamSettings { width: 4 * JUDGING_WIDTH, ..judging }, &[own]).worth();
    if cost < LEAST_COST {
        return None;
    }
    // With one preview, a lead may only be a flaw that has been put off. It must outlast the next block too.
    if board.queue.len() < LEAST_SEEN {
        let further = BeamSettings { width: CHOOSING_WIDTH, depth: board.queue.len() + 1, ..judging };
        let unseen = Block::set(player.is_extended());
        let lead_with = |&block: &Block| {
            let queue = [&board.queue[..], &[block]].concat();
            search_in(&queue, further, &[best]).worth() - search_in(&queue, further, &[own]).worth()
        };
        if unseen.iter().map(lead_with).sum::<f32>() < LEAST_COST * unseen.len() as f32 {
            return None;
        }
    }

    let at_a_glance = BeamSettings { depth: 1, ..judging };
    moves.sort_by_cached_key(|&play| (-16.0 * search(at_a_glance, &[play]).worth()) as i32);
    let mut better = vec![best.piece.plain()];
    for &play in moves.iter().take(RIVALS) {
        let piece = play.piece.plain();
        if !better.contains(&piece)
            && piece != played.plain()
            && worth - search(judging, &[play]).worth() < LEAST_COST / 2.0
        {
            better.push(piece);
        }
    }
    let stats = player.stats();
    Some(Mistake {
        seat,
        number: stats.pieces + 1,
        tick: stats.ticks,
        mode: player.mode(),
        board,
        played,
        better,
        cost,
    })
}
