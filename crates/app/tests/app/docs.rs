//! The docs' examples are run, so that they cannot rot.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{FORMAT_1, Sandbox};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let inside =
        |folder: &str| fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let paths = inside("docs")
        .chain(inside("crates").map(|c| c.join("README.md")))
        .chain([root.join("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The arguments of each line that starts with the program's name.
fn examples(text: &str) -> impl Iterator<Item = &str> {
    let commands = text
        .lines()
        .filter_map(|line| line.trim_start().trim_start_matches("$ ").strip_prefix("tictactoe"));
    commands
        .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        .filter_map(|rest| rest.split(['#', '|', '>']).next())
}

/// The example with two games at most, a moment to think, and an end to what it follows.
fn made_small(example: &str) -> String {
    let mut words = shlex::split(example).unwrap();
    let thinks =
        words.iter().any(|word| ["--x", "--o", "analyze", "replay", "review"].contains(&&**word));
    for (option, value, is_needed) in [
        ("--games", "2", false),
        ("--best-of", "2", false),
        ("--think-ms", "10", thinks),
        ("--log", "-", example.contains("follow")),
    ] {
        match words.iter().position(|word| word == option) {
            Some(at) if option != "--log" => words[at + 1] = value.into(),
            None if is_needed => words.extend([option.into(), value.into()]),
            _ => {}
        }
    }
    shlex::try_join(words.iter().map(String::as_str)).unwrap()
}

#[test]
fn every_example_runs() {
    let help = Sandbox::new().run("--help", "").ok();
    let blocks = pages().into_iter().flat_map(|(_, text)| {
        text.split("```sh\n")
            .skip(1)
            .map(|b| b.split("```").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    });
    let blocks: Vec<String> =
        blocks.chain(help.split("Examples:").skip(1).map(String::from)).collect();
    let mut count = 0;
    for example in blocks.iter().flat_map(|block| examples(block)) {
        let sandbox = Sandbox::with_log(FORMAT_1.replace("won000000001", "k3v9qd2mx7ta"));
        fs::write(sandbox.path("game.sgf"), "(;B[hh];W[ii])").unwrap();
        fs::write(sandbox.path("position.txt"), "h8i9g7").unwrap();
        // These wait for a friend, and may name other machines. Their arguments are still parsed.
        let is_linked = example.starts_with(" host") || example.starts_with(" join");
        let ran = sandbox
            .run(&if is_linked { format!("{example} --log -") } else { made_small(example) }, "");
        if is_linked {
            ran.says(2, "moves cannot be logged to standard input");
        } else {
            assert_eq!(ran.code, 0, "tictactoe{example}: {}", ran.err);
        }
        count += 1;
    }
    assert!(count > 25, "only {count} examples were found");
}

#[test]
fn every_link_leads_somewhere() {
    for (path, text) in pages() {
        for target in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let page =
                if file.is_empty() { path.clone() } else { path.with_file_name("").join(file) };
            let has_anchor =
                || fs::read_to_string(&page).unwrap().lines().any(|line| anchor_of(line) == anchor);
            let leads_somewhere = page.exists() && (anchor.is_empty() || has_anchor());
            assert!(target.contains("://") || leads_somewhere, "{}: {target}", path.display());
        }
    }
}

/// Empty for a line that is no heading.
fn anchor_of(line: &str) -> String {
    let heading = line.strip_prefix('#').unwrap_or_default().trim_start_matches(['#', ' ']);
    heading
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "")
        .replace(' ', "-")
}
