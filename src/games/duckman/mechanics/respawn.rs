//! In a maze with parts, an enemy that is eaten or knocked out vanishes, and later returns at home.
//!
//! It cannot walk home as in Arcade, because a door or a turnstile may have shut the way.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    events::{PartEvent, PartEventKind},
    part::{PartSystems, part_bundle},
};
use crate::{
    games::duckman::{
        components::{EnemyKind, Player},
        level::goal::Objective,
        maze::Maze,
        messages::EnemyEaten,
        resources::EnemyOrder,
        spawn,
    },
    grid::{
        sim::state_registry::StateRegistry,
        space::position::{Position, TILE},
    },
};

/// How long an enemy stays away.
pub(crate) const RESPAWN_TICKS: u16 = 150;

/// An enemy does not return while a duck is this close to its home, which would be unfair.
const DUCK_CLEARANCE: u32 = 3 * TILE as u32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (respawn_enemies, remove_beaten_enemies)
            .chain()
            .in_set(PartSystems::RespawnEnemies),
    );
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Respawning>();
}

/// Stands at the home of an enemy that is away.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Respawning {
    /// The enemy's index in `Maze::enemies`.
    pub index: usize,
    pub ticks_left: u16,
}

fn remove_beaten_enemies(
    mut commands: Commands,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    maze: Res<Maze>,
    objective: Res<Objective>,
    enemy_order: Res<EnemyOrder>,
) {
    if !maze.has_parts {
        return;
    }
    for eaten in enemy_eaten.read() {
        let Some(index) = enemy_order.index_of(eaten.enemy) else {
            continue;
        };
        commands.entity(eaten.enemy).try_despawn();
        let (kind, home) = maze.enemies[index];
        let is_gone_for_good = match *objective {
            Objective::EatAllEnemies => true,
            Objective::CatchThieves => kind == EnemyKind::Thief,
            _ => false,
        };
        if !is_gone_for_good {
            let ticks_left = RESPAWN_TICKS;
            commands.spawn((part_bundle(home), Respawning { index, ticks_left }));
        }
    }
}

fn respawn_enemies(
    mut commands: Commands,
    mut markers: Query<(Entity, &Position, &mut Respawning)>,
    ducks: Query<&Position, With<Player>>,
    mut events: MessageWriter<PartEvent>,
) {
    let mut due = Vec::new();
    for (marker, &home, mut respawning) in &mut markers {
        respawning.ticks_left = respawning.ticks_left.saturating_sub(1);
        let is_near =
            |duck: &Position| duck.point().manhattan_distance(home.point()) < DUCK_CLEARANCE;
        if respawning.ticks_left == 0 && !ducks.iter().any(is_near) {
            due.push((respawning.index, marker, home));
        }
    }
    // Each new enemy takes the next seed, so the order matters.
    due.sort_by_key(|&(index, ..)| index);
    for (index, marker, home) in due {
        commands.entity(marker).despawn();
        commands.queue(move |world: &mut World| spawn::respawn_enemy(world, index));
        events.write(PartEventKind::EnemyReturned.at(home));
    }
}
