//! The help that the game in play has had, until it is on record.

use tictactoe_domain::{Cell, Engine, View};

use crate::session::Session;

#[derive(Default)]
pub(crate) struct HelpTaken {
    /// It waits for a person's turn, as only then can a hint be logged.
    owed: Option<Cell>,
    /// The game's position when the last hint was logged.
    noted_at: Option<View>,
}

impl HelpTaken {
    pub(crate) fn advised(&mut self, cell: Cell) {
        self.owed.get_or_insert(cell);
    }

    /// However much is tried or shown in a study, it counts once while the `game` stays as it is.
    pub(crate) fn studied(&mut self, cell: Cell, game: &View) {
        if self.noted_at.as_ref() != Some(game) {
            self.advised(cell);
        }
    }

    pub(crate) fn put_on_record(&mut self, session: &mut Session<impl Engine>) {
        let Some(game) = session.game().filter(|game| !game.is_computers_turn()) else { return };
        let Some(cell) = self.owed.take() else { return };
        // A hint must be a legal move, and that of another position may be none here.
        let legal = game.view().legal_cells();
        if let Some(cell) =
            Some(cell).filter(|&it| legal.contains(it)).or_else(|| legal.iter().next())
        {
            self.noted_at = Some(game.view().clone());
            session.note_hint(cell);
        }
    }
}
