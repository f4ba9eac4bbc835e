//! Asks for the player's name, and puts it on a score.

use std::sync::Arc;

use bevy::prelude::*;

use crate::shell::{
    menus::framework::text_entry::RequestText,
    storage::{
        GameId, Store,
        score_store::ScoreStore,
        scores::{MAX_NAME_LENGTH, clean_name},
        write_queue::WriteKind,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_name);
}

/// Asks for the name to put on a game's score, which is already saved under the last name used.
#[derive(Event)]
pub(super) struct RequestName {
    pub id: GameId,
    /// A sentence on how the game ended, or an empty string if the player has seen the results.
    pub message: String,
}

/// The name that the player has typed for one game's score.
struct ScoreName {
    id: GameId,
    name: String,
}

impl ScoreName {
    fn new(id: GameId, name: &str) -> Self {
        Self {
            id,
            name: name.to_owned(),
        }
    }

    fn save(self, score_store: &mut ScoreStore, store: &Store) {
        // An empty field confirms the current name, so that the player is not asked again.
        let name = if self.name.is_empty() {
            clean_name(score_store.scores.player_name())
        } else {
            self.name
        };
        score_store.change(store, move |scores| scores.rename(self.id, &name));
    }
}

fn ask_for_name(request: On<RequestName>, mut commands: Commands, score_store: Res<ScoreStore>) {
    let id = request.id;
    let mut text_request = RequestText::new(
        "Your name",
        "Your name goes on scores and challenges.",
        &clean_name(score_store.scores.player_name()),
        MAX_NAME_LENGTH,
        move |commands, name| commands.run_system_cached_with(save_name, ScoreName::new(id, name)),
    );
    text_request.message = request.message.clone();
    // A box that opens by itself may still catch a steering key, which must not keep the default.
    text_request.is_placeholder = !request.message.is_empty();
    text_request.on_change = Some(Arc::new(
        move |commands: &mut Commands, name: Option<&str>| match name {
            Some(name) => {
                commands.run_system_cached_with(save_name_at_exit, ScoreName::new(id, name))
            }
            None => commands.run_system_cached(forget_typed_name),
        },
    ));
    commands.trigger(text_request);
}

fn save_name(In(name): In<ScoreName>, mut score_store: ResMut<ScoreStore>, store: Res<Store>) {
    store.clear_exit_write(WriteKind::PlayerName);
    name.save(&mut score_store, &store);
}

fn forget_typed_name(store: Res<Store>) {
    store.clear_exit_write(WriteKind::PlayerName);
}

/// Makes sure that a half-typed name is saved if the program exits before the player finishes.
fn save_name_at_exit(In(name): In<ScoreName>, store: Res<Store>) {
    store.set_exit_write(WriteKind::PlayerName, move |store| {
        name.save(&mut ScoreStore::load(store), store)
    });
}
