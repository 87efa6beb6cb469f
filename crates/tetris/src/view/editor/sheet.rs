//! The editor's pages, and what can be done to one.

use crate::fumen::Page;
use crate::rules::{Block, Board, Cell, MOST_QUEUED, Piece, Tile};

/// One page.
#[derive(Clone)]
pub(super) struct Sheet {
    pub board: Board,
    /// The piece that the page shows being placed.
    pub piece: Option<Piece>,
    pub words: String,
    /// The comment as it was read, until the blocks are changed.
    comment: Option<String>,
}

impl Sheet {
    pub fn new(board: Board) -> Self {
        Self { board, piece: None, words: String::new(), comment: None }
    }

    pub fn of_pages(pages: &[Page]) -> Vec<Self> {
        let sheet = |(index, page): (usize, &Page)| {
            let mut board = Page::board(&pages[index..pages.len().min(index + MOST_QUEUED)]);
            board.queue.truncate(MOST_QUEUED);
            Self { board, piece: page.piece, words: page.words(), comment: Some(page.comment.clone()) }
        };
        pages.iter().enumerate().map(sheet).collect()
    }

    /// A page for each step of a perfect clear from this one.
    pub fn steps(&self, places: &[Piece]) -> Vec<Self> {
        let mut board = Board { well: self.board.well.settled(), ..self.board.clone() };
        let mut steps = Vec::new();
        for (number, &place) in (1..).zip(places) {
            let holds = board.queue.first().is_some_and(|&block| block != place.block);
            let words = format!(
                "Perfect clear, step {number} of {}: {} the {}.",
                places.len(),
                if holds { "hold, and place" } else { "place" },
                place.block.letter()
            );
            steps.push(Self { piece: Some(place), words, ..Self::new(board.clone()) });
            let falling = (!board.queue.is_empty()).then(|| board.queue.remove(0));
            if falling != Some(place.block)
                && std::mem::replace(&mut board.held, falling).is_none()
                && !board.queue.is_empty()
            {
                board.queue.remove(0);
            }
            board.well.lock(place);
        }
        steps
    }

    pub fn page(&self) -> Page {
        let page = Page::of(&self.board, &self.words);
        Page { piece: self.piece, comment: self.comment.clone().unwrap_or(page.comment), ..page }
    }

    /// Returns whether that changed anything.
    pub fn paint(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        let is_new = self.board.well.tile(cell) != tile;
        self.board.well.paint(cell, tile);
        self.piece.take_if(|piece| !self.board.well.field().fits(*piece));
        is_new
    }

    /// Adds a block to the queue, or with `None` takes the last one away.
    pub fn enqueue(&mut self, block: Option<Block>) {
        match block {
            Some(block) if self.board.queue.len() < MOST_QUEUED => self.board.queue.push(block),
            Some(_) => {}
            None => _ = self.board.queue.pop(),
        }
        self.comment = None;
    }

    pub fn hold(&mut self, block: Option<Block>) {
        (self.board.held, self.comment) = (block, None);
    }
}
