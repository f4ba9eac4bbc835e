//! Passes the player's settings on to the theme and the mixer, and chooses the music.

use bevy::prelude::*;

use crate::{
    shell::{
        input::InputState,
        mode::{FrameSystems, PlayState, ReplayState},
        storage::settings::Settings,
    },
    view::{
        audio::{music::Tune, sound_effects::AudioMixer},
        stage::StagedGame,
        theme::Theme,
    },
};

/// How loud a game's music is behind its pause menu.
const PAUSED_SHARE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (apply_settings, choose_music).in_set(FrameSystems::Hud),
    );
}

fn apply_settings(
    (settings, controls, playing): (
        Res<Settings>,
        Res<InputState>,
        Option<Res<State<PlayState>>>,
    ),
    (mut theme, mut mixer): (ResMut<Theme>, ResMut<AudioMixer>),
) {
    theme.set_if_neq(Theme {
        reduced_motion: settings.reduced_motion,
        colour_blind: settings.colour_blind,
    });
    // Squared, because loudness is heard that way.
    let volume = |percent: u8| {
        if settings.muted {
            0.0
        } else {
            (f32::from(percent) / 100.0).powi(2)
        }
    };
    let share = if playing.is_some_and(|playing| *playing == PlayState::Paused) {
        PAUSED_SHARE
    } else {
        1.0
    };
    mixer.effects_volume = volume(settings.effects_volume);
    mixer.music_volume = if controls.is_unfocused {
        0.0
    } else {
        share * volume(settings.music_volume)
    };
}

fn choose_music(
    staged: Option<Single<&mut StagedGame>>,
    playing: Option<Res<State<PlayState>>>,
    replaying: Option<Res<State<ReplayState>>>,
    mut mixer: ResMut<AudioMixer>,
) {
    let (playing, replaying) = (
        playing.map(|state| *state.get()),
        replaying.map(|state| *state.get()),
    );
    mixer.current_music = match (staged, playing, replaying) {
        (_, Some(PlayState::Finished), _) | (_, _, Some(ReplayState::Paused)) => None,
        (None, ..) | (_, None, None) => Some(Tune::Title.into()),
        (Some(mut staged), ..) => {
            let is_heard = staged
                .feedback
                .current_pause()
                .is_none_or(|beat| !beat.stops_music);
            let is_heard = is_heard || playing == Some(PlayState::Paused);
            is_heard.then(|| (staged.skin.music)(&mut staged.game.reader()))
        }
    };
}
