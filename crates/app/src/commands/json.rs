//! What `--json` prints. Programs rely on these shapes: keys may be added, but never changed.

use serde::{Serialize, Serializer};
use tictactoe_domain::{
    Analysis, Candidate, Cell, GameId, Judgement, Name, Outcome, Player, Progress, Puzzle, Record,
    Review, Rules, Status, View,
};
use tictactoe_tui::{PlayerResults, Results, Stats, printable, reason, reason_cells};

use crate::log::read::LoggedGame;
use crate::rules_json::{ExtrasJson, RulesJson};

/// Only a map with keys that are not text can fail, and there is none here.
pub(super) fn line(value: &impl Serialize) -> String {
    on_one_line(&serde_json::to_vec(value).unwrap_or_default())
}

/// JSON as one line, with an escape for each character that a terminal would act on.
pub(super) fn on_one_line(json: &[u8]) -> String {
    // Line ends and tabs can stand only between values, and those characters only in strings.
    let text = String::from_utf8_lossy(json);
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into_owned() + "\n";
    }
    let spell = |c: char| match c.to_string() {
        _ if matches!(c, '\n' | '\r' | '\t') => String::new(),
        text if printable(&text) == text => text,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    text.chars().map(spell).collect::<String>() + "\n"
}

#[derive(Serialize)]
pub(super) struct FaultJson<'a> {
    pub(super) line: Option<u64>,
    pub(super) cause: &'a str,
}

#[derive(Serialize)]
pub(super) struct GameJson<'a> {
    game: Option<&'a str>,
    from: Option<&'a str>,
    started: Option<&'a str>,
    #[serde(flatten)]
    rules: RulesJson,
    x: &'static str,
    o: &'static str,
    moves: Vec<String>,
    result: Option<&'static str>,
    by: Option<&'static str>,
    damaged: bool,
    x_name: Option<&'a str>,
    o_name: Option<&'a str>,
    series: Option<&'a str>,
    hints: Option<u32>,
    take_backs: Option<u32>,
    rule: &'static str,
    setup: Option<String>,
    to_move: Option<String>,
    opening: Option<String>,
    clock_ms: Option<u64>,
    increment_ms: Option<u64>,
    #[serde(flatten)]
    attempt: Option<AttemptJson<'a>>,
}

#[derive(Serialize)]
struct AttemptJson<'a> {
    puzzle: &'a str,
    solved: Option<bool>,
}

impl<'a> GameJson<'a> {
    pub(super) fn unlogged(record: &'a Record, status: Status) -> Self {
        let ExtrasJson { setup, first, opening, clock_ms, increment_ms, .. } =
            ExtrasJson::of(record);
        Self {
            game: None,
            from: record.continues().map(GameId::as_str),
            started: None,
            rules: RulesJson::of(record.rules()),
            x: record.seats()[Player::X].name(),
            o: record.seats()[Player::O].name(),
            moves: spelled(record.moves()),
            result: status.outcome().map(Outcome::result),
            by: status.outcome().map(Outcome::by),
            damaged: false,
            x_name: record.names()[Player::X].as_ref().map(Name::as_str),
            o_name: record.names()[Player::O].as_ref().map(Name::as_str),
            series: record.series().id.as_ref().map(GameId::as_str),
            hints: None,
            take_backs: None,
            rule: record.rules().variant().name(),
            setup,
            to_move: first,
            opening,
            clock_ms,
            increment_ms,
            attempt: None,
        }
    }

    pub(super) fn logged(logged: &'a LoggedGame) -> Self {
        let game = &logged.game;
        Self {
            game: Some(game.id.as_str()),
            started: logged.timestamp.as_deref(),
            damaged: game.damaged,
            hints: Some(game.hints),
            take_backs: Some(game.take_backs),
            attempt: game
                .record
                .puzzle()
                .map(|id| AttemptJson { puzzle: id.as_str(), solved: game.solved }),
            ..Self::unlogged(&game.record, game.status)
        }
    }
}

#[derive(Serialize)]
pub(super) struct StatsJson<'a> {
    games: usize,
    x_wins: usize,
    o_wins: usize,
    draws: usize,
    unfinished: usize,
    damaged: usize,
    mean_moves: Option<f64>,
    players: Vec<PlayerJson<'a>>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    player: &'a str,
    #[serde(flatten)]
    results: ResultsJson<'a>,
    against: Vec<LevelJson<'a>>,
}

#[derive(Serialize)]
struct LevelJson<'a> {
    level: &'static str,
    #[serde(flatten)]
    results: ResultsJson<'a>,
}

#[derive(Serialize)]
struct ResultsJson<'a> {
    wins: usize,
    losses: usize,
    draws: usize,
    form: &'a str,
}

impl<'a> PlayerJson<'a> {
    fn of(PlayerResults { player, overall, against, .. }: &'a PlayerResults) -> Self {
        let json = |&Results { wins, losses, draws, ref form, .. }: &'a Results| ResultsJson {
            wins,
            losses,
            draws,
            form,
        };
        let against = against
            .iter()
            .map(|(seat, results)| LevelJson { level: seat.name(), results: json(results) });
        Self { player, results: json(overall), against: against.collect() }
    }
}

impl<'a> StatsJson<'a> {
    pub(super) fn of(stats: &'a Stats) -> Self {
        let total = stats.total();
        Self {
            games: total.games(),
            x_wins: total.wins[Player::X],
            o_wins: total.wins[Player::O],
            draws: total.draws,
            unfinished: total.unfinished,
            damaged: stats.damaged(),
            mean_moves: total.mean_moves(),
            players: stats.players().into_iter().map(PlayerJson::of).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct AnalysisJson {
    to_move: Option<String>,
    value: Option<String>,
    best: Option<String>,
    result: Option<&'static str>,
    chance: Option<u8>,
    line: Option<Vec<String>>,
    proof: Option<Vec<String>>,
    depth: Option<u32>,
    nodes: Option<u64>,
    candidates: Option<Vec<CandidateJson>>,
    forbidden: Option<Cells>,
    /// Absent without `--each`, and null for a finished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Option<Cells>>,
}

impl AnalysisJson {
    pub(super) fn of(view: &View, analysis: Option<&Analysis>, each: bool) -> Self {
        let status = view.status();
        let forbidden = view.forbidden().iter().map(|it| (it.cell, it.refusal.name()));
        Self {
            to_move: status.to_move().map(|player| player.to_string()),
            value: analysis.map(|analysis| analysis.value.to_string()),
            best: analysis.map(|analysis| analysis.best.to_string()),
            result: status.outcome().map(Outcome::result),
            chance: analysis.map(|analysis| analysis.chance),
            line: analysis.map(|analysis| spelled(&analysis.line)),
            proof: analysis
                .map(|analysis| spelled(&analysis.proof))
                .filter(|line| !line.is_empty()),
            depth: analysis.map(|analysis| analysis.depth),
            nodes: analysis.map(|analysis| analysis.nodes),
            candidates: analysis
                .map(|analysis| analysis.candidates.iter().map(CandidateJson::of).collect()),
            forbidden: status.to_move().map(|_| Cells::of(forbidden)),
            cells: each.then(|| analysis.map(|analysis| Cells::of(analysis.cells.iter().copied()))),
        }
    }
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    value: String,
    chance: u8,
    line: Vec<String>,
}

impl CandidateJson {
    fn of(Candidate { cell, chance, line, .. }: &Candidate) -> Self {
        Self {
            cell: cell.to_string(),
            value: chance.value().to_string(),
            chance: chance.percent(),
            line: spelled(line),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ReviewJson {
    moves: Vec<MoveJson>,
    turning_point: Option<usize>,
    lessons: Vec<usize>,
}

#[derive(Serialize)]
struct MoveJson {
    ply: usize,
    player: String,
    cell: String,
    chance: u8,
    mark: Option<String>,
    #[serde(flatten)]
    marked: Option<MarkJson>,
}

#[derive(Serialize)]
struct MarkJson {
    better: String,
    why: String,
    proved: bool,
    line: Vec<String>,
    cells: Vec<String>,
    reply: Vec<String>,
}

impl ReviewJson {
    pub(super) fn of(review: &Review, rules: Rules) -> Self {
        let judged = |Judgement { ply, player, cell, chance, mark, .. }: &Judgement| MoveJson {
            ply: *ply,
            player: player.to_string(),
            cell: cell.to_string(),
            chance: chance.percent(),
            mark: mark.as_ref().map(|mark| mark.severity.to_string()),
            marked: mark.as_ref().map(|mark| MarkJson {
                better: mark.better.to_string(),
                why: reason(mark, *player, rules),
                proved: mark.proved,
                line: spelled(&mark.line),
                cells: reason_cells(mark, *player, rules).iter().map(|it| it.to_string()).collect(),
                reply: mark.played.iter().skip(1).map(|it| it.cell.to_string()).collect(),
            }),
        };
        Self {
            moves: review.moves.iter().map(judged).collect(),
            turning_point: review.turning_point().map(|judged| judged.ply),
            lessons: review.lessons().iter().map(|judged| judged.ply).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct PuzzleJson<'a> {
    id: &'a str,
    #[serde(flatten)]
    rules: RulesJson,
    rule: &'static str,
    board: String,
    to_move: String,
    kind: &'static str,
    rating: u32,
    solution: Vec<String>,
    from: Option<&'a str>,
}

impl<'a> PuzzleJson<'a> {
    pub(super) fn of(Puzzle { id, kind, start, solution, rating, origin, .. }: &'a Puzzle) -> Self {
        Self {
            id: id.as_str(),
            rules: RulesJson::of(start.rules()),
            rule: start.rules().variant().name(),
            board: start.starting_board().to_string(),
            to_move: start.first_player().to_string(),
            kind: kind.name(),
            rating: *rating,
            solution: spelled(solution),
            from: origin.as_ref().map(|origin| origin.game.as_str()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ProgressJson {
    rating: Option<u32>,
    puzzle_rating: Option<u32>,
    rated_games: usize,
    level: usize,
    puzzles_tried: usize,
    puzzles_solved: usize,
    puzzles_due: usize,
}

impl ProgressJson {
    pub(super) fn of(progress: &Progress) -> Self {
        Self {
            rating: progress.ratings.last().copied(),
            puzzle_rating: progress.puzzle_ratings.last().copied(),
            rated_games: progress.ratings.len(),
            level: progress.level.number(),
            puzzles_tried: progress.puzzles_tried,
            puzzles_solved: progress.puzzles_solved,
            puzzles_due: progress.puzzles_due(),
        }
    }
}

fn spelled(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// An object whose keys stay in reading order.
struct Cells(Vec<(String, String)>);

impl Cells {
    fn of(cells: impl Iterator<Item = (Cell, impl ToString)>) -> Self {
        Self(cells.map(|(cell, word)| (cell.to_string(), word.to_string())).collect())
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(cell, word)| (cell, word)))
    }
}
