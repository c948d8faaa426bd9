//! A program on a pseudo-terminal, and the screen that it draws. Tests, benchmarks and the README's
//! picture all use it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Only a fault waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Terminal {
    pub(crate) child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal has been closed.
    ends: Option<Ends>,
    parser: Parser,
    /// All that the program has written.
    pub(crate) bytes: Vec<u8>,
    modes_at_start: String,
}

struct Ends {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    pub(crate) fn open(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let master = pair.master;
        let (mut reader, keyboard) =
            (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut block)
                && sender.send(block[..length].to_vec()).is_ok()
            {}
        });
        let modes_at_start = modes(&*master);
        let (child, parser) =
            (pair.slave.spawn_command(command).unwrap(), Parser::new(rows, cols, 0));
        Self {
            child,
            ends: Some(Ends { master, keyboard, output }),
            parser,
            bytes: Vec::new(),
            modes_at_start,
        }
    }

    pub(crate) fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.ends.as_mut().unwrap().keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks a column and row, counted from 0.
    pub(crate) fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.ends
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        self
    }

    /// Takes in the next output. False once the program's side is closed.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        match self
            .ends
            .as_ref()
            .unwrap()
            .output
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(block) => {
                self.parser.process(&block);
                self.bytes.extend(block);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck on:\n{}", self.screen().contents()),
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, condition: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self.screen()) {
            assert!(self.read(deadline), "ended on:\n{}", self.screen().contents());
        }
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Waits for the program to end, and gives its exit status.
    #[track_caller]
    pub(crate) fn end(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.ends.is_some() && self.read(deadline) {}
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(Instant::now() < deadline, "the program does not end");
            thread::yield_now();
        }
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn close(&mut self) {
        let Ends { master, output, .. } = self.ends.take().unwrap();
        drop(output);
        // The reading thread lets go of its end at the next output, which a resize brings about.
        master.resize(PtySize { rows: 20, cols: 50, ..PtySize::default() }).unwrap();
    }

    /// Whether every mode is as it was before the program started.
    pub(crate) fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && modes(&*self.ends.as_ref().unwrap().master) == self.modes_at_start
    }
}

#[cfg(unix)]
fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|modes| (
            modes.input_flags,
            modes.output_flags,
            modes.local_flags
        ))
    )
}

#[cfg(not(unix))]
fn modes(_: &dyn MasterPty) -> String {
    String::new()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
