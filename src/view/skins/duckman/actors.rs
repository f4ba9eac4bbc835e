//! Draws the duck of a single-player game, and the enemies.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    animation::{drawn_position, walking_frame, wobble_frame},
    sprites::{
        DUCK, DYING_DUCK, EDIBLE_BODIES, EDIBLE_COLOUR, ENEMY_BODIES, EYES, SCARED_FACE,
        SPRITE_SIZE, enemy_body,
    },
};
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
            direction::Direction,
            movement::{Desired, PreviousPosition, Stopped},
            position::Position,
        },
    },
    view::{
        feedback::PauseKind,
        rendering::canvas::{Canvas, Layer, position_in_tiles, tile_centre, with_wrapped_copy},
    },
};

/// An edible enemy flashes for this long before it becomes dangerous again.
pub(super) const EDIBLE_WARNING_TICKS: u32 = 2 * TICKS_PER_SECOND;
const DEATH_FRAME_COUNT: f32 = 8.0;
/// A waiting enemy takes this long to slide from its waiting place to its home tile.
const SLIDE_TICKS: f32 = 20.0;

pub(super) fn draw_duck(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    status: Res<Status>,
    tick: Res<TickCount>,
    duck: Single<(&PreviousPosition, &Position, &Direction, &Stopped), With<Player>>,
) {
    if let Some(pause) = canvas.time.pause
        && let PauseKind::Death(caught_at) = pause.kind
    {
        let frame = (pause.progress() * DEATH_FRAME_COUNT) as usize;
        canvas
            .draw_player(Layer::Effects, DYING_DUCK.offset(frame), caught_at)
            .size(SPRITE_SIZE * 1.2);
        return;
    }
    if *status == Status::Lost {
        return;
    }
    let (previous, &position, &facing, &stopped) = *duck;
    let frame = walking_frame(canvas.screen_direction(facing), stopped, *tick);
    let centre = drawn_position(&maze, previous, position, canvas.time);
    for centre in with_wrapped_copy(&maze.terrain, centre) {
        canvas
            .draw_player(Layer::Player, DUCK.offset(frame), centre)
            .size(SPRITE_SIZE);
    }
}

/// The components that decide how an enemy is drawn.
#[derive(QueryData)]
pub(super) struct DrawnEnemy {
    enemy: &'static Enemy,
    previous: &'static PreviousPosition,
    position: &'static Position,
    facing: &'static Direction,
    desired: &'static Desired,
    edible: &'static Edible,
    release: &'static ReleaseTimer,
    arcade_ai: Option<&'static ArcadeAi>,
}

pub(super) fn draw_enemies(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    rules: Res<MazeRules>,
    enemy_order: Res<EnemyOrder>,
    enemies: Query<DrawnEnemy>,
) {
    let opacity = enemy_opacity(canvas);
    let pause = canvas.time.pause;
    let is_duck_dying = pause.is_some_and(|pause| matches!(pause.kind, PauseKind::Death(_)));
    for enemy in enemies.iter_many(&enemy_order.0) {
        // `parts/enemies` draws these.
        if enemy.enemy.kind.is_part() {
            continue;
        }
        let mut centre = if is_duck_dying {
            // The rules may have sent everyone home already, so show where they were before that.
            position_in_tiles(enemy.previous.0)
        } else {
            drawn_position(&maze, enemy.previous, *enemy.position, canvas.time)
        };

        // A waiting enemy is drawn smaller. Those that share a home also spread out, to be seen.
        let waiting = waiting_amount(&enemy, centre, &maze, &rules, canvas);
        let mut scale = 1.0 - 0.25 * waiting;
        if waiting > 0.0
            && let Some(offset) = waiting_offset(&maze, enemy.enemy)
        {
            // The enemy slides across before it rises, so that it leaves the pen by the door.
            let share = Vec2::new(2.0 * waiting - 1.0, 2.0 * waiting);
            centre += offset * share.clamp(Vec2::ZERO, Vec2::ONE);
            scale = 1.0 - 0.36 * waiting;
        }
        for centre in with_wrapped_copy(&maze.terrain, centre) {
            draw_enemy(canvas, &enemy, centre, scale, opacity);
        }
    }
}

/// Returns the enemies' opacity. They fade out when the duck dies or the maze is cleared.
pub(super) fn enemy_opacity(canvas: &Canvas) -> f32 {
    let Some(pause) = canvas.time.pause else {
        return 1.0;
    };
    match pause.kind {
        PauseKind::Death(_) => (1.0 - 3.0 * pause.progress()).max(0.0),
        PauseKind::Victory => (1.0 - 4.0 * pause.progress()).max(0.0),
        PauseKind::RoundSummary => 0.0,
        _ => 1.0,
    }
}

/// Returns 1 for an enemy that is waiting in the pen, falling to 0 as it slides out.
fn waiting_amount(
    enemy: &DrawnEnemyItem,
    centre: Vec2,
    maze: &Maze,
    rules: &MazeRules,
    canvas: &Canvas,
) -> f32 {
    if !enemy.release.is_over() {
        let ticks_left = enemy.release.0 as f32 + 1.0 - canvas.time.interpolation;
        return (ticks_left / SLIDE_TICKS).min(1.0);
    }
    // An enemy with no wait is still drawn in the pen at first, and slides out as it sets off.
    let Enemy { kind, home, .. } = *enemy.enemy;
    if maze.release_ticks(kind, home, rules) == 0 && maze.terrain[home] == MazeTerrain::Wall {
        (1.0 - centre.distance(tile_centre(home))).max(0.0)
    } else {
        0.0
    }
}

/// Returns how far from its home an enemy waits, or `None` if it has that tile to itself.
fn waiting_offset(maze: &Maze, enemy: &Enemy) -> Option<Vec2> {
    let count_sharing = |enemies: &[(_, IVec2)]| {
        enemies
            .iter()
            .filter(|&&(_, home)| home == enemy.home)
            .count()
    };
    let total = count_sharing(&maze.enemies);
    if total <= 1 {
        return None;
    }
    // The first enemy waits in the middle, and the rest alternate to its left and right.
    let index = count_sharing(&maze.enemies[..enemy.index]);
    let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let places_from_middle = index.div_ceil(2) as f32;
    let x = side * places_from_middle * 0.8 / (total / 2) as f32;
    // A home in a wall is the top of a hollow pen, so the enemies wait below it.
    let is_in_wall = maze.terrain[enemy.home] == MazeTerrain::Wall;
    Some(Vec2::new(x, if is_in_wall { -0.55 } else { 0.0 }))
}

/// Draws one enemy's body and face.
fn draw_enemy(canvas: &mut Canvas, enemy: &DrawnEnemyItem, centre: Vec2, scale: f32, opacity: f32) {
    let kind = enemy.enemy.kind;
    let edible_ticks = enemy.edible.0;
    let colour = canvas.theme.accent(kind as usize);
    let body = enemy_body(ENEMY_BODIES, kind, wobble_frame(canvas));
    let edible_body = enemy_body(EDIBLE_BODIES, kind, wobble_frame(canvas));
    let is_flashing = canvas.theme.reduced_motion || edible_ticks / 6 % 2 == 1;
    let warning_colour = if is_flashing {
        Color::WHITE
    } else {
        EDIBLE_COLOUR
    };

    // An Arcade enemy decides its next turn in advance, and its eyes give that away.
    let gaze = match enemy.arcade_ai {
        Some(_) => enemy.desired.0,
        None => *enemy.facing,
    };
    let face = if edible_ticks > 0 {
        SCARED_FACE
    } else {
        // `Direction` starts at up, but the sprites start at right.
        EYES.offset((canvas.screen_direction(gaze) as usize + 1) % 4)
    };

    let mut draw = |layer, sprite, relative_size: f32, tint: Color| {
        canvas
            .draw_sprite(layer, sprite, centre)
            .size(SPRITE_SIZE * relative_size)
            .scale(scale)
            .tint(tint.with_alpha(opacity));
    };
    match edible_ticks {
        // An eaten enemy goes home as a pair of eyes.
        _ if enemy.arcade_ai.is_some_and(ArcadeAi::is_returning_home) => {}
        0 => draw(Layer::Enemies, body, 1.0, colour),
        // The usual body comes back around the edible one, so the warning is not only a colour.
        1..=EDIBLE_WARNING_TICKS => {
            draw(Layer::Enemies, body, 1.1, colour);
            draw(Layer::Enemies, edible_body, 0.75, warning_colour);
        }
        // The larger white copy behind makes an outline.
        _ => {
            draw(Layer::Objects, edible_body, 1.12, Color::WHITE);
            draw(Layer::Enemies, edible_body, 0.96, EDIBLE_COLOUR);
        }
    }
    draw(Layer::Faces, face, 1.0, Color::WHITE);
}
