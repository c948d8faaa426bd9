//! Which of a review's lessons are shown.

use tictactoe_domain::{Judgement, Player, Review};

/// More are not taken in at one sitting.
const MOST: usize = 3;

/// Those of the `reader`, or else the best of both players'. The first is the one to open on.
pub(crate) fn lessons(review: &Review, reader: Option<Player>) -> Vec<&Judgement> {
    let mut lessons = review.lessons();
    if lessons.iter().any(|judged| Some(judged.player) == reader) {
        lessons.retain(|judged| Some(judged.player) == reader);
    }
    lessons.truncate(MOST);
    lessons
}
