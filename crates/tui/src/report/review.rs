use tictactoe_domain::{Outcome, Player, Record, Review, Severity, Status};

use super::chart::{Chart, chance_at};
use super::lesson::{LEGEND, paragraph};
use super::printer::{Printer, style_of};
use crate::lesson::lessons;
use crate::session::only_person;
use crate::text::shape::Voice;
use crate::text::{count, players, review};

const CHART_WIDTH: usize = 66;
/// The chart's rows for each side.
const HALF: usize = 3;

impl Printer {
    /// The lessons, and then a chart of the chances, the marked moves, the turning point and a summary for each player.
    /// `status` is how the game stands.
    pub fn review(self, record: &Record, status: Status, review: &Review) -> String {
        let standing = self.user_text(&players::status(record, status));
        let mut text = format!(
            "{}. {standing} after {}.\n",
            self.heading(&record.rules().to_string()),
            count(review.moves.len(), "move")
        );
        if review.moves.is_empty() {
            return text + "There is no move to review.\n";
        }
        let lessons = lessons(review, only_person(record));
        if !lessons.is_empty() {
            text += &format!("{}\n", self.faint(paragraph("", LEGEND).trim_end()));
        }
        for (number, judged) in (1..).zip(&lessons) {
            let Some(mark) = &judged.mark else { continue };
            let turn =
                if review.turning_point() == Some(judged) { ", the turning point" } else { "" };
            let (ply, player, cell) = (judged.ply, judged.player, judged.cell);
            let title =
                self.heading(&format!("Lesson {number}: move {ply}, {player} {cell}{turn}"));
            text += &format!("\n{title}\n\n{}", self.lesson(record, judged, mark));
        }
        if !lessons.is_empty() {
            let glossary = paragraph("", &Voice::of(record).glossary());
            text += &format!("\n{}\n", self.faint(glossary.trim_end()));
        }
        text += &format!("\n{}\n", self.chart(review));
        for judged in &review.moves {
            let Some(mark) = &judged.mark else { continue };
            let own = |ply| review::chance(chance_at(review, ply, judged.player));
            let played = format!("{} {}{}", judged.player, judged.cell, review::sign(judged));
            let reason = match lessons.iter().position(|&lesson| lesson == judged) {
                Some(index) => format!("is lesson {}", index + 1),
                None => Voice::of(record).reason(mark, judged.player).text,
            };
            let rows = paragraph(&format!("{:>3}. ", judged.ply), &format!("{played} {reason}."));
            text += &rows.replacen(&played, &self.paint(&played, style_of(judged.player)), 1);
            text += &self.faint(&format!(
                "     {}: {} before, {} after",
                mark.severity,
                own(judged.ply - 1),
                own(judged.ply)
            ));
            text.push('\n');
        }
        if review.moves.iter().any(|judged| judged.mark.is_some()) {
            text.push('\n');
        }
        text += &match (review.turning_point(), review.loser) {
            (Some(judged), _) => self.heading(&format!(
                "Turning point: move {}, {} {}.",
                judged.ply, judged.player, judged.cell
            )),
            (None, Some(loser)) if matches!(status, Status::Over(Outcome::Time { .. })) => {
                format!("No turning point: {loser} lost on time.")
            }
            (None, Some(loser)) => {
                format!("No turning point: no one move of {loser}'s was found to lose the game.")
            }
            (None, None) => "No turning point, as nobody has lost.".into(),
        };
        for player in Player::BOTH {
            let own = || review.moves.iter().filter(|judged| judged.player == player);
            let marks = || own().filter_map(|judged| judged.mark.as_ref());
            let marked = |severity| marks().filter(|mark| mark.severity == severity).count();
            let [mistakes, blunders] = [Severity::Mistake, Severity::Blunder]
                .map(|severity| count(marked(severity), &severity.to_string()));
            let name = self.user_text(&players::name(record, player));
            text += &format!(
                "\n{player} ({name}): {mistakes} and {blunders} in {}.",
                count(own().count(), "move")
            );
        }
        text + "\n"
    }

    fn chart(self, review: &Review) -> String {
        let (chart, mut text) = (Chart::new(review, CHART_WIDTH), String::new());
        for row in 0..2 * HALF {
            let column = |column| match chart.bar(column, row, HALF) {
                Some((side, '█')) => self.paint("#", style_of(side)),
                Some((side, _)) => {
                    self.paint(if side == Player::X { "." } else { "'" }, style_of(side))
                }
                None => if row + 1 == HALF { "_" } else { " " }.into(),
            };
            let axis = ["X ahead", "", "even", "", "", "O ahead"][row];
            text += format!("{axis:>7} |{}", (0..chart.width).map(column).collect::<String>())
                .trim_end();
            text.push('\n');
        }
        let signs: String = (0..chart.width).map(|column| chart.sign(column)).collect();
        let (last, width) = (review.moves.len(), chart.width - 1);
        format!("{text}{}\n   move  0{last:>width$}\n", format!("{:9}{signs}", "").trim_end())
    }
}
