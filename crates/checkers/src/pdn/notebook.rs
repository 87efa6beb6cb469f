//! A game as a tree: its main line, the variations that leave it, and the notes on each move.

use std::fmt;

use super::replay::plies_between;
use crate::rules::{Capturing, Line, Position, Route, Variant};

/// The signs of the marks from 1 to 6.
const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A judgement of a move, by its number among PDN's glyphs. It displays as `!`, `?!` or `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u16);

impl Mark {
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);
    /// The only move that holds, which books mark with a star.
    pub const ONLY_MOVE: Self = Self(7);

    /// The mark that is written with these signs.
    pub fn of_signs(signs: &str) -> Option<Self> {
        SIGNS.iter().position(|&known| known == signs).map(|index| Self(index as u16 + 1))
    }

    /// Its signs, if it has any.
    pub fn signs(self) -> Option<&'static str> {
        SIGNS.get(usize::from(self.0).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.signs() {
            Some(signs) => formatter.write_str(signs),
            None => write!(formatter, "${}", self.0),
        }
    }
}

/// All that is said about a move, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment before a variation's first move.
    pub(super) preface: String,
    pub(super) comment: String,
    /// The marks, in the file's order.
    pub marks: Vec<Mark>,
    /// Variations that cannot be played here, such as remarks in brackets, as their file had them.
    pub(super) asides: Vec<String>,
}

/// Adds words to a comment, with single spaces, and without the braces that would end it in a file.
fn append(comment: &mut String, text: &str) {
    for word in
        text.split(|other: char| other.is_whitespace() || other.is_control()).filter(|word| !word.is_empty())
    {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(&word.replace('{', "(").replace('}', ")"));
    }
}

impl Notes {
    /// The comment that follows the move.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Replaces that comment.
    pub fn set_comment(&mut self, text: &str) {
        self.comment.clear();
        self.add_comment(text);
    }

    /// Adds to that comment.
    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.comment, text);
    }

    pub(super) fn add_preface(&mut self, text: &str) {
        append(&mut self.preface, text);
    }

    /// The signs that judge the move, if any do.
    pub fn signs(&self) -> Option<&'static str> {
        self.marks.iter().find_map(|mark| mark.signs())
    }

    /// Replaces those signs. Other marks stay.
    pub fn set_signs(&mut self, mark: Option<Mark>) {
        self.marks.retain(|mark| mark.signs().is_none());
        self.marks.splice(0..0, mark);
    }

    /// Whether there is anything to read.
    pub fn has_words(&self) -> bool {
        !self.preface.is_empty() || !self.comment.is_empty() || !self.asides.is_empty()
    }

    /// All the words, as one text.
    pub fn words(&self) -> String {
        let mut words = self.preface.clone();
        if !words.is_empty() {
            words.push_str(" …");
        }
        append(&mut words, &self.comment);
        for aside in &self.asides {
            append(&mut words, &format!("({aside})"));
        }
        words
    }
}

/// A position in a [`Notebook`], and the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    /// The start, before any move.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
struct Node {
    parent: Option<NodeId>,
    /// The move from there, unless the position is set up.
    route: Option<Route>,
    position: Position,
    /// The first goes on with the line, and the others begin variations.
    children: Vec<NodeId>,
    notes: Notes,
}

/// A game with its tags, variations and notes. Every move in it is legal.
#[derive(Clone, Debug)]
pub struct Notebook {
    /// As PDN names them.
    pub tags: Vec<(String, String)>,
    /// `1-0` if the first mover won, `0-1`, `1/2-1/2`, `0-0` or `*`.
    pub result: &'static str,
    capturing: Capturing,
    /// Deleted nodes stay here, out of reach.
    nodes: Vec<Node>,
}

impl Notebook {
    /// The notebook of a line, with no tags or notes yet.
    pub fn new(line: &Line) -> Self {
        let root = Node {
            parent: None,
            route: None,
            position: line.start(),
            children: Vec::new(),
            notes: Notes::default(),
        };
        let mut notebook =
            Self { tags: Vec::new(), result: "*", capturing: line.capturing(), nodes: vec![root] };
        let mut node = NodeId::ROOT;
        for &route in line.moves() {
            node = notebook.add_child(node, route);
        }
        notebook
    }

    /// A tag's value, or nothing if there is no such tag.
    pub fn tag(&self, wanted: &str) -> &str {
        super::tags::value(&self.tags, wanted)
    }

    /// The kind of draughts.
    pub fn variant(&self) -> Variant {
        self.position(NodeId::ROOT).variant()
    }

    /// The rule that its moves follow.
    pub fn capturing(&self) -> Capturing {
        self.capturing
    }

    /// A node's position.
    pub fn position(&self, node: NodeId) -> Position {
        self.nodes[node.0].position
    }

    /// The move that leads to a node, unless it is the root or its position is set up.
    pub fn route(&self, node: NodeId) -> Option<Route> {
        self.nodes[node.0].route
    }

    /// The node before, unless this is the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].parent
    }

    /// The nodes one move later: the line's own first, then those of its variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// A node and those that could stand in its place, in their order. The root has none.
    pub fn siblings(&self, node: NodeId) -> &[NodeId] {
        self.parent(node).map_or(&[], |parent| self.children(parent))
    }

    /// What is said about a node's move.
    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }

    /// The same, to change.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    /// The nodes from the root to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The last node of the line that goes on from this one.
    pub fn end_after(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// The moves that lead to a node, from the start or from the last position that is set up.
    pub fn line_to(&self, node: NodeId) -> Line {
        let mut line = Line::default();
        for node in self.path(node) {
            match self.route(node) {
                Some(route) => line.push_legal(route),
                None => line = Line::new(self.position(node), self.capturing),
            }
        }
        line
    }

    /// What a node counts for in numbering the moves: one ply, or two for a set-up that keeps the turn.
    pub fn plies_of(&self, node: NodeId) -> usize {
        self.parent(node).map_or(0, |parent| plies_between(&self.position(parent), &self.position(node)))
    }

    /// The first node of the innermost variation that a node is in, unless it is on the main line.
    pub fn variation_of(&self, node: NodeId) -> Option<NodeId> {
        self.path(node)
            .into_iter()
            .rfind(|node| self.siblings(*node).first().is_some_and(|first| first != node))
    }

    /// The node after a move, which is added if it is new; or `None` if the move is illegal.
    pub fn play(&mut self, node: NodeId, route: Route) -> Option<NodeId> {
        let position = self.position(node);
        let route = position.routes(self.capturing).into_iter().find(|&legal| legal == route)?;
        let is_same =
            |child: &NodeId| self.route(*child).is_some() && self.position(*child) == position.after(route);
        let known = self.children(node).iter().copied().find(is_same);
        Some(known.unwrap_or_else(|| self.add_child(node, route)))
    }

    pub(super) fn add_child(&mut self, parent: NodeId, route: Route) -> NodeId {
        self.add_node(parent, Some(route), self.position(parent).after(route))
    }

    pub(super) fn add_node(&mut self, parent: NodeId, route: Option<Route>, position: Position) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node {
            parent: Some(parent),
            route,
            position,
            children: Vec::new(),
            notes: Notes::default(),
        });
        self.nodes[parent.0].children.push(child);
        child
    }

    /// Makes the variation that a node is in change places with the line that it leaves.
    pub fn promote(&mut self, node: NodeId) {
        let Some((first, parent)) =
            self.variation_of(node).and_then(|first| Some((first, self.parent(first)?)))
        else {
            return;
        };
        let children = &mut self.nodes[parent.0].children;
        children.retain(|&child| child != first);
        children.insert(0, first);
        self.merge_preface(first);
    }

    /// Removes a node's move and all that follows it. Returns the node before.
    pub fn delete(&mut self, node: NodeId) -> NodeId {
        let Some(parent) = self.parent(node) else { return node };
        self.nodes[parent.0].children.retain(|&child| child != node);
        if let Some(&first) = self.children(parent).first() {
            self.merge_preface(first);
        }
        parent
    }

    /// In a file only a variation can have a preface, so a move that now goes on with its line takes its own
    /// into its comment.
    fn merge_preface(&mut self, node: NodeId) {
        let notes = self.notes_mut(node);
        let comment = std::mem::replace(&mut notes.comment, std::mem::take(&mut notes.preface));
        notes.add_comment(&comment);
    }

    /// Whether two notebooks have the same positions, moves and notes, in the same order.
    pub fn has_same_tree(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (ours, theirs) = (&self.nodes[ours.0], &other.nodes[theirs.0]);
            if (ours.position, &ours.notes, ours.children.len())
                != (theirs.position, &theirs.notes, theirs.children.len())
            {
                return false;
            }
            pairs.extend(ours.children.iter().copied().zip(theirs.children.iter().copied()));
        }
        true
    }
}
