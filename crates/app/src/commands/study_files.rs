//! The files of studies: what is pasted, what is saved, and what is rescued.

use std::cell::RefCell;
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;
use tictactoe_domain::{Rules, Size, StudyFiles, Tree};
use tictactoe_engine::{GameFile, RuleOptions};

use super::command_line::{command, file_word};
use super::console::{print, say};
use super::log_path::LogPath;

const RESCUE_PREFIX: &str = "unsaved-study-";

/// Where a study was rescued to; or why it could not be, with its text.
type Rescue = Result<PathBuf, (io::Error, String)>;

/// Clones share what they know.
#[derive(Clone)]
pub(super) struct Files {
    log: LogPath,
    /// The files that a study may replace without asking, as long as they have not changed since.
    own: Rc<RefCell<Vec<(PathBuf, SystemTime)>>>,
    rescues: Rc<RefCell<Vec<Rescue>>>,
}

impl Files {
    pub(super) fn beside(log: LogPath) -> Self {
        Self { log, own: Rc::default(), rescues: Rc::default() }
    }

    /// The study has all that the file at `path` holds.
    pub(super) fn adopt(&self, path: &Path) {
        self.own.borrow_mut().extend(identity(path));
    }

    /// Says where unsaved work has gone. If it could go nowhere, it is printed, and this fails.
    pub(super) fn report(&self) -> Result<()> {
        let mut outcome = Ok(());
        for rescue in self.rescues.take() {
            match rescue {
                Ok(path) => say(format_args!(
                    "The study was not saved, so it is kept for you: {}",
                    opening(&path)
                )),
                Err((cause, text)) => {
                    let _ = print(text);
                    let folder = self.log.folder();
                    outcome = Err(cause).context(format!(
                        "the unsaved study is printed, as {} cannot take it",
                        folder.display()
                    ));
                }
            }
        }
        outcome
    }

    fn write(&self, tree: &Tree, name: &str) -> Result<()> {
        // A link is written through, and not replaced.
        let path = fs::canonicalize(expanded(name)).unwrap_or_else(|_| expanded(name));
        let old = fs::metadata(&path).ok();
        match &old {
            _ if matches!(name, "" | "-") || name.ends_with('/') => bail!("that is no file's name"),
            Some(old) if !old.is_file() => bail!("it is a folder or a device"),
            Some(old) if old.permissions().readonly() => bail!("it is read-only"),
            _ if fs::canonicalize(self.log.path()).is_ok_and(|log| log == path) => {
                bail!("it is the move log")
            }
            _ => {}
        }
        let text = GameFile::write_tree(tree);
        GameFile::read(text.as_bytes(), RuleOptions::default())
            .context("it could not be opened again")?;
        let folder =
            path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            bail!("its folder does not exist");
        }
        let file = filled(tempfile::Builder::new().prefix(".study-"), folder, &text)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        file.persist(&path).map_err(|it| it.error)?;
        self.adopt(&path);
        Ok(())
    }
}

/// A new file in `folder` that holds all of `text`, on the disk.
fn filled(
    names: &tempfile::Builder<'_, '_>,
    folder: &Path,
    text: &str,
) -> io::Result<NamedTempFile> {
    // Made so, it has the usual permissions and not those of a temporary file.
    let file = names.make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file().write_all(text.as_bytes())?;
    file.as_file().sync_all().map(|()| file)
}

fn identity(path: &Path) -> Option<(PathBuf, SystemTime)> {
    Some((fs::canonicalize(path).ok()?, fs::metadata(path).ok()?.modified().ok()?))
}

/// No shell has seen a name that is typed in the study.
fn expanded(name: &str) -> PathBuf {
    name.strip_prefix("~/")
        .and_then(|rest| Some(env::home_dir()?.join(rest)))
        .unwrap_or(name.into())
}

fn opening(path: &Path) -> String {
    command(&[&["study".into(), file_word(path)]])
}

impl StudyFiles for Files {
    fn read(&self, text: &str, rules: Rules) -> Result<(Tree, Vec<String>), Box<dyn Error>> {
        let read = |options| GameFile::read(text.as_bytes(), options);
        let mut options = RuleOptions::default();
        let mut read_on = |size| {
            options.size = size;
            read(options)
        };
        // What does not fit the study's board is most likely five in a row.
        let usual = Size::new(15, 15)?;
        let file = read_on(Some(rules.size())).or_else(|error| {
            match rules.size().area() < usual.area() {
                true => read_on(Some(usual)),
                false => Err(error),
            }
        })?;
        options.size = Some(file.record.rules().size());
        if options.size == Some(rules.size()) {
            (options.in_a_row, options.exact) = (Some(rules.in_a_row()), rules.exact());
            options.variant = Some(rules.variant()).filter(|it| !it.is_plain());
        }
        let mut file = read(options).unwrap_or(file);
        let warnings = std::mem::take(&mut file.warnings);
        Ok((file.into_tree(), warnings))
    }

    fn objection(&self, name: &str, own: Option<&str>) -> Option<String> {
        let path = expanded(name);
        // Where a save is sure to be refused, there is nothing to ask.
        let now = identity(&path)
            .filter(|now| path.is_file() && Some(now) != identity(self.log.path()).as_ref())?;
        let is_same_file =
            own.and_then(|own| identity(&expanded(own))).is_some_and(|own| own == now);
        match (is_same_file, self.own.borrow().contains(&now)) {
            (true, true) => None,
            (true, false) => Some(format!("The file {name} has changed since this study had it")),
            (false, _) => Some(at_stake(&path, name)),
        }
    }

    fn save(&self, tree: &Tree, name: &str) -> Result<(), Box<dyn Error>> {
        self.write(tree, name).map_err(|cause| format!("cannot save {name}: {cause:#}").into())
    }

    fn rescue(&self, tree: &Tree) {
        let (text, folder) = (GameFile::write_tree(tree), self.log.folder());
        let mut names = tempfile::Builder::new();
        names.prefix(RESCUE_PREFIX).suffix(".sgf").rand_bytes(4);
        let path = fs::create_dir_all(&folder)
            .and_then(|()| Ok(filled(&names, &folder, &text)?.keep()?.1));
        self.rescues.borrow_mut().push(path.map_err(|cause| (cause, text)));
    }

    fn rescued(&self) -> Option<String> {
        let files = fs::read_dir(self.log.folder()).ok()?.flatten();
        let files = files
            .filter(|it| it.file_name().as_encoded_bytes().starts_with(RESCUE_PREFIX.as_bytes()));
        let is_open = |path: &PathBuf| self.own.borrow().iter().any(|(own, _)| own == path);
        let files: Vec<_> =
            files.filter_map(|it| identity(&it.path())).filter(|it| !is_open(&it.0)).collect();
        let (newest, _) = files.iter().max_by_key(|(_, time)| time)?;
        let others = match files.len() - 1 {
            0 => String::new(),
            older => format!(" ({older} older beside it)"),
        };
        Some(format!("Unsaved work is kept until you delete its file{others}: {}", opening(newest)))
    }
}

/// What would go with a file that is not the study's own.
fn at_stake(path: &Path, name: &str) -> String {
    let is_small = fs::metadata(path).is_ok_and(|it| it.len() <= GameFile::LARGEST as u64);
    let bytes = if is_small { fs::read(path).unwrap_or_default() } else { Vec::new() };
    match GameFile::read(&bytes, RuleOptions::default()).map(|file| file.games) {
        Ok(games @ 2..) => {
            format!("The file {name} holds {games} games, and would hold only this one")
        }
        Ok(_) if str::from_utf8(&bytes).is_err() => {
            format!("The file {name} is not in UTF-8, and any text that was misread would be lost")
        }
        _ => format!("There is already a file {name}"),
    }
}
