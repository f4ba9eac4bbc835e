//! Draws thieves, and marks the loot or the den that each is heading for.

use bevy::prelude::*;

use super::body::{EnemyBody, EnemyLook};
use crate::{
    games::duckman::{components::Enemy, maze::Maze, mechanics::enemies::thief::Thief},
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            animation::wobble_frame,
            part_sprites::{ALARM, ARROW, THIEF},
            parts::effects::wave,
        },
    },
};

/// The colour of a thief, which its marks share.
const THIEF_COLOUR: Color = Color::srgb(0.66, 0.9, 0.3);

pub(crate) fn draw_thieves(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    thieves: Query<(&Thief, &Enemy, EnemyBody)>,
) {
    for (&thief, enemy, body) in &thieves {
        let centre = body.centre(&maze, canvas);
        match thief {
            Thief::Prowling => {}
            Thief::Fetching(loot) => draw_target(canvas, centre, tile_centre(loot)),
            Thief::Returning => draw_target(canvas, centre, tile_centre(enemy.home)),
            Thief::Fleeing => {
                canvas
                    .draw_sprite(Layer::Effects, ALARM, centre + Vec2::splat(0.55))
                    .size(0.6);
            }
        }
        // A thief can always be caught, so an egg makes no difference to it.
        let look = EnemyLook {
            sprite: THIEF.offset(wobble_frame(canvas)),
            edible_sprite: None,
            gaze: Some(*body.facing),
        };
        body.draw(canvas, &maze, centre, look);
    }
}

/// Draws a reticle on `target`, and an arrow that points to it from the thief.
fn draw_target(canvas: &mut Canvas, thief: Vec2, target: Vec2) {
    let scale = 1.0 + 0.1 * wave(canvas, 2.0);
    canvas
        .draw_sprite(Layer::Faces, SpriteId::RETICLE, target)
        .size(1.7)
        .scale(scale)
        .tint(THIEF_COLOUR);
    if thief.distance(target) > 2.0 {
        let heading = (target - thief).normalize();
        let on_screen = if canvas.is_transposed {
            heading.yx()
        } else {
            heading
        };
        canvas
            .draw_sprite(Layer::Objects, ARROW, thief + heading * 0.95)
            .size(0.5)
            .rotate(on_screen.to_angle())
            .tint(THIEF_COLOUR);
    }
}
