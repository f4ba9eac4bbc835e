//! Plays an online game's ticks: passes this machine's keys to the room, and shows the outcome.

use bevy::prelude::*;

use super::staging::staged_match;
use crate::{
    grid::sim::{bot_strength::Strength, game::Game, tick::Status},
    shell::{
        mode::{FrameSystems, PlayState},
        online::OnlineRoom,
        party::SeatInput,
        play::{
            real_time::{RealTimeInput, SeatControls},
            session::PlaySession,
        },
    },
    view::{feedback::PauseKind, stage::StagedGame},
};

/// The length of the countdown after someone has started a game that waits for a key.
const START_COUNTDOWN_SECONDS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        step_online_game.run_if(resource_exists::<OnlineRoom>),
    )
    .add_systems(
        Update,
        follow_other_machines
            .run_if(resource_exists::<OnlineRoom>)
            .in_set(FrameSystems::Stage),
    );
}

fn step_online_game(
    current: Single<(&mut StagedGame, &PlaySession, &mut RealTimeInput)>,
    mut room: ResMut<OnlineRoom>,
    controls: SeatControls,
    state: If<Res<State<PlayState>>>,
    mut shown_corrections: Local<usize>,
) {
    let (mut staged, session, mut real_time) = current.into_inner();
    if staged_match(&room, session).is_none() || session.result_id.is_some() {
        return;
    }
    // Every machine pauses at the same confirmed tick, and for as long, so none has to wait.
    if !real_time.begin_tick(&staged) {
        room.wait();
        return;
    }
    let bot_covers = *state.get() == PlayState::Paused && !staged.feedback.is_waiting_for_player;
    room.advance(|seat| match session.setup.party.0[seat.0].controller() {
        Some(_) if bot_covers => SeatInput::Bot(Strength::Fair),
        _ => controls.input_of(seat, &staged, session, &mut real_time),
    });
    let Some(game) = room.game_mut() else {
        return;
    };

    while staged.feedback.current_pause().is_none()
        && let Some(confirmed) = game.play_confirmed_tick()
    {
        start_effects(&mut staged, confirmed);
    }
    let (confirmed, predicted) = (game.confirmed(), game.predicted());
    let corrections = game.counters.corrections;
    let is_corrected = std::mem::replace(&mut *shown_corrections, corrections) != corrections;
    if staged.feedback.current_pause().is_some() || confirmed.status() != Status::Playing {
        staged.show_copy_of(confirmed, true);
    } else if predicted.status() == Status::Playing && predicted.round() == confirmed.round() {
        // A guess that ends the game or the round is not shown until it has been confirmed.
        staged.show_copy_of(predicted, is_corrected);
    }
}

/// Starts the sounds and effects of a confirmed tick.
fn start_effects(staged: &mut StagedGame, confirmed: &Game) {
    let feedback = &mut staged.feedback;
    let was_waiting = feedback.is_waiting_for_player;
    (staged.skin.trigger_feedback)(confirmed, feedback);
    // Any player's key starts a waiting game, and the others cannot see that it is coming.
    if was_waiting && !feedback.is_waiting_for_player {
        feedback.pause_for(PauseKind::Countdown, START_COUNTDOWN_SECONDS);
    }
}

/// Keeps pace with the other machines, and says so when the host has gone quiet.
fn follow_other_machines(
    current: Single<(&mut StagedGame, &PlaySession)>,
    room: Res<OnlineRoom>,
    mut time: ResMut<Time<Virtual>>,
) {
    let (mut staged, session) = current.into_inner();
    if let Some(game) = staged_match(&room, session) {
        time.set_relative_speed(game.speed());
        let is_waiting = room.is_waiting_for_host() && !game.is_finished();
        staged.feedback.prompt = is_waiting.then_some("Waiting for the host");
    }
}
