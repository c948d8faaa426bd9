use std::fmt;
use std::str::FromStr;

use crate::{Invalid, Player};

/// What a player decides in a [`Swap2`] opening. Spelled `X`, `O` or `add_two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// To play this side from now on.
    Take(Player),
    /// To place an O and an X, and leave the choice to the opener.
    AddTwo,
}

const CHOICES: [Choice; 3] = [Choice::Take(Player::X), Choice::Take(Player::O), Choice::AddTwo];

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(side) => side.fmt(f),
            Self::AddTwo => f.pad("add_two"),
        }
    }
}

impl FromStr for Choice {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let choice = CHOICES.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
        choice.ok_or_else(|| Invalid::text(text, "a choice: X, O or add_two"))
    }
}

/// How far a swap2 opening has come: its choices, which it is spelled as, between spaces. The default
/// has none.
///
/// The opener, who is seated as X, places X, O and X. The other player then takes a side, or adds an O
/// and an X and lets the opener take one. O moves next. The stones are a game's first moves.
///
/// ```
/// use tictactoe_domain::{Cell, Choice, Name, PerPlayer, Player, Record, Rules, Swap2};
///
/// let ann: Name = "Ann".parse()?;
/// let record = Record::new(Rules::for_size("15".parse()?))
///     .with_names(PerPlayer::new(Some(ann.clone()), None))
///     .with_swap2(Some(Swap2::default()))?
///     .with_moves(Cell::parse_list("h8 h9 b2")?);
/// assert_eq!((record.to_act(), record.due_choices().len()), (Player::O, 3));
///
/// let record = record.choosing(Choice::Take(Player::X)).ok_or("no choice is due")?;
/// assert_eq!(record.names()[Player::O], Some(ann));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swap2 {
    has_added: bool,
    taken: Option<Player>,
}

impl Swap2 {
    /// How many stones the opening has: three, or five once two are to be added.
    pub const fn stones(self) -> usize {
        if self.has_added { 5 } else { 3 }
    }

    /// The choices so far.
    pub fn choices(self) -> impl Iterator<Item = Choice> {
        self.has_added.then_some(Choice::AddTwo).into_iter().chain(self.taken.map(Choice::Take))
    }

    /// Whether a side has been taken.
    pub(crate) const fn is_over(self) -> bool {
        self.taken.is_some()
    }

    /// Those of the next choice, once the stones are placed.
    pub(crate) fn options(self) -> &'static [Choice] {
        match self.taken {
            Some(_) => &[],
            None if self.has_added => &CHOICES[..2],
            None => &CHOICES,
        }
    }

    /// The seat that makes the last choice. The other places the stones before it.
    pub(crate) const fn chooser(self) -> Player {
        if self.has_added { Player::X } else { Player::O }
    }

    pub(crate) fn has_swapped(self) -> bool {
        self.taken.is_some_and(|side| side != self.chooser())
    }

    /// How many stones were on the board at the last choice that was made.
    pub(crate) const fn settled_stones(self) -> usize {
        match self {
            Self { taken: Some(_), .. } => self.stones(),
            Self { has_added: true, .. } => 3,
            _ => 0,
        }
    }

    pub(crate) fn then(self, choice: Choice) -> Option<Self> {
        self.options().contains(&choice).then_some(match choice {
            Choice::Take(side) => Self { taken: Some(side), ..self },
            Choice::AddTwo => Self { has_added: true, ..self },
        })
    }

    /// Without the choices that were made with more than so many `stones` on the board.
    pub(crate) fn up_to(self, stones: usize) -> Self {
        let taken = self.taken.filter(|_| stones >= self.stones());
        Self { has_added: self.has_added && stones >= 3, taken }
    }
}

impl fmt::Display for Swap2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.choices().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Swap2 {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        text.split_whitespace().try_fold(Self::default(), |opening, word| {
            opening.then(word.parse()?).ok_or_else(|| Invalid::text(text, "an order of choices"))
        })
    }
}
