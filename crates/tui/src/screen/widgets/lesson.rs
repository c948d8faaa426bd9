//! What is said of a marked move, a step of its lines, an exercise or a puzzle, and where there is room to say it.

use std::iter::once;

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Cell, Engine};

use super::palette::{PLAIN, STRONG};
use super::row::{Row, wrapped};
use crate::report::chance_at;
use crate::screen::input::{Branch, Targets};
use crate::screen::layout::Areas;
use crate::screen::model::{Focus, Model, Stage, Viewer};
use crate::session::{Attempt, Hint, PuzzleStage, only_person};
use crate::text::puzzle;
use crate::text::review::{better, chance, sign};
use crate::text::shape::{Told, Voice};

/// Longer lines are hard to read.
pub(super) const WIDEST: u16 = 100;
const WIDEST_BESIDE: u16 = 44;

/// One way to put it.
#[derive(Clone)]
struct Wording {
    told: Told,
    /// A tip, or what to press.
    more: String,
    /// How many of those two stand beside the board, from the last. The rest stand below it.
    beside: usize,
}

impl Wording {
    fn paragraphs(&self, width: u16) -> [Vec<Row>; 2] {
        [(&self.told.text, STRONG), (&self.more, PLAIN)].map(|(text, style)| {
            if text.is_empty() { Vec::new() } else { wrapped(text, width, style) }
        })
    }

    fn rows_below(&self, width: u16) -> Vec<Row> {
        self.paragraphs(width).into_iter().take(2 - self.beside).flatten().collect()
    }

    /// An empty row parts the two.
    fn rows_beside(&self, width: u16) -> Vec<Row> {
        let paragraphs = self.paragraphs(width).into_iter().skip(2 - self.beside);
        let paragraphs = paragraphs.filter(|rows| !rows.is_empty());
        paragraphs.flat_map(|rows| once(Row::default()).chain(rows)).skip(1).collect()
    }
}

/// As a widget it is the part beside the board.
pub(super) struct Lesson {
    wording: Wording,
    /// The better move or the hint, where the board shows it, with its word.
    pub(super) better: Option<(Cell, &'static str)>,
    /// The place of that part, which it takes from the list of moves.
    pub(super) panel: Option<Rect>,
}

impl Lesson {
    /// The first wording that fits, or else the shortest.
    pub(super) fn of<E: Engine>(model: &Model<E>, areas: &Areas) -> Option<Self> {
        let (wordings, better) = match model.viewer() {
            Some(viewer) => {
                let better = viewer.focus().filter(|it| it.step.is_none()).map(|it| it.mark.better);
                (wordings(viewer, Voice::of(viewer.study.game()))?, better.zip(Some("◆ better")))
            }
            None => {
                let (attempt, voice) = (model.attempt()?, Voice::of(model.session.record()?));
                let is_hinted = attempt.hint == Some(Hint::Cell) && model.cursor().is_some();
                let hint =
                    attempt.solution().first().filter(|_| is_hinted).map(|it| (it.cell, "◆ hint"));
                (puzzle_wordings(attempt, model.previewed(), voice)?, hint)
            }
        };
        let has_comment = model.viewer().is_some_and(|it| !own_comment(it).is_empty());
        let width = areas.note.width.saturating_sub(2).min(WIDEST);
        let panel = |wording: &Wording| {
            let room = areas.moves.filter(|_| wording.beside > 0)?;
            let width = (room.width - 1).min(WIDEST_BESIDE);
            let height =
                u16::try_from(wording.rows_beside(width).len()).ok().filter(|&it| it > 0)?;
            Some(Rect::new(room.x, room.y + room.height.checked_sub(height)?, width, height))
        };
        let fits = |wording: &&Wording| {
            wording.rows_below(width).len()
                <= usize::from(areas.note.height >> u16::from(has_comment))
                && (wording.beside == 0 || panel(wording).is_some())
        };
        let wording = wordings.iter().find(fits).or(wordings.last())?.clone();
        Some(Self { panel: panel(&wording), wording, better })
    }

    pub(super) fn told(&self) -> &Told {
        &self.wording.told
    }

    pub(super) fn rows_below(&self, width: u16) -> Vec<Row> {
        self.wording.rows_below(width)
    }
}

impl StatefulWidget for &Lesson {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        for (row, place) in self.wording.rows_beside(area.width).into_iter().zip(area.rows()) {
            row.render(place, buffer, targets);
        }
    }
}

/// The comment on the move in sight, unless it is this review's, as in a file that was exported with it.
pub(super) fn own_comment(viewer: &Viewer) -> &str {
    let (comment, game) = (viewer.study.node().comment.trim(), viewer.study.game());
    let is_review = |focus: Focus<'_>| {
        let reason = Voice::new(game.rules(), None).reason(focus.mark, focus.judged.player);
        comment.lines().next().is_some_and(|first| first.contains(&reason.text))
    };
    if viewer.focus().is_some_and(is_review) { "" } else { comment }
}

/// The best first. What to press is in the footer too, so it gives way sooner than a tip.
fn wordings(viewer: &Viewer, voice: Voice) -> Option<Vec<Wording>> {
    let both = |tell: &dyn Fn(Voice) -> Told, keys: &str| {
        let told = [voice, voice.brief()].map(tell);
        arranged(&told, &[(keys, 0), ("", 0), ("", 2), ("", 0)])
    };
    let plain = |text: String| Told { text, ..Told::default() };
    let refutation = viewer.refutation();
    if let Some(exercise) = &viewer.exercise
        && refutation.as_ref().is_none_or(|focus| {
            focus.step == Some((Branch::Played, 2)) || focus.line(Branch::Played).len() < 2
        })
    {
        let mark = exercise.judged.mark.as_ref()?;
        let [right, wrong] = [RIGHT, WRONG].map(|keys| viewer.playable().map_or("", |_| keys));
        return Some(match (&exercise.stage, &refutation) {
            (_, Some(focus)) => {
                both(&|it| it.wrong(focus.judged, focus.mark, &exercise.judged), wrong)
            }
            (&Stage::Right(cell, is_won), _) => both(&|it| it.right(cell, is_won, mark), right),
            (Stage::Judging(cell, _), _) => both(&|_| plain(format!("Judging {cell}...")), ""),
            (Stage::Unjudged(cell), _) => {
                both(&|_| plain(format!("{cell} is not the review's move")), wrong)
            }
            _ => both(&|it| it.task(&exercise.judged), ASKING),
        });
    }
    let focus = refutation.or_else(|| viewer.focus())?;
    let (judged, mark) = (focus.judged, focus.mark);
    let played = format!("{}{}", judged.cell, sign(judged));
    if let Some(((branch, shown), (player, effect))) = focus.step.zip(focus.last_move()) {
        let lead = if branch == Branch::Played { "After" } else { "Instead of" };
        let (seen, length) = (usize::from(branch == Branch::Played), focus.line(branch).len());
        let lead = format!("{lead} {played}, {} of {}", shown - seen, length - seen);
        let step = |told: Told| Told { text: format!("{lead}: {}", told.text), ..told };
        let review = viewer.review.result.as_ref().filter(|_| viewer.exercise.is_none());
        let more = match viewer.playable().and(review) {
            _ if shown < length => "Press → to go on".into(),
            Some(review) => {
                let [before, after] = [judged.ply - 1, judged.ply]
                    .map(|ply| chance(chance_at(review, ply, judged.player)));
                format!(
                    "The line ends here. {}'s chance: {before} before {played}, {after} after",
                    judged.player
                )
            }
            None => "Press Esc to go back".into(),
        };
        return Some(both(&|it| step(it.step(player, &effect)), &more));
    }
    let subject = |told: Told| Told { text: format!("{played} {}", told.text), ..told };
    let reasons = [voice, voice.brief()].map(|it| subject(it.reason(mark, judged.player)));
    let shorter = [voice.brief().fault(mark, judged.player), plain(better(mark))].map(subject);
    let is_others = only_person(viewer.study.game()) == Some(judged.player.opponent());
    let has_tip = !is_others || viewer.lessons().contains(&judged.ply);
    let tip = &if has_tip { voice.tip(mark) } else { String::new() };
    let best = arranged(&reasons[..1], &[(tip, 0), (tip, 1)]);
    let whole = arranged(&reasons, &[(tip, 0), (tip, 1), (tip, 2), ("", 0), ("", 2)]);
    Some([best, whole, arranged(&shorter, &[("", 0)])].concat())
}

/// With so many moves of the attempt's preview in sight.
fn puzzle_wordings(attempt: &Attempt, shown: usize, voice: Voice) -> Option<Vec<Wording>> {
    let news = |voice: Voice| voice.puzzle_news(attempt, shown);
    let Some(told) = news(voice).zip(news(voice.brief())) else {
        let text = puzzle::origin(&attempt.puzzle).unwrap_or_default();
        let ways = [(ASKING, 0), ("", 0), ("", 2), ("", 0)];
        let is_asking = matches!(attempt.stage, PuzzleStage::Asking);
        return is_asking.then(|| arranged(&[Told { text, ..Told::default() }], &ways));
    };
    let keys = match (&attempt.stage, attempt.hint) {
        (PuzzleStage::Wrong(_), _) => "Press Enter to try again",
        _ if shown < attempt.preview().len() => "Press → to go on",
        (PuzzleStage::Asking, None) => "Go on to the win",
        (PuzzleStage::Asking, Some(Hint::Shape)) => "Press t again for the cell",
        _ if attempt.is_over() => "Press Enter for the next puzzle",
        _ => "",
    };
    Some(arranged(&<[Told; 2]>::from(told), &[(keys, 0), ("", 0), ("", 2), ("", 0)]))
}

/// Each of the sentences in each of the `ways`: with more, and with so many parts beside the board.
fn arranged(sentences: &[Told], ways: &[(&str, usize)]) -> Vec<Wording> {
    let each = |&(more, beside): &(&str, usize)| {
        let more = more.to_owned();
        sentences.iter().map(move |told| Wording { told: told.clone(), more: more.clone(), beside })
    };
    ways.iter().flat_map(each).collect()
}

const ASKING: &str = "Click a cell, or use the arrows and Enter";
const RIGHT: &str = "Press p to play on from here, or 2 to see the computer's line";
const WRONG: &str = "Press a to try once more, 2 to see the answer, or p to play on from here";
