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
    shell::controls::Bindings,
};

pub(in crate::shell) const VOLUMES: RangeInclusive<u8> = 0..=100;
pub(in crate::shell) const SPEEDS: RangeInclusive<u8> = 50..=FULL_SPEED;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::shell) struct Settings {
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
            difficulty: Options::default().difficulty,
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

    pub(in crate::shell) fn load(store: &Store) -> Self {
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

    /// Changes the settings in force, and the stored ones in the same way, so as to keep what
    /// another copy of the game has changed meanwhile.
    pub(in crate::shell) fn change(world: &mut World, change: impl Fn(&mut Self)) {
        change(&mut world.resource_mut::<Self>());
        let store = world.resource::<Store>();
        store.update(&Self::path(store), |stored: Option<Self>| match stored {
            Some(mut stored) => {
                change(&mut stored);
                stored
            }
            None => world.resource::<Self>().clone(),
        });
    }
}
