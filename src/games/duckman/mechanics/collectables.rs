//! Keys, which unlock the exit, and golden feathers, which count for a level's challenge.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    events::{PartEvent, PartEventKind},
    loot::Loot,
    part::{PartSystems, level_has_tile, part_bundle},
};
use crate::{
    games::duckman::{components::Player, level::part_tiles, maze::Maze, resources::ActivePlayers},
    grid::{sim::state_registry::StateRegistry, space::position::Position},
};

pub(super) fn plugin(app: &mut App) {
    if level_has_tile(
        app,
        &String::from_iter([part_tiles::KEY, part_tiles::FEATHER]),
    ) {
        app.add_systems(FixedUpdate, collect.in_set(PartSystems::Collectables));
    }
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Collectable>();
}

/// Something that a duck collects by reaching its tile. A key is also [`Loot`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Collectable {
    Key,
    Feather,
}

pub(super) fn start_round(world: &mut World, maze: &Maze) {
    for tile in maze.tiles_with(part_tiles::KEY) {
        world.spawn((part_bundle(tile), Collectable::Key, Loot::lying_at(tile)));
    }
    for tile in maze.tiles_with(part_tiles::FEATHER) {
        world.spawn((part_bundle(tile), Collectable::Feather));
    }
}

fn collect(
    mut commands: Commands,
    active_players: Res<ActivePlayers>,
    ducks: Query<&Position, With<Player>>,
    collectables: Query<(Entity, &Collectable, &Position, Option<&Loot>)>,
    mut events: MessageWriter<PartEvent>,
) {
    for (entity, collectable, &position, loot) in &collectables {
        let mut ducks = ducks.iter_many(&active_players.0);
        if loot.is_some_and(Loot::is_carried) || !ducks.any(|duck| duck.tile() == position.tile()) {
            continue;
        }
        commands.entity(entity).despawn();
        let kind = match collectable {
            Collectable::Key => PartEventKind::KeyCollected,
            Collectable::Feather => PartEventKind::FeatherCollected,
        };
        events.write(kind.at(position));
    }
}
