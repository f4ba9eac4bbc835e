//! Classic's enemy AI, which plans no route: an enemy reacts only at tile centres and at walls.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::nearest_duck::NearestDuck;
use crate::{
    games::duckman::{
        components::{Enemy, EnemyKind, ReleaseTimer},
        maze::{Maze, MoverKind},
        system_sets::MazeSystems,
    },
    grid::space::{
        direction::Direction,
        movement::{Desired, Stopped, TurnRule},
        position::Position,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        choose_directions
            .in_set(MazeSystems::ChooseDirections)
            .in_set(ClassicAiSystems),
    );
}

/// Classic's AI, as a set that Arcade's AI can be ordered after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ClassicAiSystems;

/// Gives an enemy Classic's AI, and says which way it wants to go at each tile's centre.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum ClassicAi {
    TurnTowardsDuck,
    TurnAtRandom,
    GoStraight,
}

impl ClassicAi {
    pub(crate) fn for_kind(kind: EnemyKind) -> Self {
        match kind {
            EnemyKind::Chase => Self::TurnTowardsDuck,
            EnemyKind::Wander => Self::TurnAtRandom,
            // Of the other kinds, only the parentheses ever spawn with Classic's AI.
            _ => Self::GoStraight,
        }
    }
}

/// The components of an enemy that Classic's AI uses.
#[derive(QueryData)]
#[query_data(mutable)]
struct ClassicEnemy {
    ai: &'static ClassicAi,
    enemy: &'static mut Enemy,
    desired: &'static mut Desired,
    position: &'static Position,
    facing: &'static Direction,
    stopped: &'static Stopped,
    turn_rule: &'static TurnRule,
    release: &'static ReleaseTimer,
}

/// Chooses the direction of each enemy that has a [`ClassicAi`].
fn choose_directions(maze: Res<Maze>, nearest_duck: NearestDuck, mut enemies: Query<ClassicEnemy>) {
    for mut enemy in &mut enemies {
        if !enemy.release.is_over() {
            continue;
        }
        let position = *enemy.position;
        let facing = *enemy.facing;
        // The coin is tossed on every tick, needed or not, so that no choice shifts later tosses.
        let random_turn = if enemy.enemy.rng.next_bool() {
            facing.turned_right()
        } else {
            facing.turned_left()
        };

        if enemy.stopped.0 {
            // If the random turn is blocked too, the enemy stays stopped and tosses again.
            enemy.desired.0 = if is_dead_end(&maze, position.tile(), facing) {
                facing.opposite()
            } else {
                random_turn
            };
        } else if enemy.turn_rule.is_centred(position) {
            match enemy.ai {
                ClassicAi::TurnTowardsDuck => {
                    enemy.desired.0 = match nearest_duck.to(position) {
                        Some((duck, _)) => turn_towards(duck, position, facing),
                        None => facing,
                    };
                }
                ClassicAi::TurnAtRandom => enemy.desired.0 = random_turn,
                ClassicAi::GoStraight => {}
            }
        }
    }
}

/// Returns the side of the enemy that the duck is on, or `facing` if the duck is in line with it.
fn turn_towards(duck: Position, enemy: Position, facing: Direction) -> Direction {
    let to_duck = duck.point() - enemy.point();
    [facing.turned_left(), facing.turned_right()]
        .into_iter()
        .find(|side| to_duck.dot(side.step()) > 0)
        .unwrap_or(facing)
}

/// Returns whether an enemy that has stopped on `tile` can turn neither left nor right.
pub(super) fn is_dead_end(maze: &Maze, tile: IVec2, facing: Direction) -> bool {
    !maze.can_step(tile, facing.turned_left(), MoverKind::Enemy)
        && !maze.can_step(tile, facing.turned_right(), MoverKind::Enemy)
}
