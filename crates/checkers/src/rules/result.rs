//! What a game came to, as fixed words and numbers. The figures are those of the first seat.

use sim::{Outcome, Rules, RunResult, Seat};

use super::{Capturing, Config, Ending, Game, Origin, Player};

/// Who plays whom. Each pairing has its own score, which follows the seats, and so survives a change of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// Two people.
    TwoPlayers,
    /// A person, in the first seat, against the computer.
    Computer,
}

impl Pairing {
    /// A game's pairing. Puzzles and the computer's own games have none.
    pub fn of(config: &Config) -> Option<Self> {
        match config.players {
            [Player::Person, Player::Person] => Some(Self::TwoPlayers),
            [Player::Person, Player::Computer(_)] => Some(Self::Computer),
            _ => None,
        }
    }

    /// The stored names of the first seat's wins, the second's, and the draws.
    pub fn tallies(self) -> [&'static str; 3] {
        match self {
            Self::TwoPlayers => ["player-1", "player-2", "players-drawn"],
            Self::Computer => ["person", "computer", "computer-drawn"],
        }
    }

    fn tally(self, outcome: Outcome) -> &'static str {
        let [won, lost, drawn] = self.tallies();
        match outcome {
            Outcome::Won(Seat::FIRST) => won,
            Outcome::Won(_) => lost,
            _ => drawn,
        }
    }
}

impl Config {
    /// The stored name of its mode. Each has its own save and history.
    pub fn mode(&self) -> String {
        let kind = match (Pairing::of(self), self.origin) {
            _ if self.puzzle.is_some() => "puzzle",
            _ if self.players.contains(&Player::Remote) => "online",
            _ if self.players.contains(&Player::Program) => "program",
            (None, _) => "demo",
            (_, Origin::Course(_)) => "course",
            _ if !self.is_whole_game() => return "position".into(),
            (Some(Pairing::TwoPlayers), _) => "two-players",
            (Some(Pairing::Computer), _) => "computer",
        };
        if self.variant().is_american() {
            kind.into()
        } else {
            format!("{}-{kind}", self.variant().rules().name)
        }
    }
}

impl Game {
    pub(super) fn run_result(&self) -> RunResult {
        let pairing = Pairing::of(&self.config).filter(|_| self.config.is_whole_game());
        let mut result = RunResult::new(self.config.mode(), self.outcome());
        for (name, value) in self.setup_figures().into_iter().chain(self.play_figures()) {
            result = result.with_figure(name, value);
        }
        match pairing.zip(self.outcome()) {
            Some((pairing, outcome)) => result.with_tally(pairing.tally(outcome)),
            None => result,
        }
    }

    fn setup_figures(&self) -> Vec<(&'static str, u32)> {
        let config = &self.config;
        let mut figures = vec![
            ("moved-first", u32::from(config.first_seat == config.variant().rules().first)),
            ("optional-capture", u32::from(config.opening.capturing() == Capturing::Optional)),
            ("clock-seconds", config.clock.map_or(0, |clock| clock.seconds)),
        ];
        if let Player::Computer(level) = config.players[1] {
            figures.push(("level", level.number().into()));
        }
        if let Some(puzzle) = &config.puzzle {
            figures.extend([("puzzle", puzzle.number), ("wrong-tries", self.misses)]);
            figures.push(("seen-before", u32::from(config.origin == Origin::Seen)));
        }
        if let Origin::Course(number) = config.origin {
            figures.push(("exercise", number.into()));
        }
        figures
    }

    /// What happened after the configured opening.
    fn play_figures(&self) -> Vec<(&'static str, u32)> {
        let (own, enemy) = (self.config.first_seat, self.config.first_seat.other());
        let skipped = self.config.opening.moves().len();
        let positions = self.line.positions().get(skipped..).unwrap_or_default();
        let (mut moves, mut captures, mut losses, mut kings, mut longest_jump) = (0, 0, 0, 0, 0);
        let (mut deficit, mut worst_deficit) = (0, 0);
        for pair in positions.windows(2) {
            let (before, after) = (pair[0], pair[1]);
            if before.turn() == own {
                let taken = before.count(enemy) - after.count(enemy);
                moves += 1;
                captures += taken;
                longest_jump = longest_jump.max(taken);
                kings += after.count_kings(own) - before.count_kings(own);
            } else {
                losses += before.count(own) - after.count(own);
            }
            // In the middle of an exchange nobody is behind yet.
            if !after.can_capture() {
                deficit = after.count(enemy).saturating_sub(after.count(own));
                worst_deficit = worst_deficit.max(deficit);
            }
        }
        let end = self.line.end();
        let is_blocked = self.ending == Some(Ending::NoMove(enemy));
        vec![
            ("moves", moves),
            ("captures", captures),
            ("pieces-lost", losses),
            ("pieces-left", end.count(own)),
            ("kings", kings),
            ("longest-jump", longest_jump),
            ("deficit", deficit),
            ("worst-deficit", worst_deficit),
            ("pieces-blocked", if is_blocked { end.count(enemy) } else { 0 }),
        ]
    }
}
