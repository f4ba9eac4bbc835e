//! `duckman share`: prints the code of a level, a pack or a challenge.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use bevy::tasks::block_on;

use super::{
    diagnostics::{CliError, argument_label, warn_if_not_utf8},
    packs, verify,
};
use crate::shell::{
    platform,
    storage::{
        Store,
        clear_proof::{RunSearch, needs_proof},
        code::{MAX_CHAT_LENGTH, ReceivedCode, SharePayload},
        content::{LoadedContent, unverified::UnverifiedRecording},
        format,
        scores::Scores,
    },
};

pub(super) fn run(argument: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let is_for_person = io::stdout().is_terminal();
    let address = platform::link_to("").filter(|_| is_for_person);
    let max_length = MAX_CHAT_LENGTH.saturating_sub(address.map_or(0, |address| address.len()));
    let code = code_of(argument, max_length)?;
    // A person wants a link to send, but a script that reads the output expects a bare code.
    let link = platform::link_to(&code).filter(|_| is_for_person);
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

pub(super) fn print_pack_file(argument: &Path, out: &mut impl Write) -> Result<(), CliError> {
    let not_a_pack = || CliError::Usage("`--file` is only for a pack or a folder".to_owned());
    let pack = match packs::named_by(argument) {
        Some(pack) => pack?,
        None => match LoadedContent::from_argument(argument)? {
            LoadedContent::Codes(list) if let ReceivedCode::Pack(pack) = list.only_code()? => pack,
            _ => return Err(not_a_pack()),
        },
    };
    let shared = packs::share(argument, &pack, &stored_scores(), usize::MAX)?;
    Ok(out.write_all(shared.file_text.as_bytes())?)
}

/// Returns the code of whatever `argument` names. A pack tries to stay within `max_length`.
fn code_of(argument: &Path, max_length: usize) -> Result<String, CliError> {
    let scores = stored_scores();
    if let Some(pack) = packs::named_by(argument) {
        return Ok(packs::share(argument, &*pack?, &scores, max_length)?.code);
    }
    let mut proof = None;
    let payload = match LoadedContent::from_argument(argument)? {
        LoadedContent::Level(entry) => {
            warn_if_not_utf8(argument, &entry.level);
            SharePayload::Level(entry.level)
        }
        LoadedContent::Codes(list) => match list.only_code()? {
            ReceivedCode::Level {
                level,
                proof: received,
                ..
            } => {
                proof = received;
                SharePayload::Level(level)
            }
            ReceivedCode::Challenge(challenge) => {
                SharePayload::Challenge(verify::run(UnverifiedRecording::Challenge(challenge))?)
            }
            ReceivedCode::Pack(pack) => {
                return Ok(packs::share(argument, &pack, &scores, max_length)?.code);
            }
        },
        LoadedContent::Replay(recording) => {
            let recording = recording.played_by(scores.player_of(argument));
            SharePayload::Challenge(verify::run(recording)?)
        }
    };
    let mut run = None;
    if let SharePayload::Level(level) = &payload
        && needs_proof(level)
    {
        match block_on(RunSearch::new(level, proof.as_ref(), &scores).find()) {
            Some(found) => run = found.to_attach(level),
            None => packs::note_uncleared(&level.title),
        }
    }
    let name = argument_label(argument);
    let code = payload.to_code_sent_by("", run);
    Ok(code.map_err(|error| format!("{name}: cannot make its code: {error}"))?)
}

/// Looks up who played a replay file.
pub(super) fn player_of_replay(replay: &Path) -> String {
    stored_scores().player_of(replay).to_owned()
}

/// Reads the player's scores without changing them. They are empty if they cannot be read.
fn stored_scores() -> Scores {
    let scores = format::read(&Store::for_current_user().scores_path());
    scores.ok().flatten().unwrap_or_default()
}
