//! The moment after a catch: the room freezes briefly, and shows what caught the duck.

use bevy::prelude::*;

use super::hud::boss_name;
use crate::{
    games::duckman::{
        components::{Edible, Enemy, EnemyKind, Player},
        maze::Maze,
        mechanics::boss::{
            ball::{BALL_RANGE, Ball},
            body::{BODY_RANGE, Boss},
        },
        messages::PlayerCaught,
    },
    grid::{
        sim::game::Game,
        space::position::{HALF_TILE, Position},
    },
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::canvas::{Canvas, Layer, clamp_inside, position_in_tiles},
        skins::duckman::sprites::{DYING_DUCK, FEATHER, SPRITE_SIZE},
        theme::{GOLD, WARNING},
    },
};

const FREEZE_SECONDS: f32 = 0.55;
/// The room that the culprit's name needs, in tiles.
const NAME_SIZE: Vec2 = Vec2::new(9.0, 5.0);

/// What caught the duck.
struct Culprit {
    name: &'static str,
    position: Position,
}

/// Works out what caught the duck at `duck`. The rules leave everything in place for one tick.
fn find_culprit(world: &World, duck: Position) -> Culprit {
    let maze = world.resource::<Maze>();
    let name_if_guilty = |entity: EntityRef| {
        let &position = entity.get::<Position>()?;
        let (name, range) = if let Some(enemy) = entity.get::<Enemy>() {
            let is_dangerous = entity.get::<Edible>() == Some(&Edible(0));
            (enemy_name(enemy.kind).filter(|_| is_dangerous)?, HALF_TILE)
        } else if let Some(ball) = entity.get::<Ball>() {
            ((!ball.is_returning).then_some("ball")?, BALL_RANGE)
        } else {
            entity.get::<Boss>().filter(|boss| boss.is_landed())?;
            (boss_name(maze.boss.as_ref()?.kind), BODY_RANGE)
        };
        let is_touching = maze.is_within(duck, position, range);
        is_touching.then_some(Culprit { name, position })
    };
    // A strike is the only danger that has no position of its own.
    world
        .iter_entities()
        .find_map(name_if_guilty)
        .unwrap_or(Culprit {
            name: "blast",
            position: duck,
        })
}

/// Returns the name of a kind of enemy, unless that kind is harmless.
fn enemy_name(kind: EnemyKind) -> Option<&'static str> {
    match kind {
        EnemyKind::Chase => Some("semicolons"),
        EnemyKind::Wander => Some("brackets"),
        EnemyKind::Wall => Some("parentheses"),
        EnemyKind::Ambush => Some("braces"),
        EnemyKind::Charger => Some("charger"),
        EnemyKind::Sleeper => Some("sleeper"),
        EnemyKind::Mirror => Some("mirror"),
        EnemyKind::Thief => None,
    }
}

pub(super) fn start_effects(game: &Game, feedback: &mut Feedback, duck: Position) {
    let centre = position_in_tiles(duck);
    // A knockout on the same tick must not make the wait longer.
    feedback.skip_all_pauses();
    feedback.sounds.push(Sound::Caught);
    feedback.spawn_particles(FEATHER, GOLD, centre, 10, 1.8);
    feedback.shake_screen(0.15);
    // Unlike a death, a hit-stop leaves the enemies in sight and the music playing.
    feedback.pause_for(PauseKind::HitStop, FREEZE_SECONDS);

    // The name outlasts the freeze, which is too short to read it in.
    let size = game.world().resource::<Maze>().terrain.size().as_vec2();
    let map = Rect::from_corners(Vec2::ZERO, size);
    let name = find_culprit(game.world(), duck).name;
    let position = clamp_inside(centre + Vec2::Y, NAME_SIZE, map);
    feedback.show_popup(format!("Caught by\nthe {name}!"), position);
}

/// Returns how much of the freeze has passed, from 0 to just under 1.
fn freeze_progress(canvas: &Canvas) -> f32 {
    canvas.time.pause.map_or(0.99, |pause| pause.progress())
}

pub(super) fn draw_caught_duck(
    InMut(canvas): InMut<Canvas>,
    duck: Single<&Position, With<Player>>,
) {
    // The duck is knocked aside, so that it does not hide what caught it.
    let progress = freeze_progress(canvas);
    let hop = canvas.screen_up() * 0.9 * EaseFunction::CubicOut.sample_clamped(progress);
    let frame = (progress * 3.0) as usize;
    let centre = position_in_tiles(**duck) + hop;
    canvas
        .draw_player(Layer::Overlay, DYING_DUCK.offset(frame), centre)
        .size(SPRITE_SIZE * 1.2);
}

/// Draws a ring that closes in on what caught the duck.
pub(super) fn point_at_culprit(game: &Game, canvas: &mut Canvas) {
    let Some(catch) = game.messages::<PlayerCaught>().next() else {
        return;
    };
    let culprit = find_culprit(game.world(), catch.position);
    let closing = (1.0 - 4.0 * freeze_progress(canvas)).max(0.0) * canvas.theme.motion_factor();
    canvas
        .draw_sprite(
            Layer::Overlay,
            SpriteId::RING,
            position_in_tiles(culprit.position),
        )
        .size(2.3)
        .scale(1.0 + closing)
        .tint(WARNING);
}
