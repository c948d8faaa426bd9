use std::rc::Rc;

use tictactoe_domain::{Engine, Node, NodeId, Record, StartError, Step, StudyFiles, Tree};

use super::action::StudyError;
use super::history::History;
use super::place::Place;

/// Work that is not saved when it is dropped is rescued, so no way of ending can lose it.
pub(crate) struct Study {
    pub(super) tree: Tree,
    pub(super) place: Place,
    /// The main line, as far as it is legal.
    pub(super) game: Record,
    pub(super) history: History,
    /// The first node of a line that is only looked at.
    pub(super) preview: Option<NodeId>,
    /// Whether the tree's game was played out, so that a move after its last is a variation too.
    pub(super) is_played: bool,
    files: Option<Rc<dyn StudyFiles>>,
    /// What it was opened from, or last saved as.
    pub(crate) file: Option<String>,
}

impl Study {
    pub(crate) fn new(
        engine: &impl Engine,
        tree: Tree,
        files: Option<Rc<dyn StudyFiles>>,
    ) -> Result<Self, StartError> {
        engine.review(&tree.game)?;
        let start = main_node(&tree, 0);
        Ok(Self {
            place: Place::new(engine, &tree, start, start),
            game: main_line(engine, &tree).record,
            history: History::new(),
            preview: None,
            is_played: tree.game.ending().is_some() || tree.game.continues().is_some(),
            tree,
            files,
            file: None,
        })
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn node(&self) -> &Node {
        &self.tree[self.place.node()]
    }

    pub(crate) fn game(&self) -> &Record {
        &self.game
    }

    /// The number of the move in sight, and of the last on its line.
    pub(crate) fn plies(&self) -> (usize, usize) {
        let Place { index, line, .. } = &self.place;
        (self.place.ply_at(&self.tree, *index), self.place.ply_at(&self.tree, line.len() - 1))
    }

    /// What may come next, if there is a choice.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Step> {
        let children = self.tree.children(self.place.node());
        children.iter().filter(|_| children.len() > 1).map(|&id| &self.tree[id].step)
    }

    pub(crate) fn show(&mut self, engine: &impl Engine, id: NodeId) {
        self.go_to(Place::new(engine, &self.tree, id, id));
    }

    pub(super) fn step(&mut self, engine: &impl Engine, steps: isize) {
        let line = &self.place.line;
        let id = line[self.place.index.saturating_add_signed(steps).min(line.len() - 1)];
        // Back on the main line, the next step follows that.
        let is_back = steps < 0 && self.place.fork.is_some_and(|fork| line[..fork].contains(&id));
        self.go_to(Place::new(engine, &self.tree, id, if is_back { id } else { self.place.end() }));
    }

    /// The last node that the line in sight has in common with the main line.
    pub(super) fn way_back(&self) -> NodeId {
        let Some(fork) = self.place.fork.filter(|_| self.place.is_in_variation()) else {
            return self.place.node();
        };
        let (parent, own) = (self.place.line[fork - 1], self.place.line[fork]);
        let main = self.tree.children(parent)[0];
        if self.tree[main].step == self.tree[own].step { main } else { parent }
    }

    /// The next alternative, or the one before. The nearest fork is at the move in sight or the next, or
    /// else where this variation begins, or else further on.
    pub(crate) fn other(&self, is_forward: bool) -> Option<NodeId> {
        let Place { line, index, fork, .. } = &self.place;
        let earlier = (fork.unwrap_or(*index)..*index).rev();
        let nearest_first =
            [*index, index + 1].into_iter().chain(earlier).chain(index + 2..line.len());
        nearest_first.filter_map(|index| line.get(index)).find_map(|&id| {
            let siblings =
                Some(self.tree.children(self.tree.parent(id)?)).filter(|all| all.len() > 1)?;
            let shift = if is_forward { 1 } else { siblings.len() - 1 };
            Some(
                siblings
                    [(siblings.iter().position(|&other| other == id)? + shift) % siblings.len()],
            )
        })
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.files.is_some() && !self.history.is_saved()
    }

    /// Why to ask before saving as `name`, if there is a reason.
    pub(crate) fn objection(&self, name: &str) -> Option<String> {
        self.files.as_ref()?.objection(name, self.file.as_deref())
    }

    pub(crate) fn save(&mut self, name: &str) -> Result<(), StudyError> {
        let files = self.files.as_ref().ok_or(StudyError::NoFiles)?;
        files.save(&self.tree, name).map_err(|cause| StudyError::File(cause.to_string()))?;
        self.file = Some(name.into());
        self.history.mark_saved();
        Ok(())
    }

    /// The player does not want the work kept.
    pub(crate) fn discard(&mut self) {
        self.history.mark_saved();
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        if let Some(files) = self.files.as_ref().filter(|_| self.is_unsaved()) {
            files.rescue(&self.tree);
        }
    }
}

/// The place at the end of the main line.
pub(super) fn main_line(engine: &impl Engine, tree: &Tree) -> Place {
    let last = tree.line(Tree::ROOT).last().unwrap_or(Tree::ROOT);
    Place::new(engine, tree, last, last)
}

/// The node of the main line's move `ply`, or of its last. Before the first, it is that of the set-up.
pub(super) fn main_node(tree: &Tree, ply: usize) -> NodeId {
    let mut moves = 0;
    let reached = tree.line(Tree::ROOT).take_while(|&id| {
        moves += usize::from(matches!(tree[id].step, Step::Move(..)));
        moves <= ply
    });
    reached.filter(|&id| tree[id].step != Step::Stay).last().unwrap_or(Tree::ROOT)
}
