//! `checkers match`: our engine against another program.

use std::time::{Duration, Instant};

use engine::cli::{Failure, print};
use sim::{Bot, Cache, Outcome, Rng, Rules, Run, Searches, Seat};

use super::best::Engine;
use crate::bot::OutsideBot;
use crate::openings;
use crate::rules::{Command, Config, Draughts, Game, Line, Notation, Player, Route, RuleSet, Variant};

/// Ours has the first seat.
enum Contestant {
    Ours(Box<Engine>),
    Theirs(Box<OutsideBot>),
}

impl<R: RuleSet> Bot<R> for Contestant {
    type Advice = Route;

    fn advise(&mut self, _rules: &R, _seat: Seat, _searches: &Searches) -> Option<Route> {
        None
    }

    fn play(&mut self, rules: &R, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        let game = rules.game();
        if game.config().seat_of(game.turn()) == seat {
            commands.extend(match self {
                Self::Ours(engine) => engine.choose(game.line(), Instant::now()).map(Command::Move),
                Self::Theirs(bot) => bot.play(game, game.turn(), searches),
            });
        }
    }
}

/// Plays each opening with both colours, and prints a line for each game and then the score.
pub(super) fn run(
    command: String,
    games: u32,
    variant: Variant,
    time: Duration,
    seed: u64,
    cache: Cache,
) -> Result<(), Failure> {
    let mut contestants = [
        Contestant::Ours(Engine::new(variant, time, cache).into()),
        Contestant::Theirs(OutsideBot::new(command).into()),
    ];
    let (mut rng, mut opening, [mut won, mut drawn, mut lost]) =
        (Rng::new(seed), Line::default(), [0_u32; 3]);
    for number in 1..=games {
        let (first, is_return) = (variant.rules().first, number % 2 == 0);
        if !is_return {
            opening = if variant.is_american() {
                openings::draw(&mut rng, None)
            } else {
                openings::random_line(variant, 2, &mut rng)
            };
        }
        let first_seat = if is_return { first.other() } else { first };
        let config = Config {
            players: [Player::Person, Player::Program],
            first_seat,
            opening: opening.clone(),
            ..Config::default()
        };
        let game = if variant.is_american() {
            play::<Game>(config, &mut contestants)
        } else {
            play::<Draughts>(config, &mut contestants)
        }?;
        let (word, count) = match game.outcome() {
            Some(Outcome::Won(Seat::FIRST)) => ("won", &mut won),
            Some(Outcome::Won(_)) => ("lost", &mut lost),
            _ => ("drawn", &mut drawn),
        };
        *count += 1;
        let mut reason =
            game.ending().map(|ending| ending.reason(Notation::of_files(variant))).unwrap_or_default();
        if let Contestant::Theirs(bot) = &mut contestants[1]
            && let Some(cause) = bot.forfeit.take()
        {
            reason = format!("The bot forfeits: {cause}");
        }
        print(format_args!("{number}\t{word}\t{}\t{reason}\n", game.line().moves().len()))?;
    }
    let percent = (f64::from(won) + f64::from(drawn) / 2.0) * 100.0 / f64::from(games);
    print(format_args!("score: ours won {won}, drew {drawn}, lost {lost} ({percent:.1}%)\n"))
}

fn play<R: RuleSet>(config: Config, contestants: &mut [Contestant; 2]) -> Result<Game, Failure> {
    let mut run = Run::<R>::new(config, 0).map_err(|refusal| Failure::Input(refusal.to_string()))?;
    run.autoplay(contestants, &Searches::at_once(Cache::none()), |_, _| false);
    Ok(run.rules().game().clone())
}
