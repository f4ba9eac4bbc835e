//! Computes the light map, and burns the fuel of lit lamps.

use bevy::prelude::*;

use super::{
    effect_queue::RuleOutput,
    events::ActorEvent,
    run_state::RunState,
    schedules::{ClockSystems, RuleSchedule},
};
use crate::{
    games::eschaton::{
        actors::{actors_param::Actors, body::ActorBody},
        content::{CellFlags, SharedContent},
        items::inventory::Inventory,
        zone::{
            light::{CellLight, LightMap},
            object::GameObject,
            piles::Piles,
        },
    },
    grid::space::position::Tile,
};

/// The player is warned when a carried lamp has this many turns of fuel left.
const LOW_FUEL_TURNS: u16 = 25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LightMap::new(IVec2::ONE)).add_systems(
        RuleSchedule::Clock,
        (burn_dropped_lamps, burn_carried_lamps)
            .chain()
            .in_set(ClockSystems::Lamps),
    );
}

/// Rebuilds the light map from the zone's ambient light and from every light source.
pub(crate) fn update_light_map(
    objects: Query<(&Tile, &GameObject)>,
    mut actors: Query<(&Tile, &mut ActorBody, &Inventory)>,
    content: Res<SharedContent>,
    run: Res<RunState>,
    piles: Res<Piles<CellFlags>>,
    mut light_map: ResMut<LightMap>,
) {
    let ambient = IVec3::from(run.zone(&content).ambient.map(i32::from));
    light_map.0.fill(CellLight {
        steady: ambient,
        ..default()
    });
    for (tile, object) in &objects {
        if let Some(light) = object.light(&content) {
            light_map.add(light, tile.0, piles.flags());
        }
    }
    for (tile, body, inventory) in &actors {
        for light in body.lights(inventory, &content) {
            light_map.add(light, tile.0, piles.flags());
        }
    }
    // Each body keeps its own light level, so that stats can be added up without the light map.
    for (tile, mut body, _) in &mut actors {
        body.light = light_map.level(tile.0);
    }
}

fn burn_dropped_lamps(
    mut commands: Commands,
    objects: Query<(Entity, &Tile, &mut GameObject)>,
    mut piles: ResMut<Piles<CellFlags>>,
) {
    for (entity, tile, mut object) in objects {
        if !object.is_lit {
            continue;
        }
        object.charge = object.charge.saturating_sub(1);
        if object.charge == 0 {
            piles.take(tile.0, entity);
            commands.entity(entity).despawn();
        }
    }
}

/// Burns the fuel of the player's lamps. The lamps of creatures never run out.
fn burn_carried_lamps(mut actors: Actors, mut output: RuleOutput) {
    let content = actors.content();
    let player = actors.control.actor;
    let info = actors.get(player).info();
    let mut inventory = actors.inventory_mut(player);
    // The loop runs backwards, because emptying a slot moves the later slots up.
    for slot in (0..inventory.len()).rev() {
        let lamp = &mut inventory[slot].object;
        if !lamp.is_lit {
            continue;
        }
        lamp.charge = lamp.charge.saturating_sub(1);
        if lamp.charge == LOW_FUEL_TURNS {
            output.announce(info, ActorEvent::LampRanLow(lamp.kind));
        } else if lamp.charge == 0 {
            let spent = inventory.take_one(slot, &content);
            output.announce(info, ActorEvent::LampBurnedOut(spent.kind));
        }
    }
}
