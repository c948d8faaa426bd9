//! `h8i9g7`: only the moves.

use tictactoe_domain::{Cell, Record};

use super::error::{FileError, Remedy};
use super::game_file::{GameFile, replay};
use super::options::RuleOptions;

pub(super) fn read(text: &str, options: RuleOptions) -> Result<GameFile, FileError> {
    let moves = Cell::parse_list(text)
        .map_err(|cause| FileError::new(format!("not SGF, PSQ or a position string: {cause}")))?;
    let size = options.size.unwrap_or_default();
    if options.size.is_none()
        && let Some((number, cell)) = (1..).zip(&moves).find(|&(_, &cell)| !size.contains(cell))
    {
        return Err(FileError::new(format!(
            "move {number} ({cell}) does not fit {size}, and a position string has no size"
        ))
        .with_remedy(Remedy::GiveSize));
    }
    let record = Record::new(options.rules().map_err(FileError::new)?).with_moves(moves);
    replay(&record, &[])?;
    let mut file = GameFile::new(record);
    if file.record.moves().is_empty() {
        file.warnings.push("the file is blank, which is read as a game without moves".into());
    }
    Ok(file)
}

pub(super) fn write(record: &Record) -> String {
    record.moves().iter().map(Cell::to_string).collect::<String>() + "\n"
}
