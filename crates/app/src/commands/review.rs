//! Judging every move of one game.

use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use tictactoe_domain::{Cancel, Computer, Engine, Record, Review};
use tictactoe_engine::{StandardComputer, StandardEngine};

use super::cli::ReviewArgs;
use super::console::print;
use super::json::{self, ReviewJson};
use super::log_path::LogPath;
use super::lookup::{Last, Wanted, find};

/// A shorter review is over before its progress could be read.
const LONG: Duration = Duration::from_millis(500);

pub(super) fn run(args: &ReviewArgs) -> Result<()> {
    let log = LogPath::of(&args.report.log);
    let record = match args.game.as_deref() {
        None if args.position.moves.is_some() || args.position.rules.board.is_some() => {
            args.position.record()?
        }
        name => find(Wanted::new(name, args.nth, &args.position.rules)?, &log, Last::Any)?
            .whole(&log)?,
    };
    let review = with_progress(&record, args.think_ms)?;
    if args.report.json {
        return Ok(print(json::line(&ReviewJson::of(&review, record.rules())))?);
    }
    Ok(print(args.report.look.printer().review(
        &record,
        StandardEngine.review(&record)?.status(),
        &review,
    ))?)
}

/// Reviews `record`, and shows a terminal that it does.
pub(super) fn with_progress(record: &Record, think_ms: u64) -> Result<Review> {
    let time = Duration::from_millis(think_ms);
    let progress = if time < LONG { ProgressBar::hidden() } else { ProgressBar::no_length() };
    let template = format!("Reviewing {{spinner}} {{elapsed}} of at most {time:?}");
    progress.set_style(ProgressStyle::with_template(&template)?.tick_chars(r"-\|/ "));
    progress.enable_steady_tick(Duration::from_millis(200));
    let review = StandardComputer.review_game(record, time, &Cancel::default(), &mut drop);
    progress.finish_and_clear();

    review.context("this game cannot be reviewed")
}
