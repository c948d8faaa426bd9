//! Commands in a replay.

use tictactoe_domain::{Engine, StartError};

use crate::screen::input::Command;
use crate::screen::model::Model;

impl<E: Engine> Model<E> {
    pub(super) fn in_replay(&mut self, command: Command) -> Result<(), StartError> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        match command {
            Command::Move(right, up) => {
                replay.go_to(replay.ply().saturating_add_signed(right - up))
            }
            Command::Watch(ply) => replay.go_to(ply),
            Command::Autoplay => replay.toggle_autoplay(),
            Command::Close if self.session.is_some() => self.replay = None,
            Command::PlayOn => match (replay.playable(), &mut self.session) {
                (None, _) => self.note = Some("The game is over here: step back first".into()),
                (Some(record), Some(session)) if replay.is_live => {
                    let outcome = session.rewind(record.moves().len());
                    self.report(outcome);
                    self.replay = None;
                }
                (Some(record), _) => self.start(record)?,
            },
            _ => {}
        }
        Ok(())
    }
}
