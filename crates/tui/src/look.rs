/// The colors of the full screen. In each, every sign also differs by shape or attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Some of the 16 basic colors, on the terminal's own background, dark or light.
    #[default]
    Color,
    /// No color at all.
    Mono,
    /// Marks on solid tiles, and nothing dimmed.
    Contrast,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub(crate) theme: Theme,
    pub(crate) ascii: bool,
}

impl Look {
    /// The sign in a free cell that a sentence names. In ASCII the star stands for the diamond.
    pub(crate) fn named_cell(self) -> &'static str {
        if self.ascii { "#" } else { "*" }
    }
}
