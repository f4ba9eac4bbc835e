//! Applies the effects that spread from a cell: blasts, flashes and noise.

use bevy::prelude::*;

use super::{
    aggro::alert_to_noise,
    effect_queue::{QueuedEffect, RuleOutput},
    events::TurnEvent,
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::actors_param::Actors, content::CellEffect, zone::trajectory::blast_area,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::AreaEffect, apply_area_effect);
}

fn apply_area_effect(mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect {
        tile: centre,
        effect,
        cause,
    } = output.pop_effect();
    let map = &actors.map;
    let cells_within = |radius| blast_area(centre, radius, map.size(), |tile| map.flags_at(tile));
    match effect {
        CellEffect::Blast(radius, damage) => {
            output.events.write(TurnEvent::Blast {
                centre,
                radius,
                source: cause.source,
            });
            for tile in cells_within(radius) {
                output.queue_effects(tile, cause, &[CellEffect::Hurt(damage), CellEffect::Kindle]);
            }
        }
        CellEffect::Flash(radius, turns) => {
            output.events.write(TurnEvent::Flash { centre, radius });
            for tile in cells_within(radius) {
                // The actor that caused the flash is not stunned by it.
                if let Some(actor) = actors.at(tile)
                    && Some(actor.entity) != cause.actor
                {
                    output.queue_effect(tile, cause, CellEffect::Stun(turns));
                }
            }
        }
        CellEffect::Noise(radius) => alert_to_noise(&mut actors, centre, radius.into()),
        _ => {}
    }
}
