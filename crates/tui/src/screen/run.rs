//! The loop, and the threads that feed it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use tictactoe_domain::{Cancel, Engine, Record};

use super::input::{EscapeJoiner, Message};
use super::model::{Answer, Model, Training, Workers};
use super::terminal::Screen;
use super::update::Effect;
use super::widgets;
use crate::Error;
use crate::config::{Config, Opening};
use crate::platform::{self, Signal};
use crate::session::{Session, Settings};

/// The pace of animation. While nothing moves there are no ticks.
const TICK: Duration = Duration::from_millis(100);
/// The most inputs that are handled between two frames, so that a flood cannot freeze the picture.
const BATCH: usize = 4096;

/// Everything that wakes the loop comes through one channel.
enum Input {
    Message(Message),
    Answer((Answer, Cancel)),
    Signal(Signal),
    /// The link or a clock may have news.
    Woken,
    Panicked,
}

pub(crate) fn run<E: Engine>(
    mut settings: Settings<E>,
    config: &Config,
    opening: Opening,
) -> Result<Option<Record>, Error> {
    let (computer, archive) = (config.computer.clone(), config.archive.clone());
    let workers = Arc::new(Workers { computer, archive: archive.into() });
    let (sender, inputs) = mpsc::channel();
    let [reports, panics, wakes] = [(); 3].map(|()| sender.clone());
    settings.wake = Arc::new(move || drop(wakes.send(Input::Woken)));
    let signals = platform::listen(true, move |signal| drop(reports.send(Input::Signal(signal))))?;
    if !signals.await_foreground() {
        return Ok(None);
    }
    let training = Training::new(config.computer.clone(), config.trainer.clone());
    let mut model = Model::new(Session::new(settings), training, config.look);
    model.files = config.files.clone();
    model.open(opening)?;
    model.last_visit = config.last_game.clone();
    let mut screen = Screen::open(move || drop(panics.send(Input::Panicked)))?;
    read_terminal(sender.clone())?;

    let (mut next_tick, mut queue) = (None, VecDeque::new());
    let (mut has_acted, mut last_input) = (true, Instant::now());
    let mut play = || loop {
        // Asking may cost a write, so the pointer's motion and animation do not cause it.
        if std::mem::take(&mut has_acted) {
            model.warning = config.warning();
        }
        model.resize(screen.area()?)?;
        // Before the frame, so that a digit which changes while it is drawn is not missed.
        let clock_changes = model.until_clock_changes().map(|time| Instant::now() + time);
        let targets = screen.draw(|buffer| widgets::draw(&model, buffer))?;
        if config.has_bell {
            screen.set_title(widgets::window_title(&model));
            if model.session.take_bell(last_input.elapsed()) {
                screen.ring();
            }
        }
        for job in model.jobs() {
            let (workers, answers) = (Arc::clone(&workers), sender.clone());
            let send = move |answer| drop(answers.send(Input::Answer(answer)));
            let work = move || send(job.run(&workers, &send));
            thread::Builder::new().spawn(work)?;
        }

        next_tick = model.is_moving().then(|| next_tick.unwrap_or(Instant::now() + TICK));
        if queue.is_empty() {
            let due = next_tick.into_iter().chain(clock_changes).min();
            queue = wait(&inputs, due, &mut next_tick);
            due.into_iter().for_each(|due| model.session.note_wake(due));
        }
        // Other input may change what a click means, so a click after it waits for the next frame.
        let is_click = |input: &Input| matches!(input, Input::Message(Message::Click(..)));
        let until_click = 1 + queue.iter().skip(1).take_while(|input| !is_click(input)).count();
        for input in queue.drain(..until_click.min(queue.len())) {
            has_acted |= !matches!(input, Input::Message(Message::Hover(_) | Message::Tick));
            let effect = match input {
                Input::Message(message) => {
                    last_input = Instant::now();
                    model.update(&message, &targets)
                }
                Input::Answer(answer) => {
                    model.receive(answer);
                    None
                }
                Input::Signal(Signal::End) => Some(Effect::Quit),
                Input::Signal(Signal::Suspend) => Some(Effect::Suspend),
                Input::Signal(Signal::Continued) => Some(Effect::Repaint),
                Input::Signal(Signal::Resized) | Input::Woken => None,
                Input::Panicked => return Err(Error::Panicked),
            };
            model.settle()?;
            let before = Instant::now();
            if effect == Some(Effect::Suspend) {
                screen.leave();
                platform::suspend();
            }
            match effect {
                Some(Effect::Suspend | Effect::Repaint) if signals.await_foreground() => {
                    screen.enter()?;
                    model.session.note_wake(before);
                }
                Some(Effect::Copy(text)) => screen.copy(&text),
                Some(_) => return Ok(()),
                None => {}
            }
        }
    };
    let outcome = play();
    model.keep_comment();
    match outcome {
        // A terminal that has just been closed fails a moment before its signal arrives.
        Err(Error::Io(_)) if signals.is_ending_soon() => {}
        outcome => outcome?,
    }
    Ok(model.session.record().filter(|record| record.puzzle().is_none()).cloned())
}

/// Blocks until there is input or the time is `due`, and gives all that has queued up.
fn wait(
    inputs: &Receiver<Input>,
    due: Option<Instant>,
    next_tick: &mut Option<Instant>,
) -> VecDeque<Input> {
    let first = match due {
        Some(due) => inputs.recv_timeout(due.saturating_duration_since(Instant::now())),
        None => inputs.recv().map_err(RecvTimeoutError::from),
    };
    let tick =
        next_tick.take_if(|due| *due <= Instant::now()).map(|_| Input::Message(Message::Tick));
    // Without input, it is the clock that may have news.
    let first = first.ok().or_else(|| tick.is_none().then_some(Input::Woken));
    first.into_iter().chain(inputs.try_iter().take(BATCH)).chain(tick).collect()
}

/// The thread is never joined: on a dead terminal, crossterm's `read` does not return.
fn read_terminal(sender: Sender<Input>) -> io::Result<()> {
    let read = move || {
        let mut joiner = EscapeJoiner::default();
        while let Ok(event) = crossterm::event::read() {
            let now = Instant::now();
            if let Some(message) = Message::from_event(event, now).and_then(|m| joiner.pass(m, now))
            {
                sender.send(Input::Message(message)).ok()?;
            }
        }
        sender.send(Input::Signal(Signal::End)).ok()
    };
    thread::Builder::new().spawn(read).map(drop)
}
