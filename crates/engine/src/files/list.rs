//! The words of a list of moves: cells, and the noise around them.

use tictactoe_domain::Player;

/// The ways to write a result, each with its winner.
pub(super) const RESULTS: [(&str, Option<Player>); 8] = [
    ("1-0", Some(Player::X)),
    ("1:0", Some(Player::X)),
    ("0-1", Some(Player::O)),
    ("0:1", Some(Player::O)),
    ("1/2-1/2", None),
    ("1/2", None),
    ("½-½", None),
    ("0.5-0.5", None),
];

/// What the lines of a list say.
#[derive(Default)]
pub(super) struct List<'a> {
    /// The moves alone, with spaces between them.
    pub(super) moves: String,
    /// How many lines hold several moves with nothing between them.
    pub(super) run_together: usize,
    /// The last move number, where numbers have no dot.
    number: usize,
    tags: Vec<(&'a str, &'a str)>,
    pub(super) result: Option<&'a str>,
}

impl<'a> List<'a> {
    pub(super) fn add(&mut self, line: &'a str) {
        if let Some(tag) = tag(line) {
            return self.tags.push(tag);
        }
        let separates = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let mut is_run_together = false;
        for word in line.split(separates).filter(|word| !word.is_empty()) {
            // A result that more moves follow is left among them, to be refused.
            self.moves.extend(self.result.take().into_iter().flat_map(|result| [result, " "]));
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let cells = after_digits.trim_start_matches(['.', ')', ':']);
            if word == "*" || RESULTS.iter().any(|&(result, _)| result == word) {
                self.result = Some(word);
            } else if word.parse() == Ok(self.number + 1) && line.contains(char::is_alphabetic) {
                self.number += 1;
            } else {
                let is_numbered = after_digits != word && cells != after_digits;
                let cells = if is_numbered { cells } else { word };
                is_run_together |= cells.matches(char::is_alphabetic).nth(1).is_some();
                self.moves.extend([cells, " "]);
            }
        }
        self.run_together += usize::from(is_run_together);
    }

    pub(super) fn tag(&self, names: &[&str]) -> Option<&'a str> {
        let is_named = |tag: &&(&str, _)| names.iter().any(|name| name.eq_ignore_ascii_case(tag.0));
        self.tags.iter().find(is_named).map(|&(_, value)| value)
    }
}

/// The name and the value of a line such as `[Black "Ann"]`.
pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    (!name.trim().is_empty() && !value.contains("\"]")).then_some((name.trim(), value))
}
