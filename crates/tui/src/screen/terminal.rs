//! Entering the full screen, and restoring the terminal however the program ends.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::{Arc, Mutex};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor, force_color_output};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, SetTitle, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::prelude::{Buffer, CrosstermBackend, Rect, Terminal};

use crate::platform;

/// Enough for a whole frame to reach the terminal in one write, without flicker.
const FRAME_BYTES: usize = 1 << 16;

/// They save the window's title, and bring it back.
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

pub(super) struct Screen {
    /// Never dropped: its `drop` prints with `eprintln!`, which panics on a dead terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    is_entered: bool,
    title: Option<String>,
    /// Panic messages wait here, as the alternate screen would swallow them.
    panics: Arc<Mutex<String>>,
}

impl Screen {
    /// `on_panic` is called when any thread panics while the screen is open.
    pub(super) fn open(on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        // Under NO_COLOR crossterm would wipe bold and reverse too. The mono theme honors it instead.
        force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let mut screen = Self { terminal, is_entered: false, title: None, panics: Arc::default() };

        let (panics, usual_hook) = (Arc::downgrade(&screen.panics), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            let Some(panics) = panics.upgrade() else { return usual_hook(panic) };
            if let Ok(mut text) = panics.lock() {
                *text += &format!("{panic}\n");
                let trace = Backtrace::capture();
                if trace.status() == BacktraceStatus::Captured {
                    *text += &trace.to_string();
                }
            }
            on_panic();
        }));
        screen.enter()?;
        Ok(screen)
    }

    /// The terminal's size now, which the next frame will have.
    pub(super) fn area(&mut self) -> io::Result<Rect> {
        self.terminal.autoresize().map(|()| self.terminal.get_frame().area())
    }

    pub(super) fn draw<T>(&mut self, paint: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let painted = paint(self.terminal.current_buffer_mut());
        self.terminal.apply_buffer().map(|_| painted)
    }

    /// `None` gives the window its own title back. These three are extras, so errors are ignored.
    pub(super) fn set_title(&mut self, title: Option<String>) {
        let _ = match (&self.title, &title) {
            (old, new) if old == new => Ok(()),
            (None, Some(new)) => execute!(io::stdout(), Print(PUSH_TITLE), SetTitle(new)),
            (_, Some(new)) => execute!(io::stdout(), SetTitle(new)),
            // The empty title is for terminals that cannot bring the old one back.
            (_, None) => execute!(io::stdout(), SetTitle(""), Print(POP_TITLE)),
        };
        self.title = title;
    }

    pub(super) fn ring(&self) {
        let _ = execute!(io::stdout(), Print('\x07'));
    }

    pub(super) fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Sets every mode, even if it is thought to be set, and makes the next frame a whole one.
    pub(super) fn enter(&mut self) -> io::Result<()> {
        self.is_entered = true;
        // crossterm skips entering raw mode while it believes that it is in it.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            EnableBracketedPaste,
            cursor::Hide
        )?;
        // `Terminal::clear` asks where the cursor is, and the input thread would take the answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Errors are ignored: the terminal may be gone, and then there is nothing to restore.
    pub(super) fn leave(&mut self) {
        if !std::mem::take(&mut self.is_entered) {
            return;
        }
        self.set_title(None);
        let _ = execute!(
            io::stdout(),
            DisableBracketedPaste,
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        // In the background the shell has set its own modes, and setting any would stop the job.
        if !platform::in_background() {
            let _ = disable_raw_mode();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
        if let Ok(text) = self.panics.lock() {
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }
}
