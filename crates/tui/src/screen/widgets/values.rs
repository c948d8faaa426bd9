//! Which of the proved values are worth showing, or else which estimates.

use tictactoe_domain::{Analysis, Cell, Value};

use crate::text::review::chance;

/// With no more legal moves than this, every value is shown. Otherwise no more than this are.
const FEW: usize = 16;

pub(super) struct Values {
    pub(super) cells: Vec<(Cell, Value)>,
    /// Where no win is proved: the moves that look best, to be numbered.
    pub(super) candidates: Vec<Cell>,
    /// What they mean, the longest wording first.
    pub(super) legend: Vec<String>,
}

impl Values {
    /// The best moves that are not proved to lose, numbered, under the longest of `titles` that fits.
    fn ranked(analysis: &Analysis, titles: &[String]) -> Self {
        let holding = analysis.candidates.iter().filter(|one| one.chance.value() != Value::Loss);
        let mut moves: Vec<_> = holding.map(|one| (one.cell, chance(one.chance))).collect();
        // Another computer may name its best move alone.
        if moves.is_empty() {
            moves.push((analysis.best, String::new()));
        }
        let entries: Vec<String> = (1..)
            .zip(&moves)
            .map(|(rank, (cell, chance))| format!("{rank}: {cell} {chance}"))
            .collect();
        let titled = titles.iter().map(|title| format!("{title}  {}", entries.join("  ")));
        let bare = (1..=entries.len()).rev().map(|count| entries[..count].join("  "));
        let candidates = moves.into_iter().map(|(cell, _)| cell).collect();
        Self { cells: Vec::new(), candidates, legend: titled.chain(bare).collect() }
    }

    pub(super) fn of(analysis: &Analysis) -> Self {
        let all = &analysis.cells;
        let those =
            |value| all.iter().copied().filter(|&(_, other)| other == value).collect::<Vec<_>>();
        let [wins, draws, unknown] = [Value::Win, Value::Draw, Value::Unknown].map(those);
        let said = |cells, long: &str, short: &str| Self {
            cells,
            candidates: Vec::new(),
            legend: vec![long.into(), short.into()],
        };
        let too_many = |count: usize, verb: &str| Self {
            cells: all
                .iter()
                .copied()
                .filter(|&(cell, value)| cell == analysis.best && value != Value::Unknown)
                .collect(),
            candidates: Vec::new(),
            legend: vec![
                format!("{count} moves are proved to {verb}"),
                format!("{count} moves {verb}"),
            ],
        };
        match (wins.len(), draws.len(), unknown.len()) {
            (0, 0, open)
                if !analysis.candidates.is_empty() && (open > FEW || open == all.len()) =>
            {
                Self::ranked(analysis, &["Estimated chances".into()])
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
            (0, 0, 0) => {
                let longest = format!("1: {} holds out longest", analysis.best);
                let legend = ["Every move loses to perfect play", "Lost"]
                    .map(|lost| format!("{lost}  {longest}"));
                let legend = legend.into_iter().chain(["Every move loses".into()]).collect();
                Self { cells: Vec::new(), candidates: vec![analysis.best], legend }
            }
            (0, 1..=FEW, 0) => {
                said(draws, "Only D holds the draw: every other move loses", "Only D holds")
            }
            (0, 0, open @ ..=FEW) => {
                let title = if open == 1 { "Only defence" } else { "Best defence" };
                let losing = format!("{title} ({} moves lose)", all.len() - open);
                Self::ranked(analysis, &[losing, title.into()])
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
    use tictactoe_domain::{Candidate, Chance, Reason, Size};

    use super::*;

    #[test]
    fn a_large_board_shows_only_the_few_moves_that_matter() {
        use Value::{Draw, Loss, Unknown, Win};
        let size = Size::new(15, 15).unwrap();
        for (first, rest, shown, legend) in [
            (&[Win, Draw][..], Loss, &[Win][..], "W wins"),
            (&[Draw, Unknown], Loss, &[Draw], "D holds the draw"),
            (&[Unknown], Loss, &[], "Only defence  1: a15 "),
            (&[Unknown, Loss], Unknown, &[Loss], "L loses"),
            (&[], Win, &[Win], "225 moves win"),
            (&[], Loss, &[], "Lost  1: a15 holds out longest"),
        ] {
            let mut analysis = Analysis::new("a15".parse().unwrap(), Reason::Promising, Unknown);
            analysis.cells =
                size.cells().zip(first.iter().copied().chain(std::iter::repeat(rest))).collect();
            let values = Values::of(&analysis);
            assert!(values.cells.iter().map(|(_, value)| value).eq(shown), "{legend}");
            assert_eq!(values.legend[1], legend);
        }
    }

    #[test]
    fn of_many_defences_the_best_few_are_ranked() {
        let cells: Vec<Cell> = Size::new(15, 15).unwrap().cells().collect();
        let mut analysis = Analysis::new(cells[3], Reason::Promising, Value::Unknown);
        let value = |index| if index < 12 { Value::Unknown } else { Value::Loss };
        analysis.cells =
            cells.iter().enumerate().map(|(index, &cell)| (cell, value(index))).collect();
        let chances =
            [(3, Chance::estimate(41)), (0, Chance::estimate(30)), (20, Chance::of(Value::Loss))];
        analysis.candidates =
            chances.map(|(index, chance)| Candidate::new(cells[index], chance)).into();
        let values = Values::of(&analysis);
        assert_eq!((values.cells, values.candidates), (vec![], vec![cells[3], cells[0]]));
        assert_eq!(values.legend[0], "Best defence (213 moves lose)  1: d15 ~41%  2: a15 ~30%");
    }
}
