//! Variations, comments and unknown properties in SGF.

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe_domain::{Cell, NodeId, Player, Record, Setup, Severity, Step, Tree};
use tictactoe_engine::{Format, GameFile, RuleOptions};

use crate::files::fixture;
use crate::support::{random_game, rules, seeded, view};

const HEADER: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]INAROW[5]EXACT[false]";

fn read(bytes: impl AsRef<[u8]>) -> GameFile {
    GameFile::read(bytes.as_ref(), RuleOptions::default()).unwrap()
}

/// Without the header and the line ends.
fn short(sgf: &str) -> String {
    sgf.strip_prefix(HEADER).unwrap().replace('\n', "")
}

fn ends(tree: &Tree) -> Vec<NodeId> {
    tree.nodes().filter(|&id| tree.children(id).is_empty()).collect()
}

/// The moves of each whole line.
fn lines(tree: &Tree) -> Vec<String> {
    ends(tree).into_iter().map(|id| Cell::spell_list(tree.record_at(id).unwrap().moves())).collect()
}

#[test]
fn an_export_keeps_every_variation_comment_and_property() {
    let file = read(fixture("variations.sgf"));
    let export = file.write(Format::Sgf);
    let expected = concat!(
        r"PB[Zoë]PW[Bo]DT[2020-01-02]EV[Cup]XY[kept];B[hh]C[The center. A bracket: \] and a backslash: \\]",
        "(;W[ig]BM[1]LB[jf:A](;B[gi])(;B[ii]C[二本目]))(;W[hg];B[ig]))"
    );
    assert_eq!((short(&export.text), export.loss), (expected.into(), None));
    let tree = file.into_tree();
    assert_eq!(lines(&tree), ["h8 i9 g7", "h8 i9 i7", "h8 h9 i9"]);
    assert_eq!(
        tree[tree.children(Tree::ROOT)[0]].comment,
        r"The center. A bracket: ] and a backslash: \"
    );
}

#[test]
fn what_cannot_be_played_or_is_oddly_spelled_is_kept() {
    for (text, expected) in [
        (";B[hh](;W[aa])(;W[];B[zz];W[hh];W[bb])", None),
        (";B[hh](;W[aa])(;AB[zz]AW[h8])", None),
        (";B[hh];PL[W];W[aa]PL[B]", None),
        ("RU[Japanese]RE[B+F]GC[on it];B[hh]BM[3]LB[aa:x\\:y][bb:z]Unknown[1]", None),
        ("RE[?]RE[B+R];B[hh]", None),
        ("AB[zz][aa];AE[zz];W[hh]", Some(";AB[aa]PL[W];W[hh]")),
        ("RE[W+R];B[hh];W[ii];B[hh]", None),
        (";B[hh](;W[aa])(;W[bb]AB[zz])", Some(";B[hh](;W[aa])(;W[bb];AB[zz])")),
        ("RE[B+F];B[hh];W[hh]C[forfeits]", None),
        ("PB[a name that is longer than the thirty-two of a game];B[hh]", None),
        (
            ";B[hh](;W[aa])(;AE[hh]AB[aa:ab];B[cc])",
            Some(";B[hh](;W[aa])(;AB[aa][ab]AE[hh]PL[B];B[cc])"),
        ),
        ("EV[x]B[hh]Comment[a]C[b\\\nc]W[aa]", Some("EV[x];B[hh]C[abc];W[aa]")),
        (&format!(";B[{}HH ]", "\x01".repeat(99)), Some(";B[hh]")),
        (";AB[aa]W[bb]C[c]", Some(";AB[aa]PL[W];W[bb]C[c]")),
        (";B[hh]()(;W[aa])", Some(";B[hh](;)(;W[aa])")),
        ("XY[\x1b[2J];B[hh]C[\x07a\tb\u{9b}]", Some("XY[ [2J];B[hh]C[ a\tb ]")),
    ] {
        let file = read(format!("(;{text})"));
        let export = file.write(Format::Sgf);
        assert_eq!(short(&export.text), format!("{})", expected.unwrap_or(text)));
        assert_eq!((read(export.text).record, export.loss), (file.record, None), "{text}");
    }
}

#[test]
fn a_rule_keeps_its_spelling_unless_the_options_gave_another() {
    assert!(read("(;RU[Soosyrv-8])").write(Format::Sgf).text.ends_with("]RU[Soosyrv-8]\n)\n"));
    let mut options = RuleOptions::default();
    options.variant = "renju".parse().ok();
    let file = GameFile::read(b"(;RU[Japanese])", options).unwrap();
    assert_eq!(short(&file.write(Format::Sgf).text), "RU[Renju])");
}

#[test]
fn another_main_line_does_not_get_the_games_result() {
    for result in ["RE[B+R]", "RE[B+Time]"] {
        let mut tree = read(format!("(;{result};B[hh](;W[aa])(;W[bb]))")).into_tree();
        assert!(GameFile::write_tree(&tree).contains(result));
        tree.set_index(ends(&tree)[1], Some(0));
        assert_eq!(short(&GameFile::write_tree(&tree)), ";B[hh](;W[bb])(;W[aa]))");
    }
}

#[test]
fn a_record_that_is_changed_after_reading_is_what_is_written() {
    let mut file = read("(;B[hh]C[good](;W[aa])(;W[bb]))");
    file.record = file.record.truncated(1);
    let export = file.write(Format::Sgf);
    assert_eq!(short(&export.text), ";B[hh])");
    assert!(export.loss.unwrap().ends_with("the comments, or the variations"));
    assert_eq!(lines(&file.into_tree()), ["h8"]);
}

#[test]
fn a_tree_may_be_very_deep_or_very_wide_but_not_past_its_limit() {
    let many = 100_000;
    for text in [format!("(;{})", ";C[a]".repeat(many)), format!("(;{})", "(;B[hh])".repeat(many))]
    {
        let tree = read(text).into_tree();
        assert_eq!(tree.nodes().count(), many + 1);
        assert_eq!(read(GameFile::write_tree(&tree)).into_tree(), tree);
    }
    let text = format!("({})", ";".repeat(3_000_001));
    let error = GameFile::read(text.as_bytes(), RuleOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "the game has over 3,000,000 nodes");
}

/// A move of either side, legal or not; a set-up; or nothing.
fn step() -> impl Strategy<Value = Step> {
    let player = || proptest::sample::select(&Player::BOTH[..]);
    let play = (player(), 0..5_usize, 0..4_usize)
        .prop_map(|(player, x, y)| Step::Move(player, Cell::new(x, y).unwrap()));
    let setup = ("([XO..]{5}/){4}", player())
        .prop_map(|(rows, player)| Setup::parse(&rows, Some(player)).unwrap().into());
    prop_oneof![6 => play, 1 => setup, 1 => Just(Step::Stay)]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_tree_survives_sgf(
        (moves, seed, resigns) in (1..20_usize, any::<u64>(), any::<bool>()),
        date in proptest::option::of(r"[0-9,\]-]{0,10}"),
        branches in proptest::collection::vec((any::<Index>(), step()), 0..40),
        notes in proptest::collection::vec((
            any::<Index>(),
            r"([\]\\\[;():\n\t a]|\PC){0,12}",
            proptest::option::of(proptest::sample::select(&[Severity::Mistake, Severity::Blunder][..])),
            r"([XYZ]{2}(\[([a-c:;(é\n]|\\\]|\\\\){0,4}\]){1,2}){0,2}",
        ), 0..20),
    ) {
        let game: Record = random_game(rules(5, 4, 4), moves, seed);
        let mut tree = Tree::new(game.clone().with_resigned(view(&game).status().to_move().filter(|_| resigns)));
        tree.date = date;
        // The main line must stay a legal game.
        let mut parents: Vec<NodeId> = tree.nodes().take(game.moves().len()).collect();
        for (parent, step) in branches {
            parents.push(tree.add(*parent.get(&parents), step));
        }
        let nodes: Vec<NodeId> = tree.nodes().collect();
        for (id, comment, severity, properties) in notes {
            let node = &mut tree[*id.get(&nodes)];
            (node.comment, node.severity, node.properties) = (comment, severity, properties);
        }
        prop_assert_eq!(read(GameFile::write_tree(&tree)).into_tree(), tree);
    }
}
