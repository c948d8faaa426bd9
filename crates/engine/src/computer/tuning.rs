//! The search's inner figures, for the examples that fit its numbers. This is no part of the API.

use tictactoe_domain::{Board, Cell, Player, Question, Rules};

use super::board::pattern;
use super::board::{PatternBoard, Threat, symmetry};
use super::budget::Budget;
use super::eval::{layer, network};
pub use super::puzzle::fairness::{likely_task, right_moves};
use super::search::{Goal, Searcher};
use super::thinker::Thinker;

/// How many features a cell has for each player.
pub const WIDTH: usize = network::WIDTH;
/// How many inputs and outputs each layer has.
pub const UNITS: usize = layer::INPUTS;
/// How many heads the network has. The first is for freestyle.
pub const HEADS: usize = network::HEADS;
/// What 1 is in the file of weights, for the patterns' vectors.
pub const PATTERN_UNIT: f32 = (1 << network::FEATURE_BITS) as f32;
/// The same for the heads.
pub const HEAD_UNIT: f32 = (1 << layer::WEIGHT_BITS) as f32;
/// The sums over the board are divided by this.
pub const POOL: f32 = (1 << network::POOL_BITS) as f32;
/// The score that multiplies the odds by e.
pub const SCALE: f32 = network::SCALE as f32;

/// For each pattern: the one with the players exchanged, and the one that has only its shapes.
pub fn patterns() -> Vec<[u16; 2]> {
    pattern::swapped().into_iter().zip(pattern::only_shapes()).map(Into::into).collect()
}

/// What the network is given of a position.
pub struct Inputs {
    /// The head that judges it.
    pub head: usize,
    /// Each free cell that has a mark in reach: its patterns, and whether the search would try it.
    pub cells: Vec<(Cell, [u16; 4], bool)>,
}

/// Those before each of the legal `moves`, of which X makes the first. `None` where a win is at hand,
/// as the search never evaluates such a position.
pub fn inputs(rules: Rules, moves: &[Cell]) -> Vec<Option<Inputs>> {
    fn collect(
        board: &mut PatternBoard,
        me: Player,
        moves: &[Cell],
        all: &mut Vec<Option<Inputs>>,
    ) {
        let Some((point, rest)) =
            moves.split_first().and_then(|(&cell, rest)| Some((board.point(cell)?, rest)))
        else {
            return;
        };
        all.push(inputs_of(board, me));
        board.with_mark(point, me, |board| collect(board, me.opponent(), rest, all));
    }
    let mut all = Vec::new();
    collect(&mut PatternBoard::of(&Board::empty(rules)), Player::X, moves, &mut all);
    all
}

fn inputs_of(board: &PatternBoard, me: Player) -> Option<Inputs> {
    (!board.has_five(me) && !board.has_five(me.opponent()) && !board.has_fork(me)).then_some(())?;
    let least = if board.has_fork(me.opponent()) { Threat::Four } else { Threat::Near };
    let is_tried = |point| {
        Player::BOTH.iter().any(|&player| board.threat(point, player) >= least)
            && board.is_legal(point, me)
    };
    let points = board.free_points().filter(|&point| board.patterns(point) != [0; 4]);
    let cells = points
        .filter_map(|point| Some((board.cell(point)?, board.patterns(point), is_tried(point))));
    Some(Inputs { head: network::head_for(board.rules(), me), cells: cells.collect() })
}

/// Searches of so many nodes each, without any proof. They share a table, and so must have the same rules.
pub struct Searches {
    nodes: u64,
    searcher: Option<Searcher>,
}

impl Searches {
    /// With so few nodes, the unlikely moves would take most of them.
    const MOVES: usize = 20;

    /// It has no table yet.
    pub fn of(nodes: u64) -> Self {
        Self { nodes, searcher: None }
    }

    /// The best move, and its score.
    pub fn best(&mut self, question: &Question) -> Option<(Cell, i32)> {
        let (mut budget, mut thinker) = (Budget::new(question), Thinker::begin(question)?);
        budget.limit_work(self.nodes.saturating_mul(thinker.board.cost() as u64));
        thinker.moves.truncate(Self::MOVES);
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(&budget));
        let (point, score) = thinker.rank(Goal::Move, searcher, &mut budget).moves[0];
        Some((thinker.board.cell(point)?, score.points()))
    }
}

/// The legal moves, the likeliest first.
pub fn likeliest(question: &Question) -> Vec<Cell> {
    let cells = |Thinker { board, moves, .. }| {
        moves.iter().filter_map(|&point| board.cell(point)).collect()
    };
    Thinker::begin(question).map_or_else(Vec::new, cells)
}

/// A number that `board` shares with all its turned and mirrored images.
pub fn symmetric_key(board: &Board, to_move: Player) -> Option<u64> {
    let size = board.rules().size();
    let key = |symmetry| {
        let mut marks = size.cells().filter_map(|cell| Some((cell, board.mark(cell)?)));
        let image = marks.try_fold(Board::empty(board.rules()), |image, (cell, player)| {
            image.with_mark(symmetry::image(size, symmetry, cell)?, player).ok()
        });
        Some(PatternBoard::of(&image?).key(to_move))
    };
    symmetry::all(size).filter_map(key).min()
}
