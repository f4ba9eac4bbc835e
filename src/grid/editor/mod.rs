//! The data behind the level editor: drafts, and what each game tells the editor about its levels.

pub(crate) mod draft;
pub(crate) mod palette;
pub(crate) mod properties;
pub(crate) mod settings;
pub(crate) mod spec;
