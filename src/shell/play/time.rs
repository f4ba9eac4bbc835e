//! Sets the speed of game time, and advances the staged game's sounds and effects.

use bevy::prelude::*;

use super::{
    backdrop::BackdropGame, real_time::RealTimeInput, replay::ReplayViewer, session::PlaySession,
    turn_based::TurnInput,
};
use crate::{
    shell::{
        mode::{FrameSystems, PlayState, ReplayState},
        storage::settings::Settings,
    },
    view::{
        audio::sound_effects::PitchedSound, rendering::board::BoardViewport,
        schedule::RedrawNeeded, stage::StagedGame, theme::Theme,
    },
};

/// The speed of practice mode's "Slow down", as a fraction of the usual speed.
const PRACTICE_SLOW_SPEED: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_game_speed, advance_feedback).in_set(FrameSystems::Stage),
    );
}

/// Scales virtual time, which drives `FixedUpdate` and therefore the rate of ticks.
fn set_game_speed(
    mut time: ResMut<Time<Virtual>>,
    settings: Res<Settings>,
    theme: Res<Theme>,
    staged: Option<Single<&StagedGame>>,
    real_time: Option<Single<(&RealTimeInput, &PlaySession)>>,
    viewer: Option<Single<&ReplayViewer>>,
) {
    // An online game keeps pace with the other machines instead.
    if (real_time.as_deref()).is_some_and(|(_, session)| session.setup.online.is_some()) {
        return;
    }
    let slow_motion = staged.map_or(1.0, |staged| staged.feedback.time_scale(*theme));
    let speed = if let Some((real_time, session)) = real_time.as_deref() {
        let practice_speed = if real_time.is_slowed {
            PRACTICE_SLOW_SPEED
        } else {
            1.0
        };
        slow_motion * f32::from(session.setup.assist.speed(settings.speed)) / 100.0 * practice_speed
    } else if let Some(viewer) = viewer {
        slow_motion * viewer.speed_factor()
    } else {
        1.0
    };
    time.set_relative_speed(speed);
}

/// Advances the staged game's effects, plays its queued sounds, and requests a redraw if needed.
fn advance_feedback(
    current: Single<(&mut StagedGame, Option<&TurnInput>, Option<&BackdropGame>)>,
    session: Option<Single<&PlaySession>>,
    play_state: Option<Res<State<PlayState>>>,
    replay_state: Option<Res<State<ReplayState>>>,
    time: Res<Time>,
    board: Res<BoardViewport>,
    mut sounds: MessageWriter<PitchedSound>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let (mut staged, turn_input, backdrop) = current.into_inner();
    let is_online = session.is_some_and(|session| session.setup.online.is_some());
    let is_running = play_state.is_some_and(|state| {
        *state == PlayState::Running || (is_online && *state == PlayState::Paused)
    }) || replay_state.is_some_and(|state| *state == ReplayState::Running);
    let is_demo_playing = backdrop.is_some_and(|backdrop| backdrop.is_playing);
    if !is_running && !is_demo_playing {
        return;
    }

    let feedback = &mut staged.feedback;
    feedback.advance(time.delta_secs());
    if is_running {
        sounds.write_batch(feedback.sounds.take_ready());
    } else {
        // The demo is silent.
        feedback.clear_sounds();
    }

    // The window can idle while a turn-based game waits, or while the demo has no room on screen.
    let is_waiting_for_player =
        turn_input.is_some_and(|input| !input.is_auto_moving()) && !feedback.is_animating();
    if !is_waiting_for_player && (is_running || board.is_shown()) {
        redraw.write(RedrawNeeded);
    }
}
