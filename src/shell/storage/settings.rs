//! The player's settings, and the event that changes and saves them.

use std::{
    collections::BTreeSet,
    ops::RangeInclusive,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    files::printable_path,
    format::{self, StoredFormat},
    notice::StoreNotice,
    settings_format::{SETTINGS_FORMAT, SETTINGS_VERSION},
    store::Store,
    write_queue::{WriteKind, lock_ignoring_poison},
};
use crate::{
    grid::{
        level::number_ranges::FieldRange,
        sim::{
            options::{DIFFICULTIES, Options},
            replay::FULL_SPEED,
        },
    },
    shell::input::Bindings,
    view::assets::Hat,
};

pub(super) fn plugin(app: &mut App) {
    let settings = Settings::load(app.world().resource::<Store>());
    app.insert_resource(settings)
        .add_observer(apply_settings_change);
}

/// The range of both volumes, as a percentage.
pub(crate) const VOLUMES: RangeInclusive<u8> = 0..=100;
/// The range of the game speed, as a percentage.
pub(crate) const SPEEDS: RangeInclusive<u8> = 50..=FULL_SPEED;

/// The contents of `settings.ron`. Trigger [`ChangeSettings`] to change them.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    /// Whether puzzles show the effects of a move before it is made.
    pub previews_moves: bool,
    /// Whether a roguelike is drawn in letters instead of pictures.
    pub shows_letters: bool,
    pub speed: u8,
    /// The difficulty that was last chosen in a menu.
    pub difficulty: u8,
    /// The [id](Hat::id) of the chosen hat, or nothing. Any text is kept, because the hat may
    /// belong to a later release, or be unlocked once the player's progress is restored.
    pub hat: String,
    pub bindings: Bindings,
    /// The tutorial tips that need not be shown again, such as `overflow/cash-in`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub learnt_tips: BTreeSet<String>,
    /// The address of the relay to host through, or nothing for the standard one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub relay: String,
    /// A random text by which a host recognises this player's return. It is set on the first join.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player_key: String,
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
            shows_letters: false,
            speed: FULL_SPEED,
            difficulty: Options::default().difficulty(),
            hat: String::new(),
            bindings: default(),
            learnt_tips: default(),
            relay: String::new(),
            player_key: String::new(),
        }
    }
}

impl StoredFormat for Settings {
    const FORMAT: &str = SETTINGS_FORMAT;
    const VERSION: u32 = SETTINGS_VERSION;
    const RANGES: &[FieldRange] = &[
        field_range("music_volume", VOLUMES),
        field_range("effects_volume", VOLUMES),
        field_range("speed", SPEEDS),
    ];
}

const fn field_range(path: &'static str, range: RangeInclusive<u8>) -> FieldRange {
    FieldRange::new(path, *range.start() as i32, *range.end() as i32)
}

impl Settings {
    /// Reads the settings. A number that is out of range is clamped, and the player is told.
    pub(crate) fn load(store: &Store) -> Self {
        let path = store.settings_path();
        let mut settings: Self = store.load(&path).unwrap_or_default();
        for (name, value, range) in [
            ("music_volume", &mut settings.music_volume, VOLUMES),
            ("effects_volume", &mut settings.effects_volume, VOLUMES),
            ("speed", &mut settings.speed, SPEEDS),
            ("difficulty", &mut settings.difficulty, DIFFICULTIES),
        ] {
            if range.contains(value) {
                continue;
            }
            let (min, max) = range.into_inner();
            let rule = format!("must be from {min} to {max}, not {value}");
            store.notify(StoreNotice {
                message: format!("The {} setting {rule}.", name.replace('_', " ")),
                details: format!("{}: `{name}` {rule}", printable_path(&path)),
            });
            *value = (*value).clamp(min, max);
        }
        settings
    }

    /// Reads the relay alone. Unlike [`Self::load`], this never falls back on the default when the
    /// file cannot be read, because that would be a public relay which the player may not want.
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    pub(crate) fn read_relay(store: &Store) -> Result<String, format::ReadError> {
        let settings: Self = format::read(&store.settings_path())?.unwrap_or_default();
        Ok(settings.relay)
    }

    /// Returns whether the file exists only for what the game notes by itself, with no setting chosen.
    pub(super) fn has_no_chosen_setting(&self) -> bool {
        let only_notes = Self {
            learnt_tips: self.learnt_tips.clone(),
            player_key: self.player_key.clone(),
            ..default()
        };
        *self != Self::default() && *self == only_notes
    }

    /// Returns the chosen hat, if this total of marks has unlocked it.
    pub(crate) fn worn_hat(&self, marks: usize) -> Option<Hat> {
        Hat::unlocked_by(marks).find(|hat| hat.id() == self.hat)
    }

    /// Returns the path and the text of the settings file, if writing it has failed.
    pub(crate) fn unwritten_file(&self, store: &Store) -> Option<(PathBuf, String)> {
        let path = store.settings_path();
        store
            .has_write_failed(&path)
            .then(|| (path, format::encode(self)))
    }
}

/// Requests a change to the settings, which takes effect at once and is saved in the background.
#[derive(Event)]
pub(crate) struct ChangeSettings(SettingsChange);

type SettingsChange = Arc<dyn Fn(&mut Settings) + Send + Sync>;

impl ChangeSettings {
    pub(crate) fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

/// Applies a change to the [`Settings`] resource, and queues the same change for the file.
fn apply_settings_change(
    change: On<ChangeSettings>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
    unsaved: Local<Arc<Mutex<Vec<SettingsChange>>>>,
) {
    (change.0)(&mut settings);
    lock_ignoring_poison(&unsaved).push(change.0.clone());

    let unsaved = unsaved.clone();
    let current = settings.clone();
    let write = move |store: &Store| write_changes(store, &unsaved, current);
    // The exit job tries again if the background write fails.
    store.set_exit_write(WriteKind::Settings, write.clone());
    store.queue_write(WriteKind::Settings, write);
}

/// Applies the unsaved changes to the file's own contents, so as to keep whatever another instance
/// of the game has changed. If there is no usable file, `current` is written whole.
fn write_changes(store: &Store, unsaved: &Mutex<Vec<SettingsChange>>, current: Settings) {
    let changes = lock_ignoring_poison(unsaved).clone();
    if changes.is_empty() {
        return;
    }
    let merge = |stored: Option<Settings>| {
        let Some(mut stored) = stored else {
            return current;
        };
        for change in &changes {
            change(&mut stored);
        }
        stored
    };
    if store.update(&store.settings_path(), merge).is_some() {
        // More changes may have been added during the write, and those are still unsaved.
        lock_ignoring_poison(unsaved).drain(..changes.len());
    }
}
