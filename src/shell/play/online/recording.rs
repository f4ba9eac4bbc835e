//! Keeps each online game as a replay, however the player leaves it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        online::{OnlineRoom, RoomSetup},
        play::{records::GameRecords, session::PlaySession},
        storage::replays::write_replay_file,
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_despawned_game);
}

/// Records the staged online game, as far as it is confirmed.
#[derive(SystemParam)]
pub(super) struct OnlineRecorder<'w, 's> {
    staged: Query<'w, 's, (&'static mut PlaySession, &'static mut StagedGame)>,
    room: Option<Res<'w, OnlineRoom>>,
    room_setup: Option<Res<'w, RoomSetup>>,
    records: GameRecords<'w>,
}

impl OnlineRecorder<'_, '_> {
    /// Does nothing if the game has been recorded already, or is not an online one.
    pub(super) fn record(&mut self) {
        if let (Some(room), Some(room_setup)) = (&self.room, &self.room_setup)
            && let Ok((mut session, mut staged)) = self.staged.single_mut()
            && session.result_id.is_none()
            && let Some(seats) = &session.setup.online
            && let Some(game) = room.game_numbered(seats.match_number)
        {
            staged.show_copy_of(game.confirmed(), true);
            self.records.finish(&mut session, &staged.game);
            if let Some(path) = &room_setup.replay_path
                && let Err(error) = write_replay_file(path, &staged.game)
            {
                self.records.store.notify(error);
            }
        }
    }
}

pub(super) fn record_online_game(mut recorder: OnlineRecorder) {
    recorder.record();
}

fn record_despawned_game(_: On<Remove, PlaySession>, mut recorder: OnlineRecorder) {
    recorder.record();
}
