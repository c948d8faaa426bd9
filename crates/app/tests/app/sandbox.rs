//! A folder that stands in for the user's home, so that no test touches their own log.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
pub(crate) const FORMAT_1: &str = include_str!("../fixtures/format-1.jsonl");
pub(crate) const X_WINS: &str = "b2\na2\na1\nb1\nc3\n";

/// Only a fault waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub(crate) fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "the condition never came true");
        thread::yield_now();
    }
}

pub(crate) struct Sandbox(TempDir);

#[derive(Debug, PartialEq)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    /// Standard output, of a run that had nothing to complain of.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!((self.code, &*self.err), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub(crate) fn says(&self, code: i32, words: &str) {
        assert!(
            self.code == code && self.err.contains(words),
            "no {code} with {words:?}: {self:?}"
        );
    }
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with_log(content: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        fs::create_dir(sandbox.path("tictactoe")).unwrap();
        fs::write(sandbox.log(), content).unwrap();
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The default log.
    pub(crate) fn log(&self) -> PathBuf {
        self.path("tictactoe").join("moves.jsonl")
    }

    pub(crate) fn environment(&self) -> Vec<(&'static str, OsString)> {
        let folders =
            ["HOME", "XDG_STATE_HOME", "APPDATA"].map(|name| (name, self.0.path().into()));
        let settings = [
            ("TICTACTOE_LOG", ""),
            ("TICTACTOE_NAME", ""),
            ("NO_COLOR", ""),
            ("CLICOLOR", "1"),
            ("CLICOLOR_FORCE", ""),
            ("TERM", "xterm-256color"),
            ("LC_ALL", "C.UTF-8"),
            ("TZ", "JST-9"),
        ];
        folders.into_iter().chain(settings.map(|(name, value)| (name, value.into()))).collect()
    }

    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(arguments).unwrap())
            .envs(self.environment())
            .current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(PROGRAM, arguments), input)
    }

    /// Starts the program, to be talked to while it runs.
    pub(crate) fn start(&self, arguments: &str) -> Running {
        let mut command = self.command(PROGRAM, arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, (sender, output)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let errors = child.stderr.take().unwrap();
        Running {
            child,
            output,
            errors: Some(thread::spawn(|| io::read_to_string(errors).unwrap())),
        }
    }

    pub(crate) fn events(&self) -> Vec<Value> {
        json_lines(&fs::read_to_string(self.log()).unwrap())
    }

    /// The messages of the default log, with `|` between them.
    #[cfg(unix)]
    pub(crate) fn messages(&self) -> String {
        self.events()
            .iter()
            .map(|event| event["message"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join("|")
    }
}

pub(crate) fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) struct Running {
    pub(crate) child: Child,
    output: Receiver<String>,
    errors: Option<thread::JoinHandle<String>>,
}

impl Running {
    /// Types `input`, and reads until a line has `words`.
    #[track_caller]
    pub(crate) fn until(&mut self, input: &str, words: &str) -> &mut Self {
        self.types(input).line_with(words);
        self
    }

    pub(crate) fn types(&mut self, input: &str) -> &mut Self {
        if !input.is_empty() {
            self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        }
        self
    }

    /// The next line that has `words`.
    #[track_caller]
    pub(crate) fn line_with(&mut self, words: &str) -> String {
        let (deadline, mut passed) = (Instant::now() + PATIENCE, Vec::new());
        loop {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.contains(words) => return line,
                Ok(line) => passed.push(line),
                Err(_) => panic!("no {words:?} in {passed:#?}"),
            }
        }
    }

    /// Ends the input, and gives the exit status with all the output that has not been read.
    pub(crate) fn finish(&mut self) -> Ran {
        let (code, err) = (self.end().unwrap(), self.errors.take().unwrap().join().unwrap());
        Ran { code, out: self.output.iter().map(|line| line + "\n").collect(), err }
    }

    /// Types `input` again and again, until a line is printed or the output ends.
    pub(crate) fn insist(&mut self, input: &str) -> Option<String> {
        let mut answer = Err(RecvTimeoutError::Timeout);
        wait_until(|| {
            answer = self.output.recv_timeout(Duration::from_millis(200));
            let is_waiting = answer == Err(RecvTimeoutError::Timeout);
            !is_waiting || self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).is_err()
        });
        answer.ok()
    }

    /// Ends the input, and gives the exit status.
    pub(crate) fn end(&mut self) -> Option<i32> {
        self.child.stdin = None;
        wait_until(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
