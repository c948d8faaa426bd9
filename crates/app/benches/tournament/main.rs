//! A match between any two Gomocup brains on 15x15. Without arguments: this build against figrid.

mod player;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use tictactoe_domain::{Cell, Engine, Game, Player as Side, Record, Rules, Size, Turn};
use tictactoe_engine::StandardEngine;

use self::player::Player;

const SIDE: usize = 15;
const OPENINGS: &str = include_str!("../openings.txt");
const THIS_BUILD: &str = concat!("'", env!("CARGO_BIN_EXE_tictactoe"), "' brain");

/// Each opening is played twice, with the seats swapped.
#[derive(Parser)]
struct Match {
    /// The command of the brain whose score is reported
    #[arg(long, default_value = THIS_BUILD)]
    first: String,
    /// Its timeout_turn. This build keeps about 30 ms back
    #[arg(long, default_value_t = 229)]
    first_ms: u64,
    /// The command of its opponent
    #[arg(long, default_value = "pbrain-figrid")]
    second: String,
    /// Its timeout_turn. figrid keeps 150 ms back
    #[arg(long, default_value_t = 350)]
    second_ms: u64,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Match::parse();
    if !options.bench {
        return Ok(());
    }
    let brains = [(&options.first, options.first_ms), (&options.second, options.second_ms)];
    let openings =
        OPENINGS.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line; 2]);
    let (mut wins, mut times) = ([0; 2], [Vec::new(), Vec::new()]);
    let mut out = io::stdout();

    for (number, opening) in openings.cycle().take(options.games).enumerate() {
        let [first, second] = brains.map(|(command, limit)| Player::start(command, SIDE, limit));
        let first_plays = Side::BOTH[number % 2];
        let winner = play(opening, [first?, second?], first_plays, &mut times)?;
        if let Some(winner) = winner {
            wins[winner] += 1;
        }
        let draws = number + 1 - wins[0] - wins[1];
        write!(out, "\r{} won, {} lost, {draws} drawn", wins[0], wins[1])?;
        out.flush()?;
    }
    let points = (options.games + wins[0] - wins[1]) as f64 / 2.0;
    writeln!(out, ": the first brain scores {:.1}%", 100.0 * points / options.games as f64)?;
    for ((command, limit), times) in brains.iter().zip(&times) {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        let late = times.iter().filter(|time| time.as_millis() > u128::from(*limit)).count();
        writeln!(
            out,
            "{command}: {mean:.0?} a move, {longest:.0?} at most, {late} over {limit} ms"
        )?;
    }
    Ok(())
}

/// The index of the winner.
fn play(
    opening: &str,
    mut players: [Player; 2],
    first_plays: Side,
    times: &mut [Vec<Duration>; 2],
) -> Result<Option<usize>> {
    let opening = Cell::parse_list(opening)?;
    let record = Record::new(Rules::for_size(Size::new(SIDE, SIDE)?)).with_moves(opening.clone());
    let mut game = StandardEngine.start(&record)?;
    let index_of = |side| usize::from(side != first_plays);
    while let Some(side) = game.view().status().to_move() {
        let (index, moves) = (index_of(side), game.record().moves());
        match players[index].choose(game.view(), moves, moves.len() < opening.len() + 2) {
            Ok((cell, time)) => {
                times[index].push(time);
                game.turn().context("no turn")?.play(cell)?;
            }
            Err(cause) => {
                writeln!(io::stdout(), "\nbrain {} forfeits: {cause}", index + 1)?;
                game.resign(side)?;
            }
        }
    }
    Ok(game.view().status().outcome().and_then(|outcome| outcome.winner()).map(index_of))
}
