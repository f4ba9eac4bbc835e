//! Draws an enemy's body and pupils, and its change into something edible.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    games::duckman::{components::Edible, maze::Maze},
    grid::space::{direction::Direction, movement::PreviousPosition, position::Position},
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, with_wrapped_copy},
        skins::duckman::{
            actors::{EDIBLE_WARNING_TICKS, enemy_opacity},
            animation::drawn_position,
            part_sprites::PUPILS,
        },
    },
};

const BODY_SIZE: f32 = 1.4;
/// How far the pupils move towards what the enemy is looking at, in tiles.
const GAZE_OFFSET: f32 = 0.06;

/// The components that all of these enemies are drawn from.
#[derive(QueryData)]
pub(crate) struct EnemyBody {
    previous: &'static PreviousPosition,
    pub position: &'static Position,
    pub facing: &'static Direction,
    edible: &'static Edible,
}

/// How an enemy looks in this frame.
pub(super) struct EnemyLook {
    pub sprite: SpriteId,
    /// The sprite to show while the enemy can be eaten, if that changes its look.
    pub edible_sprite: Option<SpriteId>,
    /// Where the pupils point, or `None` if the sprite has its own.
    pub gaze: Option<Direction>,
}

impl EnemyBodyItem<'_, '_> {
    pub(super) fn centre(&self, maze: &Maze, canvas: &Canvas) -> Vec2 {
        drawn_position(maze, self.previous, *self.position, canvas.time)
    }

    pub(super) fn is_edible(&self) -> bool {
        self.edible.0 > 0
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, maze: &Maze, centre: Vec2, look: EnemyLook) {
        let tint = Color::WHITE.with_alpha(enemy_opacity(canvas));
        let edible_ticks = self.edible.0;
        let is_flashing = !canvas.theme.reduced_motion && edible_ticks / 6 % 2 == 1;
        for centre in with_wrapped_copy(&maze.terrain, centre) {
            let mut draw = |layer, sprite, offset: Vec2, scale| {
                canvas
                    .draw_sprite(layer, sprite, centre + offset)
                    .size(BODY_SIZE)
                    .scale(scale)
                    .tint(tint);
            };
            match look.edible_sprite.filter(|_| self.is_edible()) {
                Some(edible) if edible_ticks > EDIBLE_WARNING_TICKS => {
                    draw(Layer::Enemies, edible, Vec2::ZERO, 1.0);
                }
                // As with any enemy, the usual body comes back around the edible one.
                Some(edible) => {
                    draw(Layer::Enemies, look.sprite, Vec2::ZERO, 1.1);
                    let scale = if is_flashing { 0.7 } else { 0.85 };
                    draw(Layer::Faces, edible, Vec2::ZERO, scale);
                }
                None => {
                    draw(Layer::Enemies, look.sprite, Vec2::ZERO, 1.0);
                    if let Some(gaze) = look.gaze {
                        let offset = gaze.step().as_vec2() * GAZE_OFFSET;
                        draw(Layer::Faces, PUPILS, offset, 1.0);
                    }
                }
            }
        }
    }
}
