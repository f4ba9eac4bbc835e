//! When the game in play is saved: every so often, whenever it stops, and however the program ends.

use std::time::Duration;

use bevy::prelude::*;

use super::{GameRecords, PlaySession, is_over};
use crate::{
    grid::sim::{game::Game, tick::TICKS_PER_SECOND},
    shell::{
        mode::{FrameSystems, PlayState},
        storage::{Store, saves::SavedGame, write_queue::WriteKind},
    },
    view::stage::StagedGame,
};

const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(15);
const TRIAL_TICKS: usize = 60 * TICKS_PER_SECOND as usize;
const TRIAL_TURNS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (autosave, note_new_round).in_set(FrameSystems::Play),
    )
    .add_systems(OnEnter(PlayState::Paused), save_now)
    .add_systems(OnEnter(PlayState::LevelError), save_now)
    .add_systems(OnExit(PlayState::Paused), check_save)
    .add_observer(save_on_leaving);
}

pub(super) struct Autosave {
    /// The tick that was last saved, unless the game has gone back since.
    saved: Option<usize>,
    /// Likewise the tick that would be saved if the program ended now.
    ready_for_exit: Option<usize>,
    unsaved_for: Duration,
}

impl Autosave {
    pub(super) fn after(game: &Game) -> Self {
        Self {
            saved: Some(game.tick()),
            ready_for_exit: Some(game.tick()),
            unsaved_for: Duration::ZERO,
        }
    }

    pub(super) fn invalidate(&mut self) {
        (self.saved, self.ready_for_exit) = (None, None);
    }

    pub(super) fn is_current(&self, game: &Game) -> bool {
        self.saved == Some(game.tick())
    }
}

impl PlaySession {
    /// A short game after a reload is saved only on leaving it. Otherwise every edit would leave a save behind.
    fn is_trying_an_edit(&self, game: &Game) -> bool {
        let longest = if game.level().kind.pace.is_turn_based() {
            TRIAL_TURNS
        } else {
            TRIAL_TICKS
        };
        self.is_live_reload && game.tick() < longest
    }

    /// What makes its save from its game. That can then be done outside a frame.
    pub(super) fn save_maker(&self) -> impl FnOnce(&Game) -> SavedGame + use<> {
        let (path, speed, save_file) = (
            self.setup.listing.path.clone(),
            self.speed,
            self.save_file.clone(),
        );
        let setup = self.setup.clone();
        let undone = self.undone.iter().map(|key| char::from(key.0)).collect();
        move |game| {
            let file =
                path.and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned));
            let (rival, party) = (setup.rival_code(), setup.party);
            SavedGame {
                file,
                undone,
                party,
                rival,
                path: save_file.path(),
                ..SavedGame::from_game(game, save_file.id(), speed)
            }
        }
    }

    /// A job that saves the game as it is now. All that it costs this frame is a checkpoint.
    fn saving(&self, game: &Game) -> impl FnOnce(&Store) + use<> {
        let (checkpoint, make, save_file) =
            (game.checkpoint(), self.save_maker(), self.save_file.clone());
        move |store| _ = save_file.write(store, make(&Game::from(&checkpoint)))
    }
}

fn autosave(
    present: Single<(&mut PlaySession, &StagedGame)>,
    store: Res<Store>,
    time: Res<Time<Real>>,
) {
    let (mut play, StagedGame { game, .. }) = present.into_inner();
    if play.autosave.is_current(game) || is_over(game) || play.is_unrecorded() {
        return;
    }
    if play.autosave.ready_for_exit.replace(game.tick()) != Some(game.tick()) {
        store.set_exit_write(WriteKind::Autosave, play.saving(game));
    }
    play.autosave.unsaved_for += time.delta();
    if play.autosave.unsaved_for >= AUTOSAVE_INTERVAL && !play.is_trying_an_edit(game) {
        store.queue_write(WriteKind::Autosave, play.saving(game));
        play.autosave = Autosave::after(game);
    }
}

/// A maze can be practised from the moment that it is reached.
fn note_new_round(mut records: GameRecords, present: Single<(&PlaySession, &StagedGame)>) {
    if !present.0.is_unrecorded() && !is_over(&present.1.game) {
        records.note_progress(&present.1.game);
    }
}

fn save_now(mut records: GameRecords, present: Single<(&mut PlaySession, &StagedGame)>) {
    let (mut play, staged) = present.into_inner();
    if !play.is_trying_an_edit(&staged.game) {
        records.write_down(&mut play, &staged.game);
    }
}

/// However a game leaves the stage, it is saved on the way.
fn save_on_leaving(
    _: On<Remove, PlaySession>,
    mut records: GameRecords,
    present: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut play, staged) = present.into_inner();
    records.write_down(&mut play, &staged.game);
}

/// During a pause the game may have gone on in another window, and the player should hear of it at once.
fn check_save(play: Single<&PlaySession>, store: Res<Store>) {
    if play.result_id.is_none() {
        play.save_file.detach_if_changed_elsewhere(&store);
    }
}
