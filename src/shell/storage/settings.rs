//! The player's settings.

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Store, format::Stored};
use crate::{
    grid::{
        level::{DIFFICULTIES, Options},
        replay::FULL_SPEED,
    },
    shell::input::Bindings,
};

pub(crate) const VOLUMES: RangeInclusive<u8> = 0..=100;
pub(crate) const SPEEDS: RangeInclusive<u8> = 50..=FULL_SPEED;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    pub speed: u8,
    /// The last one chosen in a menu.
    pub difficulty: u8,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 60,
            effects_volume: 80,
            muted: false,
            full_screen: false,
            reduced_motion: false,
            colour_blind: false,
            speed: FULL_SPEED,
            difficulty: Options::default().difficulty(),
            bindings: default(),
        }
    }
}

impl Stored for Settings {
    const FORMAT: &str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
    fn path(store: &Store) -> PathBuf {
        store.config.join("settings.ron")
    }

    pub(crate) fn load(store: &Store) -> Self {
        let mut settings: Self = store.load(&Self::path(store)).unwrap_or_default();
        for (name, value, range) in [
            ("music_volume", &mut settings.music_volume, VOLUMES),
            ("effects_volume", &mut settings.effects_volume, VOLUMES),
            ("speed", &mut settings.speed, SPEEDS),
            ("difficulty", &mut settings.difficulty, DIFFICULTIES),
        ] {
            if !range.contains(value) {
                let (least, most) = range.into_inner();
                store.tell(format!("settings.ron: `{name}` must be from {least} to {most}, not {value}."));
                *value = (*value).clamp(least, most);
            }
        }
        settings
    }
}

/// Asks for a change to the settings.
#[derive(Event)]
pub(crate) struct ChangeSettings(Box<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettings {
    pub(crate) fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Box::new(change))
    }
}

/// Changes the settings in force, and the stored ones in the same way, so as to keep what
/// another copy of the game has changed meanwhile.
pub(super) fn change(change: On<ChangeSettings>, mut settings: ResMut<Settings>, store: Res<Store>) {
    (change.0)(&mut settings);
    store.update(&Settings::path(&store), |stored: Option<Settings>| match stored {
        Some(mut stored) => {
            (change.0)(&mut stored);
            stored
        }
        None => settings.clone(),
    });
}
