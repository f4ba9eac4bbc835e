//! What the arguments of `play` and `edit` mean for the window.

use std::path::Path;

use super::{CliError, GameArgs, player_of};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{
            bots::{Strength, played_by_bots},
            replay::FULL_SPEED,
        },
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

pub(super) fn for_play(args: &GameArgs) -> Result<FirstScreen, CliError> {
    if !is_built_in_name(&args.level) && args.level.is_dir() {
        if args.players.is_some_and(|players| players != 1) || args.bots > 0 {
            return Err(CliError::Usage(
                "a folder's list seats only 1 player; name one of its levels".to_owned(),
            ));
        }
        return Ok(FirstScreen::Folder(
            LevelFolder::read(&args.level)?,
            args.options(),
        ));
    }
    let listing = match LoadedContent::from_argument(&args.level)? {
        LoadedContent::Level(listing) => listing,
        // A race is only fair with the challenger's own seed and difficulty.
        LoadedContent::Challenge(recording) => return Ok(FirstScreen::Challenge(recording)),
        LoadedContent::Replay(recording) => {
            return Ok(FirstScreen::Replay(
                recording.with_player_name(&player_of(&args.level)),
            ));
        }
    };
    let options = args.options_for(&listing.level)?;
    if !options.is_party() && args.bots > 0 {
        let seed = library::seed_for(&listing.level, args.seed);
        // A lone bot's game is there to be watched, and must leave no score, so it is shown as a replay.
        let game = played_by_bots(&listing.level, options.with_seed(seed), &[Strength::Hard]);
        return Ok(FirstScreen::Replay(Recording::from_game(
            &game,
            "The autopilot",
            FULL_SPEED,
        )));
    }
    // With neither flag, a level that needs a party opens the screen where one gathers.
    let is_seated = options.is_party() && (args.players.is_some() || args.bots > 0);
    let party = if is_seated {
        Party::at_keyboard(options.players(), args.bots)
    } else {
        Party::default()
    };
    Ok(FirstScreen::Level {
        listing,
        options,
        keeps_seed: args.seed.is_some(),
        party,
    })
}

pub(super) fn for_edit(name: Option<&Path>) -> Result<FirstScreen, CliError> {
    let Some(name) = name else {
        return Ok(FirstScreen::Editor(None));
    };
    // A file is opened even with a mistake in it, since the editor is where that gets mended.
    let is_file = !is_built_in_name(name) && name.is_file();
    match if is_file {
        EditableLevel::read(name)
    } else {
        EditableLevel::copy_of(&LevelEntry::from_argument(name)?.level)
    } {
        Ok(editable) => Ok(FirstScreen::Editor(Some(editable))),
        Err(refusal @ OpenEditorError::NoEditor(_)) => Err(CliError::Usage(refusal.to_string())),
        Err(OpenEditorError::BadFile(cause)) => Err(CliError::File(cause)),
    }
}

fn is_built_in_name(name: &Path) -> bool {
    name.to_str()
        .is_some_and(|name| Level::built_in(name).is_some())
}
