//! `tetris --bot COMMAND match`: our AI against an outside bot, by the rules of Versus and with the same hands.

use engine::cli::{Failure, Flags, print};
use sim::{Cache, Outcome, Run, Searches, Seat};

use super::tbp::SharedBot;
use crate::ai::{AiPlayer, Guest};
use crate::rules::{Control, Game, STRENGTHS, Versus, VersusConfig};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
}

pub(super) fn run(arguments: &Arguments, flags: &Flags, bot: Option<SharedBot>) -> Result<(), Failure> {
    let bot = bot.ok_or_else(|| Failure::Usage("match needs an opponent: --bot 'COMMAND'".into()))?;
    let config =
        VersusConfig { controls: [Control::Ai(*STRENGTHS.end()), Control::Guest], ..VersusConfig::default() };
    let (first_seed, searches) = (flags.seed(), Searches::at_once(Cache::none()));
    let [mut won, mut drawn, mut lost] = [0; 3];
    for game in 1..=arguments.games {
        let run = Run::<Versus>::unrecorded(config, first_seed.wrapping_add((game - 1).into()));
        let mut run = run.map_err(|refusal| Failure::Usage(refusal.to_string()))?;
        run.autoplay(&mut [AiPlayer::default(), AiPlayer::for_guest(bot.clone())], &searches, |_, _| false);
        let (count, word) = match run.result().outcome {
            Some(Outcome::Won(Seat::FIRST)) => (&mut won, "won"),
            Some(Outcome::Won(_)) => (&mut lost, "lost"),
            _ => (&mut drawn, "drawn"),
        };
        *count += 1;
        let how = match bot.borrow_mut().take_forfeit() {
            Some(cause) => format!("the bot forfeits: {cause}"),
            None => format!("after {} blocks", run.rules().first().stats().pieces),
        };
        print(format_args!("game {game}: {word}, {how}\n"))?;
    }
    print(format_args!("score: {won} won, {drawn} drawn, {lost} lost against {}\n", bot.borrow().name()))
}
