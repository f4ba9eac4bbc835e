//! Colours, and the player's choices about how things look.

use bevy::prelude::*;

use crate::grid::{level::medals::Measure, sim::tick::TICKS_PER_SECOND};

pub(crate) const NAVY: Color = Color::srgb_u8(11, 16, 32);
pub(crate) const PANEL: Color = Color::srgb_u8(20, 28, 54);
pub(crate) const RAISED: Color = Color::srgb_u8(42, 56, 102);
pub(crate) const BORDER: Color = Color::srgb_u8(66, 84, 146);
pub(crate) const TEXT: Color = Color::srgb_u8(236, 240, 250);
pub(crate) const MUTED: Color = Color::srgb_u8(158, 170, 204);
pub(crate) const GOLD: Color = Color::srgb_u8(255, 214, 64);
/// The side of a golden thing, as in the logo.
pub(crate) const AMBER: Color = Color::srgb_u8(200, 92, 16);
pub(crate) const SUCCESS: Color = Color::srgb_u8(120, 232, 160);
pub(crate) const WARNING: Color = Color::srgb_u8(255, 150, 130);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Theme {
    /// No flashing, pulsing, shaking or particles.
    pub reduced_motion: bool,
    pub colour_blind: bool,
}

impl Theme {
    /// Four colours to tell things apart by. The second set is from Okabe and Ito's palette.
    pub(crate) fn accent(self, index: usize) -> Color {
        const USUAL: [(u8, u8, u8); 4] = [
            (255, 84, 84),
            (80, 230, 130),
            (255, 160, 50),
            (255, 130, 225),
        ];
        const SAFE: [(u8, u8, u8); 4] =
            [(213, 94, 0), (0, 190, 140), (240, 228, 66), (220, 140, 185)];
        let (red, green, blue) = if self.colour_blind { SAFE } else { USUAL }[index % 4];
        Color::srgb_u8(red, green, blue)
    }
}

/// 12,340
pub(crate) fn format_number(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", format_number(number / 1000), number % 1000),
    }
}

/// "1 point", "12,340 points".
pub(crate) fn format_points(score: u64) -> String {
    format!(
        "{} {}",
        format_number(score),
        if score == 1 { "point" } else { "points" }
    )
}

/// "3:07"
pub(crate) fn format_ticks(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "12,340 points", "length 17", "25 moves".
pub(crate) fn format_result(measure: Measure, result: u64) -> String {
    match measure {
        Measure::Score => format_points(result),
        Measure::Length => format!("length {}", format_number(result)),
        Measure::Moves => format!(
            "{} {}",
            format_number(result),
            if result == 1 { "move" } else { "moves" }
        ),
    }
}
