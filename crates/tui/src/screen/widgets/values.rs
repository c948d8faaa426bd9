//! Which of the proved values are worth showing, or else which estimates.

use tictactoe_domain::{Analysis, Cell, Value};

use crate::text::review::chance;

/// With no more legal moves than this, every value is shown. Otherwise no more than this are.
const FEW: usize = 16;

pub(super) struct Values {
    pub(super) cells: Vec<(Cell, Value)>,
    /// Where little is proved: the moves that look best, to be numbered.
    pub(super) candidates: Vec<Cell>,
    /// What they mean, in a long wording and a short one.
    pub(super) legend: [String; 2],
}

impl Values {
    fn estimates(analysis: &Analysis) -> Self {
        let entries = (1..).zip(&analysis.candidates).map(|(number, candidate)| {
            format!("{number}: {} {}", candidate.cell, chance(candidate.chance))
        });
        let entries = entries.collect::<Vec<_>>().join("  ");
        let candidates = analysis.candidates.iter().map(|candidate| candidate.cell).collect();
        Self {
            cells: Vec::new(),
            candidates,
            legend: [format!("Estimated chances  {entries}"), entries],
        }
    }

    pub(super) fn of(analysis: &Analysis) -> Self {
        let all = &analysis.cells;
        let those =
            |value| all.iter().copied().filter(|&(_, other)| other == value).collect::<Vec<_>>();
        let [wins, draws, unknown] = [Value::Win, Value::Draw, Value::Unknown].map(those);
        let said = |cells, long: &str, short: &str| Self {
            cells,
            candidates: Vec::new(),
            legend: [long.into(), short.into()],
        };
        let too_many = |count: usize, verb: &str| Self {
            cells: all
                .iter()
                .copied()
                .filter(|&(cell, value)| cell == analysis.best && value != Value::Unknown)
                .collect(),
            candidates: Vec::new(),
            legend: [
                format!("{count} moves are proved to {verb}"),
                format!("{count} moves {verb}"),
            ],
        };
        match (wins.len(), draws.len(), unknown.len()) {
            (0, 0, open)
                if !analysis.candidates.is_empty() && (open > FEW || open == all.len()) =>
            {
                Self::estimates(analysis)
            }
            (.., count) if count == all.len() => {
                said(Vec::new(), "No value is proved", "No value is proved")
            }
            _ if all.len() <= FEW => {
                let proved =
                    all.iter().copied().filter(|&(_, value)| value != Value::Unknown).collect();
                said(
                    proved,
                    "Proved for the player to move: Win, Draw or Loss",
                    "Win, Draw or Loss",
                )
            }
            (1..=FEW, ..) => said(wins, "W is proved to win", "W wins"),
            (count @ 1.., ..) => too_many(count, "win"),
            (0, 0, 0) => said(Vec::new(), "Every move is proved to lose", "Every move loses"),
            (0, held, open) if held + open <= FEW => {
                let (long, short) = match (held, open) {
                    (0, _) => {
                        ("Only ? may hold: every other move is proved to lose", "Only ? may hold")
                    }
                    (_, 0) => ("Only D holds the draw: every other move loses", "Only D holds"),
                    _ => ("D holds the draw, ? may, and every other move loses", "D holds, ? may"),
                };
                said([draws, unknown].concat(), long, short)
            }
            (0, 1..=FEW, _) => said(draws, "D is proved to hold the draw", "D holds the draw"),
            (0, count @ 1.., _) => too_many(count, "draw"),
            (0, 0, open) => match those(Value::Loss) {
                losses if losses.len() <= FEW => said(losses, "L is proved to lose", "L loses"),
                _ => too_many(all.len() - open, "lose"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_domain::{Reason, Size};

    use super::*;

    #[test]
    fn a_large_board_shows_only_the_few_moves_that_matter() {
        use Value::{Draw, Loss, Unknown, Win};
        let size = Size::new(15, 15).unwrap();
        for (first, rest, shown, legend) in [
            (&[Win, Draw][..], Loss, &[Win][..], "W wins"),
            (&[Draw, Unknown], Loss, &[Draw, Unknown], "D holds, ? may"),
            (&[Unknown], Loss, &[Unknown], "Only ? may hold"),
            (&[Unknown, Loss], Unknown, &[Loss], "L loses"),
            (&[], Win, &[Win], "225 moves win"),
            (&[], Loss, &[], "Every move loses"),
        ] {
            let mut analysis = Analysis::new("a15".parse().unwrap(), Reason::Promising, Unknown);
            analysis.cells =
                size.cells().zip(first.iter().copied().chain(std::iter::repeat(rest))).collect();
            let values = Values::of(&analysis);
            assert!(values.cells.iter().map(|(_, value)| value).eq(shown), "{legend}");
            assert_eq!(values.legend[1], legend);
        }
    }
}
