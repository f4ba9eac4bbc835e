//! Draws chargers, and the line that each is about to charge down.

use bevy::prelude::*;

use super::body::{EnemyBody, EnemyLook};
use crate::{
    games::duckman::{
        maze::{Maze, MoverKind},
        mechanics::enemies::charger::{Charger, WIND_UP_TICKS, line_of_sight},
    },
    grid::space::direction::Direction,
    view::{
        rendering::canvas::Canvas,
        skins::duckman::{
            animation::wobble_frame,
            part_sprites::{CHARGER, DAZED_CHARGER, EDIBLE_CHARGER, FURIOUS_CHARGER},
            parts::effects::{DANGER, draw_dizzy_stars, draw_lane, draw_streak, wave},
        },
    },
};

pub(crate) fn draw_chargers(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    chargers: Query<(&Charger, EnemyBody)>,
) {
    for (&charger, body) in &chargers {
        let mut centre = body.centre(&maze, canvas);
        let (sprite, gaze) = match charger {
            Charger::Strolling => (CHARGER.offset(wobble_frame(canvas)), Some(*body.facing)),
            Charger::WindingUp(direction, ticks_left) => {
                let readiness = 1.0 - f32::from(ticks_left) / f32::from(WIND_UP_TICKS);
                let path = charge_path(&maze, body.position.tile(), direction);
                draw_lane(canvas, &path, direction, readiness);
                // The charger backs away and trembles, like a drawn bow.
                let forwards = direction.step().as_vec2();
                centre += forwards.perp() * 0.05 * wave(canvas, 9.0) - forwards * 0.25 * readiness;
                (FURIOUS_CHARGER, Some(direction))
            }
            Charger::Charging(direction, _) => {
                draw_streak(canvas, centre, direction, DANGER);
                (FURIOUS_CHARGER, Some(direction))
            }
            Charger::Dazed(_) => {
                draw_dizzy_stars(canvas, centre);
                (DAZED_CHARGER, None)
            }
        };
        let look = EnemyLook {
            sprite,
            edible_sprite: Some(EDIBLE_CHARGER),
            gaze,
        };
        body.draw(canvas, &maze, centre, look);
    }
}

/// Returns the tiles that a charge from `start` would cross. A charger sees further than it can go.
fn charge_path(maze: &Maze, start: IVec2, direction: Direction) -> Vec<IVec2> {
    let can_enter = |&tile: &IVec2| {
        let before = maze.terrain.neighbour(tile, direction.opposite());
        maze.can_step(before, direction, MoverKind::Enemy)
    };
    line_of_sight(maze, start, direction)
        .take_while(can_enter)
        .collect()
}
