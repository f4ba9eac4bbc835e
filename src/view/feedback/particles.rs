//! Short-lived sprites: particles that burst outwards, and icons that fly between two points.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::view::{
    assets::{Icon, SpriteId},
    rendering::canvas::{Canvas, Layer},
};

const PARTICLE_SECONDS: f32 = 0.6;
const FLIGHT_SECONDS: f32 = 0.55;

/// A sprite that spins and shrinks as it moves away from its origin.
pub(super) struct Particle {
    pub sprite: SpriteId,
    pub origin: Vec2,
    /// How far the particle moves over its whole life, in tiles.
    pub travel: Vec2,
    pub tint: Color,
    /// This time is in the future for a delayed particle.
    pub start_time: f32,
}

impl Particle {
    pub(super) fn is_finished(&self, now: f32) -> bool {
        now - self.start_time >= PARTICLE_SECONDS
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, now: f32) {
        if canvas.theme.reduced_motion || now < self.start_time {
            return;
        }
        let progress = (now - self.start_time) / PARTICLE_SECONDS;
        // The particle starts fast and slows to a stop.
        let eased = 1.0 - (1.0 - progress).powi(3);
        canvas
            .draw_sprite(
                Layer::Effects,
                self.sprite,
                self.origin + self.travel * eased,
            )
            .size(0.6)
            .scale(1.0 - progress)
            .rotate(self.travel.to_angle() + progress * 3.0)
            .tint(self.tint);
    }
}

/// An icon that spins and shrinks as it flies from one position to another.
pub(super) struct FlyingIcon {
    pub icon: Icon,
    pub from: Vec2,
    pub to: Vec2,
    pub start_time: f32,
}

impl FlyingIcon {
    pub(super) fn is_finished(&self, now: f32) -> bool {
        now - self.start_time >= FLIGHT_SECONDS
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, now: f32) {
        let progress = (now - self.start_time) / FLIGHT_SECONDS;
        // With reduced motion, the icon shrinks and fades where it started.
        let movement = progress * canvas.theme.motion_factor();
        let tint = canvas.theme.icon_tint(self.icon.accent);
        canvas
            .draw_sprite(
                Layer::Effects,
                self.icon.sprite,
                self.from.lerp(self.to, movement),
            )
            .size(1.2)
            .scale(1.0 - 0.6 * progress)
            .rotate(movement * TAU)
            .tint(tint.with_alpha(1.0 - progress.powi(4)));
    }
}
