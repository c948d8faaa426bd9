//! `study`, and `replay`, which opens the same screen.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tictactoe_domain::Tree;
use tictactoe_engine::GameFile;
use tictactoe_tui::{Opening, StudyStart};

use super::cli::{GameArgs, PlayArgs, StudyArgs};
use super::console::warn;
use super::front::Launch;
use super::inspect::print_positions;
use super::log_path::LogPath;
use super::lookup::{Found, Last, Wanted, find};

pub(super) fn study(args: &StudyArgs) -> Result<()> {
    let start = match args.game.as_deref() {
        None => {
            let mut start = StudyStart::new(Tree::new(args.position.record()?));
            start.is_at_end = true;
            start
        }
        name => start_of(
            Wanted::new(name, args.nth, &args.position.rules)?,
            &LogPath::of(&args.front.log),
        )?,
    };
    let launch = Launch::new(args.front.log_to_write()?, args.front.wants_lines());
    args.front.run(Opening::Study(Box::new(start)), &args.thinking, launch)
}

pub(super) fn replay(game: &GameArgs, args: &PlayArgs) -> Result<()> {
    let mut start = start_of(game.wanted()?, &LogPath::of(&args.front.log))?;
    start.tree.game = args.seated(start.tree.game)?;
    if args.wants_lines() {
        return print_positions(&start.tree, args);
    }
    args.play(Opening::Study(Box::new(start)), args.front.log_to_write()?, None)
}

fn start_of(wanted: Wanted<'_>, log: &LogPath) -> Result<StudyStart> {
    let found = find(wanted, log, Last::Any)?;
    if matches!(&found, Found::Logged(logged) if logged.game.damaged) {
        warn("this game is damaged, and only its first part is known");
    }
    // A save must not turn another format into SGF, nor leave one game of several.
    let is_whole = |path: &&Path| {
        *path != Path::new("-")
            && path.is_file()
            && fs::read(path).is_ok_and(|it| GameFile::is_one_sgf_game(&it))
    };
    let file = wanted.name.filter(is_whole);
    let mut start = StudyStart::new(found.into_tree());
    start.file = file.and_then(Path::to_str).map(String::from);
    Ok(start)
}
