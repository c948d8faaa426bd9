//! What a player can type, in line mode and at the screen's prompt.

use tictactoe_domain::{Cell, Choice, Engine, Player, Record, Request, Size};

use super::{cell_range, terms};
use crate::session::{Action, Session};

const WORDS: [(&str, Action, &str); 9] = [
    ("undo", Action::Undo, "take your move back"),
    ("redo", Action::Redo, "put it back"),
    ("hint", Action::Hint, "ask for a good move"),
    ("review", Action::Review, "judge the moves so far"),
    ("resign", Action::Resign, "give this game up"),
    ("draw", Action::OfferDraw, "offer a draw"),
    ("new", Action::Restart, "start again"),
    ("help", Action::Help, "show this list"),
    ("quit", Action::Quit, "leave (or q)"),
];

const CHOICES: [(&str, Action, &str); 3] = [
    ("take x", Action::Choose(Choice::Take(Player::X)), "in swap2: play X"),
    ("take o", Action::Choose(Choice::Take(Player::O)), "play O, and move next"),
    ("add two", Action::Choose(Choice::AddTwo), "place O and X, and pass the choice"),
];

const PROPOSE: &str = "propose";

/// The words that matter in the game of `record`.
pub(crate) fn words(record: &Record) -> Vec<(&'static str, Action, &'static str)> {
    let choices = CHOICES.into_iter().filter(|_| record.swap2_in_progress().is_some());
    let propose = (
        PROPOSE,
        Action::Propose(record.terms()),
        "another game, as in: propose --size 15 --clock 5+3",
    );
    choices.chain(record.remote().map(|_| propose)).chain(WORDS).collect()
}

/// What line mode asks now, if anything. A script is never offered a review.
pub(crate) fn question(session: &Session<impl Engine>, is_for_person: bool) -> Option<String> {
    let game = session.game()?;
    Some(match game.view().status().to_move() {
        None if is_for_person && session.is_friend_gone() => "Type review or quit: ".into(),
        _ if !session.awaits_person() => return None,
        _ if session.asked() == Some(Request::TakeBack) => "Allow it? (y/n) ".into(),
        _ if session.asked().is_some_and(|it| it != Request::Rematch) => "Agree? (y/n) ".into(),
        Some(_) if game.record().due_choices().len() > 2 => "take x, take o or add two? ".into(),
        Some(_) if !game.record().due_choices().is_empty() => "take x or take o? ".into(),
        Some(player) => format!("{player}> "),
        None if game.score().is_undecided() => "Next game? (y/n) ".into(),
        None => "Play again? (y/n) ".into(),
    })
}

pub(crate) fn is_proposal(entry: &str) -> bool {
    entry.trim_start().to_ascii_lowercase().starts_with(PROPOSE)
}

/// Reads a typed entry. The error is a message for whoever typed it.
pub(crate) fn parse(entry: &str, record: &Record) -> Result<Action, String> {
    let entry = entry.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    match entry.to_ascii_lowercase().strip_prefix(PROPOSE) {
        Some(changes) => terms::parse(changes, record.terms()).map(Action::Propose),
        None => parse_among(&[&CHOICES[..], &WORDS].concat(), &entry, record.rules().size()),
    }
}

pub(super) fn parse_among(
    words: &[(&str, Action, &str)],
    entry: &str,
    size: Size,
) -> Result<Action, String> {
    let entry = entry.trim();
    if let Some(&(_, action, _)) = words.iter().find(|(word, ..)| word.eq_ignore_ascii_case(entry))
    {
        return Ok(action);
    }
    match entry {
        "q" | "Q" => Ok(Action::Quit),
        "?" => Ok(Action::Help),
        _ => parse_cell(entry, size).map(Action::Play),
    }
}

/// A cell off this board is still a cell: refusing it is the engine's part.
pub(super) fn parse_cell(entry: &str, size: Size) -> Result<Cell, String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);

    if entry.is_empty() {
        return Err(format!("Type a cell, such as {}, or help", size.center()));
    }
    if is_number(entry) {
        let cell = index(entry).and_then(|index| size.cells().nth(index));
        return cell.ok_or_else(|| format!("Cells are numbered from 1 to {}", size.area()));
    }
    if let Some((row, column)) = entry.split_once(',').map(|(a, b)| (a.trim(), b.trim()))
        && is_number(row)
        && is_number(column)
    {
        let cell = index(column).zip(index(row)).and_then(|(column, row)| Cell::new(column, row));
        let (rows, columns) = (size.rows(), size.columns());
        return cell.ok_or_else(|| format!("Rows are 1 to {rows}, and columns 1 to {columns}"));
    }
    entry.parse().map_err(|_| {
        let shown =
            |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
        let start: String = entry.chars().take(12).map(shown).collect();
        let cut = if entry.chars().nth(12).is_some() { "..." } else { "" };
        format!("\"{start}{cut}\" is no cell ({}) or command; try help", cell_range(size))
    })
}

#[cfg(test)]
mod tests {
    use tictactoe_domain::Rules;

    use super::*;

    fn parse(entry: &str) -> Result<Action, String> {
        super::parse(entry, &Record::new(Rules::for_size(Size::new(4, 3).unwrap())))
    }

    #[test]
    fn a_cell_has_three_spellings() {
        for entry in ["c1", " C1\t", "11", "1,3", "1 , 3"] {
            assert_eq!(parse(entry), Ok(Action::Play("c1".parse().unwrap())), "{entry}");
        }
    }

    #[test]
    fn a_cell_off_the_board_is_left_to_the_engine() {
        assert_eq!(parse("26,26"), Ok(Action::Play("z26".parse().unwrap())));
    }

    #[test]
    fn anything_else_is_told_its_cause() {
        for (entry, cause) in [
            ("0", "from 1 to 12"),
            ("13", "from 1 to 12"),
            ("99999999999999999999999", "from 1 to 12"),
            ("27,1", "Rows are 1 to 3"),
            ("a27", "no cell (a1 to d3)"),
            ("\u{1b}[2J", r"\u{1b}"),
            ("", "such as c2"),
        ] {
            let message = parse(entry).unwrap_err();
            assert!(message.contains(cause), "{entry}: {message}");
        }
    }
}
