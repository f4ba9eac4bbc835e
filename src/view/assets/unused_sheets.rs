//! Frees the pixels of sprite sheets that have not been read lately. Scenery and covers are
//! resampled when a screen opens, and the sheets that they came from are then of no further use.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    files::{SheetName, Sheets},
    sheet::SpriteSheet,
};

const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// The sheets that stay decoded. A game needs new cells of these in the middle of play, where the
/// time to decode one again would show as a stutter.
const ANIMATION_SHEETS: [SheetName; 7] = [
    SheetName::Duckman,
    SheetName::Eschaton,
    SheetName::Overflow,
    SheetName::Party,
    SheetName::Snake,
    SheetName::Ui,
    SheetName::Wanderer,
];

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<Sheets>.and_then(on_real_timer(CHECK_INTERVAL));
    app.add_systems(Last, free_unused_sheets.run_if(is_due));
}

fn free_unused_sheets(handles: Res<Sheets>, mut sheets: ResMut<Assets<SpriteSheet>>) {
    let kept = ANIMATION_SHEETS.map(|name| handles.get(name).id());
    for (id, sheet) in sheets.iter_mut() {
        if !kept.contains(&id) {
            sheet.free_if_unused();
        }
    }
}
