//! Aligned columns. Table crates hold every row, which a long log's list cannot afford.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::printer::Printer;

/// A column that no row fills is left out, unless there are no rows.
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
    pub(super) fn fit(&mut self, row: &[impl AsRef<str>]) {
        for ((width, heading), cell) in
            self.widths.iter_mut().zip(&self.headings).zip(row.iter().map(AsRef::as_ref))
        {
            if cell.len() > *width {
                *width = width_of(cell).max(*width).max(heading.trim_start_matches('>').len());
            }
        }
    }

    pub(super) fn heading(&self, printer: Printer) -> String {
        let names: Vec<_> = self.headings.iter().map(|name| name.trim_start_matches('>')).collect();
        printer.heading(self.line(&names).trim_end()) + "\n"
    }

    pub(super) fn line(&self, row: &[impl AsRef<str>]) -> String {
        let mut line = String::with_capacity(self.widths.iter().map(|width| width + 2).sum());
        let columns = self.widths.iter().zip(&self.headings).zip(row.iter().map(AsRef::as_ref));
        let has_rows = self.widths.iter().any(|&width| width > 0);
        for ((width, heading), cell) in columns.filter(|((width, _), _)| **width > 0 || !has_rows) {
            let spare = width.saturating_sub(width_of(cell));
            let before = if heading.starts_with('>') { spare } else { 0 };
            (0..before).for_each(|_| line.push(' '));
            line.push_str(cell);
            (before..spare + 2).for_each(|_| line.push(' '));
        }
        line.truncate(line.trim_ascii_end().len());
        line + "\n"
    }

    /// The heading and all of `rows`.
    pub(super) fn print(mut self, printer: Printer, rows: &[Vec<String>]) -> String {
        rows.iter().for_each(|row| self.fit(row));
        rows.iter().fold(self.heading(printer), |text, row| text + &self.line(row))
    }
}

/// A terminal gives each grapheme its own columns, even where letters join, as in Arabic.
fn width_of(cell: &str) -> usize {
    if cell.is_ascii() { cell.len() } else { cell.graphemes(true).map(str::width).sum() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_takes_the_columns_that_a_terminal_gives_it() {
        assert_eq!(["بلال", "ﾀﾞｲｽｹ", "李小龍", "Zoe\u{308}"].map(super::width_of), [4, 5, 6, 3]);
    }
}
