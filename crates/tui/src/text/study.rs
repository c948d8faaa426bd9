//! What can be typed in a study, and what is said of it.

use std::fmt;

use tictactoe_domain::{Cell, Player, Size, StartError, Step};

use super::entry::parse_cell;
use super::{count, sentence};
use crate::study::{Done, Edited, StudyAction, StudyError};

pub(crate) const PURPOSE: &str = "Try any move, for either side. It is kept as a variation, and is not logged. Keys for variations and lessons are listed here once there are any.";
pub(crate) const UNPLAYABLE: &str = "The file has a pass here, or a point that is off the board";
pub(crate) const USUAL_NAME: &str = "study.sgf";
pub(crate) const UNSAVED: &str = "The study has work that is not saved";

/// The words that stand alone.
const WORDS: [(&str, StudyAction, &str); 12] = [
    ("back", StudyAction::Step(-1), "one move back"),
    ("next", StudyAction::Step(1), "one move on"),
    ("start", StudyAction::ShowMove(0), "go to the start"),
    ("end", StudyAction::Step(isize::MAX), "go to the end of this line"),
    ("other", StudyAction::Other(true), "go to another variation"),
    ("game", StudyAction::Game, "go back to the main line"),
    ("main", StudyAction::Promote, "make this variation the main line"),
    ("delete", StudyAction::Delete, "delete this variation"),
    ("cut", StudyAction::Cut, "delete from this move on"),
    ("clear", StudyAction::Clear, "set up an empty board"),
    ("undo", StudyAction::Undo, "undo the last edit"),
    ("redo", StudyAction::Redo, "make it again"),
];
const OTHER_WORDS: [(&str, &str); 8] = [
    ("put x|o CELL", "put a stone down"),
    ("take CELL", "take a stone off"),
    ("turn x|o", "choose who is to move"),
    ("comment TEXT", "comment on this move; without a text, remove the comment"),
    ("hint", "ask for the best moves"),
    ("save FILE", "save the study as SGF"),
    ("help", "show this list"),
    ("quit", "leave (or q)"),
];

#[derive(Debug, PartialEq)]
pub(crate) enum StudyEntry {
    Do(StudyAction),
    Moves(Vec<Cell>),
    Comment(String),
    /// The name is empty if none was typed.
    Save(String),
    Hint,
    Help,
    Quit,
}

/// Each word with its meaning.
pub(crate) fn words() -> impl Iterator<Item = (&'static str, &'static str)> {
    WORDS.iter().map(|&(word, _, meaning)| (word, meaning)).chain(OTHER_WORDS)
}

/// Reads a typed entry. The error is a message for whoever typed it.
pub(crate) fn parse(entry: &str, size: Size) -> Result<StudyEntry, String> {
    let (word, rest) = first_word(entry);
    let player =
        |text: &str| text.parse::<Player>().map_err(|_| format!("After {word}, type x or o"));
    let cell = |text| parse_cell(text, size);
    Ok(match (&*word, rest) {
        (_, "") if let Some(&(_, action, _)) = WORDS.iter().find(|it| it.0 == word) => {
            StudyEntry::Do(action)
        }
        ("put", _) => {
            let (side, rest) = first_word(rest);
            let player = player(&side)?;
            StudyEntry::Do(StudyAction::Put(cell(rest)?, Some(player)))
        }
        ("take", _) => StudyEntry::Do(StudyAction::Put(cell(rest)?, None)),
        ("turn", _) => StudyEntry::Do(StudyAction::Turn(player(rest)?)),
        ("comment", _) => StudyEntry::Comment(rest.into()),
        ("save", _) => StudyEntry::Save(file_name(rest).into()),
        ("hint", "") => StudyEntry::Hint,
        ("help" | "?", "") => StudyEntry::Help,
        ("quit" | "q", "") => StudyEntry::Quit,
        _ if let Ok(cells) = Cell::parse_list(entry)
            && cells.len() > 1 =>
        {
            StudyEntry::Moves(cells)
        }
        _ => StudyEntry::Do(StudyAction::Play(cell(entry.trim())?)),
    })
}

/// In lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim_start())
}

/// Without the quotes that a shell would have needed.
pub(crate) fn file_name(typed: &str) -> &str {
    let typed = typed.trim();
    ['"', '\'']
        .iter()
        .find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(typed)
}

/// `h8`, or a word for a node without a move.
pub(crate) fn step(step: &Step) -> String {
    match step {
        Step::Move(_, cell) => cell.to_string(),
        Step::Setup(_) => "set-up".into(),
        Step::Stay => "note".into(),
        _ => "no move".into(),
    }
}

/// What the board would not show of what has been done.
pub(crate) fn done(done: Done) -> Option<String> {
    let noun = |edited| match edited {
        Edited::Moves => "the moves that were added",
        Edited::Comment => "the change to this comment",
        Edited::SetUp => "the change to the set-up",
        Edited::Promotion => "the change of main line",
        Edited::Deletion(_) => "the deletion",
    };
    Some(match done {
        Done::Made(Edited::Promotion) => "This is the main line now".into(),
        Done::Made(Edited::Deletion(0)) => "Deleted; this can be undone".into(),
        Done::Made(Edited::Deletion(moves)) => {
            format!("Deleted {}; this can be undone", count(moves, "move"))
        }
        Done::Undone(edited) => format!("Undone: {}", noun(edited)),
        Done::Redone(edited) => format!("Redone: {}", noun(edited)),
        Done::Made(_) | Done::Nothing => return None,
    })
}

pub(crate) fn fault(fault: &StartError) -> String {
    format!("This line cannot be played: {fault}")
}

impl fmt::Display for StudyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Move(cause) => cause.to_string(),
            Self::GameOver => "The game is over here: step back first".into(),
            Self::Illegal(StartError::WonSetup(player)) => {
                format!("{player} would already have won: take a stone of that line off")
            }
            Self::Illegal(cause) => fault(cause),
            Self::NoFork => "There is no other variation here".into(),
            Self::OnMainLine => "This is the main line, and no variation".into(),
            Self::NoGame => "That would leave a main line that is no legal game".into(),
            Self::NothingToDelete => "There is no move here to delete".into(),
            Self::NothingToUndo => "There is no edit to undo".into(),
            Self::NothingToRedo => "There is no edit to redo".into(),
            Self::NoFiles => "This program cannot save a study".into(),
            Self::File(cause) => sentence(cause),
        })
    }
}
