//! The list of moves. The main line has X's and O's side by side. A variation stands below the move
//! that it replaces, folded to one row unless it is on the line in sight.

use std::iter::successors;

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Cell, Engine, NodeId, Record, Step, Tree};

use super::palette::{CHOSEN, PLAIN, Palette, STRONG};
use super::row::{Label, Row, label};
use super::scene::Scene;
use crate::screen::input::{Command, Targets};
use crate::screen::model::Viewer;
use crate::study::StudyAction;
use crate::text::{review, study};

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;
/// What marks a node with a comment.
const COMMENTED: &str = "*";
/// Wider rows are harder to follow.
const WIDEST: u16 = 32;

/// A click on a move shows the position after it.
pub(super) struct MoveList<'a, E: Engine>(pub(super) &'a Scene<'a, E>);

impl<E: Engine> StatefulWidget for MoveList<'_, E> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Scene { model, record, palette, .. } = self.0;
        let (viewer, game) = (model.viewer(), Tree::new(Record::clone(record)));
        let whole: Vec<_> = game.line(Tree::ROOT).collect();
        let (tree, line, index) = match viewer.map(|viewer| &viewer.study) {
            Some(study) => (study.tree(), &study.place().line, study.place().index),
            None => (&game, &whole, whole.len() - 1),
        };
        let width = area.width.min(WIDEST).into();
        let mut list =
            List { tree, line, index, viewer, palette, width, rows: Vec::new(), current: 0 };
        if let Some((&main, others)) = tree.children(Tree::ROOT).split_first() {
            let spot = |id| Spot { id, index: 1, ply: 0 }.counted(tree);
            others.iter().filter(|&&id| is_apart(tree, id)).for_each(|&id| list.plan(spot(id), 1));
            list.plan(spot(main), 0);
        }

        let is_at_root = index == 0 && viewer.is_some() && !list.rows.is_empty();
        let heading = [
            label("Moves", if is_at_root { CHOSEN } else { palette.faint }),
            label(list.star(Tree::ROOT), STRONG),
        ];
        let heading = heading.map(|it| {
            viewer
                .map_or(it.clone(), |_| it.on_click(Command::Study(StudyAction::Show(Tree::ROOT))))
        });
        Row(heading.into()).render(Rect { x: area.x + 2, ..area }, buffer, targets);
        let room = usize::from(area.height - 1);
        let first = list.current.saturating_sub(room / 2).min(list.rows.len().saturating_sub(room));
        for (place, row) in area.rows().skip(1).zip(&list.rows[first..]) {
            list.row(row).render(place, buffer, targets);
        }
    }
}

/// Whether `id` is another starting position, which stands above the first move and replaces none.
fn is_apart(tree: &Tree, id: NodeId) -> bool {
    tree.parent(id) == Some(Tree::ROOT) && matches!(tree[id].step, Step::Setup(_))
}

/// A node, with its distance from the root and the number of its move.
#[derive(Clone, Copy)]
struct Spot {
    id: NodeId,
    index: usize,
    ply: usize,
}

impl Spot {
    /// With `ply`, which was that of its parent, brought up to date.
    fn counted(self, tree: &Tree) -> Self {
        let ply = match tree[self.id].step {
            Step::Move(..) => self.ply + 1,
            Step::Setup(_) => 0,
            _ => self.ply,
        };
        Self { ply, ..self }
    }

    /// It, and the rest of its line.
    fn line(self, tree: &Tree) -> impl Iterator<Item = Self> {
        successors(Some(self), |&Self { id, index, ply }| {
            Some(Self { id: *tree.children(id).first()?, index: index + 1, ply }.counted(tree))
        })
    }
}

/// What a row holds. Only those in sight are put into words, as a tree may be large.
struct Plan {
    first: Spot,
    count: usize,
    /// How many variations it lies within.
    depth: usize,
    begins_variation: bool,
    is_folded: bool,
}

struct List<'a> {
    tree: &'a Tree,
    /// The line in sight, and the place in it.
    line: &'a [NodeId],
    index: usize,
    viewer: Option<&'a Viewer>,
    palette: &'a Palette,
    width: usize,
    rows: Vec<Plan>,
    /// The row of the node in sight.
    current: usize,
}

impl List<'_> {
    /// Adds the rows of the line from `head`, and those of its variations.
    fn plan(&mut self, head: Spot, depth: usize) {
        let (tree, mut next) = (self.tree, Some(head));
        let is_open = depth == 0 || self.line.get(head.index) == Some(&head.id);
        while let Some(first) = next {
            let count = self.fitting(first, depth);
            let spots = || first.line(tree).take(count);
            let has_forks = || spots().any(|spot| tree.children(spot.id).len() > 1);
            next = first.line(tree).nth(count);
            if spots().any(|spot| spot.id == self.line[self.index]) {
                self.current = self.rows.len();
            }
            let is_folded = !is_open && (next.is_some() || has_forks());
            let begins_variation = first.id == head.id;
            self.rows.push(Plan { first, count, depth, begins_variation, is_folded });
            if !is_open {
                return;
            }
            for spot in spots().filter(|spot| depth == 0 || spot.id != head.id) {
                let Some(parent) = tree.parent(spot.id) else { continue };
                let ply = spot.ply - usize::from(matches!(tree[spot.id].step, Step::Move(..)));
                for &id in tree.children(parent)[1..].iter().filter(|&&id| !is_apart(tree, id)) {
                    self.plan(Spot { id, ply, ..spot }.counted(tree), depth + 1);
                }
            }
        }
    }

    /// How many nodes the row that begins with `first` holds.
    fn fitting(&self, first: Spot, depth: usize) -> usize {
        let cell = |spot: Spot| {
            if let Step::Move(_, cell) = self.tree[spot.id].step {
                Some((spot, cell))
            } else {
                None
            }
        };
        let moves = first.line(self.tree).map_while(cell);
        if depth == 0 {
            return moves.take(1 + first.ply % 2).count().max(1);
        }
        // A margin, the indent, the number with the mark, and a column for an ellipsis.
        let mut used =
            self.margin() + depth.min(DEEPEST) + first.ply.max(1).ilog10() as usize + 4 + 1;
        let fits = |&(spot, cell): &(Spot, Cell)| {
            used += 3
                + usize::from(cell.row() >= 9)
                + self.signs(spot, depth).iter().map(|it| it.len()).sum::<usize>();
            used <= self.width
        };
        moves.take_while(fits).count().max(1)
    }

    /// Where there is room, a variation stands clear of the main line's numbers.
    fn margin(&self) -> usize {
        if self.width > 20 { 4 } else { 2 }
    }

    fn star(&self, id: NodeId) -> &'static str {
        if self.tree[id].comment.is_empty() { "" } else { COMMENTED }
    }

    /// A file's own mark on a move comes before the review's.
    fn signs(&self, spot: Spot, depth: usize) -> [&'static str; 2] {
        let node = &self.tree[spot.id];
        let viewer = self.viewer.filter(|_| depth == 0 && matches!(node.step, Step::Move(..)));
        let judged = || Some(viewer?.review.judgement(spot.ply)?.mark.as_ref()?.severity);
        [review::sign_of(node.severity.or_else(judged)), self.star(spot.id)]
    }

    fn row(&self, &Plan { first, count, depth, begins_variation, is_folded }: &Plan) -> Row {
        let (faint, is_move) =
            (self.palette.faint, matches!(self.tree[first.id].step, Step::Move(..)));
        let number = if is_move { first.ply.to_string() } else { String::new() };
        let mut labels = vec![match depth {
            0 => label(format!("{number:>3} "), faint).on_click(self.command(first)),
            _ => {
                let branch = if begins_variation { '├' } else { '│' };
                let indent = format!(
                    "{}{}{branch} {number}",
                    " ".repeat(self.margin()),
                    "│".repeat(depth.min(DEEPEST) - 1)
                );
                label(indent + if is_move { " " } else { "" }, faint).on_click(self.command(first))
            }
        }];
        for spot in first.line(self.tree).take(count) {
            labels.extend(
                self.entry(spot, depth, spot.id == first.id)
                    .map(|it| it.on_click(self.command(spot))),
            );
        }
        labels.extend(is_folded.then(|| label("…", faint).on_click(self.command(first))));
        Row(labels)
    }

    /// The way to the node in sight is bright, and all else is faint.
    fn entry(&self, spot: Spot, depth: usize, is_first: bool) -> [Label; 4] {
        let step = &self.tree[spot.id].step;
        let is_move = matches!(step, Step::Move(..));
        let style = match spot.index <= self.index && self.line[spot.index] == spot.id {
            true if spot.index == self.index && self.viewer.is_some() => CHOSEN,
            true => PLAIN,
            false => self.palette.faint,
        };
        let (name, mut signs) = (study::step(step), self.signs(spot, depth).concat());
        let mark = match *step {
            Step::Move(player, _) if depth == 0 || is_first => {
                label(player, self.palette.marks[player])
            }
            _ => label("", PLAIN),
        };
        if depth == 0 && is_move {
            // A space parts the longest entry of X from that of O.
            signs.truncate(5 - name.len());
            signs = format!("{signs:0$}", 5 + spot.ply % 2 - name.len());
        }
        // Its comment tells one set-up from another.
        if let Some(title) = self.tree[spot.id].comment.trim().lines().next().filter(|_| !is_move) {
            signs = format!(": {}", &title[..title.floor_char_boundary(4 * self.width)]);
        }
        let gap = if mark.width() > 0 || !is_first { " " } else { "" };
        [
            mark,
            label(gap, PLAIN),
            label(name, style),
            label(signs, if is_move { STRONG } else { self.palette.faint }),
        ]
    }

    fn command(&self, spot: Spot) -> Command {
        match self.viewer {
            Some(_) => Command::Study(StudyAction::Show(spot.id)),
            None => Command::Watch(spot.ply),
        }
    }
}
