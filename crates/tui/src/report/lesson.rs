//! A lesson of a printed review: a small diagram, the reason, both lines and a tip.

use crossterm::style::Stylize;
use tictactoe_domain::{Cell, Effect, Judgement, Mark, Player, Record};

use super::printer::{Printer, style_of};
use crate::text::review::sign;
use crate::text::shape::{Told, Voice, winner};

pub(super) const LEGEND: &str = "In a diagram ( ) is the move, + the better one, and * a cell that is named. \
     The marks of the shapes are capitals.";
/// The cells around those that a diagram is about.
const MARGIN: usize = 2;
const WIDTH: usize = 78;

/// `text` on rows of a terminal's width. The first begins with `lead`, and the others under its end.
pub(super) fn paragraph(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(lead).subsequent_indent(&indent)) + "\n"
}

impl Printer {
    pub(super) fn lesson(self, record: &Record, judged: &Judgement, mark: &Mark) -> String {
        let (voice, player) = (Voice::of(record), judged.player);
        let told = voice.reason(mark, player);
        let mut text = self.diagram(record, judged, mark.better, &told) + "\n";
        text += &paragraph("  ", &format!("{}{} {}.", judged.cell, sign(judged), told.text));
        let reply = mark.played.get(1..).unwrap_or_default();
        if !reply.is_empty() {
            let cells = reply.iter().map(|effect| effect.cell);
            text += &line("  What follows: ", player.opponent(), cells, reply);
        }
        text += &line("  Better:       ", player, mark.line.iter().copied(), &mark.instead);
        text + &paragraph("  ", &voice.tip(mark))
    }

    /// The part of the board that matters, after the move.
    fn diagram(self, record: &Record, judged: &Judgement, better: Cell, told: &Told) -> String {
        let players = [record.first_player(), record.first_player().opponent()].into_iter().cycle();
        let moves = record.moves().iter().take(judged.ply).zip(players);
        let board = moves.fold(record.starting_board(), |board, (&cell, player)| {
            board.with_mark(cell, player).unwrap_or(board)
        });
        let is_shown = |&cell: &Cell| board.mark(cell).is_some() || told.moves.contains(cell);
        let cells: Vec<Cell> =
            told.cells.iter().filter(is_shown).chain([judged.cell, better]).collect();
        let around = |place: fn(Cell) -> usize, side: usize| {
            let places = || cells.iter().copied().map(place);
            let (least, most) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
            least.saturating_sub(MARGIN)..side.min(most + MARGIN + 1)
        };
        let size = record.rules().size();
        let (columns, rows) =
            (around(Cell::column, size.columns()), around(Cell::row, size.rows()));
        let sign = |cell: Cell| match board.mark(cell) {
            Some(player) if cell == judged.cell => {
                self.paint(&format!("({player})"), style_of(player))
            }
            Some(player) if told.cells.contains(cell) => {
                format!(" {} ", self.paint(&player.to_string(), style_of(player).reverse()))
            }
            Some(player) => self.paint(&format!(" {player} ").to_lowercase(), style_of(player)),
            None if cell == better => self.heading(" + "),
            None if told.moves.contains(cell) => self.heading(" * "),
            None => self.faint(" . "),
        };
        let row = |row| columns.clone().filter_map(move |column| Cell::new(column, row));
        let letters: String = row(0).map(|cell| format!(" {} ", cell.letter())).collect();
        let rows =
            rows.rev().map(|y| format!("{:>5} {}", y + 1, row(y).map(sign).collect::<String>()));
        rows.chain([format!("      {letters}")])
            .map(|row| format!("{}\n", row.trim_end()))
            .collect()
    }
}

/// `X j9, O k9, X j10 wins`. No row ends between a player and their move.
fn line(
    lead: &str,
    first: Player,
    cells: impl Iterator<Item = Cell>,
    effects: &[Effect],
) -> String {
    let players = [first, first.opponent()].into_iter().cycle();
    let moves: Vec<String> =
        players.zip(cells).map(|(who, cell)| format!("{who}_{cell}")).collect();
    let end = if winner(effects).is_some() { "_wins" } else { "" };
    paragraph(lead, &(moves.join(", ") + end)).replace('_', " ")
}
