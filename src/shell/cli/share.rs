//! `duckman share`: prints the code of a level or a challenge.

use std::{io::Write, path::Path};

use super::diagnostics::{CliError, argument_label, warn_if_not_utf8};
use crate::shell::storage::{
    Store, code::SharePayload, content::LoadedContent, format, scores::Scores,
};

pub(super) fn run(argument: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let payload = match LoadedContent::from_argument(argument)? {
        LoadedContent::Level(entry) => {
            warn_if_not_utf8(argument, &entry.level);
            SharePayload::Level(entry.level)
        }
        LoadedContent::Challenge(recording) => SharePayload::Challenge(recording),
        LoadedContent::Replay(recording) => {
            SharePayload::Challenge(recording.with_player_name(&player_of_replay(argument)))
        }
    };
    let code = payload.to_code().map_err(|error| {
        format!(
            "{}: cannot make its code: {error}",
            argument_label(argument)
        )
    })?;
    writeln!(out, "{code}")?;
    Ok(())
}

/// Looks up who played a replay file. If the scores cannot be read, the default name is used.
pub(super) fn player_of_replay(replay: &Path) -> String {
    let scores: Scores = format::read(&Store::for_current_user().scores_path())
        .ok()
        .flatten()
        .unwrap_or_default();
    scores.player_of(replay).to_owned()
}
