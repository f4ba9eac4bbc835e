//! Saves the editor's draft as a level file.

use std::path::Path;

use bevy::prelude::*;

use super::{
    drafts::{EditorStorage, LEVEL_NOT_SAVED, autosave_draft},
    events::{EditorPage, open_page},
    level_editor::LevelEditor,
};
use crate::{
    grid::{
        editor::{draft::Draft, properties::Property},
        level::source::MAX_LEVEL_BYTES,
    },
    shell::{
        mode::{EditorState, EnterState},
        storage::{
            Store, editable::EditableLevel, files::printable_file_name, library::LevelEntry,
            renaming::move_records, score_store::ScoreStore, user_levels::LevelOrigin,
        },
    },
    view::assets::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_level);
}

/// Saves the draft as a level file.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum SaveLevel {
    /// Asks first if the level needs a name, or if overwriting its file would lose something.
    Ask,
    Overwrite,
    AsNew,
}

fn save_level(
    request: On<SaveLevel>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    mut storage: ResMut<EditorStorage>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    let origin = storage
        .origin
        .as_ref()
        .filter(|_| *request != SaveLevel::AsNew);
    if *request == SaveLevel::Ask
        && let Some(page) = question_before_saving(&editor.draft, origin)
    {
        open_page(&mut commands, page);
        return;
    }
    commands.enter(EditorState::Painting);

    let text = editor.draft.to_text();
    if text.len() > MAX_LEVEL_BYTES {
        editor.message = Some("The level is too large to save. It is kept as a draft.".to_owned());
        return;
    }
    let before_rename = origin.and_then(|origin| level_before_rename(&origin.path, &editor.draft));
    let written_path = match origin {
        Some(origin) => store
            .overwrite_level(&origin.path, &text)
            .then(|| origin.path.clone()),
        None => store.add_level(&editor.draft.title(), "ron", &text),
    };
    // The store has already told the player the cause of any failure.
    let Some(path) = written_path else {
        editor.message = Some(LEVEL_NOT_SAVED.to_owned());
        // Even a level with no changes needs a draft now, because the player wants to keep it.
        storage.saved = None;
        return;
    };
    if let Some(old) = before_rename
        && let Ok(new) = LevelEntry::read(&path)
    {
        move_records(&store, &mut score_store, &old, &new);
    }

    let destination = match origin {
        Some(_) if store.path_in_levels_folder(&path).is_none() => printable_file_name(&path),
        _ => "My levels".to_owned(),
    };
    editor.validate();
    editor.message = Some(if editor.level().is_some() {
        format!("Saved to {destination}.")
    } else {
        format!("Saved to {destination}, as a draft that cannot be played yet.")
    });
    storage.origin = Some(LevelOrigin::new(&path, &text));
    storage.saved = Some(editor.committed.clone());
    // With no unsaved changes left, this removes the draft file.
    commands.run_system_cached(autosave_draft);
    commands.write_message(Sound::MenuSelect);
}

fn question_before_saving(draft: &Draft, origin: Option<&LevelOrigin>) -> Option<EditorPage> {
    match origin {
        Some(origin) => origin.overwrite_warning().map(EditorPage::ConfirmOverwrite),
        None if draft.name().trim().is_empty() => Some(EditorPage::Name),
        None => None,
    }
}

/// Returns the level in a file, if the draft differs from it in its name and in nothing else.
fn level_before_rename(path: &Path, draft: &Draft) -> Option<LevelEntry> {
    let mut stored = EditableLevel::read(path).ok()?.draft;
    if stored.name() == draft.name() {
        return None;
    }
    let name_path = Property::NAME.path;
    stored
        .values
        .set_ron(name_path, draft.values.get_ron(name_path));
    if stored != *draft {
        return None;
    }
    LevelEntry::read(path).ok()
}
