//! A trainer with two puzzles on 3x3, and a player who has been here before.

use std::error::Error;

use tictactoe_domain::{
    Attempted, Cancel, Cell, Chance, Effect, Judgement, KindScore, Level, LevelScore, Mark, Name,
    Origin, Player, Progress, Puzzle, PuzzleKind, Record, Rules, Seat, Setup, Severity, Shape,
    Tactic, Trainer, Value, Verdict, Why,
};

use super::engine::cells_with;

pub(crate) struct FakeTrainer;

/// By the script, a game's third move must win. The second puzzle is from a game.
pub(crate) fn puzzles() -> Result<[Puzzle; 2], Box<dyn Error>> {
    let puzzle = |id: &str, kind, rows, solution| -> Result<Puzzle, Box<dyn Error>> {
        let start = Record::default().with_setup(Some(Setup::parse(rows, None)?))?;
        let mut puzzle = Puzzle::new(id.parse()?, kind, start, Cell::parse_list(solution)?);
        puzzle.rating = 500;
        Ok(puzzle)
    };
    let mut own = puzzle("block-g1-4", PuzzleKind::Block, "XX./.O./...", "c3")?;
    own.origin = Some(Origin::new("g1".parse()?, 4));
    Ok([puzzle("fork-1", PuzzleKind::Fork, "X../OX./..O", "b3 c3 b1")?, own])
}

impl Trainer for FakeTrainer {
    fn progress(&self, _: Option<&Name>) -> Result<Progress, Box<dyn Error + Send + Sync>> {
        let (mut progress, mut score) = (Progress::default(), LevelScore::new(Level::Five, 1430));
        (score.rated, score.unrated) = ([3, 2, 0], [1, 0, 1]);
        (progress.ratings, progress.puzzle_ratings) =
            (vec![1100, 1350, 1280, 1420, 1460], vec![700, 560, 640]);
        (progress.level, progress.levels) = (Level::Five, vec![score]);
        progress.kinds =
            vec![KindScore::new(PuzzleKind::Win, 0, 1), KindScore::new(PuzzleKind::Fours, 1, 6)];
        (progress.puzzles_tried, progress.puzzles_solved, progress.days_to_wait) =
            (7, 3, vec![0, 0, 3, 7]);
        let five = Record::new(Rules::for_size("15".parse()?));
        progress.next_game = Some(five.reseated(Player::O, Seat::Computer(Level::Five)));
        Ok(progress)
    }

    fn next_puzzle(
        &self,
        _: Option<&Name>,
        given: &[Attempted],
        _: &Cancel,
        remark: &mut dyn FnMut(String),
    ) -> Option<Puzzle> {
        let next = puzzles()
            .into_iter()
            .flatten()
            .find(|it| given.iter().all(|other| other.puzzle.id != it.id));
        if next.is_none() {
            remark("That was the last".into());
        }
        next
    }

    fn puzzles_in(&self, _: &Record, _: &Cancel) -> Vec<Puzzle> {
        puzzles().into_iter().flatten().skip(1).collect()
    }
}

/// c3 is as right as any solution. After any other move the opponent takes the first free cell, and draws.
pub(super) fn judge(record: &Record, solution: &[Cell]) -> Option<Verdict> {
    let (&cell, board) = (record.moves().last()?, record.starting_board());
    let free: Vec<Cell> =
        cells_with(&board, None).filter(|it| !record.moves().contains(it)).take(2).collect();
    if cell.to_string() == "c3" {
        return Some(Verdict::Right(free));
    }
    let mut judged =
        Judgement::new(record.moves().len(), record.first_player(), cell, Chance::of(Value::Draw));
    let mut mark = Mark::new(Severity::Blunder, *solution.first()?, Why::Unexplained, true);
    mark.played = [cell].into_iter().chain(free).map(Effect::new).collect();
    judged.mark = Some(mark);
    Some(Verdict::Wrong(Box::new(judged)))
}

/// The first move makes a fork with all its player's marks.
pub(super) fn describe(record: &Record) -> Vec<Effect> {
    let (player, mut effects) =
        (record.first_player(), Vec::from_iter(record.moves().iter().copied().map(Effect::new)));
    if let [first, _, ..] = &mut effects[..] {
        let board = record.starting_board();
        let lines = board.marks(player).iter().map(|mark| [mark, first.cell].into_iter().collect());
        first.makes = Some(Shape::new(player, Tactic::Fork, lines.collect()));
    }
    effects
}
