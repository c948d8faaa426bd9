//! Writing SGF.

use tictactoe_domain::{Engine, Outcome, Player, Seat};

use super::game_file::{GameFile, one_line};
use super::rule_set::RuleSet;
use super::sgf_setup;
use super::sgf_syntax::{COLOR, escape, spell_point};
use crate::rules::StandardEngine;

pub(super) fn write(file: &GameFile) -> String {
    let (record, rules) = (&file.record, file.record.rules());
    let size = rules.size();
    let sides = match (size.columns(), size.rows()) {
        (columns, rows) if columns == rows => columns.to_string(),
        (columns, rows) => format!("{columns}:{rows}"),
    };
    let mut text = format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{sides}]INAROW[{}]EXACT[{}]",
        rules.in_a_row(),
        rules.exact()
    );
    if let Some([rule, _]) = RuleSet::spellings(rules) {
        text += &format!("RU[{rule}]");
    }
    for player in Player::BOTH {
        if let Some(name) = file.names[player].as_deref().and_then(one_line) {
            text += &format!("P{}[{}]", COLOR[player], escape(&name));
        }
        if record.seats()[player] != Seat::Human {
            text += &format!("{}SEAT[{}]", COLOR[player], record.seats()[player]);
        }
    }
    if let Some(seed) = record.seed() {
        text += &format!("SEED[{seed}]");
    }
    match StandardEngine.review(record).ok().and_then(|view| view.status().outcome()) {
        Some(Outcome::Resignation { winner }) => text += &format!("RE[{}+R]", COLOR[winner]),
        Some(Outcome::Line { winner }) => text += &format!("RE[{}+]", COLOR[winner]),
        Some(_) => text += "RE[0]",
        None => {}
    }
    if record.setup().is_some() {
        text += &sgf_setup::write(&record.starting_board(), record.first_player());
    }
    text.push('\n');
    let players = [record.first_player(), record.first_player().opponent()].into_iter().cycle();
    for (point, player) in
        record.moves().iter().filter_map(|&cell| size.point_of(cell)).zip(players)
    {
        text += &format!(";{}[{}]", COLOR[player], spell_point(point));
    }
    text + ")\n"
}
