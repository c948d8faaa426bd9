//! Signals and job control: all of the workspace's code that depends on the platform.

#[cfg(not(unix))]
pub(crate) use other::{listen, suspend};
#[cfg(unix)]
pub(crate) use unix::{listen, suspend};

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
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;
    use rustix::process;
    use signal_hook::consts::signal::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::{Handle, Signals};
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;

    /// How long a front end that is stuck, as on a full pipe, may hold up a request to end.
    const GRACE: Duration = Duration::from_secs(5);

    /// Signals are reported until this is dropped.
    pub(crate) struct Listener(Handle);

    impl Drop for Listener {
        fn drop(&mut self) {
            self.0.close();
        }
    }

    /// Calls `report` from another thread. Only the full screen is told of anything but the end.
    pub(crate) fn listen(
        full_screen: bool,
        report: impl Fn(Signal) + Send + 'static,
    ) -> io::Result<Listener> {
        // Catching SIGXFSZ turns a limit on file size from sudden death into a failed write.
        let ends = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
        let screen: &[_] = if full_screen { &[SIGTSTP, SIGCONT, SIGWINCH] } else { &[] };
        let mut signals = Signals::new(ends.iter().chain(screen))?;
        let handle = signals.handle();
        let listener = Listener(signals.handle());
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGXFSZ => {}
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
        // The job that leads the session has no shell above it that could continue it.
        if process::getsid(None) != Ok(process::getpgrp()) {
            let _ = process::kill_current_process_group(process::Signal::STOP);
        }
    }
}

#[cfg(not(unix))]
mod other {
    pub(crate) struct Listener;

    pub(crate) fn listen(_: bool, _: impl Fn(super::Signal)) -> std::io::Result<Listener> {
        Ok(Listener)
    }

    pub(crate) fn suspend() {}
}
