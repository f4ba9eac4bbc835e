//! Finding the place in a RON file of a value that parsed but is wrong.

use super::source::{LineColumn, Problem};

/// A point in a file whose comments are blanked out, from which the search for a value goes on.
/// A search that finds nothing stays where it is.
#[derive(Clone, Copy)]
pub(crate) struct RonCursor<'a> {
    text: &'a str,
    offset: usize,
    pub location: LineColumn,
}

impl<'a> RonCursor<'a> {
    pub(crate) fn start_of(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            location: LineColumn::START,
        }
    }

    /// The next field of that name.
    pub(crate) fn field(self, name: &str) -> Self {
        let joins = |c: char| c.is_alphanumeric() || c == '_';
        self.find(name, |before, after| {
            !before.ends_with(joins) && after.trim_start().starts_with(':')
        })
        .unwrap_or(self)
    }

    /// The next entry whose `name` field has that value, after any at this very spot.
    pub(crate) fn named_entry(self, name: &str) -> Self {
        let past = self.moved_to(self.text.ceil_char_boundary(self.offset + 1));
        past.find(&format!("\"{name}\""), |before, _| {
            before.trim_end().ends_with("name:")
        })
        .unwrap_or(past)
    }

    /// The opening quote of the next string that holds `contents`.
    pub(crate) fn string(self, contents: &str) -> Self {
        self.find_string(contents).unwrap_or(self)
    }

    /// Moves into the next string that holds `contents`, and gives the place of its first character.
    pub(crate) fn next_string(&mut self, contents: &str) -> LineColumn {
        if let Some(quote) = self.find_string(contents) {
            *self = quote.moved_to(quote.offset + 1);
        }
        self.location
    }

    pub(crate) fn problem(self, cause: impl Into<String>) -> Problem {
        self.location.problem(cause)
    }

    /// Refuses the file, at the next field of that name, unless `is_sound`.
    pub(crate) fn require(self, is_sound: bool, field: &str, rule: &str) -> Result<(), Problem> {
        if is_sound {
            Ok(())
        } else {
            Err(self.field(field).problem(format!("`{field}` {rule}")))
        }
    }

    /// A string that is written with unusual escapes is not found.
    fn find_string(self, contents: &str) -> Option<Self> {
        /// Keeps a file full of strings that cannot be found from taking quadratic time.
        const SEARCHED: usize = 1 << 14;
        let ahead = &self.text[self.offset
            ..self
                .text
                .floor_char_boundary(self.offset + SEARCHED + contents.len())];
        let spellings = [format!("\"{contents}\""), format!("{contents:?}")];
        let found = spellings
            .iter()
            .filter_map(|spelling| ahead.find(spelling))
            .min()?;
        Some(self.moved_to(self.offset + found))
    }

    /// The next `needle` that `fits` between the text before it and the text after it.
    fn find(self, needle: &str, fits: impl Fn(&str, &str) -> bool) -> Option<Self> {
        let mut found = self.text[self.offset..]
            .match_indices(needle)
            .map(|(at, _)| self.offset + at);
        found
            .find(|&at| fits(&self.text[..at], &self.text[at + needle.len()..]))
            .map(|at| self.moved_to(at))
    }

    fn moved_to(self, offset: usize) -> Self {
        Self {
            offset,
            location: self.location.after(&self.text[self.offset..offset]),
            ..self
        }
    }
}
