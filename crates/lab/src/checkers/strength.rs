//! Measuring strength: the evaluation, the levels, the endings, and any two versions against each other.

use std::sync::Arc;

use checkers::ai::endgame::{self, Layout, USUAL_PIECES};
use checkers::ai::{Network, Query, Searcher, Selectivity, network};
use checkers::progress::level_rating;
use checkers::rules::{Capturing, Config, Level, Line, Position, Side, Variant};
use engine::cli::Failure;
use sim::{FileError, Rng};

use super::arena::{Contestant, choose, play_game, play_match, sharp_openings, three_move_openings};
use super::prepare_tables;
use crate::job::Options;
use crate::table;

/// Plays with a network and a selectivity, at some nodes a move.
fn contestant(network: Arc<Network>, selectivity: Selectivity, nodes: u64) -> Contestant {
    let mut searcher = Searcher::with(network, selectivity, 4 * nodes);
    Contestant::new(move |line, _| {
        choose(&mut searcher, &Query { table_pieces: USUAL_PIECES, ..Query::at_end_of(line, nodes) })
    })
}

/// Plays as the game's computer does, which starts each move afresh.
fn at_level(level: Level) -> Contestant {
    Contestant::new(move |line, seed| {
        let query = Query::for_level(line, level, seed, false);
        choose(&mut Searcher::new(line.variant(), query.nodes), &query)
    })
}

/// The fitted evaluation against material alone, in each kind of draughts.
pub fn evaluation(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    for variant in Variant::ALL {
        let networks = [Network::fitted(variant), Arc::new(Network::material_alone(variant))];
        let contestants = networks.map(|network| contestant(network, Selectivity::for_play(variant), 5000));
        let tally = play_match(&three_move_openings(variant, 100), contestants, false);
        table::row(
            format!("{variant}: fitted against material, 5,000 nodes"),
            tally,
            "70% or more",
            tally.percent() >= 70.0,
        );
    }
    Ok(())
}

/// Each level against the one below, in American checkers.
pub fn levels(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    climb(Variant::American, 50);
    Ok(())
}

/// The same in the other kinds of draughts.
pub fn variants(_: &Options) -> Result<(), Failure> {
    for variant in Variant::ALL.into_iter().filter(|variant| !variant.is_american()) {
        climb(variant, 15);
    }
    Ok(())
}

/// Plays each pair of levels from 50 openings, or from `top_openings` at the top, where games take longest,
/// and gives the ratings that follow.
fn climb(variant: Variant, top_openings: usize) {
    let mut matches = Vec::new();
    for (index, (lower, upper)) in Level::all().zip(Level::all().skip(1)).enumerate() {
        let count = if upper == Level::TOP { top_openings } else { 50 };
        let tally = play_match(&three_move_openings(variant, count), [upper, lower].map(at_level), false);
        let work = format!("{variant}: level {} against level {}", upper.number(), lower.number());
        table::row(work, tally, "65% or more", tally.percent() >= 65.0);
        matches.push(([index + 1, index], tally.points()));
    }
    let used: Vec<_> = Level::all().map(|level| level_rating(variant, level)).collect();
    let placed = sim::place_by_matches(used.len(), &matches, used[0].into());
    let placed: Vec<_> = placed.iter().map(|rating| rating.round() as u32).collect();
    table::row(format!("{variant}: ratings"), format!("{placed:?}"), "those in the game", placed == used);
}

/// Plays out won endings, at random and all the longest, against the longest defence.
pub fn endings(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    let (mut rng, mut won) = (Rng::new(5), Vec::new());
    let wins_in = |position: &Position| endgame::plies_to_end(position).filter(|plies| plies % 2 == 1);
    for layout in (2..=USUAL_PIECES).map(Layout::new) {
        let drawn = std::iter::repeat_with(|| layout.position(rng.below(layout.size() as u32) as usize));
        won.extend(drawn.flatten().filter(|position| wins_in(position).is_some()).take(500));
        let all = (0..layout.size()).filter_map(|index| layout.position(index));
        won.extend(all.filter(|position| wins_in(position).is_some_and(|plies| plies > 100)));
    }
    let converts = |&&position: &&Position| {
        let config = Config { opening: Line::new(position, Capturing::Compulsory), ..Config::default() };

        play_game(&config, 0, &mut [Level::nearest(4); 2].map(at_level), false) == Some(Side::Black)
    };
    let longest = won.iter().filter_map(wins_in).max().unwrap_or(0);
    let converted = won.iter().filter(converts).count();
    let figure = format!("{converted} of {}, of up to {longest} plies", won.len());
    table::row("Won endings converted", figure, "all", converted == won.len());
    Ok(())
}

/// Plays the version that `--peer` names against the present one. A version is a network's file or `fitted`,
/// and may go on with the fields of a [`Selectivity`], 0 for off: `fitted,18,5,7,1,35`. The end of a file's name
/// says which kind of draughts it is for.
pub fn duel(options: &Options) -> Result<(), Failure> {
    const NODES: u64 = 6000;
    let Some(version) = &options.peer else { return Ok(()) };
    let mut fields = version.split(',');
    let file = fields.next().unwrap_or_default();
    let variant = Variant::ALL.into_iter().find(|&variant| file.ends_with(network::file(variant).0));
    let variant = variant.unwrap_or_default();
    let network = match file {
        "fitted" => Network::fitted(variant),
        _ => {
            let bytes = std::fs::read(file).map_err(|error| FileError::new(file, error))?;
            Arc::new(Network::from_bytes(&bytes, variant))
        }
    };
    let selectivity = match fields.map(str::parse).collect::<Result<Vec<i32>, _>>().as_deref() {
        Ok([]) => Selectivity::for_play(variant),
        Ok(&[standing, shallow, reduction, threats, ref futile @ ..]) if futile.len() <= 1 => Selectivity {
            standing_margin: (standing > 0).then_some(standing),
            shallow_margin: (shallow > 0).then_some(shallow),
            futile_margin: futile.first().copied().filter(|&margin| margin > 0),
            reduction,
            answers_threats: threats > 0,
        },
        _ => {
            return Err(Failure::Usage(
                "a version is NETWORK[,STANDING,SHALLOW,REDUCTION,THREATS[,FUTILE]]".into(),
            ));
        }
    };
    prepare_tables();
    let contestants = [
        contestant(network, selectivity, NODES),
        contestant(Network::fitted(variant), Selectivity::for_play(variant), NODES),
    ];
    table::figure(
        format!("{version} against the present version"),
        play_match(&sharp_openings(variant, if variant.is_american() { 300 } else { 50 }), contestants, true),
    );
    Ok(())
}
