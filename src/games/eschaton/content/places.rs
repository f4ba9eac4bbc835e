//! Finding, in a content file, the entry or the value that a problem is about.

use crate::grid::source::{Place, Problem};

/// A point in the file, from which the search for a value goes on.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn start(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// The next place outside a comment that has `needle` and passes `fits`, or else this one.
    fn find(self, needle: &str, fits: impl Fn(&str, &str) -> bool) -> Self {
        /// Keeps a file of one very long line from taking quadratic time.
        const LINE: usize = 200;
        let mut found = self.text[self.offset..].match_indices(needle).map(|(at, _)| self.offset + at);
        let is_it = |&at: &usize| {
            let before = &self.text[self.text.floor_char_boundary(at.saturating_sub(LINE))..at];
            let is_comment = before.rsplit('\n').next().is_some_and(|line| line.contains("//"));
            !is_comment && fits(before, &self.text[at + needle.len()..])
        };
        Self { offset: found.find(is_it).unwrap_or(self.offset), ..self }
    }

    pub(super) fn field(self, name: &str) -> Self {
        self.find(name, |before, after| !before.ends_with(char::is_alphanumeric) && after.starts_with(':'))
    }

    pub(super) fn string(self, contents: &str) -> Self {
        self.find(&format!("\"{contents}\""), |_, _| true)
    }

    /// The next entry of that name, after any at this very place.
    pub(super) fn entry(self, name: &str) -> Self {
        let past = Self { offset: self.text.ceil_char_boundary(self.offset + 1), ..self };
        past.find(&format!("\"{name}\""), |before, _| before.trim_end().ends_with("name:"))
    }

    pub(super) fn problem(self, cause: impl Into<String>) -> Problem {
        Place::START.after(&self.text[..self.offset]).problem(cause)
    }

    /// Refuses the file, at the next field of that name, unless `is_sound`.
    pub(super) fn require(self, is_sound: bool, field: &str, rule: &str) -> Result<(), Problem> {
        if is_sound { Ok(()) } else { Err(self.field(field).problem(format!("`{field}` {rule}"))) }
    }
}
