//! The real full screen on fakes, for work on the front end alone.
//!
//! - With no argument it opens a game. By the script, whoever makes the seventh move wins.
//! - `friend` hosts a game, and X wins with any fifth mark. The friend joins and answers your first
//!   move. Then they ask for a take-back, move again, and lose the link for two seconds.
//! - `puzzle` opens the first of two puzzles. In it, b3 and c3 are right.
//! - `renju` opens a set-up with a forbidden cell.
//! - `review` opens a game of five in a row that has a review.
//! - `study` opens the same with variations and comments. Its files are kept in memory.

mod fake;

use std::time::Duration;
use std::{env, iter};

use fake::{
    Cue, FakeFiles, FakeFriend, FakeTrainer, Script, annotated_game, puzzles, renju_game,
    reviewed_game,
};
use tictactoe_domain::{Act, LinkState, Player, Record, Request, Role, Rules};
use tictactoe_tui::{Frontend, Opening, StudyStart};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hosted = Record::new(Rules::for_size("15".parse()?)).with_remote(Some(Player::O));
    let (won_at, opening) = match env::args().nth(1).as_deref() {
        None => (7, Opening::Play(Record::default())),
        Some("friend") => (9, Opening::Link(Role::host(hosted, true))),
        Some("puzzle") => (3, Opening::Puzzle(Box::new(puzzles()?[0].clone()))),
        Some("renju") => (7, Opening::Play(renju_game()?)),
        Some("review") => (usize::MAX, Opening::Replay(reviewed_game())),
        Some("study") => (usize::MAX, Opening::Study(Box::new(StudyStart::new(annotated_game())))),
        Some(_) => {
            return Err("give no argument, `friend`, `puzzle`, `renju`, `review` or `study`".into());
        }
    };
    let script = Script { won_at, dead_at: usize::MAX };

    let friend = FakeFriend::new(script, Duration::from_secs(2));
    friend.cue([
        Cue::Becomes(LinkState::Connected),
        Cue::Replies,
        Cue::Does(Act::Ask(Request::TakeBack)),
        Cue::Replies,
        Cue::Becomes(LinkState::Lost),
        Cue::Becomes(LinkState::Connected),
    ]);
    friend.cue(iter::repeat_n(Cue::Replies, 1000));

    Frontend::new(script, script)
        .with_network(friend)
        .with_trainer(FakeTrainer)
        .with_study_files(FakeFiles::default())
        .full_screen(opening)?;
    Ok(())
}
