//! The events that change no position: requests, changes of the link, and the verdict on a puzzle.

use tictactoe_domain::{Note, Player, Request};

use super::fields::{Fields, Key};

const ASKED: &str = "request_made";
const DECLINED: &str = "request_declined";
const LINK: &str = "link_changed";

const JUDGED: &str = "puzzle_judged";
const REQUESTS: [(Request, &str); 2] = [(Request::TakeBack, "take_back"), (Request::Draw, "draw")];
const STATES: [(Note, &str); 5] = [
    (Note::LinkConnected, "connected"),
    (Note::LinkLost, "lost"),
    (Note::FriendLeft, "left"),
    (Note::GuestReplaced, "replaced"),
    (Note::LinkFailed, "failed"),
];

/// A note as the log spells it.
#[derive(Default)]
pub(super) struct Spelling {
    pub(super) event: &'static str,
    pub(super) player: Option<Player>,
    pub(super) request: Option<&'static str>,
    pub(super) state: Option<&'static str>,
    pub(super) solved: Option<bool>,
}

pub(super) fn spell(note: Note) -> Option<Spelling> {
    let request = |event, player, request| {
        let request = Some(word_for(&REQUESTS, request)?);
        Some(Spelling { event, player: Some(player), request, ..Spelling::default() })
    };
    match note {
        Note::Asked(asker, asked) => request(ASKED, asker, asked),
        Note::Declined(asker, asked) => request(DECLINED, asker, asked),
        Note::PuzzleJudged(solved) => {
            Some(Spelling { event: JUDGED, solved: Some(solved), ..Spelling::default() })
        }
        _ => Some(Spelling {
            event: LINK,
            state: Some(word_for(&STATES, note)?),
            ..Spelling::default()
        }),
    }
}

/// Earlier releases pass over these events whatever they hold, so one that makes no sense is no fault.
pub(super) fn read(event: &str, fields: &Fields<'_>) -> Option<Note> {
    let asker = || fields[Key::Player].text()?.parse().ok();
    let request = || meaning_of(&REQUESTS, fields[Key::Request].text()?);
    match event {
        ASKED => Some(Note::Asked(asker()?, request()?)),
        DECLINED => Some(Note::Declined(asker()?, request()?)),
        LINK => meaning_of(&STATES, fields[Key::State].text()?),
        JUDGED => fields[Key::Solved].flag().map(Note::PuzzleJudged),
        _ => None,
    }
}

fn word_for<T: PartialEq>(words: &[(T, &'static str)], meaning: T) -> Option<&'static str> {
    words.iter().find(|(other, _)| *other == meaning).map(|&(_, word)| word)
}

fn meaning_of<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|&&(_, other)| other == word).map(|&(meaning, _)| meaning)
}
