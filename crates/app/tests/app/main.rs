//! The program, tested as its users meet it, and the app crate's public API.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a panic is how a test's helper fails")]

mod audit;
mod clocks;
mod club_rules;
mod command_line;
mod dependencies;
mod docs;
mod draws;
mod format_2;
mod game_files;
mod imports;
mod link;
mod observers;
mod progress;
mod puzzles;
mod questions;
mod reading;
mod released;
mod review;
mod sandbox;
mod seal;
mod series;
mod study;
mod swap2;
mod thoughts;
mod writing;

// These need signals, job control and a shell.
#[cfg(unix)]
mod accidents;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod study_screen;
#[cfg(unix)]
mod terminal;
