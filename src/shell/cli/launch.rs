//! `duckman play`, `replay` and `edit`: choosing the window's first screen from their arguments.

use std::{path::Path, sync::Arc};

use super::{diagnostics::CliError, game_args::GameArgs, packs, share::player_of_replay, verify};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{bot_strength::Strength, bots::played_by_bots, replay::FULL_SPEED},
    },
    shell::{
        first_screen::FirstScreen,
        party::Party,
        platform,
        storage::{
            Store,
            clear_proof::ClearProof,
            code::{FoundCode, ReceivedCode},
            content::{LoadedContent, unverified::UnverifiedRecording},
            editable::{EditableLevel, OpenEditorError},
            library::{self, LevelEntry},
            pack::{data::Pack, folder::LevelFolder},
            recording::Recording,
        },
    },
};

/// Loads whatever `duckman play` was given, and returns the screen that shows it.
pub(super) fn for_play(args: &GameArgs) -> Result<FirstScreen, CliError> {
    #[cfg(feature = "online")]
    if let Some(invite) = crate::shell::online::Invite::find_in(&args.level.to_string_lossy()) {
        return Ok(FirstScreen::Invite(
            invite.map_err(|error| error.to_string())?,
        ));
    }
    if packs::is_folder(&args.level) {
        let folder = LevelFolder::read_unless_empty(&args.level)?;
        return for_pack(Arc::new(folder.pack), folder.codes, args);
    }
    if let Some(pack) = packs::named_by(&args.level) {
        return for_pack(pack?, Vec::new(), args);
    }
    match LoadedContent::from_argument(&args.level)? {
        LoadedContent::Level(entry) => for_level(entry, None, args, !platform::IS_DESKTOP),
        LoadedContent::Codes(list) if list.codes.len() > 1 => Ok(FirstScreen::Codes(list)),
        LoadedContent::Codes(list) => match list.only_code()? {
            ReceivedCode::Level {
                level,
                sender,
                proof,
            } => for_level(
                level.into(),
                Some((sender, proof)),
                args,
                !platform::IS_DESKTOP,
            ),
            ReceivedCode::Pack(pack) => for_pack(pack, Vec::new(), args),
            // The flags are ignored: a race is only fair with the challenger's seed and difficulty.
            ReceivedCode::Challenge(challenge) => {
                verify_if_short(&UnverifiedRecording::Challenge(challenge))?;
                Ok(FirstScreen::Codes(list))
            }
        },
        LoadedContent::Replay(recording) => for_recording(recording, &args.level),
    }
}

/// Loads whatever `duckman replay` was given, and returns the screen that shows it.
pub(super) fn for_replay(argument: &Path) -> Result<FirstScreen, CliError> {
    match LoadedContent::from_replay_argument(argument)? {
        LoadedContent::Codes(list) if list.codes.len() > 1 => Ok(FirstScreen::Codes(list)),
        content => for_recording(content.into_recording()?, argument),
    }
}

fn for_recording(recording: UnverifiedRecording, argument: &Path) -> Result<FirstScreen, CliError> {
    verify_if_short(&recording)?;
    let recording = recording.played_by(&player_of_replay(argument));
    Ok(FirstScreen::UnverifiedReplay(recording))
}

/// Lets a command report a bad game with its exit code, if that delays the window only briefly. The
/// window verifies every game itself, and shows its progress.
fn verify_if_short(recording: &UnverifiedRecording) -> Result<(), String> {
    if platform::IS_DESKTOP && !recording.is_long() {
        verify::run(recording.clone())?;
    }
    Ok(())
}

fn for_pack(
    pack: Arc<Pack>,
    codes: Vec<FoundCode>,
    args: &GameArgs,
) -> Result<FirstScreen, CliError> {
    if args.players.is_some_and(|players| players != 1) || args.bots > 0 {
        return Err(CliError::Usage(
            "a pack or a folder can be opened for only 1 player; name one of its levels instead"
                .to_owned(),
        ));
    }
    let options = args.options();
    Ok(FirstScreen::Pack {
        pack,
        codes,
        options,
    })
}

/// Chooses the screen for a level. `code` has the sender and the proof of a level from a code, and
/// `is_link` says whether the arguments came from a browser's address.
fn for_level(
    entry: LevelEntry,
    code: Option<(String, Option<ClearProof>)>,
    args: &GameArgs,
    is_link: bool,
) -> Result<FirstScreen, CliError> {
    let options = args.options_for(&entry.level)?;
    // A bot that plays alone must not earn a score, so its game is shown as a replay.
    if !options.is_party() && args.bots > 0 {
        let seed = library::seed_for(&entry.level, args.seed);
        let game = played_by_bots(&entry.level, options.with_seed(seed), &[Strength::Hard]);
        let recording = Recording::from_game(&game, "The autopilot", FULL_SPEED);
        return Ok(FirstScreen::Replay(recording));
    }
    // Without `--players` or `--bots` the party stays empty, so a party-only level opens the lobby.
    let has_seat_flags = args.players.is_some() || args.bots > 0;
    let party = if options.is_party() && has_seat_flags {
        Party::at_keyboard(options.players(), args.bots)
    } else {
        Party::default()
    };
    let keeps_seed = args.seed.is_some();
    // A page takes an unknown time to load, so a real-time game could start while nobody looks.
    let is_real_time_link = is_link && !entry.level.kind.pace.is_turn_based();
    if code.is_some() || is_real_time_link {
        let (sender, proof) = code.unzip();
        return Ok(FirstScreen::OfferedLevel {
            level_entry: entry,
            options,
            keeps_seed,
            party,
            sender,
            proof: proof.flatten(),
        });
    }
    Ok(FirstScreen::Level {
        level_entry: entry,
        options,
        keeps_seed,
        party,
    })
}

/// Loads whatever `duckman edit` was given, and returns the editor's screen.
pub(super) fn for_edit(argument: Option<&Path>) -> Result<FirstScreen, CliError> {
    let Some(argument) = argument else {
        return Ok(FirstScreen::Editor(None));
    };
    // A file is opened even if it is not playable, because the editor is the place to fix it.
    let editable = if !is_built_in_name(argument) && argument.is_file() {
        EditableLevel::read(argument)
    } else if let Some(stored) =
        EditableLevel::from_edit_argument(&Store::for_current_user(), argument)
    {
        stored
    } else {
        EditableLevel::copy_of(&LevelEntry::from_argument(argument)?.level)
    };
    match editable {
        Ok(editable) => Ok(FirstScreen::Editor(Some(editable))),
        Err(error @ OpenEditorError::NoEditor(_)) => Err(CliError::Usage(error.to_string())),
        Err(OpenEditorError::BadFile(message)) => Err(CliError::File(message)),
    }
}

fn is_built_in_name(name: &Path) -> bool {
    name.to_str()
        .is_some_and(|name| Level::built_in(name).is_some())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::shell::storage::code::SharePayload;

    #[derive(Parser)]
    struct PlayCommand {
        #[command(flatten)]
        args: GameArgs,
    }

    fn args_for(level: &str) -> GameArgs {
        PlayCommand::parse_from(["play", level]).args
    }

    #[test]
    fn only_a_code_or_a_link_to_a_real_time_game_waits_for_a_press() {
        let waits = |screen| matches!(screen, Ok(FirstScreen::OfferedLevel { .. }));
        let link_to = |name| {
            let level = Level::built_in(name).unwrap();
            for_level(level.into(), None, &args_for(name), true)
        };
        let cave = SharePayload::Level(Level::built_in("cave-01").unwrap());
        assert!(waits(for_play(&args_for(&cave.to_code().unwrap()))));
        assert!(waits(link_to("classic")));
        for screen in [link_to("cave-01"), for_play(&args_for("classic"))] {
            assert!(matches!(screen, Ok(FirstScreen::Level { .. })));
        }
    }
}
