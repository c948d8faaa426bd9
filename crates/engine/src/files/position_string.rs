//! Lists of moves: `h8i9g7`, or as people write them, with tags, move numbers and a result.

use tictactoe_domain::{Cell, PerPlayer, Record};

use super::decode;
use super::error::{FileError, Remedy};
use super::game_file::{GameFile, Reading, one_line, replay};
use super::list::{List, RESULTS, tag};
use super::options::RuleOptions;

/// The lines that are neither empty nor remarks, with their places.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    decode::lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A game begins where the moves are numbered from 1 again, or with a tag after a result. Where several
/// are `expected`, so does each line that looks like a position.
pub(super) fn later_games(text: &str, is_expected: bool) -> Vec<usize> {
    // `heading` is where the tags and titles after the last move begin.
    let (mut starts, mut list, mut heading) = (Vec::new(), List::default(), None);
    for (start, line) in lines(text) {
        let (is_tag, had_positions) = (tag(line).is_some(), list.run_together);
        let is_first_move = line.strip_prefix("1.").is_some_and(|rest| !rest.starts_with('.'));
        if !list.moves.trim_start().is_empty()
            && (is_first_move || (is_tag && list.result.is_some()))
        {
            starts.push(heading.unwrap_or(start));
            list = List::default();
        }
        if is_tag || is_title(line) {
            heading.get_or_insert(start);
            continue;
        }
        list.add(line);
        if is_expected && had_positions > 0 && list.run_together > had_positions {
            starts.push(heading.unwrap_or(start));
        }
        heading = None;
    }
    starts
}

/// No list of moves has three letters in a row.
fn is_title(line: &str) -> bool {
    let has_word =
        line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some());
    let starts_as_moves =
        matches!(line.as_bytes(), [b'[', ..] | [b'0'..=b'9', b'.', ..] | [_, b'0'..=b'9', ..]);
    has_word && !starts_as_moves
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    reading: Reading,
) -> Result<GameFile, FileError> {
    let lines = || lines(text).map(|(_, line)| line);
    let title = lines().next().filter(|line| is_title(line) && lines().nth(1).is_some());
    let mut list = List::default();
    lines().skip(title.iter().count()).for_each(|line| list.add(line));
    let moves = Cell::parse_list(&list.moves)
        .map_err(|cause| FileError::new(format!("not SGF, PSQ or a position string: {cause}")))?;

    let stated_size =
        list.tag(&["Size", "BoardSize"]).map(str::parse).transpose().map_err(FileError::new)?;
    let options = stated_size.map_or(options, |size| options.on(size));
    let rule_set =
        list.tag(&["Rule", "Rules", "Variant", "GameType"]).and_then(|name| reading.rule_set(name));
    let options = rule_set.map_or(options, |set| set.applied_to(options));
    let size = options.given_size().unwrap_or_default();
    if options.size.is_none()
        && options.setup.is_none()
        && let Some((number, cell)) = (1..).zip(&moves).find(|&(_, &cell)| !size.contains(cell))
    {
        return Err(FileError::new(format!(
            "move {number} ({cell}) does not fit {size}, and a position string has no size"
        ))
        .with_remedy(Remedy::GiveSize));
    }
    let mut file = GameFile::new(options.record().map_err(FileError::new)?.with_moves(moves));
    file.keep_to_rules(reading, rule_set);
    let several = (list.run_together > 1).then(|| {
        format!(
            "these lines look like {} positions, but a file is read as one game",
            list.run_together
        )
    });
    let outcome = replay(&file.record, &[]).map_err(|error| match &several {
        Some(several) => FileError::new(format!("{several}, in which {error}")),
        None => error,
    })?;
    file.warnings.extend(several);
    file.warnings.extend(
        title
            .and_then(one_line)
            .map(|title| format!("the first line, \"{title}\", is taken for a title")),
    );
    if file.record.moves().is_empty() {
        file.warnings.push("the file has no moves".into());
    }
    let result = list.result.or(list.tag(&["Result"]));
    if let Some(&(result, winner)) = RESULTS.iter().find(|&&(spelling, _)| Some(spelling) == result)
    {
        file.check_result(result, winner, outcome);
    }
    let name = |tag| list.tag(&[tag]).and_then(one_line);
    file.names = PerPlayer::new(name("Black"), name("White"));
    Ok(file)
}

pub(super) fn write(record: &Record) -> String {
    record.moves().iter().map(Cell::to_string).collect::<String>() + "\n"
}
