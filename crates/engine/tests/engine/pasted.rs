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

#[test]
fn a_diagram_is_read_however_it_is_drawn() {
    let text = String::from_utf8(fixture("diagram.txt")).unwrap();
    let bare: String = text.lines().skip(1).map(|line| format!("{}\n", &line[3..])).collect();
    let both_sides = text.lines().map(|line| format!("{line}{}\n", &line[..2])).collect();
    let expected = "......./......./...O.../..XXO../...X.../......./....... O";
    for text in [text.clone(), bare, both_sides] {
        for text in
            [text.replace(' ', ""), text.replace(' ', "\t"), text.replace('\n', "\n\n"), text]
        {
            for empty in [".", "+", "-", "_", "·"] {
                let text = text.replace('.', empty);
                assert_eq!(reading(text.to_lowercase(), ""), expected, "{text}");
                assert_eq!(reading(format!("Problem 3\n{text}Good luck"), ""), expected, "{text}");
            }
        }
    }
    for (text, expected) in [
        ("X.O/.X./...", "X.O/.X./... O"),
        (
            " 3  X | . | O\n   ---+---+---\n 2  . | X | .\n   ---+---+---\n 1  . | . | .\n    a   b   c",
            "X.O/.X./... O",
        ),
        ("+-----+\n|X|-|O|\n|-|X|-|\n+-----+", "X.O/.X. O"),
        ("White to play\nX.O\n...\n...", "X.O/.../... O"),
        ("XX.\n...\n...", "XX./.../... O: no line such as \"X to move\""),
        ("X..\n...\n...\n\nO..\n.X.\n...", "X../.../... O: the file holds several games"),
        ("\nX|O|X\nO| |X\nO|X|O", "Some(3) in the diagram, a cell is blank"),
        ("X.O\n...\n.Z.", "Some(1) in the diagram, \"Z\" is not X, O or a dot"),
        ("X.O\n..\n...", "Some(1) in the diagram, row 2 from the top has 2 cells"),
        ("9 X..\n8 .O.\n7 ...", "Some(1) in the diagram, the numbers show"),
        ("> $$ | ● . ○ |\n> $$ | . ● . |", "X.O/.X. O"),
        ("X · ●\n· X ·", "X.O/.X. O"),
        ("X.O\n...\n...\n1. b2 a1", "X.O/.../... X: the moves below the diagram are not read"),
        ("X . . .\n. . . .\n. 1 2 .\n. . . .", "Some(1) in the diagram, \"1\" is not"),
        ("X....\n.....\n..X2.", "Some(1) in the diagram, \"2\" is not"),
        ("# . .\n. . .\n. O .", "Some(1) in the diagram, \"#\" is not"),
        ("XXX\nOO.\n...", "None X has already won"),
    ] {
        assert!(reading(text, "").starts_with(expected), "{text}: {}", reading(text, ""));
    }
    assert_eq!(reading("1. o1\n2. o2\n3. x3 o4", "26"), "26x26: o1 o2 x3 o4");
}

#[test]
fn points_need_a_size_unless_they_are_an_old_gomocup_record() {
    assert_eq!(reading(fixture("tournament.rec"), ""), "20x20: j11 i12 k12");
    assert_eq!(reading(fixture("tournament.rec"), "15"), "15x15: j6 i7 k7");
    let names = GameFile::read(&fixture("tournament.rec"), on("")).unwrap().names;
    assert_eq!(names, PerPlayer::new(Some("First".into()), Some("Second".into())));
    let text = String::from_utf8(fixture("bare-points.txt")).unwrap();
    for separator in [",", ", ", ";", "\t"] {
        let text = text.replace(',', separator);
        assert_eq!(reading(&text, "15"), "15x15: h8 i9 g7");
        assert!(reading(format!("Cup\nx,y\n{text}"), "").ends_with("no size, Some(GiveSize)"));
        assert!(
            reading(format!("x,y\n{text}"), "15").starts_with("15x15: h8 i9 g7: the first line")
        );
    }
    for damaged in ["n/a,8\n9,7", ",8,8\n,9,7", "8.0,8.0"] {
        assert!(reading(damaged, "15").starts_with("Some(1) this is no point"), "{damaged}");
    }
    assert!(reading("8,8\n0,7", "15").starts_with("Some(2) move 2 (0,7) is illegal"));
}

#[test]
fn a_link_is_read_by_its_text() {
    assert_eq!(reading(fixture("link.txt"), ""), "15x15: h8 i9 g7");
    for (text, expected) in [
        ("Look:\nhere <HTTPS://a.example/#/H8I9G7>, please", "15x15: h8 i9 g7"),
        ("https://a.example/?size=15&moves=h8,i9", "15x15: h8 i9"),
        ("https://a.example/#h8\nhttps://a.example/#a1", "15x15: h8: the file holds several"),
        ("From https://a.example/h8i9\nb2 a1", "3x3: b2 a1: the first line"),
        ("https://a.example/game/a12", "None the link's address does not end in moves"),
    ] {
        assert!(reading(text, "").starts_with(expected), "{text}: {}", reading(text, ""));
    }
}

#[test]
fn a_list_is_read_whatever_is_drawn_around_it() {
    for text in [
        "# start: x../.o./...\nc1 a1",
        "[FEN \".../.x./..o\"]\nc1 a1",
        "c1 {\nx..\n.o.\n} a1",
        "Moves: c1\na1",
        "> c1-a1",
    ] {
        assert_eq!(reading(text, ""), "3x3: c1 a1", "{text}");
    }
    assert!(reading("-----\n-----\nc1 a1", "").contains("not SGF"));
    assert!(
        reading("8,8\n7,7\nh8", "15")
            .ends_with("line 3 is no move, so only the moves before it are read")
    );
}
