//! The passing of time on the stage: how fast it goes, and the sounds and effects that it moves on.

use bevy::prelude::*;

use super::{Steering, Turns, Viewer, backdrop::BackdropGame};
use crate::{
    shell::{
        mode::{FrameSystems, Playing, Replaying},
        storage::settings::Settings,
    },
    view::{
        PictureChanged, assets::Sound, board::BoardFit, sound::Pitched, stage::StagedGame,
        theme::Theme,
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
    (steering, viewer): (Option<Single<&Steering>>, Option<Single<&Viewer>>),
) {
    let pace = staged.map_or(1.0, |staged| staged.feedback.pace(*theme));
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
    mut staged: Query<(&mut StagedGame, Option<&Turns>, Option<&BackdropGame>)>,
    playing: Option<Res<State<Playing>>>,
    replaying: Option<Res<State<Replaying>>>,
    (time, board): (Res<Time>, Res<BoardFit>),
    (mut sounds, mut pitched): (MessageWriter<Sound>, MessageWriter<Pitched>),
    mut changed: MessageWriter<PictureChanged>,
) {
    let Ok((mut staged, turns, backdrop_game)) = staged.single_mut() else {
        return;
    };
    let is_heard = playing.is_some_and(|state| *state == Playing::Running)
        || replaying.is_some_and(|state| *state == Replaying::Running);
    if !is_heard && !backdrop_game.is_some_and(|backdrop_game| backdrop_game.is_moving) {
        return;
    }
    let feedback = &mut staged.feedback;
    feedback.advance(time.delta_secs());
    sounds.write_batch(feedback.sounds.drain(..).filter(|_| is_heard));
    pitched.write_batch(feedback.pitched.drain(..).filter(|_| is_heard));
    let is_still = turns.is_some_and(|turns| !turns.is_busy()) && !feedback.is_moving();
    if !is_still && (is_heard || board.is_shown()) {
        changed.write(PictureChanged);
    }
}
