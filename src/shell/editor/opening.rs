//! Opens a level or a draft in the editor.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{drafts::EditorStorage, level_editor::LevelEditor};
use crate::{
    games::editors::editable_games,
    grid::{
        editor::{draft::Draft, properties::Property},
        level::loaded::Level,
    },
    shell::{
        mode::{EnterState, Mode},
        play::OpenFailed,
        storage::{
            Store,
            draft_store::DraftStore,
            drafts::StoredDraft,
            editable::{EditSource, EditableLevel},
            files::has_invalid_bytes,
            score_store::ScoreStore,
            user_levels::LevelOrigin,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor);
}

/// Opens the editor. If the level cannot be edited, [`OpenFailed`] is triggered instead.
#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    Level(EditableLevel),
    CopyOf(Level),
    File(PathBuf),
    Draft(StoredDraft),
    /// Opens the most recent draft, or a blank level if there are no drafts.
    Latest,
}

fn open_editor(
    request: On<OpenEditor>,
    mut commands: Commands,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    let level = match request.clone() {
        OpenEditor::Level(level) => Ok(level),
        OpenEditor::CopyOf(level) => EditableLevel::copy_of(&level),
        OpenEditor::File(path) => EditableLevel::read(&path),
        OpenEditor::Draft(stored) => Ok(stored.into()),
        OpenEditor::Latest => {
            let latest = drafts.list(&store).into_iter().next();
            Ok(latest.map_or_else(blank_level, EditableLevel::from))
        }
    };
    match level {
        Ok(level) => {
            // Entering the menus writes and closes the draft that was open, if there was one.
            commands.enter(Mode::Menus);
            commands.run_system_cached_with(start_editing, level);
            commands.enter(Mode::Editor);
        }
        Err(cause) => commands.trigger(OpenFailed {
            title: "Cannot edit this level",
            cause: cause.to_string(),
        }),
    }
}

/// Creates a level from the first template of the first game that can be edited.
fn blank_level() -> EditableLevel {
    let template = editable_games()
        .find_map(|kind| kind.editor_spec()?.templates.first())
        .expect("some game has an editor");
    EditableLevel::from_template(template, 0)
}

/// Inserts the editor's resources for a level.
fn start_editing(
    In(mut level): In<EditableLevel>,
    mut commands: Commands,
    mut drafts: ResMut<DraftStore>,
    store: Res<Store>,
    score_store: Res<ScoreStore>,
) {
    // A new level is signed with the player's name. Any other keeps the author that it has.
    if matches!(level.source, EditSource::Argument(_)) {
        let name = &score_store.scores.last_name;
        level.draft.values.set_text(Property::AUTHOR.path, name);
    }
    let mut editor = LevelEditor::new(level.draft.clone());
    let mut origin = None;
    let mut saved = None;
    let mut first_argument = None;
    let mut resumed = None;
    match level.source {
        EditSource::File(file) => {
            if has_invalid_bytes(&file.path) {
                editor.message =
                    Some("The file is not UTF-8, so some characters cannot be read.".to_owned());
            }
            resumed = restore_changes(&mut editor, &file, drafts.list(&store));
            origin = Some(file);
            saved = Some(level.draft);
        }
        EditSource::Argument(argument) => {
            first_argument = Some(argument);
            saved = Some(level.draft);
        }
        EditSource::Draft(path) => {
            // Another instance may have changed or deleted the draft since it was listed.
            let mut all_drafts = drafts.list(&store).into_iter();
            resumed = all_drafts.find(|stored| stored.path == path);
            if let Some(stored) = &resumed {
                editor = LevelEditor::new(stored.draft.clone());
                origin.clone_from(&stored.origin);
            }
        }
        EditSource::Unsaved => {}
    }
    commands.insert_resource(editor);
    commands.insert_resource(EditorStorage {
        origin,
        saved,
        first_argument,
        draft: drafts.open(&store, resumed.as_ref()),
    });
}

/// Applies the newest draft that was made from this very file, and returns that draft. A draft of
/// other contents at the same path may belong to a level that has since been deleted.
fn restore_changes(
    editor: &mut LevelEditor,
    file: &LevelOrigin,
    drafts: Vec<StoredDraft>,
) -> Option<StoredDraft> {
    let is_same_game = |draft: &Draft| draft.kind.id == editor.draft.kind.id;
    let stored = drafts
        .into_iter()
        .find(|stored| stored.origin.as_ref() == Some(file) && is_same_game(&stored.draft))?;
    // The changes are applied as one edit, so that they can be undone.
    editor.draft = stored.draft.clone();
    editor.commit();
    editor.show_map(0);
    editor.message = Some("Unsaved changes restored. Undo returns to the saved file.".to_owned());
    Some(stored)
}
