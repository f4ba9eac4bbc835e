//! Reading and writing RON.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    ron_cursor::RonCursor,
    source::{LineColumn, Problem, SourceText},
};

fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(crate) fn to_ron(value: &impl Serialize) -> String {
    let layout = PrettyConfig::new()
        .new_line("\n")
        .depth_limit(4)
        .escape_strings(false);
    dialect()
        .to_string_pretty(value, layout)
        .expect("plain data always serialises")
        + "\n"
}

/// One value of a file, on one line.
pub(crate) fn to_ron_line(value: &impl Serialize) -> String {
    dialect()
        .to_string_pretty(value, PrettyConfig::new().depth_limit(0))
        .expect("plain data always serialises")
}

pub(crate) fn from_ron<T: DeserializeOwned>(value: &str) -> Option<T> {
    dialect().from_str(value).ok()
}

pub(crate) fn has_comments(text: &str) -> bool {
    blank_comments(text) != text
}

/// Reads a file that is part of the program.
pub(crate) fn parse_built_in<T: DeserializeOwned>(text: &str) -> T {
    let ron = RonText::require(&SourceText::new("", text.as_bytes()));
    ron.and_then(|ron| ron.parse())
        .expect("tests read every built-in level")
}

/// A RON file with its comments and its outer name blanked out, character for character.
pub(crate) struct RonText(String);

impl RonText {
    /// `None` unless, after any comments, the text opens with `(` or `Name(`.
    pub(crate) fn detect(source: &SourceText) -> Option<Self> {
        let mut text = blank_comments(&source.text);
        let mut rest = text.trim_start();
        while let Some((_, after)) = rest
            .strip_prefix("#![enable")
            .and_then(|tail| tail.split_once(']'))
        {
            rest = after.trim_start();
        }
        let start = text.len() - rest.len();
        let name = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
        if !rest[name..].trim_start().starts_with('(') {
            return None;
        }
        text.replace_range(start..start + name, &" ".repeat(name));
        Some(Self(text))
    }

    pub(crate) fn require(source: &SourceText) -> Result<Self, Problem> {
        Self::detect(source)
            .ok_or_else(|| LineColumn::START.problem("expected RON, which opens with `(`"))
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        dialect().from_str(&self.0).map_err(|error| {
            let start = error.span.start;
            LineColumn {
                line: start.line,
                column: start.col,
            }
            .problem(error.code.to_string())
        })
    }

    /// The start of the file, from which to look for a value.
    pub(crate) fn start(&self) -> RonCursor<'_> {
        RonCursor::start_of(&self.0)
    }

    /// A field, found by the names that lead to it, or as much of that path as exists.
    pub(crate) fn field(&self, path: &[&str]) -> RonCursor<'_> {
        path.iter()
            .fold(self.start(), |spot, name| spot.field(name))
    }
}

fn blank_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let comment = comment_length(rest);
        let length = comment
            .or_else(|| literal_length(rest))
            .unwrap_or(first.len_utf8());
        let (token, after) = rest.split_at(length);
        match comment {
            Some(_) => kept.extend(token.chars().map(|c| if c == '\n' { c } else { ' ' })),
            None => kept.push_str(token),
        }
        rest = after;
    }
    kept
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return None;
    }
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The length of the string or character literal that `text` opens with; an unclosed one takes it all.
fn literal_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw.len() - raw.trim_start_matches('#').len();
        let body = raw[hashes..].strip_prefix('"')?;
        let end = body.find(&format!("\"{}", &raw[..hashes]));
        return Some(end.map_or(text.len(), |end| end + 2 * hashes + 3));
    }
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    Some(end.map_or(text.len(), |end| end + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recognise(text: &str) -> Option<RonText> {
        RonText::detect(&SourceText::new("level", text.as_bytes()))
    }

    #[test]
    fn ron_is_known_by_its_opening_after_any_comments() {
        for text in [
            "()",
            " Maze (a: 1)",
            "// é @\n/* a /* b */ */ Level(",
            "#![enable(implicit_some)]\n(",
        ] {
            assert!(recognise(text).is_some(), "{text}");
        }
        for text in ["", "%%%\n%P(", "// (", "P.o"] {
            assert!(recognise(text).is_none(), "{text}");
        }
    }

    #[test]
    fn comment_marks_inside_strings_are_text() {
        let ron = recognise(r##"("a // \" b", r#"/* " c"#) // gone"##).unwrap();
        assert_eq!(
            ron.parse::<(String, String)>().unwrap(),
            ("a // \" b".into(), "/* \" c".into())
        );
    }

    #[test]
    fn equal_strings_are_found_one_after_another_and_never_in_comments() {
        let ron = recognise("( // \"%P\"\n  map: [\"%P\",\n   \"%P\"])").unwrap();
        let mut spot = ron.field(&["map"]);
        assert_eq!(spot.location, LineColumn { line: 2, column: 3 });
        assert_eq!(
            spot.next_string("%P"),
            LineColumn {
                line: 2,
                column: 10
            }
        );
        assert_eq!(spot.next_string("%P"), LineColumn { line: 3, column: 5 });
    }
}
