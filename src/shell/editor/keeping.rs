//! Putting a level on the workbench, keeping its draft as it changes, and saving it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{EditorPage, Workbench, consult};
use crate::{
    games::GAMES,
    grid::{draft::Draft, level::Level, source::MAX_LEVEL_BYTES},
    shell::{
        mode::{Editing, EnterState, FrameSystems, Mode},
        platform,
        play::Trouble,
        storage::{
            GameId, Store,
            chores::Chore,
            drafts::KeptDraft,
            editable::Editable,
            files::{has_invalid_bytes, shown},
            own_levels::LevelHome,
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
            (|mut bench: ResMut<Workbench>| bench.finish(), keep_draft).chain(),
        );
}

/// Asks to edit something. If the editor cannot open it, [`Trouble`] is the answer.
#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    Level(Editable),
    CopyOf(Level),
    File(PathBuf),
    Kept(KeptDraft),
    /// The latest draft, or else a blank level.
    Latest,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum SaveLevel {
    /// It may ask for a name first, or whether to overwrite.
    Carefully,
    Overwriting,
    AsNew,
}

/// How the level on the workbench is stored.
#[derive(Resource)]
pub(super) struct Keeping {
    home: Option<LevelHome>,
    /// The draft when there was last nothing to lose.
    saved: Option<Draft>,
    /// Each sitting keeps its draft in a file of its own, so that two windows never write over each other's.
    path: PathBuf,
    /// The draft that was taken up, which goes once it is no longer needed.
    taken_from: Option<KeptDraft>,
    /// The one that the store has been given.
    revision: u64,
}

impl Keeping {
    fn new(
        store: &Store,
        home: Option<LevelHome>,
        saved: Option<Draft>,
        taken_from: Option<KeptDraft>,
    ) -> Self {
        Self {
            home,
            saved,
            path: store.fresh_draft_path(),
            taken_from,
            revision: 0,
        }
    }

    pub(super) fn has_changes(&self, bench: &Workbench) -> bool {
        self.saved.as_ref() != Some(&bench.settled)
    }

    fn bring_up_to_date(&mut self, bench: &Workbench, store: &Store) {
        self.revision = bench.revision;
        let kept = KeptDraft {
            draft: bench.settled.clone(),
            changed: GameId::now(),
            home: self.home.clone(),
            path: self.path.clone(),
        };
        let (has_changes, taken_from) = (self.has_changes(bench), self.taken_from.clone());
        store.soon(Chore::Draft, move |store| {
            let is_done = if has_changes {
                store.write_draft(&kept)
            } else {
                store.remove(&kept.path)
            };
            if let Some(old) = taken_from.filter(|_| is_done) {
                store.retire_draft(&old);
            }
        });
    }
}

fn open(request: On<OpenEditor>, mut commands: Commands, store: Res<Store>) {
    let blank = || {
        GAMES
            .iter()
            .find_map(|kind| kind.toolkit()?.templates.first())
            .map(|it| (it.make)(0).into())
    };
    let opened = match request.clone() {
        OpenEditor::Level(editable) => Ok(editable),
        OpenEditor::CopyOf(level) => Editable::copy_of(&level),
        OpenEditor::File(path) => Editable::read(&path),
        OpenEditor::Kept(kept) => {
            let bench = Workbench::new(kept.draft.clone());
            return set_up(
                &mut commands,
                bench,
                Keeping::new(&store, kept.home.clone(), None, Some(kept)),
            );
        }
        OpenEditor::Latest => {
            let latest = store.drafts().into_iter().next().map(OpenEditor::Kept);
            return latest
                .or_else(|| blank().map(OpenEditor::Level))
                .into_iter()
                .for_each(|it| commands.trigger(it));
        }
    };
    let Editable { draft, home } = match opened {
        Ok(editable) => editable,
        Err(cause) => {
            return commands.trigger(Trouble {
                heading: "The editor cannot open this",
                cause: cause.to_string(),
            });
        }
    };
    let mut bench = Workbench::new(draft.clone());
    if home
        .as_ref()
        .is_some_and(|home| has_invalid_bytes(&home.path))
    {
        bench.news = Some("The file is not UTF-8, so some characters cannot be read.".to_owned());
    }
    let is_of_this_file = |kept: &KeptDraft| {
        kept.home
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
        bench.news =
            Some("Your unsaved changes are back. Undo goes to the file as it is.".to_owned());
    }
    let home = unsaved.as_ref().map_or(home, |kept| kept.home.clone());
    set_up(
        &mut commands,
        bench,
        Keeping::new(&store, home, Some(draft), unsaved),
    );
}

fn set_up(commands: &mut Commands, bench: Workbench, keeping: Keeping) {
    // Whatever was on the workbench is kept on the way out, and must be written before the next draft takes its turn.
    commands.enter(Mode::Menus);
    commands.run_system_cached(|store: Res<Store>| store.wait_for(Chore::Draft));
    commands.insert_resource(bench);
    commands.insert_resource(keeping);
    commands.enter(Mode::Editor);
}

fn keep_draft(bench: Res<Workbench>, mut keeping: ResMut<Keeping>, store: Res<Store>) {
    if keeping.revision != bench.revision {
        keeping.bring_up_to_date(&bench, &store);
    }
}

fn save(
    how: On<SaveLevel>,
    mut commands: Commands,
    (mut bench, mut keeping): (ResMut<Workbench>, ResMut<Keeping>),
    store: Res<Store>,
) {
    let home = keeping.home.as_ref().filter(|_| *how != SaveLevel::AsNew);
    let question = match home {
        _ if *how != SaveLevel::Carefully => None,
        Some(home) => home.at_stake().map(EditorPage::Overwrite),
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
    commands.enter(Editing::Painting);
    let text = bench.draft.text();
    if text.len() > MAX_LEVEL_BYTES {
        bench.news = Some("It is too large to be saved as a level. Its draft is kept.".to_owned());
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
        "under My levels".to_owned()
    } else {
        format!(
            "to {}",
            shown(path.file_name().unwrap_or_default().as_ref())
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
        Some(LevelHome::new(&path, &text)),
        Some(bench.settled.clone()),
    );
    keeping.bring_up_to_date(&bench, &store);
    commands.write_message(Sound::MenuSelect);
}
