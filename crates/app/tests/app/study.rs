//! Studies in line mode, their files, and exports that keep what a study holds.

use std::fs;
use std::path::PathBuf;

use crate::sandbox::{FORMAT_1, Sandbox};

pub(crate) const ANNOTATED: &str = "(;XY[kept];B[hh]C[Центр](;W[ig])(;W[hg];B[ig]))";

impl Sandbox {
    pub(crate) fn with_file(name: &str, text: &str) -> Self {
        let sandbox = Self::new();
        fs::write(sandbox.path(name), text).unwrap();
        sandbox
    }

    /// An SGF file from the end of our own header on, without its line ends.
    pub(crate) fn sgf(&self, name: impl AsRef<std::path::Path>) -> String {
        let text = fs::read_to_string(self.path("").join(name)).unwrap();
        text.split_once("EXACT[false]").unwrap().1.replace('\n', "")
    }

    pub(crate) fn beside_the_log(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("tictactoe")).into_iter().flatten();
        files.map(|file| file.unwrap().path()).filter(|path| *path != self.log()).collect()
    }
}

#[test]
fn a_study_is_saved_with_all_that_its_file_held_and_logs_nothing() {
    let sandbox = Sandbox::with_file("a.sgf", ANNOTATED);
    let out = sandbox.run("study a.sgf", "next\na15\ncomment a ] b\nsave a.sgf\nquit\n").ok();
    assert!(
        out.contains("Comment: Центр\nThe line forks: i9, h9.") && !out.contains("(y/n)"),
        "{out}"
    );
    let expected = r"XY[kept];B[hh]C[Центр](;W[ig])(;W[hg];B[ig])(;W[aa]C[a \] b]))";
    assert_eq!(sandbox.sgf("a.sgf"), expected);
    sandbox.run("study --rule renju --moves h8", "i9\nsave ~/b.sgf\n").ok();
    assert_eq!(sandbox.sgf("b.sgf"), "RU[Renju];B[hh];W[ig])");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}

#[test]
fn a_save_asks_unless_the_study_has_all_that_the_file_holds() {
    for (text, arguments, question) in [
        (ANNOTATED, "", "There is already a file a"),
        ("Piskvorky 15x15\n8,8\n", "a", "There is already a file a"),
        ("(;B[hh])(;B[aa])", "a --nth 2", "holds 2 games"),
    ] {
        let sandbox = Sandbox::with_file("a", text);
        assert!(sandbox.run(&format!("study {arguments}"), "save a\nn\n").ok().contains(question));
        assert_eq!(fs::read_to_string(sandbox.path("a")).unwrap(), text);
        assert!(
            sandbox
                .run(&format!("study {arguments}"), "save a\ny\nsave ./a\n")
                .ok()
                .contains("Saved ./a")
        );
    }
    let sandbox = Sandbox::new();
    for (text, is_asked) in
        [(&b"(;C[\x8d\x95])"[..], true), (b"(;CA[Shift_JIS]C[\x8d\x95])", false)]
    {
        fs::write(sandbox.path("a"), text).unwrap();
        assert_eq!(sandbox.run("study a", "save a\n").ok().contains("misread"), is_asked);
    }
    assert_eq!(sandbox.sgf("a"), "C[黒])");

    let sandbox = Sandbox::with_file("a", ANNOTATED);
    let mut running = sandbox.start("study a");
    running.until("", "X to move");
    fs::File::create(sandbox.path("a")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    running.until("save a\nn\n", "has changed");
}

#[test]
fn a_save_that_cannot_be_made_says_why_and_changes_nothing() {
    let sandbox = Sandbox::with_log(FORMAT_1);
    for (name, cause) in [
        ("tictactoe", "it is a folder"),
        ("none/a.sgf", "its folder does not exist"),
        ("tictactoe/moves.jsonl", "it is the move log"),
        ("-", "no file's name"),
    ] {
        assert!(sandbox.run("study", format!("save {name}\n")).ok().contains(cause), "{name}");
    }
    assert_eq!(fs::read_to_string(sandbox.log()).unwrap(), FORMAT_1);
}

#[cfg(unix)]
#[test]
fn a_save_is_whole_or_not_at_all_and_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::sandbox::{PROGRAM, finish};

    let sandbox = Sandbox::with_file("a", ANNOTATED);
    let input = format!("comment {}\nsave link\nquit\ny\n", "x".repeat(2000));
    symlink("a", sandbox.path("link")).unwrap();
    fs::set_permissions(sandbox.path("a"), fs::Permissions::from_mode(0o640)).unwrap();
    let limited =
        sandbox.command("sh", &format!("-c 'ulimit -f 1; exec \"$0\" study link' {PROGRAM}"));
    assert!(finish(limited, &input).ok().contains("Cannot save link"));
    assert_eq!(fs::read_to_string(sandbox.path("a")).unwrap(), ANNOTATED);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);

    sandbox.run("study link", &input).ok();
    assert!(sandbox.path("link").is_symlink() && sandbox.sgf("a").contains("xxx"));
    assert_eq!(fs::metadata(sandbox.path("a")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn unsaved_work_is_kept_beside_the_log_and_named_until_it_is_deleted() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("study", "b2\ncomment mine\n");
    let [path] = &sandbox.beside_the_log()[..] else { panic!() };
    let name = path.file_name().unwrap().to_str().unwrap();
    ran.says(0, name);
    assert_eq!(sandbox.sgf(path), ";B[bb]C[mine])");
    assert!(sandbox.run("study", "").ok().contains(name));
    assert!(!sandbox.run(&format!("study tictactoe/{name}"), "").ok().contains(name));
    fs::remove_file(path).unwrap();
    assert!(!sandbox.run("study", "").ok().contains("Unsaved"));

    // Where no file can be made, it is printed.
    fs::write(sandbox.path("file"), "").unwrap();
    let ran = sandbox.run("study --log file/log", "b2\n");
    ran.says(1, "the unsaved study is printed");
    assert!(ran.out.ends_with(";B[bb])\n"));
}

#[test]
fn an_export_from_the_log_has_its_local_date() {
    let sandbox = Sandbox::new();
    sandbox.run("", "b2\n").ok();
    let time = sandbox.events()[0]["timestamp"].as_str().unwrap()[..13].to_owned();
    let log = fs::read_to_string(sandbox.log()).unwrap();
    fs::write(sandbox.log(), log.replace(&time, "2020-01-02T20")).unwrap();
    assert!(sandbox.run("export --format sgf", "").ok().contains("DT[2020-01-03]"));
}

#[test]
fn a_review_is_exported_as_marks_comments_and_variations() {
    let sandbox = Sandbox::with_file("a", "(;SZ[3]XY[kept];B[bb];W[ab]C[Mine.];B[ac];W[bc];B[ca])");
    let text = sandbox.run("export a --format sgf --review", "").ok();
    for part in [
        "XY[kept]",
        "(;W[ab]BM[2]C[Mine.\n\nBlunder, and the turning point: a2 lets X make two in a row",
        "proved draw before, proved loss after.]",
        "was better than a2.];B[",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(sandbox.run("export - --format sgf --review", &text).ok(), text);
    assert_eq!(sandbox.run("export - --format moves", &text).out, "b2a2a1b1c3\n");
    sandbox.run("export a --format psq --review", "").says(2, "only --format sgf");
}
