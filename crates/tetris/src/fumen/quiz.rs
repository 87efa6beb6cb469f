//! A quiz: a comment of the form `#Q=[hold](current)next;words`, which each page's piece moves on.

use crate::rules::Block;

#[derive(Clone)]
pub(super) struct Quiz {
    pub held: Option<Block>,
    /// The current block first.
    pub queue: Vec<Block>,
    /// What follows the semicolon.
    pub rest: String,
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Self> {
        let (blocks, rest) = comment.split_once(';').unwrap_or((comment, ""));
        let blocks = blocks.replace(' ', "").to_ascii_uppercase();
        let (held, queue) = blocks.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, later) = queue.split_once(')')?;
        let is_blocks = |letters: &str| letters.chars().all(|letter| "IOTSZJL".contains(letter));
        if held.len() > 1 || current.len() > 1 || !is_blocks(&[held, current, later].concat()) {
            return None;
        }
        let queue = Block::from_letters(&[current, later].concat());
        Some(Self { held: Block::from_letters(held).pop(), queue, rest: rest.to_owned() })
    }

    /// The comment after a block has been placed. A block that was not on offer changes nothing.
    pub fn after(mut self, block: Block) -> String {
        if self.queue.first() == Some(&block) {
            self.queue.remove(0);
        } else if self.held == Some(block) {
            self.held = (!self.queue.is_empty()).then(|| self.queue.remove(0));
        } else if self.held.is_none() && self.queue.get(1) == Some(&block) {
            self.held = self.queue.drain(..2).next();
        }
        if self.queue.is_empty() {
            self.queue.extend(self.held.take());
        }
        if self.queue.is_empty() { self.rest } else { self.comment() }
    }

    pub fn comment(&self) -> String {
        let letters = |blocks: &[Block]| blocks.iter().map(|block| block.letter()).collect::<String>();
        let (current, later) = self.queue.split_at(self.queue.len().min(1));
        let quiz = format!("#Q=[{}]({}){}", letters(self.held.as_slice()), letters(current), letters(later));
        if self.rest.is_empty() { quiz } else { format!("{quiz};{}", self.rest) }
    }
}
