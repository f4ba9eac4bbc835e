//! Reading and writing RON, the text format of levels and the player's files.

use ron::{Error::IntegerOutOfBounds, extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    number_ranges::{FieldRange, out_of_range_problem},
    ron_cursor::RonCursor,
    ron_tokens::blank_comments_and_spaces,
    source::{LineColumn, Problem, SourceText},
};

/// Returns the RON options for all files. They let a file write an optional value without `Some`.
fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Writes a value as a whole file.
pub(crate) fn to_ron(value: &impl Serialize) -> String {
    // A level's id is a hash of this text, so the layout must be the same on every platform.
    let layout = PrettyConfig::new()
        .new_line("\n")
        .depth_limit(4)
        .escape_strings(false);
    let text = ron_options()
        .to_string_pretty(value, layout)
        .expect("plain data always serialises");
    text + "\n"
}

/// Writes a value on one line.
pub(crate) fn to_ron_line(value: &impl Serialize) -> String {
    ron_options()
        .to_string_pretty(value, PrettyConfig::new().depth_limit(0))
        .expect("plain data always serialises")
}

pub(crate) fn from_ron<T: DeserializeOwned>(value: &str) -> Option<T> {
    ron_options().from_str(value).ok()
}

/// Parses a file that is compiled into the program, and panics if the file is invalid.
pub(crate) fn parse_built_in<T: DeserializeOwned>(text: &str) -> T {
    RonText::require(&SourceText::new("", text.as_bytes()))
        .and_then(|ron| ron.parse())
        .expect("tests read every built-in level")
}

/// The text of a RON file, with spaces in place of its comments and its outer struct name.
/// Everything else keeps its line and column.
pub(crate) struct RonText(String);

impl RonText {
    /// Returns the file as RON if its first token, after comments and attributes, is `(` or
    /// `Name(`.
    pub(crate) fn detect(source: &SourceText) -> Option<Self> {
        let mut text = blank_comments_and_spaces(&source.text);
        let mut rest = text.trim_start();
        while let Some(attribute) = rest.strip_prefix("#![enable")
            && let Some((_, after_attribute)) = attribute.split_once(']')
        {
            rest = after_attribute.trim_start();
        }
        let name_start = text.len() - rest.len();
        let name_length =
            rest.find(|character: char| !character.is_ascii_alphanumeric() && character != '_')?;
        if !rest[name_length..].trim_start().starts_with('(') {
            return None;
        }
        // RON would compare the name with the Rust type's, but a file may use any name.
        text.replace_range(
            name_start..name_start + name_length,
            &" ".repeat(name_length),
        );
        Some(Self(text))
    }

    /// Works like [`Self::detect`], but a file that is not RON is an error.
    pub(crate) fn require(source: &SourceText) -> Result<Self, Problem> {
        Self::detect(source)
            .ok_or_else(|| LineColumn::START.problem("expected RON, which opens with `(`"))
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.parse_with_ranges(&[])
    }

    /// Parses a format in which some fields allow fewer numbers than their types do.
    pub(crate) fn parse_with_ranges<T: DeserializeOwned>(
        &self,
        ranges: &[FieldRange],
    ) -> Result<T, Problem> {
        let parse = |text: &str| ron_options().from_str::<T>(text);
        parse(&self.0).map_err(|error| {
            let location = |position: ron::error::Position| LineColumn {
                line: position.line,
                column: position.col,
            };
            if error.code != IntegerOutOfBounds {
                return location(error.span.start).problem(error.code.to_string());
            }
            let is_in_bounds =
                |text: &str| !parse(text).is_err_and(|error| error.code == IntegerOutOfBounds);
            let end = location(error.span.end).offset_in(&self.0);
            out_of_range_problem(&self.0[..end], ranges, is_in_bounds)
        })
    }

    /// Returns a cursor at the start of the file.
    pub(crate) fn start(&self) -> RonCursor<'_> {
        RonCursor::start_of(&self.0)
    }

    /// Returns a cursor at a nested field, or as far along its path of names as the file goes.
    pub(crate) fn field(&self, path: &[&str]) -> RonCursor<'_> {
        path.iter()
            .fold(self.start(), |cursor, name| cursor.field(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(text: &str) -> Option<RonText> {
        RonText::detect(&SourceText::new("level", text.as_bytes()))
    }

    #[test]
    fn ron_is_detected_by_its_first_token_after_any_comments() {
        for text in [
            "()",
            " Maze (a: 1)",
            "// é @\n/* a /* b */ */ Level(",
            "#![enable(implicit_some)]\n(",
        ] {
            assert!(detect(text).is_some(), "{text}");
        }
        for text in ["", "%%%\n%P(", "// (", "P.o"] {
            assert!(detect(text).is_none(), "{text}");
        }
    }

    #[test]
    fn comment_markers_inside_strings_do_not_start_comments() {
        let ron = detect(r##"("a // \" b", r#"/* " c"#) // gone"##).unwrap();
        assert_eq!(
            ron.parse::<(String, String)>().unwrap(),
            ("a // \" b".into(), "/* \" c".into())
        );
    }

    #[test]
    fn equal_strings_are_found_one_after_another_and_never_in_comments() {
        let at = |line, column| LineColumn { line, column };
        let ron = detect("( // \"%P\"\n  map: [\"%P\",\n   \"%P\"])").unwrap();
        let mut cursor = ron.field(&["map"]);
        assert_eq!(cursor.location, at(2, 3));
        assert_eq!(cursor.next_string("%P"), at(2, 10));
        assert_eq!(cursor.next_string("%P"), at(3, 5));
    }
}
