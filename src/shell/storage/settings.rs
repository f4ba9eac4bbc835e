//! The player's settings.

use std::{
    ops::RangeInclusive,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Store,
    files::printable_path,
    format::StoredFormat,
    notice::StoreNotice,
    write_queue::{WriteKind, lock_ignoring_poison},
};
use crate::{
    grid::{
        level::loaded::{DIFFICULTIES, Options},
        sim::replay::FULL_SPEED,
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
    /// Whether a puzzle shows what a move would set off before it is made.
    pub previews_moves: bool,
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
            previews_moves: false,
            speed: FULL_SPEED,
            difficulty: Options::default().difficulty(),
            bindings: default(),
        }
    }
}

impl StoredFormat for Settings {
    const FORMAT: &str = "settings";
    /// Version 2 has `previews_moves`.
    const VERSION: u32 = 2;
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
                let details = format!(
                    "{}: `{name}` must be from {least} to {most}, not {value}",
                    printable_path(&Self::path(store))
                );
                let words = format!(
                    "The {} setting must be from {least} to {most}, not {value}.",
                    name.replace('_', " ")
                );
                store.notify(StoreNotice {
                    message: words,
                    details,
                });
                *value = (*value).clamp(least, most);
            }
        }
        settings
    }
}

/// Asks for a change to the settings.
#[derive(Event)]
pub(crate) struct ChangeSettings(SettingsChange);

type SettingsChange = Arc<dyn Fn(&mut Settings) + Send + Sync>;

impl ChangeSettings {
    pub(crate) fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

/// Changes the settings in force at once. The stored ones are soon changed in the same way, so as
/// to keep what another copy of the game has changed meanwhile.
pub(super) fn apply_settings_change(
    change: On<ChangeSettings>,
    (mut settings, store): (ResMut<Settings>, Res<Store>),
    unsaved: Local<Arc<Mutex<Vec<SettingsChange>>>>,
) {
    (change.0)(&mut settings);
    lock_ignoring_poison(&unsaved).push(change.0.clone());
    let (unsaved, in_force) = (unsaved.clone(), settings.clone());
    let write = move |store: &Store| {
        let changes = lock_ignoring_poison(&unsaved).clone();
        let merge = |stored: Option<Settings>| {
            let Some(mut stored) = stored else {
                return in_force;
            };
            changes.iter().for_each(|change| change(&mut stored));
            stored
        };
        if !changes.is_empty() && store.update(&Settings::path(store), merge).is_some() {
            lock_ignoring_poison(&unsaved).drain(..changes.len());
        }
    };
    store.set_exit_write(WriteKind::Settings, write.clone());
    store.queue_write(WriteKind::Settings, write);
}
