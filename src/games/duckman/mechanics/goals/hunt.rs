//! Hunts: in a maze with no food the enemies are always edible, and eating them all clears it.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Edible,
        level::campaign::Campaign,
        messages::{EnemyEaten, MazeCleared},
        objective::{Objective, ObjectiveProgress},
        system_sets::{MazeSystems, OnContact},
    },
    grid::sim::tick::TickCount,
};

/// The value that every enemy in a hunt has on every tick. It is too high for the skin to flash.
const ALWAYS_EDIBLE: Edible = Edible(300);

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Campaign>().has_hunt() {
        app.add_systems(
            FixedUpdate,
            (
                keep_enemies_edible.in_set(MazeSystems::AfterMove),
                despawn_eaten_enemies
                    .in_set(MazeSystems::AfterEnemies)
                    .in_set(OnContact),
            )
                // A level can have both hunts and ordinary mazes.
                .distributive_run_if(is_hunt),
        );
    }
}

fn is_hunt(objective: Res<Objective>) -> bool {
    *objective == Objective::EatAllEnemies
}

/// Makes the enemies of a new hunt edible before its first tick.
pub(crate) fn start_round(world: &mut World) {
    if *world.resource::<Objective>() == Objective::EatAllEnemies {
        for mut edible in world.query::<&mut Edible>().iter_mut(world) {
            *edible = ALWAYS_EDIBLE;
        }
    }
}

fn keep_enemies_edible(mut enemies: Query<&mut Edible>) {
    for mut edible in &mut enemies {
        *edible = ALWAYS_EDIBLE;
    }
}

/// Removes each eaten enemy for good, and counts it towards the objective.
fn despawn_eaten_enemies(
    mut commands: Commands,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    tick: Res<TickCount>,
    mut progress: ResMut<ObjectiveProgress>,
    mut maze_cleared: MessageWriter<MazeCleared>,
) {
    for eaten in enemy_eaten.read() {
        commands.entity(eaten.enemy).try_despawn();
        progress.advance(tick.0, &mut maze_cleared);
    }
}
