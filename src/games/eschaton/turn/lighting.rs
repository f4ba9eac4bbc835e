//! Lighting the zone, and using lamps up.

use bevy::prelude::*;

use super::{effect_queue::RuleOutput, events::ActorEvent, run_state::RunState};
use crate::{
    games::eschaton::{
        actors::{actors_param::Actors, body::ActorBody},
        content::{Is, SharedContent},
        items::inventory::Inventory,
        zone::{
            light::{CellLight, LightMap},
            object::GameObject,
        },
    },
    grid::space::piles::{Piles, Tile},
};

/// A lamp warns its bearer when it has this many turns left.
const GUTTERING: u16 = 25;

pub(crate) fn shine(
    things: Query<(&Tile, &GameObject)>,
    mut actors: Query<(&Tile, &mut ActorBody, &Inventory)>,
    (content, run, piles): (Res<SharedContent>, Res<RunState>, Res<Piles<Is>>),
    mut lighting: ResMut<LightMap>,
) {
    let ambient = IVec3::from(run.zone(&content).ambient.map(i32::from));
    lighting.0.fill(CellLight {
        steady: ambient,
        ..default()
    });
    for (tile, thing) in &things {
        if let Some(light) = thing.light(&content) {
            lighting.add(light, tile.0, piles.flags());
        }
    }
    for (tile, body, pack) in &actors {
        body.lights(pack, &content)
            .for_each(|light| lighting.add(light, tile.0, piles.flags()));
    }
    for (tile, mut body, _) in &mut actors {
        body.light = lighting.level(tile.0);
    }
}

pub(crate) fn burn_lying(
    lying: Query<(Entity, &Tile, &mut GameObject)>,
    mut piles: ResMut<Piles<Is>>,
    mut commands: Commands,
) {
    for (entity, tile, mut lamp) in lying {
        if lamp.is_lit {
            lamp.charge = lamp.charge.saturating_sub(1);
            if lamp.charge == 0 {
                piles.take(tile.0, entity);
                commands.entity(entity).despawn();
            }
        }
    }
}

/// Only the player's burn down. Creatures trim their own.
pub(crate) fn burn_carried(mut cast: Actors, mut outcome: RuleOutput) {
    let (content, player) = (cast.content(), cast.control.actor);
    let (who, mut pack) = (cast.of(player).info(), cast.inventory(player));
    for slot in (0..pack.len()).rev() {
        let lamp = &mut pack[slot].thing;
        if lamp.is_lit {
            lamp.charge = lamp.charge.saturating_sub(1);
            match lamp.charge {
                GUTTERING => outcome.announce(who, ActorEvent::LampGutters(lamp.kind)),
                0 => outcome.announce(
                    who,
                    ActorEvent::LampBurnsOut(pack.take_one(slot, &content).kind),
                ),
                _ => {}
            }
        }
    }
}
