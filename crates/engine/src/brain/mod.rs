//! The Gomocup protocol, by which tournament managers and gomoku programs talk to a player.

mod limits;
mod swap2;

use std::time::Duration;

use tictactoe_domain::{
    Board, Cancel, Cell, Computer, Level, Player, Question, Rules, Size, Variant,
};

use self::limits::Limits;
use crate::files::RuleOptions;
use crate::rules::position::is_restricted;
use crate::rules::renju;

/// The protocol has no colors, only the brain's own stones and its opponent's. They are kept as
/// these, whichever color that is.
const OWN: Player = Player::X;
const OPPONENT: Player = Player::O;
const IN_A_ROW: usize = 5;

type Stones = Vec<(Cell, Player)>;

/// A command of several lines, up to its `DONE`.
#[derive(Debug)]
enum Block {
    /// The stones so far, or the first thing wrong with them.
    Board(Result<Stones, String>),
    /// The same for `SWAP2BOARD`. Until the sides are chosen, the first stone counts as the brain's own.
    Swap2(Result<Stones, String>),
    Unknown,
}

/// A player of five in a row that speaks the Gomocup protocol, a line at a time.
///
/// ```
/// use tictactoe_engine::{Brain, Reply, StandardComputer};
///
/// let mut brain = Brain::new(StandardComputer);
/// assert_eq!(brain.respond("START 15"), Reply::Line("OK".into()));
/// assert_eq!(brain.respond("INFO timeout_turn 100"), Reply::Nothing);
/// assert_eq!(brain.respond("BEGIN"), Reply::Line("7,7".into()));
/// assert_eq!(brain.respond("END"), Reply::End);
/// ```
#[derive(Debug)]
pub struct Brain<C> {
    computer: C,
    limits: Limits,
    size: Option<Size>,
    stones: Stones,
    incoming: Option<Block>,
    cancel: Cancel,
}

/// What to do after a line of the protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Read on.
    Nothing,
    /// Send this, with a line feed, and flush.
    Line(String),
    /// Exit.
    End,
}

/// What a line asks for if it arrives while the brain thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interruption {
    /// Exit, without a move.
    End,
    /// Move within this time. The line is still to be responded to afterwards.
    MoveWithin(Duration),
}

impl Interruption {
    /// `None` for a line that can wait for the move.
    pub fn of(line: &str) -> Option<Self> {
        let ((word, rest), mut limits) = (split(line), Limits::default());
        match word.as_str() {
            "END" => return Some(Self::End),
            "INFO" => limits.apply_info(rest),
            _ => {}
        }
        limits.told_move_time().map(Self::MoveWithin)
    }
}

impl<C: Computer> Brain<C> {
    /// A brain that plays `computer`'s best, and has no board yet.
    pub fn new(computer: C) -> Self {
        let (limits, cancel) = Default::default();
        Self { computer, limits, size: None, stones: Vec::new(), incoming: None, cancel }
    }

    /// A flag that cuts this brain's thinking short for good, for when `END` comes while it thinks.
    pub fn canceller(&self) -> Cancel {
        self.cancel.clone()
    }

    /// Acts on one line. A command that fails is answered with `ERROR` and changes nothing.
    pub fn respond(&mut self, line: &str) -> Reply {
        self.respond_until(line, &self.canceller())
    }

    /// Like [`respond`](Self::respond), but it is `stop` that ends the thinking, and only for this line.
    pub fn respond_until(&mut self, line: &str, stop: &Cancel) -> Reply {
        let (word, rest) = split(line);
        let answer = match (word.as_str(), self.incoming.take()) {
            ("END", _) => return Reply::End,
            ("", incoming) => return self.keep_reading(incoming),
            ("INFO", incoming) => {
                self.limits.apply_info(rest);
                return self.keep_reading(incoming);
            }
            ("DONE", Some(Block::Unknown)) => Ok("UNKNOWN command".into()),
            ("DONE", Some(Block::Board(stones))) => {
                stones.and_then(|stones| self.answer(stones, stop))
            }
            ("DONE", Some(Block::Swap2(stones))) => {
                stones.and_then(|stones| self.open(stones, stop))
            }
            ("SWAP2BOARD", _) => return self.keep_reading(Some(Block::Swap2(Ok(Vec::new())))),
            ("BOARD", _) => return self.keep_reading(Some(Block::Board(Ok(Vec::new())))),
            ("YXBOARD", _) => return self.keep_reading(Some(Block::Unknown)),
            ("START", _) => numbers(rest).and_then(|[side]| self.start(side, side)),
            ("RECTSTART", _) => numbers(rest).and_then(|[width, height]| self.start(width, height)),
            ("RESTART", _) => self.size().and_then(|size| self.start(size.columns(), size.rows())),
            (_, unknown @ Some(Block::Unknown)) => return self.keep_reading(unknown),
            (_, Some(Block::Board(stones))) => {
                return self
                    .keep_reading(Some(Block::Board(stones.and_then(|s| self.listed(s, line)))));
            }
            (_, Some(Block::Swap2(stones))) => {
                let stones = stones.and_then(|stones| self.in_turn(stones, line));
                return self.keep_reading(Some(Block::Swap2(stones)));
            }
            ("ABOUT", _) => {
                Ok(format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
            ("BEGIN", _) if self.stones.is_empty() => self.answer(Vec::new(), stop),
            ("BEGIN", _) => Err("the game has already begun".into()),
            ("TURN", _) => numbers(rest)
                .and_then(|[x, y]| self.added(self.stones.clone(), x, y, OPPONENT))
                .and_then(|stones| self.answer(stones, stop)),
            ("TAKEBACK", _) => numbers(rest).and_then(|[x, y]| self.take_back(x, y)),
            _ => Ok("UNKNOWN command".into()),
        };
        Reply::Line(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn keep_reading(&mut self, incoming: Option<Block>) -> Reply {
        self.incoming = incoming;
        Reply::Nothing
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "there is no board yet: send START".into())
    }

    fn start(&mut self, width: usize, height: usize) -> Result<String, String> {
        let rules = Size::new(width, height).and_then(|size| Rules::new(size, IN_A_ROW));
        self.size =
            Some(rules.map_err(|_| "each side must be 1 to 26, and one at least 5")?.size());
        self.stones.clear();
        self.limits.begin_game();
        Ok("OK".into())
    }

    fn cell(&self, x: usize, y: usize) -> Result<Cell, String> {
        self.size()?.cell_at(x, y).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn added(
        &self,
        mut stones: Stones,
        x: usize,
        y: usize,
        owner: Player,
    ) -> Result<Stones, String> {
        let cell = self.cell(x, y)?;
        if stones.iter().any(|&(other, _)| other == cell) {
            return Err(format!("{x},{y} is taken"));
        }
        stones.push((cell, owner));
        Ok(stones)
    }

    /// `stones` with the one that a line of `BOARD` lists.
    fn listed(&self, stones: Stones, line: &str) -> Result<Stones, String> {
        match numbers(line)? {
            [x, y, 1] => self.added(stones, x, y, OWN),
            [x, y, 2] => self.added(stones, x, y, OPPONENT),
            _ => Err("a stone is 1 (own) or 2 (the opponent's)".into()),
        }
    }

    fn take_back(&mut self, x: usize, y: usize) -> Result<String, String> {
        let cell = self.cell(x, y)?;
        let index = self.stones.iter().position(|&(other, _)| other == cell);
        self.stones.remove(index.ok_or_else(|| format!("{x},{y} is empty"))?);
        Ok("OK".into())
    }

    /// What to play among `stones`, if the brain's own are those of `own`.
    fn question(&self, stones: &Stones, own: Player, stop: &Cancel) -> Result<Question, String> {
        let size = self.size()?;
        let rules = self
            .limits
            .rule_set()?
            .applied_to(RuleOptions { size: Some(size), ..RuleOptions::default() })
            .rules()
            .map_err(|error| error.to_string())?;
        let color = |owner: Player| if owner == OWN { own } else { own.opponent() };
        let board = stones.iter().try_fold(Board::empty(rules), |board, &(cell, owner)| {
            board.with_mark(cell, color(owner))
        });
        let mut question =
            Question::new(board.map_err(|error| error.to_string())?, own, self.limits.move_time());
        (question.memory, question.cancel) = (self.limits.table_memory(), stop.clone());
        question.threads = Some(self.limits.threads());
        Ok(question)
    }

    /// Makes `stones` the position, and moves in it.
    fn answer(&mut self, stones: Stones, stop: &Cancel) -> Result<String, String> {
        let is_renju = self.limits.rule_set()?.club_variant() == Some(Variant::Renju);
        let own = if is_renju && !is_black(&stones) { Player::O } else { Player::X };
        self.play(self.question(&stones, own, stop)?, stones)
    }

    fn play(&mut self, question: Question, mut stones: Stones) -> Result<String, String> {
        let (rules, size) = (question.board.rules(), question.board.rules().size());
        // A computer that is older than renju may play on regardless, and a forbidden move loses.
        let is_legal = |&cell: &Cell| {
            !is_restricted(question.to_move, rules)
                || renju::forbidden(&question.board, cell).is_none()
        };
        let cell =
            self.limits.timed(|| self.computer.choose(&question, Level::Best)).filter(is_legal);
        let (cell, (x, y)) = cell.and_then(|cell| Some((cell, size.point_of(cell)?))).ok_or(
            if stones.len() == size.area() {
                "the board is full"
            } else {
                "no legal move was found"
            },
        )?;
        stones.push((cell, OWN));
        self.stones = stones;
        Ok(format!("{x},{y}"))
    }
}

/// Whether the brain, which is to move, plays black. Where the counts are none that taking turns would
/// give, the first stone is black.
fn is_black(stones: &Stones) -> bool {
    let own = stones.iter().filter(|&&(_, owner)| owner == OWN).count();
    match stones.len().checked_sub(2 * own) {
        Some(0) => true,
        Some(1) => false,
        _ => stones[0].1 == OWN,
    }
}

/// A line's first word in capitals, and the rest.
fn split(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

fn numbers<const N: usize>(text: &str) -> Result<[usize; N], String> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| match N {
        1 => "expected a whole number".into(),
        _ => format!("expected {N} whole numbers with commas between them"),
    })
}
