//! A seal: one word that stands for the first so many events of a log.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::canonical::Canonical;

/// Names the method. Another method would get another name, and this one would stay.
const METHOD: &str = "seal1";
const CHECK_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seal {
    pub(crate) events: u64,
    /// In hexadecimal.
    hash: String,
}

impl fmt::Display for Seal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = format!("{METHOD}-{}-{}", self.events, self.hash);
        write!(f, "{start}-{:.CHECK_DIGITS$}", hex(&Sha256::digest(&start)))
    }
}

impl FromStr for Seal {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let word = word.trim().to_ascii_lowercase();
        let read = || {
            let [METHOD, events, hash, _] = word.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self { events: events.parse().ok()?, hash: hash.into() })
        };
        read().filter(|seal| seal.to_string() == word).ok_or(
            "this is mistyped, or is no seal, so the log was not read; a seal starts with seal1- and \
             has three more parts",
        )
    }
}

/// Makes the seal of the events that it is given, up to a limit.
pub(crate) struct Sealer {
    hash: Sha256,
    canonical: Canonical,
    events: u64,
    limit: u64,
}

impl Sealer {
    pub(crate) fn of_first(limit: u64) -> Self {
        Self { hash: Sha256::new(), canonical: Canonical::default(), events: 0, limit }
    }

    pub(crate) fn add(&mut self, json: &[u8]) {
        if self.events < self.limit {
            self.hash.update(self.canonical.of(json));
            self.events += 1;
        }
    }

    pub(crate) fn finish(self) -> Seal {
        Seal { events: self.events, hash: hex(&self.hash.finalize()) }
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
