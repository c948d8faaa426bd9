//! The screen without a terminal, on the scripted fake.

mod behavior;
mod clocks;
mod draws;
mod friend;
mod lessons;
mod new_game;
mod pictures;
mod properties;
mod puzzles;
mod replay;
mod rules;
mod saving;
mod study;
mod swap2;

use std::cell::Cell as Shared;
use std::error::Error;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tictactoe_domain::{
    Archive, Cell, Engine, Level, PastGame, PerPlayer, Record, Rules, Seat, Setup, Tree,
};

use crate::Opening;
use crate::fake::{Cue, FakeFiles, FakeFriend, Script};
use crate::look::Look;
use crate::screen::input::Message;
use crate::screen::model::{Job, Model, Training, Workers};
use crate::screen::update::Effect;
use crate::screen::widgets;
use crate::session::{Session, Settings};

const SCRIPT: Script = Script { won_at: 5, dead_at: usize::MAX };
const QUICKLY: Duration = Duration::from_millis(80);

fn classic() -> Driver {
    Driver::playing(Record::default(), 80, 24)
}

fn game(size: &str, moves: &str) -> Record {
    Record::new(Rules::for_size(size.parse().unwrap())).with_moves(Cell::parse_list(moves).unwrap())
}

fn against_computer(record: Record) -> Record {
    record.with_seats(PerPlayer::new(Seat::Human, Seat::Computer(Level::Hard)))
}

fn studying(record: Record) -> Driver {
    let script = Script { won_at: usize::MAX, ..SCRIPT };
    Driver::open(script, Look::default(), Opening::Replay(record), 80, 24)
}

/// Each as its moves, after the board and the first player of any set-up.
fn lines_of(tree: &Tree) -> Vec<String> {
    let line = |id| {
        let record = tree.record_at(id).unwrap();
        let setup = record.setup().map(|it| format!("{it} {}: ", it.to_move()));
        (setup.unwrap_or_default() + &Cell::spell_list(record.moves())).trim_end().into()
    };
    tree.nodes().filter(|&id| tree.children(id).is_empty()).map(line).collect()
}

/// 250 games: an unfinished one, a finished one, a damaged one, and so on. Number 248 has a set-up.
struct Past;

impl Archive for Past {
    fn page(
        &self,
        skip: usize,
        count: usize,
    ) -> Result<Vec<PastGame>, Box<dyn Error + Send + Sync>> {
        let past = |number: usize| {
            let record = game("3", ["c1 c2", "b2 a2 a1 b1 c3", "a1"][number % 3]);
            let setup = Setup::parse("X../.../...", None).ok().filter(|_| number == 248);
            let record = record.with_setup(setup).unwrap();
            let status = SCRIPT.review(&record).unwrap().status();
            let mut game = PastGame::new(format!("g{number}").parse().unwrap(), record, status);
            game.damaged = number % 3 == 2;
            game
        };
        Ok((0..250).skip(skip).take(count).map(past).collect())
    }
}

/// Stands in for the loop. Searches run only when [`think`](Self::think) is called.
struct Driver {
    model: Model<Script>,
    friend: FakeFriend,
    files: FakeFiles,
    jobs: Vec<Job>,
    /// The only time that the session is told.
    clock: Rc<Shared<Instant>>,
    effect: Option<Effect>,
}

impl Driver {
    fn open(script: Script, look: Look, opening: Opening, width: u16, height: u16) -> Self {
        let friend = FakeFriend::new(script, Duration::ZERO);
        let mut settings =
            Settings { think_time: Duration::from_secs(60), ..Settings::new(script) };
        let clock = Rc::new(Shared::new(Instant::now()));
        let told = Rc::clone(&clock);
        settings.now = Rc::new(move || told.get());
        if matches!(opening, Opening::Link(_)) {
            settings.network = Some(Box::new(friend.clone()));
        }
        let mut model =
            Model::new(Session::new(settings), Training::new(Arc::new(script), None), look);
        let files = FakeFiles::default();
        model.files = Some(Rc::new(files.clone()));
        model.open(opening).unwrap();
        let mut driver = Self { model, friend, files, jobs: Vec::new(), clock, effect: None };
        driver.resize(width, height);
        driver
    }

    fn playing(record: Record, width: u16, height: u16) -> Self {
        Self::open(SCRIPT, Look::default(), Opening::Play(record), width, height)
    }

    fn send(&mut self, message: Message) -> &mut Self {
        let targets = match message {
            Message::Click(..) => {
                widgets::draw(&self.model, &mut Buffer::empty(self.model.viewport.area))
            }
            _ => Default::default(),
        };
        self.effect = self.model.update(&message, &targets);
        self.model.settle().unwrap();
        self.jobs.extend(self.model.jobs());
        self
    }

    /// Makes the friend act. Any message makes the model look at its link, and `Resized` does no more.
    fn cue(&mut self, cue: Cue) -> &mut Self {
        self.friend.cue([cue]);
        self.send(Message::Resized)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.model.resize(Rect::new(0, 0, width, height)).unwrap();
        self.send(Message::Resized)
    }

    /// Characters, with arrows for the arrow keys, `\n` for Enter and `\x1b` for Esc.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let key = match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                other => KeyCode::Char(other),
            };
            self.press_after(Duration::from_secs(1), key);
        }
        self
    }

    fn press_after(&mut self, wait: Duration, key: KeyCode) -> &mut Self {
        self.clock.set(self.clock.get() + wait);
        self.send(Message::Key(key, self.clock.get()))
    }

    /// Lets time pass, and then wakes the model.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.clock.set(self.clock.get() + Duration::from_millis(milliseconds));
        self.send(Message::Resized)
    }

    fn think(&mut self) -> &mut Self {
        let workers =
            Workers { computer: Arc::new(SCRIPT), archive: Mutex::new(Some(Arc::new(Past))) };
        for job in std::mem::take(&mut self.jobs) {
            self.model.receive(job.run(&workers, drop));
            self.send(Message::Resized);
        }
        self
    }

    fn click_after(&mut self, wait: Duration, position: Position) -> &mut Self {
        self.clock.set(self.clock.get() + wait);
        self.send(Message::Click(position, self.clock.get()))
    }

    /// Clicks the first character of the last place that shows `text`.
    fn click(&mut self, text: &str) -> &mut Self {
        self.click_after(Duration::from_secs(1), self.find(text))
    }

    fn click_cell(&mut self, cell: &str) -> &mut Self {
        let inside = self.model.areas().unwrap().board.inside(cell.parse().unwrap()).unwrap();
        self.click_after(Duration::from_secs(1), inside.as_position())
    }

    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let place = |(y, row): (usize, &str)| Some((row[..row.rfind(text)?].chars().count(), y));
        let (x, y) = screen
            .lines()
            .enumerate()
            .filter_map(place)
            .last()
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        Position::new(x as u16, y as u16)
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.model.viewport.area);
        widgets::draw(&self.model, &mut buffer);
        buffer
    }

    fn text(&self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| {
            row.positions().map(|p| buffer[p].symbol()).collect::<String>().trim_end().to_owned()
                + "\n"
        };
        buffer.area.rows().map(row).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    /// The whole lines of the study in sight, the main line first.
    #[track_caller]
    fn has_lines(&mut self, lines: &[&str]) -> &mut Self {
        assert_eq!(lines_of(self.model.viewer().unwrap().study.tree()), lines);
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Paste(text.into()))
    }

    fn record(&self) -> Record {
        self.model.session.record().cloned().unwrap()
    }

    #[track_caller]
    fn has_moves(&mut self, moves: &str) -> &mut Self {
        assert_eq!(Cell::spell_list(self.record().moves()), moves);
        self
    }
}
