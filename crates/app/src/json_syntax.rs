//! Taking JSON apart by its grammar alone. A parser that decodes as it goes refuses some valid JSON,
//! such as half of a surrogate pair or very deep nesting, even under a key that nobody reads.

use serde::de::IgnoredAny;

/// The value that `bytes` starts with, if that is JSON.
pub(crate) fn first_value(bytes: &[u8]) -> Option<&[u8]> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| &bytes[..values.byte_offset()])
}

/// The members of `value`, which [`first_value`] has given, if it is an object. Each has its key,
/// and its value as it is spelled. One whose key is not Unicode is left out.
pub(crate) fn members(value: &[u8]) -> Option<impl Iterator<Item = (String, &[u8])>> {
    let mut rest = Some(value.trim_ascii_start()).filter(|text| text.starts_with(b"{"))?;
    // Each key and each value comes after one of `{`, `:` and `,`.
    let mut next = move || {
        let after_sign = rest.trim_ascii_start().get(1..)?;
        let value = first_value(after_sign)?;
        rest = &after_sign[value.len()..];
        Some(value)
    };
    let pairs = std::iter::from_fn(move || Some((next()?, next()?)));
    Some(pairs.filter_map(|(key, value)| Some((serde_json::from_slice(key).ok()?, value))))
}
