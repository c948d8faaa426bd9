//! The commands that look at one game.

use std::time::{Duration, Instant};

use anyhow::Result;
use tictactoe_domain::{Computer, Engine, Question, Scope, Tree};
use tictactoe_engine::{ParallelComputer, StandardComputer, StandardEngine};
use tictactoe_tui::find_mistakes;

use super::cli::{AnalyzeArgs, GameArgs, PlayArgs, ReportArgs};
use super::console::print;
use super::json::{self, AnalysisJson, GameJson};
use super::log_path::LogPath;
use super::lookup::{Found, Last, Wanted, find};

pub(super) fn show(game: &GameArgs, args: &ReportArgs) -> Result<()> {
    let found = find(game.wanted()?, &LogPath::of(&args.log), Last::Any)?;
    let (view, printer) = (StandardEngine.review(&found.known_part())?, args.look.printer());
    let text = match found {
        Found::File(file) if args.json => {
            json::line(&GameJson::unlogged(&file.named_record(), view.status()))
        }
        Found::Logged(logged) if args.json => json::line(&GameJson::logged(&logged)),
        Found::File(file) => {
            let tree = file.into_tree();
            printer.game(&tree.game, &view) + &printer.annotations(&tree)
        }
        Found::Logged(logged) => printer.story_with_thoughts(
            &logged.game,
            &view,
            &logged.opening,
            &logged.events,
            &logged.thoughts,
        ),
    };
    Ok(print(text)?)
}

/// A replay without a terminal.
pub(super) fn print_positions(tree: &Tree, args: &PlayArgs) -> Result<()> {
    let record = &tree.game;
    let (printer, last) = (args.front.look.printer(), record.moves().len());
    print(printer.names(record))?;
    for ply in 0..=last {
        let part = if ply == last { record.clone() } else { record.clone().truncated(ply) };
        print(printer.position_after(ply, &StandardEngine.review(&part)?))?;
    }
    print(printer.annotations(tree))?;
    let time = Duration::from_millis(args.thinking.think_ms);
    Ok(print(printer.mistakes(&find_mistakes(&StandardEngine, &StandardComputer, record, time)?))?)
}

pub(super) fn analyze(args: &AnalyzeArgs) -> Result<()> {
    let log = LogPath::of(&args.report.log);
    let record = match args.game.as_deref() {
        None => args.position.record()?,
        name => find(Wanted::new(name, args.nth, &args.position.rules)?, &log, Last::Any)?
            .whole(&log)?,
    };
    let (began, time) = (Instant::now(), Duration::from_millis(args.thinking.think_ms));
    let view = StandardEngine.review(&record)?;
    let analysis = Question::about(&view, time).and_then(|mut question| {
        question.seed = args.thinking.seed.unwrap_or_default();
        ParallelComputer::new(args.thinking.threads())
            .analyze(&question, if args.each { Scope::EachMove } else { Scope::BestMove })
    });
    if args.report.json {
        let report = AnalysisJson::of(&view, analysis.as_ref(), args.each);
        return Ok(print(json::line(&report))?);
    }
    let left = time.saturating_sub(began.elapsed());
    let mistakes = find_mistakes(&StandardEngine, &StandardComputer, &record, left)?;
    let printer = args.report.look.printer();
    Ok(print(printer.names(&record) + &printer.analysis(&view, analysis.as_ref(), &mistakes))?)
}
