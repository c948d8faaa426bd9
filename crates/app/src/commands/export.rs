//! Writing one game as a file.

use anyhow::Result;
use tictactoe_engine::{Format, GameFile};
use tictactoe_tui::annotate;

use super::cli::{ExportArgs, FormatName};
use super::command_line::rule_options;
use super::console::{print, usage, warn};
use super::log_path::LogPath;
use super::lookup::{Found, Last, find};
use super::review::with_progress;

pub(super) fn run(args: &ExportArgs) -> Result<()> {
    let format = match args.format {
        FormatName::Sgf => Format::Sgf,
        _ if args.review => return Err(usage("only --format sgf can hold a --review")),
        FormatName::Psq => Format::Psq,
        FormatName::Moves => Format::Moves,
    };
    let log = LogPath::of(&args.log);
    let found = find(args.game.wanted()?, &log, Last::Any)?;
    let mut export = match &found {
        Found::File(file) => file.write(format),
        logged => GameFile::new(logged.whole(&log)?).write(format),
    };
    // The tree has the log's date, and can take a review.
    if format == Format::Sgf && (args.review || matches!(found, Found::Logged(_))) {
        let mut tree = found.into_tree();
        if args.review {
            let review = with_progress(&tree.game, args.think_ms)?;
            annotate(&mut tree, &review);
        }
        export.text = GameFile::write_tree(&tree);
    }
    if let Some(loss) = export.loss {
        let options = rule_options(export.needs).join(" ");
        warn(if options.is_empty() {
            loss
        } else {
            format!("{loss}; read it back with {options}")
        });
    }
    Ok(print(export.text)?)
}
