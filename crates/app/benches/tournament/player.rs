//! A protocol brain in another process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tictactoe_domain::{Cell, Rules, Variant, View};

/// How long past its limit a brain is waited for, before it forfeits the game.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Player {
    process: Child,
    commands: ChildStdin,
    replies: Receiver<String>,
    limit: Duration,
}

impl Player {
    /// Starts `command`, on a square board, with `limit` milliseconds for each move.
    pub(crate) fn start(command: &str, rules: Rules, limit: u64, threads: u64) -> Result<Self> {
        let words = shlex::split(command).context("unbalanced quotes")?;
        let (program, arguments) = words.split_first().context("no command")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().with_context(|| format!("cannot run {program}"))?;
        let (commands, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;

        let (sender, replies) = mpsc::channel();
        let is_reply = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        let lines = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || lines.filter(is_reply).try_for_each(|line| sender.send(line)));

        let mut player = Self { process, commands, replies, limit: Duration::from_millis(limit) };
        let reply = player.ask(&format!("START {}", rules.size().rows()))?;
        ensure!(reply == "OK", "{program} answered START with {reply:?}");
        let rule = match rules.variant() {
            Variant::Renju => 4,
            Variant::Caro => 8 + u64::from(rules.exact()),
            _ => rules.exact().into(),
        };
        for (key, value) in [
            ("timeout_turn", limit),
            ("timeout_match", 0),
            ("max_memory", 350 << 20),
            ("thread_num", threads),
            ("rule", rule),
        ] {
            writeln!(player.commands, "INFO {key} {value}")?;
        }
        Ok(player)
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.commands.write_all(format!("{command}\n").as_bytes())?;
        Ok(self.replies.recv_timeout(self.limit + PATIENCE).context("no reply")?.trim().into())
    }

    /// Its move after `moves`, and how long that took. It is sent the whole board on its first
    /// turn, and after that only the last move.
    pub(crate) fn choose(
        &mut self,
        view: &View,
        moves: &[Cell],
        first_turn: bool,
    ) -> Result<(Cell, Duration)> {
        let size = view.rules().size();
        let point =
            |cell: Cell| size.point_of(cell).map(|(x, y)| format!("{x},{y}")).unwrap_or_default();
        let stone = |&cell: &Cell| {
            let owner = if view.board().mark(cell) == view.status().to_move() { 1 } else { 2 };
            format!("{},{owner}\n", point(cell))
        };
        let command = match moves.last() {
            Some(&last) if !first_turn => format!("TURN {}", point(last)),
            _ => format!("BOARD\n{}DONE", moves.iter().map(stone).collect::<String>()),
        };
        let began = Instant::now();
        let reply = self.ask(&command)?;
        let cell =
            reply.split_once(',').and_then(|(x, y)| size.cell_at(x.parse().ok()?, y.parse().ok()?));
        match cell.filter(|&cell| view.legal_cells().contains(cell)) {
            Some(cell) => Ok((cell, began.elapsed())),
            None => bail!("{reply:?} is no legal move"),
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = writeln!(self.commands, "END");
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
