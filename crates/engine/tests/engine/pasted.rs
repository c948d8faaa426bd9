//! What people paste and send.

use tictactoe_domain::{Cell, PerPlayer, Severity, Tree};
use tictactoe_engine::{GameFile, RuleOptions};

use crate::files::fixture;

fn on(size: &str) -> RuleOptions {
    let mut options = RuleOptions::default();
    options.size = size.parse().ok();
    options
}

/// The size, any set-up, the moves and any warnings; or the error.
fn reading(bytes: impl AsRef<[u8]>, size: &str) -> String {
    match GameFile::read(bytes.as_ref(), on(size)) {
        Ok(GameFile { record, warnings, .. }) => {
            let setup = record.setup().map(|it| format!("{it} {}", it.to_move()));
            let start = setup.unwrap_or(record.rules().size().to_string());
            let parts = [start, Cell::spell_list(record.moves()), warnings.join("; ")];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
        }
        Err(error) => format!("{:?} {error}, {:?}", error.line(), error.remedy()),
    }
}

#[test]
fn a_list_keeps_its_comments_and_marks() {
    assert_eq!(reading(fixture("annotated.txt"), "15"), "15x15: h8 i9 g7 f6 j7");
    let text =
        "[Black \"{a\"]\n# {b\n{Start} 1. h8{x}{y} i9 ?? {of\n1. two lines} {}\n2.g7? 1-0 {z}";
    let file = GameFile::read(text.as_bytes(), on("15")).unwrap();
    assert_eq!((file.games, file.warnings.len()), (1, 1), "{:?}", file.warnings);
    let tree = file.into_tree();
    let notes = tree.line(Tree::ROOT).map(|id| (&*tree[id].comment, tree[id].severity));
    let (mistake, blunder) = (Some(Severity::Mistake), Some(Severity::Blunder));
    assert_eq!(
        Vec::from_iter(notes),
        [("Start", None), ("x\ny", None), ("of\n1. two lines", blunder), ("z", mistake)]
    );
    assert!(reading("h8 {never closed", "15").contains("move 2"));
}

#[test]
fn a_swap_is_no_move_and_tells_who_has_which_color() {
    assert_eq!(reading(fixture("playok.txt"), ""), "15x15: h8 i9 g7 f6 j7");
    for (moves, x, o) in [
        ("1. h8 i9 2. g7 white 3. -- f6", "a", "b"),
        ("1. h8 i9 2. g7 black 3. f6", "b", "a"),
        ("1. h8 i9 2. g7 f6 3. j7 -- 4. black a1", "a", "b"),
        ("1. h8 i9 2. g7 f6 3. j7 -- 4. white -- 5. a1", "b", "a"),
    ] {
        let text = format!("[Black \"a\"]\n[White \"b\"]\n{moves}");
        let names = GameFile::read(text.as_bytes(), on("15")).unwrap().names;
        assert_eq!(names, PerPlayer::new(Some(x.into()), Some(o.into())), "{moves}");
    }
    let won = "1. h8 a1 2. i8 black 3. a2 j8 4. a3 k8 5. a4 l8 0-1";
    assert_eq!(reading(won, "15"), "15x15: h8 a1 i8 a2 j8 a3 k8 a4 l8");
    for pass in ["h8 -- i9", "h8 i9 g7 -- f6"] {
        assert!(reading(pass, "15").contains("not SGF"), "{pass}");
    }
}
