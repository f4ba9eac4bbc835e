//! The screens that make a pack: its details, its levels and their order.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::thumbnails::add_thumbnail_row;
use crate::{
    games::GAMES,
    grid::{editor::properties::Property, level::text::printable},
    shell::{
        editor::OpenEditor,
        menus::{
            common::{pack_sharing::SharePack, packs::OpenPack, user_levels::ShowMyLevels},
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen},
                stack::MenuStack,
                text_entry::RequestText,
            },
        },
        play::{Backdrop, OpenFailed},
        storage::{
            Store,
            draft_store::DraftStore,
            library::{self, LevelEntry},
            pack::{
                data::{MAX_DETAIL_LENGTH, Pack, PackDetails, PackLevel},
                editing::PackEdit,
                folder::LevelFolder,
            },
            score_store::ScoreStore,
        },
    },
    view::ui::{PageLayout, truncate_with_ellipsis},
};

/// The number of characters of a text that its row shows.
const MAX_SHOWN_CHARS: u8 = 24;

const HOW_TO_MAKE: &str =
    "Add levels from any of the games, put them in order, and share the pack.";

/// One of a pack's texts: its label, what it is for, its most characters and its field.
type TextField = (
    &'static str,
    &'static str,
    usize,
    fn(&mut PackDetails) -> &mut String,
);

const TEXT_FIELDS: [TextField; 4] = [
    (
        "Title",
        "The pack's name.",
        Property::MAX_NAME_LENGTH,
        |it| &mut it.title,
    ),
    (
        "Author",
        "Who made the pack.",
        Property::MAX_NAME_LENGTH,
        |it| &mut it.author,
    ),
    (
        "Description",
        "What players read before they start.",
        MAX_DETAIL_LENGTH,
        |it| &mut it.about,
    ),
    (
        "Ending",
        "What players read after the last level.",
        MAX_DETAIL_LENGTH,
        |it| &mut it.ending,
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_pack_editor).add_observer(change_pack);
}

/// Opens the screen that edits the pack in this folder.
#[derive(Event)]
pub(crate) struct EditPack(pub PathBuf);

/// Changes the pack whose editing screen is on top.
#[derive(Event, Clone)]
struct ChangePack(PathBuf, PackEdit);

/// Returns the request that asks for a new pack's title, and then opens the empty pack.
pub(super) fn new_pack_request() -> RequestText {
    let (_, about, max_chars, _) = TEXT_FIELDS[0];
    RequestText::new(
        "Name your pack",
        about,
        "My pack",
        max_chars,
        |commands, title| {
            let title = if title.is_empty() { "My pack" } else { title };
            commands.run_system_cached_with(create_pack, title.to_owned());
        },
    )
}

fn create_pack(
    In(title): In<String>,
    mut commands: Commands,
    store: Res<Store>,
    score_store: Res<ScoreStore>,
) {
    if let Some(folder) = store.create_pack(&title, &score_store.scores.last_name) {
        commands.trigger(EditPack(folder));
    }
}

fn read_pack(commands: &mut Commands, folder: &Path) -> Option<Arc<Pack>> {
    match LevelFolder::read(folder) {
        Ok(read) => Some(Arc::new(read.pack)),
        Err(cause) => {
            let title = "Cannot open this pack";
            commands.trigger(OpenFailed { title, cause });
            None
        }
    }
}

fn open_pack_editor(request: On<EditPack>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    if let Some(pack) = read_pack(&mut commands, &request.0) {
        // The cursor starts on the first level, or in an empty pack on "Add a level".
        menus.push_at(TEXT_FIELDS.len(), pack_screen(request.0.clone(), pack));
    }
}

fn change_pack(
    request: On<ChangePack>,
    mut commands: Commands,
    mut drafts: ResMut<DraftStore>,
    store: Res<Store>,
) {
    let ChangePack(folder, edit) = &*request;
    store.edit_pack(&mut drafts, folder, edit.clone());
    if matches!(edit, PackEdit::Unpack | PackEdit::Delete) {
        commands.trigger(ShowMyLevels);
        return;
    }
    let Some(pack) = read_pack(&mut commands, folder) else {
        return;
    };
    commands.trigger(ReplaceScreen::with(pack_screen(
        folder.clone(),
        pack.clone(),
    )));
    // The cursor follows a level that moves, or stays on "Add a level", ready for another press.
    let mut levels = pack.levels.iter();
    let index = match edit {
        PackEdit::Move(path, _) => levels.position(|level| level.path.as_ref() == Some(path)),
        PackEdit::Add(_) => Some(levels.len()),
        _ => None,
    };
    if let Some(index) = index {
        commands.run_system_cached_with(move_cursor, TEXT_FIELDS.len() + index);
    }
}

fn move_cursor(In(row): In<usize>, mut menus: ResMut<MenuStack>) {
    menus.move_cursor(row);
}

fn pack_screen(folder: PathBuf, pack: Arc<Pack>) -> impl BuildScreen {
    move |_: &MenuContext, cursor| {
        let change = |edit| ChangePack(folder.clone(), edit);
        let first = pack.playable().next();
        // Without a level to show, the side layout would leave half of the window empty.
        let layout = first.map_or(PageLayout::Wide, |_| PageLayout::Side);
        let mut screen = Screen::new(layout, "Edit pack");
        // The screens underneath list the pack as it was.
        screen.on_back(ShowMyLevels);
        match first {
            Some((_, level)) => screen
                .backdrop(Backdrop::Picture(level.clone(), default()))
                .preview_title(&pack.details.title)
                .caption(HOW_TO_MAKE),
            None => screen.text(HOW_TO_MAKE),
        };
        for field in TEXT_FIELDS {
            add_text_row(&mut screen, &folder, &pack.details, field);
        }

        screen.heading("Levels");
        for (index, listed) in pack.levels.iter().enumerate() {
            let Some(path) = listed.path.clone() else {
                continue;
            };
            if screen.is_next_row(cursor) {
                screen.caption("Left and right move the level earlier and later.");
                screen.backdrop(backdrop_of(listed));
            }
            let moved = folder.clone();
            screen
                .row(printable(&listed.name))
                .value(match listed.level {
                    Ok(_) => format!("{} of {}", index + 1, pack.levels.len()),
                    Err(_) => "has an error".to_owned(),
                })
                .opens(level_screen(folder.clone(), path.clone(), listed.clone()))
                .on_adjust(move |step| ChangePack(moved, PackEdit::Move(path, step)));
        }
        screen
            .row("Add a level")
            .runs_with(open_level_picker, folder.clone());

        if !pack.levels.is_empty() {
            screen.button("Play").sends(OpenPack::new(pack.clone()));
            screen.button("Share").sends(SharePack(pack.clone()));
        }
        let (unpack, delete) = (change(PackEdit::Unpack), change(PackEdit::Delete));
        screen.button("Delete").opens(move |_: &MenuContext, _| {
            let warning = "The pack's title, texts and order will be gone.";
            let mut screen = Screen::confirmation(PageLayout::Wide, "Delete the pack?", warning);
            screen
                .row("Delete it, and keep its levels")
                .sends(unpack.clone());
            screen
                .row("Delete it with its levels")
                .sends(delete.clone());
            screen
        });
        screen.button("Done").sends(ShowMyLevels);
        screen
    }
}

fn backdrop_of(listed: &PackLevel) -> Backdrop {
    match &listed.level {
        Ok(level) => Backdrop::Picture(level.clone(), default()),
        Err(_) => Backdrop::Nothing,
    }
}

fn add_text_row(screen: &mut Screen, folder: &Path, details: &PackDetails, field: TextField) {
    let (label, about, max_chars, text_in) = field;
    let (folder, mut details) = (folder.to_owned(), details.clone());
    let text = text_in(&mut details).clone();
    let shown = match text.as_str() {
        "" => "None yet".to_owned(),
        text => truncate_with_ellipsis(&printable(text), MAX_SHOWN_CHARS),
    };
    let request = RequestText::new(label, about, &text, max_chars, move |commands, typed| {
        let mut details = details.clone();
        *text_in(&mut details) = typed.to_owned();
        commands.trigger(ChangePack(folder.clone(), PackEdit::SetDetails(details)));
    });
    screen.row(label).value(shown).sends(request);
}

/// Builds the list of what can be done with one level of the pack.
fn level_screen(folder: PathBuf, path: PathBuf, listed: PackLevel) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, printable(&listed.name));
        screen
            .backdrop(backdrop_of(&listed))
            .caption("Changing a level starts its scores and its progress afresh.");
        screen.row("Edit").sends(OpenEditor::File(path.clone()));
        for (label, edit) in [
            ("Move earlier", PackEdit::Move(path.clone(), -1)),
            ("Move later", PackEdit::Move(path.clone(), 1)),
            ("Move out to My levels", PackEdit::TakeOut(path.clone())),
        ] {
            let change = ChangePack(folder.clone(), edit);
            screen.row(label).sends(CloseScreen).sends(change);
        }
        screen.with_back_button()
    }
}

/// Opens the list of the player's levels, those of their other packs and the built-in ones.
fn open_level_picker(In(folder): In<PathBuf>, mut menus: ResMut<MenuStack>, store: Res<Store>) {
    let files = store.loose_level_files().into_iter();
    let own = files.filter_map(|path| LevelEntry::read(&path).ok());
    let mut groups = vec![("My levels".to_owned(), Vec::from_iter(own))];
    for other in store.pack_folders().iter().filter(|it| **it != folder) {
        if let Ok(LevelFolder { pack, .. }) = LevelFolder::read(other) {
            let entries = pack.levels.iter().filter_map(PackLevel::entry).collect();
            groups.push((pack.title(), entries));
        }
    }
    for kind in GAMES {
        groups.push((kind.title.to_owned(), library::built_in_levels(kind)));
    }

    menus.push(move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Add a level");
        screen.caption("A level from My levels moves into the pack. Any other is copied.");
        for (title, entries) in &groups {
            screen.heading(title);
            for entry in entries {
                add_thumbnail_row(&mut screen, cursor, &entry.level);
                let change = ChangePack(folder.clone(), PackEdit::Add(entry.clone()));
                screen.sends(CloseScreen).sends(change);
            }
        }
        screen.with_back_button()
    });
}
