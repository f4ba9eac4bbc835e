//! Decides when the player's game is saved: regularly, whenever it stops, and at exit.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    records::GameRecords,
    session::{AutosaveState, PlaySession, is_over},
};
use crate::{
    grid::sim::{game::Game, tick::TICKS_PER_SECOND},
    shell::{
        mode::{FrameSystems, GoToMainMenu, PlayState},
        storage::{Store, save_file::OutsideChange, write_queue::WriteKind},
    },
    view::stage::StagedGame,
};

const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(15);
/// How often a still game with permanent death checks whether another window has taken it over.
const RUN_CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// After a live reload, autosave waits this long in a real-time game.
const RELOAD_GRACE_TICKS: usize = 60 * TICKS_PER_SECOND as usize;
/// After a live reload, autosave waits this long in a turn-based game.
const RELOAD_GRACE_TURNS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (leave_run_changed_elsewhere, autosave_game, record_new_round)
            .chain()
            .in_set(FrameSystems::Play),
    )
    .add_systems(OnEnter(PlayState::Paused), save_stopped_game)
    .add_systems(OnEnter(PlayState::LevelError), save_stopped_game)
    .add_systems(OnExit(PlayState::Paused), check_save_for_outside_changes)
    .add_observer(save_despawned_game);
}

fn autosave_game(
    current: Single<(&mut PlaySession, &StagedGame)>,
    store: Res<Store>,
    time: Res<Time<Real>>,
) {
    let (mut session, staged) = current.into_inner();
    let game = &staged.game;
    let has_ended = is_over(game) || session.result_id.is_some();
    let has_no_save = session.setup.is_unrecorded() || session.setup.online.is_some();
    if session.autosave.is_up_to_date(game) || has_ended || has_no_save {
        return;
    }
    // Some exits, such as closing a browser tab, give no further frame, so a save is kept ready.
    if session.autosave.exit_save_tick != Some(game.tick()) {
        session.autosave.exit_save_tick = Some(game.tick());
        store.set_exit_write(WriteKind::Autosave, save_job(&session, game));
    }
    session.autosave.unsaved_time += time.delta();
    if session.autosave.unsaved_time >= AUTOSAVE_INTERVAL && !is_trying_an_edit(&session, game) {
        store.queue_write(WriteKind::Autosave, save_job(&session, game));
        session.autosave = AutosaveState::up_to_date(game);
    }
}

/// Unlocks a maze for practice as soon as the player reaches it.
fn record_new_round(mut records: GameRecords, current: Single<(&PlaySession, &StagedGame)>) {
    let (session, staged) = *current;
    if !session.setup.is_unrecorded() && !is_over(&staged.game) {
        records.record_progress(&staged.game);
    }
}

fn save_stopped_game(mut records: GameRecords, current: Single<(&mut PlaySession, &StagedGame)>) {
    let (mut session, staged) = current.into_inner();
    if !is_trying_an_edit(&session, &staged.game) {
        records.save_or_finish(&mut session, &staged.game);
    }
}

/// Saves the game as it is despawned, which covers every way of leaving it.
fn save_despawned_game(
    _: On<Remove, PlaySession>,
    mut records: GameRecords,
    current: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut session, staged) = current.into_inner();
    records.save_or_finish(&mut session, &staged.game);
}

/// Tells the player at once if another window continued this game during the pause.
fn check_save_for_outside_changes(session: Single<&PlaySession>, store: Res<Store>) {
    if session.result_id.is_none() {
        session.save_file.detach_if_changed_elsewhere(&store);
    }
}

/// Leaves a game with permanent death once another window has saved or ended it, because such a game
/// exists only once.
fn leave_run_changed_elsewhere(
    mut commands: Commands,
    current: Single<(&PlaySession, &StagedGame)>,
    state: If<Res<State<PlayState>>>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut checked_tick: Local<usize>,
    mut checked_time: Local<Duration>,
) {
    let (session, staged) = *current;
    let is_due = state.is_changed()
        || staged.game.tick() != *checked_tick
        || time.elapsed() - *checked_time >= RUN_CHECK_INTERVAL;
    if !is_due || is_over(&staged.game) {
        return;
    }
    *checked_tick = staged.game.tick();
    *checked_time = time.elapsed();
    match session.save_file.outside_change_to_run() {
        None => return,
        Some(OutsideChange::Ended) => store.notify("This game has ended in another window."),
        Some(_) => store.notify("This game was continued in another window."),
    }
    commands.trigger(GoToMainMenu);
}

/// Returns whether a game started by a live reload is still short. Such a game is saved only when
/// the player leaves it, or every edit of the level would leave a save behind.
fn is_trying_an_edit(session: &PlaySession, game: &Game) -> bool {
    let grace_period = if game.level().kind.pace.is_turn_based() {
        RELOAD_GRACE_TURNS
    } else {
        RELOAD_GRACE_TICKS
    };
    session.is_live_reload && game.tick() < grace_period
}

/// Returns a job that saves the game as it is now. The current frame pays only for a checkpoint.
fn save_job(session: &PlaySession, game: &Game) -> impl FnOnce(&Store) + use<> {
    let checkpoint = game.checkpoint();
    let build_save = session.save_builder();
    let save_file = session.save_file.clone();
    move |store| {
        save_file.write(store, build_save(&Game::from(&checkpoint)));
    }
}
