//! Files as tournaments, editors and people write them.

use tictactoe_domain::{PerPlayer, Setup};
use tictactoe_engine::{Format, GameFile, RuleOptions};

use crate::files::fixture;
use crate::support::view;

/// The rules, the number of moves, the status and the warnings; or the error.
fn summary_with(bytes: impl AsRef<[u8]>, options: RuleOptions) -> String {
    match GameFile::read(bytes.as_ref(), options) {
        Ok(GameFile { record, warnings, .. }) => {
            format!(
                "{}; {} moves; {}; {}",
                record.rules(),
                record.moves().len(),
                view(&record).status(),
                warnings.join("; ")
            )
        }
        Err(error) => format!("{error}; {:?}", error.remedy()),
    }
}

fn summary(bytes: impl AsRef<[u8]>) -> String {
    let mut options = RuleOptions::default();
    options.size = "15".parse().ok();
    summary_with(bytes, options)
}

/// `expected` is the summary's start, and then after each `*` some later part. Without a `*` it is
/// the whole.
#[track_caller]
fn assert_reads(found: String, expected: &str) {
    let mut parts = expected.split('*');
    let rest = parts.next().and_then(|start| found.strip_prefix(start));
    let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
    assert!(rest.is_some_and(|rest| rest.is_empty() || expected.contains('*')), "{found}");
}

fn edited(name: &str, old: &str, new: &str) -> String {
    let text = String::from_utf8(fixture(name)).unwrap();
    assert!(text.contains(old));
    text.replace(old, new)
}

#[test]
fn a_stated_rule_is_believed_however_it_is_spelled() {
    let (exact, free) = (
        "15x15, exactly 5 in a row; 11 moves; O to move; ",
        "15x15, 5 in a row; 11 moves; X wins; ",
    );
    let renju = "15x15, renju; 10 moves; X to move; the last move*renju forbids X an overline";
    let caro = "15x15, caro, exactly 5; 11 moves; O to move; ";
    for (rule, expected) in [
        ("1", exact),
        ("Standard", exact),
        ("gomoku (exactly five)", exact),
        ("0", free),
        ("Free-style", free),
        ("4", renju),
        ("RENJU", renju),
        ("RIF", renju),
        ("Soosyrv-8", renju),
        ("9", caro),
        ("Caro", caro),
        ("8", "15x15, caro; 11 moves; X wins; "),
        ("Japanese", "15x15, 5 in a row; 11 moves; X wins; *Japanese, is unknown"),
    ] {
        assert_reads(
            summary(edited("rule-by-number.sgf", "RU[1]", &format!("RU[{rule}]"))),
            expected,
        );
    }
    assert_reads(
        summary(fixture("standard.psq")),
        "15x15, exactly 5 in a row; 10 moves; X to move; ",
    );
    assert_reads(summary(edited("renju.psq", "Renju", "standard2")), exact);
    assert_reads(summary(edited("renju.psq", "Renju", "Freestyle15_2")), free);
    assert_reads(summary(fixture("renju.psq")), renju);
    assert_reads(summary(fixture("caro.psq")), "15x15, caro, exactly 5; 11 moves; O to move; ");
}

#[test]
fn a_run_that_renju_or_caro_counts_still_wins() {
    let white_overline = edited("renju.psq", "0\n8,8,0", "0\n15,15,0\n8,8,0");
    assert_reads(summary(white_overline), "15x15, renju; 12 moves; O wins; ");
    let at_the_edge = "(;RU[caro];B[aa];W[fa];B[ba];W[ac];B[ca];W[ae];B[da];W[ag];B[ea])";
    assert_reads(summary(at_the_edge), "15x15, caro, exactly 5; 9 moves; X wins; ");
}

#[test]
fn a_stated_rule_overrides_the_options_under_a_warning() {
    let mut options = RuleOptions::default();
    (options.in_a_row, options.exact) = (Some(6), true);
    assert_reads(summary_with("(;RU[0];B[hh])", options), "15x15, 5 in a row; 1 moves; *override");
}

#[test]
fn a_file_from_a_go_editor_is_read_where_it_looks_like_five_in_a_row() {
    let plain = |text: String| summary_with(text, RuleOptions::default());
    for game in ["GM[1]", "GM[5]"] {
        assert_reads(
            plain(edited("from-go-editor.sgf", "GM[1]", game)),
            "15x15, 5 in a row; 9 moves; X wins; GM*another game",
        );
    }
    let go = edited("from-go-editor.sgf", "SZ[15]", "");
    assert_reads(plain(go.replace(";B[hh]", "AB[dd]")), "GM[1] is another game*Some(GiveInARow)");
    let mut options = RuleOptions::default();
    options.in_a_row = Some(5);
    assert_reads(summary_with(go, options), "19x19, 5 in a row; 9 moves; X wins; GM*another game");
    let other = GameFile::read(b"(;GM[5];B[hh];W[ig])", options).unwrap();
    assert_eq!(other.write(Format::Moves).text, "h8i9\n");
}

#[test]
fn the_move_that_forfeits_a_game_is_left_out() {
    let three_moves = "15x15, 5 in a row; 3 moves; O to move; the last move*left out";
    assert_reads(summary(fixture("forfeit.psq")), three_moves);
    assert_reads(summary(edited("forfeit.psq", "9,9,0\nfirst", "16,0,0\nfirst")), three_moves);
    assert_reads(summary("(;RE[B+F];B[hh];W[ii];B[gg];W[ii])"), three_moves);
}

fn names(bytes: impl AsRef<[u8]>) -> PerPlayer<Option<String>> {
    GameFile::read(bytes.as_ref(), RuleOptions::default()).unwrap().names
}

fn named(x: &str, o: &str) -> PerPlayer<Option<String>> {
    let name = |name: &str| Some(name.to_owned()).filter(|name| !name.is_empty());
    PerPlayer::new(name(x), name(o))
}

#[test]
fn the_header_of_a_psq_says_who_began() {
    assert_eq!(names(fixture("second-player-began.psq")), named("second.exe", "first.exe"));
    assert_eq!(names(fixture("standard.psq")), named("first.zip", "second.zip"));
}

#[test]
fn a_soft_line_break_is_removed() {
    assert_eq!(names("(;PB[An\\\r\nna]PW[a\\\\\nb])"), named("Anna", r"a\ b"));
}

#[test]
fn a_property_with_a_huge_name_is_passed_over() {
    let text = format!("(;{}B{};B[hh])", "x".repeat(100_000), "[aa]".repeat(30_000));
    assert_reads(summary(text), "15x15, 5 in a row; 1 moves; O to move; ");
}

#[test]
fn a_list_of_moves_is_read_as_people_write_it() {
    let (won, three) =
        ("15x15, 5 in a row; 9 moves; X wins; ", "15x15, 5 in a row; 3 moves; O to move; ");
    assert_reads(summary(fixture("numbered.txt")), won);
    assert_reads(summary(fixture("tagged.txt")), won);
    for text in [
        "1.h8 1...i9 2.g7 *",
        "1) h8\n2) i9\n3) g7",
        "1\th8\ti9\n2\tg7",
        "\"h8\";\"i9\";\"g7\"",
        "# mine\nh8i9\ng7",
    ] {
        assert_reads(summary(text), three);
    }
    assert_reads(summary("Game 1\nh8 i9 g7"), &format!("{three}*\"Game 1\", is taken for a title"));
    assert_reads(summary("Round 1\nPiskvorky 15x15\n8,8\n9,9\n7,7"), three);
    assert_reads(summary("h8 i9 g7 0-1"), &format!("{three}*stated result, 0-1"));
    assert_reads(summary("[Rule \"Standard\"]\nh8"), "15x15, exactly 5 in a row; 1 moves*");
    assert_eq!(names("[Black \"Ann\"]\n[White \"Bo\"]\n1. b2"), named("Ann", "Bo"));
}

#[test]
fn what_is_no_list_of_moves_is_told_its_true_cause() {
    assert_reads(
        summary(fixture("three-openings.txt")),
        "15x15, 5 in a row; 8 moves; *like 3 positions",
    );
    assert_reads(summary("h8i9\nh8h9"), "these lines look like 2 positions*taken");
    for text in ["1 2 3", "h8 1-0 i9", "h8 5 i9", "[section]", "{h8}", "h8 resigns\ni9"] {
        assert_reads(summary(text), "not SGF, PSQ or a position string*");
    }
    assert_reads(summary("[\n {\"v\":1}]"), "this is JSON*ReadAsLog");
}

#[test]
fn a_psq_export_seats_people_and_keeps_their_names() {
    let mut file = GameFile::read(b"(;B[hh])", RuleOptions::default()).unwrap();
    for (x, o, lines) in [
        ("Ann", "", "homo-Ann\nhomo-2"),
        ("", "42", "homo-1\nhomo-42"),
        ("1,2", "a.exe", "homo-1,2\na.exe"),
    ] {
        file.names = named(x, o);
        let export = file.write(Format::Psq);
        assert_eq!(export.text, format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{lines}\n-1\n"));
        assert_eq!((names(export.text), export.loss), (named(x, o), None));
    }
}

#[test]
fn an_export_names_each_thing_that_it_loses() {
    for (text, format, lost) in [
        ("[Size \"15\"]\nh8 1-0", Format::Sgf, "the result 1-0"),
        ("(;RE[B+T];B[hh])", Format::Moves, "the result"),
        ("(;RE[B+F];B[hh])", Format::Psq, "the result B+F"),
        ("(;RU[4];B[hh])", Format::Moves, "the rules"),
        ("(;RU[4]SZ[3];B[aa])", Format::Moves, "the rule that the file names"),
        ("(;AB[hh];W[aa])", Format::Psq, "the set-up"),
        ("(;W[aa])", Format::Moves, "the set-up"),
        ("(;C[good];B[hh](;W[aa])(;W[bb]))", Format::Psq, "the comments, or the variations"),
        ("(;PB[1];B[hh])", Format::Psq, "the names"),
        ("(;SZ[3]PB[Ann];B[aa])", Format::Moves, "the names"),
        ("(;WSEAT[hard];B[hh])", Format::Psq, "level"),
        ("(;SZ[9:4]INAROW[5];B[aa])", Format::Psq, "a side under 5"),
    ] {
        let loss =
            GameFile::read(text.as_bytes(), RuleOptions::default()).unwrap().write(format).loss;
        assert!(loss.as_ref().is_some_and(|loss| loss.ends_with(lost)), "{text}: {loss:?}");
    }
}

#[test]
fn of_several_games_in_a_list_the_first_is_read() {
    for text in ["1. h8 i9\n\n1. c3 d4", "[Black \"a\"]\n1. h8 i9 *\n\n[Black \"b\"]\nc3 d4 *"] {
        assert_reads(summary(text), "15x15, 5 in a row; 2 moves; *several games");
    }
    assert_reads(summary(r#"["h8","i9"]"#), "this is JSON*");
    assert_reads(summary(r#"[Black "a"] h8 [White "b"]"#), "not SGF*");
}

#[test]
fn a_rule_that_the_moves_contradict_gives_way_to_the_options() {
    let mut options = RuleOptions::default();
    options.exact = true;
    let text = edited("rule-by-number.sgf", "RU[1]", "RU[0]").replace("[da]", "[da];W[oo]");
    assert_reads(
        summary_with(text, options),
        "15x15, exactly 5 in a row; 12 moves; *illegal under the rule",
    );
}

#[test]
fn a_renju_or_caro_file_that_breaks_its_rule_still_opens() {
    let three = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let six = "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8";
    let blocked = "d8 c8 e8 i8 f8 a1 g8 a3 h8";
    for (rule, moves, expected) in [
        (
            "Renju",
            three.into(),
            "15x15, renju; 8 moves; X to move; the last move, j8*renju*double three",
        ),
        (
            "Renju",
            format!("{three} o1"),
            "15x15, 5 in a row; 10 moves; *illegal under the rule*move 9 (j8)",
        ),
        ("Renju", format!("{six} o1"), "15x15, renju; 10 moves; *only up to move 10*overline"),
        (
            "Caro",
            format!("{blocked} o1 o1 o2"),
            "15x15, caro, exactly 5; 10 moves; *only up to move 10*taken",
        ),
    ] {
        assert_reads(summary(format!("[Rule \"{rule}\"]\n{moves}")), expected);
    }
}

#[test]
fn a_file_that_cannot_have_the_rule_it_names_opens_up_to_its_first_win() {
    let blocked = "(;RU[Caro]INAROW[4];B[bb];W[ab];B[cb];W[fb];B[db];W[aa];B[eb];W[oo])";
    let long = "[Rule \"Renju\"]\n[Size \"4\"]\n1. a1 a4 2. b1 b4 3. d1 a3 4. c1 d3";
    assert_reads(summary(blocked), "15x15, 4 in a row; 7 moves; *only up to move 7*five in a row");
    assert_reads(
        summary(long),
        "4x4, 4 in a row; 7 moves; *only up to move 7*five in a row, not 4",
    );
    let five = "(;RU[4]INAROW[4];B[aa];W[ac];B[ba];W[ae];B[da];W[ag];B[ea];W[ai];B[ca];W[oo])";
    assert_reads(summary(five), "15x15, 4 in a row; 9 moves; *only up to move 9");
    // The rule is not to blame for a taken cell.
    assert_reads(summary("(;RU[Renju];B[hh];W[hh];B[aa])"), "*move 2 (h8) is illegal");
}

#[test]
fn a_stated_size_overrides_a_set_up_for_another_board() {
    let mut options = RuleOptions::default();
    options.setup = Setup::parse("XO./.../...", None).ok();
    for text in ["(;SZ[15];B[hh])", "Piskvorky 15x15, 0:0, 0\n8,8,0", "[Size \"15\"]\nh8"] {
        assert_reads(
            summary_with(text, options),
            "15x15, 5 in a row; 1 moves; *override the options",
        );
    }
}

#[test]
fn any_game_of_several_is_read_by_its_number() {
    let mut options = RuleOptions::default();
    options.size = "15".parse().ok();
    for (text, games) in [
        ("(;B[hh]C[(;)])\nand then (;B[aa];W[bb])", 2),
        ("Piskvorky 15x15\n8,8\n-1\nPiskvorky 15x15\n1,1\n2,2\nPiskvorky 9x9\n", 3),
        ("[Black \"a\"]\n1. h8 *\n\n[Black \"b\"]\na15 b14 *", 2),
        ("Game 1\n1. h8 i9\n\nGame 2\n1. a15 b14", 2),
        ("h8i9\na15b14\nc3d4", 3),
    ] {
        let nth =
            |nth: usize| GameFile::read_nth(text.as_bytes(), options, nth.try_into().unwrap());
        let second = nth(2).unwrap();
        assert_eq!((second.write(Format::Moves).text, second.games), ("a15b14\n".into(), games));
        assert!(!second.warnings.concat().contains("several"), "{text}");
        assert_eq!(
            nth(4).unwrap_err().to_string(),
            format!("there is no game 4: the file holds {games}")
        );
    }
    let damaged = b"(;B[hh])\n\n(;B[aa]\n;W[aa]";
    assert_reads(summary(damaged), "15x15, 5 in a row; 1 moves; *several games");
    let error = GameFile::read_nth(damaged, options, 2.try_into().unwrap()).unwrap_err();
    assert_eq!(error.line(), Some(4));
}
