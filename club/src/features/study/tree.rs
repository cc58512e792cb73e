//! The lines that have been tried from one position.

use std::fmt;
use std::str::FromStr;

use chaughts_rules::{Position, Route};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The most half-moves that a player can add to one tree. A game's own do not count.
pub const MAX_MOVES: usize = 3000;

/// Follows from the moves that lead to a node, so that no change to other lines alters it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeId(u64);

pub struct Node {
    pub id: NodeId,
    pub position: Position,
    /// The index of the node before it, and the move from there. The start has none.
    pub reached_by: Option<(usize, Route)>,
    /// The main line comes first.
    pub children: Vec<usize>,
    /// Whether it is a position of the game that is analysed.
    pub is_played: bool,
}

/// Its start has the index 0. Nothing here recurses, since a line can be thousands of moves long.
pub struct Tree {
    nodes: Vec<Node>,
}

/// A tree as it is stored: each move, and the number of the move before it, or 0 for the start.
#[derive(Default)]
pub struct Stored {
    pub parents: Vec<i32>,
    pub moves: Vec<String>,
}

impl Tree {
    pub fn new(start: Position) -> Tree {
        let id = NodeId::default();
        let root =
            Node { id, position: start, reached_by: None, children: Vec::new(), is_played: true };
        Tree { nodes: vec![root] }
    }

    pub fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.nodes[index].reached_by.as_ref().map(|(parent, _)| *parent)
    }

    /// Each node comes before its children, and its main line before the others.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut waiting = vec![0];
        while let Some(index) = waiting.pop() {
            order.push(index);
            waiting.extend(self.nodes[index].children.iter().rev());
        }
        order
    }

    pub fn find(&self, id: NodeId) -> Option<usize> {
        self.in_order().into_iter().find(|&index| self.nodes[index].id == id)
    }

    /// From a node back to the start.
    pub fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.parent(index))
    }

    /// The positions before a node that it could repeat, oldest first.
    pub fn history(&self, index: usize) -> Vec<Position> {
        let most = self.nodes[index].position.halfmoves() as usize;
        let earlier = self.ancestry(index).skip(1).take(most);
        let mut positions: Vec<_> = earlier.map(|index| self.nodes[index].position).collect();
        positions.reverse();
        positions
    }

    /// The moves from one node to another, if that follows it.
    pub fn line_between(&self, from: usize, to: usize) -> Option<Vec<String>> {
        let mut line = Vec::new();
        let mut index = to;
        while index != from {
            let (parent, route) = self.nodes[index].reached_by.as_ref()?;
            line.push(route.to_string());
            index = *parent;
        }
        line.reverse();
        Some(line)
    }

    /// Returns the node after the move, which may have been there already.
    pub fn add(&mut self, parent: usize, route: Route) -> usize {
        let before = &self.nodes[parent];
        let position = before.position.after(route.to_move());
        let digest = Sha256::digest(format!("{} {position}", before.id));
        let id = NodeId(digest[..6].iter().fold(0, |id, &byte| id << 8 | u64::from(byte)));
        if let Some(&known) = before.children.iter().find(|&&child| self.nodes[child].id == id) {
            return known;
        }
        let index = self.nodes.len();
        let reached_by = Some((parent, route));
        self.nodes.push(Node { id, position, reached_by, children: Vec::new(), is_played: false });
        self.nodes[parent].children.push(index);
        index
    }

    /// Returns the line's last node, or nothing if a move cannot be read.
    pub fn add_line(&mut self, from: usize, moves: &[String]) -> Option<usize> {
        moves.iter().try_fold(from, |index, text| {
            let route = self.nodes[index].position.read_move(text).ok()?;
            Some(self.add(index, route))
        })
    }

    /// Makes this line the game, which cannot be deleted and stays the main line.
    pub fn mark_played(&mut self, last: usize) {
        for index in self.ancestry(last).collect::<Vec<_>>() {
            self.nodes[index].is_played = true;
        }
    }

    /// With all that follows it.
    pub fn delete(&mut self, index: usize) {
        if let Some(parent) = self.parent(index).filter(|_| !self.nodes[index].is_played) {
            self.nodes[parent].children.retain(|&child| child != index);
        }
    }

    pub fn clear(&mut self) {
        for index in self.in_order() {
            self.delete(index);
        }
    }

    /// Puts a node's line before the others at every fork, but behind the game's.
    pub fn promote(&mut self, last: usize) {
        for index in self.ancestry(last).collect::<Vec<_>>() {
            let Some(parent) = self.parent(index) else { continue };
            let mut children = std::mem::take(&mut self.nodes[parent].children);
            children.sort_by_key(|&child| (!self.nodes[child].is_played, child != index));
            self.nodes[parent].children = children;
        }
    }

    /// The half-moves that count towards [`MAX_MOVES`].
    pub fn added_moves(&self) -> usize {
        self.in_order().into_iter().filter(|&index| !self.nodes[index].is_played).count()
    }

    /// Gives nothing if a move cannot be read.
    pub fn merge(&mut self, stored: &Stored) -> Option<()> {
        let mut indices = vec![0];
        for (&parent, text) in stored.parents.iter().zip(&stored.moves) {
            let parent = *indices.get(usize::try_from(parent).ok()?)?;
            indices.push(self.add_line(parent, std::slice::from_ref(text))?);
        }
        Some(())
    }

    pub fn stored(&self) -> Stored {
        let mut stored = Stored::default();
        let mut numbers = vec![0; self.nodes.len()];
        for index in self.in_order() {
            let Some((parent, route)) = &self.nodes[index].reached_by else { continue };
            stored.parents.push(numbers[*parent]);
            stored.moves.push(route.to_string());
            numbers[index] = stored.moves.len() as i32;
        }
        stored
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for NodeId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<NodeId, Self::Err> {
        u64::from_str_radix(text, 16).map(NodeId)
    }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::Variant;

    use super::*;

    fn add(tree: &mut Tree, line: &str) -> usize {
        tree.add_line(0, &line.split(' ').map(String::from).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn lines_keep_their_order_and_ids_in_storage_and_the_game_stays_first() {
        let start = Position::start(Variant::Chaughts);
        let mut tree = Tree::new(start);
        let played = add(&mut tree, "e2-e3");
        tree.mark_played(played);
        let doomed = add(&mut tree, "a2-a3 a7-a6");
        let best = add(&mut tree, "c2-c3 e7-e6");
        assert_eq!(add(&mut tree, "c3 e6"), best);
        tree.promote(best);
        tree.delete(doomed);
        tree.delete(played);
        let stored = tree.stored();
        assert_eq!(stored.moves, ["e2-e3", "c2-c3", "e7-e6", "a2-a3"]);
        assert_eq!(stored.parents, [0, 0, 2, 0]);

        let mut loaded = Tree::new(start);
        loaded.merge(&stored).unwrap();
        let found = loaded.find(tree.node(best).id).unwrap();
        assert_eq!(loaded.line_between(0, found).unwrap(), ["c2-c3", "e7-e6"]);
        assert_eq!(loaded.find(tree.node(doomed).id), None);
        tree.clear();
        assert_eq!(tree.stored().moves, ["e2-e3"]);
    }
}
