//! `duckman play` and `duckman edit`: choosing the window's first screen from their arguments.

use std::path::Path;

use super::{diagnostics::CliError, game_args::GameArgs, share::player_of_replay};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{bot_strength::Strength, bots::played_by_bots, replay::FULL_SPEED},
    },
    shell::{
        first_screen::FirstScreen,
        party::Party,
        storage::{
            content::LoadedContent,
            editable::{EditableLevel, OpenEditorError},
            library::{self, LevelEntry, LevelFolder},
            recording::Recording,
        },
    },
};

/// Loads whatever `duckman play` was given, and returns the screen that shows it.
pub(super) fn for_play(args: &GameArgs) -> Result<FirstScreen, CliError> {
    if !is_built_in_name(&args.level) && args.level.is_dir() {
        return for_folder(args);
    }
    match LoadedContent::from_argument(&args.level)? {
        LoadedContent::Level(entry) => for_level(entry, args),
        // The flags are ignored: a race is only fair with the challenger's seed and difficulty.
        LoadedContent::Challenge(recording) => Ok(FirstScreen::Challenge(recording)),
        LoadedContent::Replay(recording) => {
            let player_name = player_of_replay(&args.level);
            Ok(FirstScreen::Replay(
                recording.with_player_name(&player_name),
            ))
        }
    }
}

fn for_folder(args: &GameArgs) -> Result<FirstScreen, CliError> {
    if args.players.is_some_and(|players| players != 1) || args.bots > 0 {
        return Err(CliError::Usage(
            "a folder can be opened for only 1 player; name one of its levels instead".to_owned(),
        ));
    }
    let folder = LevelFolder::read(&args.level)?;
    Ok(FirstScreen::Folder(folder, args.options()))
}

fn for_level(entry: LevelEntry, args: &GameArgs) -> Result<FirstScreen, CliError> {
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
    Ok(FirstScreen::Level {
        level_entry: entry,
        options,
        keeps_seed: args.seed.is_some(),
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
