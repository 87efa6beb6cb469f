//! The perfect-clear search and the review.

use engine::cli::Failure;
use engine::testing::timed;
use sim::{Cache, Progress, Rng, Run, Search, Searches};
use tetris::ai::{AiPlayer, Answer, Review, Solver, for_each_place};
use tetris::rules::{Block, Board, Game, Modern, ModernConfig};

use super::play::FIRST_SEED;
use crate::table;

pub(super) fn perfect_clear() -> Result<(), Failure> {
    const POSITIONS: usize = 300;
    let (mut rng, mut found, mut gave_up, mut times) = (Rng::new(FIRST_SEED), 0, 0, Vec::new());
    for index in 0..POSITIONS {
        let board = four_lines(index % 5, &mut rng);
        let (answer, seconds) = timed(|| Solver::perfect_clear(&board).finish());
        found += u32::from(matches!(answer, Answer::Found(_)));
        gave_up += u32::from(answer == Answer::GaveUp);
        times.push(seconds * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let (usual, longest) = (times[POSITIONS / 2], times[POSITIONS - 1]);
    let work = format!("A perfect clear, in {POSITIONS} positions of four lines");
    let figure = format!("{found} found, {gave_up} given up; median {usual:.1} ms, at most {longest:.0} ms");
    table::row(work, figure, "a second", longest < 1000.0 && gave_up == 0);
    Ok(())
}

/// The first eleven blocks of a game, of which some are placed at random: low, and with no hole.
fn four_lines(placed: usize, rng: &mut Rng) -> Board {
    let mut board = Board::default();
    for bag in 0..2 {
        board.queue.extend(Block::set(false));
        rng.shuffle(&mut board.queue[7 * bag..]);
    }
    board.queue.truncate(11);
    for _ in 0..placed {
        let mut places = Vec::new();
        for_each_place(board.queue[0], board.well.field(), &mut |piece, _| {
            let mut field = *board.well.field();
            field.place(piece);
            if field.stack_height() <= 4 && field.columns().iter().all(|column| column << 1 & !column == 0) {
                places.push(piece);
            }
        });
        if let Some(&piece) = places.get(rng.below(places.len() as u32) as usize) {
            board.queue.remove(0);
            board.well.lock(piece);
        }
    }
    board
}

pub(super) fn review() -> Result<(), Failure> {
    let (mut judged, mut marked, mut seconds) = (0, 0, 0.0);
    for seed in FIRST_SEED..FIRST_SEED + 5 {
        let mut run = Run::<Modern>::new(ModernConfig::default(), seed)
            .map_err(|refusal| Failure::Usage(refusal.to_string()))?;
        run.autoplay(&mut [AiPlayer::default()], &Searches::at_once(Cache::none()), |rules, _| {
            rules.first().lines() >= 80
        });
        let mut review = Review::new(run);
        seconds += timed(|| while review.advance(10_000) == Progress::Working {}).1;
        let findings = review.best().unwrap_or_default();
        (judged, marked) = (judged + findings.judged, marked + findings.judged - findings.sound);
    }
    let figure =
        format!("{marked} of {judged} marked, {:.1} ms a placement", seconds * 1e3 / f64::from(judged));
    table::row("The review of the AI's own Marathons", figure, "1 in 100 at most", marked * 100 <= judged);
    Ok(())
}
