//! `duckman share`: prints the code of a level or a challenge.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use super::{
    diagnostics::{CliError, argument_label, warn_if_not_utf8},
    verify,
};
use crate::shell::{
    platform,
    storage::{
        Store,
        code::{MAX_CHAT_LENGTH, ReceivedCode, SharePayload},
        content::{LoadedContent, unverified::UnverifiedRecording},
        format,
        scores::Scores,
    },
};

pub(super) fn run(argument: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let payload = match LoadedContent::from_argument(argument)? {
        LoadedContent::Level(entry) => {
            warn_if_not_utf8(argument, &entry.level);
            SharePayload::Level(entry.level)
        }
        LoadedContent::Codes(list) => match list.only_code()? {
            ReceivedCode::Level { level, .. } => SharePayload::Level(level),
            ReceivedCode::Challenge(challenge) => {
                SharePayload::Challenge(verify::run(UnverifiedRecording::Challenge(challenge))?)
            }
        },
        LoadedContent::Replay(recording) => {
            let recording = recording.played_by(&player_of_replay(argument));
            SharePayload::Challenge(verify::run(recording)?)
        }
    };
    let code = payload.to_code().map_err(|error| {
        format!(
            "{}: cannot make its code: {error}",
            argument_label(argument)
        )
    })?;
    // A person wants a link to send, but a script that reads the output expects a bare code.
    let link = platform::link_to(&code).filter(|_| io::stdout().is_terminal());
    let text = link.unwrap_or(code);
    writeln!(out, "{text}")?;
    if text.len() > MAX_CHAT_LENGTH {
        // Standard error is not buffered, so flush to keep the warning below the code.
        out.flush()?;
        platform::print_error(format_args!(
            "warning: at {} characters, the code is too long for some chat programs; \
             add `> code.txt` to this command, and send it as a file",
            text.len()
        ));
    }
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
