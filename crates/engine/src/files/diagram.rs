//! A position drawn in characters, with or without labels.

use tictactoe_domain::{Cell, Player, Setup, Size};

use super::decode;
use super::error::FileError;
use super::game_file::{GameFile, replay};
use super::options::RuleOptions;
use super::position_string::is_title;

const EMPTY: [char; 5] = ['.', '+', '-', '_', '·'];

struct Row<'a> {
    /// Where its line begins in the text.
    start: usize,
    label: Option<usize>,
    cells: &'a str,
}

impl Row<'_> {
    fn signs(&self) -> impl Iterator<Item = char> {
        self.cells.chars().filter(|&c| !c.is_whitespace() && c != '|')
    }

    /// Such as `---+---`, between rows whose empty cells look otherwise.
    fn may_be_a_rule(&self) -> bool {
        self.cells.chars().all(|c| "+- ".contains(c))
    }

    /// Whether a cell between two bars, or at one end, is left blank.
    fn has_gap(&self) -> bool {
        let mut cells = self.cells.trim_matches('|').split('|');
        self.cells.starts_with('|') != self.cells.ends_with('|')
            || cells.any(|it| it.trim().is_empty())
    }
}

/// A line with a stray sign is still a row, so that it is refused and not taken for a caption.
fn row(start: usize, line: &str) -> Option<Row<'_>> {
    // Mail and forums quote with these.
    let line = line.trim_start_matches(['>', '$', ' ']);
    let cells = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let label = &line[..line.len() - cells.len()];
    // The number may stand at the right, too. `1. o1` is a move.
    let before = cells.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_labeled =
        before.ends_with([' ', '\t', '|']) || before.len() > 3 && cells[before.len()..] == *label;
    let (label, cells) = if is_labeled { (&cells[before.len()..], before) } else { (label, cells) };
    let row = Row { start, label: label.parse().ok(), cells: cells.trim() };
    let is_known = |c: &char| EMPTY.contains(c) || "XOxo●○".contains(*c);
    let (known, all) = (row.signs().filter(is_known).count(), row.signs().count());
    let digits = row.signs().filter(char::is_ascii_digit).count();
    let has_cell =
        cells.as_bytes().windows(2).any(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit());
    // `...X2..` is a row with a numbered move in it.
    let is_row = 2 * known > all - digits && !(has_cell && 2 * known <= all + 1);
    (is_row && row.cells.chars().nth(1).is_some()).then_some(row)
}

/// The rows of each diagram. Text ends one, and so does an empty line once it is square.
fn diagrams(text: &str) -> impl Iterator<Item = Vec<Row<'_>>> {
    let parts = || {
        decode::lines(text)
            .flat_map(|(start, line)| line.split('/').map(move |part| (start, part.trim())))
    };
    let has_rules = parts()
        .filter_map(|(start, line)| row(start, line))
        .any(|it| it.cells.contains(['.', '·', '_', '|']));
    let mut parts = parts();
    std::iter::from_fn(move || {
        let mut rows: Vec<Row<'_>> = Vec::new();
        for (start, line) in parts.by_ref() {
            match row(start, line) {
                Some(row) if has_rules && row.may_be_a_rule() => {}
                Some(row) if rows.len() <= Size::MAX_SIDE => rows.push(row),
                Some(_) => {}
                None if line.is_empty()
                    && rows.first().is_none_or(|it| it.signs().nth(rows.len()).is_some()) => {}
                None if rows.len() > 1 => break,
                None => rows.clear(),
            }
        }
        (rows.len() > 1).then_some(rows)
    })
}

pub(super) fn recognizes(text: &str) -> bool {
    diagrams(text).next().is_some_and(|rows| !rows.iter().all(Row::may_be_a_rule))
}

/// A caption goes with the diagram below it, if an empty line parts it from the one above.
pub(super) fn later_games(text: &str) -> Vec<usize> {
    let mut end = None;
    let start = |rows: Vec<Row<'_>>| {
        let (first, end) = (rows[0].start, end.replace(rows[rows.len() - 1].start)?);
        let gap = decode::lines(&text[end..first]).filter(|(_, line)| line.is_empty()).last();
        Some(gap.map_or(first, |(start, _)| end + start))
    };
    diagrams(text).filter_map(start).collect()
}

/// Who is to move, by a caption such as `White to play`.
fn stated_turn(text: &str) -> Option<Player> {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    words.windows(3).find_map(|words| match words {
        ["x" | "black", "to", "move" | "play"] => Some(Player::X),
        ["o" | "white", "to", "move" | "play"] => Some(Player::O),
        _ => None,
    })
}

pub(super) fn read(text: &str, options: RuleOptions) -> Result<GameFile, FileError> {
    let rows = diagrams(text).next().unwrap_or_default();
    let fault = |row: Option<&Row<'_>>, cause: &dyn ToString| {
        let line = 1 + text[..row.map_or(0, |row| row.start)].matches('\n').count();
        FileError::at(line, format!("in the diagram, {}", cause.to_string()))
    };
    if let Some(row) = rows.iter().find(|row| row.has_gap()) {
        return Err(fault(Some(row), &"a cell is blank: write a dot for an empty one"));
    }
    if rows.len() > Size::MAX_SIDE {
        return Err(fault(rows.first(), &"there are more than 26 rows"));
    }
    let labels = || rows.iter().filter_map(|row| row.label);
    if labels()
        .min()
        .zip(labels().max())
        .is_some_and(|(low, high)| low > 1 || high - low >= rows.len())
    {
        return Err(fault(
            rows.first(),
            &"the numbers show that some of the board's rows are missing",
        ));
    }
    // A black stone is X. Beside an X it is O, as our own screen draws it.
    let has_x = rows.iter().any(|row| row.cells.contains(['X', 'x']));
    let usual = |sign| match sign {
        '●' if !has_x => 'X',
        '●' | '○' => 'O',
        _ if EMPTY.contains(&sign) => '.',
        _ => sign,
    };
    let spell = |row: &Row<'_>| row.signs().map(usual).collect::<String>();
    let board = rows.iter().map(spell).collect::<Vec<_>>().join("/");
    let [x, o] = [['X', 'x'], ['O', 'o']].map(|signs| board.matches(signs).count());
    let stated = stated_turn(text);
    let first = stated.unwrap_or(if x > o { Player::O } else { Player::X });
    let setup = Setup::parse(&board, Some(first)).map_err(|cause| fault(rows.first(), &cause))?;

    let options = RuleOptions { setup: Some(setup), ..options.on(setup.size()) };
    let mut file = GameFile::new(options.record().map_err(FileError::new)?);
    replay(&file.record, &[])?;
    let is_moves =
        |line: &str| line.split([' ', ',', '.']).any(|word| word.parse::<Cell>().is_ok());
    if text[rows[rows.len() - 1].start..]
        .lines()
        .skip(1)
        .any(|line| !is_title(line) && is_moves(line))
    {
        file.warnings.push("the moves below the diagram are not read".into());
    }
    if stated.is_none() && x != o && x != o + 1 {
        file.warnings.push(format!(
            "no line such as \"X to move\" says whose turn it is, so it is {first}'s, who has fewer stones"
        ));
    }
    Ok(file)
}
