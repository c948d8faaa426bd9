//! Playing by keys and mouse.

use ratatui::layout::{Margin, Offset};
use tictactoe_domain::{Player, Series};

use super::*;

#[test]
fn the_cursor_starts_in_the_center_stays_after_a_move_and_stops_at_the_edges() {
    let mut driver = Driver::playing(game("4", ""), 80, 24);
    driver.keys("\n\n").shows("c3 is taken").keys("llll hhhhhjjjjj\n").has_moves("c3 d3 a1");
    driver.keys("5").has_moves("c3 d3 a1");
}

#[test]
fn a_click_moves_the_cursor_and_hovering_does_not() {
    let mut driver = classic();
    driver.send(Message::Hover(driver.find("9"))).keys("\n").has_moves("b2");
    driver.click("7").keys("→\n").has_moves("b2 a1 b1");
}

#[test]
fn the_prompt_takes_line_modes_words() {
    classic()
        .keys(":A1\n:2,3\n:undo\n:9\n")
        .has_moves("a1 c1")
        .keys(":z9\n")
        .shows("z9 is off the board");
}

#[test]
fn pasted_text_goes_into_the_prompt_and_nowhere_else() {
    let paste = |text: &str| Message::Paste(text.into());
    let mut driver = classic();
    driver.send(paste("5\nq")).has_moves("");
    assert_eq!(driver.effect, None);
    driver.keys(":").send(paste("a1\n")).has_moves("").keys("\n").has_moves("a1");
}

#[test]
fn a_held_space_or_a_double_click_leaves_the_result_standing() {
    classic().keys("1234←↓   ").shows("X wins").has_moves("a3 b3 c3 a2 a1");
    let mut driver = classic();
    let place = driver.keys("1234").find("9");
    driver.click("9").click_after(QUICKLY, place).click_after(QUICKLY, place).shows("X wins");
}

#[test]
fn enter_plays_again_but_not_the_press_that_ended_the_game_or_its_repeat() {
    let hold = |driver: &mut Driver| {
        driver.keys("\n").think().press_after(Duration::from_millis(660), KeyCode::Enter);
        (0..30).for_each(|_| _ = driver.press_after(QUICKLY, KeyCode::Enter));
    };
    // The person's own move ends the first game, and the computer's reply ends the second.
    let computer_first = game("3", "a1 b1 c1").reseated(Player::X, Seat::Computer(Level::Easy));
    for record in [game("3", "a1 b1 c1 a2"), computer_first] {
        let mut driver = Driver::playing(record, 80, 24);
        hold(&mut driver);
        assert!(driver.shows("wins").record().series().games() == 0);
        hold(&mut driver);
        assert!(driver.has_moves("").record().series().games() == 1);
    }
}

#[test]
fn a_double_click_on_a_button_does_not_reach_the_board_behind_it() {
    let mut driver = classic();
    let start = driver.keys("n").find("enter start");
    driver.click("enter start").click_after(QUICKLY, start).has_moves("");
    assert_eq!(driver.click_after(Duration::from_secs(1), start).record().moves().len(), 1);
}

#[test]
fn a_rematch_swaps_marks_and_the_score_follows_the_players() {
    let mut driver = classic();
    driver.keys("12345").click("enter again").shows("X Player 2").has_moves("");
    let score =
        |driver: &Driver| Player::BOTH.map(|p| driver.model.live().unwrap().score().wins[p]);
    assert_eq!(score(&driver), [0, 1]);
    assert_eq!(score(driver.keys("12345")), [1, 1]);
    assert_eq!(score(driver.keys("u")), [0, 1]);
    driver.keys("w").shows("X Player 2");
}

#[test]
fn resigning_is_confirmed_and_can_be_taken_back() {
    let mut driver = classic();
    driver.keys("5x\n\x1b").shows("O to move").keys("xy").shows("X wins by resignation");
    driver.keys("u").shows("O to move").has_moves("b2");
}

#[test]
fn the_mark_shows_while_the_computer_thinks_and_nobody_moves_for_it() {
    let mut driver = Driver::playing(against_computer(Record::default()), 80, 24);
    driver.keys("5").shows("O is thinking").keys("9").has_moves("b2").think().has_moves("b2 a3");
    driver.keys("u").has_moves("").keys("r").has_moves("b2 a3");
    assert!(!driver.model.is_moving());
}

#[test]
fn a_cancelled_searchs_answer_is_never_played() {
    for (keys, moves) in
        [("5u", ""), ("5n\n", ""), ("5xy", "b2"), ("5u9", "c1 a3"), ("5ur", "b2 a3")]
    {
        Driver::playing(against_computer(Record::default()), 80, 24)
            .keys(keys)
            .think()
            .has_moves(moves);
    }
}

#[test]
fn a_hint_is_only_for_the_position_that_it_was_asked_in() {
    classic().keys("t").shows("Analyzing").think().shows("Hint: a3 holds the draw");
    assert!(!classic().keys("t5").think().text().contains("Hint"));
}

#[test]
fn a_game_that_nobody_can_win_says_so() {
    let script = Script { won_at: 99, dead_at: 2 };
    let mut driver =
        Driver::open(script, Look::default(), Opening::Play(Record::default()), 80, 24);
    driver.keys("12").shows("Nobody can complete").keys("3456789").shows("Draw").shows("1 draw");
}

#[test]
fn nothing_is_played_while_the_terminal_is_too_small() {
    classic()
        .keys("5")
        .resize(19, 8)
        .keys("1u")
        .resize(20, 8)
        .has_moves("b2")
        .keys("1")
        .has_moves("b2 a3");
}

#[test]
fn the_arrows_of_a_scrolled_board_can_be_clicked() {
    for opening in [Opening::Play, Opening::Replay] {
        let mut driver = Driver::open(SCRIPT, Look::default(), opening(game("26", "")), 30, 12);
        driver.click("▼").click("▼").click("▼").shows("\n 1 ").shows("▲");
        assert!(!driver.text().contains('▼'));
    }
}

#[test]
fn a_warning_stands_and_cannot_drive_the_terminal() {
    let mut driver = classic();
    driver.model.warning = Some("disk \x1b[2J full".into());
    driver.keys("5").shows("! disk ?[2J full");
}

#[test]
fn what_is_typed_is_shown_and_never_changed_into_a_move() {
    let large = || Driver::playing(game("15", ""), 80, 24);
    large().keys(":с3").shows(": с3").keys("\n").shows("\"с3\" is no cell").has_moves("");
    large().keys(":Z３\n").shows("\"Z３").has_moves("");
    for text in ["a1\n2", "a\u{200b}1", "M-c3", &format!("a1{:500}", ""), &format!("a1{:20}2", "")]
    {
        large()
            .keys(":")
            .send(Message::Paste(text.into()))
            .keys("\n")
            .shows("is no cell")
            .has_moves("");
    }
    large().keys(":").keys(&"a".repeat(90)).keys("end").shows("aaend");
}

#[test]
fn letter_keys_work_under_caps_lock_and_explain_another_layout() {
    assert_eq!(
        classic().keys("K\nU").has_moves("").keys("R").has_moves("b3").keys("Q").effect,
        Some(Effect::Quit)
    );
    for keys in ["й", "ς", "ض", "nй", "?й"] {
        classic().keys(keys).shows("need a Latin keyboard layout");
    }
}

#[test]
fn a_held_enter_that_closes_a_dialog_plays_nothing() {
    for keys in ["n\n", "?\n", ":hint\n"] {
        let mut driver = classic();
        driver.keys(keys).press_after(Duration::from_millis(660), KeyCode::Enter);
        for _ in 0..30 {
            driver.press_after(QUICKLY, KeyCode::Enter);
        }
        driver.has_moves("").keys("\n").has_moves("b2");
    }
}

#[test]
fn help_offers_only_keys_that_work() {
    let computers =
        Record::default().with_seats(PerPlayer::from_fn(|_| Seat::Computer(Level::Easy)));
    for (opening, missing) in [
        (Opening::Play(game("15", "")), "1-9"),
        (Opening::Play(computers), "resign"),
        (Opening::Replay(game("3", "b2")), "back to your game"),
    ] {
        let mut driver = Driver::open(SCRIPT, Look::default(), opening, 80, 24);
        assert!(!driver.keys("?").shows("Help").text().contains(missing));
    }
}

#[test]
fn the_prompt_can_be_edited_in_the_middle() {
    let mut driver = Driver::playing(game("15", ""), 80, 24);
    driver.keys(":h12←").press_after(QUICKLY, KeyCode::Backspace).keys("\n").has_moves("h2");
    driver
        .keys(":h12")
        .press_after(QUICKLY, KeyCode::Home)
        .press_after(QUICKLY, KeyCode::Delete)
        .keys("j\n")
        .has_moves("h2 j12");
}

#[test]
fn every_point_of_the_board_belongs_to_the_cell_that_the_hover_shows() {
    for (size, width, height) in [
        ("3", 40, 16),
        ("7x6", 80, 24),
        ("15", 80, 24),
        ("15", 120, 40),
        ("9", 80, 36),
        ("26", 30, 12),
    ] {
        let board = Driver::playing(game(size, ""), width, height).model.areas().unwrap().board;
        for point in board.grid.positions() {
            let inside = board.inside(board.cell_at(point).unwrap()).unwrap();
            assert!(inside.outer(Margin::new(1, 1)).contains(point), "{point} on {size}");
        }
    }
    let mut driver = Driver::playing(game("15", ""), 120, 40);
    let gap =
        driver.model.areas().unwrap().board.inside("c3".parse().unwrap()).unwrap().as_position()
            + Offset::new(3, 1);
    driver.send(Message::Hover(gap)).shows(" 3   ·   ·   x");
    driver.click_after(QUICKLY, gap).has_moves("c3");
}

#[test]
fn the_whole_winning_line_is_brought_into_sight() {
    let record = game("26", "a1 z1 c3 z2 e5");
    let mut replay = Driver::open(SCRIPT, Look::default(), Opening::Replay(record.clone()), 30, 12);
    let mut live = Driver::playing(record.truncated(4), 30, 12);
    for driver in [replay.keys("→→→→→"), live.keys(":e5\n")] {
        let board = driver.model.areas().unwrap().board;
        assert!(
            Cell::parse_list("a1 c3 e5")
                .unwrap()
                .into_iter()
                .all(|cell| board.inside(cell).is_some())
        );
    }
}

#[test]
fn a_key_numbers_the_moves_where_there_is_room() {
    let mut driver = Driver::playing(game("15", "a1 b1 c1"), 120, 40);
    driver.keys("m").shows(" 1   2 > 3 <").keys("m").shows(" X   O > X <");
    driver.resize(80, 24).keys("m").shows("larger window");
}

#[test]
fn computers_go_on_to_the_next_game_of_a_best_of_by_themselves() {
    let seats = PerPlayer::new(Seat::Computer(Level::Easy), Seat::Computer(Level::Best));
    let mut driver = Driver::playing(
        Record::default().with_seats(seats).with_series(Series::new(Some(3))),
        80,
        24,
    );
    while driver.model.is_moving() {
        driver.think().send(Message::Tick);
    }
    driver.shows("CPU easy wins the series 2-1");
}

#[test]
fn one_key_or_click_starts_five_in_a_row_or_a_game_against_the_computer() {
    let mut driver = classic();
    assert_eq!(driver.click("five in a row").record().rules().to_string(), "15x15, 5 in a row");
    assert_eq!(
        driver.keys("c").record(),
        game("15", "").reseated(Player::O, Seat::Computer(Level::Medium)).with_seed(Some(0))
    );
    assert_eq!(classic().keys("\nfc").record(), game("3", "b2"));
}

#[test]
fn after_three_losses_one_key_plays_the_level_below() {
    let mut driver = Driver::playing(against_computer(game("3", "")), 80, 24);
    driver.keys("xys").shows("wins by resignation").keys("a").think().keys("xya").think();
    driver.keys("xy").shows("Three losses in a row: try level 6").keys("s");
    assert_eq!(driver.record().seats(), PerPlayer::new(Seat::Computer(Level::Six), Seat::Human));
    assert_eq!(driver.think().keys("xy").model.suggestion(), None);
}

#[test]
fn the_result_says_who_won_and_not_only_which_mark() {
    let mut driver = Driver::playing(against_computer(game("3", "b2 a2 a1 b1")), 80, 24);
    driver.shows("X to move (you)").keys("3").shows("You win (X)");
    driver.keys("a").think().shows("O to move (you)").keys("xy");
    driver.shows("The computer (X) wins by resignation").resize(20, 8).shows("You lose to X");
    classic().keys("12345").shows(" X wins").keys("a12345").shows("Player 2 (X) wins");
}

#[test]
fn the_footer_offers_only_keys_that_work() {
    let footer = |driver: &mut Driver| driver.text().lines().last().unwrap().to_owned();
    let mut driver = Driver::playing(game("15", ""), 200, 24);
    for (keys, offered, missing) in [
        ("", "t hint", &["u undo", "r redo", "w review"][..]),
        ("\n→\n", "u undo", &["r redo", "m numbers"]),
        ("u", "r redo", &[]),
        ("xyw→", "p play on", &["b main line", "] mistake"]),
    ] {
        let footer = footer(driver.keys(keys));
        assert!(
            footer.contains(offered) && !missing.iter().any(|key| footer.contains(key)),
            "{footer}"
        );
    }
    assert!(footer(driver.resize(200, 40)).contains("m numbers"));
}

#[test]
fn the_list_of_moves_takes_no_column_from_a_board_that_scrolls() {
    for (size, columns) in [("1x14", 1), ("6x14", 6)] {
        for width in 20..60 {
            let driver = Driver::playing(game(size, ""), width, 8);
            assert_eq!(driver.model.areas().unwrap().board.columns.len(), columns, "{width}");
        }
    }
}
