//! Writing SGF.

use tictactoe_domain::{
    Engine, Node, NodeId, Outcome, PerPlayer, Player, Record, Seat, Severity, Size, Step,
    TimeControl, Tree,
};

use super::game_file::one_line;
use super::rule_set::RuleSet;
use super::sgf_setup::Stones;
use super::sgf_syntax::{self, COLOR, spell, spell_point};
use crate::rules::StandardEngine;

/// What the root says of a game, as names and values.
pub(super) fn header(record: &Record, names: &PerPlayer<Option<String>>) -> Vec<(String, String)> {
    let rules = record.rules();
    let sides = match (rules.size().columns(), rules.size().rows()) {
        (columns, rows) if columns == rows => columns.to_string(),
        (columns, rows) => format!("{columns}:{rows}"),
    };
    let mut header = Vec::new();
    let mut add =
        |name: &str, value: Option<String>| header.extend(value.map(|it| (name.into(), it)));
    for (name, value) in [("FF", "4"), ("GM", "4"), ("CA", "UTF-8"), ("SZ", &sides)] {
        add(name, Some(value.into()));
    }
    add("INAROW", Some(rules.in_a_row().to_string()));
    add("EXACT", Some(rules.exact().to_string()));
    add("RU", RuleSet::spellings(rules).map(|[rule, _]| rule.into()));
    for player in Player::BOTH {
        let (color, seat) = (COLOR[player], record.seats()[player]);
        add(&format!("P{color}"), names[player].as_deref().and_then(one_line));
        add(&format!("{color}SEAT"), (seat != Seat::Human).then(|| seat.to_string()));
    }
    add("SEED", record.seed().map(|seed| seed.to_string()));
    add("SWAPTWO", record.swap2().map(|opening| opening.to_string()));
    let control = record.time_control();
    add("TM", control.map(|it| it.time().as_secs_f64().to_string()));
    let increment = control.map(TimeControl::increment).filter(|it| !it.is_zero());
    add("OT", increment.map(|it| format!("{} fischer", it.as_secs_f64())));
    let result = outcome(record).map(|outcome| match outcome {
        Outcome::Resignation { winner } => format!("{}+R", COLOR[winner]),
        Outcome::Time { winner } => format!("{}+T", COLOR[winner]),
        Outcome::Line { winner } => format!("{}+", COLOR[winner]),
        _ => "0".into(),
    });
    add("RE", result);
    header
}

fn outcome(record: &Record) -> Option<Outcome> {
    StandardEngine.review(record).ok()?.status().outcome()
}

/// The root's own properties, and before them those of the header that the main line lacks.
fn root_properties(tree: &Tree, names: &PerPlayer<Option<String>>) -> String {
    let (game, last) = (&tree.game, tree.line(Tree::ROOT).last().unwrap_or(Tree::ROOT));
    let main_line = tree.record_at(last).unwrap_or_else(|_| game.clone());
    // The result that a file stated is not that of another main line.
    let is_same_game = main_line.setup() == game.setup()
        && main_line.moves().starts_with(game.moves())
        && (main_line == *game || outcome(&main_line).is_none());
    let own = |id| {
        sgf_syntax::properties(&tree[id].properties).filter(|it| it.name != "RE" || is_same_game)
    };
    let stated: Vec<&str> = tree.line(Tree::ROOT).flat_map(own).map(|it| it.name).collect();
    let date = tree.date.clone().map(|date| ("DT".into(), date));
    let missing = header(&main_line, names).into_iter().chain(date);
    let missing = missing.filter(|(name, _)| name == "DT" || !stated.contains(&name.as_str()));
    let missing: String = missing.map(|(name, value)| spell(&name, &value)).collect();
    missing + &own(Tree::ROOT).map(|it| it.text).collect::<String>()
}

/// `stones` are those before the node, and become those after it.
fn node_text(node: &Node, properties: &str, stones: &mut Stones, size: Size) -> String {
    let step = match node.step {
        Step::Move(player, cell) if let Some(point) = size.point_of(cell) => {
            stones.place(point, Some(player));
            spell(COLOR[player], &spell_point(point))
        }
        Step::Setup(ref setup) => stones.change_to(**setup),
        _ => String::new(),
    };
    let severity = match node.severity {
        Some(Severity::Blunder) => "BM[2]",
        Some(_) => "BM[1]",
        None => "",
    };
    let comment = if node.comment.is_empty() { String::new() } else { spell("C", &node.comment) };
    match node.step {
        Step::Move(..) => format!(";{step}{severity}{properties}{comment}"),
        _ => format!(";{properties}{step}{severity}{comment}"),
    }
}

pub(super) fn write(tree: &Tree, names: &PerPlayer<Option<String>>) -> String {
    let (size, mut stones) = (tree.game.rules().size(), Stones::default());
    let root = node_text(&tree[Tree::ROOT], &root_properties(tree, names), &mut stones, size);
    let (mut text, mut at) = (format!("({root}\n"), Tree::ROOT);
    // For each variation that is open: those that follow it, and the stones before them.
    let mut forks: Vec<(&[NodeId], Stones)> = Vec::new();
    loop {
        at = match tree.children(at) {
            [only] => *only,
            [first, others @ ..] => {
                forks.push((others, stones));
                text.push('(');
                *first
            }
            [] => {
                while forks.pop_if(|(others, _)| others.is_empty()).is_some() {
                    text.push(')');
                }
                let Some((others, before)) = forks.last_mut() else { break };
                text += ")\n(";
                let next = others[0];
                (*others, stones) = (&others[1..], *before);
                next
            }
        };
        text += &node_text(&tree[at], &tree[at].properties, &mut stones, size);
    }
    // An export may go to a terminal.
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ") + ")\n"
}
