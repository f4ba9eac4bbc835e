//! Applies the effects that heal an actor, give it a status effect or reveal the map to it.

use bevy::prelude::*;

use super::{
    effect_queue::{QueuedEffect, RuleOutput},
    events::{ActorEvent, StatusChange},
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::actors_param::Actors,
    content::{CellEffect, Traits},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::StatusEffect, apply_status_effect);
}

fn apply_status_effect(mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect {
        tile,
        effect,
        cause,
    } = output.pop_effect();
    let Some(actor) = actors.at(tile) else {
        return;
    };
    let info = actor.info();
    let stats = actor.stats;
    let mut body = actors.body_mut(actor.entity);
    // Durations do not add up: the longer of the old and the new one counts.
    let change = match effect {
        CellEffect::Heal(amount) => {
            body.heal(amount.into(), stats.health);
            body.poisoned = 0;
            StatusChange::Healed
        }
        CellEffect::Toughen(health) => {
            body.add_max_health(health.into());
            StatusChange::Toughened
        }
        CellEffect::Poison(turns) if !stats.traits.contains(Traits::MACHINE) => {
            if turns >= body.poisoned {
                body.poisoned = turns;
                body.poison_origin = cause.origin;
            }
            StatusChange::Poisoned
        }
        CellEffect::Haste(turns) => {
            body.hasted = body.hasted.max(turns);
            StatusChange::Hasted
        }
        CellEffect::Stun(turns) => {
            body.stunned = body.stunned.max(turns);
            StatusChange::Stunned
        }
        CellEffect::Chart if info.role.is_player() => {
            output.announce(info, ActorEvent::RevealedMap);
            return;
        }
        _ => return,
    };
    output.announce(info, ActorEvent::StatusChanged(change));
}
