//! The one table of keys, from which the footer, the dialogs' buttons and help are made.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};
use tictactoe_domain::{Choice, Player};

use self::Context::{
    Asked, Choosing, Comment, Cursor, Exercise, Games, Help, Join, Leave, Link, NewGame, Opponent,
    Over, Playing, Progress, Proposal, Puzzle, PuzzleOver, Replace, Resign, Save, SetUp, Study,
    Unsaved, WrongMove,
};
use super::command::Branch;
use super::command::Command::{self, Do, Move, Study as Edit};
use crate::session::Action;
use crate::study::StudyAction::{self, Clear, Cut, Game, Other, Promote, Redo, Step, Undo};

/// The rows that Page Up and Page Down move by.
const PAGE: isize = 5;
/// The rank of a key that is offered elsewhere than in the footer.
pub(crate) const NO_BUTTON: u8 = u8::MAX;

/// Which set of keys is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Playing,
    /// A game in which swap2 asks the player for a choice.
    Choosing,
    Over,
    Study,
    /// A study in which the arrows move a cursor.
    Cursor,
    /// A study that asks for a better move.
    Exercise,
    SetUp,
    /// A puzzle that asks for a move, that shows what is wrong with one, and that is solved or given up.
    Puzzle,
    WrongMove,
    PuzzleOver,
    Progress,
    Comment,
    Save,
    Replace,
    Unsaved,
    Opponent,
    NewGame,
    /// The same dialog, for the next game with a friend.
    Proposal,
    Games,
    Resign,
    Leave,
    Help,
    Link,
    Join,
    /// Over those of the board, while the other player waits for an answer.
    Asked,
}

pub(crate) struct Binding {
    contexts: &'static [Context],
    keys: &'static [KeyCode],
    pub(crate) command: Command,
    /// The key as it is shown.
    pub(crate) key: &'static str,
    /// One word for the footer.
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    /// A narrow footer keeps the lowest ranks.
    pub(crate) rank: u8,
    pub(crate) group: Group,
}

/// Where a study's footer has two rows, the upper one has a lesson's keys, or else the tools.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    Main,
    Tool,
    Lesson,
}

impl Binding {
    const fn tool(self) -> Self {
        Self { group: Group::Tool, ..self }
    }

    const fn lesson(self) -> Self {
        Self { group: Group::Lesson, ..self }
    }
}

const fn bind(
    contexts: &'static [Context],
    keys: &'static [KeyCode],
    command: Command,
    (key, label, help): (&'static str, &'static str, &'static str),
    rank: u8,
) -> Binding {
    Binding { contexts, keys, command, key, label, help, rank, group: Group::Main }
}

const STUDY: &[Context] = &[Study, Cursor];
const PUZZLE: &[Context] = &[Puzzle, WrongMove, PuzzleOver];

/// Esc never plays, quits or resigns: on a slow link, other keys can arrive as Esc first.
#[rustfmt::skip]
static BINDINGS: &[Binding] = &[
    bind(&[Playing, Cursor, SetUp, Exercise, Puzzle], &[], Move(0, 0), ("←↑↓→", "move", "move (or h j k l)"), 8),
    bind(&[Playing, Puzzle], &[Enter, Char(' ')], Command::Accept, ("enter", "place", "place (or Space, click)"), 4),
    bind(&[Choosing], &[Char('x')], Do(Action::Choose(Choice::Take(Player::X))), ("x", "take X", "play X from here on"), NO_BUTTON),
    bind(&[Choosing], &[Char('o')], Do(Action::Choose(Choice::Take(Player::O))), ("o", "take O", "play O, and move next"), NO_BUTTON),
    bind(&[Choosing], &[Char('a')], Do(Action::Choose(Choice::AddTwo)), ("a", "add two", "add O and X, and pass the choice"), NO_BUTTON),
    bind(&[Over], &[Enter, Char('a')], Do(Action::Rematch), ("enter", "again", "play again, swapping marks (or a)"), 2),
    bind(&[Over], &[Char('s')], Do(Action::Suggested), ("s", "switch level", "play the suggested level"), 3),
    bind(&[WrongMove], &[Enter, Char('a'), Char('u')], Do(Action::Undo), ("enter", "try again", "try again (or click)"), 2),
    bind(&[PuzzleOver], &[Enter, Tab], Do(Action::NextPuzzle), ("enter", "next puzzle", "the next puzzle (or Tab)"), 2),
    bind(&[WrongMove, PuzzleOver], &[], Move(-1, 0), ("←", "back", "one move back"), 7),
    bind(&[WrongMove, PuzzleOver], &[], Move(1, 0), ("→", "more", "the next move of the line"), 3),
    bind(&[PuzzleOver], &[Char('a'), Char('u')], Do(Action::Undo), ("a", "try it", "put the solution away, and try"), 5),
    bind(&[Puzzle, WrongMove], &[Char('t')], Do(Action::Hint), ("t", "hint", "the shape; again, the cell"), 2),
    bind(&[Puzzle, WrongMove], &[Char('s')], Do(Action::Solution), ("s", "solution", "give up, and see the solution"), 3),
    bind(&[Puzzle, WrongMove], &[Tab], Do(Action::NextPuzzle), ("tab", "next", "go to the next puzzle"), 4),
    bind(PUZZLE, &[Char('w')], Do(Action::Review), ("w", "study", "open it in the study, as help"), 5),
    bind(&[Exercise], &[Enter, Char(' ')], Command::Accept, ("enter", "answer", "answer (or click)"), 2).lesson(),
    bind(&[Study], &[], Command::Show(Branch::Played), ("1", "what follows", "what follows this mistake"), 2).lesson(),
    bind(&[Study], &[], Command::Show(Branch::Better), ("2", "better move", "its better move and line"), 2).lesson(),
    bind(&[Exercise], &[Char('s')], Command::Show(Branch::Better), ("s", "see the answer", "see the better move"), 3).lesson(),
    bind(STUDY, &[Char('a')], Command::TryAgain, ("a", "try again", "look for a better move"), 2).lesson(),
    bind(&[Study, Cursor, Exercise], &[Tab], Command::NextLesson, ("tab", "next lesson", "the review's next lesson"), 2).lesson(),
    bind(STUDY, &[Char(']')], Command::NextMark(true), ("]", "next mistake", "the next mistake"), 4).lesson(),
    bind(STUDY, &[Char('['), BackTab], Command::NextMark(false), ("[", "earlier mistake", "the mistake before"), 9).lesson(),
    bind(STUDY, &[Home], Command::Watch(0), ("home", "start", "go to the start"), 9),
    bind(&[Study], &[], Move(-1, 0), ("←", "back", "one move back"), 3),
    bind(&[Study], &[], Move(1, 0), ("→", "next", "one move on"), 2),
    bind(STUDY, &[End], Edit(Step(isize::MAX)), ("end", "last", "go to the end of this line"), 9),
    bind(&[Study], &[Char(' ')], Command::Autoplay, ("space", "auto", "play by itself, or stop"), 7),
    bind(&[Cursor], &[Backspace], Edit(Step(-1)), ("bksp", "back", "one move back"), 3),
    bind(STUDY, &[Char('b')], Edit(Game), ("b", "main line", "back to the main line"), 2),
    bind(STUDY, &[Char('.')], Edit(Other(true)), (".", "other", "the next variation here"), 3),
    bind(STUDY, &[Char(',')], Edit(Other(false)), (",", "earlier", "the variation before"), NO_BUTTON),
    bind(STUDY, &[Char('f')], Edit(Promote), ("f", "promote", "make this the main line"), 3),
    bind(STUDY, &[Char('x')], Edit(StudyAction::Delete), ("x", "delete", "delete this variation"), 3),
    bind(STUDY, &[Delete], Edit(Cut), ("del", "cut", "delete from this move on"), NO_BUTTON),
    bind(&[Study], &[Enter], Command::Accept, ("enter", "try", "try moves by keys (or click)"), 4).tool(),
    bind(&[Cursor], &[Enter, Char(' ')], Command::Accept, ("enter", "place", "try this move (or click)"), 2).tool(),
    bind(&[SetUp], &[Enter, Char(' ')], Command::Accept, ("enter", "put/take", "put down or take off a stone"), 5),
    bind(&[SetUp], &[Char('x')], Command::SetUp(Player::X), ("x", "X stones", "put down X's stones"), 3).tool(),
    bind(&[SetUp], &[Char('o')], Command::SetUp(Player::O), ("o", "O stones", "put down O's stones"), 3).tool(),
    bind(&[SetUp], &[Char('t')], Command::SwitchTurn, ("t", "turn", "switch who is to move"), 3).tool(),
    bind(&[SetUp], &[Char('c')], Edit(Clear), ("c", "clear", "take all stones off"), 6).tool(),
    bind(&[Study, Cursor, SetUp], &[Char('e')], Command::Analysis, ("e", "analysis", "live analysis, on or off"), 3).tool(),
    bind(STUDY, &[], Command::Follow(0, 1), ("1 2 3", "line", "step into an analysis line"), NO_BUTTON),
    bind(STUDY, &[Char('c')], Command::Comment, ("c", "comment", "comment on this move"), 6).tool(),
    bind(STUDY, &[Char('d')], Command::SetUp(Player::X), ("d", "set up", "set up a position"), 8).tool(),
    bind(STUDY, &[Char('o')], Command::Opponent, ("o", "computer", "play the computer from here"), 7).tool(),
    bind(&[Study, Cursor, SetUp], &[Char('u')], Edit(Undo), ("u", "undo", "undo the last edit"), 6).tool(),
    bind(&[Study, Cursor, SetUp], &[Char('r')], Edit(Redo), ("r", "redo", "make it again"), 10).tool(),
    bind(&[Study, Cursor, SetUp], &[Char('s')], Command::Save, ("s", "save", "save as SGF"), 5).tool(),
    bind(STUDY, &[Char('w')], Do(Action::Review), ("w", "review", "review the main line"), 9),
    bind(&[Games], &[Enter], Command::Accept, ("enter", "watch", ""), 1),
    bind(&[Games], &[Tab], Command::PlayOn, ("tab", "play on", ""), 6),
    bind(&[Study, Cursor, Exercise], &[Char('p')], Command::PlayOn, ("p", "play on", "play on from here"), 6),
    bind(&[Playing], &[Char('b')], Command::GoOn, ("b", "go on", "back to your last game"), NO_BUTTON),
    bind(&[Playing], &[Char('a')], Command::NextGame, ("a", "another game", "another game at your level"), NO_BUTTON),
    bind(&[Playing], &[Char('f')], Command::FiveInARow, ("f", "five in a row", "five in a row, on 15x15"), NO_BUTTON),
    bind(&[Playing], &[Char('c')], Command::PlayComputer, ("c", "computer", "play the computer"), NO_BUTTON),
    bind(&[Playing, Choosing, Over, Study, Cursor], &[Char('n')], Command::NewGame, ("n", "new", "new game: rules and players"), 7),
    bind(PUZZLE, &[Char('n')], Command::NewGame, ("n", "new game", "leave the puzzles for a game"), 7),
    bind(&[Playing], &[Char('p')], Command::Puzzles, ("p", "puzzles", "solve puzzles"), NO_BUTTON),
    bind(&[Over], &[Char('p')], Command::Puzzles, ("p", "puzzles", "puzzles, first from this game"), 6),
    bind(&[Playing], &[Char('o')], Command::Progress, ("o", "progress", "your ratings and progress"), NO_BUTTON),
    bind(&[Over, Puzzle, WrongMove, PuzzleOver], &[Char('o')], Command::Progress, ("o", "progress", "your ratings and progress"), 6),
    bind(&[Playing, Choosing, Over], &[Char('u')], Do(Action::Undo), ("u", "undo", "take a move back"), 3),
    bind(&[Playing], &[Char('r')], Do(Action::Redo), ("r", "redo", "redo a move"), 9),
    bind(&[Playing, Study, Cursor], &[Char('t')], Do(Action::Hint), ("t", "hint", "a good move, and why"), 8),
    bind(&[Playing, Study, Cursor], &[Char('v')], Command::Values, ("v", "values", "proved values, or chances"), 11),
    bind(&[Playing, Over, Study, Cursor], &[Char('m')], Command::Numbers, ("m", "numbers", "number the moves"), 12),
    bind(&[Playing], &[Char('w')], Do(Action::Review), ("w", "review", "review or study it so far"), 14),
    bind(&[Over], &[Char('w')], Do(Action::Review), ("w", "review", "review or study this game"), 2),
    bind(&[Playing, Over, Study, Cursor], &[Char('g')], Command::Games, ("g", "games", "past games"), 10),
    bind(&[Playing, Choosing, Over, Study, Cursor, SetUp, Exercise, Puzzle], &[Char(':')], Command::Prompt, (":", "type", "type a move or a word"), 13),
    bind(&[Playing], &[Char('x')], Do(Action::Resign), ("x", "resign", "resign"), 12),
    bind(&[Playing], &[Char('d')], Do(Action::OfferDraw), ("d", "draw", "offer a draw"), 12),
    bind(&[Playing, Choosing, Over], &[Char('i')], Command::Invitation, ("i", "invitation", "the invitation, to copy"), 9),
    bind(&[Asked], &[Char('y')], Do(Action::Answer(true)), ("y", "yes", ""), 0),
    bind(&[Asked], &[Char('n')], Do(Action::Answer(false)), ("n", "no", ""), 0),
    bind(&[Link], &[Char('c')], Command::Copy, ("c", "copy", ""), 0),
    bind(&[Link], &[Char('n')], Command::NewGame, ("n", "new game", ""), 3),
    bind(&[Join], &[Enter], Command::Accept, ("enter", "join", ""), 0),
    bind(&[NewGame, Opponent], &[Enter], Command::Accept, ("enter", "start", ""), 0),
    bind(&[Proposal], &[Enter], Command::Accept, ("enter", "propose", ""), 0),
    bind(&[Resign], &[Char('y')], Command::Accept, ("y", "resign", ""), 0),
    bind(&[Resign], &[Char('n'), Esc], Command::Close, ("n", "keep playing", ""), 1),
    bind(&[Comment], &[Enter, Esc], Command::Accept, ("enter", "done", ""), 0),
    bind(&[Comment], &[Tab], Command::NewLine, ("tab", "new line", ""), 1),
    bind(&[Save], &[Enter], Command::Accept, ("enter", "save", ""), 0),
    bind(&[Replace], &[Char('y')], Command::Accept, ("y", "replace", ""), 0),
    bind(&[Replace], &[Char('n'), Esc], Command::Close, ("n", "another name", ""), 1),
    bind(&[Unsaved], &[Char('s')], Command::Save, ("s", "save", ""), 0),
    bind(&[Unsaved], &[Char('y')], Command::Discard, ("y", "quit", ""), 0),
    bind(&[Unsaved], &[Char('n'), Esc], Command::Close, ("n", "stay", ""), 1),
    bind(&[Leave], &[Char('y')], Command::Accept, ("y", "leave", ""), 0),
    bind(&[Leave], &[Char('n'), Esc], Command::Close, ("n", "stay", ""), 1),
    bind(&[Study], &[Esc], Command::Close, ("esc", "close", "back to your game or puzzle"), 3),
    bind(&[Cursor], &[Esc], Command::Close, ("esc", "done", "the arrows step again"), 2),
    bind(&[Exercise], &[Esc], Command::Close, ("esc", "back", "back to the mistake"), 3),
    bind(&[SetUp], &[Esc, Char('d')], Command::Close, ("esc", "done", "finish setting up (or d)"), 2),
    bind(&[Playing, Over], &[Esc], Command::BackToStudy, ("esc", "study", "back to your study"), 2),
    bind(&[NewGame, Proposal, Games, Help, Link, Join, Save, Opponent, Progress], &[Esc], Command::Close, ("esc", "close", ""), 2),
    bind(&[Playing, Choosing, Over, Study, Cursor, SetUp, Exercise, Puzzle, WrongMove, PuzzleOver], &[Char('?')], Do(Action::Help), ("?", "help", "this help"), 0),
    bind(&[Playing, Choosing, Over, Study, Cursor, SetUp, Exercise, Puzzle, WrongMove, PuzzleOver, Link], &[Char('q')], Do(Action::Quit), ("q", "quit", "quit (or Ctrl-C)"), 1),
];

pub(crate) fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.contexts.contains(&context))
}

pub(crate) fn command(context: Context, key: KeyCode) -> Option<Command> {
    let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
    let bound = bindings(context).find(|binding| binding.keys.contains(&key));
    bound.map(|binding| binding.command).or_else(|| match key {
        Left | Char('h') => Some(Move(-1, 0)),
        Right | Char('l') => Some(Move(1, 0)),
        Up | Char('k') => Some(Move(0, 1)),
        Down | Char('j') => Some(Move(0, -1)),
        PageUp => Some(Command::Scroll(0, PAGE)),
        PageDown => Some(Command::Scroll(0, -PAGE)),
        Tab if matches!(context, NewGame | Proposal) => Some(Move(0, -1)),
        BackTab if matches!(context, NewGame | Proposal) => Some(Move(0, 1)),
        Char('q') => Some(Do(Action::Quit)),
        Char(digit) => digit.to_digit(10).map(|digit| Command::Digit(digit as usize)),
        _ => None,
    })
}
