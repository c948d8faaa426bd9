//! PSQ: `Piskvorky 15x15, 0:0, 0`, then `x,y,milliseconds` counted from 1 at the top left.
//! Old Gomocup records have two names in place of the header, and some files have only the points.

use std::iter::from_fn;

use tictactoe_domain::{Cell, Invalid, Outcome, PerPlayer, Player, Rules, Size};

use super::decode;
use super::error::{FileError, Remedy};
use super::game_file::{GameFile, Reading, one_line, replay};
use super::options::RuleOptions;
use super::rule_set::RuleSet;

const MAGIC: &str = "Piskvorky";
/// Points without a header may have been through a spreadsheet.
const SEPARATORS: &[char] = &[',', ';', '\t'];
/// Piskvork takes any other name for a program. It numbers the people who have no name.
const PERSON: &str = "homo-";

/// The lines that are not empty, with their numbers.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn is_header(line: &str) -> bool {
    line.get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

/// A title may stand above the header.
pub(super) fn recognizes(text: &str) -> bool {
    numbered_lines(text)
        .take(3)
        .take_while(|(_, line)| !line.contains(['(', '[']))
        .any(|(_, line)| is_header(line))
}

fn stated_size(header: &str) -> Result<Size, Invalid> {
    header
        .get(MAGIC.len()..)
        .and_then(|rest| rest.split(',').next())
        .unwrap_or_default()
        .trim()
        .parse()
}

pub(super) fn later_games(text: &str) -> Vec<usize> {
    let headers = decode::lines(text).filter(|(_, line)| is_header(line)).skip(1);
    headers.filter(|(_, line)| stated_size(line).is_ok()).map(|(start, _)| start).collect()
}

/// Five in a row, wherever that fits.
pub(super) fn usual_rules(size: Size) -> Rules {
    Rules::new(size, 5).unwrap_or(Rules::for_size(size))
}

/// Whether numbers in columns follow at most three other lines.
pub(super) fn recognizes_points(text: &str) -> bool {
    let is_numbers = |line: &str| {
        line.contains(SEPARATORS)
            && line.contains(char::is_numeric)
            && !line.contains(char::is_alphabetic)
    };
    numbered_lines(text).take(4).any(|(_, line)| is_numbers(line))
}

fn is_bare_point(line: &str) -> bool {
    point(line, SEPARATORS).is_some() && !line.contains(char::is_alphabetic)
}

/// What stands above the points.
struct Heading<'a> {
    size: Size,
    separators: &'a [char],
    names: Option<[&'a str; 2]>,
    second_began: bool,
    title: Option<&'a str>,
}

impl<'a> Heading<'a> {
    fn stated((line, header): (usize, &str)) -> Result<Self, FileError> {
        let size = stated_size(header).map_err(|cause| FileError::at(line, cause))?;
        if header.matches(',').count() > 3 {
            return Err(FileError::at(
                line,
                "the header runs on: each move needs a line of its own",
            ));
        }
        let second_began = header.split(',').nth(2).is_some_and(|began| began.trim() == "1");
        Ok(Self { size, separators: &[','], names: None, second_began, title: None })
    }

    /// Two names, and points with their times, are a record from when Gomocup had only 20x20.
    fn implied(
        above: &[(usize, &'a str)],
        first_point: &str,
        options: RuleOptions,
    ) -> Result<Self, FileError> {
        // A damaged first move must not pass for a title.
        let is_damaged = |line: &str| {
            let has_coordinate =
                line.split(SEPARATORS).any(|it| it.trim().len() < 3 && is_number(it.trim()));
            line.contains(SEPARATORS) && (has_coordinate || !line.contains(char::is_alphabetic))
        };
        if let Some(&(line, _)) = above.iter().find(|(_, line)| is_damaged(line)) {
            return Err(FileError::at(
                line,
                "this is no point: that is two whole numbers, such as 8,8",
            ));
        }
        let has_time =
            first_point.split(SEPARATORS).nth(2).is_some_and(|time| is_number(time.trim()));
        let (titles, names) = match above {
            [titles @ .., (_, x), (_, o)] if has_time => (titles, Some([*x, *o])),
            titles => (titles, None),
        };
        let size = options.size.or(names.and(Size::new(20, 20).ok())).or(options.given_size());
        let size = size.ok_or_else(|| {
            FileError::new("points without a header have no size").with_remedy(Remedy::GiveSize)
        })?;
        let title = titles.first().map(|&(_, title)| title);
        Ok(Self { size, separators: SEPARATORS, names, second_began: false, title })
    }
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    reading: Reading,
) -> Result<GameFile, FileError> {
    let mut lines = numbered_lines(text).peekable();
    let heading = match recognizes(text) {
        true => Heading::stated(lines.find(|(_, line)| is_header(line)).unwrap_or_default())?,
        false => {
            let above: Vec<_> =
                from_fn(|| lines.next_if(|(_, line)| !is_bare_point(line))).collect();
            Heading::implied(&above, lines.peek().map_or("", |(_, line)| line), options)?
        }
    };
    let (size, point) = (heading.size, |line| point(line, heading.separators));

    let (mut moves, mut move_lines) = (Vec::new(), Vec::new());
    while let Some((line, (x, y))) =
        lines.peek().and_then(|&(line, text)| Some((line, point(text)?)))
    {
        let cell = x.checked_sub(1).zip(y.checked_sub(1)).and_then(|(x, y)| size.cell_at(x, y));
        moves.push(cell.ok_or((line, x, y)));
        move_lines.push(line);
        lines.next();
    }

    let trailer: Vec<(usize, &str)> = lines.collect();
    let names = match trailer[..] {
        [(_, first), (_, second), ..] if is_name(first) && is_name(second) => Some([first, second]),
        _ => None,
    };
    // Only a referee writes names, and so only there is a move off the board a forfeit.
    let forfeit = moves.pop_if(|last| last.is_err() && names.is_some());
    let on_board = |(number, cell): (usize, Result<_, _>)| {
        cell.map_err(|(line, x, y)| {
            FileError::at(
                line,
                format!("move {number} ({x},{y}) is illegal: it is off the {size} board"),
            )
        })
    };
    let moves: Vec<Cell> = (1..).zip(moves).map(on_board).collect::<Result<_, _>>()?;
    // A tournament adds a line such as `2,Standard`.
    let rule_set = trailer.iter().find_map(|(_, text)| {
        reading.rule_set(
            text.split_once(',')
                .filter(|(code, name)| {
                    is_number(code.trim()) && name.contains(char::is_alphabetic)
                })?
                .1,
        )
    });
    let in_a_row = options.in_a_row.or(Some(usual_rules(size).in_a_row()));
    let options = RuleOptions { in_a_row, ..options.on(size) };
    let options = rule_set.map_or(options, |set| set.applied_to(options));
    let mut file = GameFile::new(options.record().map_err(FileError::new)?.with_moves(moves));
    match forfeit {
        Some(_) => file.warnings.push("the last move is off the board, and is left out".into()),
        None => file.drop_forfeit(),
    }
    file.keep_to_rules(reading, rule_set);

    // Play that goes on past a longer run shows that only an exact five wins.
    if replay(&file.record, &move_lines).is_err() {
        let exact = RuleOptions { exact: true, ..options }.record().map_err(FileError::new)?;
        file.record = exact.with_moves(file.record.moves().to_vec());
        replay(&file.record, &move_lines)?;
        if rule_set.is_some() {
            file.warnings
                .push("play goes on after a run of six, so it is read as exactly five".into());
        }
    }

    if let Some([first, second]) = heading.names.or(names) {
        let names = PerPlayer::new(name(first), name(second));
        file.names = if heading.second_began { names.swapped() } else { names };
    }
    file.warn_of_title(heading.title);
    // Points alone have no trailer, but for PSQ's closing code.
    let is_bare = !recognizes(text) && heading.names.or(names).is_none();
    if trailer.iter().any(|(_, text)| is_like_a_move(text) || is_bare && *text != "-1") {
        let line = trailer[0].0;
        file.warnings.push(format!("line {line} is no move, so only the moves before it are read"));
    }
    Ok(file)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn point(line: &str, separators: &[char]) -> Option<(usize, usize)> {
    let mut parts = line.split(separators).map(|part| part.trim().trim_matches('"'));
    // A number too large to hold is off the board like any other.
    let mut number = || {
        parts.next().filter(|part| is_number(part)).map(|part| part.parse().unwrap_or(usize::MAX))
    };
    number().zip(number())
}

/// A move, or what is left of one; but not a trailer's lone code, or its `2,Standard`.
fn is_like_a_move(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    letters < 3
        && line.contains(|c: char| c.is_ascii_digit())
        && !is_number(line.trim_start_matches('-'))
        && (letters == 0 || line.contains(','))
}

fn is_name(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && !line.split_once(',').is_some_and(|(x, _)| is_number(x.trim()))
}

fn is_program(name: &str) -> bool {
    [".exe", ".zip"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

fn name(line: &str) -> Option<String> {
    match line.strip_prefix(PERSON) {
        Some("1" | "2") => None,
        name => one_line(name.unwrap_or(line)),
    }
}

pub(super) fn write(file: &GameFile) -> String {
    let size = file.record.rules().size();
    let mut text = format!("{MAGIC} {size}, 0:0, 0\n");
    for (x, y) in file.record.moves().iter().filter_map(|&cell| size.point_of(cell)) {
        text += &format!("{},{},0\n", x + 1, y + 1);
    }
    if Player::BOTH.iter().any(|&player| file.names[player].is_some()) {
        for (number, player) in (1..).zip(Player::BOTH) {
            text += &match file.names[player].as_deref().and_then(one_line) {
                Some(name) if is_program(&name) && is_name(&name) => format!("{name}\n"),
                Some(name) => format!("{PERSON}{name}\n"),
                None => format!("{PERSON}{number}\n"),
            };
        }
    }
    text += "-1\n";
    if let Some([_, rule]) = RuleSet::spellings(file.record.rules()) {
        // A tournament's line starts with the number of the winner, or 0.
        let winner = replay(&file.record, &[]).ok().flatten().and_then(Outcome::winner);
        text += &format!("{},{rule}\n", winner.map_or(0, |winner| winner as usize + 1));
    }
    text
}
