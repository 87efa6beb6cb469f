//! Turning a game and its annotations into a tree.

use super::replay::play;
use super::transcript::Transcript;
use super::{Mark, NodeId, Notebook, Replay};
use crate::rules::Line;

/// What a file has to say about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Annotation {
    Comment(String),
    Mark(Mark),
    /// Its text, which has not been checked.
    Variation(String),
}

impl Replay {
    /// The game with all its notes. One that stops at a fault ends with a comment that says so.
    pub fn notebook(&self) -> Notebook {
        let mut notebook = Notebook::new(&self.line.until(0));
        (notebook.tags, notebook.result) = (self.tags.clone(), self.result);
        let end = add_line(&mut notebook, NodeId::ROOT, &self.line, &self.annotations);
        if let Some(fault) = &self.fault {
            let remark = format!("The game is cut here: {}. The file goes on: {}", fault.cause, self.unread);
            notebook.notes_mut(end).add_comment(&remark);
        }
        notebook
    }
}

/// Adds a line's moves after a node, each with its annotations, and returns the last.
fn add_line(
    notebook: &mut Notebook,
    start: NodeId,
    line: &Line,
    annotations: &[(usize, Annotation)],
) -> NodeId {
    let is_variation = !notebook.children(start).is_empty();
    let mut nodes = vec![start];
    for (ply, &route) in line.moves().iter().enumerate() {
        nodes.push(notebook.add_child(nodes[ply], route));
    }
    for (plies, annotation) in annotations {
        // What comes before a variation's first move introduces that move.
        let node = nodes[if is_variation { (*plies).max(1) } else { *plies }];
        match annotation {
            Annotation::Comment(text) if is_variation && *plies == 0 => {
                notebook.notes_mut(node).add_preface(text)
            }
            Annotation::Comment(text) => notebook.notes_mut(node).add_comment(text),
            Annotation::Mark(mark) if node != NodeId::ROOT => notebook.notes_mut(node).marks.push(*mark),
            Annotation::Mark(_) => {}
            Annotation::Variation(text) => add_variation(notebook, node, text),
        }
    }
    nodes[nodes.len() - 1]
}

/// Adds a variation in place of a node's move. One that cannot be played there is kept as its text.
fn add_variation(notebook: &mut Notebook, node: NodeId, text: &str) {
    if let Some((parent, variation)) = notebook.parent(node).zip(Transcript::read_variation(text)) {
        let played = play(Line::new(notebook.position(parent), notebook.capturing()), &variation);
        if played.illegal.is_none() {
            add_line(notebook, parent, &played.line, &played.annotations(&variation));
            return;
        }
    }
    notebook.notes_mut(node).asides.push(text.to_owned());
}
