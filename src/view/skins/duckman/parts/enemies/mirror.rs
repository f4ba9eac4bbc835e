//! Draws mirrors, each with an arrow for the way that it is trying to go.

use bevy::prelude::*;

use super::body::{EnemyBody, EnemyLook};
use crate::{
    games::duckman::{maze::Maze, mechanics::enemies::mirror::MirrorAi},
    view::{
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::wobble_frame,
            part_sprites::{ARROW, EDIBLE_MIRROR, MIRROR},
            parts::effects::angle_of,
        },
    },
};

const ARROW_COLOUR: Color = Color::srgb(1.0, 0.5, 0.88);

pub(crate) fn draw_mirrors(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    mirrors: Query<(&MirrorAi, EnemyBody)>,
) {
    for (&MirrorAi(wanted), body) in &mirrors {
        let centre = body.centre(&maze, canvas);
        let mut sprite = MIRROR;
        if let Some(direction) = wanted {
            sprite = MIRROR.offset(wobble_frame(canvas));
            let angle = angle_of(canvas, direction);
            let ahead = centre + direction.step().as_vec2() * 0.95;
            canvas
                .draw_sprite(Layer::Objects, ARROW, ahead)
                .size(0.65)
                .rotate(angle)
                .tint(ARROW_COLOUR);
        }
        let look = EnemyLook {
            sprite,
            edible_sprite: Some(EDIBLE_MIRROR),
            gaze: Some(wanted.unwrap_or(*body.facing)),
        };
        body.draw(canvas, &maze, centre, look);
    }
}
