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
        let mut notebook = self.notebook_with(&self.annotations);
        (notebook.tags, notebook.result) = (self.tags.clone(), self.result);
        let end = notebook.end_after(NodeId::ROOT);
        if let Some(fault) = &self.fault {
            let remark = format!("The game is cut here: {}. The file goes on: {}", fault.cause, self.unread);
            notebook.notes_mut(end).add_comment(&remark);
        }
        notebook
    }

    /// The game's moves with these annotations, and no tags.
    pub(super) fn notebook_with(&self, annotations: &[(usize, Annotation)]) -> Notebook {
        let mut notebook = Notebook::new(&self.earlier.first().unwrap_or(&self.line).until(0));
        add_lines(&mut notebook, NodeId::ROOT, (&self.earlier, &self.line), annotations);
        notebook
    }
}

/// Adds moves after a node, each with its annotations. Each line but the first starts with a set-up.
fn add_lines(
    notebook: &mut Notebook,
    start: NodeId,
    (earlier, last): (&[Line], &Line),
    annotations: &[(usize, Annotation)],
) {
    let is_variation = !notebook.children(start).is_empty();
    let mut nodes = vec![start];
    for (index, line) in earlier.iter().chain([last]).enumerate() {
        if index > 0 {
            nodes.push(notebook.add_node(nodes[nodes.len() - 1], None, line.start()));
        }
        for &route in line.moves() {
            nodes.push(notebook.add_child(nodes[nodes.len() - 1], route));
        }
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
}

/// Adds a variation in place of a node's move. One that cannot be played there is kept as its text.
fn add_variation(notebook: &mut Notebook, node: NodeId, text: &str) {
    if let Some((parent, variation)) = notebook.parent(node).zip(Transcript::read_variation(text)) {
        let played = play(Line::new(notebook.position(parent), notebook.capturing()), &variation);
        if played.illegal.is_none() {
            add_lines(notebook, parent, (&played.earlier, &played.line), &played.annotations(&variation));
            return;
        }
    }
    notebook.notes_mut(node).asides.push(text.to_owned());
}
