use std::num::NonZeroUsize;

use proptest::prelude::*;
use tictactoe_domain::{Cell, PerPlayer, Player, Rules, Seat};
use tictactoe_engine::{Format, GameFile, RuleOptions};

use crate::support::{random_game, rules, seeded, view};

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn options_for(rules: Rules) -> RuleOptions {
    let mut options = RuleOptions::default();
    (options.size, options.in_a_row, options.exact) =
        (Some(rules.size()), Some(rules.in_a_row()), rules.exact());
    options
}

/// The rules, moves and status, or the line and cause of the error.
fn reading(bytes: impl AsRef<[u8]>, options: RuleOptions) -> String {
    match GameFile::read(bytes.as_ref(), options) {
        Ok(GameFile { record, .. }) => {
            format!(
                "{}: {}: {}",
                record.rules(),
                Cell::spell_list(record.moves()),
                view(&record).status()
            )
        }
        Err(error) => format!("{:?} {error}", error.line()),
    }
}

fn read(bytes: impl AsRef<[u8]>) -> GameFile {
    GameFile::read(bytes.as_ref(), RuleOptions::default()).unwrap()
}

#[test]
fn samples_read_right_however_they_were_saved() {
    let five = options_for(rules(15, 15, 5));
    for (name, expected) in [
        ("tournament.psq", "20x20, 5 in a row: c17 d17 d16 e16 f14 c18 g13 b19 e15: X wins"),
        ("unfinished.psq", "15x15, 5 in a row: h8 i7 i9 j9 g7: O to move"),
        ("resigned.sgf", "15x15, 5 in a row: h8 i7 k10 j6 g9: X wins by resignation"),
        ("position.txt", "15x15, 5 in a row: h8 i7 i9 j9 g7: O to move"),
    ] {
        assert_eq!(reading(fixture(name), five), expected);
        let text = String::from_utf8_lossy(&fixture(name)).replace('\r', "");
        let utf_16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.to_uppercase(),
            text.to_lowercase(),
            format!(
                "\n \n{}",
                text.replace('\n', " \n\n\t").replace(',', " , ").replace('[', " [ ")
            ),
            text.trim_end().to_owned(),
        ];
        let wide = [
            utf_16("\u{feff}", u16::to_le_bytes),
            utf_16("\u{feff}", u16::to_be_bytes),
            utf_16("", u16::to_le_bytes),
        ];
        for variant in texts.map(String::into_bytes).into_iter().chain(wide) {
            assert_eq!(reading(&variant, five), expected, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_has_a_place_and_a_cause() {
    let deep = format!("{}{}", "(;".repeat(1001), ")".repeat(1001));
    for (text, expected) in [
        ("(;B[hh]\n;AB[aa])", "Some(2) set-up stones (AB) can come only before"),
        ("(;AW[h8])", "Some(1) AW: [h8] is no point"),
        ("(;AB[aa:ap])", "None the set-up stone [ap] is off the 15x15 board"),
        ("(;AB[aa:ae])", "None X has already won in the set-up"),
        ("(;RU[Renju];B[hh];W[hh];B[aa])", "Some(1) move 2 (h8) is illegal: the cell is taken"),
        ("(;SZ[15]\n;B[hh]\n;W[hh])", "Some(3) move 2 (h8) is illegal: the cell is taken"),
        ("(;B[hh];B[ii])", "Some(1) move 2 is out of turn"),
        ("(;B[hh];W[])", "Some(1) move 2 is a pass"),
        ("(;B[hh];W[tt])", "Some(1) move 2 is a pass"),
        ("(;B[zz])", "Some(1) move 1 ([zz]) is illegal"),
        ("(;GM[1]SZ[19])", "Some(1) GM[1] is another game"),
        ("(;SZ[52])", "Some(1) SZ: a board cannot be 52x52"),
        ("(;B[hh]\n;W[ii]", "Some(2) the file ends before"),
        ("(;B[hh];W[ii", "Some(1) a [ is never closed"),
        ("(;B[hh];Wii;B[jj])", "Some(1) expected a property"),
        (&deep, "Some(1) variations are nested deeper than 1,000"),
        (&" ".repeat(GameFile::LARGEST + 1), "None the file is over 16 MiB"),
        ("Piskvorky 15x15, 0:0, 0\n8,8\n16,1", "Some(3) move 2 (16,1) is illegal"),
        ("Piskvorky 15x15, 0:0, 0\n8,8\n\n8,8\n9,9", "Some(4) move 2 (h8) is illegal"),
        ("Piskvorky 15x15, 0:0, 0 8,8,0 9,9,0", "Some(1) the header runs on"),
        ("B[hh] (;W[ii])", "None there are moves before"),
        ("Piskvorky 99x99", "Some(1) a board cannot be"),
        ("b2h8", "None move 2 (h8) does not fit 3x3, and a position string has no size"),
        ("a1 a2 b1 b2 c1 c2", "None move 6 (c2) is illegal: the game is already over"),
        ("Dear diary", "None not SGF, PSQ or a position string"),
        ("", "None the file is empty"),
    ] {
        let found = reading(text, RuleOptions::default());
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn what_is_passed_over_is_warned_of() {
    for (text, moves, warning) in [
        ("(;B[hh])\n(;B[aa])", 1, "several games"),
        ("(;RE[W+F];B[hh])", 1, "W+F"),
        ("(;SZ[1]RE[0];B[aa])", 1, "stated result"),
        ("(;SZ[1]RE[W+];B[aa])", 1, "stated result"),
        ("(;AB[hh][aa])", 0, "no PL to say who is to move, so it is O"),
        ("(;B[hh]);W[ii];B[jj])", 1, "moves outside"),
        ("(;C[nice :-] )];B[hh])", 0, "moves outside"),
        ("Piskvorky 15x15\n8,8,0\n-3,4,0", 1, "line 3 is no move"),
        ("Piskvorky 15x15\n8,8,0\n9 9 0", 1, "line 3 is no move"),
        ("Piskvorky 15x15\n8,8,0\n9;9;0\n7,7,0\n", 1, "line 3 is no move"),
        ("Piskvorky 15x15\n8,8,0\n9,", 1, "line 3 is no move"),
    ] {
        let file = read(text);
        assert_eq!(file.record.moves().len(), moves);
        assert!(file.warnings.concat().contains(warning), "{file:?}");
    }
    assert_eq!(read(fixture("tournament.psq")).warnings, [""; 0]);
}

#[test]
fn options_supply_only_what_a_file_does_not_state() {
    let options = options_for(rules(9, 9, 4).with_exact(true));
    assert_eq!(reading("(B[aa](;W[bb]))", options), "9x9, exactly 4 in a row: a9 b8: X to move");
    assert_eq!(reading("(;B[aa])", options), "9x9, exactly 4 in a row: a9: O to move");
    assert_eq!(
        reading("(;SiZe[7:5];Black[aa])", options),
        "7x5, exactly 4 in a row: a5: O to move"
    );
    assert_eq!(reading("(;SZ[3]INAROW[3]EXACT[false])", options), "3x3, 3 in a row: : X to move");
}

#[test]
fn a_psq_that_goes_on_past_six_in_a_row_is_exact() {
    let six = "Piskvorky 15x15\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    assert!(!read(six).record.rules().exact());
    assert!(read(format!("{six}11,9\n")).record.rules().exact());
}

#[test]
fn names_stay_text_whatever_their_encoding() {
    let x_name = |bytes: &[u8]| {
        let file = read(bytes);
        assert_eq!(file.record.moves().len(), 1);
        file.names[Player::X].clone().unwrap()
    };
    assert_eq!(x_name(b"(;PB[Jos\xe9];B[hh])"), "José");
    assert_eq!(x_name(b"(;PB[Jos\xe9\\]x];B[hh])"), "José]x");
    assert_eq!(x_name(b"(;CA[Shift_JIS]PB[\x95\x5c];B[hh])"), "表");
    assert_eq!(x_name(b"(;PB[\x95\x5c];B[hh])"), "•");
    assert_eq!(x_name(b"(;PB[a\x1b[2Jb];B[hh])"), "a [2Jb");
}

#[test]
fn an_export_says_what_it_cannot_carry() {
    let loss = |rules, format| {
        GameFile::new(random_game(rules, 2, 0)).write(format).loss.unwrap_or_default()
    };
    assert_eq!(loss(rules(15, 15, 5), Format::Psq), "");
    assert_eq!(loss(Rules::default(), Format::Moves), "");
    assert!(loss(Rules::default(), Format::Psq).contains("five in a row"));
    assert!(loss(rules(9, 9, 4).with_exact(true), Format::Psq).contains("the rules"));
    let needs =
        GameFile::new(random_game(rules(9, 9, 4).with_exact(true), 2, 0)).write(Format::Psq).needs;
    assert_eq!((needs.size, needs.in_a_row, needs.exact), (None, Some(4), true));
    assert!(read(fixture("resigned.sgf")).write(Format::Psq).loss.unwrap().contains("resignation"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_game_survives_sgf(
        (columns, rows, in_a_row) in (1..=26_usize, 1..=26_usize, 1..=26_usize),
        (exact, resigns, seed) in any::<(bool, bool, u64)>(),
        moves in 0..700_usize,
        seat in proptest::sample::select(Seat::ALL),
        name in r"[a-z][\]\\\[;()a-zé ]{0,12}[\]\\a-z]",
    ) {
        let game = random_game(rules(columns, rows, in_a_row.min(columns.max(rows))).with_exact(exact), moves, seed);
        let resigned = view(&game).status().to_move().filter(|_| resigns);
        let mut file = GameFile::new(game.with_resigned(resigned).with_seats(PerPlayer::new(Seat::Human, seat)).with_seed(Some(seed)));
        file.names[Player::O] = Some(name);
        prop_assert_eq!(read(file.write(Format::Sgf).text), file);
    }

    #[test]
    fn five_in_a_row_survives_psq_and_position_strings(
        (columns, rows) in (5..=26_usize, 1..=26_usize),
        (exact, seed) in any::<(bool, u64)>(),
        moves in 0..400_usize,
        name in "[a-z0-9,\n]{0,6}",
    ) {
        let rules = rules(columns, rows, 5).with_exact(exact);
        let mut file = GameFile::new(random_game(rules, moves, seed));
        file.names = PerPlayer::from_fn(|_| Some(name.clone()));
        for format in [Format::Psq, Format::Moves] {
            let back = GameFile::read(file.write(format).text.as_bytes(), options_for(rules)).unwrap();
            prop_assert_eq!(&back.record, &file.record);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_give_a_printable_error_or_a_legal_game_that_survives_sgf(
        name in proptest::sample::select(&["tournament.psq", "resigned.sgf", "position.txt", "setup-problem.sgf", "renju.psq", "variations.sgf", "annotated.txt", "playok.txt", "diagram.txt", "tournament.rec", "link.txt"][..]),
        edits in proptest::collection::vec((any::<prop::sample::Index>(), 0..40_usize, any::<Vec<u8>>(), "[()\\[\\];\\\\BWa-t0-9,é{}?|/ \n.X#-]{0,3}"), 1..4),
    ) {
        let mut bytes = fixture(name);
        for (place, length, noise, syntax) in edits {
            let start = place.index(bytes.len() + 1);
            let new = if length % 4 == 0 { noise } else { syntax.into_bytes() };
            bytes.splice(start..bytes.len().min(start + length / 8), new);
        }
        let options = options_for(rules(15, 15, 5));
        prop_assert!(!reading(&bytes, RuleOptions::default()).contains(char::is_control));
        for nth in [NonZeroUsize::MIN, NonZeroUsize::MIN.saturating_add(1)] {
            let Ok(file) = GameFile::read_nth(&bytes, options, nth) else { continue };
            let sgf = file.write(Format::Sgf).text;
            prop_assert!(!sgf.contains(|c: char| c.is_control() && !c.is_whitespace()));
            prop_assert_eq!(read(sgf).record, file.record);
        }
    }
}
