//! One game of five in a row, with the review that the real computer gave it.

use tictactoe_domain::{
    Cell, Chance, Judgement, Mark, Player, Record, Review, Rules, Severity, Size, Tactic, Value,
    Why,
};

const MOVES: &str = "h8 h7 g8 g7 j7 i8 e8 f8 e7 j9 g6 h6 e9 e10 e6 e5 f7 d5 h5 i4";
/// X's chance after each of the first moves. After those, X's win is proved.
const CHANCES: [u8; 13] = [73, 74, 73, 78, 68, 73, 61, 61, 39, 73, 73, 99, 99];

fn cells(list: &str) -> Vec<Cell> {
    Cell::parse_list(list).unwrap_or_default()
}

/// The only game that the fake computer reviews. O resigns it.
pub(crate) fn reviewed_game() -> Record {
    let rules = Rules::for_size(Size::new(15, 15).unwrap_or_default());
    Record::new(rules).with_moves(cells(MOVES)).with_resigned(Some(Player::O))
}

/// `None` unless `record` is the [`reviewed_game`], or its first moves.
pub(super) fn review_of(record: &Record) -> Option<Review> {
    let game = reviewed_game();
    if record.rules() != game.rules() || !game.moves().starts_with(record.moves()) {
        return None;
    }
    let judge = |(ply, &cell): (usize, &Cell)| {
        let chance = CHANCES.get(ply - 1).copied().map_or(Chance::of(Value::Win), Chance::estimate);
        let mut judged = Judgement::new(ply, Player::BOTH[(ply - 1) % 2], cell, chance);
        judged.mark = mark(ply);
        judged
    };
    let moves = (1..).zip(record.moves()).map(judge).collect();
    let mut review = Review::new(Chance::estimate(CHANCES[0]), moves);
    review.loser = record.resigned();
    Some(review)
}

fn mark(ply: usize) -> Option<Mark> {
    let open_three =
        |cell: &str| cell.parse().ok().map(|cell| Why::Allows(Tactic::OpenThree, cell));
    let (severity, why, line) = match ply {
        5 => (Severity::Mistake, open_three("f7")?, "i7 i8 j9 j6 f10 g9 i10 h11 j10"),
        7 => (Severity::Mistake, Why::PassesUp(1, 1), "f7 e6 j9 g6 j8 j10 g9 f5 e4"),
        9 => (Severity::Mistake, Why::PassesUp(1, 2), "g6 f7 e7 e9 h6 f6 f9 g10 j6"),
        10 => (Severity::Blunder, Why::PassesUp(1, 1), "e9 d10 g6 f5 i10 i9 f10 f9 g11"),
        12 => (Severity::Mistake, open_three("e9")?, "e9 h6 f7 f6 i6 g5 h4 e5 e6"),
        _ => return None,
    };
    let line = cells(line);
    let mut mark = Mark::new(severity, *line.first()?, why, false);
    mark.line = line;
    Some(mark)
}
