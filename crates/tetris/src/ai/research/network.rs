//! The network that estimates a field's risk: two small layers over a sparse input.

use std::sync::LazyLock;

use serde::Deserialize;
use sim::Rng;

use super::inputs::{INPUTS, Inputs, Stack};

const FIRST: usize = 32;
const SECOND: usize = 8;
/// Stored weights are whole numbers of this.
const UNIT: f32 = 1.0 / 512.0;
/// What an untrained network answers. Starting hopeful lets danger spread from the end in few steps.
const USUAL_RISK: f32 = -10.0;
/// The slope of a unit below zero. It keeps a unit that has gone quiet learning.
const LEAK: f32 = 1.0 / 16.0;

/// The weights. Every field sets the same number of some families of inputs, so those act as biases.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Network {
    first: Box<[[f32; FIRST]; INPUTS]>,
    second: [[f32; FIRST]; SECOND],
    output: [f32; SECOND],
}

/// The values of the hidden units for one field.
struct Activity {
    first: [f32; FIRST],
    second: [f32; SECOND],
}

impl Network {
    /// The network that the game ships.
    pub fn trained() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let text = sim::asset!("tetris/weights-research.ron");
            sim::parse_ron("weights", text).expect("the embedded network is checked by a test")
        });
        &NETWORK
    }

    /// An untrained network.
    pub fn random(rng: &mut Rng) -> Self {
        let mut noise = |rows: usize, columns: usize, most: i32| -> Vec<Vec<i16>> {
            (0..rows).map(|_| (0..columns).map(|_| rng.between(-most, most) as i16).collect()).collect()
        };
        let (first, second) = (noise(INPUTS, FIRST, 16), noise(SECOND, FIRST, 160));
        let output = (0..SECOND).map(|unit| if unit % 2 == 0 { 220 } else { -220 }).collect();
        Stored { first, second, output }.try_into().expect("the sizes are the network's own")
    }

    /// The logarithm of the chance that a game with this stack ends soon.
    #[inline]
    pub fn risk(&self, stack: &Stack) -> f32 {
        self.answer(&self.activity(&Inputs::of(stack)))
    }

    /// One step of gradient descent towards the right risk. Returns the error before it.
    pub fn learn(&mut self, stack: &Stack, risk: f32, rate: f32) -> f32 {
        let inputs = Inputs::of(stack);
        let activity = self.activity(&inputs);
        let error = risk - self.answer(&activity);
        let push = rate * error.clamp(-1.0, 1.0);
        let slope = |value: f32| if value > 0.0 { 1.0 } else { LEAK };
        let mut first = [0.0; FIRST];
        for (unit, weights) in self.second.iter_mut().enumerate() {
            let push = push * self.output[unit] * slope(activity.second[unit]);
            add(&mut first, weights, push);
            // The upper layers learn from every field and each input from few, so they take smaller steps.
            add(weights, &activity.first, push / 4.0);
        }
        add(&mut self.output, &activity.second, push / 16.0);
        for (push, value) in first.iter_mut().zip(activity.first) {
            *push *= slope(value);
        }
        for &input in inputs.all() {
            add(&mut self.first[usize::from(input)], &first, 1.0);
        }
        error
    }

    /// The text of the weights' file, less its heading.
    pub fn to_ron(&self) -> String {
        fn row(weights: &[f32]) -> String {
            let numbers: Vec<_> =
                weights.iter().map(|weight| ((weight / UNIT).round() as i16).to_string()).collect();
            format!("[{}],\n", numbers.join(","))
        }
        let first: String = self.first.iter().map(|weights| row(weights)).collect();
        let second: String = self.second.iter().map(|weights| row(weights)).collect();
        format!("(\nfirst: [\n{first}],\nsecond: [\n{second}],\noutput: {})\n", row(&self.output))
    }

    #[inline]
    fn activity(&self, inputs: &Inputs) -> Activity {
        let bend = |value: f32| if value > value * LEAK { value } else { value * LEAK };
        let mut first = [0.0; FIRST];
        for &input in inputs.all() {
            add(&mut first, &self.first[usize::from(input)], 1.0);
        }
        for value in &mut first {
            *value = bend(*value);
        }
        let mut second = [0.0; SECOND];
        for (value, weights) in second.iter_mut().zip(&self.second) {
            *value = bend(dot(weights, &first));
        }
        Activity { first, second }
    }

    #[inline]
    fn answer(&self, activity: &Activity) -> f32 {
        USUAL_RISK + dot(&self.output, &activity.second)
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], times: f32) {
    // Whole arrays are read before any is written, which lets the compiler use vector instructions.
    let (mut new, values) = (*sums, *values);
    for index in 0..N {
        new[index] += values[index] * times;
    }
    *sums = new;
}

/// Sums in four lanes, because the compiler may not reorder floating-point additions by itself. Inlined, it
/// would be vectorised across calls instead, which is slower.
#[inline(never)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut products = *a;
    for (product, b) in products.iter_mut().zip(b) {
        *product *= b;
    }
    let mut lanes = [0.0; 4];
    for chunk in products.as_chunks().0 {
        add(&mut lanes, chunk, 1.0);
    }
    lanes.iter().sum()
}

/// The file's form: a row for each input, then one for each unit of the second layer, in [`UNIT`]s.
#[derive(Deserialize)]
struct Stored {
    first: Vec<Vec<i16>>,
    second: Vec<Vec<i16>>,
    output: Vec<i16>,
}

impl TryFrom<Stored> for Network {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        fn row<const N: usize>(numbers: &[i16]) -> Option<[f32; N]> {
            <[i16; N]>::try_from(numbers).ok().map(|numbers| numbers.map(|number| f32::from(number) * UNIT))
        }
        fn layer<const N: usize, L: TryFrom<Vec<[f32; N]>>>(rows: &[Vec<i16>]) -> Option<L> {
            rows.iter().map(|numbers| row(numbers)).collect::<Option<Vec<_>>>()?.try_into().ok()
        }
        match (layer(&stored.first), layer(&stored.second), row(&stored.output)) {
            (Some(first), Some(second), Some(output)) => Ok(Self { first, second, output }),
            _ => Err("the weights do not have the network's sizes"),
        }
    }
}
