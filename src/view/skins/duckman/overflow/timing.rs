//! The durations that several parts of Overflow's skin share.

use crate::{
    grid::sim::tick::{TICKS_PER_SECOND, TickCount},
    view::rendering::canvas::Canvas,
};

/// For this long at the end of a run, the walls turn red, the music changes and a countdown shows.
pub(super) const FINALE_TICKS: usize = 30 * TICKS_PER_SECOND as usize;

/// For this long before an egg wears off, the stack and the egg's timer show a warning.
pub(super) const EDIBLE_WARNING_TICKS: u32 = 40;

/// Returns the ticks since `earlier_tick`, including this frame's fraction of a tick.
pub(super) fn ticks_since(canvas: &Canvas, now: TickCount, earlier_tick: usize) -> f32 {
    (now.0 - earlier_tick) as f32 + canvas.time.interpolation
}
