//! The spelling and validation of values.

use tictactoe_domain::{
    Board, Cell, CellSet, GameId, Level, Player, Refusal, Rules, Seat, Size, View,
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
