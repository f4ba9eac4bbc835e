//! Packs: ordered sets of levels from any of the games. `docs/packs.md` describes them.
//!
//! A pack is a folder while it is being made or kept, and one file or code while it travels. Progress
//! belongs to the levels, so it needs no record for each pack, and survives any change to one.

pub(crate) mod built_in;
pub(crate) mod data;
pub(crate) mod editing;
pub(crate) mod file;
pub(crate) mod folder;
pub(crate) mod keeping;
pub(crate) mod place;
pub(crate) mod sharing;
#[cfg(test)]
mod tests;
