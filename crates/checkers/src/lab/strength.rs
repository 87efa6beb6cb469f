//! Measuring strength: the evaluation, the levels, the endings, and any two versions against each other.

use std::sync::Arc;

use engine::cli::{Failure, print};
use engine::{FileError, Rng};

use super::arena::{choose, play_game, play_match, sharp_openings, three_move_openings};
use super::report;
use crate::ai::endgame::{self, Layout, MOST_PIECES};
use crate::ai::{Network, Query, Selectivity, Searcher};
use crate::rules::{Capturing, Config, Level, Line, Position, Route, Side};

/// Plays with a network and a selectivity, at some nodes a move.
fn contestant(
    network: Arc<Network>,
    selectivity: Selectivity,
    nodes: u64,
) -> impl FnMut(&Line, u64) -> Option<Route> {
    let mut searcher = Searcher::with(network, selectivity, 4 * nodes);
    move |line, _| {
        choose(&mut searcher, &Query { table_pieces: MOST_PIECES, ..Query::at_end_of(line, nodes) })
    }
}

/// Plays as the game's computer does, which starts each move afresh.
fn at_level(level: Level) -> impl FnMut(&Line, u64) -> Option<Route> {
    move |line, seed| {
        let query = Query::for_level(line, level, seed, false);
        choose(&mut Searcher::new(query.nodes), &query)
    }
}

/// The fitted evaluation against material alone.
pub(super) fn evaluation() -> Result<(), Failure> {
    let mut fitted = contestant(Network::fitted(), Selectivity::PLAY, 5000);
    let mut plain = contestant(Arc::new(Network::material_alone()), Selectivity::PLAY, 5000);
    let tally = play_match(&three_move_openings(100), [&mut fitted, &mut plain], false);
    report("Fitted evaluation against material, 5,000 nodes", tally, "70% or more")
}

/// Each level, or the one named, against the one below.
pub(super) fn levels(only: Option<&str>) -> Result<(), Failure> {
    let pairs = Level::all().zip(Level::all().skip(1));
    for (lower, upper) in
        pairs.filter(|(_, upper)| only.is_none_or(|only| only.parse() == Ok(upper.number())))
    {
        let tally = play_match(&three_move_openings(50), [&mut at_level(upper), &mut at_level(lower)], false);
        report(&format!("Level {} against level {}", upper.number(), lower.number()), tally, "65% or more")?;
    }
    Ok(())
}

/// Plays out won endings, at random and all the longest, against the longest defence.
pub(super) fn endings() -> Result<(), Failure> {
    let (mut rng, mut won) = (Rng::new(5), Vec::new());
    let wins_in = |position: &Position| endgame::plies_to_end(position).filter(|plies| plies % 2 == 1);
    for layout in (2..=MOST_PIECES).map(Layout::new) {
        let drawn = std::iter::repeat_with(|| layout.position(rng.below(layout.len() as u32) as usize));
        won.extend(drawn.flatten().filter(|position| wins_in(position).is_some()).take(500));
        let all = (0..layout.len()).filter_map(|index| layout.position(index));
        won.extend(all.filter(|position| wins_in(position).is_some_and(|plies| plies > 100)));
    }
    let converts = |&&position: &&Position| {
        let config = Config { opening: Line::new(position, Capturing::Compulsory), ..Config::default() };
        let [mut winner, mut defender] = [at_level(Level::nearest(4)), at_level(Level::nearest(4))];
        play_game(&config, 0, &mut [&mut winner, &mut defender], false) == Some(Side::Black)
    };
    let longest = won.iter().filter_map(wins_in).max().unwrap_or(0);
    let figure =
        format!("{} of {}, of up to {longest} plies", won.iter().filter(converts).count(), won.len());
    report("Won endings converted", figure, "all")
}

/// `duel NODES GAMES FIRST SECOND`, where each version is `NETWORK[,STANDING,SHALLOW,REDUCTION,THREATS]`: a
/// file or `fitted`, and the fields of a [`Selectivity`], with 0 for off.
pub(super) fn duel(arguments: &[&str]) -> Result<(), Failure> {
    let usage = || Failure::Usage("duel NODES GAMES FIRST SECOND; see docs/checkers-ai.md".into());
    let &[nodes, games, first, second] = arguments else { return Err(usage()) };
    let (Ok(nodes), Ok(games)) = (nodes.parse(), games.parse::<usize>()) else { return Err(usage()) };
    let version = |text: &str| {
        let mut fields = text.split(',');
        let network = match fields.next().unwrap_or_default() {
            "fitted" => Network::fitted(),
            file => Arc::new(Network::from_bytes(
                &std::fs::read(file).map_err(|error| FileError::new(file, error))?,
            )),
        };
        let selectivity = match fields.map(str::parse).collect::<Result<Vec<i32>, _>>().as_deref() {
            Ok([]) => Selectivity::PLAY,
            Ok(&[standing, shallow, reduction, threats]) => Selectivity {
                standing_margin: (standing > 0).then_some(standing),
                shallow_margin: (shallow > 0).then_some(shallow),
                reduction,
                answers_threats: threats > 0,
            },
            _ => return Err(usage()),
        };
        Ok(contestant(network, selectivity, nodes))
    };
    let tally =
        play_match(&sharp_openings(games.div_ceil(2)), [&mut version(first)?, &mut version(second)?], true);
    print(format_args!("{first} against {second}: {tally}\n"))
}
