//! Where in a tree the player is, and how the game stands there.

use std::iter::successors;

use tictactoe_domain::{Cell, CellSet, Engine, NodeId, Record, StartError, Step, Tree, View};

pub(crate) struct Place {
    /// From the root to the end of the line in sight. Stepping back within a variation keeps it, so that
    /// stepping on retraces it.
    pub(crate) line: Vec<NodeId>,
    /// That of the node in sight.
    pub(crate) index: usize,
    /// The index at which `line` leaves the main line, if it does.
    pub(crate) fork: Option<usize>,
    /// The game up to here, as far as it is legal.
    pub(crate) record: Record,
    pub(crate) view: View,
    /// `view` without a declared ending, which does not stop a study.
    pub(crate) position: View,
    /// Why `record` stops short. A file's variations may hold anything.
    pub(crate) fault: Option<StartError>,
}

impl Place {
    /// At `id`, on the line through `through`, which is `id` or comes after it.
    pub(super) fn new(engine: &impl Engine, tree: &Tree, id: NodeId, through: NodeId) -> Self {
        let mut line: Vec<_> = successors(tree.parent(through), |&id| tree.parent(id)).collect();
        line.reverse();
        line.extend(tree.line(through));
        let index = line.iter().position(|&other| other == id).unwrap_or_default();
        let fork = (1..line.len()).find(|&index| tree.children(line[index - 1])[0] != line[index]);

        let whole = tree.record_at(id).unwrap_or_else(|_| tree.game.clone().truncated(0));
        let view_of = |record: &Record| {
            let stones = |_| {
                View::in_play(record.starting_board(), record.first_player(), CellSet::default())
            };
            engine.review(record).unwrap_or_else(stones)
        };
        let (record, view, fault) = match engine.review(&whole) {
            Ok(view) => (whole, view, None),
            Err(fault) => {
                let legal = whole.truncated(match fault {
                    StartError::IllegalMove { number, .. } => number - 1,
                    _ => 0,
                });
                let view = view_of(&legal);
                (legal, view, Some(fault))
            }
        };
        let position = match record.ending() {
            Some(_) => view_of(&record.clone().with_ending(None)),
            None => view.clone(),
        };
        Self { line, index, fork, record, view, position, fault }
    }

    pub(crate) fn node(&self) -> NodeId {
        self.line[self.index]
    }

    pub(crate) fn end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        self.fork.is_some_and(|fork| fork <= self.index)
    }

    /// The number of the move at `index` of the line. A set-up starts the count afresh.
    pub(crate) fn ply_at(&self, tree: &Tree, index: usize) -> usize {
        let steps = self.line[..=index].iter().rev().map(|&id| &tree[id].step);
        let since_setup = steps.take_while(|step| !matches!(step, Step::Setup(_)));
        since_setup.filter(|step| matches!(step, Step::Move(..))).count()
    }

    /// The position to move in, to analyze or to play on from, unless it is over or illegal.
    pub(crate) fn open_position(&self) -> Option<&View> {
        Some(&self.position)
            .filter(|view| self.fault.is_none() && view.status().to_move().is_some())
    }
}

/// The moves by which `later` goes on from `earlier`, if it does.
pub(crate) fn moves_after<'a>(earlier: &Record, later: &'a Record) -> Option<&'a [Cell]> {
    let is_alike = earlier.rules() == later.rules() && earlier.setup() == later.setup();
    later.moves().strip_prefix(earlier.moves()).filter(|_| is_alike)
}
