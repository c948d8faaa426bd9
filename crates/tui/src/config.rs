use std::rc::Rc;
use std::sync::Arc;

use tictactoe_domain::{
    Archive, Computer, Engine, Notices, PastGame, Puzzle, Record, Role, StartError, StudyFiles,
    Trainer, Tree,
};

use crate::look::Look;
use crate::study::Study;

/// What the full screen opens on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opening {
    /// A game to play, new or resumed.
    Play(Record),
    /// A game to step through, and to try moves in. No game is started unless the viewer plays on from it.
    Replay(Record),
    /// The same with variations and comments.
    Study(Box<StudyStart>),
    /// A game with another terminal, over the front end's [`Network`](tictactoe_domain::Network).
    Link(Role),
    /// A puzzle, and then those of the front end's [`Trainer`].
    Puzzle(Box<Puzzle>),
}

/// What a study opens on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StudyStart {
    /// The game, with any variations.
    pub tree: Tree,
    /// Whether the end of the main line is shown first, and not its start.
    pub is_at_end: bool,
    /// The name to save it as, unless the player gives another.
    pub file: Option<String>,
}

impl StudyStart {
    /// At the start of `tree`, without a file.
    pub const fn new(tree: Tree) -> Self {
        Self { tree, is_at_end: false, file: None }
    }

    pub(crate) fn open(
        self,
        engine: &impl Engine,
        files: Option<Rc<dyn StudyFiles>>,
    ) -> Result<Study, StartError> {
        let mut study = Study::new(engine, self.tree, files)?;
        if let Some(last) = study.tree().line(Tree::ROOT).last().filter(|_| self.is_at_end) {
            study.show(engine, last);
        }
        study.file = self.file;
        Ok(study)
    }
}

/// What a [`Frontend`](crate::Frontend) is built from, beside its session's settings.
pub(crate) struct Config {
    pub(crate) computer: Arc<dyn Computer>,
    pub(crate) archive: Option<Arc<dyn Archive>>,
    pub(crate) trainer: Option<Arc<dyn Trainer>>,
    pub(crate) notices: Option<Box<dyn Notices>>,
    pub(crate) files: Option<Rc<dyn StudyFiles>>,
    pub(crate) last_game: Option<PastGame>,
    pub(crate) look: Look,
    pub(crate) has_bell: bool,
}

impl Config {
    pub(crate) fn new(computer: impl Computer + 'static) -> Self {
        let (computer, look) = (Arc::new(computer), Look::default());
        Self {
            computer,
            archive: None,
            trainer: None,
            notices: None,
            files: None,
            last_game: None,
            look,
            has_bell: true,
        }
    }

    pub(crate) fn warning(&self) -> Option<String> {
        self.notices.as_ref()?.current()
    }
}
