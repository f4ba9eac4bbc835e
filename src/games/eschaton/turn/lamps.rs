//! Lighting the zone, and using lamps up.

use bevy::prelude::*;

use super::{news::Deed, outcome::Outcome, run::Run};
use crate::games::eschaton::{
    actors::{body::Body, cast::Cast},
    content::{Is, Rulebook},
    items::pack::Pack,
    zone::{
        light::{Glow, Lighting},
        thing::Thing,
    },
};
use crate::grid::piles::{Piles, Tile};

/// A lamp warns its bearer when it has this many turns left.
const GUTTERING: u16 = 25;

pub(crate) fn shine(
    things: Query<(&Tile, &Thing)>,
    mut actors: Query<(&Tile, &mut Body, &Pack)>,
    (content, run, piles): (Res<Rulebook>, Res<Run>, Res<Piles<Is>>),
    mut lighting: ResMut<Lighting>,
) {
    let ambient = IVec3::from(run.zone(&content).ambient.map(i32::from));
    lighting.0.fill(Glow {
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
    lying: Query<(Entity, &Tile, &mut Thing)>,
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
pub(crate) fn burn_carried(mut cast: Cast, mut outcome: Outcome) {
    let (content, player) = (cast.content(), cast.control.actor);
    let (who, mut pack) = (cast.of(player).who(), cast.pack(player));
    for slot in (0..pack.len()).rev() {
        let lamp = &mut pack[slot].thing;
        if lamp.is_lit {
            lamp.charge = lamp.charge.saturating_sub(1);
            match lamp.charge {
                GUTTERING => outcome.announce(who, Deed::LampGutters(lamp.kind)),
                0 => outcome.announce(who, Deed::LampBurnsOut(pack.take_one(slot, &content).kind)),
                _ => {}
            }
        }
    }
}
