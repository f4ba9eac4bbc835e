//! Rows that show a setting and change it with left and right.

use std::ops::RangeInclusive;

use crate::{
    grid::sim::options::DIFFICULTIES,
    shell::{
        menus::framework::{context::MenuContext, screen::Screen},
        storage::settings::{ChangeSettings, Settings},
    },
};

/// How much one press changes a percentage.
const PERCENT_STEP: i8 = 10;

/// Selects one field of the settings, for both reading and writing.
type SettingsField<T> = fn(&mut Settings) -> &mut T;

/// Adds the difficulty row. It is separate from the levels, so that tapping it starts no game.
pub(crate) fn add_difficulty_row(screen: &mut Screen, context: &MenuContext) {
    let difficulty = context.settings.difficulty;
    screen
        .row("Difficulty")
        .value(format!("{difficulty} of {}", DIFFICULTIES.end()))
        .on_adjust(move |step| {
            let chosen = step_within(difficulty, step as i8, DIFFICULTIES);
            ChangeSettings::new(move |settings| settings.difficulty = chosen)
        });
}

/// Adds the difficulty of a party's next game, unless `duckman host` has fixed it.
pub(crate) fn add_party_difficulty_row(screen: &mut Screen, context: &MenuContext) {
    if context.fixed_difficulty().is_none() {
        add_difficulty_row(screen, context);
    }
}

pub(super) fn add_percentage_row(
    screen: &mut Screen,
    context: &MenuContext,
    label: &str,
    range: RangeInclusive<u8>,
    field: SettingsField<u8>,
) {
    let percent = current_value(context, field);
    screen
        .row(label)
        .value(format!("{percent}%"))
        .on_adjust(move |step| {
            let chosen = step_within(percent, step as i8 * PERCENT_STEP, range);
            ChangeSettings::new(move |settings| *field(settings) = chosen)
        });
}

/// Adds a row that switches a setting on and off.
pub(crate) fn add_toggle_row(
    screen: &mut Screen,
    context: &MenuContext,
    label: &str,
    field: SettingsField<bool>,
) {
    let is_on = current_value(context, field);
    screen
        .row(label)
        .value(if is_on { "On" } else { "Off" })
        .on_adjust(move |_| ChangeSettings::new(move |settings| *field(settings) = !is_on));
}

fn current_value<T: Copy>(context: &MenuContext, field: SettingsField<T>) -> T {
    // The selector needs mutable access, which a screen only has to a copy.
    *field(&mut context.settings.clone())
}

fn step_within(value: u8, step: i8, range: RangeInclusive<u8>) -> u8 {
    value
        .saturating_add_signed(step)
        .clamp(*range.start(), *range.end())
}
