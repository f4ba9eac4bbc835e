//! The passing of time on the stage: how fast it goes, and the sounds and effects that it moves on.

use bevy::prelude::*;

use super::{RealTimeInput, ReplayViewer, TurnInput, backdrop::BackdropGame};
use crate::{
    shell::{
        mode::{FrameSystems, PlayState, ReplayState},
        storage::settings::Settings,
    },
    view::{
        RedrawNeeded, assets::Sound, audio::sound_effects::PitchedSound,
        rendering::board::BoardViewport, stage::StagedGame, theme::Theme,
    },
};

const PRACTICE_SLOWING: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_speed, advance_feedback).in_set(FrameSystems::Stage),
    );
}

fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    (settings, theme): (Res<Settings>, Res<Theme>),
    staged: Option<Single<&StagedGame>>,
    (steering, viewer): (
        Option<Single<&RealTimeInput>>,
        Option<Single<&ReplayViewer>>,
    ),
) {
    let pace = staged.map_or(1.0, |staged| staged.feedback.time_scale(*theme));
    time.set_relative_speed(match (steering, viewer) {
        (Some(steering), _) => {
            pace * f32::from(settings.speed) / 100.0
                * if steering.is_slowed {
                    PRACTICE_SLOWING
                } else {
                    1.0
                }
        }
        (_, Some(viewer)) => pace * viewer.rate().0,
        _ => 1.0,
    });
}

fn advance_feedback(
    mut staged: Query<(&mut StagedGame, Option<&TurnInput>, Option<&BackdropGame>)>,
    playing: Option<Res<State<PlayState>>>,
    replaying: Option<Res<State<ReplayState>>>,
    (time, board): (Res<Time>, Res<BoardViewport>),
    (mut sounds, mut pitched): (MessageWriter<Sound>, MessageWriter<PitchedSound>),
    mut changed: MessageWriter<RedrawNeeded>,
) {
    let Ok((mut staged, turns, backdrop_game)) = staged.single_mut() else {
        return;
    };
    let is_heard = playing.is_some_and(|state| *state == PlayState::Running)
        || replaying.is_some_and(|state| *state == ReplayState::Running);
    if !is_heard && !backdrop_game.is_some_and(|backdrop_game| backdrop_game.is_moving) {
        return;
    }
    let feedback = &mut staged.feedback;
    feedback.advance(time.delta_secs());
    sounds.write_batch(feedback.sounds.drain(..).filter(|_| is_heard));
    pitched.write_batch(feedback.pitched.drain(..).filter(|_| is_heard));
    let is_still = turns.is_some_and(|turns| !turns.is_busy()) && !feedback.is_animating();
    if !is_still && (is_heard || board.is_shown()) {
        changed.write(RedrawNeeded);
    }
}
