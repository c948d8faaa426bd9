//! What each command does.

mod brain;
mod cli;
mod command_line;
mod console;
mod exit_message;
mod export;
mod front;
mod inspect;
mod json;
mod link;
mod log;
mod log_audit;
mod log_games;
mod log_path;
mod log_reader;
mod look;
mod lookup;
mod manual;
mod parse;
mod play;
mod position;
mod puzzle;
mod puzzle_file;
mod review;
mod spool;
mod study;
mod study_files;
mod thinking;
mod trainer;
mod when;

use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

use anyhow::Result;
use clap::CommandFactory;

use self::cli::{Cli, Command, LogCommand, PuzzleCommand};
use self::console::{Usage, print};

/// Runs the program on this process's arguments. Its exit status is 0 for success, 1 for a failure
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    console::say(format_args!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn dispatch() -> Result<()> {
    // Some tournament managers can pass no arguments, and go by the file's name.
    let program = env::args_os().next().unwrap_or_default();
    if Path::new(&program)
        .file_name()
        .is_some_and(|name| name.to_ascii_lowercase().as_encoded_bytes().starts_with(b"pbrain-"))
    {
        return brain::run();
    }
    let cli = parse::arguments();
    match cli.command {
        None => play::new_game(&cli.position, &cli.terms, &cli.play),
        Some(Command::Resume { game, play }) => play::resume(&game, &play),
        Some(Command::Host(args)) => link::host(&args),
        Some(Command::Join { invitation, link }) => link::join(&invitation, &link),
        Some(Command::Replay { game, play }) => study::replay(&game, &play),
        Some(Command::Study(args)) => study::study(&args),
        Some(Command::Puzzle { command: Some(PuzzleCommand::List(args)), .. }) => {
            puzzle::list(&args)
        }
        Some(Command::Puzzle { play, .. }) => puzzle::play(&play),
        Some(Command::Progress { player, report }) => puzzle::progress(&player, &report),
        Some(Command::Show { game, report }) => inspect::show(&game, &report),
        Some(Command::Analyze(args)) => inspect::analyze(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Log { command, list }) => log::run(command.unwrap_or(LogCommand::List(list))),
        Some(Command::Brain) => brain::run(),
        Some(Command::Completions { shell }) => {
            // Into memory first: the generator panics where it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tictactoe", &mut script);
            Ok(print(script)?)
        }
        Some(Command::Man) => Ok(print(manual::page()?)?),
    }
}
