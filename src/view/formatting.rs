//! Formats numbers, scores and times for the screen.

use crate::grid::{level::medals::Measure, sim::tick::TICKS_PER_SECOND};

/// Formats a number with thousands separators, as in "12,340".
pub(crate) fn format_number(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", format_number(number / 1000), number % 1000),
    }
}

/// Formats a score, as in "1 point" or "12,340 points".
pub(crate) fn format_points(score: u64) -> String {
    let unit = if score == 1 { "point" } else { "points" };
    format!("{} {unit}", format_number(score))
}

/// Formats a number of ticks as minutes and seconds, as in "3:07".
pub(crate) fn format_ticks(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Formats a time to a tenth of a second, as in "0:47.3". It rounds up, so that a time that misses
/// a target never looks equal to the target.
pub(crate) fn format_clock(ticks: usize) -> String {
    let tenths = (10 * ticks).div_ceil(TICKS_PER_SECOND as usize);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Formats a game's result with its unit, as in "12,340 points", "length 17" or "25 moves".
pub(crate) fn format_result(measure: Measure, result: u64) -> String {
    match measure {
        Measure::Score => format_points(result),
        Measure::Length => format!("length {}", format_number(result)),
        Measure::Moves => {
            let unit = if result == 1 { "move" } else { "moves" };
            format!("{} {unit}", format_number(result))
        }
    }
}
