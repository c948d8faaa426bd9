use std::error::Error;

use crate::{Rules, Tree};

/// Game files, for a front end that knows neither their formats nor the file system. Every text that
/// comes back, that of an error too, is shown to the player.
pub trait StudyFiles {
    /// Reads what was pasted, with a warning for each thing that is passed over. `rules` supply what the
    /// text leaves open, where they fit it.
    ///
    /// # Errors
    /// It is no game.
    fn read(&self, text: &str, rules: Rules) -> Result<(Tree, Vec<String>), Box<dyn Error>>;

    /// Why the player must be asked before a save as `name`, if they must. `own` is the name that the
    /// study was opened from or last saved as.
    fn objection(&self, name: &str, own: Option<&str>) -> Option<String>;

    /// Makes the file `name` hold `tree`.
    ///
    /// # Errors
    /// It cannot be written. The file is then as it was.
    fn save(&self, tree: &Tree, name: &str) -> Result<(), Box<dyn Error>>;

    /// Keeps work that is not saved, when there is nobody to ask.
    fn rescue(&self, tree: &Tree);

    /// A sentence that says where earlier work was [rescued](Self::rescue) to, if any was.
    fn rescued(&self) -> Option<String>;
}
