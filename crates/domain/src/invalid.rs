use std::fmt;

/// Why a value could not be built or read. Its text names the cause and what is allowed, and is
/// safe to print: input is quoted short and escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid(String);

impl Invalid {
    pub(crate) fn new(cause: String) -> Self {
        Self(cause)
    }

    pub(crate) fn text(text: &str, expected: &str) -> Self {
        const LONGEST_QUOTE: usize = 20;
        let quote: String = text.chars().take(LONGEST_QUOTE).flat_map(char::escape_debug).collect();
        let cut = if text.chars().nth(LONGEST_QUOTE).is_some() { "..." } else { "" };
        Self(format!("\"{quote}{cut}\" is not {expected}"))
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl std::error::Error for Invalid {}
