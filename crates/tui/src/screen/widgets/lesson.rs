//! What is said of a marked move, a step of its lines or an exercise, and where there is room to say it.

use ratatui::prelude::{Buffer, Rect, StatefulWidget};
use tictactoe_domain::{Cell, Engine};

use super::palette::{PLAIN, STRONG};
use super::row::{Row, wrapped};
use crate::screen::input::{Branch, Targets};
use crate::screen::layout::Areas;
use crate::screen::model::{Focus, Model, Stage, Viewer};
use crate::text::review::{better, sign};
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
}

impl Wording {
    fn rows(&self, width: u16) -> Vec<Row> {
        let more =
            Some(&self.more).filter(|more| !more.is_empty()).map(|it| wrapped(it, width, PLAIN));
        wrapped(&self.told.text, width, STRONG)
            .into_iter()
            .chain(more.into_iter().flatten())
            .collect()
    }
}

pub(super) struct Lesson {
    wording: Wording,
    /// The better move, where the board shows it.
    pub(super) better: Option<Cell>,
    /// Its place beside the board. Without one it stands below.
    pub(super) panel: Option<Rect>,
}

impl Lesson {
    /// The longest wording that fits below the board, or else in place of some of the list of moves.
    pub(super) fn of<E: Engine>(model: &Model<E>, areas: &Areas) -> Option<Self> {
        let viewer = model.viewer()?;
        let voice = Voice::of(viewer.study.game());
        let wordings = wordings(viewer, voice)?;
        let has_comment = !own_comment(viewer).is_empty();
        let below = Rect {
            width: areas.note.width.saturating_sub(2).min(WIDEST),
            height: areas.note.height >> u16::from(has_comment),
            ..areas.note
        };
        let beside = areas.moves.map(|it| Rect { width: (it.width - 1).min(WIDEST_BESIDE), ..it });
        let fit = |wording: &Wording, room: Rect| {
            let height = u16::try_from(wording.rows(room.width).len()).ok()?;
            Some(Rect { y: room.bottom().checked_sub(height)?, height, ..room })
                .filter(|it| it.y >= room.y)
        };
        // The first two say all there is to say.
        let tiers = [&wordings[..wordings.len().min(2)], &wordings[..]];
        let places = tiers.into_iter().flat_map(|tier| [(tier, None), (tier, beside)]);
        let mut fitting = places.filter_map(|(tier, panel)| {
            let fits = |it: &Wording| Some((it.clone(), fit(it, panel.unwrap_or(below))?));
            tier.iter().find_map(fits).map(|(wording, place)| (wording, panel.and(Some(place))))
        });
        let (wording, panel) = fitting.next().or_else(|| Some((wordings.last()?.clone(), None)))?;
        let better = viewer.focus().filter(|it| it.step.is_none()).map(|it| it.mark.better);
        Some(Self { wording, better, panel })
    }

    pub(super) fn told(&self) -> &Told {
        &self.wording.told
    }

    pub(super) fn rows(&self, width: u16) -> Vec<Row> {
        self.wording.rows(width)
    }
}

impl StatefulWidget for &Lesson {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        for (row, place) in self.rows(area.width).into_iter().zip(area.rows()) {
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

/// The longest first.
fn wordings(viewer: &Viewer, voice: Voice) -> Option<Vec<Wording>> {
    let both = |tell: &dyn Fn(Voice) -> Told, more: &str| {
        let [long, brief] = [voice, voice.brief()].map(tell);
        let wordings = [(long, more), (brief.clone(), more), (brief, "")];
        wordings.map(|(told, more)| Wording { told, more: more.into() }).to_vec()
    };
    let plain = |text: String| Told { text, ..Told::default() };
    let refutation = viewer.refutation();
    if let Some(exercise) = &viewer.exercise
        && refutation.as_ref().is_none_or(|focus| {
            focus.step == Some((Branch::Played, 2)) || focus.line(Branch::Played).len() < 2
        })
    {
        let mark = exercise.judged.mark.as_ref()?;
        return Some(match (&exercise.stage, &refutation) {
            (_, Some(focus)) => both(&|it| it.wrong(focus.judged, focus.mark), WRONG),
            (&Stage::Right(cell), _) => both(&|it| it.right(cell, mark), RIGHT),
            (Stage::Judging(cell, _), _) => both(&|_| plain(format!("Judging {cell}...")), ""),
            (Stage::Unjudged(cell), _) => {
                both(&|_| plain(format!("{cell} is not the review's move")), WRONG)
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
        let way = if shown < length { "→ goes on" } else { "Esc goes back" };
        let more = format!("{lead} {played}, step {} of {}. {way}", shown - seen, length - seen);
        return Some(both(&|it| it.step(player, &effect), &more));
    }
    let subject = |told: Told| Told { text: format!("{played} {}", told.text), ..told };
    let mut wordings = both(&|it| subject(it.reason(mark, judged.player)), &voice.tip(mark));
    let shorter = [subject(voice.brief().fault(mark, judged.player)), subject(plain(better(mark)))];
    wordings.extend(shorter.map(|told| Wording { told, more: String::new() }));
    Some(wordings)
}

const ASKING: &str = "Click a cell, or use the arrows and Enter";
const RIGHT: &str = "Press p to play on from here, or 2 to see the computer's line";
const WRONG: &str = "Press a to try once more, 2 to see the answer, or p to play on from here";
