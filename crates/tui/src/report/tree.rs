use tictactoe_domain::{Step, Tree};

use super::printer::Printer;
use crate::text::count;

impl Printer {
    /// What `tree` says before its first move, such as a problem's task, and how much else it holds.
    /// Nothing if it is only a game.
    pub fn annotations(self, tree: &Tree) -> String {
        let opening =
            tree.line(Tree::ROOT).take_while(|&id| !matches!(tree[id].step, Step::Move(..)));
        let shown: Vec<&str> =
            opening.map(|id| &*tree[id].comment).filter(|it| !it.is_empty()).collect();
        let comments = tree.nodes().filter(|&id| !tree[id].comment.is_empty()).count();
        let variations = tree.nodes().map(|id| tree.children(id).len().saturating_sub(1)).sum();
        let text: String = shown.iter().map(|comment| self.comment(comment)).collect();
        if variations == 0 && comments == shown.len() {
            return text;
        }
        let parts = [(variations, "variation"), (comments, "comment")].into_iter();
        let parts: Vec<_> = parts.filter(|&(n, _)| n > 0).map(|(n, noun)| count(n, noun)).collect();
        format!("{text}The file has {}, which `tictactoe study` shows.\n", parts.join(" and "))
    }

    /// Its further lines are indented, so that none can pass for a line of the report.
    pub(crate) fn comment(self, text: &str) -> String {
        let lines = text.trim().lines().map(|line| self.user_text(&line.replace('\t', " ")));
        format!("Comment: {}\n", lines.collect::<Vec<_>>().join("\n  "))
    }
}
