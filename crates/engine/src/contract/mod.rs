//! A suite that checks any [`Engine`] against the promises in the domain crate's documentation.
//!
//! It uses nothing else of this crate: what it expects comes from a slow, plain scan of the board.
//!
//! ```
//! tictactoe_engine::contract::check(&tictactoe_engine::StandardEngine)?;
//! # Ok::<(), tictactoe_engine::contract::Violation>(())
//! ```

mod oracle;
mod renju;
mod runs;
mod violation;
mod walk;

use fastrand::Rng;
use tictactoe_domain::{Board, Engine, Invalid, Player, Record, Rules, Setup, Size, Variant};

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

/// The sides of the boards for renju and caro, and how many games to play on each.
const CLUB_BOARDS: [(usize, usize, usize); 3] = [(9, 1, 20), (6, 6, 4), (8, 7, 2)];
/// How many set-ups of each kind have their first view checked. One game is played from each kind.
const SETUPS: usize = 60;
/// In renju h5 is no double three, as the row's three needs e5, which would be one. Random boards
/// seldom have that.
const NESTED_THREES: &str = "........../........../....X..X../....X..X../.....XX..O/...X....../..X......./........../..........";

/// Plays a fixed set of games on `engine`, with refusals, resignations and take-backs, on square,
/// oblong and one-row boards, with and without the exact rule. It does the same with renju, caro and
/// crowded set-ups, unless the engine refuses those as
/// [unknown](tictactoe_domain::StartError::UnknownRules), and with agreed draws, unless it
/// refuses those. Clocks and swap2 are not checked.
///
/// Later releases may check more of the same promises.
///
/// # Errors
/// The first promise that the engine breaks.
pub fn check(engine: &impl Engine) -> Result<(), Violation> {
    let rng = &mut Rng::with_seed(1);
    let rules = |columns, rows, in_a_row| {
        Size::new(columns, rows).and_then(|size| Rules::new(size, in_a_row)).map_err(invalid)
    };
    for (columns, rows, in_a_row, games) in BOARDS {
        for exact in [false, true] {
            let record = Record::new(rules(columns, rows, in_a_row)?.with_exact(exact));
            (0..games).try_for_each(|_| Walk::run(engine, &record, rng))?;
        }
    }
    for (columns, rows, games) in CLUB_BOARDS {
        for rules in club_rules(rules(columns, rows, 5)?)? {
            (0..games).try_for_each(|_| Walk::run_if_known(engine, &Record::new(rules), rng))?;
        }
    }
    let plain = [rules(3, 3, 3)?, rules(5, 4, 3)?.with_exact(true)];
    for rules in
        [&plain[..], &club_rules(rules(7, 2, 5)?)?, &club_rules(rules(11, 10, 5)?)?].concat()
    {
        let mut is_first = true;
        for _ in 0..SETUPS {
            let record = crowded(rules, rng)?;
            if walk::review_start(engine, &record)? && std::mem::take(&mut is_first) {
                Walk::run_if_known(engine, &record, rng)?;
            }
        }
    }
    let setup = Setup::parse(NESTED_THREES, Some(Player::X)).map_err(invalid)?;
    let [renju, ..] = club_rules(Rules::new(setup.size(), 5).map_err(invalid)?)?;
    let record = Record::new(renju).with_setup(Some(setup)).map_err(invalid)?;
    walk::review_start(engine, &record).map(drop)
}

/// For values of the suite's own, which are all valid.
fn invalid(cause: Invalid) -> Violation {
    Violation(cause.to_string())
}

fn club_rules(five: Rules) -> Result<[Rules; 3], Violation> {
    let [renju, caro] =
        [Variant::Renju, Variant::Caro].map(|it| five.with_variant(it).map_err(invalid));
    let caro = caro?;
    Ok([renju?, caro, caro.with_exact(true)])
}

/// A set-up with more of X's marks than a game would leave, as those make the forbidden cells.
fn crowded(rules: Rules, rng: &mut Rng) -> Result<Record, Violation> {
    let (x, o, mut board) = (rng.u8(15..40), rng.u8(..20), Board::empty(rules));
    for cell in rules.size().cells() {
        let roll = rng.u8(..100);
        if roll < x + o {
            let player = if roll < x { Player::X } else { Player::O };
            board = board.with_mark(cell, player).unwrap_or(board);
        }
    }
    let setup = Setup::new(&board, if rng.u8(..4) == 0 { Player::O } else { Player::X });
    Record::new(rules).with_setup(Some(setup)).map_err(invalid)
}
