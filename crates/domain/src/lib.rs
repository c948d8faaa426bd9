//! The types and traits that engines and front ends share. No rules of play, no I/O and no
//! dependencies live here.
//!
//! A front end is written against [`Engine`], [`Game`] and [`Turn`], and so works with any engine:
//!
//! ```
//! use tictactoe_domain::{Cell, Game, Record, Refusal, Rules, Status, Turn};
//!
//! /// Plays for whoever is to move. The mark is no argument, so nobody moves out of turn.
//! fn click(game: &mut impl Game, cell: Cell) -> Result<Status, Refusal> {
//!     let Some(turn) = game.turn() else { return Err(Refusal::GameOver) };
//!     Ok(turn.play(cell)?.status())
//! }
//!
//! // Sizes and rules are checked when they are built.
//! let rules = Rules::for_size("15".parse()?);
//! assert_eq!(rules.to_string(), "15x15, 5 in a row");
//! assert!(Rules::new(rules.size(), 16).is_err());
//!
//! // A record is all that an engine needs to start or resume a game. The engine checks its moves.
//! let record = Record::new(rules).with_moves(Cell::parse_list("H8, i9g7")?);
//! assert_eq!(Cell::spell_list(record.moves()), "h8 i9 g7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod cell;
mod cell_set;
mod clocks;
mod computer;
mod engine;
mod event;
mod forbidden;
mod game_id;
mod history;
mod invalid;
mod link;
mod name;
mod note;
mod player;
mod progress;
mod puzzle;
mod record;
mod refusal;
mod review;
mod rules;
mod seat;
mod series;
mod setup;
mod shape;
mod size;
mod status;
mod streak;
mod study_files;
mod swap2;
mod terms;
mod thought;
mod time_control;
mod trainer;
mod tree;
mod variant;
mod view;

pub use analysis::{Analysis, Candidate, Chance, Reason, Value};
pub use board::Board;
pub use cell::Cell;
pub use cell_set::CellSet;
pub use computer::{Cancel, Computer, Question, Scope};
pub use engine::{Engine, Game, Turn};
pub use event::Event;
pub use forbidden::Forbidden;
pub use game_id::GameId;
pub use history::{Archive, Notices, PastGame};
pub use invalid::Invalid;
pub use link::{Act, Link, LinkEvent, LinkState, LinkStatus, Network, Request, Role};
pub use name::Name;
pub use note::Note;
pub use player::{PerPlayer, Player};
pub use progress::{KindScore, LevelScore, Progress};
pub use puzzle::{Origin, Puzzle, PuzzleKind, Verdict};
pub use record::Record;
pub use refusal::{Refusal, StartError, UndoError};
pub use review::{Judgement, Mark, Review, Severity, Why};
pub use rules::Rules;
pub use seat::{Level, Seat};
pub use series::Series;
pub use setup::Setup;
pub use shape::{Effect, Shape, Tactic};
pub use size::Size;
pub use status::{Outcome, Status};
pub use streak::Streak;
pub use study_files::StudyFiles;
pub use swap2::{Choice, Swap2};
pub use terms::Terms;
pub use thought::Thought;
pub use time_control::TimeControl;
pub use trainer::{Attempted, Trainer};
pub use tree::{Node, NodeId, Step, Tree};
pub use variant::Variant;
pub use view::View;
