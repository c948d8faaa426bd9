//! The sentences of reviews and hints, from marks that are put together here.

use tictactoe_domain::Player::{O, X};
use tictactoe_domain::{
    Analysis, Cell, Effect, Mark, Player, Reason, Rules, Severity, Shape, Tactic, Value, Why,
};

use super::shape::Voice;

fn voice(size: &str, reader: Player) -> Voice {
    Voice::new(Rules::for_size(size.parse().unwrap()), Some(reader))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Commas part its lines.
fn shape(player: Player, tactic: Tactic, lines: &str) -> Shape {
    let line = |line| Cell::parse_list(line).unwrap().into_iter().collect();
    Shape::new(player, tactic, lines.split(',').map(line).collect())
}

fn coming(mut shape: Shape, at: &str) -> Shape {
    shape.at = Some(cell(at));
    shape
}

fn effect(name: &str, makes: Option<&Shape>, blocks: &[&Shape]) -> Effect {
    let mut effect = Effect::new(cell(name));
    (effect.makes, effect.blocks) = (makes.cloned(), blocks.iter().copied().cloned().collect());
    effect
}

fn mark(why: Why, shape: &Shape, played: &[Effect], better: Effect) -> Mark {
    let mut mark = Mark::new(Severity::Blunder, better.cell, why, true);
    (mark.shape, mark.played, mark.instead) = (Some(shape.clone()), played.into(), vec![better]);
    mark
}

#[test]
fn a_reason_names_the_shape_and_what_the_better_move_does_about_it() {
    let three = shape(X, Tactic::OpenThree, "h8 i8 j8");
    let better = effect("g8", Some(&shape(O, Tactic::OpenThree, "g6 g7 g8")), &[&three]);
    let why = Why::LeavesOpenThree(cell("h8"), cell("j8"));
    let mark = mark(why, &three, &[effect("a1", None, &[])], better);
    let told = voice("15", O).reason(&mark, O);
    assert_eq!(
        told.text,
        "does not block X's open three at h8-j8, so it can become an open four; \
         g8 was better: it blocks that three, and makes one of your own at g6-g8"
    );
    assert_eq!(Cell::spell_list(told.cells.iter()), "g8 h8 i8 j8 g7 g6");
}

#[test]
fn a_wrong_block_speaks_to_the_reader_and_its_tip_fits_the_better_move() {
    let [two, own] = [(X, "g8 h8"), (O, "f7 f8")].map(|(who, it)| shape(who, Tactic::OpenTwo, it));
    let answer = effect("i7", Some(&shape(X, Tactic::OpenTwo, "h8 i7")), &[]);
    let played = [effect("i8", None, &[&two]), answer];
    let [plain, building] = [None, Some(&own)]
        .map(|makes| mark(Why::BlocksBadly, &two, &played, effect("f8", makes, &[&two])));
    assert_eq!(
        voice("15", X).reason(&plain, O).text,
        "blocks your open two at g8-h8 in the wrong place, and you go on with an open two at i7; \
         f8 was better: it blocks that two at the other end"
    );
    let is_about_own = |mark| voice("15", O).tip(mark).contains("your own marks");
    assert!(is_about_own(&building) && !is_about_own(&plain));
}

#[test]
fn a_missed_win_says_if_the_game_is_then_lost() {
    let four = coming(shape(X, Tactic::Fork, "i7 i8 i9 i10"), "i10");
    let five = shape(O, Tactic::Win(Some(1)), "a1 a2 a3 a4 a5");
    let played = [effect("j12", None, &[]), effect("a5", Some(&five), &[])];
    let reason = |played| {
        let mark = mark(Why::Misses(Tactic::Win(Some(2))), &four, played, effect("i10", None, &[]));
        voice("15", X).reason(&mark, X).text
    };
    let missed = "misses an open four at i10, and with it a forced win in 2";
    assert_eq!(reason(&played[..1]), missed);
    assert_eq!(reason(&played), format!("{missed}; now O can force a win instead"));
}

#[test]
fn on_3x3_the_words_are_a_childs() {
    let [fork, other] = [("a1 c1,c1 c3", "c1"), ("a1 a3,a3 c3", "a3")]
        .map(|(lines, at)| coming(shape(X, Tactic::Fork, lines), at));
    let better = effect("b3", Some(&shape(O, Tactic::Four, "b2 b3")), &[&other]);
    let why = Why::Allows(Tactic::Win(Some(2)), cell("c1"));
    assert_eq!(
        voice("3", O).reason(&mark(why, &fork, &[effect("a3", None, &[&other])], better), O).text,
        "lets X make a fork at c1: two ways to win at once; \
         b3 was better: it makes two in a row at b2-b3, and stops that fork"
    );
}

#[test]
fn a_forced_block_says_that_the_win_is_still_there() {
    let mut analysis = Analysis::new(cell("g8"), Reason::Blocks, Value::Win);
    analysis.effect = Some(effect("g8", None, &[&shape(X, Tactic::Four, "h8 i8 j8 k8")]));
    let hint = voice("15", O).hint(&analysis).text;
    assert_eq!(hint, "Hint: g8 blocks X's four at h8-k8, and keeps a forced win");
}

#[test]
fn a_hint_names_each_threat_that_it_leaves() {
    let hint = |effect: Effect, left: &Shape| {
        let mut analysis = Analysis::new(effect.cell, Reason::Promising, Value::Unknown);
        (analysis.effect, analysis.threats_left) = (Some(effect), vec![left.clone()]);
        voice("15", O).hint(&analysis).text
    };
    let [row, column] = ["h8 i8 j8", "j8 j9 j10"].map(|it| shape(X, Tactic::OpenThree, it));
    assert_eq!(
        hint(effect("j7", None, &[&column]), &row),
        "Hint: j7 blocks X's open three at j8-j10; that leaves X's open three at h8-j8 unblocked"
    );
    assert_eq!(
        hint(effect("b5", Some(&shape(O, Tactic::Four, "b2 b3 b4 b5")), &[]), &row),
        "Hint: b5 makes a four at b2-b5; X's open three at h8-j8 must still be blocked"
    );
    let [open, rest] = [Tactic::Fork, Tactic::Four].map(|it| shape(X, it, "h8 i8 j8 k8"));
    assert_eq!(
        hint(effect("g8", None, &[&open]), &rest),
        "Hint: g8 can block only one end of X's open four at h8-k8"
    );
}
