//! The words of a list of moves: cells, and the noise around them.

use tictactoe_domain::{Player, Severity};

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
    /// How many moves there are so far.
    pub(super) count: usize,
    /// For each comment, and each `?` or `??`: how many moves come before it.
    pub(super) comments: Vec<usize>,
    pub(super) marks: Vec<(usize, Severity)>,
    /// Once a color has been chosen in a swap: whether the second seat has Black.
    pub(super) is_swapped: Option<bool>,
    pub(super) has_pass: bool,
}

impl<'a> List<'a> {
    pub(super) fn add(&mut self, line: &'a str) {
        if let Some(tag) = tag(line) {
            return self.tags.push(tag);
        }
        let separates = |c: char| c.is_whitespace() || ",;\">".contains(c);
        let (has_letters, mut is_run_together) = (line.contains(char::is_alphabetic), false);
        for word in unlabeled(line).split(separates).filter(|word| !word.is_empty()) {
            if word == "{" {
                self.comments.push(self.count);
                continue;
            }
            // A result that more moves follow is left among them, to be refused.
            self.moves.extend(self.result.take().into_iter().flat_map(|result| [result, " "]));
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let unnumbered = after_digits.trim_start_matches(['.', ')', ':']);
            let is_numbered = after_digits != word && unnumbered != after_digits;
            let entry = if is_numbered { unnumbered } else { word };
            if word == "*" || RESULTS.iter().any(|&(result, _)| result == word) {
                self.result = Some(word);
            } else if word.parse() == Ok(self.number + 1) && has_letters {
                self.number += 1;
            } else if !self.add_swap(entry) {
                is_run_together |= self.add_moves(entry) > 1;
            }
        }
        self.run_together += usize::from(is_run_together);
    }

    /// Gives how many `word` holds.
    fn add_moves(&mut self, word: &str) -> usize {
        let cells = word.trim_end_matches(['!', '?']);
        let count = cells.matches(char::is_alphabetic).count();
        let is_dashed =
            count > 1 && cells.split('-').all(|part| part.starts_with(char::is_alphabetic));
        self.moves.extend(cells.split(|c| is_dashed && c == '-').flat_map(|part| [part, " "]));
        self.count += count;
        match &word[cells.len()..] {
            "?" => self.marks.push((self.count, Severity::Mistake)),
            "??" => self.marks.push((self.count, Severity::Blunder)),
            _ => {}
        }
        count
    }

    /// In swap2 the second seat may choose a color after three stones, or else the first after five.
    /// PlayOK writes that choice as a move, and `--` for a turn that is then left out.
    fn add_swap(&mut self, word: &str) -> bool {
        match (self.count, &*word.to_ascii_lowercase()) {
            (3 | 5, "--") => self.has_pass = true,
            (count @ (3 | 5), color @ ("black" | "white")) if self.is_swapped.is_none() => {
                self.is_swapped = Some((count == 3) == (color == "black"));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn tag(&self, names: &[&str]) -> Option<&'a str> {
        let is_named = |tag: &&(&str, _)| names.iter().any(|name| name.eq_ignore_ascii_case(tag.0));
        self.tags.iter().find(is_named).map(|&(_, value)| value)
    }
}

/// Without `Moves:` at its start.
pub(super) fn unlabeled(line: &str) -> &str {
    let rest = line.split_once(':').filter(|(label, _)| label.eq_ignore_ascii_case("moves"));
    rest.map_or(line, |(_, rest)| rest)
}

/// The name and the value of a line such as `[Black "Ann"]`.
pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    (!name.trim().is_empty() && !value.contains("\"]")).then_some((name.trim(), value))
}

/// `text` with each `{comment}` blanked out but for a lone `{`, and those comments. Every line and byte
/// keeps its place.
pub(super) fn without_comments(text: &str) -> (String, Vec<&str>) {
    let (mut kept, mut comments, mut rest) = (String::new(), Vec::new(), text);
    let last_close = text.rfind('}').unwrap_or_default();
    let mut is_plain_line = None;
    while let Some(stop) = rest.find(['{', '\n']).filter(|stop| kept.len() + stop < last_close) {
        // A brace in a tag or a remark opens nothing.
        let opens = *is_plain_line
            .get_or_insert_with(|| !rest[..stop].trim_start().starts_with(['[', '#']));
        let comment =
            rest[stop..].strip_prefix('{').filter(|_| opens).and_then(|it| it.split_once('}'));
        let Some((comment, after)) = comment else {
            is_plain_line.take_if(|_| rest[stop..].starts_with('\n'));
            kept += &rest[..=stop];
            rest = &rest[stop + 1..];
            continue;
        };
        kept += &rest[..stop];
        let blanks = comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        kept.extend(blanks.chain(if comment.is_empty() { "  " } else { "{ " }.chars()));
        comments.extend(Some(comment.trim()).filter(|_| !comment.is_empty()));
        rest = after;
    }
    (kept + rest, comments)
}
