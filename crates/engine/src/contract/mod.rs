//! A suite that checks any [`Engine`] against the promises in the domain crate's documentation.
//!
//! It uses nothing else of this crate: what it expects comes from a slow, plain scan of the board.
//!
//! ```
//! tictactoe_engine::contract::check(&tictactoe_engine::StandardEngine)?;
//! # Ok::<(), tictactoe_engine::contract::Violation>(())
//! ```

mod oracle;
mod violation;
mod walk;

use fastrand::Rng;
use tictactoe_domain::{Engine, Invalid, Rules, Size};

pub use self::violation::Violation;
use self::walk::Walk;

/// Columns, rows, how many in a row, and how many games to play. Small boards come first, so that
/// a fault is shown by few moves.
const BOARDS: [(usize, usize, usize, usize); 13] = [
    (3, 3, 3, 60),
    (1, 1, 1, 1),
    (2, 2, 2, 4),
    (3, 2, 1, 2),
    (8, 1, 3, 20),
    (1, 7, 2, 20),
    (4, 3, 3, 20),
    (2, 6, 4, 10),
    (5, 5, 3, 30),
    (6, 5, 4, 20),
    (7, 7, 5, 4),
    (26, 3, 4, 2),
    (3, 26, 4, 2),
];

/// Plays a fixed set of games on `engine`, with refusals, resignations and take-backs, on square,
/// oblong and one-row boards, with and without the exact rule.
///
/// Later releases may check more of the same promises.
///
/// # Errors
/// The first promise that the engine breaks.
pub fn check(engine: &impl Engine) -> Result<(), Violation> {
    let mut rng = Rng::with_seed(1);
    for (columns, rows, in_a_row, games) in BOARDS {
        let rules = Size::new(columns, rows).and_then(|size| Rules::new(size, in_a_row));
        let rules = rules.map_err(|cause: Invalid| Violation(cause.to_string()))?;
        for exact in [false, true] {
            for _ in 0..games {
                Walk::run(engine, rules.with_exact(exact), &mut rng)?;
            }
        }
    }
    Ok(())
}
