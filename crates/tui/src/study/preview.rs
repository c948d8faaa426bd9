//! A line that is only looked at, such as a review's. It is a variation for as long as it is in sight,
//! and stays for good once the player makes an edit there.

use tictactoe_domain::{Cell, Engine, NodeId};

use super::action::{Edited, StudyError};
use super::history::{Change, Edit};
use super::place::Place;
use super::state::{Study, main_node};

impl Study {
    /// Shows the position after `shown` of `cells`, in place of the main line's move `ply`. It is a
    /// variation even if it begins with that move.
    pub(crate) fn show_instead(
        &mut self,
        engine: &impl Engine,
        ply: usize,
        cells: &[Cell],
        shown: usize,
    ) -> Result<(), StudyError> {
        let main = main_node(&self.tree, ply);
        let mut line = vec![self.tree.parent(main).ok_or(StudyError::NoFork)?];
        self.show(engine, line[0]);
        for step in self.legal_steps(engine, cells)? {
            let parent = line[line.len() - 1];
            let is_known = |id: &NodeId| *id != main && self.tree[*id].step == step;
            let known = self.tree.children(parent).iter().copied().find(is_known);
            let id = known.unwrap_or_else(|| self.tree.add(parent, step));
            self.preview = self.preview.or(known.is_none().then_some(id));
            line.push(id);
        }
        self.place =
            Place::new(engine, &self.tree, line[shown.min(cells.len())], line[cells.len()]);
        Ok(())
    }

    pub(super) fn go_to(&mut self, place: Place) {
        self.drop_preview_if(self.preview.is_some_and(|first| !place.line.contains(&first)));
        self.place = place;
    }

    pub(super) fn drop_preview_if(&mut self, is_left: bool) {
        if let Some(first) = self.preview.take_if(|_| is_left) {
            self.tree.set_index(first, None);
        }
    }

    /// Makes it an edit of its own, which can be undone.
    pub(super) fn keep_preview(&mut self) {
        let Some(first) = self.preview.take() else { return };
        let (before, after) = (self.tree.parent(first).unwrap_or(first), self.place.node());
        let edits = vec![Edit::Index(first, None)];
        self.history.push(Change { kind: Edited::Moves, edits, before, after });
    }
}
