//! Measuring speed: move generation, search, building the tables, and reading PDN.

use engine::cli::Failure;
use engine::testing::timed;
use engine::{Cache, Rng, Searches};

use super::{peer, report};
use crate::ai::endgame::{MOST_PIECES, PrepareTables};
use crate::ai::{Query, Searcher, random_opening};
use crate::pdn;
use crate::rules::{self, Line, Position};

/// Perft from the start, beside the peer's.
pub(super) fn perft() -> Result<(), Failure> {
    let (leaves, seconds) = timed(|| rules::perft(&Position::START, 12));
    let rate = leaves as f64 / seconds;
    report("Perft 12", format!("{leaves} leaves, {:.0} million a second", rate / 1e6), "388623673 leaves")?;
    let Some(peers) = peer::perft_rate()? else { return Ok(()) };
    let figure = format!("{:.0} times its {:.2} million", rate / peers, peers / 1e6);
    report("Perft beside rapid-draughts", figure, "100 times")
}

/// Searches every position of some games, in the slices that the game uses.
pub(super) fn search() -> Result<(), Failure> {
    let (mut rng, mut searcher) = (Rng::new(6), Searcher::new(200_000));
    let (mut nodes, mut depths, mut searches) = (0, 0, 0);
    let mut play = |mut line: Line| {
        while line.end().total() > MOST_PIECES + 2 && line.moves().len() < 70 {
            searcher.start(&Query { table_pieces: MOST_PIECES, ..Query::at_end_of(&line, 100_000) });
            while searcher.search(10_000) == engine::Progress::Working {}
            let found = searcher.result();
            (nodes, depths, searches) = (nodes + found.nodes, depths + found.depth, searches + 1);
            if found.line.first().is_none_or(|&route| line.push(route).is_err()) {
                break;
            }
        }
    };
    let ((), seconds) = timed(|| { for _ in 0..3 { play(random_opening(3, &mut rng)); } });
    let (rate, depth) = (nodes as f64 / seconds / 1e6, f64::from(depths) / f64::from(searches));
    report(
        "Search",
        format!("{rate:.1} million nodes a second; depth {depth:.1} in 100,000"),
        "5 million or more",
    )
}

/// Makes the endgame tables ready, and gives the seconds that it took.
pub(super) fn build_tables() -> f64 {
    timed(|| PrepareTables::up_to(MOST_PIECES, Cache::none()).finish()).1
}

/// Opens files of random games, as the game browser does.
pub(super) fn reading() -> Result<(), Failure> {
    let mut rng = Rng::new(7);
    let tags =
        [("Event", "Open championship"), ("Date", "1980.07.14"), ("Black", "Black"), ("White", "White")];
    let thousand: String = (0..1000).map(|_| pdn::write(&tags, &random_opening(56, &mut rng), "*")).collect();
    for (thousands, target) in [(25, "under 2 s"), (250, "about ten times that")] {
        let reader = pdn::Reader::new("games.pdn", thousand.repeat(thousands));
        let (task, seconds) = timed(|| Searches::at_once(Cache::none()).start(reader));
        let file = task.best().and_then(|reading| reading.file).transpose()?;
        let sound = file.map_or(0, |file| file.games().iter().filter(|game| !game.bad).count());
        report(&format!("Reading {sound} games"), format!("{seconds:.2} s"), target)?;
    }
    Ok(())
}
