//! Opening a study, leaving it, and coming back. One with unsaved work always waits for the player.

use tictactoe_domain::{Engine, PastGame, Record, Tree};

use crate::config::StudyStart;
use crate::screen::model::{GameReview, Mode, Model, Tie, Viewer};
use crate::{Error, text};

impl<E: Engine> Model<E> {
    /// Every change of mode goes through here.
    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.keep_comment();
        if matches!(mode, Mode::Study(_)) && !std::mem::replace(&mut self.knows_of_rescue, true) {
            self.note = self.note.take().or_else(|| self.files.as_ref()?.rescued());
        }
        // Left on, it would give the next study of a game in play a hint that nobody asked for.
        self.analysis.is_on &= matches!(mode, Mode::Study(_));
        if let Mode::Study(mut viewer) = std::mem::replace(&mut self.mode, mode)
            && (viewer.is_kept || viewer.study.is_unsaved())
        {
            viewer.rest();
            // It goes behind the others, so that each is reached in turn.
            self.waiting.push_front(viewer);
        }
        self.center();
    }

    /// Like [`set_mode`](Self::set_mode), but any study in sight is the one to come back to.
    pub(super) fn leave_study_for(&mut self, mode: Mode) {
        if let Mode::Study(viewer) = &mut self.mode {
            viewer.is_kept = true;
            self.waiting.retain(|viewer| viewer.study.is_unsaved());
            self.set_mode(mode);
            self.waiting.rotate_left(1);
        } else {
            self.set_mode(mode);
        }
    }

    pub(super) fn viewer_for(&self, start: StudyStart) -> Result<Box<Viewer>, Error> {
        Ok(Viewer::new(start.open(&self.session.settings.engine, self.files.clone())?))
    }

    pub(super) fn open_study(&mut self, start: StudyStart) -> Result<(), Error> {
        let mut viewer = self.viewer_for(start)?;
        viewer.is_kept = self.session.game().is_none() && self.viewer().is_none();
        self.set_mode(Mode::Study(viewer));
        Ok(())
    }

    pub(super) fn study_past_game(&mut self, game: &PastGame) -> Result<(), Error> {
        let mut tree = Tree::new(game.continuation());
        tree.date = game.started.map(|time| text::local_time(Some(time), "%Y-%m-%d"));
        self.open_study(StudyStart::new(tree))
    }

    /// Opens `text` as another study.
    pub(super) fn paste(&mut self, text: &str) {
        let (Some(viewer), Some(files)) = (self.viewer(), &self.files) else { return };
        let (tree, warnings) = match files.read(text, viewer.study.place().view.rules()) {
            Ok(read) => read,
            Err(cause) => return self.note = Some(format!("Cannot open what was pasted: {cause}")),
        };
        // A bare list of moves is pasted for its position, and a file to be read from its start.
        let is_bare =
            tree.nodes().all(|id| tree[id].comment.is_empty() && tree.children(id).len() < 2);
        let viewer = self.viewer_for(StudyStart { is_at_end: is_bare, ..StudyStart::new(tree) });
        let opened = viewer.map(|mut viewer| {
            (viewer.is_pasted, viewer.is_kept) = (true, true);
            self.leave_study_for(Mode::Study(viewer));
        });
        if self.report(opened) {
            let parts = ["Opened what was pasted (u goes back)".into()].into_iter().chain(warnings);
            self.note = Some(parts.collect::<Vec<String>>().join("; "));
        }
    }

    /// What was tried in it before is still there.
    pub(super) fn study_own_game(&mut self, game: Record) -> Result<(), Error> {
        let known = self.waiting.iter().position(|viewer| viewer.tie == Tie::Live);
        let mut viewer = match known.and_then(|index| self.waiting.remove(index)) {
            Some(viewer) => viewer,
            None => self.viewer_for(StudyStart::new(Tree::new(game)))?,
        };
        viewer.tie = Tie::Live;
        self.note = (!self.waiting.is_empty())
            .then(|| "Your other study waits: Esc twice goes to it".into());
        self.show_study(viewer);
        Ok(())
    }

    pub(super) fn back_to_study(&mut self) {
        if let Some(viewer) = self.waiting.pop_back() {
            self.show_study(viewer);
        }
    }

    pub(super) fn show_study(&mut self, mut viewer: Box<Viewer>) {
        if let Some(game) = self.session.record().filter(|_| viewer.tie == Tie::Live) {
            if viewer.study.tree().game != *game {
                viewer.review = GameReview::of(game);
            }
            viewer.study.follow(&self.session.settings.engine, game);
        }
        if self
            .session
            .record()
            .is_some_and(|game| viewer.take_up(&self.session.settings.engine, game))
        {
            self.note = Some("Your game's moves have been added; u takes them out".into());
        }
        self.set_mode(Mode::Study(viewer));
    }

    pub(super) fn close_study(&mut self) {
        // A puzzle's footer has no key that leads back, so nothing else shows that the study waits.
        if self.session.attempt().is_some() && self.viewer().is_some_and(|it| it.study.is_unsaved())
        {
            self.note = Some("Your study is not saved, so quitting will ask about it".into());
        }
        match self.session.game() {
            Some(_) => self.set_mode(self.game_mode()),
            None => self.back_to_study(),
        }
    }

    /// A game has started, in place of any other.
    pub(super) fn show_new_game(&mut self) {
        let game = self.session.game();
        let is_from_study = game.zip(self.viewer()).is_some_and(|(game, viewer)| {
            !game.record().is_blank() && game.view().board() == viewer.study.place().view.board()
        });
        match is_from_study {
            true => self.leave_study_for(self.game_mode()),
            false => self.set_mode(self.game_mode()),
        }
        let board = self.session.game().map(|game| game.view().board());
        for viewer in &mut self.waiting {
            let place = viewer.study.place();
            viewer.tie = if board == Some(place.view.board()) {
                Tie::Source(place.node())
            } else {
                Tie::None
            };
        }
    }
}
