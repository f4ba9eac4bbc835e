//! The duck and its enemies.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{BODIES, DUCK, DYING, EYES, SCARED_BODIES, SCARED_FACE, SPRITE_SIZE, overlays};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{Edible, Enemy, Player, ReleaseTimer},
        maze::{Maze, MazeTerrain},
        resources::EnemyOrder,
        rules::MazeRules,
    },
    grid::{
        sim::tick::{Status, TICKS_PER_SECOND, TickCount},
        space::{
            movement::{Desired, PreviousPosition, Stopped},
            position::{Direction, Position},
        },
    },
    view::{
        feedback::PauseKind,
        rendering::{
            canvas::{
                Canvas, Layer, interpolate_position, position_in_tiles, tile_centre,
                with_wrapped_copy,
            },
            party,
        },
    },
};

/// Lighter than any floor, and a hue that no fierce enemy has in either set of colours.
pub(super) const JELLY: Color = Color::srgb(0.25, 0.78, 1.0);
const WARNING_TICKS: u32 = 2 * TICKS_PER_SECOND;
const DEATH_FRAMES: f32 = 8.0;
/// How long a waiting enemy takes to slide from its seat to its spawn.
const SLIDE_TICKS: f32 = 20.0;

pub(super) fn draw_duck(
    InMut(canvas): InMut<Canvas>,
    (maze, status, tick): (Res<Maze>, Res<Status>, Res<TickCount>),
    duck: Single<(&PreviousPosition, &Position, &Direction, &Stopped), With<Player>>,
) {
    if overlays::hides_maze(canvas) {
        return;
    }
    let (previous, &position, facing, stopped) = *duck;
    if let Some((PauseKind::Death(at), progress)) =
        canvas.time.pause.map(|beat| (beat.kind, beat.progress()))
    {
        canvas
            .draw_sprite(
                Layer::Effects,
                DYING.offset((progress * DEATH_FRAMES) as usize),
                at,
            )
            .size(SPRITE_SIZE * 1.2);
    } else if *status != Status::Lost {
        let frame = walking_frame(canvas.screen_direction(*facing), *stopped, *tick);
        for at in with_wrapped_copy(
            &maze.terrain,
            interpolate_position(
                &maze.terrain,
                previous.0,
                position,
                canvas.time.interpolation,
            ),
        ) {
            canvas
                .draw_sprite(Layer::Player, DUCK.offset(frame), at)
                .size(SPRITE_SIZE);
        }
    }
}

pub(super) fn walking_frame(facing: Direction, stopped: Stopped, tick: TickCount) -> usize {
    4 * party::walk_cycle_index(facing) + if stopped.0 { 0 } else { tick.0 / 3 % 4 }
}

#[derive(QueryData)]
pub(super) struct EnemyLook {
    enemy: &'static Enemy,
    previous: &'static PreviousPosition,
    position: &'static Position,
    facing: &'static Direction,
    desired: &'static Desired,
    edible: &'static Edible,
    release: &'static ReleaseTimer,
    hunter: Option<&'static ArcadeAi>,
}

pub(super) fn draw_enemies(
    InMut(canvas): InMut<Canvas>,
    (maze, rules): (Res<Maze>, Res<MazeRules>),
    roster: Res<EnemyOrder>,
    enemies: Query<EnemyLook>,
) {
    if overlays::hides_maze(canvas) {
        return;
    }
    let beat = canvas.time.pause.map(|beat| (beat.kind, beat.progress()));
    let wobble = (canvas.time.seconds * 5.0) as usize % 2;
    for look in enemies.iter_many(&roster.0) {
        let (mut at, mut fade) = (
            interpolate_position(
                &maze.terrain,
                look.previous.0,
                *look.position,
                canvas.time.interpolation,
            ),
            1.0,
        );
        match beat {
            // The rules may have sent everyone home already; show them where they caught the duck.
            Some((PauseKind::Death(_), progress)) => {
                (at, fade) = (
                    position_in_tiles(look.previous.0),
                    (1.0 - 3.0 * progress).max(0.0),
                )
            }
            Some((PauseKind::Victory, progress)) => fade = (1.0 - 4.0 * progress).max(0.0),
            Some((PauseKind::RoundSummary, _)) => fade = 0.0,
            _ => {}
        }
        let waiting =
            ((look.release.0 as f32 + 1.0 - canvas.time.interpolation) / SLIDE_TICKS).min(1.0);
        let seated = match (look.release.is_over(), rules.release_ticks(look.enemy.kind)) {
            (false, _) => waiting,
            // One that never waits starts in the pen all the same, and leaves it as it sets off.
            (true, 0) if maze.terrain[look.enemy.home] == MazeTerrain::Wall => {
                (1.0 - at.distance(tile_centre(look.enemy.home))).max(0.0)
            }
            (true, _) => 0.0,
        };
        let seat = if seated > 0.0 {
            seat(&maze, look.enemy)
        } else {
            None
        };
        // It moves across before it rises, so as to leave a pen by the gate.
        at += seat.unwrap_or_default()
            * Vec2::new(2.0 * seated - 1.0, 2.0 * seated).clamp(Vec2::ZERO, Vec2::ONE);
        let scale = 1.0 - if seat.is_some() { 0.36 } else { 0.25 } * seated;

        let kind = look.enemy.kind as usize;
        let gaze = canvas.screen_direction(if look.hunter.is_some() {
            look.desired.0
        } else {
            *look.facing
        });
        let (frame, ticks) = (2 * kind + wobble, look.edible.0);
        let (own_colour, is_calm) = (canvas.theme.accent(kind), canvas.theme.reduced_motion);
        let (body, jelly) = (BODIES.offset(frame), SCARED_BODIES.offset(frame));
        for at in with_wrapped_copy(&maze.terrain, at) {
            let mut draw = |layer, picture, part: f32, tint: Color| {
                canvas
                    .draw_sprite(layer, picture, at)
                    .size(SPRITE_SIZE * part)
                    .scale(scale)
                    .tint(tint.with_alpha(fade));
            };
            match ticks {
                _ if look.hunter.is_some_and(ArcadeAi::is_returning_home) => {}
                0 => draw(Layer::Enemies, body, 1.0, own_colour),
                // The punctuation comes back round the jelly, so the warning is a shape as well as a colour.
                1..=WARNING_TICKS => {
                    draw(Layer::Enemies, body, 1.1, own_colour);
                    draw(
                        Layer::Enemies,
                        jelly,
                        0.75,
                        if is_calm || ticks / 6 % 2 == 1 {
                            Color::WHITE
                        } else {
                            JELLY
                        },
                    );
                }
                _ => {
                    draw(Layer::Objects, jelly, 1.12, Color::WHITE);
                    draw(Layer::Enemies, jelly, 0.96, JELLY);
                }
            }
            let face = if ticks > 0 {
                SCARED_FACE
            } else {
                EYES.offset((gaze as usize + 1) % 4)
            };
            draw(Layer::Faces, face, 1.0, Color::WHITE);
        }
    }
}

/// How far from a shared spawn an enemy waits, so that each can be seen.
fn seat(maze: &Maze, enemy: &Enemy) -> Option<Vec2> {
    let sharing = |enemies: &[(_, IVec2)]| {
        enemies
            .iter()
            .filter(|&&(_, home)| home == enemy.home)
            .count() as f32
    };
    let (before, all) = (
        sharing(&maze.enemies[..enemy.index]),
        sharing(&maze.enemies),
    );
    // The first to leave sits in the middle, and the rest to its left and right by turns.
    let side = (before / 2.0).ceil() * if before % 2.0 == 0.0 { 1.0 } else { -1.0 };
    let depth = if maze.terrain[enemy.home] == MazeTerrain::Wall {
        -0.55
    } else {
        0.0
    };
    (all > 1.0).then(|| Vec2::new(side * 0.8 / (all / 2.0).floor(), depth))
}
