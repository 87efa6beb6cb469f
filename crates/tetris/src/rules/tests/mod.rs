//! The rules, a test for each, and the harness that they share.

mod classic;
mod goals;
mod handling;
mod later;
mod modes;
mod properties;
mod results;
mod retro;
mod turning;
mod versus;

use sim::{Rules, Seat};

use super::*;

/// A game driven from the first seat, which keeps what happened.
struct TestGame<G> {
    rules: G,
    events: Vec<Event>,
}

impl<G: Game> TestGame<G> {
    fn new(config: &G::Config) -> Self {
        Self { rules: G::new(config, 1).unwrap(), events: Vec::new() }
    }

    fn player(&self) -> &Player {
        &self.rules.players()[0]
    }

    fn piece(&self) -> Piece {
        self.player().falling().piece
    }

    fn try_send(&mut self, command: Command) -> Result<(), Refusal> {
        self.rules.apply(Seat::FIRST, command, &mut self.events)
    }

    fn send(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            self.try_send(command).unwrap();
        }
        self
    }

    fn tap(&mut self, key: Key, times: usize) -> &mut Self {
        self.send(&[key.press(), key.release()].repeat(times))
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.rules.tick(&mut self.events);
        }
        self
    }

    /// Brings the block down onto the stack, with no time passing.
    fn land(&mut self) -> &mut Self {
        self.tap(Key::Down, 40)
    }

    fn saw(&self, kind: EventKind) -> bool {
        self.events.iter().any(|event| event.kind == kind)
    }

    /// Drops the block, and tells what that achieved.
    fn drop(&mut self) -> Lock {
        self.events.clear();
        self.send(&[Command::Drop]);
        let lock = |event: &Event| match &event.kind {
            EventKind::Locked(lock) => Some(lock.clone()),
            _ => None,
        };
        self.events.iter().find_map(lock).unwrap()
    }

    /// Stands the falling I in the rightmost column, and drops it.
    fn drop_upright_at_the_right(&mut self) -> Lock {
        self.send(&[Command::Clockwise]).tap(Key::Right, 10).drop()
    }
}

/// A row that lacks its rightmost cell.
const ALMOST: &str = "#########.";

fn classic(rows: &[&str], block: Block) -> TestGame<Classic> {
    classic_with(ClassicConfig::default(), rows, block)
}

fn classic_with(config: ClassicConfig, rows: &[&str], block: Block) -> TestGame<Classic> {
    let mut game = TestGame::<Classic>::new(&config);
    game.rules.player.arrange(rows, block);
    game
}

fn modern(mode: Mode) -> TestGame<Modern> {
    TestGame::new(&ModernConfig { mode, ..ModernConfig::default() })
}
