//! Puzzles: finding a position's task, and judging a move in it. Every budget is work and not time, so a
//! puzzle is posed and judged alike on every machine.

mod examine;
mod judge;

pub(super) use self::judge::judge;
