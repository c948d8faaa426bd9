//! Aligned columns. Table crates hold every row, which a long log's list cannot afford.

use unicode_width::UnicodeWidthStr;

use super::printer::Printer;

/// A row is its cells with tabs between them. A column that no row fills is left out, unless there
/// are no rows.
#[derive(Clone, Debug)]
pub(super) struct Table {
    /// A heading that begins with `>` has its column set to the right.
    headings: Vec<&'static str>,
    widths: Vec<usize>,
}

impl Table {
    pub(super) fn new(headings: &[&'static str]) -> Self {
        Self { headings: headings.into(), widths: vec![0; headings.len()] }
    }

    /// Makes room for `row`.
    pub(super) fn fit(&mut self, row: &str) {
        for ((width, heading), cell) in
            self.widths.iter_mut().zip(&self.headings).zip(row.split('\t'))
        {
            if !cell.is_empty() {
                *width = cell.width().max(*width).max(heading.trim_start_matches('>').len());
            }
        }
    }

    pub(super) fn heading(&self, printer: Printer) -> String {
        printer.heading(self.line(&self.headings.join("\t").replace('>', "")).trim_end()) + "\n"
    }

    pub(super) fn line(&self, row: &str) -> String {
        let mut line = String::with_capacity(2 * row.len());
        let columns = self.widths.iter().zip(&self.headings).zip(row.split('\t'));
        let has_rows = self.widths.iter().any(|&width| width > 0);
        for ((width, heading), cell) in columns.filter(|((width, _), _)| **width > 0 || !has_rows) {
            let spare = width.saturating_sub(cell.width());
            let before = if heading.starts_with('>') { spare } else { 0 };
            line.extend(std::iter::repeat_n(' ', before));
            line.push_str(cell);
            line.extend(std::iter::repeat_n(' ', spare - before + 2));
        }
        line.truncate(line.trim_end().len());
        line + "\n"
    }

    /// The heading and all of `rows`.
    pub(super) fn print(mut self, printer: Printer, rows: &[String]) -> String {
        rows.iter().for_each(|row| self.fit(row));
        rows.iter().fold(self.heading(printer), |text, row| text + &self.line(row))
    }
}
