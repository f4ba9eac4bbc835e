//! Fire: how it starts, spreads, hurts actors and burns out.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, QueuedEffect, RuleOutput},
    events::{ActorEvent, DamageSource, StatusChange},
    run_state::RunState,
    schedules::{ClockSystems, RuleSchedule},
};
use crate::{
    games::eschaton::{
        actors::{
            actors_param::Actors,
            body::{ActorBody, ActorStats},
        },
        content::{CellEffect, CellFlags, SharedContent, Traits},
        items::inventory::Inventory,
        zone::{
            map::{ZoneMap, flags_at},
            object::{Flames, GameObject, HarmOrigin},
            piles::Piles,
        },
    },
    grid::space::{paths::EIGHT_DIRECTIONS, position::Tile},
};

/// The number of turns that an actor burns for after catching fire.
const BURNING_TURNS: u8 = 3;
const BURN_DAMAGE: CellEffect = CellEffect::Hurt(2);
/// The health that an actor with `Traits::STOKED` regains in each turn near a fire.
const STOKED_HEALING: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Ignite, apply_kindle)
        .add_systems(
            RuleSchedule::Clock,
            (
                find_fires.pipe(spread_fires),
                burn_out_fires,
                hurt_burning_actors,
                heal_stoked_actors,
            )
                .chain()
                .in_set(ClockSystems::Fire),
        );
}

fn apply_kindle(run: Res<RunState>, mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect { tile, cause, .. } = output.pop_effect();
    let flags = actors.map.flags_at(tile);
    if can_catch_fire(flags) {
        start_fire(&mut actors.map, &mut output, &run, tile, cause.origin);
    }
    if flags.contains(CellFlags::ACTOR) {
        set_actor_alight(&mut actors, &mut output, tile, cause.origin);
    }
}

/// Returns whether a new fire can start in a cell: it is not burning, water or a fireproof wall.
pub(super) fn can_catch_fire(flags: CellFlags) -> bool {
    let is_fireproof_wall =
        flags.contains(CellFlags::SOLID) && !flags.contains(CellFlags::FLAMMABLE);
    !flags.intersects(CellFlags::FIRE | CellFlags::WATER) && !is_fireproof_wall
}

/// Starts a fire in a cell for which [`can_catch_fire`] holds, and burns what lies there.
pub(super) fn start_fire(
    map: &mut ZoneMap,
    output: &mut RuleOutput,
    run: &RunState,
    tile: IVec2,
    origin: HarmOrigin,
) {
    let mut fire = GameObject::new(&map.content, map.content.rules.fire.id);
    let fuel = burn_objects(map, output, run, tile, CellFlags::FLAMMABLE, origin);
    fire.charge = fire.charge.max(fuel);
    map.spawn(fire, tile).insert(Flames(origin));
}

/// Replaces each object in a cell that has the `required` flags with what it leaves behind. Returns
/// the number of turns that the burned terrain keeps a fire going.
fn burn_objects(
    map: &mut ZoneMap,
    output: &mut RuleOutput,
    run: &RunState,
    tile: IVec2,
    required: CellFlags,
    origin: HarmOrigin,
) -> u16 {
    let content = map.content.clone();
    let mut fuel = 0;
    for (entity, object) in map.objects_at(tile, required) {
        let kind = &content[object.kind];
        let mut leaves = kind.leaves.as_ref();
        if kind.item.is_none() {
            fuel = fuel.max(kind.fuel);
            // Every cell needs terrain, so terrain that names no replacement becomes floor.
            leaves = leaves.or(Some(&run.zone(&content).floor));
        }
        map.remove(entity, tile);
        if let Some(leaves) = leaves {
            let mut remains = GameObject::new(&content, leaves.id);
            if content[leaves.id].flags.contains(CellFlags::REMAINS) {
                remains.remains_of = object.remains_of;
            }
            map.spawn(remains, tile);
        }
        let cause = EffectCause::indirect(DamageSource::Fire, origin).after_destroying(object.kind);
        output.queue_effects(tile, cause, &kind.on_destroyed);
    }
    fuel
}

/// Sets the actor in a cell on fire, unless it is fireproof or in water.
pub(super) fn set_actor_alight(
    actors: &mut Actors,
    output: &mut RuleOutput,
    tile: IVec2,
    origin: HarmOrigin,
) {
    let Some(actor) = actors.at(tile) else {
        return;
    };
    if actor.has(Traits::FIREPROOF) || actors.map.flags_at(tile).contains(CellFlags::WATER) {
        return;
    }
    if actor.body.burning == 0 {
        output.announce(
            actor.info(),
            ActorEvent::StatusChanged(StatusChange::Burning),
        );
    }
    let mut body = actors.body_mut(actor.entity);
    // An actor that is already burning keeps its first origin, unless the player has added to it.
    if body.burning == 0 || (origin.is_players && !body.burn_origin.is_players) {
        body.burn_origin = origin;
    }
    body.burning = BURNING_TURNS;
}

/// Returns the cells that are on fire, sorted so that query order does not affect the game.
fn find_fires(fires: Query<(&Tile, &Flames)>) -> Vec<(IVec2, HarmOrigin)> {
    let mut tiles = Vec::from_iter(fires.iter().map(|(tile, flames)| (tile.0, flames.0)));
    tiles.sort_by_key(|(tile, _)| tile.to_array());
    tiles
}

/// Gives each fire a chance to ignite its neighbours, and burns whatever has entered its own cell.
fn spread_fires(
    In(fires): In<Vec<(IVec2, HarmOrigin)>>,
    run: Res<RunState>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let content = actors.content();
    let mut rng = output.fork_rng();
    for (tile, origin) in fires {
        let cause = EffectCause::indirect(DamageSource::Fire, origin);
        for neighbour in EIGHT_DIRECTIONS.map(|step| tile + step) {
            let flammables = actors.map.objects_at(neighbour, CellFlags::FLAMMABLE);
            let chance = flammables
                .iter()
                .map(|(_, object)| content[object.kind].flammability)
                .max();
            if chance.is_some_and(|percent| rng.percent_chance(percent.into())) {
                output.queue_effect(neighbour, cause, CellEffect::Kindle);
            }
        }
        let flammable_items = CellFlags::FLAMMABLE | CellFlags::ITEM;
        burn_objects(
            &mut actors.map,
            &mut output,
            &run,
            tile,
            flammable_items,
            origin,
        );
        set_actor_alight(&mut actors, &mut output, tile, origin);
    }
}

fn burn_out_fires(
    mut commands: Commands,
    fires: Query<(Entity, &Tile, &mut GameObject), With<Flames>>,
    mut piles: ResMut<Piles<CellFlags>>,
) {
    for (entity, tile, mut fire) in fires {
        fire.charge = fire.charge.saturating_sub(1);
        if fire.charge == 0 {
            piles.take(tile.0, entity);
            commands.entity(entity).despawn();
        }
    }
}

/// Damages each burning actor, and sets fire to anything flammable in its cell.
fn hurt_burning_actors(
    actors: Query<(&Tile, &mut ActorBody)>,
    piles: Res<Piles<CellFlags>>,
    mut output: RuleOutput,
) {
    for (&Tile(tile), mut body) in actors {
        if body.burning == 0 {
            continue;
        }
        body.burning -= 1;
        let cause = EffectCause::indirect(DamageSource::Fire, body.burn_origin);
        output.queue_effect(tile, cause, BURN_DAMAGE);
        if flags_at(&piles, tile).contains(CellFlags::FLAMMABLE) {
            output.queue_effect(tile, cause, CellEffect::Kindle);
        }
    }
}

/// Heals each actor with `Traits::STOKED` that is in or next to a fire.
fn heal_stoked_actors(
    actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    piles: Res<Piles<CellFlags>>,
    content: Res<SharedContent>,
) {
    let is_on_fire = |tile| flags_at(&piles, tile).contains(CellFlags::FIRE);
    for (&Tile(tile), object, mut body, inventory) in actors {
        // Looking for fire is cheaper than adding up the stats, so it comes first.
        if is_on_fire(tile) || EIGHT_DIRECTIONS.iter().any(|&step| is_on_fire(tile + step)) {
            let stats = ActorStats::of(&content, object.kind, &body, inventory);
            let is_stoked = stats.traits.contains(Traits::STOKED);
            body.heal(if is_stoked { STOKED_HEALING } else { 0 }, stats.health);
        }
    }
}
