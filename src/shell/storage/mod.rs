//! The player's files: settings, scores, saves, replays, drafts and levels, and the share codes.
//!
//! A damaged file is renamed, never deleted, and a failed read or write becomes a notice instead of
//! stopping the game. Start at [`Store`], which the other files here extend.

pub(crate) mod backup;
pub(crate) mod clear_proof;
pub(crate) mod code;
pub(crate) mod content;
pub(crate) mod crash_reports;
pub(crate) mod daily_board;
pub(crate) mod daily_levels;
pub(crate) mod daily_result;
pub(crate) mod draft_store;
pub(crate) mod drafts;
pub(crate) mod edit_argument;
pub(crate) mod editable;
pub(crate) mod files;
pub(crate) mod format;
mod game_id;
pub(crate) mod library;
pub(crate) mod mark_record;
pub(crate) mod notice;
pub(crate) mod pack;
pub(crate) mod recording;
pub(crate) mod renaming;
pub(crate) mod replays;
pub(crate) mod save_file;
pub(crate) mod saves;
pub(crate) mod score_migration;
pub(crate) mod score_store;
pub(crate) mod scores;
#[cfg(feature = "window")]
pub(crate) mod settings;
mod settings_format;
mod store;
pub(crate) mod streak;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod user_levels;
pub(crate) mod write_queue;

#[cfg(any(feature = "window", test))]
pub(crate) use self::game_id::GameId;
pub(crate) use self::store::Store;

/// Loads the settings and the scores from the app's [`Store`], which must already be inserted.
#[cfg(feature = "window")]
pub(super) fn plugin(app: &mut bevy::app::App) {
    use self::{score_migration::ScoreMigration, score_store::ScoreStore, store::FlushOnDrop};

    let store = app.world().resource::<Store>().clone();
    store.remove_temporary_files();
    store.notify_of_last_crash();
    app.add_plugins(settings::plugin);

    let mut score_store = ScoreStore::load(&store);
    if let Some(migration) = ScoreMigration::plan(&score_store.scores, &store) {
        score_store.change(&store, move |scores| migration.apply(scores));
    }
    app.insert_resource(score_store)
        .insert_resource(FlushOnDrop(store));
}
