//! Reading the terms that follow `propose`. They are spelled as the command line's options.

use std::str::FromStr;

use tictactoe_domain::{Invalid, Rules, Size, Terms, Variant};

const USAGE: &str = "Type propose and what is to change: --size N, --in-a-row K, --rule RULE, --exact, \
    --clock M+S, --no-clock, --swap2 or --no-swap2";

fn value<T: FromStr<Err = Invalid>>(word: Option<&str>) -> Result<T, String> {
    word.ok_or(USAGE)?.parse().map_err(|cause: Invalid| cause.to_string())
}

/// `terms` with the changes in `text`. The error is a message for whoever typed it.
pub(super) fn parse(text: &str, mut terms: Terms) -> Result<Terms, String> {
    let mut words = text.split([' ', '\t', '=']).filter(|word| !word.is_empty()).peekable();
    let (mut size, mut length, mut variant, mut is_exact) = (None, None, None, false);
    words.peek().ok_or(USAGE)?;
    let mut has_swap2 = None;
    while let Some(word) = words.next() {
        match word.trim_start_matches('-') {
            "size" => size = Some(value::<Size>(words.next())?),
            "in-a-row" => length = Some(words.next().and_then(|it| it.parse().ok()).ok_or(USAGE)?),
            "rule" => variant = Some(value::<Variant>(words.next())?),
            "exact" => is_exact = true,
            "clock" => terms.time_control = Some(value(words.next())?),
            "no-clock" => terms.time_control = None,
            word @ ("swap2" | "no-swap2") => has_swap2 = Some(word == "swap2"),
            _ => return Err(USAGE.into()),
        }
    }
    let rules = changed(terms.rules, size, length, variant).map_err(|cause| cause.to_string())?;
    terms.rules = rules.with_exact(rules.exact() || is_exact);
    terms.has_swap2 = has_swap2.unwrap_or(terms.has_swap2 && rules.in_a_row() == 5);
    match rules.in_a_row() {
        length if terms.has_swap2 && length != 5 => {
            Err(format!("Swap2 needs five in a row, not {length}"))
        }
        _ => Ok(terms),
    }
}

/// Another size has its usual length, and a named rule has five. The rule stays for as long as the length does.
fn changed(
    old: Rules,
    size: Option<Size>,
    length: Option<usize>,
    variant: Option<Variant>,
) -> Result<Rules, Invalid> {
    let needs_room = variant.is_some() && old.in_a_row() != 5;
    let board = size.map_or(if needs_room { Size::new(15, 15) } else { Ok(old.size()) }, Ok)?;
    let usual = size.map_or(old.in_a_row(), |size| Rules::for_size(size).in_a_row());
    let length = length.or(variant.and(Some(5))).unwrap_or(usual);
    match variant {
        Some(variant) => Rules::new(board, length)?.with_variant(variant),
        None if length == old.in_a_row() => old.resized(board, length),
        None => Rules::new(board, length),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_named_changes() {
        let club = parse("--rule renju --swap2 --clock=5+3", Terms::default()).unwrap();
        for (text, terms) in [
            ("clock 1", "15x15, renju, swap2, clock 1+0"),
            ("--size 19 --no-clock", "19x19, renju, swap2"),
            ("--rule caro --exact --no-swap2", "15x15, caro, exactly 5, clock 5+3"),
            ("--size 7x6 --in-a-row 4", "7x6, 4 in a row, clock 5+3"),
        ] {
            assert_eq!(parse(text, club).unwrap().to_string(), terms);
        }
        for (text, cause) in [
            ("", "--size N"),
            ("--clock", "--size N"),
            ("--clock 0", "some time"),
            ("--size 3 --swap2", "not 3"),
            ("--size 3 --rule renju", "impossible"),
        ] {
            assert!(parse(text, club).unwrap_err().contains(cause), "{text}");
        }
    }
}
