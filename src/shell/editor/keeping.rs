//! Putting a level on the workbench, keeping its draft as it changes, and saving it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{EditorPage, Workbench, consult};
use crate::{
    games::GAMES,
    grid::{draft::Draft, toolkit::Property},
    shell::{
        mode::{Editing, EnterState, FrameSystems, Mode},
        platform,
        play::Trouble,
        storage::{
            GameId, Store,
            chores::Chore,
            drafts::KeptDraft,
            files::{read_level_text, shown},
            own_levels::LevelHome,
        },
    },
    view::assets::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(edit_file)
        .add_observer(edit_latest)
        .add_observer(save)
        .add_systems(Update, keep_draft.run_if(in_state(Mode::Editor)).in_set(FrameSystems::Stage))
        .add_systems(OnExit(Mode::Editor), (|mut bench: ResMut<Workbench>| bench.finish(), keep_draft).chain());
}

/// Asks to edit a draft.
#[derive(Event)]
pub(crate) struct OpenEditor {
    draft: Draft,
    home: Option<LevelHome>,
    /// Where it has been kept until now.
    kept_at: Option<PathBuf>,
}

impl OpenEditor {
    /// As a level of its own, whose name says so if it has one.
    pub(crate) fn anew(mut draft: Draft) -> Self {
        let name = draft.name();
        if !name.is_empty() {
            draft.values.set(Property::NAME.path, format!("{name} copy"));
        }
        Self { draft, home: None, kept_at: None }
    }

    pub(crate) fn at_home(draft: Draft, home: LevelHome) -> Self {
        Self { draft, home: Some(home), kept_at: None }
    }

    pub(crate) fn kept(KeptDraft { draft, home, path, .. }: KeptDraft) -> Self {
        Self { draft, home, kept_at: Some(path) }
    }
}

/// Asks to edit a file. If the editor cannot read it, [`Trouble`] is the answer.
#[derive(Event)]
pub(crate) struct EditFile(pub PathBuf);

/// Asks to go on with the latest draft, or else to begin a blank level.
#[derive(Event)]
pub(crate) struct EditLatest;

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
    taken_from: Option<PathBuf>,
    /// The one that the store has been given.
    revision: u64,
}

impl Keeping {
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
            let is_done = if has_changes { store.write_draft(&kept) } else { store.remove(&kept.path) };
            if let Some(path) = taken_from.filter(|_| is_done) {
                store.remove(&path);
            }
        });
    }
}

fn open(request: On<OpenEditor>, mut commands: Commands, store: Res<Store>) {
    let OpenEditor { draft, home, kept_at } = &*request;
    // Leaving for the title first keeps whatever was on the workbench.
    commands.enter(Mode::Menus);
    commands.run_system_cached(|store: Res<Store>| store.wait_for(Chore::Draft));
    commands.insert_resource(Workbench::new(draft.clone()));
    commands.insert_resource(Keeping {
        home: home.clone(),
        saved: kept_at.is_none().then(|| draft.clone()),
        path: store.fresh_draft_path(),
        taken_from: kept_at.clone(),
        revision: 0,
    });
    commands.enter(Mode::Editor);
}

fn edit_file(request: On<EditFile>, mut commands: Commands) {
    let opened = read_level_text(&request.0).and_then(|source| {
        let draft = Draft::from_source(&source).map_err(|error| error.to_string())?;
        let draft = draft.map_err(|kind| format!("{} has no editor; its levels are written as text", kind.title))?;
        Ok(OpenEditor::at_home(draft, LevelHome::new(&request.0, &source.text)))
    });
    match opened {
        Ok(request) => commands.trigger(request),
        Err(cause) => commands.trigger(Trouble { heading: "The editor cannot open this", cause }),
    }
}

fn edit_latest(_: On<EditLatest>, mut commands: Commands, store: Res<Store>) {
    let blank =
        || GAMES.iter().find_map(|kind| kind.toolkit?.templates.first()).map(|it| OpenEditor::anew((it.make)(0)));
    if let Some(request) = store.drafts().into_iter().next().map(OpenEditor::kept).or_else(blank) {
        commands.trigger(request);
    }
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
        None => bench.draft.name().trim().is_empty().then_some(EditorPage::Name),
    };
    if let Some(page) = question {
        return consult(&mut commands, page);
    }
    commands.set_state_if_neq(Editing::Painting);
    let text = bench.draft.text();
    let written = match home {
        Some(home) => store.overwrite_level(&home.path, &text).then(|| home.path.clone()),
        None => store.add_level(&bench.draft.title(), "ron", &text),
    };
    let Some(path) = written else { return };
    let is_listed =
        std::path::absolute(store.levels_folder()).is_ok_and(|folder| path.starts_with(folder)) || home.is_none();
    let place = if is_listed || !platform::IS_DESKTOP {
        "under My levels".to_owned()
    } else {
        format!("to {}", shown(path.file_name().unwrap_or_default().as_ref()))
    };
    bench.check();
    bench.news = Some(format!(
        "Saved {place}{}.",
        if bench.level().is_some() { "" } else { ", as a draft that cannot be played yet" }
    ));
    (keeping.home, keeping.saved) = (Some(LevelHome::new(&path, &text)), Some(bench.settled.clone()));
    keeping.bring_up_to_date(&bench, &store);
    commands.write_message(Sound::MenuSelect);
}
