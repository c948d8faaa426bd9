//! A player's progress, as a report and for the full screen: games at the left, and puzzles at the right.

use tictactoe_domain::{KindScore, LevelScore, Name, Progress};

use super::printer::Printer;
use super::table::Table;
use crate::text::{count, level};

const COLUMN: usize = 38;
const CHART_ROWS: usize = 5;
/// What a chart's labels take, and the gap after it.
const CHART_MARGIN: usize = 9;
/// A chart's ends are whole multiples of this.
const CHART_STEP: u32 = 100;
const ASCII_BARS: [char; 3] = [' ', '.', '#'];
const SCALE: &str = "The scale is this game's own. Rated: five in a row on 15x15 from an empty board, \
                     without hints or take-backs; and built-in puzzles at first sight.";

/// With whether it is a heading.
type Line = (String, bool);

impl Printer {
    /// Both ratings with their charts, the record against each level and in each kind of puzzle, and what is due.
    pub fn progress(self, progress: &Progress, player: Option<&Name>) -> String {
        let title = player.map(|name| (self.user_text(name.as_str()), true));
        let lines = title.into_iter().chain(progress_lines(progress, 2 * COLUMN, ASCII_BARS));
        lines
            .map(|(text, is_heading)| if is_heading { self.heading(&text) } else { text } + "\n")
            .collect()
    }
}

/// `bars` are an empty, a half and a whole row of a chart.
pub(crate) fn progress_lines(progress: &Progress, width: usize, bars: [char; 3]) -> Vec<Line> {
    let wrapped = |text: &str| {
        textwrap::wrap(text, width)
            .into_iter()
            .map(|it| (it.into_owned(), false))
            .collect::<Vec<Line>>()
    };
    let has_chart = !(progress.ratings.is_empty() && progress.puzzle_ratings.is_empty());
    let side = |noun: &str, ratings: &[u32], table: Vec<Line>| {
        let heading = match ratings.last() {
            Some(rating) => {
                format!("{noun} rating: {rating} ({})", count(ratings.len(), &noun.to_lowercase()))
            }
            None => format!("{noun} rating: none yet"),
        };
        let mut chart = chart(ratings, COLUMN.min(width).saturating_sub(CHART_MARGIN), bars);
        chart.resize(
            if has_chart && width >= 2 * COLUMN { CHART_ROWS } else { chart.len() },
            String::new(),
        );
        [(heading, true)]
            .into_iter()
            .chain(chart.into_iter().map(|row| (row, false)))
            .chain(table)
            .collect::<Vec<Line>>()
    };
    let games = side("Game", &progress.ratings, levels(&progress.levels));
    let puzzles = side("Puzzle", &progress.puzzle_ratings, kinds(&progress.kinds));
    let gap = vec![Line::default()];
    let both = match width >= 2 * COLUMN {
        true => beside(&games, &puzzles),
        false => [games, gap.clone(), puzzles].concat(),
    };
    let advice = advice(progress).iter().flat_map(|it| wrapped(it)).collect();
    [advice, gap.clone(), both, gap, wrapped(SCALE)].concat()
}

fn beside(left: &[Line], right: &[Line]) -> Vec<Line> {
    let line = |row: usize| {
        let [(left, is_heading), (right, is_too)] =
            [left, right].map(|it| it.get(row).cloned().unwrap_or_default());
        (format!("{left:<0$} {right}", COLUMN - 1).trim_end().into(), is_heading || is_too)
    };
    (0..left.len().max(right.len())).map(line).collect()
}

/// What to do next.
fn advice(progress: &Progress) -> Vec<String> {
    let (due, waits) = (progress.puzzles_due(), &progress.days_to_wait);
    let later = waits.get(due).map(|&days| {
        let day = if days == 1 { "tomorrow".into() } else { format!("in {days} days") };
        format!(", and {} {day}", waits.iter().filter(|&&it| it == days).count())
    });
    let puzzles = match progress.puzzles_tried {
        0 => "No puzzle tried yet.".into(),
        tried => format!(
            "Solved {} of {} in one try. Due: {due} today{}.",
            progress.puzzles_solved,
            count(tried, "puzzle"),
            later.unwrap_or_default()
        ),
    };
    let weakest = weakest(&progress.kinds).map(|KindScore { kind, .. }| {
        format!("Weakest kind so far: {kind}. To practise: tictactoe puzzle --kind {kind}")
    });
    let size = progress
        .next_game
        .as_ref()
        .filter(|_| progress.ratings.is_empty())
        .map(|game| game.rules().size());
    let opponent = format!(
        "Suggested opponent on {}: {}.",
        size.map_or("15x15".into(), |it| it.to_string()),
        level::title(progress.level)
    );
    [opponent, puzzles].into_iter().chain(weakest).collect()
}

/// One more success and one more failure are counted in, so that a single miss does not outweigh many.
fn weakest(kinds: &[KindScore]) -> Option<&KindScore> {
    kinds
        .iter()
        .filter(|it| it.solved < it.tried)
        .min_by_key(|it| 1000 * (it.solved + 1) / (it.tried + 2))
}

fn table(headings: &[&'static str], rows: &[Vec<String>]) -> Vec<Line> {
    let text = Table::new(headings).print(Printer::PLAIN, rows);
    let lines = text.lines().enumerate().map(|(row, line)| (line.to_owned(), row == 0));
    [Line::default()].into_iter().chain(lines).filter(|_| !rows.is_empty()).collect()
}

fn levels(scores: &[LevelScore]) -> Vec<Line> {
    let row = |score: &LevelScore| {
        let [rated, unrated] = [score.rated, score.unrated].map(|results| match results {
            [0, 0, 0] => String::new(),
            [wins, losses, draws] => format!("{wins}-{losses}-{draws}"),
        });
        vec![format!("{} ({})", score.level.number(), score.rating), rated, unrated]
    };
    table(&[">Level", "Rated W-L-D", "Unrated W-L-D"], &scores.iter().map(row).collect::<Vec<_>>())
}

fn kinds(scores: &[KindScore]) -> Vec<Line> {
    let row = |it: &KindScore| vec![it.kind.to_string(), format!("{} of {}", it.solved, it.tried)];
    table(&["Kind", "Solved at first sight"], &scores.iter().map(row).collect::<Vec<_>>())
}

/// Bars from the first rating to the last, in at most `room` columns.
fn chart(ratings: &[u32], room: usize, bars: [char; 3]) -> Vec<String> {
    let Some((&least, &most)) = ratings.iter().min().zip(ratings.iter().max()) else {
        return Vec::new();
    };
    let (low, high) = (
        least.saturating_sub(1) / CHART_STEP * CHART_STEP,
        most.max(1).next_multiple_of(CHART_STEP),
    );
    let width = (ratings.len() * (room / ratings.len()).clamp(1, 3)).min(room);
    let halves = |column: usize| {
        let rating = ratings[((column + 1) * ratings.len() - 1) / width];
        ((rating - low) as usize * 2 * CHART_ROWS).div_ceil((high - low) as usize)
    };
    let row = |row: usize| {
        let label = [(0, low), (CHART_ROWS - 1, high)].into_iter().find(|&(end, _)| end == row);
        let bar = |column| bars[halves(column).saturating_sub(2 * row).min(2)];
        let (label, bars) =
            (label.map(|(_, it)| it.to_string()), (0..width).map(bar).collect::<String>());
        format!("{:>4} |{bars}", label.unwrap_or_default()).trim_end().into()
    };
    (0..CHART_ROWS).rev().map(row).collect()
}
