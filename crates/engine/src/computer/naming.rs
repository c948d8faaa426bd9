//! The names that players give to what a move makes and blocks. It states facts, and searches nothing.

use std::cmp::Reverse;

use tictactoe_domain::{Board, Cell, CellSet, Effect, Player, Record, Shape, Tactic};

use super::board::{PatternBoard, Point, Shape as Run, Threat};
use crate::rules::line::{DIRECTIONS, Line};
use crate::rules::position::Position;

/// How much a shape matters, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    OpenTwo,
    Three,
    OpenTwos,
    /// It can be made with the next move.
    ComingDoubleThree,
    ComingFourThree,
    ComingFork,
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    Fork,
    Five,
}

impl Urgency {
    pub(super) fn of(shape: &Shape) -> Self {
        match (shape.tactic, shape.at.is_some()) {
            (Tactic::Win(_), _) => Self::Five,
            (Tactic::Fork | Tactic::Trap(_), false) => Self::Fork,
            (Tactic::Fork | Tactic::Trap(_), true) => Self::ComingFork,
            (Tactic::FourThree, false) => Self::FourThree,
            (Tactic::FourThree, true) => Self::ComingFourThree,
            (Tactic::DoubleThree, false) => Self::DoubleThree,
            (Tactic::DoubleThree, true) => Self::ComingDoubleThree,
            (Tactic::Four, _) => Self::Four,
            (Tactic::OpenThree, _) => Self::OpenThree,
            (Tactic::Three, _) => Self::Three,
            _ if shape.lines.len() > 1 => Self::OpenTwos,
            _ => Self::OpenTwo,
        }
    }
}

pub(super) fn describe_moves(record: &Record) -> Option<Vec<Effect>> {
    Position::last(record).ok()?;
    let board = &mut PatternBoard::of(&record.starting_board());
    let line: Vec<Point> = record.moves().iter().filter_map(|&cell| board.point(cell)).collect();
    Some(effects(board, record.first_player(), &line))
}

/// What each move of `line` does, with `me` to begin.
pub(super) fn effects(board: &mut PatternBoard, me: Player, line: &[Point]) -> Vec<Effect> {
    let Some((&point, rest)) = line.split_first() else { return Vec::new() };
    let later = board.with_mark(point, me, |board| effects(board, me.opponent(), rest));
    effect(board, me, point).into_iter().chain(later).collect()
}

pub(super) fn effect(board: &mut PatternBoard, me: Player, point: Point) -> Option<Effect> {
    let mut effect = Effect::new(board.cell(point)?);
    effect.makes = made(board, &board.marks(), me, point);
    if effect.makes.as_ref().is_none_or(|shape| Urgency::of(shape) < Urgency::OpenThree) {
        let before = threats(board, me);
        let after = board.with_mark(point, me, |board| threats(board, me));
        effect.makes = missing(after, &before).into_iter().next().or(effect.makes);
    }
    effect.blocks = blocked(board, me, point);
    Some(effect)
}

/// `player`'s fours and open threes, and the double threats that one more move would make. The most
/// urgent is first.
pub(super) fn threats(board: &mut PatternBoard, player: Player) -> Vec<Shape> {
    let (marks, mut threats) = (board.marks(), Vec::<Shape>::new());
    for point in board.points_making(Threat::DoubleThree, player) {
        let Some(shape) = threat_in(board, &marks, player, point) else { continue };
        match threats.iter_mut().find(|known| **known == shape) {
            // The same four wins in a second cell.
            Some(four) if four.tactic == Tactic::Four => four.tactic = Tactic::Fork,
            Some(_) => {}
            None => threats.push(shape),
        }
    }
    threats.sort_by_key(|shape| Reverse(Urgency::of(shape)));
    threats
}

/// Of `threats`, those that must be answered now, or else the most urgent that is coming.
pub(super) fn pressing(threats: Vec<Shape>) -> Vec<Shape> {
    let mut pressing = Vec::<Shape>::new();
    for shape in threats {
        if pressing.is_empty()
            || (shape.at.is_none() && !pressing.iter().any(|it| is_in(&shape, it)))
        {
            pressing.push(shape);
        }
    }
    pressing
}

fn is_in(shape: &Shape, other: &Shape) -> bool {
    shape.cells().iter().all(|cell| other.cells().contains(cell))
}

/// The threat that `player` would carry out in `point`.
fn threat_in(
    board: &mut PatternBoard,
    marks: &Board,
    player: Player,
    point: Point,
) -> Option<Shape> {
    let (cell, mut shape) = (board.cell(point)?, made(board, marks, player, point)?);
    match shape.tactic {
        Tactic::Win(_) => grown_from(Tactic::Four, &shape, cell),
        Tactic::Fork if shape.lines.len() == 1 && board.rules().in_a_row() > 3 => {
            grown_from(Tactic::OpenThree, &shape, cell)
        }
        _ => {
            let is_double = Urgency::of(&shape) >= Urgency::DoubleThree;
            shape.at = Some(cell);
            is_double.then_some(shape)
        }
    }
}

/// Those of `shapes` that are not among `others`. A coming one is told by its cell.
fn missing(shapes: Vec<Shape>, others: &[Shape]) -> Vec<Shape> {
    let is_same =
        |one: &Shape, other: &Shape| one == other || (one.at.is_some() && one.at == other.at);
    shapes.into_iter().filter(|shape| !others.iter().any(|other| is_same(shape, other))).collect()
}

/// The marks that a move in `cell` would turn into `shape`, if they are several.
fn grown_from(tactic: Tactic, shape: &Shape, cell: Cell) -> Option<Shape> {
    let mut marks = *shape.lines.first()?;
    marks.remove(cell);
    (marks.len() > 1).then(|| Shape::new(shape.player, tactic, vec![marks]))
}

/// The threats that the move stops, and then the lesser shapes that it hems in.
fn blocked(board: &mut PatternBoard, me: Player, point: Point) -> Vec<Shape> {
    let you = me.opponent();
    let look = |board: &mut PatternBoard| (threats(board, you), growths(board, you, point));
    let ((threats, growths), after) = (look(board), board.with_mark(point, me, look));
    let mut blocked = pressing(missing(threats.clone(), &after.0));
    for (place, shape) in growths {
        let is_blocked = place == point || !after.1.iter().any(|(_, other)| *other == shape);
        let mut larger = threats.iter().filter(|it| it.at.is_none()).chain(&blocked);
        if is_blocked && !larger.any(|other| is_in(&shape, other)) {
            blocked.push(shape);
        }
    }
    blocked.sort_by_key(|shape| Reverse(Urgency::of(shape)));
    blocked
}

/// `player`'s closed threes and open twos, each with a point near `near` in which it can grow.
fn growths(board: &PatternBoard, player: Player, near: Point) -> Vec<(Point, Shape)> {
    let marks = board.marks();
    let growth = |(point, direction): (Point, usize)| {
        let run = board.shapes(point, player)[direction];
        let tactic = match run {
            Run::Four => Tactic::Three,
            Run::OpenThree | Run::WideThree => Tactic::OpenTwo,
            _ => return None,
        };
        let (cell, marks) = with_cell(board, &marks, player, point)?;
        let grown = Shape::new(player, tactic, lines(&marks, player, cell, direction, run));
        Some((point, grown_from(tactic, &grown, cell)?))
    };
    let points = board.points_making(Threat::Three, player);
    let points = points.filter(|&point| board.are_in_reach(point, near));
    points
        .flat_map(|point| (0..4).map(move |direction| (point, direction)))
        .filter_map(growth)
        .collect()
}

/// The strongest shape that `me` would make in `point`. One mark alone makes none.
fn made(board: &mut PatternBoard, marks: &Board, me: Player, point: Point) -> Option<Shape> {
    let (cell, marks) = with_cell(board, marks, me, point).filter(|_| board.is_legal(point, me))?;
    let (runs, threat) = (board.shapes(point, me), board.threat(point, me));
    let lines_where = |is_wanted: &dyn Fn(usize) -> bool, most: usize| -> Vec<CellSet> {
        let of =
            |direction| lines(&marks, me, cell, direction, runs[direction]).into_iter().take(most);
        (0..4).filter(|&it| is_wanted(it)).flat_map(of).filter(|line| line.len() > 1).collect()
    };
    let of_kind = |kinds: &[Run], most| lines_where(&|it| kinds.contains(&runs[it]), most);
    let shape =
        |tactic, lines: Vec<CellSet>| (!lines.is_empty()).then(|| Shape::new(me, tactic, lines));
    if threat == Threat::Five {
        return shape(Tactic::Win(Some(1)), of_kind(&[Run::Five], 1));
    }
    board.with_mark(point, me, |board| {
        let five = board.points_making(Threat::Five, me).next().and_then(|it| board.cell(it));
        let is_blockable = board.blocks(me.opponent()).next().is_some();
        // In renju a three is not open if its open four would be forbidden.
        let is_open_three = |direction: usize| {
            let opens = |cell| {
                board.point(cell).is_some_and(|point| {
                    board.is_free(point)
                        && board.shapes(point, me)[direction] == Run::OpenFour
                        && board.is_legal(point, me)
                })
            };
            let through = || Line::through(marks.rules(), cell, DIRECTIONS[direction]);
            matches!(runs[direction], Run::OpenThree | Run::WideThree)
                && through().flat_map(Line::cells).any(opens)
        };
        let (open_fours, threes) = (of_kind(&[Run::OpenFour], 2), lines_where(&is_open_three, 1));
        let fours = of_kind(&[Run::Four, Run::OpenFour], 2);
        match five.filter(|_| !fours.is_empty()) {
            Some(_) if threat == Threat::Fork && !is_blockable => {
                shape(Tactic::Fork, if open_fours.len() == 1 { open_fours } else { fours })
            }
            Some(five) if !is_blockable && board.points_making(Threat::Five, me).count() == 1 => {
                shape(Tactic::Trap(five), fours)
            }
            Some(_) if threes.is_empty() => shape(Tactic::Four, fours[..1].into()),
            Some(_) => shape(Tactic::FourThree, vec![fours[0], threes[0]]),
            None if threes.len() > 1 => shape(Tactic::DoubleThree, threes[..2].into()),
            None => shape(Tactic::OpenThree, threes).or_else(|| {
                let mut twos = of_kind(&[Run::OpenTwo, Run::WideTwo, Run::WidestTwo], 1);
                let mut threes = of_kind(&[Run::Three], 1);
                twos.truncate(2);
                threes.truncate(usize::from(twos.len() < 2));
                shape(Tactic::Three, threes).or(shape(Tactic::OpenTwo, twos))
            }),
        }
    })
}

/// The free `point` as a cell, and `marks` with one of `player`'s in it.
fn with_cell(
    board: &PatternBoard,
    marks: &Board,
    player: Player,
    point: Point,
) -> Option<(Cell, Board)> {
    let cell = board.cell(point)?;
    Some((cell, marks.with_mark(cell, player).ok()?))
}

/// `player`'s marks in the fullest lines through `cell`, where `run` is what they make. Below a four, an
/// open shape has marks that several lines share.
fn lines(marks: &Board, player: Player, cell: Cell, direction: usize, run: Run) -> Vec<CellSet> {
    let through = Line::through(marks.rules(), cell, DIRECTIONS[direction]);
    let held = |line: Line| line.cells().filter(|&it| marks.mark(it).is_some()).collect();
    let all: Vec<CellSet> = through.filter(|it| it.is_open_to(player, marks)).map(held).collect();
    let most = all.iter().map(CellSet::len).max();
    let is_open = run < Run::Four && run != Run::Three;
    let fits = |same: &&[CellSet]| Some(same[0].len()) == most && (same.len() > 1 || !is_open);
    all.chunk_by(PartialEq::eq).filter(fits).map(|same| same[0]).collect()
}
