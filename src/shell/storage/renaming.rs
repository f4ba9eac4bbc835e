//! Renaming a level without losing what belongs to it.
//!
//! A level's id is a hash of its values, which include its name, and stored files refer to that id.
//! So the level's scores, progress, saves and replays all move to the new id, and its drafts follow.

use std::path::Path;

use super::{
    draft_store::DraftStore,
    editable::{EditSource, EditableLevel},
    library::LevelEntry,
    save_file::SaveFile,
    saves::{SavedGame, SavedState},
    score_store::ScoreStore,
    store::Store,
    user_levels::absolute_path,
};
use crate::grid::{editor::properties::Property, level::loaded::Level, sim::replay::Replay};

/// Renames a level file's level. Callers check [`super::user_levels::rename_loses_bytes`] first.
pub(crate) fn rename_level(
    store: &Store,
    score_store: &mut ScoreStore,
    drafts: &mut DraftStore,
    path: &Path,
    name: &str,
) {
    let old_entry = LevelEntry::read(path);
    let old_editable = EditableLevel::read(path);
    let Some(new_path) = store.rename_level_file(path, name) else {
        return;
    };
    if let (Ok(old), Ok(new)) = (old_entry, LevelEntry::read(&new_path)) {
        move_records(store, score_store, &old, &new);
    }
    if let (Ok(old), Ok(new)) = (old_editable, EditableLevel::read(&new_path)) {
        move_drafts(store, drafts, &old, &new);
    }
}

/// Moves the scores, progress, saves and replays of `old` to `new`, which differs only in its name.
pub(crate) fn move_records(
    store: &Store,
    score_store: &mut ScoreStore,
    old: &LevelEntry,
    new: &LevelEntry,
) {
    let old_id = old.level.id.clone();
    let level = new.level.clone();
    score_store.change(store, move |scores| scores.move_level(&old_id, &level));

    for listed in store.saves() {
        // A race is played on the level inside its challenge, which keeps its name.
        if listed.level_id == old.level.id
            && listed.rival.is_none()
            && let Some((save, file)) = SaveFile::open(&listed.path)
            && let Some(moved) = moved_save(save, old, new)
        {
            file.write(store, moved);
        }
    }
    // A race against a replay is scored in the replay's level.
    for (id, replay) in store.replays() {
        if replay.level_id == old.level.id
            && let Some(moved) = moved_replay(&replay, &new.level)
        {
            store.update(&store.replay_path(id), |_| moved);
        }
    }
}

/// Returns the replay as a game of `level`, or `None` if it does not play the same there.
fn moved_replay(replay: &Replay, level: &Level) -> Option<Replay> {
    let game = replay.verify(level).ok()?;
    Some(Replay::from_game(&game, replay.speed))
}

fn moved_save(mut save: SavedGame, old: &LevelEntry, new: &LevelEntry) -> Option<SavedGame> {
    if let SavedState::Replay(replay) = &mut save.state {
        *replay = moved_replay(replay, &new.level)?;
    }
    save.level_id.clone_from(&new.level.id);
    save.title.clone_from(&new.level.title);
    if let (Some(file), Some(old_path), Some(new_path)) = (&mut save.file, &old.path, &new.path)
        && absolute_path(file.as_ref()) == absolute_path(old_path)
    {
        *file = absolute_path(new_path).to_string_lossy().into_owned();
    }
    Some(save)
}

/// Makes the drafts of `old` into drafts of `new`, with its name.
fn move_drafts(store: &Store, drafts: &mut DraftStore, old: &EditableLevel, new: &EditableLevel) {
    let (EditSource::File(old_origin), EditSource::File(new_origin)) = (&old.source, &new.source)
    else {
        return;
    };
    for stored in drafts.list(store) {
        if stored.origin.as_ref() != Some(old_origin) {
            continue;
        }
        let mut draft = stored.draft.clone();
        // A cave in a classic format keeps the title inside it when its file is renamed.
        if new.draft.name() != old.draft.name() {
            draft
                .values
                .set_text(Property::NAME.path, &new.draft.name());
        }
        drafts.replace(store, &stored, Some(&draft), Some(new_origin));
    }
}
