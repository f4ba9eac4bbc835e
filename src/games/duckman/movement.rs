//! Movement: ducks and enemies glide along corridors, and turn where [`Maze::step`] allows.

use bevy::prelude::*;

use super::{
    components::{DuckState, Edible, Enemy, ReleaseTimer},
    maze::{Maze, MoverKind},
    mechanics::devices::{
        currents,
        dash_pads::{DASH_SPEED, Dash},
    },
    rules::MazeRules,
    system_sets::MazeSystems,
};
use crate::grid::space::{
    movement::{MoverQuery, MoverQueryItem, TurnRule, store_previous_positions},
    position::TILE,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            // This runs before the AI, which can teleport an enemy that has arrived home.
            store_previous_positions.in_set(MazeSystems::ReadInput),
            move_enemies.in_set(MazeSystems::MoveEnemies),
            move_ducks.in_set(MazeSystems::MoveDucks),
        ),
    );
}

/// Moves the enemies that have been released, and counts every enemy's timers down.
fn move_enemies(
    maze: Res<Maze>,
    rules: Res<MazeRules>,
    mut enemies: Query<(
        MoverQuery,
        &Enemy,
        Option<&Dash>,
        &mut ReleaseTimer,
        &mut Edible,
    )>,
) {
    for (mut actor, enemy, dash, mut release, mut edible) in &mut enemies {
        if release.is_over() {
            move_or_dash(&mut actor, dash, &maze, enemy.kind.mover_kind());
            edible.0 = edible.0.saturating_sub(1);
        } else {
            // An enemy whose wait ends on this tick first moves on the next.
            release.0 -= 1;
            if rules.egg_scares_waiting {
                edible.0 = edible.0.saturating_sub(1);
            }
        }
    }
}

fn move_ducks(maze: Res<Maze>, mut ducks: Query<(MoverQuery, Option<&Dash>, &DuckState)>) {
    for (mut duck, dash, state) in &mut ducks {
        if !state.is_egg() {
            move_or_dash(&mut duck, dash, &maze, MoverKind::Duck);
        }
    }
}

fn move_or_dash(actor: &mut MoverQueryItem, dash: Option<&Dash>, maze: &Maze, mover: MoverKind) {
    if dash.is_some_and(|dash| dash.is_dashing()) {
        glide(actor, maze, mover, DASH_SPEED, false);
    } else {
        move_actor(actor, maze, mover);
    }
}

/// Moves an actor for one tick, and turns it the desired way if its [`TurnRule`] allows.
pub(super) fn move_actor(actor: &mut MoverQueryItem, maze: &Maze, mover: MoverKind) {
    match *actor.turning {
        TurnRule::Centred { .. } => move_then_turn(actor, maze, mover),
        TurnRule::Crossing { .. } => turn_while_moving(actor, maze, mover),
    }
}

/// Classic's rule: the actor makes its whole move, and turns only if that ends near a centre.
fn move_then_turn(actor: &mut MoverQueryItem, maze: &Maze, mover: MoverKind) {
    let facing = *actor.facing;
    let desired = actor.desired.0;
    if !actor.stopped.0 {
        let moved = actor.position.moved(facing, actor.speed.0);
        *actor.position = maze.terrain.wrap(moved);
    }

    // A move that went too far is taken back to the centre of its tile.
    let tile = actor.position.tile();
    let is_blocked = if actor.position.past_centre(facing) >= 0 {
        !maze.can_step(tile, facing, mover)
    } else {
        !maze.can_stand_on(tile, mover)
    };
    if is_blocked {
        *actor.position = actor.position.snapped();
        actor.stopped.0 = true;
    }

    if desired == facing.opposite() {
        try_to_reverse(actor, maze, mover);
    } else if desired.is_perpendicular_to(facing)
        && actor.turning.is_centred(*actor.position)
        && maze.can_step(tile, desired, mover)
    {
        *actor.position = actor.position.snapped();
        *actor.facing = desired;
        actor.stopped.0 = false;
    }
}

/// Arcade's rule: the actor can turn at any centre that it crosses, whatever its speed.
fn turn_while_moving(actor: &mut MoverQueryItem, maze: &Maze, mover: MoverKind) {
    let desired = actor.desired.0;
    if desired == actor.facing.opposite() {
        try_to_reverse(actor, maze, mover);
    } else if desired.is_perpendicular_to(*actor.facing)
        && actor
            .turning
            .allows_late_turn(*actor.position, *actor.facing)
        && maze.can_step(actor.position.tile(), desired, mover)
    {
        // A late turn goes back to the centre that was just passed, and the loop below turns there.
        *actor.position = actor.position.snapped();
    }

    let distance = currents::speed_on(maze, actor.position.tile(), actor.speed.0);
    glide(actor, maze, mover, distance, true);
}

/// Moves the actor by `distance`, or until it is blocked. If `can_turn`, it turns at centres.
fn glide(actor: &mut MoverQueryItem, maze: &Maze, mover: MoverKind, distance: i32, can_turn: bool) {
    let mut distance_left = distance;
    while distance_left > 0 {
        if actor.position.offset_from_centre() == IVec2::ZERO {
            let tile = actor.position.tile();
            if can_turn && maze.can_step(tile, actor.desired.0, mover) {
                *actor.facing = actor.desired.0;
            } else if can_turn {
                currents::follow_current(actor, maze);
            }
            actor.stopped.0 = !maze.can_step(tile, *actor.facing, mover);
            if actor.stopped.0 {
                return;
            }
        }
        // Go no further than the next centre at once, because the actor may turn or stop there.
        let to_next_centre = TILE - actor.position.past_centre(*actor.facing).rem_euclid(TILE);
        let distance = distance_left.min(to_next_centre);
        let moved = actor.position.moved(*actor.facing, distance);
        *actor.position = maze.terrain.wrap(moved);
        distance_left -= distance;
    }
}

/// Turns the actor round, unless the maze forbids going back from where it is.
fn try_to_reverse(actor: &mut MoverQueryItem, maze: &Maze, mover: MoverKind) {
    if maze.can_reverse(*actor.position, *actor.facing, mover) {
        *actor.facing = actor.facing.opposite();
        actor.stopped.0 = false;
    }
}
