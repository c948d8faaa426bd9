use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::{
    Analysis, Board, Cell, Choice, Effect, Judgement, Level, Player, PuzzleKind, Record, Review,
    Thought, Verdict, View,
};

/// An opponent and an analyst. It is asked about a board and never holds a live game: its answer
/// goes through a [`Turn`](crate::Turn), as a click does.
///
/// Each method returns its best answer so far when time runs out or it is cancelled. A move or an
/// analysis is `None` only where no cell is legal, or the rules are unknown to them.
pub trait Computer: Send + Sync {
    /// The move that `level` plays. A level that it does not know plays as its best.
    fn choose(&self, question: &Question, level: Level) -> Option<Cell>;

    /// The move of [`choose`](Self::choose), and what went into it. By default that is only the time.
    fn choose_with_thought(&self, question: &Question, level: Level) -> Option<(Cell, Thought)> {
        let began = Instant::now();
        let cell = self.choose(question, level)?;
        Some((cell, Thought { time: began.elapsed(), ..Thought::default() }))
    }

    /// So many next moves, for both sides in turn, that leave a position which it judges even, as swap2
    /// asks. They vary with the seed. By default they are only the moves that it would play.
    fn place_evenly(&self, question: &Question, stones: usize) -> Option<Vec<Cell>> {
        let mut question =
            Question { time: question.time / stones.max(1) as u32, ..question.clone() };
        let place = |_| {
            let cell = self.choose(&question, Level::Best)?;
            question.board = question.board.with_mark(cell, question.to_move).ok()?;
            question.to_move = question.to_move.opponent();
            Some(cell)
        };
        (0..stones).map(place).collect()
    }

    /// One of swap2's `options`. By default it takes the side that its analysis favors.
    fn choose_side(&self, question: &Question, options: &[Choice]) -> Option<Choice> {
        let (analysis, mover) = (self.analyze(question, Scope::BestMove)?, question.to_move);
        let side = if analysis.chance >= 50 { mover } else { mover.opponent() };
        Some(Choice::Take(side)).filter(|choice| options.contains(choice))
    }

    /// The best move that it can find, and what it can prove. A scope that it does not know is
    /// taken as [`Scope::BestMove`].
    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis>;

    /// Judges every move of a game within `time`, and gives `progress` each earlier, rougher
    /// result. `None` if the record is illegal, or, as by default, this computer does not review.
    fn review_game(
        &self,
        record: &Record,
        time: Duration,
        cancel: &Cancel,
        progress: &mut dyn FnMut(Review),
    ) -> Option<Review> {
        let _ = (record, time, cancel, progress);
        None
    }

    /// Judges the last move of `record` against `better` in its place, within `time`. It gets no mark if it
    /// is about as good. `None` if either move is illegal, or, as by default, this computer does not review.
    fn judge_move(
        &self,
        record: &Record,
        better: Cell,
        time: Duration,
        cancel: &Cancel,
    ) -> Option<Judgement> {
        let _ = (record, better, time, cancel);
        None
    }

    /// Judges the last move of `record` in a puzzle of `kind`, where `solution` would have been right in its
    /// place. It is quick, and says the same on every machine. `None` if a move is illegal, or, as by default,
    /// this computer knows no puzzles.
    fn judge_puzzle_move(
        &self,
        record: &Record,
        kind: PuzzleKind,
        solution: &[Cell],
        cancel: &Cancel,
    ) -> Option<Verdict> {
        let _ = (record, kind, solution, cancel);
        None
    }

    /// What each move of `record` makes and blocks. It searches nothing. It is empty if a
    /// move is illegal, or, as by default, this computer names no shapes.
    fn describe_moves(&self, record: &Record) -> Vec<Effect> {
        let _ = record;
        Vec::new()
    }
}

/// How much an analysis covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The position and its best move.
    BestMove,
    /// Also the value of every legal move.
    EachMove,
    /// As [`BestMove`](Self::BestMove), but a forced move is no reason to stop early: the time goes to its
    /// chance and its line.
    Deep,
}

/// A position that nobody has won, and the limits on thinking about it. It has no move order,
/// because the tournament protocol has none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The marks and the rules.
    pub board: Board,
    /// Whom to think for.
    pub to_move: Player,
    /// The longest that the answer may take.
    pub time: Duration,
    /// The most bytes that the search's tables may take. `None` leaves it to the computer.
    pub memory: Option<usize>,
    /// The most threads that may think. `None` leaves it to the computer.
    pub threads: Option<NonZeroUsize>,
    /// The same seed and position give the same answer, unless time cuts the search short, or the
    /// computer says otherwise.
    pub seed: u64,
    /// The length, in the player's own moves, of a win that an earlier analysis promised here. If the first
    /// win that an analysis proves is longer, it goes on to search for one this short. It is not a proof.
    pub wins_in: Option<usize>,
    /// Ends the search early.
    pub cancel: Cancel,
}

impl Question {
    /// A question with seed 0, memory and threads left to the computer, and a fresh [`Cancel`].
    pub fn new(board: Board, to_move: Player, time: Duration) -> Self {
        Self {
            board,
            to_move,
            time,
            memory: None,
            threads: None,
            seed: 0,
            wins_in: None,
            cancel: Cancel::default(),
        }
    }

    /// The question that `view` poses. `None` if its game is over.
    pub fn about(view: &View, time: Duration) -> Option<Self> {
        Some(Self::new(view.board().clone(), view.status().to_move()?, time))
    }
}

/// A flag that stops a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Raises the flag, for good.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
