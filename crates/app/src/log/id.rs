use std::hash::{BuildHasher, RandomState};

use tictactoe_domain::GameId;

/// No `i`, `l`, `o` or `u`, which are easily misread.
const ID_LETTERS: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;

/// A generator seeded by the operating system, so that processes started together differ.
pub(crate) fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(RandomState::new().hash_one(()))
}

/// A random id for a game or a series.
pub(crate) fn new_id() -> Option<GameId> {
    let mut random = random();
    let letters = (0..ID_LENGTH).map(|_| char::from(ID_LETTERS[random.usize(..ID_LETTERS.len())]));
    letters.collect::<String>().parse().ok()
}
