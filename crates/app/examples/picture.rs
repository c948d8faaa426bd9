//! Prints the README's picture: two screens of the real program, as SVG.
//!
//! `cargo run -p tictactoe-app --example picture > docs/screen.svg`
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a development tool")]

use std::io::Read;
use std::process::ExitCode;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color, Parser, Screen};

const COLUMNS: u16 = 104;
const ROWS: u16 = 36;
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

const GOMOKU: &str = "h8 i9 j8 i8 i7 k9 h6 g5 j9 h7 j6 j7 k5 l4 i6 g6 k6 l6 j10 f5";

fn main() -> ExitCode {
    // With arguments, this is the program itself.
    if std::env::args().len() > 1 {
        return tictactoe_app::run();
    }
    let screens = [
        screen(&["--moves", "a1 a2 c3 b3 b1 c1", "--o", "hard"]),
        screen(&[
            "--size",
            "15",
            "--moves",
            GOMOKU,
            "--x-name",
            "Ann",
            "--o-name",
            "Bo",
            "--best-of",
            "3",
        ]),
    ];
    let (width, height) = (COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {height}" font-size="13" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">"#,
        2 * width + MARGIN
    );
    for (left, screen) in [0, width + MARGIN].into_iter().zip(screens) {
        println!(r#"<rect x="{left}" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#);
        println!(
            r#"<g transform="translate({} {MARGIN})" shape-rendering="crispEdges">"#,
            left + MARGIN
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

fn screen(arguments: &[&str]) -> Screen {
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--no-log", "--unicode", "--theme", "color"].iter().chain(arguments));
    command.env("TERM", "xterm-256color");
    let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
    let terminal = native_pty_system().openpty(size).unwrap();
    let mut program = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let (mut output, mut parser) =
        (terminal.master.try_clone_reader().unwrap(), Parser::new(ROWS, COLUMNS, 0));
    let mut block = [0; 4096];
    while !parser.screen().contents().contains("q quit") {
        let length = output.read(&mut block).unwrap();
        assert!(length > 0, "the program ended before its first frame");
        parser.process(&block[..length]);
    }
    program.kill().unwrap();
    parser.screen().clone()
}

fn draw(cell: &Cell, x: u16, y: u16) -> String {
    let ink = match cell.fgcolor() {
        Color::Idx(9) => "#ff616e",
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
