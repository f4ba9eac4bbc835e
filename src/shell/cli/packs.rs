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
            pack::{data::Pack, folder::LevelFolder, sharing::PackToShare},
            scores::Scores,
        },
    },
};

/// Returns the pack that an argument names, if it is a folder or a built-in pack. A built-in
/// level's name comes before a folder's, and any file comes before a built-in pack.
pub(super) fn named_by(argument: &Path) -> Option<Result<Arc<Pack>, String>> {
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

/// Returns a pack's code. It warns of each broken level, and leaves that out.
pub(super) fn code_of(
    argument: &Path,
    pack: &Pack,
    scores: &Scores,
    max_length: usize,
) -> Result<String, CliError> {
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
        print_note(&format!(
            "to fit a chat message, the code leaves out {runs}"
        ));
    }
    Ok(shared.code)
}

pub(super) fn note_uncleared(title: &str) {
    let title = printable(title);
    print_note(&format!(
        "{title} has no winning run, so it will show as not cleared"
    ));
}

/// Tells a person something that is no fault, and that a script therefore need not see.
fn print_note(text: &str) {
    if io::stderr().is_terminal() {
        print_error(format_args!("note: {text}"));
    }
}
