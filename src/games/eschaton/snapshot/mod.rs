//! Saves the whole world as one line of JSON, and loads it again.
//!
//! A field that a snapshot lacks takes its default, so old saves survive new rules. The light and
//! the field of view are not saved, because they follow from the rest.

mod format;
mod load;
mod save;
mod validation;

pub(super) use self::{load::restore, save::take};
