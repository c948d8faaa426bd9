//! Lists of moves: `h8i9g7`, or as people write them, with tags, move numbers, comments and a result.

use tictactoe_domain::{Cell, PerPlayer, Player, Record, Tree};

use super::decode;
use super::error::{FileError, Remedy};
use super::game_file::{GameFile, Reading, one_line, replay};
use super::list::{List, RESULTS, tag, unlabeled, without_comments};
use super::options::RuleOptions;

/// The lines that are neither empty nor remarks, with their places.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    decode::lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A game begins where the moves are numbered from 1 again, or with a tag after a result. Where several
/// are `expected`, so does each line that looks like a position.
pub(super) fn later_games(text: &str, is_expected: bool) -> Vec<usize> {
    let (text, _) = without_comments(text);
    // `heading` is where the tags and titles after the last move begin.
    let (mut starts, mut list, mut heading) = (Vec::new(), List::default(), None);
    for (start, line) in lines(&text) {
        let (is_tag, had_positions) = (tag(line).is_some(), list.run_together);
        let is_first_move = line.strip_prefix("1.").is_some_and(|rest| !rest.starts_with('.'));
        if list.count > 0 && (is_first_move || (is_tag && list.result.is_some())) {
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
pub(super) fn is_title(line: &str) -> bool {
    let has_word =
        line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some());
    let starts_as_moves =
        matches!(line.as_bytes(), [b'[', ..] | [b'0'..=b'9', b'.', ..] | [_, b'0'..=b'9', ..]);
    has_word && !starts_as_moves && unlabeled(line) == line
}

/// With its title. `text` must be without comments.
fn list_of(text: &str) -> (List<'_>, Option<&str>) {
    let lines = || lines(text).map(|(_, line)| line);
    let title = lines().next().filter(|line| is_title(line) && lines().nth(1).is_some());
    let mut list = List::default();
    lines().skip(title.iter().count()).for_each(|line| list.add(line));
    (list, title)
}

/// Whether it begins with a list of moves, whatever its remarks, tags and comments hold.
pub(super) fn recognizes(text: &str) -> bool {
    let end = later_games(text, false).first().copied().unwrap_or(text.len());
    Cell::parse_list(&list_of(&without_comments(&text[..end]).0).0.moves)
        .is_ok_and(|moves| !moves.is_empty())
}

pub(super) fn read(
    text: &str,
    options: RuleOptions,
    reading: Reading,
) -> Result<GameFile, FileError> {
    let (text, comments) = without_comments(text);
    let (list, title) = list_of(&text);
    let moves = match Cell::parse_list(&list.moves) {
        Ok(moves) if moves.is_empty() && !comments.is_empty() => Err("it has no moves".into()),
        Ok(_) if list.has_pass && list.is_swapped.is_none() => Err("-- is no move".into()),
        moves => moves.map_err(|cause| cause.to_string()),
    };
    let moves = moves
        .map_err(|cause| FileError::new(format!("not SGF, PSQ or a position string: {cause}")))?;

    // PlayOK gives its number for the game, and then the size.
    let playok_size = || list.tag(&["GameType"])?.strip_prefix("61,")?.split(',').next();
    let stated_size = list.tag(&["Size", "BoardSize"]).or_else(playok_size);
    let stated_size = stated_size.map(str::parse).transpose().map_err(FileError::new)?;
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
    file.warn_of_title(title);
    if file.record.moves().is_empty() {
        file.warnings.push("the file has no moves".into());
    }
    // Tags and results name the seats as they were before a swap.
    let side = |seat: Player| if list.is_swapped == Some(true) { seat.opponent() } else { seat };
    let result = list.result.or(list.tag(&["Result"]));
    if let Some(&(result, winner)) = RESULTS.iter().find(|&&(spelling, _)| Some(spelling) == result)
    {
        file.check_result(result, winner.map(side), outcome);
    }
    let tags = PerPlayer::new("Black", "White");
    file.names = PerPlayer::from_fn(|player| list.tag(&[tags[side(player)]]).and_then(one_line));
    // Those of a title are not among the moves.
    let comments = &comments[comments.len().saturating_sub(list.comments.len())..];
    file.keep(annotated(file.named_record(), &list, comments));
    Ok(file)
}

fn annotated(game: Record, list: &List<'_>, comments: &[&str]) -> Tree {
    let mut tree = Tree::new(game);
    let line: Vec<_> = tree.line(Tree::ROOT).collect();
    for (&ply, text) in list.comments.iter().zip(comments) {
        let comment = &mut tree[line[ply.min(line.len() - 1)]].comment;
        comment.extend([if comment.is_empty() { "" } else { "\n" }, text]);
    }
    for &(ply, severity) in list.marks.iter().filter(|&&(ply, _)| (1..line.len()).contains(&ply)) {
        tree[line[ply]].severity = Some(severity);
    }
    tree
}

pub(super) fn write(record: &Record) -> String {
    record.moves().iter().map(Cell::to_string).collect::<String>() + "\n"
}
