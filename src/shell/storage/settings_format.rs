//! What a build without the `window` feature knows about the settings file.

pub(super) const SETTINGS_FORMAT: &str = "settings";
/// Version 2 adds `previews_moves`, and version 3 adds `hat`, `learnt_tips`, `shows_letters`, `relay`
/// and `player_key`.
pub(super) const SETTINGS_VERSION: u32 = 3;

/// Settings that are only known to be valid RON, because the names of keys come with the window.
#[cfg(not(feature = "window"))]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct UncheckedSettings(Box<ron::value::RawValue>);

#[cfg(not(feature = "window"))]
impl super::format::StoredFormat for UncheckedSettings {
    const FORMAT: &str = SETTINGS_FORMAT;
    const VERSION: u32 = SETTINGS_VERSION;
}

#[cfg(not(feature = "window"))]
impl UncheckedSettings {
    /// Returns false, because this build cannot tell which settings are the defaults.
    pub(super) fn has_no_chosen_setting(&self) -> bool {
        false
    }
}
