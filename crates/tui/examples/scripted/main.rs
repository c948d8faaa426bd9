//! The real full screen on a fake engine, for work on the front end alone. By the script, whoever
//! makes the seventh move wins.

mod fake;

use tictactoe_domain::Record;
use tictactoe_tui::{Error, Frontend, Opening};

fn main() -> Result<(), Error> {
    let script = fake::Script { won_at: 7, dead_at: usize::MAX };
    Frontend::new(script, script).full_screen(Opening::Play(Record::default())).map(drop)
}
