//! A study on the screen. Every replay is one.

use tictactoe_domain::{Engine, NodeId, Player, Record, Series, View};

use super::exercise::Exercise;
use super::review::GameReview;
use crate::study::{Done, Study, StudyAction, moves_after};

const TICKS_A_MOVE: usize = 7;

/// What the arrows and a click on the board do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    /// The arrows step, and a click tries a move.
    Step,
    /// The arrows move a cursor, to try moves with.
    Cursor,
    /// The same cursor puts down this player's stones, and takes any off.
    SetUp(Player),
}

/// What a study has to do with the session's game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tie {
    None,
    /// The game has come from the position at this node.
    Source(NodeId),
    /// It is of that game, so that playing on means taking moves back.
    Live,
}

pub(crate) struct Viewer {
    pub(crate) study: Study,
    pub(crate) tie: Tie,
    pub(crate) tool: Tool,
    pub(crate) review: GameReview,
    /// Whether to go to the first lesson once the review is done. Any command ends that.
    pub(crate) awaits_lesson: bool,
    pub(crate) exercise: Option<Exercise>,
    /// Whether it waits for the player's return even if it has no unsaved work.
    pub(crate) is_kept: bool,
    /// Whether it has just taken the place of another study, which an undo goes back to.
    pub(crate) is_pasted: bool,
    /// While it plays by itself: the ticks until the next move.
    countdown: Option<usize>,
}

impl Viewer {
    pub(crate) fn new(study: Study) -> Box<Self> {
        let review = GameReview::of(study.game());
        Box::new(Self {
            study,
            tie: Tie::None,
            tool: Tool::Step,
            review,
            awaits_lesson: false,
            exercise: None,
            is_kept: false,
            is_pasted: false,
            countdown: None,
        })
    }

    /// How many of the main line's moves lead to the position in sight, or to its variation.
    pub(crate) fn ply(&self) -> usize {
        let place = self.study.place();
        place.ply_at(
            self.study.tree(),
            place.fork.map_or(place.index, |fork| place.index.min(fork - 1)),
        )
    }

    /// The game up to here, unless its moves have finished it.
    pub(crate) fn playable(&self) -> Option<Record> {
        let place = self.study.place();
        place.open_position()?;
        // Its series may have counted it, or gone on without it, so another try belongs to none.
        let record = place.record.clone().with_series(Series::default());
        // Without its ending, a game that was lost on time has the time that its last turn began with.
        Some(if record.ending().is_some() { record.truncated(usize::MAX) } else { record })
    }

    /// Whether what is in sight tells of `game`: it is the same game, or has come through its position.
    pub(crate) fn bears_on(&self, game: &Record, view: &View) -> bool {
        let place = self.study.place();
        let is_reached = moves_after(game, &place.record).is_some()
            || moves_after(game, self.study.game()).is_some_and(<[_]>::is_empty)
            || place.view.board() == view.board();
        self.tie != Tie::None || (is_reached && !game.is_blank())
    }

    /// Adds the moves of a `game` that was played from here. False if there are no new ones.
    pub(crate) fn take_up(&mut self, engine: &impl Engine, game: &Record) -> bool {
        let Tie::Source(id) = self.tie else { return false };
        let start = self.study.tree().record_at(id).unwrap_or_default();
        let is_in_tree = self.study.tree().nodes().any(|other| other == id);
        let Some(moves) = moves_after(&start, game).filter(|moves| !moves.is_empty() && is_in_tree)
        else {
            return false;
        };
        self.study.show(engine, id);
        self.study.take_up(engine, moves, moves.len()).is_ok_and(|done| done != Done::Nothing)
    }

    /// Stops all that goes on by itself.
    pub(crate) fn rest(&mut self) {
        (self.countdown, self.tool, self.is_pasted) = (None, Tool::Step, false);
        (self.awaits_lesson, self.exercise) = (false, None);
        self.review.pause();
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.countdown.is_some()
    }

    pub(crate) fn stop_playing(&mut self) {
        self.countdown = None;
    }

    fn is_at_end(&self) -> bool {
        self.study.place().node() == self.study.place().end()
    }

    pub(crate) fn toggle_autoplay(&mut self, engine: &impl Engine) {
        if self.countdown.take().is_none() {
            if self.is_at_end() {
                let _ = self.study.act(engine, StudyAction::Step(isize::MIN));
            }
            self.countdown = Some(TICKS_A_MOVE / 2);
        }
    }

    pub(crate) fn tick(&mut self, engine: &impl Engine) {
        if self.countdown == Some(1) {
            let _ = self.study.act(engine, StudyAction::Step(1));
            self.countdown = (!self.is_at_end()).then_some(TICKS_A_MOVE);
        } else {
            self.countdown = self.countdown.map(|ticks| ticks - 1);
        }
    }
}
