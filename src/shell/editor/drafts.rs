//! [`EditorStorage`], and autosaving the draft of the level that is being edited.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::level_editor::LevelEditor;
use crate::{
    grid::editor::draft::Draft,
    shell::{
        mode::{FrameSystems, Mode},
        platform,
        storage::{
            Store,
            draft_store::{DraftHandle, DraftStore},
            edit_argument::{draft_argument, level_argument},
            user_levels::{LevelOrigin, absolute_path},
        },
    },
};

/// How often a failed write is tried again, and the open draft's file is checked.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);

const DRAFT_NOT_SAVED: &str = "Not saved: the draft cannot be stored. Use Save as a file.";
pub(super) const LEVEL_NOT_SAVED: &str = "Not saved as a level. Your changes are kept as a draft.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftStore>()
        .add_systems(
            Update,
            (
                autosave_draft.run_if(in_state(Mode::Editor)),
                sync_drafts.run_if(on_real_timer(SYNC_INTERVAL)),
            )
                .chain()
                .in_set(FrameSystems::Stage),
        )
        .add_systems(
            OnExit(Mode::Editor),
            (finish_stroke, autosave_draft).chain(),
        )
        .add_systems(
            OnEnter(Mode::Menus),
            close_draft.run_if(resource_exists::<EditorStorage>),
        );
}

/// Where the level in the editor and its autosaved draft are stored. The resource exists while a
/// level is open in the editor, or is being tested from it.
#[derive(Resource)]
pub(crate) struct EditorStorage {
    /// The level's file, if it has one.
    pub(super) origin: Option<LevelOrigin>,
    /// The draft as it was opened or last saved, or `None` if it was opened with unsaved changes.
    pub(super) saved: Option<Draft>,
    /// The argument of `duckman edit` that creates the level again, if it is a new one.
    pub(super) first_argument: Option<String>,
    pub(super) draft: DraftHandle,
}

impl EditorStorage {
    /// Returns the folder of the player's pack that the level is in, if it is in one.
    pub(crate) fn pack_folder(&self, store: &Store) -> Option<PathBuf> {
        let path = &self.origin.as_ref()?.path;
        let mut folders = store.pack_folders().into_iter();
        folders.find(|folder| path.starts_with(absolute_path(folder)))
    }

    /// Returns the argument with which `duckman edit` opens what is in the editor now.
    pub(crate) fn edit_argument(&self, store: &Store) -> Option<String> {
        match (self.draft.written_path(), &self.origin) {
            (Some(path), _) => draft_argument(&path),
            (None, Some(origin)) => level_argument(store, &origin.path),
            (None, None) => self.first_argument.clone(),
        }
    }

    /// Whether the editor has changes that are stored nowhere, because writing the draft failed.
    pub(crate) fn is_unwritten(&self) -> bool {
        self.draft.is_unwritten()
    }

    pub(super) fn has_unsaved_changes(&self, editor: &LevelEditor) -> bool {
        self.saved.as_ref() != Some(&editor.committed) || self.has_save_failed()
    }

    /// Whether the last save failed after it had seemed to succeed, as it can in a browser.
    fn has_save_failed(&self) -> bool {
        self.origin
            .as_ref()
            .is_some_and(|origin| platform::has_write_failed(&origin.path))
    }
}

fn finish_stroke(mut editor: ResMut<LevelEditor>) {
    editor.finish_stroke();
}

/// Queues a write of the draft, or its removal if there are no unsaved changes to keep.
pub(super) fn autosave_draft(
    mut editor: ResMut<LevelEditor>,
    storage: Res<EditorStorage>,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    let draft = storage
        .has_unsaved_changes(&editor)
        .then_some(&editor.committed);
    if storage.draft.set(draft, storage.origin.as_ref()) {
        drafts.queue_sync(&store);
    }
    editor.save_warning = if storage.is_unwritten() {
        Some(DRAFT_NOT_SAVED)
    } else {
        storage.has_save_failed().then_some(LEVEL_NOT_SAVED)
    };
}

fn sync_drafts(drafts: Res<DraftStore>, store: Res<Store>) {
    drafts.queue_sync(&store);
}

fn close_draft(
    mut commands: Commands,
    storage: Res<EditorStorage>,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    drafts.close(&store, &storage.draft);
    commands.remove_resource::<EditorStorage>();
}
