//! The spelling and validation of values.

use tictactoe_domain::{
    Board, Cell, CellSet, GameId, Level, Player, Record, Refusal, Rules, Seat, Setup, Size, Status,
    Variant, View,
};

#[test]
fn cells_are_a1_to_z26_in_any_case() {
    assert_eq!("A1".parse(), Ok(Cell::new(0, 0).unwrap()));
    assert_eq!("i9".parse(), Ok(Cell::new(8, 8).unwrap()));
    assert_eq!(Cell::new(25, 25).unwrap().to_string(), "z26");
    for wrong in
        ["", "a", "1", "a0", "a27", "a+1", "{1", "é1", "aa1", "a1 ", "a99999999999999999999"]
    {
        assert!(wrong.parse::<Cell>().is_err(), "{wrong}");
    }
}

#[test]
fn lists_need_no_separators() {
    for list in ["h8 i10 g7", "H8,I10, g7,", "h8i10g7", "\r\nh8\ti10\r\ng7\n"] {
        assert_eq!(Cell::spell_list(Cell::parse_list(list).unwrap()), "h8 i10 g7");
    }
    let error = Cell::parse_list("a1 b2 \u{1b}x").unwrap_err().to_string();
    assert!(error.starts_with(r#"move 3: "\u{1b}x" is not a cell"#), "{error}");
}

#[test]
fn the_usual_length_follows_the_size() {
    for (size, length) in
        [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("19", 5), ("9x1", 3), ("2x1", 2), ("4X20", 4)]
    {
        assert_eq!(Rules::for_size(size.parse().unwrap()).in_a_row(), length, "{size}");
    }
}

#[test]
fn impossible_values_say_what_is_allowed() {
    for wrong in ["0", "27", "3x0", "3x", "x", "-1", "3x3x3", "259"] {
        assert!(wrong.parse::<Size>().unwrap_err().to_string().contains("1 to 26"), "{wrong}");
    }
    for wrong in [0, 5, 259] {
        assert!(
            Rules::new(Size::new(4, 2).unwrap(), wrong).unwrap_err().to_string().contains("1 to 4")
        );
    }
    assert!("wizard".parse::<Seat>().unwrap_err().to_string().contains("human, easy"));
    assert!("a b".parse::<GameId>().is_err() && "".parse::<GameId>().is_err());
}

#[test]
fn reading_order_starts_at_the_top_left() {
    let size = Size::new(2, 3).unwrap();
    assert_eq!(Cell::spell_list(size.cells()), "a3 b3 a2 b2 a1 b1");
    assert_eq!(Size::new(4, 4).unwrap().center().to_string(), "c3");
    for (index, cell) in size.cells().enumerate() {
        assert_eq!(size.point_of(cell), Some((index % 2, index / 2)));
        assert_eq!(size.cell_at(index % 2, index / 2), Some(cell));
    }
    assert_eq!((size.cell_at(2, 0), size.cell_at(0, 3)), (None, None));

    let largest = Size::new(26, 26).unwrap();
    let all: CellSet = largest.cells().collect();
    assert!(all.iter().eq(largest.cells()));
    assert_eq!(all.len(), 676);
}

#[test]
fn a_board_holds_one_mark_to_a_cell() {
    let cell = |name: &str| name.parse().unwrap();
    let board = Board::empty(Rules::default()).with_mark(cell("a3"), Player::X).unwrap();
    assert_eq!(board.with_mark(cell("c2"), Player::O).unwrap().to_string(), "X../..O/...");
    assert_eq!(board.with_mark(cell("a3"), Player::O), Err(Refusal::Taken));
    assert_eq!(board.with_mark(cell("d1"), Player::O), Err(Refusal::OffBoard));
}

#[test]
fn a_finished_view_offers_no_move() {
    let view =
        View::in_play(Board::empty(Rules::default()), Player::X, Size::default().cells().collect());
    let resigned = view.resigned_by(Player::X).with_winnable(true);
    assert_eq!(resigned.status().to_string(), "O wins by resignation");
    assert!(resigned.legal_cells().is_empty() && !resigned.winnable());
}

#[test]
fn a_level_is_read_by_name_or_number_and_written_in_one_way() {
    let names = "easy level2 level3 medium level5 level6 hard level8 level9 best";
    for (number, name) in (1..).zip(names.split(' ')) {
        let level = Level::from_number(number).unwrap();
        assert_eq!((level.number(), Seat::Computer(level).name()), (number, name));
        for spelling in [name.into(), number.to_string(), format!("LEVEL{number}")] {
            assert_eq!(spelling.parse(), Ok(Seat::Computer(level)));
        }
    }
    for wrong in ["0", "11", "level0", "level11", "level", "+4", "04", "-1"] {
        assert!(wrong.parse::<Seat>().is_err(), "{wrong}");
    }
}

#[test]
fn rules_keep_their_options_on_another_board() {
    let (exact, size) = (Rules::default().with_exact(true), "7x6".parse().unwrap());
    assert_eq!(exact.resized(size, 4).unwrap().to_string(), "7x6, exactly 4 in a row");
    assert!(exact.resized(size, 8).is_err());
}

#[test]
fn renju_and_caro_are_five_in_a_row_and_only_caro_can_be_exact() {
    let exact = Rules::for_size("15".parse().unwrap()).with_exact(true);
    let spelled = Variant::ALL.iter().map(|&it| exact.with_variant(it).unwrap().to_string());
    assert!(spelled.eq([
        "15x15, 5 in a row",
        "15x15, exactly 5 in a row",
        "15x15, renju",
        "15x15, caro, exactly 5"
    ]));
    let renju = exact.with_variant(Variant::Renju).unwrap();
    assert_eq!(renju.with_exact(true), renju);
    assert_eq!(renju.resized("9".parse().unwrap(), 5).unwrap().variant(), Variant::Renju);
    assert_eq!(
        renju.resized(renju.size(), 4).unwrap_err().to_string(),
        "renju is five in a row, not 4"
    );
}

#[test]
fn a_set_up_is_read_as_people_type_it_or_told_its_fault() {
    for (rows, to_move, read) in [
        ("X.O/...", None, "X.O/... X"),
        (" x . . \r\n. . .\r\n", None, "X../... O"),
        ("XX./.../", Some(Player::X), "XX./... X"),
        ("XX./...", None, "2 X and 0 O do not say who is to move"),
        ("O../...", None, "0 X and 1 O do not say who is to move"),
        ("X../..", None, "row 2 from the top has 2 cells, and the first has 3"),
        ("X.\u{1b}", None, r#""\u{1b}" is not X, O or a dot"#),
        ("", None, "a board cannot be 0x0: each side is from 1 to 26"),
        (&".".repeat(27), None, "a board cannot be 27x1: each side is from 1 to 26"),
    ] {
        let setup = Setup::parse(rows, to_move).map(|setup| format!("{setup} {}", setup.to_move()));
        assert_eq!(setup.unwrap_or_else(|cause| cause.to_string()), read);
    }
}

#[test]
fn a_record_takes_only_a_set_up_that_fits_and_says_something() {
    let with = |rows| Record::default().with_setup(Setup::parse(rows, None).ok());
    assert_eq!(with(".../.../..."), Ok(Record::default()));
    assert_eq!(with("X.").unwrap_err().to_string(), "the set-up is 2x1, but the board is 3x3");
    let record = with("X../.../...").unwrap();
    assert_eq!(record.rematch(Status::ToMove(Player::O)).setup(), record.setup());
    assert_eq!(record.with_setup(None), Ok(Record::default()));
}
