//! Choosing a level and a difficulty, among thumbnails that show each level's medal and best result.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::practice;
use crate::{
    grid::level::{
        game_kind::{GameKind, Pace},
        loaded::{Level, Options},
        medals::Measure,
        source::printable,
    },
    shell::{
        menus::{
            editor,
            framework::{
                screen::{MenuContext, Screen},
                stack::MenuStack,
            },
            settings::general::add_difficulty,
        },
        platform::{self, TransferRequest},
        play::{Backdrop, GameSetup, PlayFile, StartGame},
        storage::{
            files::printable_path,
            library::{self, LevelEntry, LevelFolder},
            scores::Scores,
        },
    },
    view::{
        skins::skin_of,
        theme::format_result,
        ui::{Artwork, NoteStyle, PageLayout, RowShape, icons},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(
        |request: On<ShowLevelFolder>, mut menus: ResMut<MenuStack>, known: MenuContext| {
            show(&mut menus, &known, request.0.clone(), Vec::new(), request.1);
        },
    );
}

/// Asks for a list of a folder's levels, which start with these options.
#[derive(Event)]
pub(crate) struct ShowLevelFolder(pub LevelFolder, pub Options);

/// Lists a game's built-in levels, then those in the player's own folder.
pub(crate) fn open(
    In(kind): In<&'static GameKind>,
    mut menus: ResMut<MenuStack>,
    known: MenuContext,
) {
    let (mut listings, mut broken) = (library::built_in_levels(kind), Vec::new());
    for path in library::files_in(&known.store.levels_folder()) {
        match LevelEntry::read(&path) {
            Ok(listing) if listing.level.kind.id == kind.id => listings.push(listing),
            Err(_) if library::looks_like_level_of(kind, &path) => broken.push(path),
            _ => {}
        }
    }
    show(
        &mut menus,
        &known,
        LevelFolder {
            name: kind.title.to_owned(),
            levels: listings,
        },
        broken,
        Options::default(),
    );
}

/// Whether a level counts towards "12 of 40": a puzzle once solved, and any other once it has a medal to show.
fn is_done(scores: &Scores, level: &Level) -> bool {
    let needs_medal = level.kind.measure != Measure::Moves && level.data.medals.is_some();
    if needs_medal {
        scores.medal(level).is_some()
    } else {
        scores.best(level).is_some()
    }
}

/// Opens with the cursor on the first level that is still to do.
fn show(
    menus: &mut MenuStack,
    known: &MenuContext,
    LevelFolder {
        name,
        levels: listings,
    }: LevelFolder,
    broken: Vec<PathBuf>,
    options: Options,
) {
    let has_difficulty = listings
        .iter()
        .any(|listing| listing.level.data.has_difficulty);
    let to_do = listings
        .iter()
        .position(|listing| !is_done(&known.scoreboard.scores, &listing.level));
    menus.push_at(
        usize::from(has_difficulty) + to_do.unwrap_or(0),
        move |known: &MenuContext, cursor| {
            let done = listings
                .iter()
                .filter(|listing| is_done(&known.scoreboard.scores, &listing.level))
                .count();
            let mut screen = Screen::new(PageLayout::Side, &name);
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
                if screen.row_count() == cursor {
                    describe(&mut screen, known, &listing.level, options);
                }
                add_level(&mut screen, known, listing, number, options);
            }
            for listing in listings
                .iter()
                .filter(|listing| listing.level.data.is_campaign)
            {
                practice::add_row(&mut screen, known, cursor, listing);
            }
            add_broken(&mut screen, &broken, options);
            screen.row("Add your own").opens(adding);
            screen
        },
    );
}

fn adding(known: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Your own levels");
    screen.note(
        NoteStyle::Plain,
        "Make one in the editor, paste a friend's code, or drop a level file on this window.",
    );
    if platform::IS_DESKTOP {
        screen.note(
            NoteStyle::Plain,
            format!(
                "A file is listed if it is kept in {}",
                printable_path(&known.store.levels_folder())
            ),
        );
    }
    screen.button("Make a level").runs(editor::begin, ());
    screen
        .button("Paste a code")
        .sends(TransferRequest::Paste)
        .button("Open a file")
        .sends(TransferRequest::Open);
    screen.with_back_row()
}

/// The title of the chapter that a level opens, or of the player's own levels where they follow chapters.
fn heading_over(listings: &[LevelEntry], index: usize) -> Option<&'static str> {
    let LevelEntry { level, path } = &listings[index];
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
pub(crate) fn add_broken(screen: &mut Screen, paths: &[PathBuf], options: Options) {
    for path in paths {
        screen
            .row(printable_path(path.file_name().map_or(path, Path::new)))
            .value("has a mistake");
        screen.sends(PlayFile(path.clone(), options));
    }
}

fn about_difficulty(listings: &[LevelEntry]) -> String {
    let unmoved = listings
        .iter()
        .find(|listing| !listing.level.data.has_difficulty);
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
    known: &MenuContext,
    listing: &LevelEntry,
    number: usize,
    options: Options,
) {
    let (level, scores) = (&listing.level, &known.scoreboard.scores);
    // A roguelike makes its maps up, and the first moment of one is mostly dark.
    let is_the_game = level.kind.pace == Pace::TurnBased && library::is_built_in(level);
    let art = if is_the_game {
        Artwork::Sheet(skin_of(level.kind).cover)
    } else {
        Artwork::Map(level.clone(), options)
    };
    screen
        .row(printable(&level.title))
        .art(RowShape::Thumbnail(Some(number)), art);
    screen.value(
        scores
            .best(level)
            .map(|best| format_result(level.kind.measure, best))
            .unwrap_or_default(),
    );
    screen.badge(level.data.medals.map(|_| icons::medal(scores.medal(level))));
    screen.sends(StartGame(GameSetup::new(
        listing.clone(),
        options.with_difficulty(known.settings.difficulty),
    )));
}

fn describe(screen: &mut Screen, known: &MenuContext, level: &Level, options: Options) {
    let read = &level.data;
    let about = if read.about.is_empty() {
        format!(
            "{} × {}: {}.",
            read.size.x, read.size.y, read.contents_summary
        )
    } else {
        printable(&read.about)
    };
    let next = level.next_medal(known.scoreboard.scores.best(level));
    let next = next.map(|(medal, mark)| {
        format!(
            " {}: {}.",
            medal.name(),
            format_result(level.kind.measure, mark)
        )
    });
    let next = level
        .par()
        .map(|par| format!(" Par: {}.", format_result(Measure::Moves, par)))
        .or(next);
    screen
        .caption(about + &next.unwrap_or_default())
        .backdrop(Backdrop::Picture(level.clone(), options));
}
