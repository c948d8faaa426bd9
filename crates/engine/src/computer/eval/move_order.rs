use crate::computer::board::Point;

/// Moves that come out likeliest first. They are not sorted, as few are ever asked for.
pub(crate) struct Moves(pub(crate) Vec<i32>);

impl Moves {
    /// A move as one number, which is greater for a greater urge.
    pub(crate) fn rank(priority: i16, point: Point) -> i32 {
        i32::from(priority) << 16 | point as i32
    }

    /// Puts `point` first, if it is among them.
    pub(crate) fn prefer(&mut self, point: Point) {
        if let Some(rank) = self.0.iter_mut().find(|rank| point_of(**rank) == point) {
            *rank = Self::rank(i16::MAX, point);
        }
    }
}

impl Iterator for Moves {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&rank| rank == best)?;
        Some(point_of(self.0.swap_remove(index)))
    }
}

fn point_of(rank: i32) -> Point {
    (rank as u16).into()
}
