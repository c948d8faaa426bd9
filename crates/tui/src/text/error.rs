//! Why an action changed nothing, as a message for the player.

use std::fmt;

use tictactoe_domain::Refusal;

use super::{cell_range, rules, sentence};
use crate::session::SessionError;

impl fmt::Display for SessionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Start(cause) => cause.to_string(),
            Self::NoNetwork => "there is no network".into(),
            Self::NoGame => "Wait: the game starts once your friend is connected".into(),
            Self::GameOver => "The game is over".into(),
            Self::ComputersTurn(player) => format!("Wait: {player} is thinking"),
            Self::FriendsTurn(player) => format!("Wait: it is {player}'s move"),
            Self::Unaided => "Hints, values and reviews are off until the game is over".into(),
            Self::InOpening => "That has to wait until the sides are chosen".into(),
            Self::ChoiceDue => "A side has to be chosen first".into(),
            Self::NoSuchChoice => "That choice is not open now".into(),
            Self::ChoiceIsFinal => "A choice is final, and so are the stones before it".into(),
            Self::OfferIsOpen => "A draw is on offer already: answer y or n, or move".into(),
            Self::Terms(cause) => sentence(&cause.to_string()),
            Self::Unavailable => sentence(&Refusal::Unavailable.to_string()),
            Self::Judging => "Wait: your move is being judged".into(),
            Self::PuzzleOver => "This puzzle is over".into(),
            Self::NotWithAFriend => "That cannot be done in a game with another terminal".into(),
            Self::Link(cause) => sentence(cause),
            Self::Refused(cell, Refusal::Taken, _) => format!("{cell} is taken"),
            Self::Refused(cell, Refusal::OffBoard, size) => {
                format!("{cell} is off the board, which is {}", cell_range(*size))
            }
            Self::Refused(cell, refusal, _) => format!("{cell}: {refusal}"),
            Self::Forbidden(forbidden) => rules::explanations(forbidden)[0].clone(),
            Self::NothingToUndo => "There is no move to take back".into(),
            Self::NothingToRedo => "There is no move to redo".into(),
            Self::NoPerson => "Only a person can resign".into(),
            Self::NoComputerMove => "The computer found no move".into(),
            Self::BadComputerMove(cause) => format!("The computer's move was refused: {cause}"),
            Self::Undo(cause) => cause.to_string(),
        })
    }
}
