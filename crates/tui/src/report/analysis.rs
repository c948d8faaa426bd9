use tictactoe_domain::{Analysis, Cell, Record, Value, View};

use super::printer::Printer;
use crate::mistake::Mistake;
use crate::text::{count, review};

/// These fit in 80 columns, and each row begins with the same player.
const MOVES_PER_ROW: usize = 18;

impl Printer {
    /// A position with the computer's judgement of it, if it is in play, and the mistakes that led
    /// to it.
    pub fn analysis(
        self,
        view: &View,
        analysis: Option<&Analysis>,
        mistakes: &[Mistake],
    ) -> String {
        let cells = analysis.map_or(&[][..], |analysis| &analysis.cells);
        let board = self.marked_board(view, |cell| {
            let (_, value) = cells.iter().find(|(other, _)| *other == cell)?;
            (*value != Value::Unknown).then(|| format!("{value:.1}").to_uppercase())
        });
        let rules = self.heading(&view.rules().to_string());
        let mut text = format!("{rules}\n\n{board}\n{}\n", self.status(&Record::default(), view));
        if let Some((analysis, player)) = analysis.zip(view.status().to_move()) {
            let basis = match analysis.value {
                Value::Unknown => "nothing was proved in the time allowed",
                _ => "proved",
            };
            text += &format!("Value for {player}: {} ({basis}).\n", analysis.value);
            text += &format!("Best move: {} {}.\n", analysis.best, analysis.reason);
            if analysis.value == Value::Unknown && !analysis.candidates.is_empty() {
                text += &format!(
                    "Estimated chance for {player}: ~{}%, looking {} ahead.\n",
                    analysis.chance,
                    count(analysis.depth as usize, "move")
                );
            }
            text += &self.candidates(analysis);
            if !cells.is_empty() {
                text += &format!("{player} playing there: W wins, D draws, L loses, . unknown.\n");
            }
        }
        text + &self.mistakes(mistakes)
    }

    /// The best moves with their lines, and a proof that is longer than those.
    pub(crate) fn candidates(self, analysis: &Analysis) -> String {
        let mut text = String::new();
        for (number, candidate) in (1..).zip(&analysis.candidates) {
            let (chance, line) =
                (review::chance(candidate.chance), Cell::spell_list(&candidate.line));
            text += &format!("  {number}. {:<4}{chance:<13}{line}\n", candidate.cell);
        }
        if analysis.proof.len() > analysis.line.len() {
            text += "The whole line, against the longest defence that was found:\n";
            for moves in analysis.proof.chunks(MOVES_PER_ROW) {
                text += &format!("  {}\n", Cell::spell_list(moves));
            }
        }
        text
    }

    /// A line for each mistake.
    pub fn mistakes(self, mistakes: &[Mistake]) -> String {
        mistakes.iter().map(|mistake| format!("{mistake}.\n")).collect()
    }
}
