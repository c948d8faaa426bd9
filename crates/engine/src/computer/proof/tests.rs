//! Holds the threat prover to brute force, and plays its wins out against every reply.

mod club;

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use tictactoe_domain::{Board, Cell, Computer, Level, Player, Question, Rules, Size, Value};

use super::memory::Memory;
use super::threat_search::{Limit, ThreatSearch};
use super::threats::ThreatProver;
use super::verdict::Proof;
use crate::StandardComputer;
use crate::computer::board::{PatternBoard, Threat};
use crate::computer::budget::Budget;
use crate::computer::eval::Evaluation;
use crate::rules::line::DIRECTIONS;
use crate::rules::position::Position;

fn question(position: &Position) -> Option<Question> {
    Question::about(position.view(), Duration::MAX)
}

fn prove(position: &Position, work: u64) -> Option<(Proof, Cell)> {
    let question = question(position)?;
    let (board, mut budget) = (PatternBoard::of(&question.board), Budget::new(&question));
    budget.limit_work(work);
    let mut prover = ThreatProver::new(question.board.rules(), &board, question.to_move, 1 << 20)?;
    let proof = prover.prove(board.free_points().next()?, &mut budget).ok()??;
    Some((proof, board.cell(proof.best)?))
}

/// Each position of a game that `level` plays against itself.
fn game(rules: Rules, level: Level, seed: u64) -> impl Iterator<Item = Position> {
    let next = move |position: &Position| {
        let mut question = question(position)?;
        question.seed = seed;
        position.play(StandardComputer.choose(&question, level)?).ok()
    };
    std::iter::successors(Position::new(Board::empty(rules), Player::X).ok(), next)
}

/// Tries every move of both players, and knows nothing of threats. A set of marks has a bit for
/// each point.
struct BruteForce {
    rules: Rules,
    known: HashMap<(u64, u64, usize), bool>,
}

impl BruteForce {
    fn bit(&self, cell: Cell) -> u64 {
        self.rules.size().cells().position(|other| other == cell).map_or(0, |point| 1 << point)
    }

    fn completes(&self, marks: u64, point: usize) -> bool {
        let (columns, rows) = (self.rules.size().columns(), self.rules.size().rows());
        let run = |right: isize, down: isize| {
            let is_marked = |steps: &isize| {
                let x = (point % columns).wrapping_add_signed(right * steps);
                let y = (point / columns).wrapping_add_signed(down * steps);
                x < columns && y < rows && marks >> (y * columns + x) & 1 == 1
            };
            (1..).take_while(is_marked).count()
        };
        DIRECTIONS.into_iter().map(|(x, y)| 1 + run(x, y) + run(-x, -y)).any(|length| {
            length == self.rules.in_a_row()
                || (length > self.rules.in_a_row() && !self.rules.exact())
        })
    }

    fn free(&self, taken: u64) -> impl Iterator<Item = usize> + use<> {
        (0..self.rules.size().area()).filter(move |point| taken >> point & 1 == 0)
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    fn wins(&mut self, attacker: u64, defender: u64, moves: usize) -> bool {
        if let Some(&known) = self.known.get(&(attacker, defender, moves)) {
            return known;
        }
        let taken = attacker | defender;
        let wins = (moves > 0 && self.free(taken).any(|point| self.completes(attacker, point)))
            || (moves > 1
                && self.free(taken).any(|p| self.loses(attacker | 1 << p, defender, moves - 1)));
        self.known.insert((attacker, defender, moves), wins);
        wins
    }

    /// The same with the defender to move.
    fn loses(&mut self, attacker: u64, defender: u64, moves: usize) -> bool {
        let mut replies: Vec<usize> = self.free(attacker | defender).collect();
        replies.sort_by_key(|&point| !self.completes(attacker, point));
        !replies.is_empty()
            && !replies.iter().any(|&point| self.completes(defender, point))
            && replies.iter().all(|&point| self.wins(attacker, defender | 1 << point, moves))
    }

    fn confirms(&mut self, question: &Question, (proof, best): (Proof, Cell)) -> bool {
        let [mine, theirs] = [question.to_move, question.to_move.opponent()].map(|player| {
            let cells = self.rules.size().cells();
            cells
                .filter(|&cell| question.board.mark(cell) == Some(player))
                .map(|c| self.bit(c))
                .sum()
        });
        match (proof.value, proof.moves.unwrap()) {
            (Value::Win, 1) => self.completes(mine, proof.best),
            (Value::Win, moves) => self.loses(mine | self.bit(best), theirs, moves - 1),
            (_, moves) => self.loses(theirs, mine, moves),
        }
    }
}

#[test]
fn proofs_by_threats_agree_with_brute_force() {
    let (mut rng, mut long_claims) = (Rng::with_seed(1), HashMap::new());
    for seed in 0..250 {
        let (columns, rows, in_a_row) =
            rng.choice([(4, 4, 3), (7, 2, 3), (5, 5, 4), (6, 4, 4), (6, 5, 4), (7, 4, 4)]).unwrap();
        let rules = Rules::new(Size::new(columns, rows).unwrap(), in_a_row).unwrap();
        let rules = rules.with_exact(seed % 2 == 0);
        let mut brute_force = BruteForce { rules, known: HashMap::new() };
        for position in game(rules, Level::Two, seed).skip((columns * rows).saturating_sub(16)) {
            let Some(found) = prove(&position, 300_000) else { continue };
            assert!(
                brute_force.confirms(&question(&position).unwrap(), found),
                "{found:?} on {}",
                position.view().board()
            );
            *long_claims.entry((rules.exact(), found.0.value)).or_insert(0) +=
                usize::from(found.0.moves >= Some(3));
        }
    }
    assert!(long_claims.values().filter(|&&count| count >= 10).count() == 4, "{long_claims:?}");
}

/// The attacker's move, and how many moves the win takes, if there is one within `moves`.
fn attack(position: &Position, moves: usize, memory: &mut Memory) -> Option<(Cell, usize)> {
    let question = question(position)?;
    let (mut board, budget) = (PatternBoard::of(&question.board), &mut Budget::new(&question));
    let (evaluation, attacker) = (Evaluation::of(&board), question.to_move);
    let mut search = ThreatSearch { attacker, memory, budget };
    let win = (0..8).find_map(|round| {
        search.attack(&mut board, &evaluation, Limit::new(moves, 300 + 200 * round)).unwrap()
    })?;
    Some((board.cell(win.first()?)?, win.moves))
}

/// The first position of a game that is claimed to be won by a move that makes no three or four.
fn quiet_win(rules: Rules, seed: u64) -> Option<(Position, Cell, usize)> {
    game(rules, Level::Five, seed).find_map(|position| {
        let ((proof, best), question) = (prove(&position, 600_000)?, question(&position)?);
        let board = PatternBoard::of(&question.board);
        let is_quiet = board.threat(proof.best, question.to_move) < Threat::Three;
        (proof.value == Value::Win && is_quiet).then_some((position, best, proof.moves?))
    })
}

/// The proof leaves out most replies as irrelevant. Here every legal one must leave a win in the
/// moves that remain, and the game goes on with the one that holds out longest.
#[test]
fn a_claimed_win_stands_against_every_reply() {
    for exact in [false, true] {
        let rules = Rules::for_size(Size::new(11, 11).unwrap()).with_exact(exact);
        let claims: Vec<_> = (0..100).filter_map(|seed| quiet_win(rules, seed)).take(5).collect();
        assert_eq!(claims.len(), 5);
        for (mut position, mut best, mut moves) in claims {
            let (winner, memory) = (position.view().status().to_move(), &mut Memory::new(1 << 22));
            position = position.play(best).unwrap();
            while position.view().status().to_move().is_some() {
                let after = |reply| {
                    let after = position.play(reply).unwrap();
                    let Some(win) = attack(&after, moves - 1, memory) else {
                        panic!("{reply} holds on {}", position.view().board())
                    };
                    (after, win)
                };
                let replies = position.view().legal_cells().iter().map(after);
                (position, (best, moves)) = replies.max_by_key(|(_, (_, moves))| *moves).unwrap();
                position = position.play(best).unwrap();
            }
            assert_eq!(position.view().status().outcome().unwrap().winner(), winner);
        }
    }
}
