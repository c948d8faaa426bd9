//! Which moves are legal, block a win, or cannot be answered. In renju and caro a point's threat does
//! not tell: a block may be forbidden, and a five may be stopped from beyond its end.

use tictactoe_domain::{Player, Variant};

use super::pattern_board::PatternBoard;
use super::point_set::Point;
use super::shape::Shape;
use super::threat::Threat;
use crate::rules::position::is_restricted;

impl PatternBoard {
    /// Whether every free point is legal, and only a mark in a five's own point stops it.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.rules().variant().is_plain()
    }

    /// Whether a free point can be forbidden to `player`.
    #[inline]
    pub(crate) fn restricts(&self, player: Player) -> bool {
        is_restricted(player, self.rules())
    }

    /// Whether `player` may mark the free `point`.
    #[inline]
    pub(crate) fn is_legal(&self, point: Point, player: Player) -> bool {
        !(self.restricts(player) && self.is_forbidden(point))
    }

    pub(crate) fn legal_points(&self, player: Player) -> impl Iterator<Item = Point> {
        self.free_points().filter(move |&point| self.is_legal(point, player))
    }

    /// What `player` can make in `point`. Nothing if it is forbidden, and if it is not, then one of
    /// its two threes is not real.
    pub(crate) fn legal_threat(&self, point: Point, player: Player) -> Threat {
        match self.threat(point, player) {
            threat if threat >= Threat::Three && !self.is_legal(point, player) => Threat::Near,
            Threat::DoubleThree if self.restricts(player) => Threat::Three,
            threat => threat,
        }
    }

    /// Just the legal moves of `me`'s that leave the opponent, who has a five at hand, without one.
    #[inline]
    pub(crate) fn blocks(&mut self, me: Player) -> impl Iterator<Item = Point> + use<> {
        let you = me.opponent();
        let [five, other] = {
            let mut fives = self.points_making(Threat::Five, you);
            [fives.next(), fives.next()]
        };
        let blocks = match five {
            Some(five) if self.rules().variant() == Variant::Caro => self.caro_blocks(five, me),
            _ => [five.filter(|&five| other.is_none() && self.is_legal(five, me)), None, None],
        };
        blocks.into_iter().flatten()
    }

    /// A move that stops every five stops this `five`: in its point, or at an end of its run.
    fn caro_blocks(&mut self, five: Point, me: Player) -> [Option<Point>; 3] {
        let you = me.opponent();
        let direction = self.shapes(five, you).iter().position(|&shape| shape == Shape::Five);
        let [first, last] =
            direction.map_or([None; 2], |direction| self.run(five, direction, you).1);
        [Some(five), first, last].map(|point| {
            point.filter(|&point| self.with_mark(point, me, |board| !board.has_five(you)))
        })
    }

    /// Whether `player` seems to have a move that threatens to win in two points. It is quicker than
    /// [`forks`](Self::forks), and proves nothing in renju or caro.
    #[inline]
    pub(crate) fn has_fork(&self, player: Player) -> bool {
        self.strongest(player) >= Threat::Fork
            && (!self.restricts(player)
                || self
                    .points_making(Threat::Fork, player)
                    .any(|point| self.is_legal(point, player)))
    }

    /// Legal moves of `me`'s that surely win with the next, where nobody has a five at hand. Against X
    /// in renju that includes a lone four whose block is forbidden.
    pub(crate) fn forks(&mut self, me: Player) -> impl Iterator<Item = Point> {
        let you = me.opponent();
        let points = match self.restricts(you) {
            true => self.forks_and_traps(me),
            false if self.strongest(me) < Threat::Fork => Vec::new(),
            false => self.points_making(Threat::Fork, me).collect(),
        };
        // An opponent without any legal move has drawn.
        let is_won = move |board: &mut Self| {
            board.has_five(me)
                && board.blocks(you).next().is_none()
                && board.legal_points(you).next().is_some()
        };
        points.into_iter().filter(move |&point| {
            self.is_plain() || (self.is_legal(point, me) && self.with_mark(point, me, is_won))
        })
    }

    pub(crate) fn first_fork(&mut self, me: Player) -> Option<Point> {
        self.forks(me).next()
    }

    /// The fours of `me`'s that X may be unable to block. To play every four and look takes many times longer.
    fn forks_and_traps(&self, me: Player) -> Vec<Point> {
        // A four is blocked where `me` could have made one too.
        let fours = || self.points_making(Threat::Four, me);
        let blocks: Vec<Point> = fours().filter(|&point| self.may_be_forbidden(point)).collect();
        let may_trap =
            |point| blocks.iter().any(|&block| block != point && self.are_in_reach(point, block));
        fours().filter(|&point| self.threat(point, me) >= Threat::Fork || may_trap(point)).collect()
    }
}
