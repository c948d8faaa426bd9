use std::iter::{from_fn, successors};
use std::ops::{Index, IndexMut};

use crate::{Cell, Invalid, Player, Record, Setup, Severity};

/// A game with its variations and comments. Like a [`Record`], it is plain data, and only an
/// [`Engine`](crate::Engine) can tell whether a line of it is legal.
///
/// A node's first child goes on with its line, and each other child begins a variation. The line from
/// the [root](Self::ROOT) is the main line.
///
/// ```
/// use tictactoe_domain::{Cell, Player, Record, Step, Tree};
///
/// let mut tree = Tree::new(Record::default().with_moves(Cell::parse_list("b2 a1")?));
/// let first = tree.children(Tree::ROOT)[0];
/// let edge = tree.add(first, Step::Move(Player::O, "b1".parse()?));
/// tree[edge].comment = "This loses.".into();
/// assert_eq!(tree.children(first).len(), 2);
/// assert_eq!(tree.record_at(edge)?.moves(), Cell::parse_list("b2 b1")?);
/// # Ok::<(), tictactoe_domain::Invalid>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The game that the tree grew from. It gives every line its rules and its players.
    pub game: Record,
    /// When that was played, such as `2020-01-02`.
    pub date: Option<String>,
    /// One vector, so that no depth of tree needs recursion to be copied or dropped.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default)]
struct Entry {
    node: Node,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
}

/// Names a node for as long as its [`Tree`] lives. Another tree may panic on it, as a slice does on
/// another's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// One place in a [`Tree`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// What happens on the board.
    pub step: Step,
    /// Any text, or none. It may have control characters, so it is not safe to print as it is.
    pub comment: String,
    /// How bad the move is said to be.
    pub severity: Option<Severity>,
    /// The node's other SGF properties as a file spelled them, such as `LB[jf:A]`, to be written again.
    pub properties: String,
}

/// What a [`Node`] does to the position before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Nothing. At the root, that leaves an empty board with X to move.
    #[default]
    Stay,
    /// A move. The root never has one.
    Move(Player, Cell),
    /// This position takes its place.
    Setup(Box<Setup>),
    /// What this game does not have, such as a pass. It changes nothing, and is spelled in the node's
    /// [`properties`](Node::properties).
    Unplayable,
}

impl From<Setup> for Step {
    fn from(setup: Setup) -> Self {
        Self::Setup(Box::new(setup))
    }
}

impl Tree {
    /// The node before the first move.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree whose only line is `game`.
    pub fn new(game: Record) -> Self {
        let mut tree = Self { game: game.clone(), date: None, entries: vec![Entry::default()] };
        tree[Self::ROOT].step = game.setup().map_or(Step::Stay, |&setup| setup.into());
        let (mut last, mut player) = (Self::ROOT, game.first_player());
        for &cell in game.moves() {
            (last, player) = (tree.add(last, Step::Move(player, cell)), player.opponent());
        }
        tree
    }

    /// Gives `parent` a last child.
    pub fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        let (id, node) = (NodeId(self.entries.len() as u32), Node { step, ..Node::default() });
        self.entries[parent.0 as usize].children.push(id);
        self.entries.push(Entry { node, parent: Some(parent), children: Vec::new() });
        id
    }

    /// Makes `id` the child with this `index`, or else the last. `None` takes it out of the tree, with
    /// all that follows it. Gives the index that it had, with which the same call puts it back.
    pub fn set_index(&mut self, id: NodeId, index: Option<usize>) -> Option<usize> {
        let parent = self.parent(id)?;
        let siblings = &mut self.entries[parent.0 as usize].children;
        let old = siblings.iter().position(|&other| other == id);
        siblings.retain(|&other| other != id);
        index.into_iter().for_each(|index| siblings.insert(index.min(siblings.len()), id));
        old
    }

    /// `None` for the root.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.entries[id.0 as usize].parent
    }

    /// What may follow `id`.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.entries[id.0 as usize].children
    }

    /// `id`, its first child, and so on to the end of that line.
    pub fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// Every node, each before its children, and so the main line first.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<'_> {
        let mut waiting = vec![Self::ROOT];
        from_fn(move || waiting.pop().inspect(|&id| waiting.extend(self.children(id).iter().rev())))
    }

    /// The game up to `id`. It starts from the last set-up, or from the position before the last move
    /// that was out of turn. It [continues](Record::continues) what [`game`](Self::game) does only if it
    /// is the start of that, and has its ending, clocks and swap2 only if it is the whole.
    ///
    /// # Errors
    /// The set-up is of another size than the rules.
    pub fn record_at(&self, id: NodeId) -> Result<Record, Invalid> {
        let (mut moves, mut setup) = (Vec::new(), None);
        for id in successors(Some(id), |&id| self.parent(id)) {
            match &self[id].step {
                Step::Stay | Step::Unplayable => {}
                Step::Move(player, cell) => moves.push((*player, *cell)),
                Step::Setup(own) => {
                    setup = Some(**own);
                    break;
                }
            }
        }
        let game = &self.game;
        let mut record = game.clone().casual().truncated(0).with_setup(setup)?;
        let (mut board, mut to_move) = (record.starting_board(), record.first_player());
        for (player, cell) in moves.into_iter().rev() {
            if player != to_move {
                record = record.truncated(0).with_setup(Some(Setup::new(&board, player)))?;
            }
            record = record.then(cell);
            // The record ends on a move that does not fit the board, for an engine to refuse.
            let Ok(next) = board.with_mark(cell, player) else { break };
            (board, to_move) = (next, player.opponent());
        }
        let is_start = record.setup() == game.setup() && game.moves().starts_with(record.moves());
        Ok(match is_start {
            true if record.moves().len() == game.moves().len() => game.clone(),
            true => record,
            false => record.with_continues(None),
        })
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.entries[id.0 as usize].node
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.entries[id.0 as usize].node
    }
}

/// Trees are equal if they hold the same, whatever their nodes' ids and whatever was taken out.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn shape(tree: &Tree) -> impl Iterator<Item = (&Node, usize)> {
            tree.nodes().map(|id| (&tree[id], tree.children(id).len()))
        }
        self.game == other.game && self.date == other.date && shape(self).eq(shape(other))
    }
}

impl Eq for Tree {}
