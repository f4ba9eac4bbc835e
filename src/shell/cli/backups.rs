//! `duckman backup` and `duckman restore`.

use std::{collections::BTreeMap, io::Write, path::Path};

use super::diagnostics::CliError;
use crate::{
    grid::level::text::pluralise,
    shell::{
        platform::{self, print_error},
        storage::{
            Store,
            backup::{self, BackupContents, NewBackup, archive, print_left_out},
            files::{printable_path, write_atomically},
        },
    },
};

pub(super) fn back_up(file: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let name = printable_path(file);
    let backup = NewBackup::collect(&Store::for_current_user(), &BTreeMap::new())
        .map_err(|cause| format!("{name}: {cause}"))?;
    check_replaceable(file, &backup).map_err(|cause| format!("{name}: {cause}"))?;
    write_atomically(file, &backup.text).map_err(|error| format!("{name}: {error}"))?;
    print_left_out(&backup.left_out);
    match backup.summary.describe() {
        Some(contents) => writeln!(out, "Backed up {contents} to {name}.")?,
        None => writeln!(out, "Wrote {name}, but found nothing to back up.")?,
    }
    Ok(())
}

pub(super) fn restore(file: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let contents = BackupContents::read(file)?;
    let store = Store::for_current_user();
    let report = backup::restore(&store, &contents);

    for notice in store.take_notices() {
        print_error(format_args!(
            "warning: {} {}",
            notice.message, notice.details
        ));
    }
    report.print_problems();
    let lines = [&[report.headline()], &report.notes[..]].concat();
    let printed = writeln!(out, "{}", lines.join("\n")).and_then(|()| out.flush());
    // A closed pipe counts as success, so it must not hide a failed write.
    if !report.failures.is_empty() {
        let files = pluralise(report.failures.len(), "file", "files");
        return Err(CliError::File(format!(
            "{files} could not be written; fix that, and restore again to add the rest"
        )));
    }
    Ok(printed?)
}

/// Fails if writing the backup to `file` would destroy something that the player may need.
fn check_replaceable(file: &Path, backup: &NewBackup) -> Result<(), String> {
    const NOT_A_BACKUP: &str = "it exists and is not a backup, so it was left alone";
    if !file.exists() {
        return Ok(());
    }
    if !file.is_file() {
        return Err(NOT_A_BACKUP.to_owned());
    }
    let start = platform::read(file, archive::HEADER_BYTES).map_err(|error| error.to_string())?;
    if start.is_empty() {
        return Ok(());
    }
    if !archive::has_header(&start) {
        return Err(NOT_A_BACKUP.to_owned());
    }
    // On a new device, typing `backup` in place of `restore` would otherwise lose everything.
    if backup.summary.describe().is_none() && start != backup.text.as_bytes() {
        return Err(
            "there is nothing to back up, so this backup was left alone; `duckman restore` reads it"
                .to_owned(),
        );
    }
    Ok(())
}
