//! The engine, tested through its public API.
#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod brain;
mod club_play;
mod club_rules;
mod contract;
mod files;
mod fours;
mod levels;
mod misuse;
mod naive;
mod parallel;
mod pasted;
mod proofs;
mod puzzles;
mod real_files;
mod review;
mod rules;
mod setups;
mod shapes;
mod strewn;
mod support;
mod swap2;
mod trees;
