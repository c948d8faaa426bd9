//! Wording for stepping through a mistake's lines, and for trying it again.

use tictactoe_domain::{Cell, Effect, Judgement, Mark, Player, Tactic, Why};

use super::review::chance;
use super::shape::{Told, Voice, attacking, is_threat, listed};

impl Voice {
    /// `X j9 blocks O's four, and makes an open three`.
    pub(crate) fn step(mut self, player: Player, effect: &Effect) -> Told {
        // It is by chance that a forced block also makes a two.
        let mut effect = effect.clone();
        effect.makes.take_if(|made| {
            effect.blocks.iter().any(is_threat) && made.at.is_none() && !is_threat(made)
        });
        let text = match self.clauses(&effect) {
            Some(clauses) => format!("{player} {} {clauses}", effect.cell),
            None => format!("{player} plays {}", effect.cell),
        };
        self.tell(text)
    }

    pub(super) fn clauses(&mut self, effect: &Effect) -> Option<String> {
        let clauses = match effect.makes.as_ref().map(|shape| (shape.tactic, shape)) {
            Some((Tactic::Win(_), five)) => vec![self.makes(five), "wins".into()],
            Some((Tactic::Fork | Tactic::FourThree | Tactic::DoubleThree | Tactic::Four, _)) => {
                self.does(&attacking(effect), None)
            }
            _ => self.does(effect, None),
        };
        (!clauses.is_empty()).then(|| listed(clauses))
    }

    pub(crate) fn task(self, judged: &Judgement) -> Told {
        let Judgement { player, cell, .. } = judged;
        self.tell(format!("Find a better move for {player} than {cell}"))
    }

    /// `cell` is about as good as the `mark`'s better move.
    pub(crate) fn right(mut self, cell: Cell, is_won: bool, mark: &Mark) -> Told {
        let text = match mark.instead.first().filter(|_| cell == mark.better) {
            Some(effect) if let Some(does) = self.clauses(effect) => {
                format!("Right: {cell} {does}")
            }
            _ if cell == mark.better => format!("Right: {cell} is the computer's choice too"),
            _ if is_won => format!("Right: {cell} wins too. The computer chose {}", mark.better),
            _ => format!("Right: {cell} is about as good as the computer's {}", mark.better),
        };
        self.tell(text)
    }

    /// The move that punishes a try at the game's move, `played`. It does not give the better one away.
    pub(crate) fn wrong(mut self, judged: &Judgement, mark: &Mark, played: &Judgement) -> Told {
        let (cell, you) = (judged.cell, judged.player.opponent());
        let again = if cell == played.cell { " again" } else { "" };
        let mut text = format!("Not {cell}{again}{}", self.answer(you, mark));
        // Only the review's own win can be shown as the answer.
        let is_missed = |it: &Mark| matches!(it.why, Why::Misses(Tactic::Win(_)));
        text += &match mark.why {
            Why::Allows(Tactic::Win(moves), _) => {
                format!(". That gives {} {}", self.who(you), self.forced_win(moves))
            }
            _ if played.mark.as_ref().is_some_and(is_missed) => {
                ". There is a win to be found".into()
            }
            Why::Misses(_) | Why::Unexplained => ". There is a stronger move".into(),
            Why::Wastes => ". That has gained nothing".into(),
            _ => String::new(),
        };
        if !matches!(mark.why, Why::Allows(Tactic::Win(_), _) | Why::LeavesWin(_)) {
            text += &format!(
                " ({}'s chance: {})",
                judged.player,
                chance(judged.chance.for_player(judged.player))
            );
        }
        self.tell(text)
    }

    /// `: O answers j9, which blocks your four`, for the marked move's opponent `you`.
    pub(super) fn answer(&mut self, you: Player, mark: &Mark) -> String {
        let Some(answer) = mark.played.get(1) else { return String::new() };
        let does = self.clauses(answer).map(|does| format!(", which {does}"));
        format!(
            ": {} {}{}",
            self.acts(you, ["answer", "answers"]),
            answer.cell,
            does.unwrap_or_default()
        )
    }

    /// What the signs of a review and the names of its shapes mean.
    pub(crate) fn glossary(self) -> String {
        format!("? is a mistake, and ?? a blunder. {}", self.shapes_glossary())
    }

    pub(crate) fn shapes_glossary(self) -> String {
        if self.is_simple() {
            return "A fork is two ways to win at once.".into();
        }
        let [four, three, two] = [1, 2, 3].map(|missing| self.marks(missing));
        format!(
            "An open {two}, {three} or {four} is so many marks in a line, even with a gap, with room at \
             both ends; a closed one has room at one. An open {three} or any {four} must be blocked at once. \
             A double {three}, or a {four} and {three}, is one move that makes both. \
             A forced win in 5 takes at most five of the winner's moves, whatever the defence."
        )
    }
}
