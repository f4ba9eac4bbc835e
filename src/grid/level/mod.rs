//! Levels: parsing and writing their text, errors that point into it, medals, and the description
//! that each game gives of itself.

pub(crate) mod data;
pub(crate) mod game_kind;
pub(crate) mod loaded;
pub(crate) mod map_rows;
pub(crate) mod marks;
pub(crate) mod medals;
pub(crate) mod number_ranges;
pub(crate) mod ron_cursor;
pub(crate) mod ron_text;
pub(crate) mod ron_tokens;
pub(crate) mod source;
pub(crate) mod text;
pub(crate) mod variant;
