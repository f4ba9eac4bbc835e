//! Backups: one file that holds all of the player's files.
//!
//! [`NewBackup::collect`] makes one. [`BackupContents::read`] checks one without writing anything,
//! and [`restore`] merges the result into the player's files.

pub(crate) mod archive;
mod collect;
mod contents;
mod listing;
mod merge;
mod names;
mod summary;
#[cfg(test)]
mod tests;

#[cfg(feature = "window")]
pub(crate) use self::merge::RestoreReport;
pub(crate) use self::{
    collect::NewBackup, contents::BackupContents, merge::restore, summary::print_left_out,
};
