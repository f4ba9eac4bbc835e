//! The rows with which the editor's screens change a number, a time or a choice.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::prelude::*;

use crate::{
    grid::sim::tick::TICKS_PER_SECOND,
    shell::{
        editor::EditLevel,
        menus::framework::{
            screen::{Screen, wrap_index},
            text_entry::RequestText,
        },
        mode::ShowToast,
    },
    view::formatting::format_number,
};

/// Every number of this many digits fits in a `u32`.
const MAX_DIGITS: usize = 9;

/// A row for a number. Left and right change it by a step, and selecting it lets the player type
/// it.
pub(super) struct NumberRow {
    pub label: String,
    pub description: &'static str,
    pub value: u32,
    pub range: RangeInclusive<u32>,
    pub unit: NumberUnit,
}

/// How a [`NumberRow`] shows its number and steps it.
#[derive(Clone, Copy)]
pub(super) enum NumberUnit {
    /// A whole number, with the size of one step.
    Plain(u32),
    /// A number of ticks, which is shown and typed as seconds.
    Ticks,
}

impl NumberUnit {
    /// Returns the number that is one step up (1) or down (-1) from `value`.
    fn stepped(self, value: u32, direction: i32) -> u32 {
        let step = match self {
            Self::Plain(step) => return value.saturating_add_signed(direction * step as i32),
            Self::Ticks if value > 30 * TICKS_PER_SECOND => 5 * TICKS_PER_SECOND,
            Self::Ticks => TICKS_PER_SECOND / 2,
        };
        // A time steps to a round number, wherever it starts.
        match direction > 0 {
            true => (value / step + 1).saturating_mul(step),
            false => value.saturating_sub(1) / step * step,
        }
    }

    /// Returns a number as the player would type it.
    fn to_text(self, value: u32) -> String {
        match self {
            Self::Plain(_) => value.to_string(),
            Self::Ticks => {
                let seconds = f64::from(value) / f64::from(TICKS_PER_SECOND);
                ((seconds * 100.0).round() / 100.0).to_string()
            }
        }
    }

    fn parse(self, text: &str) -> Option<u32> {
        match self {
            // The row shows thousands separators, so the player may type them too.
            Self::Plain(_) => text.replace([',', ' '], "").parse().ok(),
            Self::Ticks => {
                let seconds: f64 = text.trim_end_matches(['s', ' ']).parse().ok()?;
                (seconds >= 0.0).then(|| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
            }
        }
    }
}

impl NumberRow {
    pub(super) fn add_to(
        self,
        screen: &mut Screen,
        set_value: impl Fn(u32) -> EditLevel + Send + Sync + 'static,
    ) {
        let Self {
            label,
            description,
            value,
            range,
            unit,
        } = self;
        let (min, max) = range.into_inner();
        let set_value = Arc::new(move |value: u32| set_value(value.clamp(min, max)));
        let text = unit.to_text(value);
        let (shown, expected) = match unit {
            NumberUnit::Plain(_) => (format_number(value.into()), "a whole number"),
            NumberUnit::Ticks => (format!("{text} s"), "a number of seconds"),
        };
        let refusal = format!("{label} must be {expected}. It is still {text}.");
        let set_typed = set_value.clone();
        let on_submit = move |commands: &mut Commands, text: &str| match unit.parse(text) {
            Some(typed) if typed == value => {}
            Some(typed) => commands.trigger(set_typed(typed)),
            None => commands.trigger(ShowToast(refusal.clone())),
        };
        let request = RequestText::new(label.clone(), description, &text, MAX_DIGITS, on_submit);
        screen
            .row(label)
            .value(shown)
            .sends(request)
            .on_adjust(move |direction| set_value(unit.stepped(value, direction)));
    }
}

/// Adds a row that steps through `labels`. A hand-written file can have a value that is not among
/// them, and then `current` is `None`.
pub(super) fn add_choice_row(
    screen: &mut Screen,
    label: &str,
    labels: &[&str],
    current: Option<usize>,
    choose: impl FnOnce(usize) -> EditLevel + 'static,
) {
    let count = labels.len();
    screen
        .row(label)
        .value(current.map_or("Custom", |index| labels[index]))
        .on_adjust(move |step| choose(current.map_or(0, |index| wrap_index(index, step, count))));
}
