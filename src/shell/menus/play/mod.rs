//! TODO

pub(crate) mod comparison;
pub(crate) mod game_pages;
pub(crate) mod name_entry;
pub(crate) mod overwrite_save;
pub(crate) mod pause;
pub(crate) mod results;
