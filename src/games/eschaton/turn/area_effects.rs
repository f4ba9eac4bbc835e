//! Applies the effects that spread from a cell: blasts, flashes and noise.

use bevy::prelude::*;

use super::{
    aggro::alert_to_noise,
    effect_queue::{QueuedEffect, RuleOutput},
    events::TurnEvent,
    fire::{can_catch_fire, start_fire},
    run_state::RunState,
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::actors_param::Actors,
    content::{CellEffect, CellFlags},
    zone::{map::ZoneMap, trajectory::blast_area},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::AreaEffect, apply_area_effect);
}

fn apply_area_effect(run: Res<RunState>, mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect {
        tile: centre,
        effect,
        cause,
    } = output.pop_effect();
    let map = &actors.map;
    match effect {
        CellEffect::Blast(radius, damage) => {
            output.events.write(TurnEvent::Blast {
                centre,
                radius,
                source: cause.source,
            });
            let is_affected =
                |flags: CellFlags| flags.contains(CellFlags::ACTOR) || can_catch_fire(flags);
            let (occupied, empty): (Vec<_>, Vec<_>) =
                cells_within(map, centre, radius, is_affected)
                    .into_iter()
                    .partition(|&tile| map.flags_at(tile).contains(CellFlags::ACTOR));
            for tile in occupied {
                output.queue_effects(tile, cause, &[CellEffect::Hurt(damage), CellEffect::Kindle]);
            }
            // Empty cells catch fire at once, so that the later blasts of a chain pass over them.
            for tile in empty {
                start_fire(&mut actors.map, &mut output, &run, tile, cause.origin);
            }
        }
        CellEffect::Flash(radius, turns) => {
            output.events.write(TurnEvent::Flash { centre, radius });
            for tile in cells_within(map, centre, radius, |flags| {
                flags.contains(CellFlags::ACTOR)
            }) {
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

/// Returns the cells with wanted flags that a blast or a flash reaches.
fn cells_within(
    map: &ZoneMap,
    centre: IVec2,
    radius: u8,
    is_wanted: impl Fn(CellFlags) -> bool,
) -> Vec<IVec2> {
    let flags = map.piles.flags();
    blast_area(
        centre,
        radius,
        map.size(),
        |tile| map.flags_at(tile),
        |tile| is_wanted(flags[tile]),
    )
}
