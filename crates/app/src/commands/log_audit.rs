//! `log verify` and `log seal`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, bail};
use tictactoe_tui::Printer;

use super::cli::VerifyArgs;
use super::console::print;
use super::json::{self, FaultJson};
use super::log_path::LogPath;
use super::log_reader::LogReader;
use super::spool::{SPOOL_FAILURE, Spool};
use crate::log::read::Finding;
use crate::log::{Seal, Sealer};

pub(super) fn seal(path: &LogPath) -> Result<()> {
    let (mut reader, mut sealer) = (LogReader::new(path)?, Sealer::of_first(u64::MAX));
    for found in reader.whole(Some(&mut |json| sealer.add(json)))? {
        if let Finding::Fault(fault) = found? {
            reader.warn_of(&fault);
        }
    }
    drop(reader);
    Ok(print(format!("{}\n", sealer.finish()))?)
}

pub(super) fn verify(args: &VerifyArgs) -> Result<()> {
    let path = LogPath::of(&args.log);
    let (reader, name) = (LogReader::new(&path)?, path.to_string());
    let mut sealer = Sealer::of_first(args.seal.as_ref().map_or(0, |seal| seal.events));
    // JSON waits for the end, so that an error on the way leaves no half of an object.
    let (mut games, mut faults, mut spool, mut tickets) = (0, 0_u64, Spool::new(), Vec::new());
    // A closed pipe must not turn a failed audit into a quiet success, so printing never fails.
    let mut report = |line: Option<u64>, cause: &str| {
        faults += 1;
        if args.json {
            tickets.push(spool.keep(0, json::line(&FaultJson { line, cause }).trim_end()));
        } else {
            let _ = reader.without_progress(|| print(Printer::PLAIN.fault(&name, line, cause)));
        }
    };
    for found in reader.whole(Some(&mut |json| sealer.add(json)))? {
        match found? {
            Finding::Game(_) => games += 1,
            Finding::Fault(fault) => report(Some(fault.line), &fault.cause),
        }
    }
    let breach = args.seal.as_ref().and_then(|kept| breach(kept, &sealer.finish()));
    breach.iter().for_each(|cause| report(None, cause));
    drop(reader);

    let printed = if args.json {
        print_json(games, spool.rows(&tickets).context(SPOOL_FAILURE)?)
    } else {
        let held = args.seal.as_ref().filter(|_| breach.is_none());
        let held = held.map(|seal| Printer::PLAIN.seal_holds(seal.events)).unwrap_or_default();
        print(if faults == 0 { Printer::PLAIN.audit(&name, games) + &held } else { held })
    };
    match faults {
        0 => Ok(printed?),
        1 => bail!("1 fault in {path}"),
        _ => bail!("{faults} faults in {path}"),
    }
}

/// How the seal that was `found` for the start of a log differs from the one that was `kept`.
fn breach(kept: &Seal, found: &Seal) -> Option<String> {
    (kept != found).then(|| match (kept.events, found.events) {
        (kept, found) if found < kept => {
            format!("broken seal: events are missing, as it covers {kept} and the log has {found}")
        }
        (kept, _) => format!(
            "broken seal: an event up to number {kept} was changed, removed, inserted or moved, or \
             this is another log"
        ),
    })
}

fn print_json(games: usize, faults: impl Iterator<Item = io::Result<String>>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, r#"{{"games":{games},"faults":["#)?;
    for (index, fault) in faults.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "," }, fault?)?;
    }
    writeln!(out, "]}}")?;
    out.flush()
}
