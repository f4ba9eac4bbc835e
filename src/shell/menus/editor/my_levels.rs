//! The "My levels" screens, for playing, editing, renaming, copying and deleting levels.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    new_level::add_new_level_buttons,
    packs::{EditPack, new_pack_request},
};
use crate::{
    games::GAMES,
    grid::{
        editor::properties::Property,
        level::text::{pluralise, printable},
        sim::options::Options,
    },
    shell::{
        editor::OpenEditor,
        menus::{
            common::{
                code_list::add_code_rows,
                packs::OpenPack,
                sharing::{Share, export_level},
                user_levels::{ShowMyLevels, add_export_row},
            },
            framework::{
                context::MenuContext,
                screen::{BuildScreen, Screen},
                stack::MenuStack,
                text_entry::RequestText,
            },
        },
        mode::GoToMainMenu,
        platform,
        play::{Backdrop, GameSetup, OpenFailed, PlayFile, StartGame},
        storage::{
            Store,
            code::{SharePayload, codes_in_file},
            draft_store::DraftStore,
            drafts::StoredDraft,
            editable::EditableLevel,
            files::{has_invalid_bytes, printable_file_name, printable_path},
            library::{self, LevelEntry},
            pack::{data::Pack, folder::LevelFolder},
            renaming::rename_level,
            score_store::ScoreStore,
            user_levels::rename_loses_bytes,
        },
    },
    view::ui::{Artwork, PageLayout, RowShape},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_file).add_observer(show_my_levels);
}

/// Changes one of the player's files, and then shows My levels again.
#[derive(Event, Clone)]
enum ChangeFile {
    Rename { path: PathBuf, new_name: String },
    Copy { path: PathBuf, title: String },
    Delete { path: PathBuf },
    DeleteDraft(StoredDraft),
}

/// A file in the player's levels folder.
#[derive(Clone)]
struct UserLevelFile {
    path: PathBuf,
    title: String,
    /// This is `None` if the file has an error and cannot be played.
    entry: Option<LevelEntry>,
    can_be_edited: bool,
}

impl UserLevelFile {
    fn playable(path: PathBuf, entry: LevelEntry) -> Self {
        Self {
            path,
            title: entry.level.title.clone(),
            can_be_edited: entry.level.kind.editor_spec().is_some(),
            entry: Some(entry),
        }
    }

    /// Returns `None` for a file that is not meant to be a level, such as a licence.
    fn unplayable(path: PathBuf) -> Option<Self> {
        let looks_like_level = GAMES
            .iter()
            .any(|kind| library::looks_like_level_of(kind, &path));
        if !looks_like_level {
            return None;
        }
        // The editor can open many files that cannot be played, such as a maze with no duck.
        let editable = EditableLevel::read(&path).ok();
        let title = editable
            .as_ref()
            .map(|editable| editable.draft.name())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| printable_file_name(&path));
        Some(Self {
            path,
            title,
            entry: None,
            can_be_edited: editable.is_some(),
        })
    }
}

/// Opens the list of the player's level files and unsaved drafts.
pub(crate) fn open_my_levels(
    mut menus: ResMut<MenuStack>,
    draft_store: Res<DraftStore>,
    store: Res<Store>,
) {
    let mut files = Vec::new();
    let mut codes = Vec::new();
    for path in store.loose_level_files() {
        if let Ok(entry) = LevelEntry::read(&path) {
            files.push(UserLevelFile::playable(path, entry));
        } else if let Some(found) = codes_in_file(&path) {
            codes.extend(found);
        } else {
            files.extend(UserLevelFile::unplayable(path));
        }
    }
    // Files with errors have no thumbnail, so they go after those that do.
    files.sort_by_key(|file| file.entry.is_none());
    let read_pack = |folder: PathBuf| {
        let pack = LevelFolder::read(&folder).map(|read| Arc::new(read.pack));
        (folder, pack)
    };
    let packs: Vec<_> = store.pack_folders().into_iter().map(read_pack).collect();
    let has_thumbnails = !packs.is_empty() || files.iter().any(|file| file.entry.is_some());
    let layout = layout_for(has_thumbnails);
    let drafts = draft_store.list(&store);

    menus.push(move |context: &MenuContext, cursor| {
        let mut screen = Screen::new(layout, "My levels");
        if !packs.is_empty() {
            screen.heading("Packs");
            for (folder, pack) in &packs {
                add_pack_row(&mut screen, context, cursor, folder, pack);
            }
            screen.heading(if files.is_empty() { "" } else { "Levels" });
        }
        for file in &files {
            add_file_row(&mut screen, cursor, file);
        }
        add_code_rows(&mut screen, &codes);
        if !drafts.is_empty() {
            screen.heading("Unsaved drafts");
        }
        for stored in &drafts {
            let status = match stored.checksum {
                Some(_) => stored.changed.local_time().format("%F %R").to_string(),
                None => "Not saved".to_owned(),
            };
            screen
                .row(printable(&stored.draft.title()))
                .value(status)
                .opens(draft_screen(stored.clone()));
        }
        if cursor < packs.len() {
            let folder = printable_file_name(&packs[cursor].0);
            screen.caption(format!(
                "Select a pack to play, edit or share it. This one's folder is {folder}."
            ));
        } else if screen.row_count() > 0 {
            screen.caption("Select a level to play, edit, share, rename, copy or delete it.");
        } else {
            screen.text("No levels yet. Make one, or paste a code from a friend.");
            if platform::IS_DESKTOP {
                let folder = printable_path(&context.store.levels_folder());
                screen.caption(format!("Levels are saved in {folder}"));
            }
        }
        add_new_level_buttons(&mut screen);
        screen.button("Make a pack").sends(new_pack_request());
        screen.with_back_button()
    });
}

fn show_my_levels(_: On<ShowMyLevels>, mut commands: Commands) {
    commands.trigger(GoToMainMenu);
    commands.run_system_cached(open_my_levels);
}

fn add_pack_row(
    screen: &mut Screen,
    context: &MenuContext,
    cursor: usize,
    folder: &Path,
    pack: &Result<Arc<Pack>, String>,
) {
    let pack = match pack {
        Ok(pack) => pack,
        Err(cause) => {
            let (title, cause) = ("Cannot open this pack", cause.clone());
            let row = screen.row(printable_file_name(folder));
            row.value("has an error").sends(OpenFailed { title, cause });
            return;
        }
    };
    let is_previewed = screen.row_count() == 0 || screen.is_next_row(cursor);
    screen.row(pack.title());
    let Some((_, first)) = pack.playable().next() else {
        screen.value(pluralise(pack.levels.len(), "level", "levels"));
        screen.sends(EditPack(folder.to_owned()));
        return;
    };
    let cleared = pack.cleared_count(&context.score_store.scores);
    screen
        .value(format!("{cleared} of {}", pack.playable().count()))
        .artwork(
            RowShape::Thumbnail(None),
            Artwork::Map(first.clone(), default()),
        )
        .sends(OpenPack::new(pack.clone()));
    if is_previewed {
        screen
            .backdrop(Backdrop::Picture(first.clone(), default()))
            .preview_title(&pack.details.title);
    }
}

/// Leaves room beside the page only if there is a level to preview there.
fn layout_for(has_preview: bool) -> PageLayout {
    if has_preview {
        PageLayout::Side
    } else {
        PageLayout::Wide
    }
}

fn add_file_row(screen: &mut Screen, cursor: usize, file: &UserLevelFile) {
    // The first level is previewed unless the cursor is on another one.
    let is_previewed = screen.row_count() == 0 || screen.is_next_row(cursor);
    screen
        .row(printable(&file.title))
        .opens(level_file_screen(file.clone()));
    let Some(LevelEntry { level, .. }) = &file.entry else {
        screen.value("has an error");
        return;
    };
    screen.value(level.kind.title).artwork(
        RowShape::Thumbnail(None),
        Artwork::Map(level.clone(), default()),
    );
    if is_previewed {
        screen.backdrop(Backdrop::Picture(level.clone(), default()));
    }
}

/// Builds the list of everything that can be done with one file.
fn level_file_screen(file: UserLevelFile) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let path = &file.path;
        let title = printable(&file.title);
        let options = Options::default().with_difficulty(context.settings.difficulty);
        let mut screen = Screen::new(layout_for(file.entry.is_some()), &title);
        if let Some(entry) = &file.entry {
            screen
                .caption(format!("{}.", entry.level.data.contents_summary))
                .backdrop(Backdrop::Picture(entry.level.clone(), options));
            screen
                .row("Play")
                .sends(StartGame(GameSetup::new(entry.clone(), options)));
        }
        if file.can_be_edited {
            screen.row("Edit").sends(OpenEditor::File(path.clone()));
        }
        if let Some(LevelEntry { level, .. }) = &file.entry {
            add_export_row(&mut screen, "Share", level, |row, level| {
                row.sends(Share(SharePayload::Level(level)))
            });
            add_export_row(&mut screen, "Save as a file", level, |row, level| {
                row.runs_with(export_level, level)
            });
        } else {
            // Trying to play the file is what shows its error.
            screen
                .row("Show the error")
                .sends(PlayFile(path.clone(), options));
        }
        screen.row("Rename").sends(rename_request(&file));
        let copy = ChangeFile::Copy {
            path: path.clone(),
            title: file.title.clone(),
        };
        screen
            .row("Make a copy")
            .runs_with(change_file_or_warn, copy);
        screen.row("Delete").opens(confirm_delete_screen(
            ChangeFile::Delete { path: path.clone() },
            title,
        ));
        screen.with_back_button()
    }
}

fn rename_request(file: &UserLevelFile) -> RequestText {
    let path = file.path.clone();
    let old_name = file.title.clone();
    RequestText::new(
        "Rename level",
        "The level keeps its scores and saved games.",
        &file.title,
        Property::MAX_NAME_LENGTH,
        move |commands, new_name| {
            if new_name.is_empty() || new_name == old_name {
                return;
            }
            let rename = ChangeFile::Rename {
                path: path.clone(),
                new_name: new_name.to_owned(),
            };
            commands.run_system_cached_with(change_file_or_warn, rename);
        },
    )
}

fn draft_screen(stored: StoredDraft) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let title = printable(&stored.draft.title());
        let mut screen = Screen::new(PageLayout::Wide, &title);
        screen.text("This draft has changes that are not saved as a level yet.");
        screen
            .row("Keep editing")
            .sends(OpenEditor::Draft(stored.clone()));
        let description = format!("The unsaved changes to {title}");
        screen.row("Delete the draft").opens(confirm_delete_screen(
            ChangeFile::DeleteDraft(stored.clone()),
            description,
        ));
        screen.with_back_button()
    }
}

fn confirm_delete_screen(delete: ChangeFile, description: String) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::confirmation(PageLayout::Wide, "Delete forever?", &description);
        screen.row("Delete").sends(delete.clone());
        screen
    }
}

/// Makes a change at once, unless it would lose bytes of a file that is not UTF-8. Then it asks
/// first.
fn change_file_or_warn(
    In(change): In<ChangeFile>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
) {
    let (warning, confirm_label) = match &change {
        ChangeFile::Rename { path, new_name } if rename_loses_bytes(path, new_name) => (
            "Renaming rewrites the file, so its unreadable characters would be lost.",
            "Rename anyway",
        ),
        ChangeFile::Copy { path, .. } if has_invalid_bytes(path) => (
            "Its unreadable characters would be lost in the copy.",
            "Copy anyway",
        ),
        _ => {
            commands.trigger(change);
            return;
        }
    };
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::confirmation(PageLayout::Wide, "This file is not UTF-8", warning);
        screen.row(confirm_label).sends(change.clone());
        screen
    });
}

fn change_file(
    change: On<ChangeFile>,
    mut commands: Commands,
    mut score_store: ResMut<ScoreStore>,
    mut drafts: ResMut<DraftStore>,
    store: Res<Store>,
) {
    match &*change {
        ChangeFile::Rename { path, new_name } => {
            rename_level(&store, &mut score_store, &mut drafts, path, new_name);
        }
        ChangeFile::Copy { path, title } => store.copy_level(path, title),
        ChangeFile::Delete { path } => {
            if store.remove(path) {
                drafts.detach_from(&store, path);
            }
        }
        ChangeFile::DeleteDraft(stored) => drafts.replace(&store, stored, None, None),
    }
    // The open screens still list the files as they were before the change.
    commands.trigger(ShowMyLevels);
}
