//! Classic's enemies, who plan nothing: they lean towards the duck, toss a coin, or bounce off walls.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    games::duckman::{
        enemies::{Enemy, EnemyKind, ReleaseTimer},
        maze::{Maze, MazeTerrain},
        player::Prey,
    },
    grid::space::{
        movement::{Desired, Stopped, TurnRule},
        position::{Direction, Position},
    },
};

/// What an enemy knows of itself when it chooses a way.
#[derive(QueryData)]
pub(crate) struct Bearings {
    position: &'static Position,
    facing: &'static Direction,
    stopped: &'static Stopped,
    turning: &'static TurnRule,
    release: &'static ReleaseTimer,
}

pub(crate) fn choose_ways(
    maze: Res<Maze>,
    prey: Prey,
    mut enemies: Query<(&mut Desired, &mut Enemy, Bearings)>,
) {
    for (mut desired, mut enemy, me) in enemies.iter_mut().filter(|(.., me)| me.release.is_over()) {
        // Every enemy tosses, needed or not, so that no choice shifts its later luck.
        let tossed = if enemy.rng.next_bool() {
            me.facing.turned_right()
        } else {
            me.facing.turned_left()
        };
        desired.0 = match enemy.kind {
            _ if me.stopped.0 && me.is_in_dead_end(&maze) => me.facing.opposite(),
            _ if me.stopped.0 => tossed,
            _ if !me.turning.is_centred(*me.position) => continue,
            EnemyKind::Chase => prey
                .nearest(*me.position)
                .map_or(*me.facing, |(duck, _)| me.lean_towards(duck)),
            EnemyKind::Wander => tossed,
            EnemyKind::Wall | EnemyKind::Ambush => continue,
        };
    }
}

impl BearingsItem<'_, '_> {
    fn sides(&self) -> [Direction; 2] {
        [self.facing.turned_left(), self.facing.turned_right()]
    }

    /// The side that the duck is on, or straight on if she is level.
    fn lean_towards(&self, duck: Position) -> Direction {
        let to_duck = duck.point() - self.position.point();
        self.sides()
            .into_iter()
            .find(|side| to_duck.dot(side.step()) > 0)
            .unwrap_or(*self.facing)
    }

    fn is_in_dead_end(&self, maze: &Maze) -> bool {
        let beside = self
            .sides()
            .map(|side| maze.terrain.neighbour(self.position.tile(), side));
        !beside.into_iter().any(|tile| {
            maze.terrain
                .get(tile)
                .is_some_and(MazeTerrain::admits_enemy)
        })
    }
}
