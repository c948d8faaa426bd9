//! Study files that live in memory, and a study to open.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::rc::Rc;

use tictactoe_domain::{Cell, Player, Record, Rules, Step, StudyFiles, Tree};

use super::review::reviewed_game;

/// Only a list of moves can be pasted, and no name with a slash can be saved. What is rescued gets the
/// name `rescued`. Clones share their files.
#[derive(Clone, Default)]
pub(crate) struct FakeFiles(pub(crate) Rc<RefCell<BTreeMap<String, Tree>>>);

impl StudyFiles for FakeFiles {
    fn read(&self, text: &str, rules: Rules) -> Result<(Tree, Vec<String>), Box<dyn Error>> {
        Ok((Tree::new(Record::new(rules).with_moves(Cell::parse_list(text)?)), Vec::new()))
    }

    fn objection(&self, name: &str, own: Option<&str>) -> Option<String> {
        (self.0.borrow().contains_key(name) && own != Some(name)).then(|| format!("{name} exists"))
    }

    fn save(&self, tree: &Tree, name: &str) -> Result<(), Box<dyn Error>> {
        if name.contains('/') {
            return Err("there is no such folder".into());
        }
        self.0.borrow_mut().insert(name.into(), tree.clone());
        Ok(())
    }

    fn rescue(&self, tree: &Tree) {
        self.0.borrow_mut().insert("rescued".into(), tree.clone());
    }

    fn rescued(&self) -> Option<String> {
        self.0.borrow().contains_key("rescued").then(|| "Unsaved work is in rescued".into())
    }
}

/// The [`reviewed_game`] with comments, and with variations at its third move.
pub(crate) fn annotated_game() -> Tree {
    let mut tree = Tree::new(reviewed_game());
    let second = tree.line(Tree::ROOT).nth(2).unwrap_or(Tree::ROOT);
    let mut add = |mut at, moves: &str, mut player: Player| {
        let mut line = Vec::new();
        for cell in Cell::parse_list(moves).unwrap_or_default() {
            (at, player) = (tree.add(at, Step::Move(player, cell)), player.opponent());
            line.push(at);
        }
        line
    };
    let long = add(second, "i9 j10 g7 f6 i8 g8 i10 i11", Player::X);
    add(long[0], "g7 i8", Player::O);
    add(second, "g7", Player::X);
    tree[second].comment = "The direct opening. 二本目\nX can also go on at i9 or g7.".into();
    tree[long[0]].comment = "This keeps more lines open.".into();
    tree
}
