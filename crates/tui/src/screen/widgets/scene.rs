use tictactoe_domain::{Engine, Record, View};

use super::lesson::Lesson;
use super::palette::Palette;
use crate::screen::layout::Areas;
use crate::screen::model::Model;

/// What every widget of one frame reads.
pub(super) struct Scene<'a, E: Engine> {
    pub(super) model: &'a Model<E>,
    /// The game in sight.
    pub(super) record: &'a Record,
    pub(super) view: &'a View,
    pub(super) areas: Areas,
    pub(super) palette: Palette,
    pub(super) lesson: Option<Lesson>,
}
