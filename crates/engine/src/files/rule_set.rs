//! The names and numbers that files and tournaments give the variants of five in a row.

use tictactoe_domain::{Rules, Size, Variant};

use super::options::RuleOptions;

/// Renju is also named by its federation, and by its opening rules.
const RENJU: [&str; 7] =
    ["renju", "rif", "yamaguchi", "taraguchi", "tarannikov", "soosyrv", "sakata"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    variant: Variant,
    exact: bool,
}

impl RuleSet {
    /// Reads Gomocup's number.
    pub(crate) fn numbered(number: u64) -> Option<Self> {
        let variant = match number {
            0 => Variant::Freestyle,
            1 => Variant::Standard,
            4 | 5 => Variant::Renju,
            8 | 9 => Variant::Caro,
            _ => return None,
        };
        Some(Self { variant, exact: matches!(number, 1 | 9) })
    }

    /// Reads a name in any letter case, or Gomocup's number.
    pub(super) fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let has = |names: &[&str]| {
            let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
            words.any(|word| names.contains(&word))
        };
        Self::numbered(match text.parse() {
            Ok(number) => number,
            _ if text.contains("renju") || has(&RENJU) => 4,
            _ if text.contains("caro") && text.ends_with("rule 8") => 8,
            // Gomocup's caro is its number 9.
            _ if text.contains("caro") => 9,
            _ if has(&["standard", "exact", "exactly"]) => 1,
            _ if has(&["freestyle", "free", "fastgame"]) => 0,
            _ => return None,
        })
    }

    /// What to write for renju or caro: in SGF, and in PSQ, where a bare number would look like a move.
    pub(super) fn spellings(rules: Rules) -> Option<[&'static str; 2]> {
        match rules.variant() {
            Variant::Renju => Some(["Renju"; 2]),
            Variant::Caro if rules.exact() => Some(["Caro"; 2]),
            Variant::Caro => Some(["8", "Caro rule 8"]),
            _ => None,
        }
    }

    /// Renju or caro. The other variants are only a length, and whether it is exact.
    pub(crate) fn club_variant(self) -> Option<Variant> {
        Some(self.variant).filter(|it| !it.is_plain())
    }

    /// `options` with what this rule set states in their place. A board that is too small for five
    /// keeps its own length, which renju and caro then refuse.
    pub(crate) fn applied_to(self, options: RuleOptions) -> RuleOptions {
        let size = options.given_size();
        let length = |size: Size| match size.columns().max(size.rows()) {
            5.. => 5,
            _ => options.in_a_row.unwrap_or(Rules::for_size(size).in_a_row()),
        };
        RuleOptions {
            size,
            in_a_row: size.map(length).or(options.in_a_row),
            exact: self.exact,
            variant: self.club_variant(),
            ..options
        }
    }
}
