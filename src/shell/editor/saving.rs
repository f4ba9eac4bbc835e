//! Putting a level on the workbench, keeping its draft as it changes, and saving it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{EditorPage, LevelEditor, consult};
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
    app.add_observer(open)
        .add_observer(save)
        .add_systems(
            Update,
            keep_draft
                .run_if(in_state(Mode::Editor))
                .in_set(FrameSystems::Stage),
        )
        .add_systems(
            OnExit(Mode::Editor),
            (|mut bench: ResMut<LevelEditor>| bench.finish(), keep_draft).chain(),
        );
}

/// Asks to edit something. If the editor cannot open it, [`Trouble`] is the answer.
#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    Level(EditableLevel),
    CopyOf(Level),
    File(PathBuf),
    Draft(StoredDraft),
    /// The latest draft, or else a blank level.
    Latest,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum SaveLevel {
    /// It may ask for a name first, or whether to overwrite.
    Ask,
    Overwrite,
    AsNew,
}

/// How the level on the workbench is stored.
#[derive(Resource)]
pub(super) struct EditorStorage {
    home: Option<LevelOrigin>,
    /// The draft when there was last nothing to lose.
    saved: Option<Draft>,
    /// Each sitting keeps its draft in a file of its own, so that two windows never write over each other's.
    path: PathBuf,
    /// The draft that was taken up, which goes once it is no longer needed.
    taken_from: Option<StoredDraft>,
    /// The one that the store has been given.
    revision: u64,
}

impl EditorStorage {
    fn new(
        store: &Store,
        home: Option<LevelOrigin>,
        saved: Option<Draft>,
        taken_from: Option<StoredDraft>,
    ) -> Self {
        Self {
            home,
            saved,
            path: store.new_draft_path(),
            taken_from,
            revision: 0,
        }
    }

    pub(super) fn has_changes(&self, bench: &LevelEditor) -> bool {
        self.saved.as_ref() != Some(&bench.settled)
    }

    fn bring_up_to_date(&mut self, bench: &LevelEditor, store: &Store) {
        self.revision = bench.revision;
        let kept = StoredDraft {
            draft: bench.settled.clone(),
            changed: GameId::now(),
            origin: self.home.clone(),
            path: self.path.clone(),
        };
        let (has_changes, taken_from) = (self.has_changes(bench), self.taken_from.clone());
        store.queue_write(WriteKind::Draft, move |store| {
            let is_done = if has_changes {
                store.write_draft(&kept)
            } else {
                store.remove(&kept.path)
            };
            if let Some(old) = taken_from.filter(|_| is_done) {
                store.remove_draft_if_unchanged(&old);
            }
        });
    }
}

fn open(request: On<OpenEditor>, mut commands: Commands, store: Res<Store>) {
    let blank = || {
        GAMES
            .iter()
            .find_map(|kind| kind.editor_spec()?.templates.first())
            .map(|it| (it.create)(0).into())
    };
    let opened = match request.clone() {
        OpenEditor::Level(editable) => Ok(editable),
        OpenEditor::CopyOf(level) => EditableLevel::copy_of(&level),
        OpenEditor::File(path) => EditableLevel::read(&path),
        OpenEditor::Draft(kept) => {
            let bench = LevelEditor::new(kept.draft.clone());
            return set_up(
                &mut commands,
                bench,
                EditorStorage::new(&store, kept.origin.clone(), None, Some(kept)),
            );
        }
        OpenEditor::Latest => {
            let latest = store.drafts().into_iter().next().map(OpenEditor::Draft);
            return latest
                .or_else(|| blank().map(OpenEditor::Level))
                .into_iter()
                .for_each(|it| commands.trigger(it));
        }
    };
    let EditableLevel {
        draft,
        origin: home,
    } = match opened {
        Ok(editable) => editable,
        Err(cause) => {
            return commands.trigger(OpenFailed {
                title: "Cannot edit this level",
                cause: cause.to_string(),
            });
        }
    };
    let mut bench = LevelEditor::new(draft.clone());
    if home
        .as_ref()
        .is_some_and(|home| has_invalid_bytes(&home.path))
    {
        bench.news = Some("The file is not UTF-8, so some characters cannot be read.".to_owned());
    }
    let is_of_this_file = |kept: &StoredDraft| {
        kept.origin
            .as_ref()
            .zip(home.as_ref())
            .is_some_and(|(one, other)| one.path == other.path)
    };
    let unsaved = store
        .drafts()
        .into_iter()
        .find(|kept| is_of_this_file(kept) && kept.draft.kind.id == draft.kind.id);
    if let Some(kept) = &unsaved {
        bench.draft = kept.draft.clone();
        bench.settle();
        bench.show_map(0);
        bench.news = Some("Unsaved changes restored. Undo returns to the saved file.".to_owned());
    }
    let home = unsaved.as_ref().map_or(home, |kept| kept.origin.clone());
    set_up(
        &mut commands,
        bench,
        EditorStorage::new(&store, home, Some(draft), unsaved),
    );
}

fn set_up(commands: &mut Commands, bench: LevelEditor, keeping: EditorStorage) {
    // Whatever was on the workbench is kept on the way out, and must be written before the next draft takes its turn.
    commands.enter(Mode::Menus);
    commands.run_system_cached(|store: Res<Store>| store.flush_write(WriteKind::Draft));
    commands.insert_resource(bench);
    commands.insert_resource(keeping);
    commands.enter(Mode::Editor);
}

fn keep_draft(bench: Res<LevelEditor>, mut keeping: ResMut<EditorStorage>, store: Res<Store>) {
    if keeping.revision != bench.revision {
        keeping.bring_up_to_date(&bench, &store);
    }
}

fn save(
    how: On<SaveLevel>,
    mut commands: Commands,
    (mut bench, mut keeping): (ResMut<LevelEditor>, ResMut<EditorStorage>),
    store: Res<Store>,
) {
    let home = keeping.home.as_ref().filter(|_| *how != SaveLevel::AsNew);
    let question = match home {
        _ if *how != SaveLevel::Ask => None,
        Some(home) => home.overwrite_warning().map(EditorPage::ConfirmOverwrite),
        None => bench
            .draft
            .name()
            .trim()
            .is_empty()
            .then_some(EditorPage::Name),
    };
    if let Some(page) = question {
        return consult(&mut commands, page);
    }
    commands.enter(EditorState::Painting);
    let text = bench.draft.to_text();
    if text.len() > MAX_LEVEL_BYTES {
        bench.news = Some("The level is too large to save. It is kept as a draft.".to_owned());
        return;
    }
    let written = match home {
        Some(home) => store
            .overwrite_level(&home.path, &text)
            .then(|| home.path.clone()),
        None => store.add_level(&bench.draft.title(), "ron", &text),
    };
    let Some(path) = written else { return };
    let is_listed = std::path::absolute(store.levels_folder())
        .is_ok_and(|folder| path.starts_with(folder))
        || home.is_none();
    let place = if is_listed || !platform::IS_DESKTOP {
        "to My levels".to_owned()
    } else {
        format!(
            "to {}",
            printable_path(path.file_name().unwrap_or_default().as_ref())
        )
    };
    bench.check();
    bench.news = Some(format!(
        "Saved {place}{}.",
        if bench.level().is_some() {
            ""
        } else {
            ", as a draft that cannot be played yet"
        }
    ));
    (keeping.home, keeping.saved) = (
        Some(LevelOrigin::new(&path, &text)),
        Some(bench.settled.clone()),
    );
    keeping.bring_up_to_date(&bench, &store);
    commands.write_message(Sound::MenuSelect);
}
