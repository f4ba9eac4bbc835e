//! Settings: rows of the editor's menus that change one value inside a draft, such as its lives.
//!
//! A `Property` is a whole field of a level file. A setting is code, so it can reach inside a
//! field, depend on the map, or change several values together.

use std::{ops::RangeInclusive, sync::Arc};

use super::draft::Draft;

/// One screen of settings.
pub(crate) struct SettingsPage {
    pub title: &'static str,
    /// A sentence that says what the page is for.
    pub about: &'static str,
    /// Lists the settings of a draft, given the index of the map that is being edited.
    pub settings: fn(&Draft, usize) -> Vec<Setting>,
}

/// One value that the player can change.
pub(crate) struct Setting {
    pub label: String,
    /// A sentence that says what the value does.
    pub about: &'static str,
    pub input: SettingInput,
    /// The current number, number of ticks or index of a choice.
    pub value: u32,
    /// Stores a new `value` in the draft.
    pub apply: Arc<dyn Fn(&mut Draft, u32) + Send + Sync>,
}

/// The control that edits a setting.
pub(crate) enum SettingInput {
    Number(RangeInclusive<u32>),
    /// A time in ticks, which the player sees in seconds.
    Time(RangeInclusive<u32>),
    /// The labels of the choices. A value beyond them is a custom one from a hand-written file.
    Choice(Vec<&'static str>),
}

/// Collects the settings for the parts of one value, such as a level's rules.
pub(crate) struct SettingList<T> {
    value: Arc<T>,
    store: Arc<dyn Fn(&mut Draft, T) + Send + Sync>,
    pub settings: Vec<Setting>,
}

impl<T: Clone + Send + Sync + 'static> SettingList<T> {
    /// Starts a list for `value`. `store` puts a changed copy of that value in a draft.
    pub(crate) fn new(value: T, store: impl Fn(&mut Draft, T) + Send + Sync + 'static) -> Self {
        Self {
            value: Arc::new(value),
            store: Arc::new(store),
            settings: Vec::new(),
        }
    }

    /// Adds a setting. `set` changes its part of the value, and gets only numbers that `input` allows.
    pub(crate) fn add(
        &mut self,
        label: impl Into<String>,
        about: &'static str,
        input: SettingInput,
        value: impl TryInto<u32>,
        set: impl Fn(&mut T, u32) + Send + Sync + 'static,
    ) {
        let (whole, store) = (self.value.clone(), self.store.clone());
        self.settings.push(Setting {
            label: label.into(),
            about,
            input,
            value: value.try_into().unwrap_or(0),
            apply: Arc::new(move |draft, number| {
                let mut changed = T::clone(&whole);
                set(&mut changed, number);
                store(draft, changed);
            }),
        });
    }
}
