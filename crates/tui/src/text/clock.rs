//! How a clock reads.

use std::time::Duration;

use tictactoe_domain::{PerPlayer, Player, TimeControl};

/// From here down a clock shows tenths.
const TENTHS_FROM: Duration = Duration::from_secs(10);
const SHORT: Duration = Duration::from_secs(20);

pub(crate) fn is_short(left: Duration) -> bool {
    left <= SHORT
}

/// The nanoseconds that the last digit stands for.
fn unit(left: Duration) -> u128 {
    if left <= TENTHS_FROM { 100_000_000 } else { 1_000_000_000 }
}

/// `4:59`, or `0:09.4!`. It rounds up, so that zero means that the flag has fallen.
pub(crate) fn reading(left: Duration) -> String {
    let (units, sign) =
        (left.as_nanos().div_ceil(unit(left)), if is_short(left) { "!" } else { "" });
    match units {
        _ if left <= TENTHS_FROM => format!("0:{:02}.{}{sign}", units / 10, units % 10),
        ..3600 => format!("{}:{:02}{sign}", units / 60, units % 60),
        _ => format!("{}:{:02}:{:02}", units / 3600, units / 60 % 60, units % 60),
    }
}

/// How long a running clock keeps its reading.
pub(crate) fn until_change(left: Duration) -> Duration {
    Duration::from_nanos((left.as_nanos().saturating_sub(1) % unit(left)) as u64 + 1)
}

pub(crate) fn both(left: PerPlayer<Duration>) -> String {
    format!("Clocks: X {}, O {}", reading(left[Player::X]), reading(left[Player::O]))
}

/// `5 minutes each, and 3 seconds more a move`.
pub(crate) fn meaning(control: TimeControl) -> String {
    let amount = |time: Duration| {
        let (number, unit) = match time.as_millis() % 60_000 {
            0 => (time.as_secs_f64() / 60.0, "minute"),
            _ => (time.as_secs_f64(), "second"),
        };
        format!("{number} {unit}{}", if number == 1.0 { "" } else { "s" })
    };
    match control.increment() {
        Duration::ZERO => format!("{} each", amount(control.time())),
        more => format!("{} each, and {} more a move", amount(control.time()), amount(more)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_changes_just_when_it_is_said_to() {
        let (mut left, mut readings) = (Duration::from_micros(21_300_400), Vec::new());
        while !left.is_zero() {
            let next = left - until_change(left);
            assert_eq!(reading(next + Duration::from_nanos(1)), reading(left));
            assert_ne!(reading(next), reading(left));
            readings.push(reading(next));
            left = next;
        }
        assert_eq!(
            [&readings[..2], &readings[11..13]].concat(),
            ["0:21", "0:20!", "0:10.0!", "0:09.9!"]
        );
        assert_eq!(reading(Duration::from_secs(3725)), "1:02:05");
    }
}
