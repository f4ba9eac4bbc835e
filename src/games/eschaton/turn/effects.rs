//! The effects that change a body's condition, and those that spread from a cell.

use super::{
    aggro::alert_to_noise,
    effect_queue::RuleOutput,
    events::{ActorEvent, StatusChange, TurnEvent},
};
use crate::games::eschaton::{
    actors::actors_param::Actors,
    content::{CellEffect, Traits},
    zone::trajectory::blast_area,
};

pub(crate) fn treat(mut cast: Actors, mut outcome: RuleOutput) {
    let (tile, effect, _) = outcome.pop_effect();
    let Some((entity, who, stats)) = cast
        .at(tile)
        .map(|actor| (actor.entity, actor.info(), actor.stats))
    else {
        return;
    };
    let mut body = cast.body(entity);
    let condition = match effect {
        CellEffect::Heal(amount) => {
            body.heal(amount.into(), &stats);
            body.poisoned = 0;
            StatusChange::Healed
        }
        CellEffect::Toughen(health) => {
            body.add_max_health(health.into());
            StatusChange::Toughened
        }
        CellEffect::Poison(turns) if !stats.traits.contains(Traits::MACHINE) => {
            body.poisoned = body.poisoned.max(turns);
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
        CellEffect::Chart if who.role.is_player() => {
            return outcome.announce(who, ActorEvent::Charted);
        }
        _ => return,
    };
    outcome.announce(who, ActorEvent::Became(condition));
}

pub(crate) fn spread(mut cast: Actors, mut outcome: RuleOutput) {
    let (centre, effect, cause) = outcome.pop_effect();
    let within = |radius| {
        blast_area(centre, radius, cast.map.size(), |tile| {
            cast.map.flags_at(tile)
        })
    };
    match effect {
        CellEffect::Blast(radius, damage) => {
            outcome
                .news
                .write(TurnEvent::Blast(centre, radius, cause.harm));
            for tile in within(radius) {
                outcome.queue_effects(tile, cause, [CellEffect::Hurt(damage), CellEffect::Kindle]);
            }
        }
        CellEffect::Flash(radius, turns) => {
            outcome.news.write(TurnEvent::Flash(centre, radius));
            for tile in within(radius) {
                if cast
                    .at(tile)
                    .is_some_and(|actor| Some(actor.entity) != cause.actor)
                {
                    outcome.queue_effects(tile, cause, [CellEffect::Stun(turns)]);
                }
            }
        }
        CellEffect::Noise(radius) => alert_to_noise(&mut cast, centre, radius.into()),
        _ => {}
    }
}
