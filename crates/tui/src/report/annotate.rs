//! A review, written into its game's tree.

use tictactoe_domain::{Cell, Node, NodeId, Player, Review, Step, Tree};

use super::chart::chance_at;
use crate::study::child_with;
use crate::text::reason::{allows_win, reason};
use crate::text::{review, sentence};

/// Puts `review` of the main line into `tree`. Each marked move gets its severity and a comment with the
/// reason. The better line becomes a variation, and so does a forced win that the move allows. What the
/// tree already says stays.
pub fn annotate(tree: &mut Tree, review: &Review) {
    let rules = tree.game.starting_board().rules();
    let moves = tree.line(Tree::ROOT).filter(|&id| matches!(tree[id].step, Step::Move(..)));
    let moves: Vec<NodeId> = moves.collect();
    for (id, judged) in moves.into_iter().zip(&review.moves) {
        let (Some(mark), Some(parent)) = (&judged.mark, tree.parent(id)) else { continue };
        let (player, verdict) = (judged.player, reason(mark, judged.player, rules));
        let [before, after] =
            [judged.ply - 1, judged.ply].map(|ply| review::chance(chance_at(review, ply, player)));
        let severity = sentence(&mark.severity.to_string());
        let turn =
            if review.turning_point() == Some(judged) { ", and the turning point" } else { "" };
        let text = format!(
            "{severity}{turn}: {} {verdict}.\n{player}'s chance: {before} before, {after} after.",
            judged.cell
        );
        add_comment(&mut tree[id], &text);
        tree[id].severity.get_or_insert(mark.severity);

        let first = add_line(tree, parent, player, mark.line.iter().copied());
        let comment = format!("{} than {}.", review::better(mark), judged.cell);
        first.into_iter().for_each(|first| add_comment(&mut tree[first], &comment));
        if allows_win(mark, player) {
            add_line(tree, id, player.opponent(), mark.played.iter().skip(1).map(|it| it.cell));
        }
    }
    if review.moves.iter().any(|judged| judged.mark.is_some()) {
        add_comment(
            &mut tree[Tree::ROOT],
            "In the review X is Black and O is White, and a1 is at the bottom left.",
        );
    }
}

/// Adds the moves that are not there yet, and gives the first one's node. It stops where the game
/// would get longer.
fn add_line(
    tree: &mut Tree,
    parent: NodeId,
    first: Player,
    cells: impl Iterator<Item = Cell>,
) -> Option<NodeId> {
    let (end, mut line) = (tree.line(Tree::ROOT).last(), vec![parent]);
    for (cell, player) in cells.zip([first, first.opponent()].into_iter().cycle()) {
        let Some(&at) = line.last().filter(|&&at| Some(at) != end) else { break };
        let step = Step::Move(player, cell);
        line.push(child_with(tree, at, &step).unwrap_or_else(|| tree.add(at, step)));
    }
    line.get(1).copied()
}

/// Once, so that a file can be reviewed again.
fn add_comment(node: &mut Node, text: &str) {
    if !node.comment.contains(text) {
        node.comment.extend([if node.comment.is_empty() { "" } else { "\n\n" }, text]);
    }
}
