//! Two terminals, as real processes. Every connection goes through loopback.

mod accidents;
mod club;
mod peer;
mod play;
mod protocol;
mod record;
mod relay;
#[cfg(unix)]
mod screen;
mod versions;

use serde_json::Value;

use crate::sandbox::{Running, Sandbox, json_lines};

impl Sandbox {
    /// Starts a host in line mode, and gives its invitation.
    fn host(&self, arguments: &str) -> (Running, String) {
        let mut host = self.start(&format!("host {arguments}"));
        let line = host.line_with("");
        (host, line.split_once("tictactoe join ").unwrap().1.into())
    }

    fn join(&self, invitation: &str) -> Running {
        self.start(&format!("join {invitation} --name Bo"))
    }

    /// The listed games of a log that verifies, as their moves and result.
    fn games(&self) -> Vec<String> {
        self.run("log verify", "").ok();
        let brief = |game: &Value| {
            let moves = game["moves"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap());
            moves.chain(game["result"].as_str()).collect::<Vec<_>>().join(" ")
        };
        json_lines(&self.run("log --json", "").ok()).iter().map(brief).collect()
    }
}

/// The address and the code of an invitation.
fn parts(invitation: &str) -> (&str, &str) {
    invitation.split_once('/').unwrap()
}
