//! What the arguments of `play` and `edit` mean for the window.

use std::path::Path;

use super::{Failure, GameArgs, known_scores};
use crate::{
    grid::{
        bots::{Strength, played_by_bots},
        draft::Draft,
        level::Level,
        replay::FULL_SPEED,
    },
    shell::{
        first_screen::FirstScreen,
        party::Party,
        storage::{
            code::Parcel,
            files::read_level_text,
            library::{self, Folder, Listing},
            recording::Recording,
            replays,
        },
    },
};

pub(super) fn for_play(args: &GameArgs) -> Result<FirstScreen, Failure> {
    let is_name = args.level.to_str().is_some_and(|name| Level::built_in(name).is_some());
    if !is_name && args.level.is_dir() {
        if args.players.is_some_and(|players| players != 1) || args.bots > 0 {
            return Err(Failure::Usage("a folder's list seats only 1 player; name one of its levels".to_owned()));
        }
        return Ok(FirstScreen::Folder(Folder::read(&args.level)?, args.options()));
    }
    // Only a plain file can be read twice.
    if !is_name && args.level.is_file() && replays::is_one(&args.level) {
        return Ok(FirstScreen::Replay(replays::named(&args.level, &known_scores())?));
    }
    let listing = match Parcel::named(&args.level).filter(|_| !is_name).transpose()? {
        // A race is only fair with the challenger's own seed and difficulty.
        Some(Parcel::Challenge(recording)) => return Ok(FirstScreen::Challenge(recording)),
        Some(Parcel::Level(level)) => level.into(),
        None => Listing::named(&args.level)?,
    };
    let options = args.options_for(&listing.level)?;
    if !options.is_party() && args.bots > 0 {
        let seed = library::seed_for(&listing.level, args.seed);
        // A lone bot's game is there to be watched, and must leave no score, so it is shown as a replay.
        let game = played_by_bots(&listing.level, options.with_seed(seed), &[Strength::Hard]);
        return Ok(FirstScreen::Replay(Recording::of(&game, "The autopilot", FULL_SPEED)));
    }
    // With neither flag, a level that needs a party opens the screen where one gathers.
    let is_seated = options.is_party() && (args.players.is_some() || args.bots > 0);
    let party = if is_seated { Party::at_keyboard(options.players(), args.bots) } else { Party::default() };
    Ok(FirstScreen::Level { listing, options, keeps_seed: args.seed.is_some(), party })
}

pub(super) fn for_edit(name: Option<&Path>) -> Result<FirstScreen, Failure> {
    let Some(name) = name else { return Ok(FirstScreen::Editor(None)) };
    let is_name = name.to_str().is_some_and(|name| Level::built_in(name).is_some());
    // A file is opened even with a mistake in it, since the editor is where that gets mended.
    let (opened, file) = if !is_name && name.is_file() && Parcel::named(name).is_none() {
        let source = read_level_text(name)?;
        (Draft::from_source(&source).map_err(|error| error.to_string())?, Some((name.to_owned(), source.text)))
    } else {
        let level = Listing::named(name)?.level;
        (Draft::of(&level).ok_or(level.kind), None)
    };
    let draft = opened
        .map_err(|kind| Failure::Usage(format!("{} has no editor; its levels are written as text", kind.title)))?;
    Ok(FirstScreen::Editor(Some((draft, file))))
}
