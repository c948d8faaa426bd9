//! What a player does to a study.

use tictactoe_domain::{
    Board, Cell, Engine, NodeId, Player, Record, Refusal, Setup, StartError, Step, Tree,
};

use super::action::{Done, Edited, StudyAction, StudyError};
use super::history::{Change, Edit};
use super::place::Place;
use super::state::{Study, main_line, main_node};
use crate::session::SessionError;

pub(crate) fn child_with(tree: &Tree, parent: NodeId, step: &Step) -> Option<NodeId> {
    tree.children(parent).iter().copied().find(|&id| tree[id].step == *step)
}

impl Study {
    pub(crate) fn act(
        &mut self,
        engine: &impl Engine,
        action: StudyAction,
    ) -> Result<Done, StudyError> {
        let board = self.place.view.board();
        match action {
            StudyAction::Step(steps) => self.step(engine, steps),
            StudyAction::Show(id) => self.show(engine, id),
            StudyAction::ShowMove(ply) => self.show(engine, main_node(&self.tree, ply)),
            StudyAction::Game => self.show(engine, self.way_back()),
            StudyAction::Other(is_forward) => {
                self.show(engine, self.other(is_forward).ok_or(StudyError::NoFork)?)
            }
            StudyAction::Play(cell) => return self.play(engine, &[cell]),
            StudyAction::Promote => return self.promote(engine),
            StudyAction::Delete => return self.cut(engine, self.variation_start()?),
            StudyAction::Cut => return self.cut(engine, self.place.node()),
            StudyAction::Put(cell, player) => {
                return self.set_up(engine, self.board_with(cell, player)?, self.to_move());
            }
            StudyAction::Turn(player) => return self.set_up(engine, board.clone(), player),
            StudyAction::Clear => {
                return self.set_up(engine, Board::empty(board.rules()), Player::X);
            }
            StudyAction::Undo => {
                self.drop_preview_if(self.history.can_undo());
                let (id, kind) =
                    self.history.undo(&mut self.tree).ok_or(StudyError::NothingToUndo)?;
                self.arrive(engine, id);
                return Ok(Done::Undone(kind));
            }
            StudyAction::Redo => {
                self.drop_preview_if(self.history.can_redo());
                let (id, kind) =
                    self.history.redo(&mut self.tree).ok_or(StudyError::NothingToRedo)?;
                self.arrive(engine, id);
                return Ok(Done::Redone(kind));
            }
        }
        Ok(Done::Nothing)
    }

    /// False where `action` is sure to do nothing.
    pub(crate) fn is_possible(&self, action: StudyAction) -> bool {
        match action {
            StudyAction::Game | StudyAction::Promote | StudyAction::Delete => {
                self.place.is_in_variation()
            }
            StudyAction::Other(is_forward) => self.other(is_forward).is_some(),
            StudyAction::Step(_) => self.place.line.len() > 1,
            StudyAction::Cut => self.place.index > 0,
            StudyAction::Undo => self.history.can_undo(),
            StudyAction::Redo => self.history.can_redo(),
            _ => true,
        }
    }

    /// Shows `id` in a tree that has changed.
    fn arrive(&mut self, engine: &impl Engine, id: NodeId) {
        self.game = main_line(engine, &self.tree).record;
        self.show(engine, id);
    }

    /// Makes `edits` as one change, and shows `after`.
    fn change(
        &mut self,
        engine: &impl Engine,
        kind: Edited,
        edits: Vec<Edit>,
        after: NodeId,
    ) -> Result<Done, StudyError> {
        let mut change = Change { kind, edits, before: self.place.node(), after };
        let old_end = self.tree.line(Tree::ROOT).last();
        change.toggle(&mut self.tree);
        // Every reader takes the main line for a game. One that a file came with may end in a forfeit.
        let main = main_line(engine, &self.tree);
        let moves = main
            .line
            .iter()
            .filter(|&&id| matches!(self.tree[id].step, Step::Move(..) | Step::Unplayable));
        let is_game = main.fault.is_none() && moves.count() == main.record.moves().len();
        if !is_game && old_end != Some(main.end()) {
            change.toggle(&mut self.tree);
            return Err(StudyError::NoGame);
        }
        self.game = main.record;
        let done = if change.edits.is_empty() { Done::Nothing } else { Done::Made(kind) };
        if done != Done::Nothing {
            self.keep_preview();
            self.history.push(change);
        }
        self.show(engine, after);
        Ok(done)
    }

    /// A last child for `parent`, which is in the tree once `edits` are made.
    fn add(&mut self, edits: &mut Vec<Edit>, parent: NodeId, step: Step) -> NodeId {
        let id = self.tree.add(parent, step);
        edits.push(Edit::Index(id, self.tree.set_index(id, None)));
        id
    }

    /// The player's own moves from here. Those that are new are added.
    pub(crate) fn play(
        &mut self,
        engine: &impl Engine,
        cells: &[Cell],
    ) -> Result<Done, StudyError> {
        let keeps_end = self.is_played && self.place.record == self.tree.game;
        self.add_line(engine, cells, cells.len(), keeps_end)
    }

    /// Adds a line that comes from elsewhere, as a variation, and shows the position after `shown` of its moves.
    pub(crate) fn take_up(
        &mut self,
        engine: &impl Engine,
        cells: &[Cell],
        shown: usize,
    ) -> Result<Done, StudyError> {
        self.add_line(engine, cells, shown, !self.place.record.moves().is_empty())
    }

    fn add_line(
        &mut self,
        engine: &impl Engine,
        cells: &[Cell],
        shown: usize,
        keeps_end: bool,
    ) -> Result<Done, StudyError> {
        let (steps, mut edits) = (self.legal_steps(engine, cells)?, Vec::new());
        let is_at_end = self.place.fork.is_none() && self.place.node() == self.place.end();
        let mut line =
            vec![if keeps_end && is_at_end { self.repeat(&mut edits) } else { self.place.node() }];
        for step in steps {
            let parent = line[line.len() - 1];
            let known = child_with(&self.tree, parent, &step);
            line.push(known.unwrap_or_else(|| self.add(&mut edits, parent, step)));
        }
        let (after, last) = (line[shown.min(cells.len())], line[cells.len()]);
        let done = self.change(engine, Edited::Moves, edits, after)?;
        self.place = Place::new(engine, &self.tree, after, last);
        Ok(done)
    }

    pub(super) fn legal_steps(
        &self,
        engine: &impl Engine,
        cells: &[Cell],
    ) -> Result<Vec<Step>, StudyError> {
        self.place.fault.clone().map_or(Ok(()), |fault| Err(StudyError::Illegal(fault)))?;
        let (mut record, mut view) =
            (self.place.record.clone().with_ending(None), self.place.position.clone());
        let step = |&cell: &Cell| {
            let player = view.status().to_move().ok_or(StudyError::GameOver)?;
            if let Some(forbidden) = view.forbidden().iter().find(|it| it.cell == cell) {
                return Err(StudyError::Move(SessionError::Forbidden(forbidden.clone())));
            }
            record = std::mem::take(&mut record).then(cell);
            view = engine.review(&record).map_err(|error| match error {
                StartError::IllegalMove { refusal, .. } => self.refused(cell, refusal),
                other => StudyError::Illegal(other),
            })?;
            Ok(Step::Move(player, cell))
        };
        cells.iter().map(step).collect()
    }

    fn refused(&self, cell: Cell, refusal: Refusal) -> StudyError {
        StudyError::Move(SessionError::Refused(cell, refusal, self.game.rules().size()))
    }

    /// A variation that repeats the main line's last move. Only so can SGF hold one that goes on from the end.
    fn repeat(&mut self, edits: &mut Vec<Edit>) -> NodeId {
        let last = main_node(&self.tree, usize::MAX);
        let Some(parent) = self.tree.parent(last) else { return self.place.node() };
        let step = self.tree[last].step.clone();
        let repeat = self.tree.children(parent)[1..].iter().find(|&&id| self.tree[id].step == step);
        repeat.copied().unwrap_or_else(|| self.add(edits, parent, step))
    }

    fn promote(&mut self, engine: &impl Engine) -> Result<Done, StudyError> {
        self.variation_start()?;
        let edits = self.place.line[1..].iter().map(|&id| Edit::Index(id, Some(0))).collect();
        self.change(engine, Edited::Promotion, edits, self.place.node())
    }

    /// The first node of the innermost variation that the one in sight is in.
    fn variation_start(&self) -> Result<NodeId, StudyError> {
        let mut pairs = self.place.line[..=self.place.index].windows(2);
        pairs
            .rfind(|it| self.tree.children(it[0])[0] != it[1])
            .map(|it| it[1])
            .ok_or(StudyError::OnMainLine)
    }

    fn cut(&mut self, engine: &impl Engine, first: NodeId) -> Result<Done, StudyError> {
        let parent = self.tree.parent(first).ok_or(StudyError::NothingToDelete)?;
        if self.preview == Some(first) {
            self.drop_preview_if(true);
            self.show(engine, parent);
            return Ok(Done::Nothing);
        }
        let moves =
            self.tree.line(first).filter(|&id| matches!(self.tree[id].step, Step::Move(..)));
        self.change(engine, Edited::Deletion(moves.count()), vec![Edit::Index(first, None)], parent)
    }

    pub(crate) fn set_comment(&mut self, text: &str) {
        if self.node().comment != text {
            let (id, mut node) = (self.place.node(), self.node().clone());
            node.comment = text.into();
            let mut change = Change {
                kind: Edited::Comment,
                edits: vec![Edit::Node(id, node)],
                before: id,
                after: id,
            };
            change.toggle(&mut self.tree);
            self.keep_preview();
            self.history.push(change);
        }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub(crate) fn to_move(&self) -> Player {
        let first = self.place.record.first_player();
        if self.place.record.moves().len().is_multiple_of(2) { first } else { first.opponent() }
    }

    fn board_with(&self, cell: Cell, player: Option<Player>) -> Result<Board, StudyError> {
        let (old, rules) = (self.place.view.board(), self.place.view.rules());
        let others = rules.size().cells().filter(|&other| other != cell);
        let marks = others.filter_map(|cell| Some((cell, old.mark(cell)?)));
        let mut marks = marks.chain(player.map(|player| (cell, player)));
        let board = marks
            .try_fold(Board::empty(rules), |board, (cell, player)| board.with_mark(cell, player));
        board
            .ok()
            .filter(|_| rules.size().contains(cell))
            .ok_or_else(|| self.refused(cell, Refusal::OffBoard))
    }

    /// A set-up that nothing follows is changed in place. Any other begins a variation at the root,
    /// where it can become the main line.
    fn set_up(
        &mut self,
        engine: &impl Engine,
        board: Board,
        to_move: Player,
    ) -> Result<Done, StudyError> {
        if (&board, to_move) == (self.place.view.board(), self.to_move()) {
            return Ok(Done::Nothing);
        }
        let (id, setup) = (self.place.node(), Setup::new(&board, to_move));
        let start = Record::new(board.rules()).with_setup(Some(setup)).unwrap_or_default();
        engine.review(&start).map_err(StudyError::Illegal)?;
        let is_setup = match id {
            Tree::ROOT => !self.is_played,
            _ => matches!(self.node().step, Step::Setup(_)),
        };
        if is_setup && self.tree.children(id).is_empty() {
            let mut node = self.node().clone();
            node.step = setup.into();
            return self.change(engine, Edited::SetUp, vec![Edit::Node(id, node)], id);
        }
        let mut edits = Vec::new();
        let added = self.add(&mut edits, Tree::ROOT, setup.into());
        self.change(engine, Edited::SetUp, edits, added)
    }

    /// Makes the main line that of a game in play, which may have gone on or back. What was tried stays.
    pub(crate) fn follow(&mut self, engine: &impl Engine, game: &Record) {
        self.is_played = true;
        if self.tree.game == *game {
            return;
        }
        let (plain, mut at) = (Tree::new(game.clone()), Tree::ROOT);
        for id in plain.line(Tree::ROOT).skip(1) {
            let (tree, step, is_last) =
                (&mut self.tree, &plain[id].step, plain.children(id).is_empty());
            // A node of a variation would not do: undoing that would take it out of the game.
            let fits = |own: &NodeId| {
                tree[*own].step == *step && (!is_last || tree.children(*own).is_empty())
            };
            at = tree
                .children(at)
                .first()
                .copied()
                .filter(fits)
                .unwrap_or_else(|| tree.add(at, step.clone()));
            tree.set_index(at, Some(0));
        }
        self.tree.game = game.clone();
        self.arrive(engine, self.place.node());
    }
}
