//! Edits to a tree, and how to undo them.

use tictactoe_domain::{Node, NodeId, Tree};

use super::action::Edited;

/// Applying one turns it into its own inverse.
pub(super) enum Edit {
    /// The node's index among its siblings. Without one it is out of the tree.
    Index(NodeId, Option<usize>),
    Node(NodeId, Node),
}

/// What one action did.
pub(super) struct Change {
    pub(super) kind: Edited,
    pub(super) edits: Vec<Edit>,
    /// The node in sight before it, and after.
    pub(super) before: NodeId,
    pub(super) after: NodeId,
}

impl Change {
    /// Makes the edits, or takes them back if they have been made.
    pub(super) fn toggle(&mut self, tree: &mut Tree) {
        for edit in &mut self.edits {
            match edit {
                Edit::Index(id, index) => *index = tree.set_index(*id, *index),
                Edit::Node(id, node) => std::mem::swap(&mut tree[*id], node),
            }
        }
        self.edits.reverse();
    }
}

pub(super) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
    /// How many changes were done when the tree was as its file is, if it can be so again.
    saved: Option<usize>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), saved: Some(0) }
    }

    /// `change` has been made.
    pub(super) fn push(&mut self, change: Change) {
        self.saved.take_if(|saved| *saved > self.done.len());
        self.undone.clear();
        self.done.push(change);
    }

    /// Gives the node to show, and what was undone.
    pub(super) fn undo(&mut self, tree: &mut Tree) -> Option<(NodeId, Edited)> {
        let change = self.undone.push_mut(self.done.pop()?);
        change.toggle(tree);
        Some((change.before, change.kind))
    }

    pub(super) fn redo(&mut self, tree: &mut Tree) -> Option<(NodeId, Edited)> {
        let change = self.done.push_mut(self.undone.pop()?);
        change.toggle(tree);
        Some((change.after, change.kind))
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved == Some(self.done.len())
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved = Some(self.done.len());
    }
}
