//! Entering the name that scores go under.

use std::sync::Arc;

use bevy::prelude::*;

use crate::shell::{
    menus::framework::text_entry::RequestText,
    storage::{
        GameId, Store,
        scores::{MAX_NAME_LENGTH, ScoreStore, clean_name},
        write_queue::WriteKind,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

/// Asks for the name to go with a game's score, which is stored already under the last name used.
#[derive(Event)]
pub(crate) struct RequestName {
    pub id: GameId,
    /// How the game ended, if the player has yet to see that.
    pub news: String,
}

fn ask(request: On<RequestName>, mut commands: Commands, ledger: Res<ScoreStore>) {
    let (id, words) = (
        request.id,
        ("Your name", "Your scores and challenges go under it."),
    );
    let on_end = move |commands: &mut Commands, name: &str| {
        commands.run_system_cached_with(keep, (id, name.to_owned()))
    };
    let on_change = move |commands: &mut Commands, name: &str| {
        commands.run_system_cached_with(keep_at_exit, (id, name.to_owned()))
    };
    let asking = RequestText::new(
        words,
        &clean_name(ledger.scores.player_name()),
        MAX_NAME_LENGTH,
        on_end,
    );
    commands.trigger(RequestText {
        news: request.news.clone(),
        on_change: Some(Arc::new(on_change)),
        ..asking
    });
}

fn keep(In((id, name)): In<(GameId, String)>, mut ledger: ResMut<ScoreStore>, store: Res<Store>) {
    store.clear_exit_write(WriteKind::PlayerName);
    rename(id, name, &mut ledger, &store);
}

fn keep_at_exit(In((id, name)): In<(GameId, String)>, store: Res<Store>) {
    store.set_exit_write(WriteKind::PlayerName, move |store| {
        rename(id, name, &mut ScoreStore::load(store), store)
    });
}

/// With nothing typed the name stays, and counts as given.
fn rename(id: GameId, name: String, ledger: &mut ScoreStore, store: &Store) {
    let name = if name.is_empty() {
        clean_name(ledger.scores.player_name())
    } else {
        name
    };
    ledger.change(store, move |scores| scores.rename(id, &name));
}
