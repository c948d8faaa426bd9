//! Prints the README's picture: a game, a lesson and a puzzle in the real program, as SVG.
//!
//! `cargo run -p tictactoe-app --example picture > docs/screen.svg`
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a development tool")]

use std::io::{Read, Write};
use std::process::ExitCode;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color, Parser, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// A character's size, and the margin around a screen, in pixels.
const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;
const MARGIN: u16 = 12;
const PAPER: &str = "#16181d";
/// Indexed by a character's inked quarters, in reading order from the lowest bit.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// Lines by their arms: left, right, up and down, each thin (1) or heavy (2).
const LINES: &str = "─1100 │0011 ┼1111 ┬1101 ┴1110 ├0111 ┤1011 ╭0101 ╮1001 ╰0110 ╯1010 ━2200 ┃0022 \
                     ╆1212 ╅2112 ╄1221 ╃2121";

const GOMOKU: &str = "h8 g9 g7 f6 e7 f7 f8 e9 d9 i9 d6 d8 f10 h9 f9 f11 g10 i10 g8 i8 i7 j9 k9 h11";
const PUZZLE: &str = "fours-8fza5t";

fn main() -> ExitCode {
    // With arguments, this is the program itself.
    if std::env::args().len() > 1 {
        return tictactoe_app::run();
    }
    let screens = [
        screen(&["--moves", "a1 a2 c3 b3 b1 c1", "--o", "hard"], "", "q quit"),
        screen(
            &["--rule=standard", "--moves", GOMOKU, "--clock=5+3", "--x-name=Ann", "--o-name=Bo"],
            "",
            "q quit",
        ),
        screen(&["--size", "15", "--moves", GOMOKU], "w", "Lesson 1 of"),
        screen(&["puzzle", PUZZLE], "t", "Hint"),
    ];
    let (width, height) = (COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" font-size="13" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">"#,
        2 * width + MARGIN,
        2 * height + MARGIN
    );
    for (index, screen) in (0..).zip(screens) {
        let (left, top) = (index % 2 * (width + MARGIN), index / 2 * (height + MARGIN));
        println!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#
        );
        println!(
            r#"<g transform="translate({} {})" shape-rendering="crispEdges">"#,
            left + MARGIN,
            top + MARGIN
        );
        for row in 0..ROWS {
            let cell =
                |column| draw(screen.cell(row, column).unwrap(), column * WIDTH, row * HEIGHT);
            println!("{}", (0..COLUMNS).map(cell).collect::<String>());
        }
        println!("</g>");
    }
    println!("</svg>");
    ExitCode::SUCCESS
}

/// The screen once it shows `text`, after `keys` are pressed.
fn screen(arguments: &[&str], keys: &str, text: &str) -> Screen {
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(arguments.iter().chain(&["--no-log", "--unicode", "--theme", "color"]));
    command.env("TERM", "xterm-256color");
    let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
    let terminal = native_pty_system().openpty(size).unwrap();
    let mut program = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let (mut output, mut parser) =
        (terminal.master.try_clone_reader().unwrap(), Parser::new(ROWS, COLUMNS, 0));
    let mut block = [0; 4096];
    let mut keyboard = terminal.master.take_writer().unwrap();
    for (keys, text) in [("", "q quit"), (keys, text)] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        // A frame ends by hiding the cursor, and may take several reads.
        let mut is_whole = true;
        while !(is_whole && parser.screen().contents().contains(text)) {
            let length = output.read(&mut block).unwrap();
            assert!(length > 0, "the program ended before it showed {text:?}");
            parser.process(&block[..length]);
            is_whole = block[..length].ends_with(b"\x1b[?25l");
        }
    }
    program.kill().unwrap();
    parser.screen().clone()
}

fn draw(cell: &Cell, x: u16, y: u16) -> String {
    let ink = match cell.fgcolor() {
        Color::Idx(9) => "#ff616e",
        Color::Idx(2) => "#8cc265",
        Color::Idx(12) => "#4aa5f0",
        Color::Idx(_) => "#5c6370",
        _ if cell.dim() => "#8b919c",
        _ => "#e3e6eb",
    };
    let rect = |dx: u16, dy: u16, width: u16, height: u16| {
        format!(r#"<path d="M{} {}h{width}v{height}h-{width}z" fill="{ink}"/>"#, x + dx, y + dy)
    };
    let (half_width, half_height) = (WIDTH / 2, HEIGHT / 2);
    let symbol = cell.contents().chars().next().unwrap_or(' ');
    if let Some(inked @ 1..) = QUARTERS.chars().position(|quarters| quarters == symbol) {
        let quarter =
            |n: u16| rect(n % 2 * half_width, n / 2 * half_height, half_width, half_height);
        return (0..4).filter(|n| inked >> n & 1 == 1).map(quarter).collect();
    }
    if let Some(arms) = LINES.split_whitespace().find_map(|line| line.strip_prefix(symbol)) {
        let arm = |(side, weight): (usize, u8)| match (side, u16::from(weight - b'0')) {
            (_, 0) => String::new(),
            (0 | 1, thick) => rect(side as u16 * half_width, half_height, half_width, thick),
            (_, thick) => rect(half_width, (side as u16 - 2) * half_height, thick, half_height),
        };
        return arms.bytes().enumerate().map(arm).collect();
    }
    let (tile, ink) =
        if cell.inverse() { (rect(0, 0, WIDTH, HEIGHT), PAPER) } else { (String::new(), ink) };
    if symbol == ' ' {
        return tile;
    }
    let symbol = symbol.to_string().replace('<', "&lt;");
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    format!(
        r#"{tile}<text x="{}" y="{}" fill="{ink}"{weight}>{symbol}</text>"#,
        x + half_width,
        y + HEIGHT - 4
    )
}
