//! Computes the colours on screen from a cell's own colours and the light on the cell.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        content::{CellFlags, Rgb},
        player::describe::CellAppearance,
        zone::light::CellLight,
    },
    grid::sim::checksum::Checksum,
    view::rendering::canvas::Canvas,
};

/// The colour of text about something good.
pub(super) const GOOD_COLOUR: Color = Color::srgb_u8(150, 230, 150);

/// The light on a cell that is in view but unlit.
const MIN_LIGHT: Vec3 = Vec3::new(0.48, 0.46, 0.50);
/// The brightness that ever stronger light approaches.
const MAX_LIGHT: f32 = 1.9;
/// The tint of cells that are remembered but out of view.
const MEMORY_TINT: Vec3 = Vec3::new(0.44, 0.52, 0.84);
/// The tint of pictures that are remembered but out of view.
const PICTURE_MEMORY_TINT: Vec3 = Vec3::new(0.36, 0.44, 0.62);
/// A tint can only darken a picture, so these two fit the range of the light into that of a tint.
const PICTURE_EXPOSURE: f32 = 0.55;
const PICTURE_MIN_LIGHT: f32 = 0.28;
const FLICKERS_PER_SECOND: f32 = 9.0;
/// Flames stop flickering when the player has been idle this long, so that the window
/// can stop drawing.
const FLICKER_TIMEOUT_SECONDS: f32 = 10.0;

/// The state of the flicker animation in one frame.
#[derive(Clone, Copy)]
pub(super) struct Flicker {
    step: i32,
    /// The strength, from 0 for no flicker to 1.
    strength: f32,
}

impl Flicker {
    pub(super) fn from_canvas(canvas: &Canvas) -> Self {
        Self::new(
            canvas.time.seconds,
            canvas.time.seconds_since_tick,
            canvas.theme.reduced_motion,
        )
    }

    fn new(seconds: f32, idle_seconds: f32, reduced_motion: bool) -> Self {
        // The flicker fades out in three steps, over the last seconds before the timeout.
        let strength = if reduced_motion {
            0.0
        } else {
            ((FLICKER_TIMEOUT_SECONDS - idle_seconds).ceil() / 3.0).clamp(0.0, 1.0)
        };
        Self {
            step: (seconds * FLICKERS_PER_SECOND) as i32,
            strength,
        }
    }

    /// Returns a random value, from -1 to 1 at full strength, that changes every `period` steps.
    pub(super) fn sample(self, tile: IVec2, period: i32) -> f32 {
        noise(tile, 1 + (self.step + tile.x + tile.y) / period) * self.strength
    }
}

/// Returns a value from -1 to 1 that is always the same for the same arguments.
pub(super) fn noise(tile: IVec2, salt: i32) -> f32 {
    let hash = Checksum::default()
        .add(tile.x)
        .add(tile.y)
        .add(salt)
        .finish();
    (hash >> 48) as f32 / 32_768.0 - 1.0
}

fn to_vector(rgb: Rgb) -> Vec3 {
    Vec3::from(rgb.map(f32::from)) / 255.0
}

fn to_colour(rgb: Vec3) -> Color {
    // Dividing instead of clamping keeps the hue of a bright object in bright light.
    let [red, green, blue] = (rgb / rgb.max_element().max(1.0)).to_array();
    Color::srgb(red, green, blue)
}

/// Returns a colour from the content file as it is, with no lighting applied.
pub(super) fn unlit_colour(rgb: Rgb) -> Color {
    to_colour(to_vector(rgb))
}

/// Returns the colours of a cell's glyph and of its background.
pub(super) fn shade_cell(cell: CellAppearance, tile: IVec2, flicker: Flicker) -> [Color; 2] {
    // A little variation in brightness and hue keeps wide areas of one terrain from looking flat.
    let hue_noise = Vec3::new(noise(tile, -1), noise(tile, -2), noise(tile, -3));
    let grain = 1.0 + 0.09 * noise(tile, 0) + 0.035 * hue_noise;
    // Anything that can be fought, taken or entered must be legible in any light.
    let is_important = cell
        .flags
        .intersects(CellFlags::ACTOR | CellFlags::ITEM | CellFlags::EXIT);
    let fg = to_vector(cell.fg) * if is_important { Vec3::ONE } else { grain };
    let mut bg = to_vector(cell.bg) * grain;

    let Some(light) = cell.light else {
        let faded_fg = if is_important {
            fade(fg).lerp(fg, 0.7)
        } else {
            fade(fg) * 1.2
        };
        return [faded_fg, fade(bg)].map(to_colour);
    };
    if cell.flags.contains(CellFlags::FIRE) {
        return [fg, bg * (0.9 + 0.25 * flicker.sample(tile, 1))].map(to_colour);
    }
    if cell.flags.contains(CellFlags::WATER) {
        bg *= 1.0 + 0.12 * flicker.sample(tile, 5);
    }
    let light = perceived_light(light, tile, flicker);
    let colours = if is_important {
        [(fg * light).lerp(fg, 0.85), bg * light * 0.5]
    } else {
        [fg * light, bg * light]
    };
    colours.map(to_colour)
}

/// Returns the tint of a terrain's picture, under this light or else as it is remembered.
pub(super) fn terrain_tint(
    light: Option<CellLight>,
    flags: CellFlags,
    tile: IVec2,
    flicker: Flicker,
) -> Color {
    let grain = 1.0 + 0.04 * noise(tile, 0);
    // The way down must be easy to find in any light.
    let own_colour_share = if flags.contains(CellFlags::EXIT) {
        0.7
    } else {
        0.0
    };
    let Some(light) = light else {
        return to_colour((PICTURE_MEMORY_TINT * grain).lerp(Vec3::ONE, own_colour_share));
    };
    let mut tint = perceived_light(light, tile, flicker) * grain;
    // A picture has colours of its own, which strongly coloured light would wipe out.
    tint = tint.lerp(Vec3::splat(tint.max_element()), 0.4) * PICTURE_EXPOSURE + PICTURE_MIN_LIGHT;
    if flags.contains(CellFlags::WATER) {
        tint *= 1.0 + 0.08 * flicker.sample(tile, 5);
    }
    to_colour(tint.lerp(Vec3::ONE, own_colour_share))
}

/// Greys and tints a colour, for a cell that is only remembered.
fn fade(rgb: Vec3) -> Vec3 {
    let grey = Vec3::splat(rgb.element_sum() / 3.0);
    rgb.lerp(grey, 0.7) * MEMORY_TINT
}

/// Returns the factor by which a cell's light multiplies the cell's colours.
fn perceived_light(light: CellLight, tile: IVec2, flicker: Flicker) -> Vec3 {
    // One part of the flicker is shared by the whole map, and the other belongs to the cell.
    let flame = 1.0 + 0.10 * flicker.sample(IVec2::ZERO, 1) + 0.06 * flicker.sample(tile, 2);
    let total = (light.steady.as_vec3() + light.flickering.as_vec3() * flame) / 255.0;
    // The eye adapts: twice the light looks less than twice as bright, and keeps its colour.
    let strength = total.max_element().max(f32::EPSILON);
    let gloom = MIN_LIGHT * (1.0 - 1.5 * strength).max(0.0);
    gloom + total / strength * MAX_LIGHT * (1.0 - (-1.05 * strength).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the shaded background of a floor cell under flickering light.
    fn background(bg: Rgb, flickering: IVec3, flicker: Flicker) -> Srgba {
        let cell = CellAppearance {
            glyph: '.',
            fg: bg,
            bg,
            flags: CellFlags::empty(),
            light: Some(CellLight {
                flickering,
                ..default()
            }),
        };
        let [_, shaded] = shade_cell(cell, IVec2::ONE, flicker);
        shaded.to_srgba()
    }

    #[test]
    fn light_multiplies_a_cells_colour() {
        let red = IVec3::new(255, 0, 0);
        let still = Flicker::new(0.0, 0.0, true);
        assert!(background([128; 3], red, still).red > 0.5);
        assert_eq!(background([128; 3], red, still).green, 0.0);
        assert_eq!(background([0, 128, 0], red, still), Srgba::BLACK);
        assert!(background([128; 3], red / 4, still).red < background([128; 3], red, still).red);
    }

    #[test]
    fn flames_flicker_unless_motion_is_reduced_or_the_player_is_idle() {
        let flickers = |idle_seconds, reduced_motion| {
            let colour_at = |seconds| {
                let flicker = Flicker::new(seconds, idle_seconds, reduced_motion);
                background([128; 3], IVec3::splat(100), flicker)
            };
            colour_at(1.0) != colour_at(2.0)
        };
        assert!(flickers(0.0, false));
        assert!(!flickers(0.0, true));
        assert!(!flickers(FLICKER_TIMEOUT_SECONDS, false));
    }
}
