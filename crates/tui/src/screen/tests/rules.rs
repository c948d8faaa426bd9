//! Forbidden cells and set-ups.

use ratatui::style::Modifier;
use tictactoe_domain::{Player, Variant};

use super::*;
use crate::Theme;
use crate::fake::renju_game;

impl Driver {
    fn drawn(&self, cell: &str) -> (String, Modifier) {
        let inside = self.model.areas().unwrap().board.inside(cell.parse().unwrap()).unwrap();
        let drawn = &self.buffer()[(inside.x + inside.width / 2, inside.y + inside.height / 2)];
        (drawn.symbol().into(), drawn.modifier)
    }
}

#[test]
fn a_forbidden_cell_is_marked_on_xs_turn_in_every_theme() {
    for (theme, ascii) in [(Theme::Color, false), (Theme::Mono, true), (Theme::Contrast, false)] {
        let opening = Opening::Play(renju_game().unwrap());
        let mut driver = Driver::open(SCRIPT, Look { theme, ascii }, opening, 80, 24);
        assert_eq!(driver.keys("→").shows("! is forbidden to X").drawn("e5").0, "!");
        assert_ne!(driver.keys("\n").drawn("e5").0, "!");
    }
}

#[test]
fn playing_it_is_refused_with_the_reason_and_only_its_lines_stay_solid() {
    let mut driver = Driver::playing(renju_game().unwrap(), 80, 24);
    let solid = |driver: &Driver| {
        ["c5", "e3", "g4"].map(|cell| driver.drawn(cell).1.contains(Modifier::REVERSED))
    };
    assert_eq!(solid(driver.keys("→")), [true; 3]);
    driver
        .keys(":e5\n")
        .shows("e5 is forbidden: double three (c5 d5 e5 and e5 e4 e3)")
        .has_moves("");
    assert_eq!(solid(&driver), [true, true, false]);
    driver.resize(24, 14).shows("e5: double three").resize(80, 24).keys("t").think().shows("Hint:");
}

#[test]
fn a_set_up_is_drawn_and_outlasts_a_take_back_a_restart_and_a_change_of_opponent() {
    let setup = Setup::parse("XX./.../...", Some(Player::O)).ok();
    let start = Record::default().with_setup(setup).unwrap();
    let mut driver = Driver::playing(start, 40, 12);
    assert_eq!(driver.shows("O to move").drawn("b3").0, "X");
    driver.keys("3").has_moves("c3").keys("uu").shows("no move to take back").keys("5:new\n");
    assert_eq!(driver.has_moves("").keys("c").record().setup(), setup.as_ref());
    assert_ne!(driver.record().seats()[Player::O], Seat::Human);
    assert_eq!(driver.keys("n\n").record().setup(), None);
}

#[test]
fn a_run_that_does_not_win_is_explained_until_its_player_moves_again() {
    let setup = Setup::parse("OXXX.XO../XXX.XX...", Some(Player::X)).unwrap();
    let caro = Rules::new(setup.size(), 5).unwrap().with_variant(Variant::Caro).unwrap();
    let start = Record::new(caro.with_exact(true)).with_setup(Some(setup)).unwrap();
    let blocked = "X's 5 in a row does not win: it is blocked at both ends";
    let mut driver = Driver::playing(start, 80, 24);
    driver.keys(":e2\n").shows(blocked).keys(":i2\n").shows(blocked);
    driver.keys(":d1\n").shows("X's 6 in a row does not win: it is too long");
    assert!(!driver.keys(":h2\n:i1\n").text().contains("does not win"));
}

#[test]
fn the_list_of_games_finds_a_set_up_and_says_that_it_is_one() {
    let mut driver = classic();
    driver.keys("g").think().keys("set").think().think().shows("from a set-up").shows("g248");
}
