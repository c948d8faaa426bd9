//! SGF: `(;FF[4]GM[4]SZ[15];B[hh];W[ii])`, where `aa` is the top left and black is X.

use std::fmt::Display;
use std::str::FromStr;

use tictactoe_domain::{Cell, Engine, Outcome, PerPlayer, Player, Record, Seat, Size};

use super::error::{FileError, Remedy};
use super::game_file::{GameFile, one_line, replay};
use super::options::RuleOptions;
use super::rule_set::Naming;
use super::sgf_syntax::{self, Property, escape, unescape};
use crate::rules::StandardEngine;

const COLOR: PerPlayer<&str> = PerPlayer::new("B", "W");
/// Reading stops after more moves than any board holds, as one of them must be illegal.
const MOST_MOVES: usize = Size::MAX_SIDE * Size::MAX_SIDE + 1;

/// What the main line says, before the size is known.
#[derive(Default)]
struct Properties {
    size: Option<Size>,
    in_a_row: Option<usize>,
    exact: Option<bool>,
    /// The line of each move, and its point.
    moves: Vec<(usize, String)>,
    names: PerPlayer<Option<String>>,
    seats: PerPlayer<Seat>,
    seed: Option<u64>,
    result: String,
    rule_set: String,
    has_comments: bool,
    /// The line and the value of a `GM` that is not five in a row.
    other_game: Option<(usize, String)>,
}

impl Properties {
    /// Gives false for a property that it does not know.
    fn add(&mut self, name: &str, property: &Property<'_>) -> Result<bool, String> {
        let value = || one_line(&unescape(property.value)).unwrap_or_default();
        let number = self.moves.len() + 1;
        match name {
            "B" | "W"
                if name != COLOR[Player::BOTH[self.moves.len() % 2]] && number <= MOST_MOVES =>
            {
                return Err(format!(
                    "move {number} is out of turn: black and white alternate, black first"
                ));
            }
            "B" | "W" if number > MOST_MOVES => {}
            "B" | "W" => self.moves.push((property.line, value().to_ascii_lowercase())),
            "AB" | "AW" | "AE" => {
                return Err(format!("set-up stones ({name}) cannot be told as alternating moves"));
            }
            "GM" => {
                self.other_game = Some((property.line, value())).filter(|(_, game)| game != "4")
            }
            "SZ" => self.size = Some(parse(name, &value().replace(':', "x"))?),
            "PB" => self.names[Player::X] = one_line(&value()),
            "PW" => self.names[Player::O] = one_line(&value()),
            "RE" => self.result = value().to_ascii_uppercase().replace(' ', ""),
            "RU" => self.rule_set = value(),
            "C" | "GC" => self.has_comments = true,
            // SGF has no properties for these, so they are private ones.
            "INAROW" => self.in_a_row = Some(parse(name, &value())?),
            "EXACT" => self.exact = Some(parse(name, &value().to_ascii_lowercase())?),
            "BSEAT" => self.seats[Player::X] = parse(name, &value())?,
            "WSEAT" => self.seats[Player::O] = parse(name, &value())?,
            "SEED" => self.seed = Some(parse(name, &value())?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|cause| format!("{name}: {cause}"))
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    naming: Naming,
) -> Result<GameFile, FileError> {
    let (mut properties, mut first_error) = (Properties::default(), None);
    let (rest, has_variations) = sgf_syntax::main_line(text, |property| {
        // Old files spell names out, as `SiZe`, and then only the capitals count.
        let capitals = || property.name.replace(|c: char| c.is_ascii_lowercase(), "");
        let known = properties.add(&property.name.to_ascii_uppercase(), &property);
        let known = known.and_then(|known| Ok(known || properties.add(&capitals(), &property)?));
        if let Err(cause) = known {
            first_error.get_or_insert_with(|| FileError::at(property.line, cause));
        }
    })?;
    // Many records of renju are saved by Go editors. A real game of Go is refused as that, and not
    // for its first handicap stone.
    let size = properties.size.or(options.size);
    if let Some((line, game)) = &properties.other_game
        && size != Size::new(15, 15).ok()
        && options.in_a_row.or(properties.in_a_row).is_none()
    {
        let cause = format!("GM[{game}] is another game: five in a row is GM[4]");
        return Err(FileError::at(*line, cause).with_remedy(Remedy::GiveInARow));
    }
    first_error.map_or(Ok(()), Err)?;
    // A Go editor leaves out the size of its usual board.
    let is_go = properties.other_game.as_ref().is_some_and(|(_, game)| game == "1");
    let usual_side = if is_go { 19 } else { 15 };

    let rule_set = naming(&properties.rule_set);
    let options = RuleOptions { size: size.or(Size::new(usual_side, usual_side).ok()), ..options };
    let options = rule_set.map_or(options, |set| set.applied_to(options));
    let (in_a_row, exact) =
        (properties.in_a_row.or(options.in_a_row), properties.exact.unwrap_or(options.exact));
    let rules = RuleOptions { in_a_row, exact, ..options }.rules().map_err(FileError::new)?;
    let cell = |(number, (line, point)): (usize, &(usize, String))| {
        cell(point, rules.size())
            .map_err(|cause| FileError::at(*line, format!("move {number} {cause}")))
    };
    let moves: Vec<Cell> = (1..).zip(&properties.moves).map(cell).collect::<Result<_, _>>()?;
    let record = Record::new(rules)
        .with_moves(moves)
        .with_seats(properties.seats)
        .with_seed(properties.seed);
    let lines: Vec<usize> = properties.moves.iter().map(|&(line, _)| line).collect();
    let mut file = GameFile { names: properties.names, ..GameFile::new(record) };
    if let Some((_, game)) = properties.other_game {
        file.warnings.push(format!("GM[{game}] is another game, but the file is read as {rules}"));
    }
    if !properties.result.is_empty() {
        file.drop_forfeit();
    }
    let is_cut = file.keep_to(rule_set);
    let outcome = replay(&file.record, &lines)?;

    let resigned_to =
        |winner: Player| properties.result.starts_with(&format!("{}+R", COLOR[winner]));
    let resigned = Player::BOTH
        .into_iter()
        .find(|&winner| outcome.is_none() && !is_cut && resigned_to(winner))
        .map(Player::opponent);
    file.record = file.record.with_resigned(resigned);
    if sgf_syntax::has_game(rest) || sgf_syntax::has_moves(rest) {
        let what =
            if sgf_syntax::has_game(rest) { "several games" } else { "moves outside its game" };
        file.warnings.push(format!("the file holds {what}, and only the first game is read"));
    }
    let stated = match properties.result.split('+').next() {
        Some("0" | "DRAW") => Some(None),
        color => Player::BOTH.into_iter().find(|&player| color == Some(COLOR[player])).map(Some),
    };
    if let Some(winner) = stated.filter(|_| resigned.is_none()) {
        file.check_result(&properties.result, winner, outcome);
    }
    if rule_set.is_none() && !properties.rule_set.is_empty() {
        file.warnings.push(format!(
            "the file's rule, {}, is unknown, so it is read as {rules}",
            properties.rule_set
        ));
    }
    let extras = [(properties.has_comments, "the comments"), (has_variations, "the variations")];
    file.passed_over
        .extend(extras.into_iter().filter(|&(has, _)| has).map(|(_, what)| what.into()));
    Ok(file)
}

/// The error is the rest of a sentence about the move.
fn cell(point: &str, size: Size) -> Result<Cell, String> {
    let on_board = match point.as_bytes() {
        &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => size.cell_at((x - b'a').into(), (y - b'a').into()),
        _ => None,
    };
    on_board.ok_or_else(|| match point {
        "" | "tt" | "pass" => "is a pass, which this game does not have".into(),
        _ => format!("([{point}]) is illegal: it is no point of the {size} board"),
    })
}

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
    text.push('\n');
    let letter = |index: usize| char::from(b'a' + index as u8);
    for (ply, (x, y)) in record.moves().iter().filter_map(|&cell| size.point_of(cell)).enumerate() {
        text += &format!(";{}[{}{}]", COLOR[Player::BOTH[ply % 2]], letter(x), letter(y));
    }
    text + ")\n"
}
