//! SGF's main line: `(;FF[4]GM[4]SZ[15];B[hh];W[ii])`, where `aa` is the top left and black is X.

use std::fmt::Display;
use std::str::FromStr;

use tictactoe_domain::{Cell, Outcome, PerPlayer, Player, Seat, Size, Swap2};

use super::error::{FileError, Remedy};
use super::game_file::{GameFile, Reading, one_line, replay};
use super::options::RuleOptions;
use super::rule_set::RuleSet;
use super::sgf_setup::Stones;
use super::sgf_syntax::{self, COLOR, Token, unescape};
use super::sgf_tree;

/// Reading stops after more moves than any board holds, as one of them must be illegal.
const MOST_MOVES: usize = Size::MAX_SIDE * Size::MAX_SIDE + 1;

/// What the main line says, before the size is known.
#[derive(Default)]
struct Properties {
    size: Option<Size>,
    in_a_row: Option<usize>,
    exact: Option<bool>,
    stones: Stones,
    /// Who makes the first move.
    first: Option<Player>,
    /// The line of each move, and its point.
    moves: Vec<(usize, String)>,
    names: PerPlayer<Option<String>>,
    seats: PerPlayer<Seat>,
    seed: Option<u64>,
    swap2: Option<Swap2>,
    result: String,
    rule_set: String,
    /// The line and the value of a `GM` that is not five in a row.
    other_game: Option<(usize, String)>,
}

impl Properties {
    /// Takes in one value of a property.
    fn add(&mut self, name: &str, escaped: &str, line: usize) -> Result<(), String> {
        let value = || one_line(&unescape(escaped)).unwrap_or_default();
        let number = self.moves.len() + 1;
        match name {
            "B" | "W" if number > MOST_MOVES => {}
            "B" | "W" => {
                let player = if name == "B" { Player::X } else { Player::O };
                if (player == *self.first.get_or_insert(player)) != (number % 2 == 1) {
                    return Err(format!("move {number} is out of turn: black and white alternate"));
                }
                self.moves.push((line, value().to_ascii_lowercase()));
            }
            "AB" | "AW" | "AE" if number > 1 => {
                return Err(format!("set-up stones ({name}) can come only before the first move"));
            }
            "AB" | "AW" | "AE" => {
                let owner = Player::BOTH.into_iter().find(|&player| name[1..] == *COLOR[player]);
                let put = self.stones.put(&value().to_ascii_lowercase(), owner);
                put.map_err(|cause| format!("{name}: {cause}"))?;
            }
            "PL" if number == 1 => self.stones.set_to_move(&value()),
            "GM" => self.other_game = Some((line, value())).filter(|(_, game)| game != "4"),
            "SZ" => self.size = Some(parse(name, &value().replace(':', "x"))?),
            "PB" => self.names[Player::X] = one_line(&value()),
            "PW" => self.names[Player::O] = one_line(&value()),
            "RE" => self.result = value().to_ascii_uppercase().replace(' ', ""),
            "RU" => self.rule_set = value(),
            // SGF has no properties for these, so they are private ones.
            "INAROW" => self.in_a_row = Some(parse(name, &value())?),
            "EXACT" => self.exact = Some(parse(name, &value().to_ascii_lowercase())?),
            "BSEAT" => self.seats[Player::X] = parse(name, &value())?,
            "WSEAT" => self.seats[Player::O] = parse(name, &value())?,
            "SEED" => self.seed = Some(parse(name, &value())?),
            "SWAPTWO" => self.swap2 = Some(parse(name, &value())?),
            _ => {}
        }
        Ok(())
    }

    /// `options` with the file's set-up, and a warning if it had to guess who moves first. The first
    /// move counts for more than `PL`.
    fn with_setup(
        &self,
        options: RuleOptions,
        size: Size,
    ) -> Result<(RuleOptions, Option<String>), String> {
        let ([x, o], stated) =
            (Player::BOTH.map(|it| self.stones.count(it)), self.first.or(self.stones.to_move));
        if x + o == 0
            && options.setup.is_some_and(|given| stated.is_none_or(|it| it == given.to_move()))
        {
            return Ok((options, None));
        }
        let first = stated.unwrap_or(self.stones.likely_to_move());
        let guess = (stated.is_none() && x != o && x != o + 1).then(|| {
            format!(
                "the file has no PL to say who is to move, so it is {first}, who has fewer stones"
            )
        });
        Ok((RuleOptions { setup: Some(self.stones.setup(size, first)?), ..options }, guess))
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|cause| format!("{name}: {cause}"))
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    reading: Reading,
) -> Result<GameFile, FileError> {
    let (mut properties, mut first_error) = (Properties::default(), None);
    let mut is_main_line = true;
    let rest = sgf_syntax::walk(text, |token| match token {
        Token::Property(property) if is_main_line => {
            let add = |value| properties.add(property.name, value, property.line);
            if let Err(cause) = property.values().try_for_each(add) {
                first_error.get_or_insert_with(|| FileError::at(property.line, cause));
            }
        }
        Token::Close => is_main_line = false,
        _ => {}
    })?;
    // Many records of renju are saved by Go editors. A real game of Go is refused as that, and not
    // for its first handicap stone.
    let size = properties.size.or(options.given_size());
    if let Some((line, game)) = &properties.other_game
        && size != Size::new(15, 15).ok()
        && options.in_a_row.or(properties.in_a_row).is_none()
        && options.variant.is_none()
    {
        let cause = format!("GM[{game}] is another game: five in a row is GM[4]");
        return Err(FileError::at(*line, cause).with_remedy(Remedy::GiveInARow));
    }
    first_error.map_or(Ok(()), Err)?;
    // A Go editor leaves out the size of its usual board.
    let is_go = properties.other_game.as_ref().is_some_and(|(_, game)| game == "1");
    let usual_side = if is_go { 19 } else { 15 };
    let size = size.map_or(Size::new(usual_side, usual_side), Ok).map_err(FileError::new)?;

    let options = options.on(size);
    let rule_set = reading.rule_set(&properties.rule_set);
    let options = rule_set.map_or(options, |set| set.applied_to(options));
    let (options, guess) = properties.with_setup(options, size).map_err(FileError::new)?;
    let (in_a_row, exact) =
        (properties.in_a_row.or(options.in_a_row), properties.exact.unwrap_or(options.exact));
    let record = RuleOptions { in_a_row, exact, ..options }.record().map_err(FileError::new)?;
    let rules = record.rules();
    let cell = |(number, (line, point)): (usize, &(usize, String))| {
        cell(point, rules.size())
            .map_err(|cause| FileError::at(*line, format!("move {number} {cause}")))
    };
    let moves: Vec<Cell> = (1..).zip(&properties.moves).map(cell).collect::<Result<_, _>>()?;
    let record = record.with_moves(moves).with_seats(properties.seats).with_seed(properties.seed);
    let lines: Vec<usize> = properties.moves.iter().map(|&(line, _)| line).collect();
    let mut file = GameFile { names: properties.names, ..GameFile::new(record) };
    file.warnings.extend(guess);
    if let Some((_, game)) = properties.other_game {
        file.warnings.push(format!("GM[{game}] is another game, but the file is read as {rules}"));
    }
    if !properties.result.is_empty() {
        file.drop_forfeit();
    }
    let is_cut = file.keep_to_rules(reading, rule_set);
    // Another program may have changed the moves, and kept a property that it does not know.
    let with_opening = file.record.clone().with_swap2(properties.swap2).ok();
    match with_opening.filter(|it| it.swap2().is_none() || replay(it, &lines).is_ok()) {
        Some(record) => file.record = record,
        None => file.warnings.push("SWAPTWO does not fit the game, and is not read".into()),
    }
    let outcome = replay(&file.record, &lines)?;

    let ending = declared_ending(&properties.result).filter(|_| outcome.is_none() && !is_cut);
    file.record = file.record.with_ending(ending);
    if sgf_syntax::has_moves(rest) {
        file.warnings.push("the file holds moves outside its game, which are not read".into());
    }
    let stated = match properties.result.split('+').next() {
        Some("0" | "DRAW") => Some(None),
        color => Player::BOTH.into_iter().find(|&player| color == Some(COLOR[player])).map(Some),
    };
    if let Some(winner) = stated.filter(|_| ending.is_none()) {
        file.check_result(&properties.result, winner, outcome);
    }
    if RuleSet::named(&properties.rule_set).is_none() && !properties.rule_set.is_empty() {
        file.warnings.push(format!(
            "the file's rule, {}, is unknown, so it is read as {rules}",
            properties.rule_set
        ));
    }
    file.keep(sgf_tree::read(text, &file, file.record.moves().len() < lines.len()));
    Ok(file)
}

/// The ending that `RE` states, where the moves have not brought one about.
fn declared_ending(result: &str) -> Option<Outcome> {
    if matches!(result, "0" | "DRAW") {
        return Some(Outcome::Agreement);
    }
    let (color, how) = result.split_once('+')?;
    let winner = Player::BOTH.into_iter().find(|&player| color == COLOR[player])?;
    match how.chars().next()? {
        'R' => Some(Outcome::Resignation { winner }),
        'T' => Some(Outcome::Time { winner }),
        _ => None,
    }
}

/// The error is the rest of a sentence about the move.
fn cell(point: &str, size: Size) -> Result<Cell, String> {
    let on_board = sgf_syntax::point(point).and_then(|(x, y)| size.cell_at(x, y));
    on_board.ok_or_else(|| match point {
        "" | "tt" | "pass" => "is a pass, which this game does not have".into(),
        _ => format!("([{point}]) is illegal: it is no point of the {size} board"),
    })
}
