use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::Duration;

use tictactoe_domain::{
    Act, Cell, Level, LinkState, PerPlayer, Player, Record, Request, Role, Rules, Seat, Series,
    Tree,
};

use super::conversation::Conversation;
use super::dialogue::Dialogue;
use super::input::Entries;
use super::puzzle::PuzzleDialogue;
use super::study::StudyDialogue;
use crate::config::{Config, StudyStart};
use crate::fake::{Cue, FakeFiles, FakeFriend, FakeTrainer, Script, puzzles};
use crate::session::Settings;

const SCRIPT: Script = Script { won_at: 5, dead_at: usize::MAX };
const COMPUTER: Seat = Seat::Computer(Level::Easy);

fn dialogue<W: Write>(
    settings: Settings<Script>,
    input: impl Read + Send + 'static,
    out: W,
) -> Dialogue<Script, W> {
    let config = Config::new(SCRIPT);
    let talk = Conversation::new(&config, Entries::new(input), out);
    Dialogue::new(settings, config, talk)
}

/// What is printed, and the last game.
fn talk(record: Record, games: usize, input: impl Read + Send + 'static) -> (String, Record) {
    let mut out = Vec::new();
    let dialogue = dialogue(Settings::new(SCRIPT), input, &mut out);
    let last = dialogue.play(record, NonZeroUsize::new(games)).unwrap();
    (String::from_utf8(out).unwrap(), last)
}

fn moves_after(seats: [Seat; 2], input: &'static str) -> String {
    let record = Record::default().with_seats(PerPlayer::new(seats[0], seats[1]));
    Cell::spell_list(talk(record, 0, input.as_bytes()).1.moves())
}

#[test]
fn a_game_reads_well() {
    let start = Record::default().with_moves(Cell::parse_list("b2 a2 a1").unwrap());
    insta::assert_snapshot!(talk(start, 0, &b"b2\nd9\nhelp\nhint\n8\n3,3\nb3\ny\n"[..]).0);
}

#[test]
fn a_large_board_is_printed_small() {
    let start = Record::new(Rules::for_size("12x10".parse().unwrap()))
        .with_moves(Cell::parse_list("l10 a1").unwrap());
    insta::assert_snapshot!(talk(start, 0, io::empty()).0);
}

#[test]
fn bad_input_gets_one_short_line_each_and_play_goes_on() {
    let long = io::repeat(b'x').take(10 << 20);
    let input = b"\xef\xbb\xbfB2\r\n\xff\xfe\n\x1b[2J\0\n99999999999999999999\n"
        .chain(long)
        .chain(&b"\n a1 "[..]);
    let (text, last) = talk(Record::default(), 0, input);
    assert_eq!(Cell::spell_list(last.moves()), "b2 a1");
    let replies: Vec<_> = text.split("O> \n").skip(1).take(4).collect();
    for (reply, cause) in replies.iter().zip(["not UTF-8", "is no cell", "from 1 to 9", "too long"])
    {
        assert!(reply.contains(cause) && reply.len() < 80 && reply.lines().count() == 1, "{reply}");
    }
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn undo_and_redo_go_by_a_persons_turns() {
    let (friends, second, first) =
        ([Seat::Human; 2], [Seat::Human, COMPUTER], [COMPUTER, Seat::Human]);
    for (seats, input, moves) in [
        (friends, "a1\nb1\nundo\n", "a1"),
        (friends, "a1\nb1\nundo\nundo\nundo\nredo\nredo\nredo\n", "a1 b1"),
        (friends, "a1\nundo\nb1\nredo\n", "b1"),
        (friends, "a1\nb1\nundo\na1\nredo\n", "a1 b1"),
        (friends, "a1\nresign\nundo\nb1\n", "a1 b1"),
        (friends, "a1\nnew\nb1\nq\nc1\n", "b1"),
        (second, "a1\nb1\nundo\n", "a1 a3"),
        (second, "a1\nb1\nundo\nundo\nredo\n", "a1 a3"),
        (first, "undo\na1\nundo\nundo\n", "a3"),
    ] {
        assert_eq!(moves_after(seats, input), moves, "{input}");
    }
}

#[test]
fn a_series_keeps_its_seats_and_asks_nothing() {
    let computers =
        Record::default().with_seats(PerPlayer::new(COMPUTER, Seat::Computer(Level::Best)));
    let (text, last) = talk(computers.clone().with_seed(Some(7)), 3, io::empty());
    assert!(text.ends_with("Score: X (CPU easy) 3, O (CPU best) 0, draws 0.\n"), "{text}");
    assert_eq!(last.seed(), Some(9));
    assert_eq!(talk(computers, 0, io::empty()).0.matches("Score").count(), 1);
}

#[test]
fn a_best_of_swaps_marks_asks_between_games_and_ends_by_naming_the_winner() {
    let names = PerPlayer::new("Аня".parse().ok(), "Bo".parse().ok());
    let record = Record::default().with_names(names).with_series(Series::new(Some(3)));
    let input = "resign\nundo\n1\nresign\ny\n1\nresign\nnew\nresign\ny\n";
    let (text, _) = talk(record, 0, input.as_bytes());
    let is_news = |line: &&str| {
        !line.starts_with([' ', 'A'])
            && !line.ends_with("> ")
            && !line.is_empty()
            && !line.contains("to move")
    };
    insta::assert_snapshot!(text.lines().filter(is_news).collect::<Vec<_>>().join("\n"));
}

#[test]
fn after_three_losses_a_word_plays_the_level_below() {
    let start = Record::default().reseated(Player::O, Seat::Computer(Level::Five));
    let (text, last) = talk(start, 0, &b"resign\ny\nresign\ny\nresign\nswitch\n"[..]);
    assert_eq!(text.matches("Three losses in a row: try level 4 (medium).").count(), 1, "{text}");
    assert_eq!(last.seats(), PerPlayer::new(Seat::Computer(Level::Medium), Seat::Human));
}

#[test]
fn a_game_with_a_friend_reads_well() {
    let friend = FakeFriend::new(SCRIPT, Duration::ZERO);
    friend.cue([
        Cue::Becomes(LinkState::Connected),
        Cue::Replies,
        Cue::Does(Act::Ask(Request::TakeBack)),
        Cue::Does(Act::Answer(false)),
        Cue::Does(Act::Resign),
    ]);
    let mut out = Vec::new();
    let settings = Settings { network: Some(Box::new(friend)), ..Settings::new(SCRIPT) };
    let input = &b"b2\nn\nhint\nb2\nundo\nn\n"[..];
    let hosted = Record::default().with_remote(Some(Player::O));
    dialogue(settings, input, &mut out).link(Role::host(hosted, false)).unwrap();
    let is_news = |line: &&str| !line.is_empty() && !line.starts_with(' ');
    let text = String::from_utf8(out).unwrap();
    insta::assert_snapshot!(text.lines().filter(is_news).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_move_that_is_typed_before_the_friend_joins_is_refused_aloud() {
    let (friend, mut out) = (FakeFriend::new(SCRIPT, Duration::ZERO), Vec::new());
    let settings = Settings { network: Some(Box::new(friend)), ..Settings::new(SCRIPT) };
    let mut dialogue = dialogue(settings, &b"b2\n"[..], &mut out);
    dialogue.talk.echoed = true;
    dialogue.link(Role::host(Record::default(), true)).unwrap();
    assert!(String::from_utf8(out).unwrap().contains("Wait: the game starts once"));
}

/// What is printed, and the names of the files afterwards.
fn study(tree: Tree, input: &'static str) -> (String, Vec<String>) {
    let (settings, files, mut out) = (Settings::new(SCRIPT), FakeFiles::default(), Vec::new());
    files.0.borrow_mut().insert("old".into(), Tree::new(Record::default()));
    let config = Config { files: Some(Rc::new(files.clone())), ..Config::new(SCRIPT) };
    let entries = Entries::new(input.as_bytes());
    StudyDialogue::new(
        &settings,
        &config,
        StudyStart::new(tree),
        Conversation::new(&config, entries, &mut out),
    )
    .unwrap()
    .run()
    .unwrap();
    let changed = files.0.take().into_iter().filter(|(_, tree)| tree.nodes().count() > 1);
    (String::from_utf8(out).unwrap(), changed.map(|(name, _)| name).collect())
}

#[test]
fn a_study_reads_well() {
    let tree = Tree::new(Record::default().with_moves(Cell::parse_list("b2 a2").unwrap()));
    let input = "back\nNEXT\nc3\ncomment  Угол, \x1b[2J\nc3\nhint\ngame\nother\nhelp\nsave\nsave 'a b'\nquit\n";
    let (printed, files) = study(tree, input);
    insta::assert_snapshot!(printed);
    assert_eq!(files, ["a b"]);
}

#[test]
fn a_study_asks_before_it_loses_work_or_a_file() {
    for (input, expected) in [
        ("b2\nquit\ny\n", &[][..]),
        ("b2\n", &["rescued"]),
        ("b2\nquit\n", &["rescued"]),
        ("b2\nquit\nsave new\nquit\n", &["new"]),
        ("b2\nsave old\ny\nquit\n", &["old"]),
        ("b2\nsave old\nquit\ny\n", &[]),
        ("b2\nsave no/folder\n", &["rescued"]),
    ] {
        assert_eq!(study(Tree::new(Record::default()), input).1, expected, "{input}");
    }
}

#[test]
fn puzzles_read_well() {
    let (script, mut out) = (Script { won_at: 3, ..SCRIPT }, Vec::new());
    let config = Config { trainer: Some(std::sync::Arc::new(FakeTrainer)), ..Config::new(script) };
    let input = b"a1\nundo\nhint\nhint\nb3\nsolution\nb1\nnext\nhelp\nc3\nnext\nnever read\n";
    let talk = Conversation::new(&config, Entries::new(&input[..]), &mut out);
    PuzzleDialogue::new(Settings::new(script), &config, talk)
        .run(puzzles().unwrap()[0].clone())
        .unwrap();
    insta::assert_snapshot!(String::from_utf8(out).unwrap());
}

#[test]
fn swap2_and_a_draw_read_well() {
    let record = Record::new(Rules::new("5x2".parse().unwrap(), 5).unwrap())
        .with_swap2(Some(Default::default()));
    let input =
        b"a1\ntake x\nb1\nc1\nd1\nhelp\n Take  X\ndraw\nn\ndraw\ny\npropose --size 2 --clock 1\n";
    insta::assert_snapshot!(talk(record.unwrap(), 0, &input[..]).0);
}

#[test]
fn a_dead_board_does_not_take_a_scripts_next_move_for_an_answer() {
    let (mut out, script) = (Vec::new(), Script { won_at: usize::MAX, dead_at: 1 });
    let last = dialogue(Settings::new(script), &b"a1\na2\ndraw\na3\n"[..], &mut out)
        .play(Record::default(), None);
    assert_eq!(Cell::spell_list(last.unwrap().moves()), "a1 a2 a3");
    let text = String::from_utf8(out).unwrap();
    assert_eq!([text.matches("Type draw").count(), text.matches("(y/n)").count()], [3, 1]);
}
