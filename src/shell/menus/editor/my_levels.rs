//! The player's own levels and drafts: playing, editing, renaming, copying and deleting them.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::new_level;
use crate::{
    games::GAMES,
    grid::{
        editor::{draft::Draft, spec::Property},
        level::{loaded::Options, source::printable},
    },
    shell::{
        editor::OpenEditor,
        menus::{
            common::sharing::{Share, export},
            framework::{
                screen::{BuildScreen, CloseScreen, MenuContext, Screen},
                stack::MenuStack,
                text_entry::RequestText,
            },
        },
        mode::GoToTitle,
        platform::{self, TransferRequest},
        play::{Backdrop, GameSetup, PlayFile, StartGame},
        storage::{
            Store,
            code::SharePayload,
            drafts::StoredDraft,
            editable::EditableLevel,
            files::{has_invalid_bytes, printable_path},
            library::{self, LevelEntry},
            user_levels::rename_loses_bytes,
        },
    },
    view::ui::{Artwork, NoteStyle, PageLayout, RowShape},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(change);
}

/// Asks for a change to one of the player's files.
#[derive(Event, Clone)]
enum ChangeFile {
    Rename(PathBuf, String),
    /// With its title.
    Copy(PathBuf, String),
    Delete(PathBuf),
}

/// A file in the folder of levels, which may have a mistake.
#[derive(Clone)]
struct OwnLevel {
    path: PathBuf,
    title: String,
    listing: Option<LevelEntry>,
    can_be_edited: bool,
}

impl OwnLevel {
    fn read(path: PathBuf) -> Option<Self> {
        if let Ok(listing) = LevelEntry::read(&path) {
            let (title, can_be_edited) = (
                listing.level.title.clone(),
                listing.level.kind.editor_spec().is_some(),
            );
            return Some(Self {
                path,
                title,
                listing: Some(listing),
                can_be_edited,
            });
        }
        GAMES
            .iter()
            .find(|kind| library::looks_like_level_of(kind, &path))?;
        let draft = EditableLevel::read(&path)
            .ok()
            .map(|editable| editable.draft);
        let title = draft
            .as_ref()
            .map(Draft::name)
            .filter(|name| !name.is_empty());
        let title =
            title.unwrap_or_else(|| printable_path(path.file_name().map_or(&path, Path::new)));
        Some(Self {
            path,
            title,
            listing: None,
            can_be_edited: draft.is_some(),
        })
    }
}

pub(crate) fn open(In(()): In<()>, mut menus: ResMut<MenuStack>, store: Res<Store>) {
    let mut levels = Vec::from_iter(
        library::files_in(&store.levels_folder())
            .into_iter()
            .filter_map(OwnLevel::read),
    );
    levels.sort_by_key(|level| level.listing.is_none());
    let drafts = store.drafts();
    menus.push(move |known: &MenuContext, cursor| {
        let has_pictures = levels.iter().any(|level| level.listing.is_some());
        let mut screen = Screen::new(
            if has_pictures {
                PageLayout::Side
            } else {
                PageLayout::Wide
            },
            "My levels",
        );
        screen.caption("Select a level to play, edit, share, rename, copy or delete it.");
        for (own, index) in levels.iter().zip(0..) {
            screen
                .row(printable(&own.title))
                .opens(level_page(own.clone()));
            let Some(LevelEntry { level, .. }) = &own.listing else {
                screen.value("a draft, with a mistake");
                continue;
            };
            screen.value(level.kind.title).art(
                RowShape::Thumbnail(None),
                Artwork::Map(level.clone(), default()),
            );
            if index == 0 || index == cursor {
                screen.backdrop(Backdrop::Picture(level.clone(), default()));
            }
        }
        if !drafts.is_empty() {
            screen.heading("Not saved yet");
        }
        for kept in &drafts {
            screen
                .row(printable(&kept.draft.title()))
                .value(kept.changed.local_time().format("%F %R").to_string());
            screen.opens(draft_page(kept.clone()));
        }
        if screen.row_count() == 0 {
            screen.note(
                NoteStyle::Plain,
                "None yet. Make one, or paste a code that a friend has sent.",
            );
            let folder = platform::IS_DESKTOP.then(|| {
                format!(
                    "They are kept in {}",
                    printable_path(&known.store.levels_folder())
                )
            });
            screen.caption(folder.unwrap_or_default());
        }
        screen.button("Make a level").runs(new_level::open, ());
        screen
            .button("Paste a code")
            .sends(TransferRequest::Paste)
            .button("Open a file")
            .sends(TransferRequest::Open);
        screen.with_back_row()
    });
}

fn level_page(
    OwnLevel {
        path,
        title,
        listing,
        can_be_edited,
    }: OwnLevel,
) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let mut screen = Screen::new(
            if listing.is_some() {
                PageLayout::Side
            } else {
                PageLayout::Wide
            },
            printable(&title),
        );
        let options = Options::default().with_difficulty(known.settings.difficulty);
        if let Some(listing) = &listing {
            screen
                .caption(format!("{}.", listing.level.data.contents_summary))
                .backdrop(Backdrop::Picture(listing.level.clone(), options));
            screen
                .row("Play")
                .sends(StartGame(GameSetup::new(listing.clone(), options)));
        }
        if can_be_edited {
            screen.row("Edit").sends(OpenEditor::File(path.clone()));
        }
        match &listing {
            Some(LevelEntry { level, .. }) => screen
                .row("Share")
                .sends(Share(SharePayload::Level(level.clone())))
                .row("Save as a file")
                .runs(export, level.clone()),
            None => screen
                .row("See the mistake")
                .sends(PlayFile(path.clone(), options)),
        };
        let (file, old) = (path.clone(), title.clone());

        screen.row("Rename").sends(RequestText::new(
            ("Rename it", "Under a new name it has new scores."),
            &title,
            Property::MAX_NAME_LENGTH,
            move |commands, name| {
                if !name.is_empty() && name != old {
                    commands.run_system_cached_with(
                        change_or_ask,
                        ChangeFile::Rename(file.clone(), name.to_owned()),
                    );
                }
            },
        ));
        screen
            .row("Copy")
            .runs(change_or_ask, ChangeFile::Copy(path.clone(), title.clone()));
        screen
            .row("Delete")
            .opens(are_you_sure(path.clone(), printable(&title)));
        screen.with_back_row()
    }
}

fn draft_page(kept: StoredDraft) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let title = printable(&kept.draft.title());
        let mut screen = Screen::new(PageLayout::Wide, &title);
        screen.note(
            NoteStyle::Plain,
            "These changes have been kept, but not saved as a level.",
        );
        screen
            .row("Go on editing")
            .sends(OpenEditor::Draft(kept.clone()));
        screen.row("Delete the changes").opens(are_you_sure(
            kept.path.clone(),
            format!("The unsaved changes to {title}"),
        ));
        screen.with_back_row()
    }
}

fn are_you_sure(path: PathBuf, what: String) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Delete for good?");
        screen
            .note(NoteStyle::Plain, &what)
            .row("Keep it")
            .sends(CloseScreen);
        screen
            .row("Delete it")
            .sends(ChangeFile::Delete(path.clone()));
        screen
    }
}

/// Changes a file, but asks first if that would lose characters because the file is not UTF-8.
fn change_or_ask(In(change): In<ChangeFile>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let (loss, confirm) = match &change {
        ChangeFile::Rename(path, name) if rename_loses_bytes(path, name) => (
            "Renaming rewrites the file, so its unreadable characters would be lost.",
            "Rename anyway",
        ),
        ChangeFile::Copy(path, _) if has_invalid_bytes(path) => (
            "Its unreadable characters would be lost in the copy.",
            "Copy anyway",
        ),
        _ => {
            commands.trigger(change);
            return;
        }
    };
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "This file is not UTF-8");
        screen.note(NoteStyle::Plain, loss);
        screen.row("Cancel").sends(CloseScreen);
        screen.row(confirm).sends(change.clone());
        screen
    });
}

fn change(request: On<ChangeFile>, mut commands: Commands, store: Res<Store>) {
    match &*request {
        ChangeFile::Rename(path, name) => store.rename_level(path, name),
        ChangeFile::Copy(path, title) => store.copy_level(path, title),
        ChangeFile::Delete(path) => _ = store.remove(path),
    }
    // Every screen on the way here lists what was there before.
    commands.trigger(GoToTitle);
    commands.run_system_cached_with(open, ());
}
