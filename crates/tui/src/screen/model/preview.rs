//! The moves that a puzzle shows after those that were played: what follows a wrong move, or the solution.

use tictactoe_domain::{Engine, Record, View};

use crate::session::Session;

pub(crate) struct Preview {
    /// How many of them are on the board.
    pub(crate) shown: usize,
    pub(crate) record: Record,
    pub(crate) view: View,
}

impl Preview {
    /// With at least the first move, as that is what is spoken of. `None` where there is none to show.
    pub(crate) fn of(session: &Session<impl Engine>, shown: usize) -> Option<Box<Self>> {
        let line = Some(session.attempt()?.preview()).filter(|line| !line.is_empty())?;
        let shown = shown.clamp(1, line.len());
        let record =
            line[..shown].iter().fold(session.record()?.clone(), |record, it| record.then(it.cell));
        Some(Box::new(Self { shown, view: session.settings.engine.review(&record).ok()?, record }))
    }
}
