//! Choosing a level and a difficulty, with a picture of the level's map.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    practice,
    screen::{BuildScreen, Known, Screen},
    settings::add_difficulty,
    stack::Menus,
};
use crate::{
    grid::{
        kind::{GameKind, Pace},
        level::{Options, count_of},
        source::printable,
    },
    shell::{
        platform,
        play::{Backdrop, PlayFile, Setup, StartGame},
        storage::{
            Store,
            files::shown,
            library::{self, Folder, Listing},
        },
    },
    view::{theme::grouped, ui::Layout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|request: On<ShowFolder>, mut menus: ResMut<Menus>| {
        menus.push(list(request.0.clone(), Vec::new(), request.1));
    });
}

/// Asks for a list of a folder's levels, which start with these options.
#[derive(Event)]
pub(crate) struct ShowFolder(pub Folder, pub Options);

/// Lists a game's built-in levels, then those in the player's own folder.
pub(super) fn open(In(kind): In<&'static GameKind>, mut menus: ResMut<Menus>, store: Res<Store>) {
    let (mut listings, mut broken) = (library::built_in(kind), Vec::new());
    for path in library::files_in(&store.levels_folder()) {
        match Listing::read(&path) {
            Ok(listing) if listing.level.kind.id == kind.id => listings.push(listing),
            Err(_) if library::may_be_meant_for(kind, &path) => broken.push(path),
            _ => {}
        }
    }
    menus.push(list(Folder { name: kind.title.to_owned(), listings }, broken, Options::default()));
}

fn list(Folder { name, listings }: Folder, broken: Vec<PathBuf>, options: Options) -> impl BuildScreen {
    move |known: &Known, cursor| {
        let mut screen = Screen::new(Layout::Side, &name);
        if platform::IS_DESKTOP {
            let folder = shown(&known.store.levels_folder());
            screen.caption(format!("Drop a level on this window, or keep your own in {folder}"));
        }
        screen.backdrop(Backdrop::Picture(listings[0].level.clone(), options));
        for listing in &listings {
            add_row(&mut screen, known, cursor, listing, options);
            if listing.level.blueprint.is_campaign {
                practice::add_row(&mut screen, cursor, listing);
            }
        }
        for path in &broken {
            screen.row(shown(path.file_name().map_or(path, Path::new))).value("has a mistake");
            screen.sends(PlayFile(path.clone(), options));
        }
        screen.with_back_row()
    }
}

/// Adds a row that starts a level. Under the cursor it also shows the level, and offers its choices.
pub(super) fn add_row(screen: &mut Screen, known: &Known, cursor: usize, listing: &Listing, options: Options) {
    let (level, scores) = (&listing.level, &known.ledger.scores);
    let options = options.with_difficulty(known.settings.difficulty);
    screen.row(printable(&level.title)).sends(StartGame(Setup::new(listing.clone(), options)));
    if let Some(moves) = scores.fewest_moves(level).filter(|_| level.kind.pace == Pace::Puzzle) {
        screen.value(format!("✓ {}", count_of(moves, "move", "moves")));
    }
    if screen.rows() - 1 == cursor {
        let read = &level.blueprint;
        let about = if read.about.is_empty() {
            format!("{} × {}: {}.", read.size.x, read.size.y, read.contents)
        } else {
            printable(&read.about)
        };
        let best = scores.best(level, &options).map(|best| format!(" Best: {}.", grouped(best)));
        screen.caption(about + &best.unwrap_or_default()).backdrop(Backdrop::Picture(level.clone(), options));
        if read.has_difficulty {
            add_difficulty(screen, options.difficulty());
        }
    }
}
