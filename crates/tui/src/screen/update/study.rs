//! Commands in a replay.

use tictactoe_domain::{Engine, Seat};

use crate::screen::input::Command;
use crate::screen::model::{Mode, Model, Next};
use crate::session::Action;

impl<E: Engine> Model<E> {
    pub(super) fn in_study(&mut self, command: Command) {
        let Mode::Study(viewer) = &mut self.mode else { return };
        match command {
            Command::Move(right, up) => {
                viewer.go_to(viewer.ply().saturating_add_signed(right - up))
            }
            Command::Watch(ply) => viewer.go_to(ply),
            Command::NextMark(is_forward) => match viewer.next_mark(is_forward) {
                Some(ply) => viewer.go_to(ply),
                None if viewer.is_reviewed => {
                    self.note = Some("There is no other mistake that way".into())
                }
                None => self.note = Some("No other mistake has been found yet".into()),
            },
            Command::TryAgain => {
                let Some((_, mover)) = viewer.mark() else { return };
                viewer.go_to(viewer.ply() - 1);
                let (seats, opponent) = (viewer.record.seats(), mover.opponent());
                let Some(record) = viewer.playable().filter(|_| seats[mover] != Seat::Human) else {
                    return self.in_study(Command::PlayOn);
                };
                // The player takes the computer's place, and still has a computer to play against.
                let other =
                    if seats[opponent] == Seat::Human { seats[mover] } else { seats[opponent] };
                self.go_to(Next::Game(
                    record.reseated(mover, Seat::Human).reseated(opponent, other),
                ));
            }
            Command::Autoplay => viewer.toggle_autoplay(),
            Command::Close if self.session.game().is_some() => self.mode = Mode::Play,
            Command::PlayOn => match viewer.playable() {
                None => self.note = Some("The game is over here: step back first".into()),
                Some(record) if viewer.is_live => {
                    self.act(Action::Rewind(record.moves().len()));
                    self.mode = Mode::Play;
                }
                Some(record) => _ = self.go_to(Next::Game(record)),
            },
            _ => {}
        }
    }
}
