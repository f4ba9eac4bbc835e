//! The arguments of `duckman edit` that name a stored level, a draft or a template. A browser keeps
//! one in its address, so that reloading the page reopens what was being edited.

use std::path::{Component, Path};

use super::{
    editable::{EditSource, EditableLevel, OpenEditorError},
    game_id::GameId,
    store::Store,
    user_levels::file_stem_for,
};
use crate::{
    games::GAMES,
    grid::{editor::spec::LevelTemplate, level::text::printable},
    shell::platform,
};

/// Returns the argument that opens the draft in this file.
pub(crate) fn draft_argument(path: &Path) -> Option<String> {
    Some(format!("draft:{}", GameId::from_file_name(path)?.0))
}

/// Returns the argument that opens this level file, if it is in the player's levels folder.
pub(crate) fn level_argument(store: &Store, path: &Path) -> Option<String> {
    let name = store.path_in_levels_folder(path)?.to_str()?;
    Some(format!("level:{name}"))
}

impl EditableLevel {
    pub(crate) fn from_template(template: &LevelTemplate, seed: u64) -> Self {
        Self {
            draft: (template.create)(seed),
            source: EditSource::Argument(format!("new:{}:{seed}", file_stem_for(template.name))),
        }
    }

    /// Loads `level:FILE`, `draft:NUMBER` or `new:TEMPLATE:SEED`. Returns `None` for an argument of
    /// any other form.
    pub(crate) fn from_edit_argument(
        store: &Store,
        argument: &Path,
    ) -> Option<Result<Self, OpenEditorError>> {
        let (prefix, name) = argument.to_str()?.split_once(':')?;
        let (found, noun) = match prefix {
            "level" => (stored_level(store, name), "level in My levels"),
            "draft" => (stored_draft(store, name).map(Ok), "draft"),
            "new" => (new_level(name).map(Ok), "template"),
            _ => return None,
        };
        Some(found.unwrap_or_else(|| {
            let message = format!("There is no {noun} called “{}”.", printable(name));
            Err(OpenEditorError::BadFile(message))
        }))
    }
}

fn stored_level(store: &Store, name: &str) -> Option<Result<EditableLevel, OpenEditorError>> {
    // The name may come from a link, which must not reach outside the folder.
    let stays_inside = Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    let path = store.levels_folder().join(name);
    (stays_inside && platform::is_file(&path)).then(|| EditableLevel::read(&path))
}

fn stored_draft(store: &Store, number: &str) -> Option<EditableLevel> {
    let path = store.draft_path(GameId(number.parse().ok()?));
    store.load_draft(path).map(EditableLevel::from)
}

fn new_level(name_and_seed: &str) -> Option<EditableLevel> {
    let (name, seed) = name_and_seed.split_once(':')?;
    let template = GAMES
        .iter()
        .filter_map(|kind| kind.editor_spec())
        .flat_map(|spec| spec.templates)
        .find(|template| file_stem_for(template.name) == name)?;
    Some(EditableLevel::from_template(template, seed.parse().ok()?))
}
