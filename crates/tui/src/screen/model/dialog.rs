use tictactoe_domain::{Level, Name, Player, Record, Role};

use super::games::Games;
use super::new_game::NewGame;
use super::text_field::TextField;
use crate::screen::input::Field;

pub(crate) enum Dialog {
    NewGame(NewGame),
    Games(Games),
    ConfirmResign,
    /// Whether to leave a friend for this.
    ConfirmLeave(Box<Next>),
    /// With the first row in sight.
    Help(usize),
    Progress(usize),
    Prompt(TextField),
    /// The invitation, or how joining goes.
    Link,
    /// Where an invitation is pasted, with the guest's name.
    Join(TextField, Option<Name>),
    Study(StudyDialog),
}

pub(crate) enum StudyDialog {
    Comment(TextField),
    Save(Saving),
    /// With why it has to be asked.
    ConfirmReplace(Saving, String),
    /// Whether to quit with work that is not saved.
    ConfirmQuit,
    /// The level to play against from here, and the player's own side.
    Opponent(Level, Player),
}

#[derive(Clone)]
pub(crate) struct Saving {
    pub(crate) name: TextField,
    pub(crate) then_quits: bool,
}

/// What takes the place of the session's game.
#[derive(Clone)]
pub(crate) enum Next {
    Game(Record),
    /// The score goes on, if the rules and the players stay the same.
    GameWithScore(Record),
    Link(Role),
    Puzzles,
}

impl Dialog {
    /// Where typed text goes, if anywhere.
    pub(crate) fn text_field(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Prompt(field)
            | Self::Study(
                StudyDialog::Comment(field) | StudyDialog::Save(Saving { name: field, .. }),
            )
            | Self::Join(field, _)
            | Self::Games(Games { typed: field, .. }) => Some(field),
            Self::NewGame(NewGame { focus: Field::Name(player), names, .. }) => {
                Some(&mut names[*player])
            }
            _ => None,
        }
    }
}
