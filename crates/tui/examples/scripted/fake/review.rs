//! One game of five in a row, with a review like that of the real computer.

use tictactoe_domain::{
    Cell, Chance, Effect, Judgement, Mark, Player, Record, Review, Rules, Severity, Shape, Size,
    Tactic, Value, Why,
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

/// Any try at f7 is right. Any other lets X make an open three there.
pub(super) fn judge(record: &Record, better: Cell) -> Option<Judgement> {
    let (&cell, ply) = (record.moves().last()?, record.moves().len());
    let mut judged = Judgement::new(ply, Player::BOTH[(ply - 1) % 2], cell, Chance::estimate(50));
    let three = shape(Player::X, Tactic::OpenThree, "e8 f7 g6");
    let mut mark =
        Mark::new(Severity::Mistake, better, Why::Allows(three.tactic, cells("f7")[0]), false);
    mark.played = effects(&format!("{cell} f7 a1"));
    mark.played[1].makes = Some(three);
    judged.mark = (cell != cells("f7")[0]).then_some(mark);
    Some(judged)
}

fn shape(player: Player, tactic: Tactic, line: &str) -> Shape {
    Shape::new(player, tactic, vec![cells(line).into_iter().collect()])
}

fn effects(line: &str) -> Vec<Effect> {
    cells(line).into_iter().map(Effect::new).collect()
}

fn mark(ply: usize) -> Option<Mark> {
    use {
        Player::O, Player::X, Severity::Blunder, Severity::Mistake, Tactic::OpenThree,
        Tactic::OpenTwo,
    };
    // The shape of the reason, the two that the better move blocks and makes, and both lines.
    let (severity, why, shapes, played, line) = match ply {
        5 => (Mistake, Why::Unexplained, None, "j7 f8 e7", "i7 i8 j9 j6 f10 g9 i10 h11 j10"),
        7 => {
            let shapes = [(O, OpenTwo, "g7 h7"), (O, OpenTwo, "g7 h7"), (X, OpenTwo, "f7 g8")];
            (Mistake, Why::Leaves, Some(shapes), "e8 f8 f7 g6", "f7 f8 h6 g9")
        }
        9 => (Mistake, Why::Unexplained, None, "e7 e9 d10", "f7 g6 f5 g9"),
        10 => {
            let shapes =
                [(O, OpenThree, "h7 i8 j9"), (X, OpenTwo, "e7 e8"), (O, OpenThree, "e9 f8 g7")];
            (Blunder, Why::Wastes, Some(shapes), "j9 g6 e9 h6", "e9 d10 g6 f5")
        }
        12 => {
            let shapes = [(X, OpenTwo, "e7 e8"), (X, OpenTwo, "e7 e8"), (O, OpenThree, "e9 f8 g7")];
            (Mistake, Why::Leaves, Some(shapes), "h6 e9 e10 f7", "e9 h6 f7 f6")
        }
        _ => return None,
    };
    let mut mark = Mark::new(severity, *cells(line).first()?, why, false);
    (mark.line, mark.played, mark.instead) = (cells(line), effects(played), effects(line));
    if let Some([own, blocked, made]) =
        shapes.map(|all| all.map(|(who, tactic, line)| shape(who, tactic, line)))
    {
        (mark.shape, mark.instead[0].blocks, mark.instead[0].makes) =
            (Some(own), vec![blocked], Some(made));
    }
    Some(mark)
}
