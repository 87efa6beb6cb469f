//! Training the research network by fitted value iteration.
//!
//! A field's risk should equal the risk of the safest drop, averaged over the seven blocks. Each step works
//! that out for one field, and the network learns from it and from recent ones. No game is played to
//! measure anything, so training costs the same however long games become.

use sim::Rng;

use tetris::ai::research::{Network, ResearchBot, SIDE, Stack, expected, risk_of};
use tetris::rules::{Block, Field};

/// How many recent fields are learnt from again, and how many of them after each new one.
const MEMORY: usize = 1 << 17;
const REHEARSALS: usize = 6;
/// The logarithm of the weight of an end one block later. It makes "soon" about a hundred blocks.
const DISCOUNT: f32 = -0.01;
/// One drop in so many is a random one, so that the network also knows the fields that it should avoid.
const BLUNDERS: u32 = 40;
/// The blocks after which a game that has not ended starts afresh, with another malice.
const GAME_BLOCKS: u32 = 300;
const FIRST_RATE: f32 = 0.006;

/// Trains a network on `steps` fields. `report` is told the steps done, and the recent error, now and then.
pub(super) fn fit(seed: u64, steps: u32, mut report: impl FnMut(u32, f32)) -> Network {
    let mut rng = Rng::new(seed);
    let mut network = Network::random(&mut rng);
    let mut memory: Vec<(Stack, f32)> = Vec::with_capacity(MEMORY);
    let mut game = Game::new(&mut rng);
    let mut squared_error = 0.0;
    for step in 0..steps {
        let lesson = game.step(&network, &mut rng);
        // A short memory at first lets the risk of the end spread quickly to the fields before it.
        let size = (step as usize / 16).clamp(1000, MEMORY);
        if memory.len() < size {
            memory.push(lesson);
        } else {
            memory[rng.below(size as u32) as usize] = lesson;
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32).powi(2).max(0.005);
        let error = network.learn(&lesson.0, lesson.1, rate);
        squared_error += (error * error - squared_error) * 1e-4;
        for _ in 0..REHEARSALS {
            let (stack, risk) = memory[rng.below(memory.len() as u32) as usize];
            network.learn(&if rng.below(2) == 0 { stack } else { stack.mirrored() }, risk, rate);
        }
        if (step + 1).is_multiple_of(10_000) {
            report(step + 1, squared_error.sqrt());
        }
    }
    network
}

/// A short, hard game: the dealer favours the blocks that do most harm.
struct Game {
    field: Field,
    /// A block's chance goes with its chance of ending the game to this power. At 1 the fields met are
    /// just those through which real games pass on their way to the end.
    malice: f32,
    blocks_left: u32,
}

impl Game {
    fn new(rng: &mut Rng) -> Self {
        Self { field: empty_field(), malice: 0.2 + 0.8 * fraction(rng), blocks_left: GAME_BLOCKS }
    }

    /// Works out the risk of the present field, and moves on by one block.
    fn step(&mut self, network: &Network, rng: &mut Rng) -> (Stack, f32) {
        let bot = ResearchBot { network, foresees: false };
        let safest: [_; 7] = std::array::from_fn(|index| bot.safest(&self.field, Block::ALL[index]));
        let risks = safest.map(risk_of);
        let lesson = (Stack::of(&self.field), expected(risks) + DISCOUNT);

        let chances = risks.map(|risk| ((risk - lesson.1) * self.malice).exp());
        let mut left = fraction(rng) * chances.iter().sum::<f32>();
        let passes = |chance: &f32| {
            left -= chance;
            left < 0.0
        };
        let dealt = chances.iter().position(passes).unwrap_or(0);
        let mut choice = safest[dealt];
        if rng.below(BLUNDERS) == 0 {
            let choices = bot.choices(&self.field, Block::ALL[dealt]);
            choice = choices.get(rng.below(choices.len() as u32) as usize).copied();
        }
        self.blocks_left -= 1;
        match choice.filter(|_| self.blocks_left > 0) {
            Some(choice) => _ = self.field.place(choice.piece),
            None => *self = Self::new(rng),
        }
        lesson
    }
}

/// The research benchmark's field.
pub(super) fn empty_field() -> Field {
    Field::new(SIDE as u8, SIDE as u8).expect("10 by 10 is a field's size")
}

/// A uniform number from 0 to 1.
pub(super) fn fraction(rng: &mut Rng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}
