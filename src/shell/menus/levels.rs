//! Choosing a level and a difficulty, among thumbnails that show each level's medal and best result.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    making, practice,
    screen::{Known, Screen},
    settings::add_difficulty,
    stack::Menus,
};
use crate::{
    grid::{
        kind::{GameKind, Pace},
        level::{Level, Options},
        medals::Measure,
        source::printable,
    },
    shell::{
        platform::{self, Transfer},
        play::{Backdrop, PlayFile, Setup, StartGame},
        storage::{
            files::shown,
            library::{self, Folder, Listing},
            scores::Scores,
        },
    },
    view::{
        skins::skin_of,
        theme::measured,
        ui::{Art, Layout, Shape, Tone, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |request: On<ShowFolder>, mut menus: ResMut<Menus>, known: Known| {
            show(&mut menus, &known, request.0.clone(), Vec::new(), request.1);
        },
    );
}

/// Asks for a list of a folder's levels, which start with these options.
#[derive(Event)]
pub(crate) struct ShowFolder(pub Folder, pub Options);

/// Lists a game's built-in levels, then those in the player's own folder.
pub(super) fn open(In(kind): In<&'static GameKind>, mut menus: ResMut<Menus>, known: Known) {
    let (mut listings, mut broken) = (library::built_in(kind), Vec::new());
    for path in library::files_in(&known.store.levels_folder()) {
        match Listing::read(&path) {
            Ok(listing) if listing.level.kind.id == kind.id => listings.push(listing),
            Err(_) if library::may_be_meant_for(kind, &path) => broken.push(path),
            _ => {}
        }
    }
    show(
        &mut menus,
        &known,
        Folder {
            name: kind.title.to_owned(),
            listings,
        },
        broken,
        Options::default(),
    );
}

/// Whether a level counts towards "12 of 40": a puzzle once solved, and any other once it has a medal to show.
fn is_done(scores: &Scores, level: &Level) -> bool {
    let needs_medal = level.kind.measure != Measure::Moves && level.blueprint.medals.is_some();
    if needs_medal {
        scores.medal(level).is_some()
    } else {
        scores.best(level).is_some()
    }
}

/// Opens with the cursor on the first level that is still to do.
fn show(
    menus: &mut Menus,
    known: &Known,
    Folder { name, listings }: Folder,
    broken: Vec<PathBuf>,
    options: Options,
) {
    let has_difficulty = listings
        .iter()
        .any(|listing| listing.level.blueprint.has_difficulty);
    let to_do = listings
        .iter()
        .position(|listing| !is_done(&known.ledger.scores, &listing.level));
    menus.push_at(
        usize::from(has_difficulty) + to_do.unwrap_or(0),
        move |known: &Known, cursor| {
            let done = listings
                .iter()
                .filter(|listing| is_done(&known.ledger.scores, &listing.level))
                .count();
            let mut screen = Screen::new(Layout::Side, &name);
            screen.aside(format!("{done} of {}", listings.len()));
            describe(&mut screen, known, &listings[0].level, options);
            if has_difficulty {
                add_difficulty(&mut screen, known);
                if cursor == 0 {
                    screen.caption(about_difficulty(&listings));
                }
            }
            for (listing, number) in listings.iter().zip(1..) {
                if let Some(heading) = heading_over(&listings, number - 1) {
                    screen.heading(heading);
                }
                if screen.rows() == cursor {
                    describe(&mut screen, known, &listing.level, options);
                }
                add_level(&mut screen, known, listing, number, options);
            }
            for listing in listings
                .iter()
                .filter(|listing| listing.level.blueprint.is_campaign)
            {
                practice::add_row(&mut screen, known, cursor, listing);
            }
            add_broken(&mut screen, &broken, options);
            screen.row("Add your own").opens(adding);
            screen
        },
    );
}

fn adding(known: &Known, _cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Wide, "Your own levels");
    screen.note(
        Tone::Plain,
        "Make one in the editor, paste a friend's code, or drop a level file on this window.",
    );
    if platform::IS_DESKTOP {
        screen.note(
            Tone::Plain,
            format!(
                "A file is listed if it is kept in {}",
                shown(&known.store.levels_folder())
            ),
        );
    }
    screen.button("Make a level").runs(making::begin, ());
    screen
        .button("Paste a code")
        .sends(Transfer::Paste)
        .button("Open a file")
        .sends(Transfer::Open);
    screen.with_back_row()
}

/// The title of the chapter that a level opens, or of the player's own levels where they follow chapters.
fn heading_over(listings: &[Listing], index: usize) -> Option<&'static str> {
    let Listing { level, path } = &listings[index];
    let follows_built_in = index
        .checked_sub(1)
        .is_some_and(|before| listings[before].path.is_none());
    if path.is_some() {
        return (follows_built_in && !level.kind.chapters.is_empty()).then_some("Your own");
    }
    level
        .kind
        .chapters
        .iter()
        .find(|(first, _)| *first == level.id)
        .map(|&(_, title)| title)
}

/// Lists files that cannot be read. Selecting one shows why.
pub(super) fn add_broken(screen: &mut Screen, paths: &[PathBuf], options: Options) {
    for path in paths {
        screen
            .row(shown(path.file_name().map_or(path, Path::new)))
            .value("has a mistake");
        screen.sends(PlayFile(path.clone(), options));
    }
}

fn about_difficulty(listings: &[Listing]) -> String {
    let unmoved = listings
        .iter()
        .find(|listing| !listing.level.blueprint.has_difficulty);
    let unmoved = unmoved.map(|listing| {
        format!(
            " {} is the same at all five.",
            printable(&listing.level.title)
        )
    });
    format!(
        "Higher is harder. A medal can be won at any of them.{}",
        unmoved.unwrap_or_default()
    )
}

fn add_level(
    screen: &mut Screen,
    known: &Known,
    listing: &Listing,
    number: usize,
    options: Options,
) {
    let (level, scores) = (&listing.level, &known.ledger.scores);
    // A roguelike makes its maps up, and the first moment of one is mostly dark.
    let is_the_game = level.kind.pace == Pace::Turns && library::is_built_in(level);
    let art = if is_the_game {
        Art::Sheet(skin_of(level.kind).cover)
    } else {
        Art::Map(level.clone(), options)
    };
    screen
        .row(printable(&level.title))
        .pictured(Shape::Thumbnail(Some(number)), art);
    screen.value(
        scores
            .best(level)
            .map(|best| measured(level.kind.measure, best))
            .unwrap_or_default(),
    );
    screen.badge(
        level
            .blueprint
            .medals
            .map(|_| icons::medal(scores.medal(level))),
    );
    screen.sends(StartGame(Setup::new(
        listing.clone(),
        options.with_difficulty(known.settings.difficulty),
    )));
}

fn describe(screen: &mut Screen, known: &Known, level: &Level, options: Options) {
    let read = &level.blueprint;
    let about = if read.about.is_empty() {
        format!("{} × {}: {}.", read.size.x, read.size.y, read.contents)
    } else {
        printable(&read.about)
    };
    let next = level.medal_after(known.ledger.scores.best(level));
    let next = next
        .map(|(medal, mark)| format!(" {}: {}.", medal.name(), measured(level.kind.measure, mark)));
    let next = level
        .par()
        .map(|par| format!(" Par: {}.", measured(Measure::Moves, par)))
        .or(next);
    screen
        .caption(about + &next.unwrap_or_default())
        .backdrop(Backdrop::Picture(level.clone(), options));
}
