use std::io;

use clap::{Arg, CommandFactory};

use super::cli::Cli;

/// What the command line's definition cannot say.
const REFERENCE: &str = "\
.SH KEYS
The arrows or hjkl move the cursor, and Enter, Space or a click places a mark.
The footer shows the other keys, and ? lists them all.
.SH ENVIRONMENT
.TP
TICTACTOE_LOG
The move log, in place of $XDG_STATE_HOME/tictactoe/moves.jsonl.
.TP
TICTACTOE_NAME
Your name against the computer, and with a friend in another terminal.
.TP
NO_COLOR, CLICOLOR=0, CLICOLOR_FORCE
Turn color off, or on even in a pipe. The option \\-\\-theme beats them.
.TP
LC_ALL, LC_CTYPE, LANG, TERM
Choose ASCII where the locale is not UTF\\-8, or the terminal lacks block characters.
.SH EXIT STATUS
0 for success, 1 for a failure, and 2 for wrong usage.
";

/// The manual, as one page: the program, and then each command with its options.
pub(super) fn page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (mut page, whole) = (Vec::new(), clap_mangen::Man::new(program.clone()));
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in
        program.get_subcommands().flat_map(|c| [c].into_iter().chain(c.get_subcommands()))
    {
        // An option that the program itself has is described once, above.
        let is_described =
            |arg: &Arg| program.get_arguments().any(|other| other.get_id() == arg.get_id());
        let brief = command.clone().mut_args(|arg| {
            let hidden = is_described(&arg);
            arg.hide(hidden)
        });
        let (mut part, man) = (Vec::new(), clap_mangen::Man::new(command.clone()));
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        clap_mangen::Man::new(brief).render_options_section(&mut part)?;
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        let part = String::from_utf8_lossy(&part).replace(".SH ", ".SS ");
        page.extend(part.replacen(".SS DESCRIPTION", &format!(".SH \"{name}\""), 1).bytes());
    }
    let examples = program.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.trim_start_matches("Examples:\n").replace('-', r"\-");
    page.extend(format!("{REFERENCE}.SH EXAMPLES\n.nf\n{examples}\n.fi\n").bytes());
    Ok(page)
}
