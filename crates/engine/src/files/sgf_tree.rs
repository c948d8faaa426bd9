//! All of an SGF game as a tree, once its main line has given the rules.
//!
//! Nothing here fails. What cannot be played, such as a pass in a variation, is kept as it was spelled.

use tictactoe_domain::{Node, NodeId, Player, Record, Setup, Severity, Size, Step, Tree};

use super::game_file::{GameFile, names_of, one_line};
use super::rule_set::RuleSet;
use super::sgf_setup::Stones;
use super::sgf_syntax::{self, Property, Token, point, unescape};
use super::sgf_write::header;

/// The writer always states these itself.
const REWRITTEN: [&str; 10] =
    ["FF", "GM", "CA", "SZ", "INAROW", "EXACT", "BSEAT", "WSEAT", "SEED", "SWAPTWO"];

/// A node, as far as it has been read.
#[derive(Default)]
struct Draft {
    node: Node,
    /// The stones after its set-up properties, unless one is no point; and how those are spelled.
    setup: Option<Option<Stones>>,
    setup_text: String,
    /// How any move is spelled that is no point of the board.
    unplayable: String,
}

struct Builder {
    tree: Tree,
    size: Size,
    header: Vec<(String, String)>,
    draft: Option<Draft>,
    /// The last node that was added, and the stones after it.
    at: NodeId,
    stones: Stones,
    /// The same from before each variation that is open.
    forks: Vec<(NodeId, Stones)>,
    is_root: bool,
    is_main_line: bool,
    /// Whether the main line has come to its first move.
    has_begun: bool,
    /// A set-up that did not say who is to move.
    undecided: Option<NodeId>,
}

/// `text` must be what `file` was read from. `is_cut` is whether that has left out some of its moves.
pub(super) fn read(text: &str, file: &GameFile, is_cut: bool) -> Tree {
    let game = file.named_record();
    // The writer finds no result for a main line that ends in a forfeit, so the file's must stay.
    let mut header = header(&game, &names_of(&game));
    header.retain(|(name, _)| name != "RE" || !is_cut);
    let mut builder = Builder {
        tree: Tree::new(Record::default()),
        size: game.rules().size(),
        header,
        draft: None,
        at: Tree::ROOT,
        stones: Stones::default(),
        forks: Vec::new(),
        is_root: true,
        is_main_line: true,
        has_begun: false,
        undecided: None,
    };
    builder.tree.game = game;
    let _ = sgf_syntax::walk(text, |token| builder.take(token));
    builder.finish()
}

impl Builder {
    fn take(&mut self, token: Token<'_>) {
        if let Token::Property(property) = token {
            return self.add(property);
        }
        self.end_node();
        match token {
            Token::Open => {
                self.is_root &= self.forks.is_empty();
                self.forks.push((self.at, self.stones));
            }
            Token::Close => {
                let (fork, stones) = self.forks.pop().unwrap_or((Tree::ROOT, self.stones));
                // Even an empty variation ends the main line.
                if self.at == fork && !self.forks.is_empty() && self.tree.children(fork).is_empty()
                {
                    self.tree.add(fork, Step::Stay);
                }
                (self.at, self.stones, self.is_main_line) = (fork, stones, false);
            }
            _ => self.draft = Some(Draft::default()),
        }
    }

    fn add(&mut self, property: Property<'_>) {
        let (name, mut draft) = (property.name, self.draft.take().unwrap_or_default());
        let values = || property.values().map(unescape);
        // As the main line was read, or the two would differ.
        let word = |value: String| one_line(&value).unwrap_or_default().to_ascii_lowercase();
        let cells =
            || values().map(|it| point(&word(it)).and_then(|(x, y)| self.size.cell_at(x, y)));
        let only = || values().next().filter(|_| property.values().nth(1).is_none());
        match (name, property.player()) {
            ("B" | "W", Some(player)) if let Some(cells) = cells().collect::<Option<Vec<_>>>() => {
                for cell in cells {
                    if draft.node.step != Step::Stay {
                        self.add_node(std::mem::take(&mut draft));
                    }
                    draft.node.step = Step::Move(player, cell);
                }
            }
            ("B" | "W", _) => draft.unplayable += property.text,
            ("AB" | "AW" | "AE" | "PL", owner) => {
                let stones = draft.setup.unwrap_or(Some(self.stones));
                let change = |mut stones: Stones, value: String| {
                    match name {
                        "PL" => stones.set_to_move(&value),
                        _ => stones.put(&value, owner).ok()?,
                    }
                    Some(stones)
                };
                draft.setup = Some(stones.and_then(|it| values().map(word).try_fold(it, change)));
                draft.setup_text += property.text;
            }
            ("C", _) => values().for_each(|text| {
                let comment = &mut draft.node.comment;
                comment.extend([if comment.is_empty() { "" } else { "\n" }, &text]);
            }),
            ("BM", _) if let Some(value @ ("1" | "2")) = only().as_deref() => {
                draft.node.severity =
                    Some(if value == "1" { Severity::Mistake } else { Severity::Blunder });
            }
            ("DT", _) if self.is_root && self.tree.date.is_none() && only().is_some() => {
                self.tree.date = only();
            }
            _ if self.is_main_line && self.is_rewritten(name, only) => {}
            _ => draft.node.properties += property.text,
        }
        self.draft = Some(draft);
    }

    /// Whether the writer says the same by itself, or has to say otherwise.
    fn is_rewritten(&mut self, name: &str, value: impl Fn() -> Option<String>) -> bool {
        let Some(index) = self.header.iter().position(|(other, _)| other == name) else {
            return REWRITTEN.contains(&name);
        };
        let (own, variant) =
            (&self.header[index].1, |rule: &str| RuleSet::named(rule)?.club_variant());
        let is_overridden = name == "RU" && value().and_then(|it| variant(&it)) != variant(own);
        let is_rewritten =
            REWRITTEN.contains(&name) || is_overridden || value().as_ref() == Some(own);
        // Once the file's own word stands, so must any later one, which counts for more.
        if !is_rewritten && name != "RU" {
            self.header.remove(index);
        }
        is_rewritten
    }

    fn end_node(&mut self) {
        self.draft.take().into_iter().for_each(|draft| self.add_node(draft));
    }

    /// A move gets a node of its own, after the root and after any set-up.
    fn add_node(&mut self, Draft { mut node, setup, setup_text, mut unplayable }: Draft) {
        let is_move = node.step != Step::Stay;
        // With a move, or within the game, `PL` alone tells nothing.
        let is_idle = (is_move || self.is_main_line && self.has_begun)
            && sgf_syntax::properties(&setup_text).all(|it| it.name == "PL");
        let setup = setup.flatten().filter(|_| !is_idle).and_then(|stones| {
            Some((
                stones,
                stones.setup(self.size, stones.to_move.unwrap_or(stones.likely_to_move())).ok()?,
            ))
        });
        // Before the first move, the game's own set-up says it all.
        if setup.is_none() && (self.has_begun || !self.is_main_line) {
            *if is_idle { &mut node.properties } else { &mut unplayable } += &setup_text;
        }
        if is_move && (self.is_root || setup.is_some()) {
            let mut before = Node::default();
            if self.is_root {
                before.properties = std::mem::take(&mut node.properties);
            }
            self.push(before, setup);
            self.push(node, None);
        } else if !is_move && setup.is_none() && !unplayable.is_empty() && !self.is_root {
            (node.step, node.properties) = (Step::Unplayable, unplayable + &node.properties);
            return self.push(node, None);
        } else {
            self.push(node, setup);
        }
        if !unplayable.is_empty() {
            self.add_node(Draft { unplayable, ..Draft::default() });
        }
    }

    fn push(&mut self, mut node: Node, setup: Option<(Stones, Setup)>) {
        if let Step::Move(player, cell) = node.step {
            self.give_turn(player);
            self.size.point_of(cell).into_iter().for_each(|it| self.stones.place(it, Some(player)));
            self.has_begun = true;
        }
        if !std::mem::take(&mut self.is_root) {
            self.at = self.tree.add(self.at, Step::Stay);
        }
        if let Some((stones, setup)) = setup {
            (node.step, self.stones) = (setup.into(), stones);
            self.undecided = self.stones.to_move.take().is_none().then_some(self.at);
        }
        self.tree[self.at] = node;
    }

    /// The first move after a set-up tells whose turn it was.
    fn give_turn(&mut self, player: Player) {
        if self.undecided.take() == Some(self.at)
            && let Ok(setup) = self.stones.setup(self.size, player)
        {
            self.tree[self.at].step = setup.into();
        }
    }

    /// The main line starts as the game does, which may have its set-up from the options.
    fn finish(self) -> Tree {
        let mut tree = self.tree;
        let opening =
            tree.line(Tree::ROOT).take_while(|&id| !matches!(tree[id].step, Step::Move(..)));
        let start = opening
            .filter(|&id| matches!(tree[id].step, Step::Setup(_)))
            .last()
            .unwrap_or(Tree::ROOT);
        let setup = Setup::new(&tree.game.starting_board(), tree.game.first_player());
        let is_needless = start == Tree::ROOT && tree.game.setup().is_none();
        tree[start].step = if is_needless { Step::Stay } else { setup.into() };
        tree
    }
}
