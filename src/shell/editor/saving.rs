//! Opens a level in the editor, autosaves its draft as it changes, and saves it as a level file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    events::{EditorPage, open_page},
    level_editor::LevelEditor,
};
use crate::{
    games::GAMES,
    grid::{
        editor::draft::Draft,
        level::{loaded::Level, source::MAX_LEVEL_BYTES},
    },
    shell::{
        mode::{EditorState, EnterState, FrameSystems, Mode},
        platform,
        play::OpenFailed,
        storage::{
            GameId, Store,
            drafts::StoredDraft,
            editable::EditableLevel,
            files::{has_invalid_bytes, printable_path},
            user_levels::LevelOrigin,
            write_queue::WriteKind,
        },
    },
    view::assets::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_observer(save_level)
        .add_systems(
            Update,
            autosave_draft
                .run_if(in_state(Mode::Editor))
                .in_set(FrameSystems::Stage),
        )
        .add_systems(
            OnExit(Mode::Editor),
            (finish_stroke, autosave_draft).chain(),
        );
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

/// Saves the draft as a level file.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum SaveLevel {
    /// Asks first if the level needs a name, or if overwriting its file would lose something.
    Ask,
    Overwrite,
    AsNew,
}

/// Where the level in the editor and its autosaved draft are stored.
#[derive(Resource)]
pub(super) struct EditorStorage {
    /// The level's file, if it has one.
    origin: Option<LevelOrigin>,
    /// The draft as it was opened or last saved, or `None` if it was opened with unsaved changes.
    saved: Option<Draft>,
    /// This session's draft file. Each session has its own, so two windows never share one.
    draft_path: PathBuf,
    /// The earlier session's draft that this one continues, which is deleted once it is replaced.
    resumed_draft: Option<StoredDraft>,
    /// The editor's revision when the draft was last autosaved.
    autosaved_revision: u64,
}

impl EditorStorage {
    fn new(store: &Store, origin: Option<LevelOrigin>, saved: Option<Draft>) -> Self {
        Self {
            origin,
            saved,
            draft_path: store.new_draft_path(),
            resumed_draft: None,
            autosaved_revision: 0,
        }
    }

    /// Makes this session continue an earlier session's draft.
    fn resume(&mut self, stored: StoredDraft) {
        self.origin.clone_from(&stored.origin);
        self.resumed_draft = Some(stored);
    }

    pub(super) fn has_unsaved_changes(&self, editor: &LevelEditor) -> bool {
        self.saved.as_ref() != Some(&editor.committed)
    }

    /// Queues a write of the draft file, or its removal if there are no unsaved changes to keep.
    fn queue_autosave(&mut self, editor: &LevelEditor, store: &Store) {
        self.autosaved_revision = editor.revision;
        let stored = StoredDraft {
            draft: editor.committed.clone(),
            changed: GameId::now(),
            origin: self.origin.clone(),
            path: self.draft_path.clone(),
        };
        let has_unsaved_changes = self.has_unsaved_changes(editor);
        let resumed_draft = self.resumed_draft.clone();
        store.queue_write(WriteKind::Draft, move |store| {
            let has_succeeded = if has_unsaved_changes {
                store.write_draft(&stored)
            } else {
                store.remove(&stored.path)
            };
            // After a failure, the earlier draft may be the only copy of the player's work.
            if has_succeeded && let Some(resumed_draft) = resumed_draft {
                store.remove_draft_if_unchanged(&resumed_draft);
            }
        });
    }
}

fn open_editor(request: On<OpenEditor>, mut commands: Commands, store: Res<Store>) {
    let level = match request.clone() {
        OpenEditor::Level(level) => Ok(level),
        OpenEditor::CopyOf(level) => EditableLevel::copy_of(&level),
        OpenEditor::File(path) => EditableLevel::read(&path),
        OpenEditor::Draft(stored) => {
            open_draft(&mut commands, &store, stored);
            return;
        }
        OpenEditor::Latest => {
            if let Some(latest) = store.drafts().into_iter().next() {
                open_draft(&mut commands, &store, latest);
            } else if let Some(level) = blank_level() {
                open_level(&mut commands, &store, level);
            }
            return;
        }
    };
    match level {
        Ok(level) => open_level(&mut commands, &store, level),
        Err(cause) => commands.trigger(OpenFailed {
            title: "Cannot edit this level",
            cause: cause.to_string(),
        }),
    }
}

/// Creates a level from the first template of the first game that can be edited.
fn blank_level() -> Option<EditableLevel> {
    let template = GAMES
        .iter()
        .find_map(|kind| kind.editor_spec()?.templates.first())?;
    Some((template.create)(0).into())
}

fn open_draft(commands: &mut Commands, store: &Store, stored: StoredDraft) {
    let editor = LevelEditor::new(stored.draft.clone());
    let mut storage = EditorStorage::new(store, None, None);
    storage.resume(stored);
    enter_editor(commands, editor, storage);
}

/// Opens a level, and restores any unsaved changes that an earlier session made to its file.
fn open_level(commands: &mut Commands, store: &Store, level: EditableLevel) {
    let mut editor = LevelEditor::new(level.draft.clone());
    if let Some(origin) = &level.origin
        && has_invalid_bytes(&origin.path)
    {
        editor.message =
            Some("The file is not UTF-8, so some characters cannot be read.".to_owned());
    }
    let unsaved = find_unsaved_draft(store, &level);
    let mut storage = EditorStorage::new(store, level.origin, Some(level.draft));
    if let Some(stored) = unsaved {
        // The changes are applied as one edit, so that they can be undone.
        editor.draft = stored.draft.clone();
        editor.commit();
        editor.show_map(0);
        editor.message =
            Some("Unsaved changes restored. Undo returns to the saved file.".to_owned());
        storage.resume(stored);
    }
    enter_editor(commands, editor, storage);
}

fn find_unsaved_draft(store: &Store, level: &EditableLevel) -> Option<StoredDraft> {
    let path = &level.origin.as_ref()?.path;
    store.drafts().into_iter().find(|stored| {
        let is_same_file = stored
            .origin
            .as_ref()
            .is_some_and(|origin| origin.path == *path);
        is_same_file && stored.draft.kind.id == level.draft.kind.id
    })
}

fn enter_editor(commands: &mut Commands, editor: LevelEditor, storage: EditorStorage) {
    // Leaving the editor autosaves any previous draft. That write must finish now, because the new
    // draft's first autosave would replace it in the queue.
    commands.enter(Mode::Menus);
    commands.run_system_cached(|store: Res<Store>| store.flush_write(WriteKind::Draft));
    commands.insert_resource(editor);
    commands.insert_resource(storage);
    commands.enter(Mode::Editor);
}

fn finish_stroke(mut editor: ResMut<LevelEditor>) {
    editor.finish_stroke();
}

fn autosave_draft(editor: Res<LevelEditor>, mut storage: ResMut<EditorStorage>, store: Res<Store>) {
    if storage.autosaved_revision != editor.revision {
        storage.queue_autosave(&editor, &store);
    }
}

fn save_level(
    request: On<SaveLevel>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    mut storage: ResMut<EditorStorage>,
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
    let written_path = match origin {
        Some(origin) => store
            .overwrite_level(&origin.path, &text)
            .then(|| origin.path.clone()),
        None => store.add_level(&editor.draft.title(), "ron", &text),
    };
    // The store has already told the player about any failure.
    let Some(path) = written_path else {
        return;
    };

    let destination = match origin {
        Some(_) if platform::IS_DESKTOP && !is_in_levels_folder(&store, &path) => {
            printable_path(path.file_name().unwrap_or_default().as_ref())
        }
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
    storage.queue_autosave(&editor, &store);
    commands.write_message(Sound::MenuSelect);
}

fn question_before_saving(draft: &Draft, origin: Option<&LevelOrigin>) -> Option<EditorPage> {
    match origin {
        Some(origin) => origin.overwrite_warning().map(EditorPage::ConfirmOverwrite),
        None if draft.name().trim().is_empty() => Some(EditorPage::Name),
        None => None,
    }
}

fn is_in_levels_folder(store: &Store, path: &Path) -> bool {
    std::path::absolute(store.levels_folder()).is_ok_and(|folder| path.starts_with(folder))
}
