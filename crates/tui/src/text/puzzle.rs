//! Wording about a puzzle: its task, where it is from, hints, and what is said of each move.

use tictactoe_domain::{
    Effect, Judgement, Player, Puzzle, PuzzleKind, Seat, Shape, Size, Tactic, Value, Why,
};

use super::entry::parse_among;
use super::local_time;
use super::shape::{Told, Voice, attacking, is_threat, winner};
use crate::session::{Action, Attempt, Hint, PuzzleStage};

pub(crate) const WORDS: [(&str, Action, &str); 5] = [
    ("hint", Action::Hint, "the shape to look for; asked again, the cell"),
    ("solution", Action::Solution, "give up, and see how it is done"),
    ("next", Action::NextPuzzle, "another puzzle"),
    ("help", Action::Help, "show this list"),
    ("quit", Action::Quit, "leave (or q)"),
];
pub(crate) const WHAT_COUNTS: &str = "Any move that does the task is right. It counts as solved only at the first try, and without a hint, the solution or the study.";

/// Reads a typed entry. The error is a message for whoever typed it.
pub(crate) fn parse(entry: &str, size: Size) -> Result<Action, String> {
    parse_among(&WORDS, entry, size)
}

/// Why the player gets this puzzle, unless it is simply the next.
pub(crate) fn origin(puzzle: &Puzzle) -> Option<String> {
    let game = puzzle.origin.as_ref().map(|origin| {
        let day =
            origin.started.map(|time| local_time(Some(time), " of %-d %b")).unwrap_or_default();
        let against = match origin.opponent {
            Some(Seat::Computer(level)) => format!(" against level {}", level.number()),
            _ => String::new(),
        };
        let played = match origin.played {
            Some(cell) => format!("at move {} you played {cell}", origin.ply),
            None => format!("move {}", origin.ply),
        };
        format!("From your game {}{day}{against}: {played}", origin.game)
    });
    let again = puzzle.is_due.then(|| "You missed this one before".to_owned());
    [game, again].into_iter().flatten().reduce(|game, again| format!("{game}. {again}"))
}

/// Whether the move makes a threat, or has to block one.
fn is_forcing(effect: &Effect) -> bool {
    effect.makes.iter().chain(&effect.blocks).any(is_threat)
}

/// It is by chance that a block also makes a two, and that an attack also blocks one.
fn to_the_point(effect: &Effect) -> Effect {
    match effect.makes.as_ref().is_some_and(is_threat) {
        true => attacking(effect),
        false => {
            let mut effect = effect.clone();
            effect.makes.take_if(|made| made.at.is_none() && !effect.blocks.is_empty());
            effect.blocks.truncate(1);
            effect
        }
    }
}

impl Voice {
    /// `X to play and win by fours`.
    pub(crate) fn puzzle_task(self, Attempt { puzzle, line, .. }: &Attempt) -> String {
        let (me, [four, three]) = (puzzle.start.first_player(), [1, 2].map(|it| self.marks(it)));
        let task = match puzzle.kind {
            PuzzleKind::Win => "win at once".into(),
            PuzzleKind::Block => format!("stop {} from winning", me.opponent()),
            PuzzleKind::Fork => "make two threats at once".into(),
            PuzzleKind::Defend => format!("stop {} from forcing a win", me.opponent()),
            _ if self.is_simple() || !line.iter().step_by(2).all(is_forcing) => {
                "force a win".into()
            }
            PuzzleKind::Fours => format!("win by {four}s"),
            PuzzleKind::Threats => format!("win by {three}s and {four}s"),
            _ => "force a win".into(),
        };
        format!("{me} to play and {task}")
    }

    /// What there is to say of the attempt as it stands, with so many moves of its preview in sight.
    pub(crate) fn puzzle_news(mut self, attempt: &Attempt, shown: usize) -> Option<Told> {
        let me = attempt.puzzle.start.first_player();
        Some(match (&attempt.stage, attempt.hint) {
            (PuzzleStage::Asking, Some(hint)) => self.puzzle_hint(attempt, hint)?,
            (PuzzleStage::Asking, None) => {
                // No stones are lit up, as the player has the whole board to read.
                let [own, reply] = attempt.line[..attempt.played].last_chunk()?;
                let verdict = if attempt.is_slower {
                    "wins too, though not the quickest way"
                } else {
                    "is right"
                };
                self.tell(format!(
                    "{} {verdict}. {}",
                    own.cell,
                    self.step(me.opponent(), reply).text
                ))
            }
            (PuzzleStage::Judging(_), _) => return None,
            (PuzzleStage::Wrong(None), _) => self.tell("That is not the solution".into()),
            (PuzzleStage::Wrong(Some(judged)), _) if shown <= 1 => self.puzzle_fault(judged)?,
            (PuzzleStage::Solved, _) => {
                let last = attempt.line.last()?;
                let does = self.clauses(&to_the_point(last));
                let verdict = if attempt.verdict == Some(true) {
                    "Solved!"
                } else {
                    "Done, though not at the first try."
                };
                self.tell(format!(
                    "{verdict} {} {}",
                    last.cell,
                    does.as_deref().unwrap_or("is right")
                ))
            }
            (stage, _) => {
                let (lead, first) = match stage {
                    PuzzleStage::Wrong(Some(judged)) => {
                        (format!("After {}", judged.cell), me.opponent())
                    }
                    _ => ("Solution".into(), me),
                };
                let (line, player) = (attempt.preview(), [first.opponent(), first][shown % 2]);
                let told = self.step(player, line.get(shown.checked_sub(1)?)?);
                let count = if line.len() > 1 {
                    format!(", {shown} of {}", line.len())
                } else {
                    String::new()
                };
                Told { text: format!("{lead}{count}: {}", told.text), ..told }
            }
        })
    }

    /// It does not give the right move away.
    fn puzzle_fault(mut self, judged: &Judgement) -> Option<Told> {
        let (mark, you) = (judged.mark.as_ref()?, judged.player.opponent());
        let text = format!("Not {}{}", judged.cell, self.answer(you, mark));
        let moves = (winner(&mark.played) == Some(you)).then_some(mark.played.len() / 2);
        let result = match (judged.chance.for_player(judged.player).value(), mark.why) {
            (Value::Loss, _) if moves == Some(1) => String::new(),
            (Value::Loss, _) => format!(". That gives {you} {}", self.forced_win(moves)),
            (Value::Draw, _) => ". That is only a draw".into(),
            (_, Why::Wastes) => format!(". That only puts off {you}'s attack"),
            _ => ". The computer finds no forced win for you after that".into(),
        };
        Some(self.tell(text + &result))
    }

    /// The first hint names the marks that matter, and never the cell.
    fn puzzle_hint(mut self, attempt: &Attempt, hint: Hint) -> Option<Told> {
        let (next, is_defence) = (attempt.solution().first()?, attempt.puzzle.kind.is_defence());
        let made = next.makes.as_ref().filter(|_| !is_defence);
        let blocked = next.blocks.first().filter(|it| is_defence || is_threat(it));
        // The shape can mostly be made in other cells too, which would leave a threat standing.
        let is_urgent = |blocked: &&Shape| match made.filter(|it| is_threat(it)).map(|it| it.tactic)
        {
            None | Some(Tactic::OpenThree | Tactic::DoubleThree) => true,
            Some(Tactic::Win(_)) => false,
            Some(_) => blocked.tactic != Tactic::OpenThree,
        };
        let shape = blocked.filter(is_urgent);
        let text = match (hint, shape.or(made)) {
            (Hint::Cell, _) => {
                let does = self.clauses(&to_the_point(next)).map(|does| format!(", which {does}"));
                format!("Hint: play {}{}", next.cell, does.unwrap_or_default())
            }
            (Hint::Shape, None) if is_defence => "Hint: take a cell that the attack needs".into(),
            (Hint::Shape, None) => "Hint: the move makes no threat yet".into(),
            (Hint::Shape, Some(shape)) => {
                let (name, stones) =
                    (self.a(shape.tactic, shape.lines.len()), self.stones(shape, next.cell));
                match (Some(shape) == made, shape.at) {
                    (true, None) if matches!(shape.tactic, Tactic::Trap(_)) => {
                        format!("Hint: make {name} with {stones} that {} may not block", Player::X)
                    }
                    (true, None) => format!("Hint: make {name} with {stones}"),
                    (true, Some(_)) => format!("Hint: prepare {name} with {stones}"),
                    (false, None) if is_defence => {
                        format!("Hint: {} has {name}: {stones}", shape.player)
                    }
                    (false, None) => {
                        format!("Hint: {} has {name}, which you must block: {stones}", shape.player)
                    }
                    (false, Some(_)) => {
                        format!("Hint: {} can make {name} with {stones}", shape.player)
                    }
                }
            }
        };
        Some(self.tell(text))
    }
}
