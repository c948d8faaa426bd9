//! The search's inner figures, for the examples that fit its numbers. This is no part of the API.

use tictactoe_domain::{Board, Cell, Player, Question};

use super::board::pattern;
use super::board::{PatternBoard, Threat};
use super::budget::Budget;
use super::eval::network;
use super::search::{Goal, Searcher};
use super::thinker::Thinker;

/// How many features a cell has for each player.
pub const WIDTH: usize = network::WIDTH;
/// How many units the hidden layer has.
pub const HIDDEN: usize = network::HIDDEN;
/// What 1 is in each part of the file of weights.
pub const UNITS: [f32; 5] = {
    use network::{PATTERN_UNIT, UNIT};
    [PATTERN_UNIT, UNIT, UNIT, UNIT, UNIT]
};
/// The sum over the board is divided by this before the hidden layer.
pub const POOL: f32 = network::POOL;

/// For each pattern: the one with the players exchanged, and the one that has only its shapes.
pub fn patterns() -> Vec<[u16; 2]> {
    pattern::relatives()
}

/// Each free cell that has a mark in reach: its patterns, and whether the search would try it.
/// `None` where a win is at hand, as the search never evaluates such a position.
pub fn cells(board: &Board, me: Player) -> Option<Vec<(Cell, [u16; 4], bool)>> {
    let board = PatternBoard::of(board);
    let at_hand = [(Threat::Five, me), (Threat::Five, me.opponent()), (Threat::Fork, me)];
    at_hand.iter().all(|&(threat, player)| board.strongest(player) < threat).then_some(())?;
    let least = if board.has_fork(me.opponent()) { Threat::Four } else { Threat::Near };
    let is_tried = |point| Player::BOTH.iter().any(|&player| board.threat(point, player) >= least);
    let points = board.free_points().filter(|&point| board.patterns(point) != [0; 4]);
    points.map(|point| Some((board.cell(point)?, board.patterns(point), is_tried(point)))).collect()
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

/// The search's move and its score, without any proof. The score is `None` for a forced win or loss.
pub fn search_score(question: &Question) -> Option<(Cell, Option<i32>)> {
    let (mut budget, mut thinker) = (Budget::new(question), Thinker::begin(question)?);
    let (point, score) =
        thinker.rank(Goal::Ranking(1), &Searcher::new(&budget), &mut budget).moves[0];
    Some((thinker.board.cell(point)?, (!score.is_decided()).then(|| score.points())))
}
