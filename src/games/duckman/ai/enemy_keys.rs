//! Steering enemies by keys, so that agents can play against the duck.
//!
//! A steered enemy keeps its AI, which decides whenever the enemy's key does not.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{arcade::ArcadeAi, classic::is_dead_end};
use crate::{
    games::duckman::{
        components::{Enemy, ReleaseTimer},
        maze::{Maze, MoverKind},
        system_sets::MazeSystems,
    },
    grid::{
        sim::seats::EnemyKeys,
        space::{
            direction::Direction,
            movement::{Desired, Stopped, TurnRule},
            position::Position,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    if app.world().contains_resource::<EnemyKeys>() {
        app.add_systems(
            FixedUpdate,
            steer_enemies_by_keys.in_set(MazeSystems::ReadEnemyKeys),
        );
    }
}

/// The components that say whether a key can steer an enemy.
#[derive(QueryData)]
pub(in crate::games::duckman) struct SteerableEnemy {
    pub enemy: &'static Enemy,
    pub position: &'static Position,
    pub facing: &'static Direction,
    stopped: &'static Stopped,
    turn_rule: &'static TurnRule,
    pub release: &'static ReleaseTimer,
    arcade_ai: Option<&'static ArcadeAi>,
}

impl SteerableEnemyItem<'_, '_> {
    pub(in crate::games::duckman) fn is_returning_home(&self) -> bool {
        self.arcade_ai.is_some_and(ArcadeAi::is_returning_home)
    }

    /// Returns whether the enemy would take `direction` from a key now.
    pub(in crate::games::duckman) fn obeys(&self, maze: &Maze, direction: Direction) -> bool {
        // Like the AI, a key turns an enemy round only once it has stopped in a dead end.
        let may_reverse = self.stopped.0 && is_dead_end(maze, self.position.tile(), *self.facing);
        // The enemies that are parts are puzzle pieces, whose moves a level depends on.
        (may_reverse || direction != self.facing.opposite())
            && !self.enemy.kind.is_part()
            && !self.is_returning_home()
            && self.release.is_over()
            && maze.can_step(self.turning_tile(maze), direction, MoverKind::Enemy)
    }

    /// Returns the tile at which the enemy can next turn.
    fn turning_tile(&self, maze: &Maze) -> IVec2 {
        let (position, facing) = (*self.position, *self.facing);
        // Under Classic's rule, the tick that ended near a centre was the one to turn there.
        let has_had_its_turn = matches!(self.turn_rule, TurnRule::Centred { .. })
            && self.turn_rule.is_centred(position)
            && !self.stopped.0;
        match maze.step(position.tile(), facing, MoverKind::Enemy) {
            Some(next) if has_had_its_turn || position.past_centre(facing) > 0 => next,
            _ => position.tile(),
        }
    }
}

fn steer_enemies_by_keys(
    keys: Res<EnemyKeys>,
    maze: Res<Maze>,
    mut enemies: Query<(SteerableEnemy, &mut Desired)>,
) {
    for (steerable, mut desired) in &mut enemies {
        // An egg turns an enemy round whatever its key is.
        let is_turning_round = desired.0 == steerable.facing.opposite() && !steerable.stopped.0;
        let key = keys.0.get(steerable.enemy.index);
        if let Some(direction) = key.and_then(|key| key.direction())
            && steerable.obeys(&maze, direction)
            && !is_turning_round
        {
            desired.0 = direction;
        }
    }
}
