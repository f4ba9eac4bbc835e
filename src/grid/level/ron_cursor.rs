//! Finding the line and column of a value in a RON file, for errors that come up after parsing.

use super::source::{LineColumn, Problem};

/// A point in a RON file from which to search forwards for a value.
///
/// Serde does not say where a value came from, so the cursor searches the text, whose comments have
/// been blanked out. A search that finds nothing leaves the cursor where it is.
#[derive(Clone, Copy)]
pub(crate) struct RonCursor<'a> {
    text: &'a str,
    /// The byte offset of `location` in `text`.
    offset: usize,
    pub location: LineColumn,
}

impl<'a> RonCursor<'a> {
    pub(super) fn start_of(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            location: LineColumn::START,
        }
    }

    /// Returns a cursor at the next field called `name`.
    pub(crate) fn field(self, name: &str) -> Self {
        let is_identifier_part = |character: char| character.is_alphanumeric() || character == '_';
        let is_whole_field_name = |before: &str, after: &str| {
            !before.ends_with(is_identifier_part) && after.trim_start().starts_with(':')
        };
        self.find(name, is_whole_field_name).unwrap_or(self)
    }

    /// Works like [`Self::field`], but passes over a field that the cursor is already at.
    pub(crate) fn next_field(self, name: &str) -> Self {
        self.moved_to(self.text.ceil_char_boundary(self.offset + 1))
            .field(name)
    }

    /// Returns a cursor at the next entry whose `name` field has the value `name`.
    pub(crate) fn named_entry(self, name: &str) -> Self {
        // Starting one character on lets repeated calls find entries that share a name.
        let start = self.moved_to(self.text.ceil_char_boundary(self.offset + 1));
        let follows_name_field = |before: &str, _after: &str| before.trim_end().ends_with("name:");
        start
            .find(&format!("\"{name}\""), follows_name_field)
            .unwrap_or(start)
    }

    /// Returns a cursor at the opening quote of the next string that equals `contents`.
    pub(crate) fn string(self, contents: &str) -> Self {
        self.find_string(contents).unwrap_or(self)
    }

    /// Moves to the first character of the next string that equals `contents`, and returns its
    /// location.
    pub(crate) fn next_string(&mut self, contents: &str) -> LineColumn {
        if let Some(quote) = self.find_string(contents) {
            *self = quote.moved_to(quote.offset + 1);
        }
        self.location
    }

    /// Creates a problem at the cursor's location.
    pub(crate) fn problem(self, message: impl Into<String>) -> Problem {
        self.location.problem(message)
    }

    /// Returns the error "`field` `rule`", located at the next such field, unless `is_valid`.
    pub(crate) fn require(self, is_valid: bool, field: &str, rule: &str) -> Result<(), Problem> {
        if is_valid {
            Ok(())
        } else {
            Err(self.field(field).problem(format!("`{field}` {rule}")))
        }
    }

    /// Finds a string that is written raw or with Rust's usual escapes. Other escapes are not
    /// matched.
    fn find_string(self, contents: &str) -> Option<Self> {
        /// Without this limit, a file full of strings that cannot be found would take quadratic
        /// time.
        const MAX_SEARCH_BYTES: usize = 1 << 14;
        let end = self
            .text
            .floor_char_boundary(self.offset + MAX_SEARCH_BYTES + contents.len());
        let ahead = &self.text[self.offset..end];
        let spellings = [format!("\"{contents}\""), format!("{contents:?}")];
        let distance = spellings
            .iter()
            .filter_map(|spelling| ahead.find(spelling))
            .min()?;
        Some(self.moved_to(self.offset + distance))
    }

    /// Finds the next `needle` for which `accepts(text_before, text_after)` holds.
    fn find(self, needle: &str, accepts: impl Fn(&str, &str) -> bool) -> Option<Self> {
        self.text[self.offset..]
            .match_indices(needle)
            .map(|(distance, _)| self.offset + distance)
            .find(|&offset| accepts(&self.text[..offset], &self.text[offset + needle.len()..]))
            .map(|offset| self.moved_to(offset))
    }

    fn moved_to(self, offset: usize) -> Self {
        Self {
            offset,
            location: self.location.after(&self.text[self.offset..offset]),
            ..self
        }
    }
}
