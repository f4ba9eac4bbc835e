//! Passes the player's settings on to the theme and the mixer.

use bevy::prelude::*;

use crate::{
    shell::{
        input::Controls,
        mode::{FrameSystems, Mode},
        storage::settings::Settings,
    },
    view::{sound::Mixer, theme::Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_settings.in_set(FrameSystems::Hud));
}

fn apply_settings(
    (settings, controls, mode): (Res<Settings>, Res<Controls>, Res<State<Mode>>),
    (mut theme, mut mixer): (ResMut<Theme>, ResMut<Mixer>),
) {
    theme.set_if_neq(Theme { calm: settings.reduced_motion, colour_blind: settings.colour_blind });
    // Squared, because loudness is heard that way.
    let volume = |percent: u8| if settings.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let wants_music = *mode == Mode::Menus && !controls.is_away;
    mixer.effects = volume(settings.effects_volume);
    mixer.music = if wants_music { volume(settings.music_volume) } else { 0.0 };
}
