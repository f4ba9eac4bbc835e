//! Applies the player's settings to the theme and the audio mixer, and chooses the music.

use bevy::prelude::*;

use crate::{
    shell::{
        input::InputState,
        mode::{FrameSystems, PlayState, ReplayState},
        storage::{score_store::ScoreStore, settings::Settings},
    },
    view::{
        audio::{mixer::AudioMixer, music::Tune},
        stage::StagedGame,
        theme::Theme,
    },
};

/// The volume of the music behind the pause menu, as a fraction of its usual volume.
const PAUSED_MUSIC_VOLUME: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (apply_settings, choose_music).in_set(FrameSystems::Hud),
    );
}

fn apply_settings(
    settings: Res<Settings>,
    score_store: Res<ScoreStore>,
    input: Res<InputState>,
    play_state: Option<Res<State<PlayState>>>,
    mut theme: ResMut<Theme>,
    mut mixer: ResMut<AudioMixer>,
) {
    let online_hats = theme.online_hats;
    theme.set_if_neq(Theme {
        reduced_motion: settings.reduced_motion,
        colour_blind: settings.colour_blind,
        shows_letters: settings.shows_letters,
        hat: settings.worn_hat(score_store.scores.total_marks()),
        online_hats,
    });
    let gain = |percent: u8| {
        if settings.muted {
            0.0
        } else {
            // Squaring makes equal steps of the setting sound roughly equal.
            (f32::from(percent) / 100.0).powi(2)
        }
    };
    let music_scale = if input.is_unfocused {
        0.0
    } else if play_state.is_some_and(|state| *state == PlayState::Paused) {
        PAUSED_MUSIC_VOLUME
    } else {
        1.0
    };
    mixer.effects_volume = gain(settings.effects_volume);
    mixer.music_volume = music_scale * gain(settings.music_volume);
}

fn choose_music(
    staged: Option<Single<&mut StagedGame>>,
    play_state: Option<Res<State<PlayState>>>,
    replay_state: Option<Res<State<ReplayState>>>,
    mut mixer: ResMut<AudioMixer>,
) {
    let play_state = play_state.map(|state| *state.get());
    let replay_state = replay_state.map(|state| *state.get());
    let is_stopped =
        play_state == Some(PlayState::Finished) || replay_state == Some(ReplayState::Paused);
    let is_game_or_replay = play_state.is_some() || replay_state.is_some();
    mixer.current_music = match staged {
        _ if is_stopped => None,
        Some(mut staged) if is_game_or_replay => {
            let effect = staged.feedback.current_pause();
            let is_silenced = effect.is_some_and(|effect| effect.stops_music);
            // The pause menu has music even if it opened during an effect that stops the music.
            let is_audible = !is_silenced || play_state == Some(PlayState::Paused);
            is_audible.then(|| (staged.skin.music)(&mut staged.game.reader()))
        }
        // The menus and the editor share the title music, even while a demo is staged.
        _ => Some(Tune::Title.into()),
    };
}
