//! From a cell's own colours and the light on it to the colours on the screen.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        content::{Is, Rgb},
        player::describe::CellAppearance,
    },
    grid::sim::checksum::Checksum,
    view::rendering::canvas::Canvas,
};

/// What is in sight is never darker than this, and the brightest light gives no more than that.
const GLOOM: Vec3 = Vec3::new(0.48, 0.46, 0.50);
const GLARE: f32 = 1.9;
const MEMORY: Vec3 = Vec3::new(0.44, 0.52, 0.84);
const FLICKERS_A_SECOND: f32 = 9.0;
/// Flames stand still when the player has been idle this many seconds, so that the window can rest.
const STILL_AFTER: f32 = 10.0;

/// The state of the flames in one picture.
#[derive(Clone, Copy)]
pub(super) struct Flicker {
    beat: i32,
    /// From 0, for still, to 1.
    strength: f32,
}

impl Flicker {
    pub(super) fn on(canvas: &Canvas) -> Self {
        Self::at(
            canvas.time.seconds,
            canvas.time.seconds_since_tick,
            canvas.theme.reduced_motion,
        )
    }

    fn at(seconds: f32, idle: f32, is_calm: bool) -> Self {
        let strength = if is_calm {
            0.0
        } else {
            ((STILL_AFTER - idle).ceil() / 3.0).clamp(0.0, 1.0)
        };
        Self {
            beat: (seconds * FLICKERS_A_SECOND) as i32,
            strength,
        }
    }

    /// From -1 to 1 at full strength.
    fn waver(self, tile: IVec2, slowness: i32) -> f32 {
        noise(tile, 1 + (self.beat + tile.x + tile.y) / slowness) * self.strength
    }
}

/// From -1 to 1, and always the same for the same arguments.
fn noise(tile: IVec2, salt: i32) -> f32 {
    (Checksum::default()
        .add(tile.x)
        .add(tile.y)
        .add(salt)
        .finish()
        >> 48) as f32
        / 32_768.0
        - 1.0
}

fn unit(rgb: Rgb) -> Vec3 {
    Vec3::from(rgb.map(f32::from)) / 255.0
}

fn colour(rgb: Vec3) -> Color {
    // Dividing, where clipping would do, keeps the hue of a bright thing in a bright light.
    let [red, green, blue] = (rgb / rgb.max_element().max(1.0)).to_array();
    Color::srgb(red, green, blue)
}

pub(super) fn plain(rgb: Rgb) -> Color {
    colour(unit(rgb))
}

/// The glyph's colour and the background's.
pub(super) fn shade(look: CellAppearance, tile: IVec2, flicker: Flicker) -> [Color; 2] {
    let grain = 1.0
        + 0.09 * noise(tile, 0)
        + 0.035 * Vec3::new(noise(tile, -1), noise(tile, -2), noise(tile, -3));
    let stands_out = look.is.intersects(Is::ACTOR | Is::ITEM | Is::EXIT);
    let (fg, mut bg) = (
        unit(look.fg) * if stands_out { Vec3::ONE } else { grain },
        unit(look.bg) * grain,
    );
    let Some(glow) = look.light else {
        let faded = |rgb: Vec3| rgb.lerp(Vec3::splat(rgb.element_sum() / 3.0), 0.7) * MEMORY;
        return [
            if stands_out {
                faded(fg).lerp(fg, 0.7)
            } else {
                faded(fg) * 1.2
            },
            faded(bg),
        ]
        .map(colour);
    };
    let flame = 1.0 + 0.10 * flicker.waver(IVec2::ZERO, 1) + 0.06 * flicker.waver(tile, 2);
    let light = (glow.steady.as_vec3() + glow.flickering.as_vec3() * flame) / 255.0;
    // The eye adapts: twice the light looks less than twice as bright, and keeps its colour.
    let strength = light.max_element().max(f32::EPSILON);
    let light = GLOOM * (1.0 - 1.5 * strength).max(0.0)
        + light / strength * GLARE * (1.0 - (-1.05 * strength).exp());
    if look.is.contains(Is::FIRE) {
        return [fg, bg * (0.9 + 0.25 * flicker.waver(tile, 1))].map(colour);
    }
    if look.is.contains(Is::WATER) {
        bg *= 1.0 + 0.12 * flicker.waver(tile, 5);
    }
    // Whatever can be fought or taken must be legible in any light.
    if stands_out {
        [(fg * light).lerp(fg, 0.85), bg * light * 0.5]
    } else {
        [fg * light, bg * light]
    }
    .map(colour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::eschaton::zone::light::CellLight;

    fn ground(bg: Rgb, flickering: IVec3, flicker: Flicker) -> Srgba {
        let light = Some(CellLight {
            flickering,
            ..default()
        });
        shade(
            CellAppearance {
                glyph: '.',
                fg: bg,
                bg,
                is: Is::empty(),
                light,
            },
            IVec2::ONE,
            flicker,
        )[1]
        .to_srgba()
    }

    #[test]
    fn light_multiplies_what_it_shines_on() {
        let (red, still) = (IVec3::new(255, 0, 0), Flicker::at(0.0, 0.0, true));
        assert!(ground([128; 3], red, still).red > 0.5);
        assert_eq!(ground([128; 3], red, still).green, 0.0);
        assert_eq!(ground([0, 128, 0], red, still), Srgba::BLACK);
        assert!(ground([128; 3], red / 4, still).red < ground([128; 3], red, still).red);
    }

    #[test]
    fn flames_flicker_unless_the_theme_is_calm_or_the_player_is_idle() {
        let moves = |idle, is_calm| {
            let at = |seconds| {
                ground(
                    [128; 3],
                    IVec3::splat(100),
                    Flicker::at(seconds, idle, is_calm),
                )
            };
            at(1.0) != at(2.0)
        };
        assert_eq!(
            [
                moves(0.0, false),
                moves(0.0, true),
                moves(STILL_AFTER, false)
            ],
            [true, false, false]
        );
    }
}
