//! A match between any two Gomocup brains. Without arguments: this build against figrid on 15x15.

mod player;
mod tally;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, iter, thread};

use anyhow::{Context, Result};
use clap::Parser;
use tictactoe_domain::{Cell, Engine, Game, Player as Side, Record, Rules, Size, Turn, Variant};
use tictactoe_engine::StandardEngine;

use self::player::Player;
use self::tally::Tally;

const OPENINGS: &str = include_str!("../openings.txt");
const THIS_BUILD: &str = concat!("'", env!("CARGO_BIN_EXE_tictactoe"), "' brain");

/// How long each brain took for each of its moves.
type Times = [Vec<Duration>; 2];

/// Each opening is played twice, with the seats swapped.
#[derive(Parser)]
struct Match {
    /// The command of the brain whose score is reported
    #[arg(long, default_value = THIS_BUILD)]
    first: String,
    /// Its timeout_turn. This build keeps about 30 ms back
    #[arg(long, default_value_t = 229)]
    first_ms: u64,
    /// Its thread_num. With more than one, add --parallel 1
    #[arg(long, default_value_t = 1)]
    first_threads: u64,
    /// The command of its opponent
    #[arg(long, default_value = "pbrain-figrid")]
    second: String,
    /// Its timeout_turn. figrid keeps 150 ms back
    #[arg(long, default_value_t = 350)]
    second_ms: u64,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// How many games are played at a time
    #[arg(long, default_value_t = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))]
    parallel: NonZeroUsize,
    /// Stop once it is clear whether the first brain is this many Elo stronger, or level
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: usize,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t = Variant::Freestyle)]
    rule: Variant,
    /// Only exactly five win
    #[arg(long)]
    exact: bool,
    /// A file of openings, one a line. Tune on others than the built-in ones
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Match::parse();
    if !options.bench {
        return Ok(());
    }
    let rules =
        Rules::new(Size::new(options.size, options.size)?, 5)?.with_variant(options.rule)?;
    let rules = rules.with_exact(options.exact || rules.exact());
    let text = options.openings.as_ref().map_or(Ok(OPENINGS.into()), fs::read_to_string)?;
    let openings = text.lines().filter(|line| !line.starts_with('#')).map(Cell::parse_list);
    let openings: Vec<Vec<Cell>> = openings.collect::<Result<_, _>>()?;
    let brains = [
        (&options.first, options.first_ms, options.first_threads),
        (&options.second, options.second_ms, 1),
    ];
    let (next, (sender, pairs)) = (AtomicUsize::new(0), mpsc::channel());
    let play_pair = |opening: &[Cell]| -> Result<_> {
        let (record, mut times) =
            (Record::new(rules).with_moves(opening.to_vec()), Times::default());
        let mut game = |first_plays| {
            let [first, second] = brains
                .map(|(command, limit, threads)| Player::start(command, rules, limit, threads));
            play(&record, [first?, second?], first_plays, &mut times)
        };
        Ok(([game(Side::X)?, game(Side::O)?], times))
    };
    thread::scope(|scope| {
        for sender in vec![sender; options.parallel.get()] {
            let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let numbers = numbers.take_while(|&number| number < options.games.div_ceil(2));
            let pairs = numbers
                .filter_map(|number| openings.iter().cycle().nth(number))
                .map(|opening| play_pair(opening));
            // A thread ends when the results are no longer wanted.
            scope.spawn(move || pairs.into_iter().try_for_each(|pair| sender.send(pair).ok()));
        }
        report(&options, pairs)
    })
}

/// Takes the winners of each pair of games, until there are no more or the test has decided.
fn report(options: &Match, pairs: Receiver<Result<([Option<usize>; 2], Times)>>) -> Result<()> {
    let (mut tally, mut wins, mut times, mut out) =
        (Tally::default(), [0; 2], Times::default(), io::stdout());
    for pair in pairs {
        let (winners, taken) = pair?;
        winners.iter().flatten().for_each(|&winner| wins[winner] += 1);
        times.iter_mut().zip(taken).for_each(|(all, more)| all.extend(more));
        tally.0.push(
            winners
                .iter()
                .map(|winner| winner.map_or(0.25, |winner| 0.5 - winner as f64 / 2.0))
                .sum(),
        );
        let draws = 2 * tally.0.len() - wins[0] - wins[1];
        write!(out, "\r{} won, {} lost, {draws} drawn", wins[0], wins[1])?;
        out.flush()?;
        if let Some(is_better) = options.sprt.and_then(|elo| tally.verdict(elo)) {
            write!(out, "; the test {}", if is_better { "is passed" } else { "has failed" })?;
            break;
        }
    }
    writeln!(out, ": the first brain scores {}", tally.summary())?;
    for ((command, limit), times) in
        [(&options.first, options.first_ms), (&options.second, options.second_ms)]
            .iter()
            .zip(&times)
    {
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
    opening: &Record,
    mut players: [Player; 2],
    first_plays: Side,
    times: &mut Times,
) -> Result<Option<usize>> {
    let mut game = StandardEngine.start(opening)?;
    let index_of = |side| usize::from(side != first_plays);
    while let Some(side) = game.view().status().to_move() {
        let (index, moves) = (index_of(side), game.record().moves());
        match players[index].choose(game.view(), moves, moves.len() < opening.moves().len() + 2) {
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
