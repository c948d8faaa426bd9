//! Going from a study's position into a game.

use tictactoe_domain::{Engine, Level, Player, Record, Seat};

use crate::screen::input::{Command, Field};
use crate::screen::model::{Dialog, Mode, Model, Next, StudyDialog, Tie, Viewer, level_in};
use crate::session::Action;
use crate::study::{StudyError, moves_after};

impl<E: Engine> Model<E> {
    /// It offers the level of the game's own computer, or else the best.
    pub(super) fn ask_for_opponent(&mut self) {
        let Some(viewer) = self.viewer() else { return };
        if viewer.playable().is_none() {
            return self.note = Some(StudyError::GameOver.to_string());
        }
        // Of two computers, that of X.
        let level = level_in(viewer.study.game().seats().swapped());
        let dialog = StudyDialog::Opponent(level.unwrap_or(Level::Best), viewer.study.to_move());
        self.dialog = Some(Dialog::Study(dialog));
    }

    pub(super) fn choose_opponent(&mut self, level: Level, side: Player, command: Command) {
        let (number, side) = match command {
            Command::Close => return,
            Command::Accept => {
                let Some(record) = self.viewer().and_then(Viewer::playable) else { return };
                // Those who played the game are not those who play now.
                let record =
                    record.with_names(Default::default()).with_remote(None).with_seed(None);
                let record = record
                    .reseated(side, Seat::Human)
                    .reseated(side.opponent(), Seat::Computer(level));
                self.go_to(Next::Game(record));
                return;
            }
            Command::Move(right, 0) => (level.number().saturating_add_signed(right), side),
            Command::Move(..) => (level.number(), side.opponent()),
            Command::Digit(0) => (Level::Best.number(), side),
            Command::Digit(number) | Command::Set(Field::Level, number) => (number, side),
            Command::Set(Field::Seat(side), _) => (level.number(), side),
            _ => (level.number(), side),
        };
        let dialog = StudyDialog::Opponent(Level::from_number(number).unwrap_or(level), side);
        self.dialog = Some(Dialog::Study(dialog));
    }

    pub(super) fn play_on(&mut self) {
        let Some(viewer) = self.viewer() else { return };
        let Some(record) = viewer.playable() else {
            return self.note = Some(StudyError::GameOver.to_string());
        };
        // After an exercise on a computer's move the player takes its place, and still plays a computer.
        let (seats, mover) = (record.seats(), viewer.exercise.as_ref().map(|it| it.judged.player));
        if let Some(mover) = mover.filter(|&mover| seats[mover] != Seat::Human) {
            let opponent = mover.opponent();
            let other = if seats[opponent] == Seat::Human { seats[mover] } else { seats[opponent] };
            self.go_to(Next::Game(record.reseated(mover, Seat::Human).reseated(opponent, other)));
            return;
        }
        let is_earlier = |game: &Record| moves_after(&record, game).is_some();
        if viewer.tie == Tie::Live
            && self.session.can_rewind_to(record.moves().len())
            && self.session.record().is_some_and(is_earlier)
        {
            self.act(Action::Rewind(record.moves().len()));
            self.set_mode(Mode::Play);
        } else {
            self.go_to(Next::Game(record));
        }
    }
}
