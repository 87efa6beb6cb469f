//! Measuring speed: move generation, search, building the tables, and reading PDN.

use checkers::ai::endgame::{self, Layout, MOST_PIECES, PrepareTables, USUAL_PIECES};
use checkers::ai::{Query, Searcher};
use checkers::openings::random_line;
use checkers::pdn;
use checkers::rules::{self, Line, Position, Variant};
use engine::cli::Failure;
use engine::testing::{peak_megabytes, timed};
use sim::{Cache, Rng, Searches};

use super::{peer, prepare_tables};
use crate::job::Options;
use crate::table;

/// Perft from the start, beside the peer's.
pub fn perft(_: &Options) -> Result<(), Failure> {
    let (leaves, seconds) = timed(|| rules::perft(&Position::START, 12));
    let rate = leaves as f64 / seconds;
    table::row(
        "Perft 12",
        format!("{leaves} leaves, {:.0} million a second", rate / 1e6),
        "388623673 leaves",
        leaves == 388_623_673,
    );
    let (leaves, seconds) = timed(|| rules::perft(&Position::start(Variant::International), 10));
    let share = leaves as f64 / seconds / rate;
    let figure = format!("{:.0} million a second, {share:.2} of that", share * rate / 1e6);
    table::row("International perft 10", figure, "a quarter", leaves == 258_895_763 && share >= 0.25);
    let Some(peers) = peer::perft_rate()? else { return Ok(()) };
    let figure = format!("{:.0} times its {:.2} million", rate / peers, peers / 1e6);
    table::row("Perft beside rapid-draughts", figure, "100 times", rate >= 100.0 * peers);
    Ok(())
}

/// Searches every position of some games, in the slices that the game uses.
pub fn search(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    let (mut rng, mut searcher) = (Rng::new(6), Searcher::new(Variant::American, 200_000));
    let (mut nodes, mut depths, mut searches) = (0, 0, 0);
    let mut play = |mut line: Line| {
        while line.end().total() > USUAL_PIECES + 2 && line.moves().len() < 70 {
            searcher.start(&Query { table_pieces: USUAL_PIECES, ..Query::at_end_of(&line, 100_000) });
            while searcher.search(10_000) == sim::Progress::Working {}
            let found = searcher.result();
            (nodes, depths, searches) = (nodes + found.nodes, depths + found.depth, searches + 1);
            if found.line.first().is_none_or(|&route| line.push(route).is_err()) {
                break;
            }
        }
    };
    let ((), seconds) = timed(|| {
        for _ in 0..3 {
            play(random_line(Variant::American, 3, &mut rng));
        }
    });
    let (rate, depth) = (nodes as f64 / seconds / 1e6, f64::from(depths) / f64::from(searches));
    let figure = format!("{rate:.1} million nodes a second; depth {depth:.1} in 100,000");
    table::row("Search", figure, "5 million or more", rate >= 5.0);
    Ok(())
}

/// Builds the endgame tables. Only the first job of a run has that to do.
pub fn tables(_: &Options) -> Result<(), Failure> {
    table::figure("Building the endgame tables", format!("{:.1} s", timed(prepare_tables).1));
    Ok(())
}

/// Builds the five-piece table, and weighs its pieces in the cache.
pub fn five_pieces(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    let cache = Cache::in_memory();
    let ((), seconds) = timed(|| PrepareTables::up_to(MOST_PIECES, cache.clone()).finish());
    let pieces = (0..).map_while(|piece| cache.load(&format!("checkers-endings-1-{MOST_PIECES}-{piece}")));
    let megabytes = pieces.map(|piece| piece.len()).sum::<usize>() as f64 / 1e6;
    table::row("Building the five-piece table", format!("{seconds:.0} s"), "three minutes", seconds <= 180.0);
    table::row(
        "The five-piece table on disk",
        format!("{megabytes:.0} MB"),
        "under 100 MB",
        megabytes < 100.0,
    );
    if let Some(peak) = peak_megabytes(std::process::id()) {
        table::row("Peak memory, with its files", format!("{peak:.0} MB"), "400 MB", peak <= 400.0);
    }
    check_five_pieces();
    Ok(())
}

/// Counts the table's positions, and holds one in 13 against those after its moves.
fn check_five_pieces() {
    /// The published count, less the boards on which one side has no piece.
    const POSITIONS: usize = 148_688_232 - 9_237_424;
    let layout = Layout::new(MOST_PIECES);
    let (mut count, mut wrong, mut longest) = (0, 0, 0);
    for position in (0..layout.size()).filter_map(|index| layout.position(index)) {
        count += 1;
        if count % 13 == 0 {
            wrong += usize::from(!endgame::follows_from_its_moves(&position));
            longest = longest.max(endgame::plies_to_end(&position).unwrap_or(0));
        }
    }
    table::row("Its positions", count, POSITIONS, count == POSITIONS);
    let figure = format!("{wrong} of {}, of up to {longest} plies", count / 13);
    table::row("Entries that do not follow from their moves", figure, "none", wrong == 0);
}

/// Opens files of random games, and looks for a position in the smaller, as the game browser does.
pub fn reading(_: &Options) -> Result<(), Failure> {
    let (lines, thousand) = thousand_games();
    for (thousands, target) in [(25, 2.0), (250, 20.0)] {
        let reader = pdn::Reader::new("games.pdn", thousand.repeat(thousands), None);
        let (file, seconds) = timed(|| reader.finish());
        let file = file?;
        let sound = file.games().iter().filter(|game| !game.bad).count();
        table::row(
            format!("Reading {sound} games"),
            format!("{seconds:.2} s"),
            format!("under {target} s"),
            seconds < target,
        );
        if thousands == 25 {
            let lookup = pdn::Lookup::new(file, lines[0].until(6).end());
            let (task, seconds) = timed(|| Searches::at_once(Cache::none()).start(lookup));
            let found = task.best().map_or(0, |found| found.games.len());
            let figure = format!("{found} found in {seconds:.2} s");
            table::row("Finding a position among them", figure, "under a second", found > 0 && seconds < 1.0);
        }
    }
    Ok(())
}

/// Random games of up to 56 plies, and their text.
pub fn thousand_games() -> (Vec<Line>, String) {
    let mut rng = Rng::new(7);
    let tags =
        [("Event", "Open championship"), ("Date", "1980.07.14"), ("Black", "Black"), ("White", "White")]
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let lines: Vec<_> = (0..1000).map(|_| random_line(Variant::American, 56, &mut rng)).collect();
    let thousand: String = lines.iter().map(|line| pdn::write(&tags, line, "*")).collect();
    (lines, thousand)
}
