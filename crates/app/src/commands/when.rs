//! The times that `--since` and `--until` take.

use std::time::SystemTime;

use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::strtime;
use jiff::fmt::temporal::Pieces;
use jiff::{Span, Timestamp, ZonedDateTime};

const FORMS: &str = "write 2026-12-25, '2026-12-25 14:30', 2026-12-25T14:30+01:00, '25 Dec 2026', \
                     today, yesterday, or a span back from now such as 90m, 2h, 3d or 1w";
/// Dates are matched with dashes in place of their separators.
const DATES: [&str; 7] =
    ["%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%b-%Y", "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y"];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S%.f", "%I:%M%p", "%I:%M:%S%p"];

/// The first and the last moment that some text can mean. They differ for a whole day, and for a
/// time that occurs twice when the clocks go back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct When {
    pub(super) first: SystemTime,
    pub(super) last: SystemTime,
}

impl When {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        Self::seen_from(text.trim(), &ZonedDateTime::now())
            .map_err(|cause| format!("{cause}; {FORMS}"))
    }

    fn seen_from(text: &str, now: &ZonedDateTime) -> Result<Self, String> {
        let unreadable = || "that is no date or time".to_owned();
        let at = |moment: Timestamp| Self::between(moment, moment);
        let when = match (
            text.to_ascii_lowercase().as_str(),
            text.parse::<Timestamp>(),
            text.parse::<Span>(),
        ) {
            ("now", ..) => at(now.timestamp()),
            ("today", ..) => Self::local(now.date(), None, now),
            ("yesterday", ..) => {
                now.date().yesterday().ok().and_then(|day| Self::local(day, None, now))
            }
            (_, Ok(moment), _) => at(moment),
            // A time of day would read as a span of hours and minutes.
            (.., Ok(span)) if !text.contains(':') => {
                now.checked_sub(span.abs()).ok().and_then(|then| at(then.timestamp()))
            }
            _ => match Pieces::parse(text) {
                Ok(pieces) if pieces.time_zone_annotation().is_none() => {
                    Self::local(pieces.date(), pieces.time(), now)
                }
                _ => {
                    let (date, time) = split_time(text).ok_or_else(unreadable)?;
                    match dates(date)[..] {
                        [date] => Self::local(date, time, now),
                        [one, other, ..] => return Err(format!("that could be {one} or {other}")),
                        [] => None,
                    }
                }
            },
        };
        when.ok_or_else(unreadable)
    }

    fn local(date: Date, time: Option<Time>, now: &ZonedDateTime) -> Option<Self> {
        let moment =
            |time| now.time_zone().to_ambiguous_timestamp(DateTime::from_parts(date, time));
        if let Some(time) = time {
            let first = moment(time).compatible().ok()?;
            return Self::between(first, moment(time).later().ok()?);
        }
        let noon = date.at(12, 0, 0, 0).to_zoned_datetime(now.time_zone().clone()).ok()?;
        Self::between(noon.start_of_day().ok()?.timestamp(), noon.end_of_day().ok()?.timestamp())
    }

    fn between(first: Timestamp, last: Timestamp) -> Option<Self> {
        Some(Self { first: first.try_into().ok()?, last: last.try_into().ok()? })
    }
}

/// The text before any time of day, and that time. `None` if it has one that cannot be read.
fn split_time(text: &str) -> Option<(&str, Option<Time>)> {
    let Some(colon) = text.find(':') else { return Some((text, None)) };
    let (date, time) = text.split_at(text[..colon].rfind([' ', 'T'])?);
    let time = time[1..].replace(' ', "");
    Some((date, Some(TIMES.iter().find_map(|form| Time::strptime(form, &time).ok())?)))
}

/// Each date that `text` can be. A year must have all four digits.
fn dates(text: &str) -> Vec<Date> {
    let parts = text.split([' ', '/', '.', ',', '-']).filter(|part| !part.is_empty());
    let text = parts.collect::<Vec<_>>().join("-");
    let readings = DATES.iter().filter_map(|form| strtime::parse(form, &text).ok()?.to_date().ok());
    let mut dates: Vec<Date> = readings.filter(|date| date.year() >= 1000).collect();
    dates.dedup();
    dates
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    const NEW_YORK: &str = "EST5EDT,M3.2.0,M11.1.0";

    fn read(text: &str, zone: &str) -> Result<String, String> {
        let now: Timestamp = "2026-11-02T03:30:00Z".parse().unwrap();
        let When { first, last } =
            When::seen_from(text, &now.to_zoned_datetime(TimeZone::posix(zone).unwrap()))?;
        let [first, last] = [first, last]
            .map(|time| Timestamp::try_from(time).unwrap().strftime("%m-%d %H:%M").to_string());
        Ok(if first == last { first } else { format!("{first} to {last}") })
    }

    #[test]
    fn a_day_is_whole_in_any_zone_and_across_a_change_of_the_clocks() {
        for (text, zone, in_utc) in [
            ("2026-12-25", "JST-9", "12-24 15:00 to 12-25 14:59"),
            ("2026-12-25", "NPT-5:45", "12-24 18:15 to 12-25 18:14"),
            ("2026-03-08", NEW_YORK, "03-08 05:00 to 03-09 03:59"),
            ("Today", NEW_YORK, "11-01 04:00 to 11-02 04:59"),
            ("yesterday", "JST-9", "10-31 15:00 to 11-01 14:59"),
            // Midnight is skipped on the first of these days, and the last hour doubled on the second.
            ("2026-09-06", "CLT4CLST,M9.1.6/24,M4.1.6/24", "09-06 04:00 to 09-07 02:59"),
            ("2026-04-04", "CLT4CLST,M9.1.6/24,M4.1.6/24", "04-04 03:00 to 04-05 03:59"),
            ("2026-11-01 01:30", NEW_YORK, "11-01 05:30 to 11-01 06:30"),
            ("2026-03-08 02:30", NEW_YORK, "03-08 07:30"),
            ("1d", NEW_YORK, "11-01 02:30"),
            ("24h", NEW_YORK, "11-01 03:30"),
        ] {
            assert_eq!(read(text, zone).as_deref(), Ok(in_utc), "{text} in {zone}");
        }
    }

    #[test]
    fn the_usual_spellings_agree() {
        for text in [
            "2026/12/25",
            "20261225",
            "25.12.2026",
            "12/25/2026",
            "25 dec 2026",
            "December 25, 2026",
        ] {
            assert_eq!(read(text, "JST-9"), read("2026-12-25", "JST-9"), "{text}");
        }
        for text in [
            "2026-12-25t14:30",
            "2026-12-25 05:30Z",
            "2026-12-25T06:30+01:00",
            "25/12/2026 2:30 pm",
        ] {
            assert_eq!(read(text, "JST-9").as_deref(), Ok("12-25 05:30"), "{text}");
        }
        for text in ["90m", "1h30m", "90 minutes ago"] {
            assert_eq!(read(text, "JST-9").as_deref(), Ok("11-02 02:00"), "{text}");
        }
        assert_eq!(read("4/4/2026", "UTC0"), read("2026-04-04", "UTC0"));
    }

    #[test]
    fn what_is_unclear_is_refused() {
        assert_eq!(
            read("03/04/2026", "UTC0").unwrap_err(),
            "that could be 2026-04-03 or 2026-03-04"
        );
        for text in [
            "",
            "soon",
            "2026-02-30",
            "25/12/26",
            "14:30:00",
            "2026",
            "2026-12-25 25:00",
            "99999999d",
            "é:",
        ] {
            assert!(read(text, "UTC0").is_err(), "{text}");
        }
    }
}
