//! Which marks of a review become lessons.
#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use tictactoe_domain::{Cell, Chance, Judgement, Mark, Player, Review, Severity, Tactic, Why};

/// X's chance after it, and maybe a better move with a reason.
type Move<'a> = (u8, Option<(&'a str, Why)>);

/// Those of a game that O loses.
fn lessons(moves: &[Move<'_>]) -> Vec<usize> {
    let judge = |(ply, &(chance, mark)): (usize, &Move<'_>)| {
        let (player, cell) = (Player::BOTH[(ply - 1) % 2], Cell::new(0, ply).unwrap());
        let mut judged = Judgement::new(ply, player, cell, Chance::estimate(chance));
        judged.mark = mark
            .map(|(better, why)| Mark::new(Severity::Mistake, better.parse().unwrap(), why, false));
        judged
    };
    let mut review = Review::new(Chance::estimate(50), (1..).zip(moves).map(judge).collect());
    review.loser = Some(Player::O);
    review.lessons().iter().map(|judged| judged.ply).collect()
}

const TWO: Why = Why::Leaves;
const WIN: Why = Why::Misses(Tactic::Win(Some(2)));

#[test]
fn the_turning_point_leads_and_a_plain_fault_comes_before_a_costlier_one() {
    let moves = [
        (50, None),
        (75, Some(("b1", TWO))),
        (45, Some(("b2", TWO))),
        (55, Some(("b3", WIN))),
        (55, None),
        (65, Some(("b4", Why::Unexplained))),
    ];
    assert_eq!(lessons(&moves), [6, 4, 3, 2]);
}

#[test]
fn a_player_gets_at_most_three_and_none_that_repeats_or_names_no_shape() {
    let lessons_of = |marks: &[(&str, Why)]| {
        let pair = |&mark| [(50, None), (70, Some(mark))];
        lessons(&marks.iter().flat_map(pair).collect::<Vec<_>>())
    };
    assert_eq!(lessons_of(&[("b1", TWO), ("b2", TWO), ("b3", TWO), ("b4", TWO)]), [8, 2, 4]);
    let slight = Why::Allows(Tactic::OpenTwo, "a1".parse().unwrap());
    assert_eq!(lessons_of(&[("b1", slight), ("b2", slight)]), [4]);
    assert_eq!(
        lessons_of(&[("b1", WIN), ("b1", WIN), ("b2", Why::Unexplained), ("b1", TWO)]),
        [8, 2]
    );
}
