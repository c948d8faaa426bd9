//! Wording about shapes, and about what a move does. Reviews and hints share it.

use tictactoe_domain::{Cell, CellSet, Effect, Player, Record, Rules, Shape, Tactic};

use crate::session::only_person;

/// A sentence, and the cells that it speaks of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Told {
    pub(crate) text: String,
    pub(crate) cells: CellSet,
    /// Those of them that it names as moves.
    pub(crate) moves: CellSet,
}

/// How a sentence is worded. It keeps the cells that it has spoken of.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    rules: Rules,
    /// The player who is spoken to.
    reader: Option<Player>,
    /// Whether it leaves out where a shape's marks are, as a board can show that.
    is_brief: bool,
    cells: CellSet,
    moves: CellSet,
}

impl Voice {
    pub(crate) fn new(rules: Rules, reader: Option<Player>) -> Self {
        Self {
            rules,
            reader,
            is_brief: false,
            cells: CellSet::default(),
            moves: CellSet::default(),
        }
    }

    /// It speaks to the player who is the only person at this keyboard.
    pub(crate) fn of(record: &Record) -> Self {
        Self::new(record.rules(), only_person(record))
    }

    pub(crate) fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    pub(super) fn tell(self, text: String) -> Told {
        Told { text, cells: self.cells, moves: self.moves }
    }

    /// Where three in a row win, the words are a child's: two in a row, a block, a fork.
    pub(super) fn is_simple(self) -> bool {
        self.rules.in_a_row() <= 3
    }

    /// The word for so many marks short of a win.
    pub(super) fn marks(self, missing: usize) -> String {
        let number = self.rules.in_a_row().saturating_sub(missing);
        let words = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        words.get(number).map_or(format!("row of {number}"), |&word| word.into())
    }

    /// `open three`, for a shape with so many lines.
    pub(super) fn noun(self, tactic: Tactic, lines: usize) -> String {
        let [five, four, three, two] = [0, 1, 2, 3].map(|missing| self.marks(missing));
        match tactic {
            Tactic::Win(_) if self.rules.in_a_row() > 9 => five,
            Tactic::Win(_) => format!("{five} in a row"),
            Tactic::Fork if self.is_simple() => "fork".into(),
            Tactic::Four if self.is_simple() => format!("{four} in a row"),
            Tactic::Fork if lines == 1 => format!("open {four}"),
            Tactic::Fork => format!("double {four}"),
            Tactic::FourThree => format!("{four} and {three}"),
            Tactic::DoubleThree => format!("double {three}"),
            Tactic::Four | Tactic::Trap(_) => four,
            Tactic::OpenThree => format!("open {three}"),
            Tactic::Three => format!("closed {three}"),
            Tactic::OpenTwo if lines > 1 => format!("two open {two}s"),
            Tactic::OpenTwo => format!("open {two}"),
            _ => "threat".into(),
        }
    }

    /// `an open three`.
    pub(super) fn a(self, tactic: Tactic, lines: usize) -> String {
        match self.noun(tactic, lines) {
            noun if noun.ends_with("in a row") || noun.ends_with('s') => noun,
            noun if noun.starts_with(['o', 'e']) => format!("an {noun}"),
            noun => format!("a {noun}"),
        }
    }

    pub(super) fn cell(&mut self, cell: Cell) -> Cell {
        self.cells.insert(cell);
        self.moves.insert(cell);
        cell
    }

    /// `h8 i8 k8`: the marks that `shape` is made of before a move in `cell`.
    pub(super) fn stones(&mut self, shape: &Shape, cell: Cell) -> String {
        let cells = shape.cells();
        let is_stone = |&it: &Cell| Some(it) != shape.at && it != cell;
        let mut stones: Vec<Cell> = cells.iter().filter(is_stone).collect();
        stones.sort_by_key(|it| (it.column(), it.row()));
        self.cells.extend(stones.iter().copied());
        Cell::spell_list(stones)
    }

    /// ` at j9` for a shape that can be made there, and ` at h8-j8` for one on the board.
    fn place(&mut self, shape: &Shape) -> String {
        self.cells.extend(shape.cells().iter());
        let lines: Vec<String> =
            shape.ends().map(|[one, other]| format!("{one}-{other}")).collect();
        let place = match shape.at {
            Some(cell) => format!(" at {}", self.cell(cell)),
            None if self.is_brief => String::new(),
            None => format!(" at {}", lines.join(" and ")),
        };
        match shape.tactic {
            Tactic::Trap(cell) => {
                format!("{place} whose block at {} is a forbidden point", self.cell(cell))
            }
            _ => place,
        }
    }

    /// `an open three at h8-j8`.
    pub(super) fn some(&mut self, shape: &Shape) -> String {
        self.a(shape.tactic, shape.lines.len()) + &self.place(shape)
    }

    /// `X's open three at h8-j8`.
    pub(super) fn owned(&mut self, shape: &Shape) -> String {
        let owner = match self.reader == Some(shape.player) {
            true => "your".into(),
            false => format!("{}'s", shape.player),
        };
        format!("{owner} {}{}", self.noun(shape.tactic, shape.lines.len()), self.place(shape))
    }

    /// `X`, or `you` for the reader.
    pub(super) fn who(self, player: Player) -> String {
        if self.reader == Some(player) { "you".into() } else { player.to_string() }
    }

    /// `X blocks`, or `you block`.
    pub(super) fn acts(self, player: Player, [plain, third]: [&str; 2]) -> String {
        format!("{} {}", self.who(player), if self.reader == Some(player) { plain } else { third })
    }

    /// `makes an open three at h8-j8`, or `threatens a double three at j9`.
    pub(super) fn makes(&mut self, shape: &Shape) -> String {
        format!("{} {}", if shape.at.is_some() { "threatens" } else { "makes" }, self.some(shape))
    }

    /// `that three`.
    fn that(self, shape: &Shape) -> String {
        if self.is_simple() && shape.tactic == Tactic::Four {
            return "those two".into();
        }
        let noun = self.noun(shape.tactic, shape.lines.len());
        format!("that {}", noun.trim_start_matches("open ").trim_start_matches("closed "))
    }

    /// What a move does, as clauses such as `blocks that three` and `makes one of your own`. The
    /// `known` shape has been named already.
    pub(super) fn does(&mut self, effect: &Effect, known: Option<&Shape>) -> Vec<String> {
        let is_known = |shape: &Shape| known.is_some_and(|known| known.lines == shape.lines);
        let mut blocked: Vec<&Shape> = effect.blocks.iter().collect();
        blocked.sort_by_key(|shape| !is_known(shape));
        blocked.truncate(2);
        let mut clauses: Vec<String> = Vec::new();
        for &shape in &blocked {
            let verb = match (shape.at, shape.tactic) {
                (Some(_), _) if self.is_simple() => "stops",
                (Some(_), _) => "prevents",
                (_, Tactic::Fork) => "can block only one end of",
                _ => "blocks",
            };
            let name = if is_known(shape) { self.that(shape) } else { self.owned(shape) };
            match clauses.last_mut().filter(|last| last.starts_with(verb)) {
                Some(last) if shape.tactic == blocked[0].tactic => {
                    *last += &format!(" and another{}", self.place(shape));
                }
                Some(last) => *last += &format!(" and {name}"),
                None => clauses.push(format!("{verb} {name}")),
            }
        }
        if let Some(shape) = &effect.makes {
            let is_alike = matches!(blocked[..], [other] if !self.is_simple()
                && (other.tactic, other.lines.len(), other.at) == (shape.tactic, shape.lines.len(), shape.at));
            clauses.push(match self.reader == Some(shape.player) {
                true if is_alike => format!("makes one of your own{}", self.place(shape)),
                false if is_alike => {
                    format!("makes one of {}'s own{}", shape.player, self.place(shape))
                }
                _ => self.makes(shape),
            });
        }
        self.cells.extend((!clauses.is_empty()).then_some(effect.cell));
        clauses
    }
}

/// `one`, `one, and another`, or `one, another, and a third`.
pub(super) fn listed(mut clauses: Vec<String>) -> String {
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(", ")
}

/// `effect` as a part of an attack, where it hardly matters which lesser shapes it blocks.
pub(super) fn attacking(effect: &Effect) -> Effect {
    let mut effect = effect.clone();
    effect.blocks.retain(is_threat);
    effect
}

/// Whether `shape` is on the board, and must be answered.
pub(super) fn is_threat(shape: &Shape) -> bool {
    shape.at.is_none() && !matches!(shape.tactic, Tactic::Three | Tactic::OpenTwo)
}

/// Who wins at the end of `line`.
pub(crate) fn winner(line: &[Effect]) -> Option<Player> {
    let last = line.last()?.makes.as_ref()?;
    matches!(last.tactic, Tactic::Win(_)).then_some(last.player)
}
