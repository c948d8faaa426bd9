use tictactoe_domain::Name;

use super::games::Games;
use super::setup::Setup;
use super::text_field::TextField;
use crate::screen::input::Field;

pub(crate) enum Dialog {
    Setup(Setup),
    Games(Games),
    ConfirmResign,
    /// With the first row in sight.
    Help(usize),
    Prompt(TextField),
    /// The invitation, or how joining goes.
    Link,
    /// Where an invitation is pasted, with the guest's name.
    Join(TextField, Option<Name>),
}

impl Dialog {
    /// Where typed text goes, if anywhere.
    pub(crate) fn text_field(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Prompt(field)
            | Self::Join(field, _)
            | Self::Games(Games { typed: field, .. }) => Some(field),
            Self::Setup(Setup { focus: Field::Name(player), names, .. }) => {
                Some(&mut names[*player])
            }
            _ => None,
        }
    }
}
