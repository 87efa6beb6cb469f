//! Seeds for new runs, and values that no seed fixes.

use sim::Rng;

#[derive(Clone)]
pub(crate) struct Chance {
    /// The seed that `--seed` or a link asked for.
    given_seed: Option<u64>,
    next_seed: u64,
    entropy: Rng,
}

impl Chance {
    pub fn new(given_seed: Option<u64>, entropy: u64) -> Self {
        let mut entropy = Rng::new(entropy);
        Self { given_seed, next_seed: given_seed.unwrap_or_else(|| entropy.bits() >> 32), entropy }
    }

    /// A seed for one new run. The first is the given one, and the rest follow from it.
    pub fn run_seed(&mut self) -> u64 {
        let next = Rng::new(self.next_seed).bits() >> 32;
        std::mem::replace(&mut self.next_seed, next)
    }

    /// A seed for a demo. Under `--seed` the show is the same every time, and takes none from the player's runs.
    pub fn demo_seed(&mut self) -> u64 {
        self.given_seed.unwrap_or_else(|| self.entropy.bits())
    }

    /// A value that no `--seed` fixes.
    pub fn random(&mut self) -> u64 {
        self.entropy.bits()
    }
}
