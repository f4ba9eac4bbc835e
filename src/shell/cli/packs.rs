//! What `check` and `share` do with a pack.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use bevy::tasks::block_on;

use super::diagnostics::{CliError, argument_label};
use crate::{
    grid::{
        level::{
            loaded::Level,
            text::{pluralise, printable},
        },
        sim::replay::VerifyProgress,
    },
    shell::{
        platform::{self, print_error},
        storage::{
            library::PACK_LIST_NAME,
            pack::{
                data::Pack,
                folder::LevelFolder,
                sharing::{PackToShare, SharedPack},
            },
            scores::Scores,
        },
    },
};

/// Returns the pack that an argument names, if it is a folder or a built-in pack. A built-in
/// level's name comes before a folder's, and any file comes before a built-in pack.
pub(super) fn named_by(argument: &Path) -> Option<Result<Arc<Pack>, String>> {
    // A folder's list stands for the folder.
    if argument.ends_with(PACK_LIST_NAME) && argument.is_file() {
        return named_by(&argument.with_file_name("."));
    }
    if is_folder(argument) {
        let folder = LevelFolder::read_unless_empty(argument);
        return Some(folder.map(|folder| Arc::new(folder.pack)));
    }
    let name = argument.to_str().filter(|_| !platform::exists(argument))?;
    Pack::built_in(name).map(Ok)
}

pub(super) fn is_folder(argument: &Path) -> bool {
    argument.is_dir() && argument.to_str().and_then(Level::built_in).is_none()
}

/// Returns a pack's code and its file. It warns of each broken level, and leaves that out.
pub(super) fn share(
    argument: &Path,
    pack: &Pack,
    scores: &Scores,
    max_length: usize,
) -> Result<SharedPack, CliError> {
    for (_, broken) in pack.broken() {
        print_error(format_args!("warning: left out {}", broken.error));
    }
    let refuse = |error| {
        format!(
            "{}: cannot make its code: {error}",
            argument_label(argument)
        )
    };
    let to_share = PackToShare::new(pack, scores).map_err(refuse)?;
    let shared = block_on(to_share.finish(max_length, &VerifyProgress::default()));
    let shared = shared.map_err(refuse)?;
    for title in shared.uncleared_titles() {
        note_uncleared(title);
    }
    if shared.runs_left_out > 0 {
        let runs = pluralise(shared.runs_left_out, "winning run", "winning runs");
        print_error(format_args!(
            "warning: to fit a chat message, the code leaves out {runs}; `--file` keeps them"
        ));
    }
    Ok(shared)
}

pub(super) fn note_uncleared(title: &str) {
    // This is no fault, so a script need not see it.
    if io::stderr().is_terminal() {
        let title = printable(title);
        print_error(format_args!(
            "note: {title} has no winning run, so it will show as not cleared"
        ));
    }
}
