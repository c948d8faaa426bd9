//! `puzzle`, `puzzle list` and `progress`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use tictactoe_domain::{Cancel, GameId, Name, Puzzle};
use tictactoe_engine::built_in_puzzles;
use tictactoe_tui::Opening;

use super::cli::{PlayerArg, PuzzleArgs, PuzzleListArgs, ReportArgs};
use super::console::{print, say, usage};
use super::front::{Launch, own_name};
use super::json::{self, ProgressJson, PuzzleJson};
use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::lookup::is_file;
use super::puzzle_file::{PuzzleFile, puzzle_of};
use super::trainer::Supply;
use crate::log::read::Query;
use crate::training::{History, Wanted, daily, in_move_of, origin_in};

impl PlayerArg {
    fn name(&self) -> Result<Option<Name>> {
        if self.name.is_some() { Ok(self.name.clone()) } else { own_name(true) }
    }

    /// It warns of the log's faults.
    fn history(&self, log: &LogPath) -> Result<History> {
        let mut history = History::of(self.name()?.as_ref(), TimeZone::system());
        LogReader::new(log)?.each_game(None, |logged| history.add(logged))?;
        Ok(history)
    }
}

pub(super) fn play(args: &PuzzleArgs) -> Result<()> {
    let (path, name) = (args.front.log_to_write()?, args.choice.player.name()?);
    let (options, cancel) = (args.position.rules.options()?, &Cancel::default());
    let (kind, is_own) = (args.choice.kind, args.choice.mine);
    let file = args.game.as_deref().filter(|word| is_file(word));
    let is_given = options.setup.is_some() || args.position.moves.is_some();
    if file.is_some() && is_own {
        return Err(usage("--mine takes its puzzles from the log, so it does not go with a file"));
    }
    if file.is_none() && args.nth.nth.is_some() {
        return Err(usage("--nth is for a game file"));
    }
    if file.is_none() && !is_given && (options.exact || options.in_a_row.is_some()) {
        return Err(usage(
            "--in-a-row and --exact are for a file or a position; --size and --rule choose among the puzzles",
        ));
    }
    let wanted = Wanted { kind, is_own, size: options.size, variant: options.variant };
    let mut supply = Supply::new(wanted, args.thinking.first_seed());
    let nth = args.nth.nth.unwrap_or(NonZeroUsize::MIN);
    supply.file = file.map(|file| PuzzleFile::open(file, nth, options)).transpose()?;
    let (whose, remark) = ((&path, name.as_ref()), &mut |remark| say(format_args!("{remark}.")));
    let first = match args.game.as_deref() {
        Some(id) if file.is_none() => Some(by_id(id, &mut supply, whose)?),
        None if is_given => puzzle_of(&args.position.record()?, kind, cancel)
            .map_err(|cause| remark(format!("This position is passed over: {cause}")))
            .ok(),
        None if args.daily
            && let Some(puzzle) = daily(wanted, SystemTime::now()) =>
        {
            Some(puzzle)
        }
        _ => supply.next(whose, &[], cancel, remark)?,
    };
    let Some(first) = first else { return Ok(()) };
    let launch =
        Launch { name, puzzles: Some(supply), ..Launch::new(path, args.front.wants_lines()) };
    args.front.run(Opening::Puzzle(Box::new(first)), &args.thinking, launch)
}

/// One that is built in, that names a move of a logged game, or that the player has tried.
fn by_id(
    word: &Path,
    supply: &mut Supply,
    (path, player): (&LogPath, Option<&Name>),
) -> Result<Puzzle> {
    let missing = || {
        format!(
            "{} is no game file, and no puzzle's id; `tictactoe puzzle list` has them",
            word.display()
        )
    };
    let id: GameId = word.to_str().and_then(|word| word.parse().ok()).with_context(missing)?;
    let cancel = &Cancel::default();
    if let Some(puzzle) =
        built_in_puzzles().iter().find(|it| it.id.as_str().eq_ignore_ascii_case(id.as_str()))
    {
        return Ok(puzzle.clone());
    }
    if let Some(origin) = origin_in(&id).filter(|_| path.is_regular_file()) {
        let games = LogReader::new(path)?.find(Query::Prefix(&origin.game))?;
        if let Some(puzzle) = games.iter().find_map(|logged| in_move_of(&logged.game, &id, cancel))
        {
            return Ok(puzzle);
        }
    }
    supply.history(path, player)?.find(&id, cancel).with_context(missing)
}

pub(super) fn list(args: &PuzzleListArgs) -> Result<()> {
    let wanted =
        Wanted { kind: args.choice.kind, size: args.size, variant: args.rule, is_own: false };
    let mut puzzles: Vec<Puzzle> = match args.choice.mine {
        true => args
            .choice
            .player
            .history(&LogPath::of(&args.report.log))?
            .own_puzzles(usize::MAX, &Cancel::default())
            .cloned()
            .collect(),
        false => built_in_puzzles().into(),
    };
    puzzles.retain(|puzzle| wanted.takes(puzzle));
    if puzzles.is_empty() {
        say(if args.choice.mine {
            "Your recent games have no such puzzle."
        } else {
            "There is no such puzzle."
        });
        return Ok(());
    }
    Ok(print(match args.report.json {
        true => puzzles.iter().map(|puzzle| json::line(&PuzzleJson::of(puzzle))).collect(),
        false => args.report.look.printer().puzzles(&puzzles),
    })?)
}

pub(super) fn progress(player: &PlayerArg, report: &ReportArgs) -> Result<()> {
    let progress = player.history(&LogPath::of(&report.log))?.progress(SystemTime::now());
    Ok(print(match report.json {
        true => json::line(&ProgressJson::of(&progress)),
        false => report.look.printer().progress(&progress, player.name()?.as_ref()),
    })?)
}
