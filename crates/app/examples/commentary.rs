//! A second observer beside the log, which calls out moves and wins. Neither the engine nor the
//! front end changes for it.
//!
//! `cargo run -p tictactoe-app --example commentary -- moves.jsonl`

use std::io::{self, Write};

use anyhow::{Context, Result};
use tictactoe_app::{MoveLog, Observed, Observer};
use tictactoe_domain::{Cell, Event, Level, PerPlayer, Record, Seat, View};
use tictactoe_engine::{StandardComputer, StandardEngine};
use tictactoe_tui::Frontend;

struct Commentator;

impl Observer for Commentator {
    fn observe(&mut self, event: Event, _: &Record, view: &View) {
        let remark = match event {
            Event::Played { player, cell, .. } => format!("{player} goes for {cell}!"),
            Event::Ended(outcome) if outcome.winner().is_some() => {
                format!("What a finish: {}", Cell::spell_list(view.winning_cells().iter()))
            }
            _ => return,
        };
        let _ = writeln!(io::stderr(), "[commentary] {remark}");
    }
}

fn main() -> Result<()> {
    let log = MoveLog::new(std::env::args_os().nth(1).context("name a file to log to")?);
    let engine = Observed::new(StandardEngine, || log.observer());
    let engine = Observed::new(engine, || Commentator);

    let seats = PerPlayer::new(Seat::Computer(Level::Best), Seat::Computer(Level::Easy));
    let frontend = Frontend::new(engine, StandardComputer).with_notices(log.clone());
    frontend.line_mode(Record::default().with_seats(seats), None)?;
    Ok(())
}
