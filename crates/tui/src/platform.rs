//! Signals and job control: all of this crate's code that depends on the platform.

#[cfg(not(unix))]
pub(crate) use other::{Listener, in_background, listen, suspend};
#[cfg(unix)]
pub(crate) use unix::{Listener, in_background, listen, suspend};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Signal {
    /// The process is asked to end, or its terminal is gone.
    End,
    Suspend,
    Resized,
    /// The process goes on after a stop, and the terminal may have been used meanwhile.
    Continued,
}

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;
    use rustix::{process, termios};
    use signal_hook::consts::signal::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::{Handle, Signals};
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;

    /// How long a front end that is stuck, as on a full pipe, may hold up a request to end.
    const GRACE: Duration = Duration::from_secs(5);
    /// How late a request to end may be noticed, after a failed write or a background read.
    const LAG: Duration = Duration::from_millis(100);

    /// Signals are reported until this is dropped.
    pub(crate) struct Listener {
        handle: Handle,
        ending: Arc<AtomicBool>,
    }

    impl Listener {
        /// Whether the process has been asked to end, or is about to be.
        pub(crate) fn is_ending_soon(&self) -> bool {
            is_set_soon(&self.ending)
        }

        /// Stays stopped while the job is in the background. False if it is told to end there,
        /// which it could not do if it touched the terminal first.
        pub(crate) fn await_foreground(&self) -> bool {
            while in_background() {
                if self.is_ending_soon() {
                    return false;
                }
                stop_in_background();
            }
            true
        }
    }

    impl Drop for Listener {
        fn drop(&mut self) {
            self.handle.close();
        }
    }

    /// Calls `report` from another thread. Only the full screen is told of anything but the end.
    pub(crate) fn listen(
        full_screen: bool,
        report: impl Fn(Signal) + Send + 'static,
    ) -> io::Result<Listener> {
        let (ends, ending) = ([SIGHUP, SIGINT, SIGQUIT, SIGTERM], Arc::<AtomicBool>::default());
        for signal in ends {
            signal_hook::flag::register(signal, Arc::clone(&ending))?;
        }
        let screen: &[_] = if full_screen { &[SIGTSTP, SIGCONT, SIGWINCH] } else { &[] };
        let mut signals = Signals::new(ends.iter().chain(screen).chain(&[SIGXFSZ, SIGTTIN]))?;
        let (handle, listener) =
            (signals.handle(), Listener { handle: signals.handle(), ending: Arc::clone(&ending) });
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match signal {
                    // Catching it turns a limit on file size into a failed write. Otherwise it kills.
                    SIGXFSZ => {}
                    // A read in the background must not stop a job that is on its way out.
                    SIGTTIN if is_set_soon(&ending) => {}
                    SIGTTIN => stop_in_background(),
                    SIGTSTP => report(Signal::Suspend),
                    SIGCONT => report(Signal::Continued),
                    SIGWINCH => report(Signal::Resized),
                    _ => {
                        report(Signal::End);
                        thread::sleep(GRACE);
                        if !handle.is_closed() {
                            let _ = emulate_default_handler(signal);
                        }
                    }
                }
            }
        })?;
        if io::stdout().is_terminal() {
            thread::Builder::new().spawn(watch_for_hangup)?;
        }
        Ok(listener)
    }

    /// It never waits once the flag is set, or a flood of SIGTTIN would hold up other signals.
    fn is_set_soon(flag: &AtomicBool) -> bool {
        thread::sleep(if flag.load(Ordering::SeqCst) { Duration::ZERO } else { LAG });
        flag.load(Ordering::SeqCst)
    }

    pub(crate) fn in_background() -> bool {
        termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != process::getpgrp())
    }

    fn stop_in_background() {
        if in_background() {
            let _ = raise(SIGSTOP);
        }
    }

    /// SIGHUP does not always arrive, and crossterm spins on a dead terminal without saying so.
    fn watch_for_hangup() {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = raise(SIGHUP);
        }
    }

    /// Stops the job, as Ctrl-Z does outside raw mode, and returns when it is continued.
    pub(crate) fn suspend() {
        // A session leader has no shell above it to continue it, so it must not stop.
        if process::getsid(None) != Ok(process::getpgrp()) {
            let _ = process::kill_current_process_group(process::Signal::STOP);
        }
    }
}

#[cfg(not(unix))]
mod other {
    pub(crate) struct Listener;

    impl Listener {
        pub(crate) fn is_ending_soon(&self) -> bool {
            false
        }

        pub(crate) fn await_foreground(&self) -> bool {
            true
        }
    }

    pub(crate) fn in_background() -> bool {
        false
    }

    pub(crate) fn listen(_: bool, _: impl Fn(super::Signal)) -> std::io::Result<Listener> {
        Ok(Listener)
    }

    pub(crate) fn suspend() {}
}
