//! Choosing a drop: the safest by the estimate, checked against the blocks that may follow when it matters.

use super::inputs::{SIDE, Stack};
use super::network::Network;
use crate::ai::features::Position;
use crate::ai::weights::Weights;
use crate::rules::{Block, Facing, Field, Piece, Spin, column_height};

/// The risk of a game that has ended: the logarithm of 1.
const LOST: f32 = 0.0;
/// Only drops within this much risk of the safest, and only this many, are searched further.
const MARGIN: f32 = 0.5;
const RIVALS: usize = 4;
/// The search averages over one more unknown block for each of these risks that the safest drop exceeds.
/// The empty field's is about −8.2.
const ALARMS: [f32; 2] = [-7.6, -5.5];
/// Without the network, it averages over one when fewer rows than this are left above the stack.
const ALARM_ROWS: i8 = 6;
/// A drop's flaws are its row, and this for each cell that it buries (at most two a column). One with more
/// than the tolerance over the least flawed is not worth estimating.
const BURIED: i8 = 3;
const TOLERANCE: i8 = 11;
/// Further previews are ignored, to bound the time.
const MOST_PREVIEWS: usize = 2;
/// Turns the survival weights' worth into something like a risk, far below [`LOST`].
const WORTH_PER_RISK: f32 = 12.0;
const SAFE: f32 = -1e4;

/// A drop, and the risk after it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub piece: Piece,
    pub risk: f32,
}

/// The research benchmark's player.
#[derive(Clone, Copy)]
pub struct ResearchBot<'a> {
    /// It judges fields of 10 by 10.
    pub network: &'a Network,
    /// Whether to look ahead at blocks that are not known yet.
    pub foresees: bool,
}

impl ResearchBot<'_> {
    /// Where to drop `block`. If every drop ends the game, it is one of those.
    pub fn choose(&self, field: &Field, block: Block, previews: &[Block]) -> Piece {
        let previews = &previews[..previews.len().min(MOST_PREVIEWS)];
        let rivals = self.rivals(field, block);
        let Some(safest) = rivals.first() else { return field.landing(Piece::above(block, field)) };
        let alarms = if suits_the_network(field) {
            ALARMS.iter().filter(|&&alarm| safest.risk > alarm).count()
        } else {
            usize::from(field.stack_height() + ALARM_ROWS > field.height())
        };
        let depth = previews.len().max(if self.foresees { alarms } else { 0 });
        if depth == 0 || rivals.len() == 1 {
            return safest.piece;
        }
        self.examine(field, &rivals, previews, depth).map_or(safest.piece, |choice| choice.piece)
    }

    /// The safest drop by the estimate alone, unless every drop ends the game.
    pub fn safest(&self, field: &Field, block: Block) -> Option<Choice> {
        least(self.choices(field, block).into_iter())
    }

    /// The drops that stay inside the field, less those that are plainly worse than another.
    pub fn choices(&self, field: &Field, block: Block) -> Vec<Choice> {
        let drops = drops(field, block);
        let limit = drops.iter().map(|&(_, flaws)| flaws + TOLERANCE).min().unwrap_or(0);
        let likely = drops.into_iter().filter(|&(_, flaws)| flaws <= limit);
        likely.map(|(piece, _)| Choice { piece, risk: self.estimate(field, piece) }).collect()
    }

    fn estimate(&self, field: &Field, piece: Piece) -> f32 {
        if suits_the_network(field) {
            return self.network.risk(&Stack::of(&after(field, piece))).min(LOST - 0.01);
        }
        let (mut position, weights) = (Position::new(*field), Weights::survival());
        let worth = position.play(piece, Spin::None, weights).1 + position.worth(weights);
        SAFE - worth / WORTH_PER_RISK
    }

    /// The few drops that are worth a closer look, the safest first.
    fn rivals(&self, field: &Field, block: Block) -> Vec<Choice> {
        let mut choices = self.choices(field, block);
        let limit = least(choices.iter().copied()).map_or(LOST, |safest| safest.risk + MARGIN);
        choices.retain(|choice| choice.risk <= limit);
        choices.sort_by(|a, b| a.risk.total_cmp(&b.risk));
        choices.truncate(RIVALS);
        choices
    }

    /// The safest of some drops, after looking through `depth` more blocks, the `known` ones first.
    fn examine(&self, field: &Field, rivals: &[Choice], known: &[Block], depth: usize) -> Option<Choice> {
        least(rivals.iter().map(|&Choice { piece, .. }| {
            let field = after(field, piece);
            let risk_with = |block, later| match depth {
                1 => risk_of(self.safest(&field, block)),
                _ => {
                    let rivals = self.rivals(&field, block);
                    risk_of(self.examine(&field, &rivals[..rivals.len().min(RIVALS / 2)], later, depth - 1))
                }
            };
            let risk = match known {
                [next, later @ ..] => risk_with(*next, later),
                [] => expected(std::array::from_fn(|index| risk_with(Block::ALL[index], &[]))),
            };
            Choice { piece, risk }
        }))
    }
}

/// Every drop that stays inside the field, with its flaws.
fn drops(field: &Field, block: Block) -> Vec<(Piece, i8)> {
    let heights = field.padded().map(|column| column_height(column) as i8);
    let mut drops = Vec::with_capacity(4 * field.columns().len());
    for &facing in &Facing::ALL[..block.looks()] {
        let shape = block.shape(facing);
        let bottoms = shape.columns.map(|squares| squares.leading_zeros() as i8);
        for (x, under) in (0..).zip(heights[..field.columns().len()].windows(shape.width as usize)) {
            let rests = under.iter().zip(bottoms).map(|(height, bottom)| height - bottom);
            let y = rests.clone().fold(0, i8::max);
            if y + shape.height <= field.height() {
                let buried: i8 = rests.map(|rest| (y - rest).min(2)).sum();
                drops.push((Piece { block, facing, x, y }, y + BURIED * buried));
            }
        }
    }
    drops
}

fn suits_the_network(field: &Field) -> bool {
    [field.width(), field.height()] == [SIDE as i8; 2]
}

/// The risk before a block is dealt, from the risk with each. Chances average; their logarithms do not.
pub fn expected(risks: [f32; 7]) -> f32 {
    let worst = risks.into_iter().fold(f32::MIN, f32::max);
    worst + (risks.iter().map(|risk| (risk - worst).exp()).sum::<f32>() / 7.0).ln()
}

/// The risk after a choice, or of having none.
pub fn risk_of(choice: Option<Choice>) -> f32 {
    choice.map_or(LOST, |choice| choice.risk)
}

fn least(choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    choices.min_by(|a, b| a.risk.total_cmp(&b.risk))
}

#[inline]
fn after(field: &Field, piece: Piece) -> Field {
    let mut field = *field;
    field.place(piece);
    field
}
