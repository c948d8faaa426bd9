//! A game as a file holds it, and the checks that every format's reader makes.

use tictactoe_domain::{
    Engine, Name, Outcome, PerPlayer, Player, Record, Refusal, StartError, Tree, Variant,
};

use super::error::FileError;
use super::rule_set::RuleSet;
use crate::rules::StandardEngine;

/// What a reader makes of the rule that a file names. Each is tried where those before it fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    ByItsRule,
    ByTheOptions,
    /// Renju or caro, up to the first move that breaks it.
    UpToABreach,
    /// The same without the rule, for a file whose board or length cannot have it.
    PlainUpToABreach,
}

impl Reading {
    pub(super) fn rule_set(self, name: &str) -> Option<RuleSet> {
        let named = RuleSet::named(name)?;
        match self {
            Self::ByItsRule => Some(named),
            Self::ByTheOptions => None,
            Self::UpToABreach => named.club_variant().and(Some(named)),
            Self::PlainUpToABreach => named.club_variant().and(RuleSet::numbered(0)),
        }
    }
}

/// A game, with what a file says about it beside the moves.
///
/// ```
/// use tictactoe_engine::{Format, GameFile, RuleOptions};
///
/// let file = GameFile::read(b"(;GM[4]SZ[15];B[hh];W[ii])", RuleOptions::default())?;
/// let export = file.write(Format::Moves);
/// assert_eq!(export.text, "h8i7\n");
/// assert_eq!(export.needs.size, "15".parse().ok());
/// # Ok::<(), tictactoe_engine::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameFile {
    /// The game, without its names. One that was read is legal.
    pub record: Record,
    /// The players' names. Those that were read have no control characters.
    pub names: PerPlayer<Option<String>>,
    /// How many games the file holds.
    pub games: usize,
    /// What was passed over in reading, for the user to be told.
    pub warnings: Vec<String>,
    /// What the file held that no export carries.
    pub(super) passed_over: Vec<String>,
    /// What it held that only an SGF export carries, beside its variations and comments.
    pub(super) only_in_sgf: Vec<String>,
    /// `None` if the record says it all.
    pub(super) tree: Option<Box<Tree>>,
}

impl GameFile {
    /// The most bytes that [`read`](Self::read) accepts.
    pub const LARGEST: usize = 16 << 20;

    /// A game, with the names that its record has. They move to [`names`](Self::names).
    pub fn new(record: Record) -> Self {
        Self {
            names: names_of(&record),
            record: record.with_names(PerPlayer::default()),
            games: 1,
            warnings: Vec::new(),
            passed_over: Vec::new(),
            only_in_sgf: Vec::new(),
            tree: None,
        }
    }

    /// The game with the file's names, [cleaned](Name::cleaned), for playing or showing it.
    pub fn named_record(&self) -> Record {
        let name = |player| self.names[player].as_deref().and_then(Name::cleaned);
        self.record.clone().with_names(PerPlayer::from_fn(name))
    }

    /// The game with the file's variations, comments and other properties. Those are gone if the record
    /// or the names were changed after reading.
    pub fn into_tree(self) -> Tree {
        let game = self.named_record();
        self.tree.filter(|tree| tree.game == game).map_or_else(|| Tree::new(game), |tree| *tree)
    }

    /// `tree` must be of the [`named_record`](Self::named_record).
    pub(super) fn keep(&mut self, tree: Tree) {
        self.tree = (tree != Tree::new(self.named_record())).then(|| Box::new(tree));
    }

    /// Warns if the file's `result`, which names this `winner`, is not the game's `outcome`.
    pub(super) fn check_result(
        &mut self,
        result: &str,
        winner: Option<Player>,
        outcome: Option<Outcome>,
    ) {
        if outcome.map(Outcome::winner) != Some(winner) {
            self.warnings.push(format!("the moves do not give the stated result, {result}"));
            self.passed_over.push(format!("the result {result}"));
        }
    }

    pub(super) fn warn_of_title(&mut self, title: Option<&str>) {
        let warning = |title| format!("the first line, \"{title}\", is taken for a title");
        self.warnings.extend(title.and_then(one_line).map(warning));
    }

    /// A referee records the move on a taken cell that forfeits a game.
    pub(super) fn drop_forfeit(&mut self) {
        if let Some((last, earlier)) = self.record.moves().split_last()
            && (earlier.contains(last) || self.record.starting_board().mark(*last).is_some())
        {
            let kept = earlier.len();
            self.warnings
                .push(format!("the last move, {last}, is on a taken cell, and is left out"));
            self.record = self.record.clone().truncated(kept);
        }
    }

    /// Leaves out a forbidden last move, which forfeits a game too. Up to a breach, it leaves out the
    /// moves from the first illegal one, unless renju or caro has nothing to do with that. Gives whether
    /// any were left out.
    pub(super) fn keep_to_rules(&mut self, reading: Reading, rule_set: Option<RuleSet>) -> bool {
        let Err(error @ StartError::IllegalMove { number, cell, refusal }) =
            StandardEngine.review(&self.record)
        else {
            return false;
        };
        let is_forbidden =
            matches!(refusal, Refusal::Overline | Refusal::DoubleFour | Refusal::DoubleThree);
        self.warnings.push(if is_forbidden && number == self.record.moves().len() {
            format!("the last move, {cell}, is left out: {refusal}")
        } else if matches!(reading, Reading::UpToABreach | Reading::PlainUpToABreach)
            && rule_set.is_some()
            && freestyle_error(&self.record).as_ref() != Some(&error)
        {
            format!("the game is read only up to move {}, as {error}", number - 1)
        } else {
            return false;
        });
        self.record = self.record.clone().truncated(number - 1);
        true
    }
}

pub(super) fn names_of(record: &Record) -> PerPlayer<Option<String>> {
    PerPlayer::from_fn(|player| record.names()[player].as_ref().map(Name::to_string))
}

/// What would be wrong with a game of five in a row if five or more simply won.
fn freestyle_error(record: &Record) -> Option<StartError> {
    let five = Some(record.rules()).filter(|rules| rules.in_a_row() == 5)?;
    let rules = five.with_variant(Variant::Freestyle).ok()?;
    let start = Record::new(rules).with_setup(record.setup().copied()).ok()?;
    StandardEngine.review(&start.with_moves(record.moves().to_vec())).err()
}

/// How the game has ended, if it has. `lines` has the line of each move, to place an illegal one.
pub(super) fn replay(record: &Record, lines: &[usize]) -> Result<Option<Outcome>, FileError> {
    let view = StandardEngine.review(record).map_err(|error| match error {
        StartError::IllegalMove { number, .. } if number <= lines.len() => {
            FileError::at(lines[number - 1], error)
        }
        _ => FileError::new(error),
    })?;
    Ok(view.status().outcome())
}

/// Text from a file as one short line that cannot drive a terminal. `None` if that is empty.
pub(super) fn one_line(text: &str) -> Option<String> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
    let visible: String =
        text.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect();
    Some(visible.trim().to_owned()).filter(|text| !text.is_empty())
}
