//! Choosing a level and a difficulty, with a picture of the level's map.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::practice;
use crate::{
    grid::{
        kind::{GameKind, Pace},
        level::{DIFFICULTIES, Options, count_of},
        source::printable,
    },
    shell::{
        attract::Backdrop,
        files::shown,
        library::{self, Listing},
        menu::{self, Screen},
        platform,
        play::{self, Setup},
        storage::{Store, scores::Ledger, settings::Settings},
        watch,
    },
    view::{theme::grouped, ui::Layout},
};

/// A game's built-in levels, then those in the player's own folder.
pub(super) fn open(world: &mut World, kind: &'static GameKind) {
    let (mut listings, mut broken) = (library::built_in(kind), Vec::new());
    for path in library::files_in(&world.resource::<Store>().levels_folder()) {
        match Listing::read(&path) {
            Ok(listing) if listing.level.kind.id == kind.id => listings.push(listing),
            Err(_) if library::may_be_meant_for(kind, &path) => broken.push(path),
            _ => {}
        }
    }
    open_list(world, kind.title.to_owned(), listings, broken, Options::default());
}

/// What opens a list of the levels in `folder`, skipping its other files.
pub(in crate::shell) fn of_folder(folder: &Path, options: Options) -> Result<impl FnOnce(&mut World) + use<>, String> {
    let listings: Vec<Listing> = library::files_in(folder).iter().filter_map(|path| Listing::read(path).ok()).collect();
    if listings.is_empty() {
        return Err(format!("{}: none of the files in this folder is a level", shown(folder)));
    }
    let title = shown(folder.file_name().map_or(folder, Path::new));
    Ok(move |world: &mut World| open_list(world, title, listings, Vec::new(), options))
}

fn open_list(world: &mut World, title: String, listings: Vec<Listing>, broken: Vec<PathBuf>, options: Options) {
    menu::open(world, move |world, cursor| {
        let mut screen = Screen::new(Layout::Side, title.clone());
        let folder = shown(&world.resource::<Store>().levels_folder());
        if platform::IS_DESKTOP {
            screen.caption(format!("Drop a level on this window, or keep your own in {folder}"));
        }
        screen.backdrop(Backdrop::Picture(listings[0].level.clone(), options));
        for listing in &listings {
            add_row(&mut screen, world, cursor, Setup::new(listing.clone(), options));
            if listing.level.blueprint.is_campaign {
                practice::add_row(&mut screen, cursor, listing);
            }
        }
        for path in broken.clone() {
            screen.row(shown(path.file_name().map_or(&path, Path::new))).value("has a mistake");
            screen.on_select(move |world| watch::play_file(world, &path, options));
        }
        screen.with_back_row()
    });
}

/// A row that starts a level. Under the cursor it also shows the level, and offers its choices.
pub(super) fn add_row(screen: &mut Screen, world: &World, cursor: usize, mut setup: Setup) {
    setup.options.difficulty = world.resource::<Settings>().difficulty;
    let level = &setup.listing.level;
    screen.row(printable(&level.title));
    if let Some(moves) =
        world.resource::<Ledger>().scores.fewest_moves(level).filter(|_| level.kind.pace == Pace::Puzzle)
    {
        screen.value(format!("✓ {}", count_of(moves, "move", "moves")));
    }
    if screen.rows() - 1 == cursor {
        let read = &level.blueprint;
        let about = if read.about.is_empty() {
            format!("{} × {}: {}.", read.size.x, read.size.y, read.contents)
        } else {
            printable(&read.about)
        };
        let best = world.resource::<Ledger>().scores.best(level, &setup.options);
        screen.caption(about + &best.map(|best| format!(" Best: {}.", grouped(best))).unwrap_or_default());
        screen.backdrop(Backdrop::Picture(level.clone(), setup.options));
        if read.has_difficulty {
            add_difficulty(screen, setup.options.difficulty);
        }
    }
    screen.on_select(|world| play::choose(world, setup));
}

pub(super) fn add_difficulty(screen: &mut Screen, difficulty: u8) {
    screen.value(format!("Difficulty {difficulty}")).on_turn(move |world, step| {
        let chosen = difficulty.saturating_add_signed(step as i8).clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
        Settings::change(world, |settings| settings.difficulty = chosen);
    });
}
