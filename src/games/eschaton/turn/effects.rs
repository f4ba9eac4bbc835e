//! The effects that change a body's condition, and those that spread from a cell.

use super::{
    grudges::hear,
    news::{Condition, Deed, News},
    outcome::Outcome,
};
use crate::games::eschaton::{
    actors::cast::Cast,
    content::{Effect, Traits},
    zone::flight::exposed,
};

pub(crate) fn treat(mut cast: Cast, mut outcome: Outcome) {
    let (tile, effect, _) = outcome.due();
    let Some((entity, who, stats)) = cast
        .at(tile)
        .map(|actor| (actor.entity, actor.who(), actor.stats))
    else {
        return;
    };
    let mut body = cast.body(entity);
    let condition = match effect {
        Effect::Heal(amount) => {
            body.heal(amount.into(), &stats);
            body.poisoned = 0;
            Condition::Healed
        }
        Effect::Toughen(health) => {
            body.toughen(health.into());
            Condition::Toughened
        }
        Effect::Poison(turns) if !stats.traits.contains(Traits::MACHINE) => {
            body.poisoned = body.poisoned.max(turns);
            Condition::Poisoned
        }
        Effect::Haste(turns) => {
            body.hasted = body.hasted.max(turns);
            Condition::Hasted
        }
        Effect::Stun(turns) => {
            body.stunned = body.stunned.max(turns);
            Condition::Stunned
        }
        Effect::Chart if who.role.is_player() => return outcome.announce(who, Deed::Charted),
        _ => return,
    };
    outcome.announce(who, Deed::Became(condition));
}

pub(crate) fn spread(mut cast: Cast, mut outcome: Outcome) {
    let (centre, effect, cause) = outcome.due();
    let within = |radius| exposed(centre, radius, cast.map.size(), |tile| cast.map.cell(tile));
    match effect {
        Effect::Blast(radius, damage) => {
            outcome.news.write(News::Blast(centre, radius, cause.harm));
            for tile in within(radius) {
                outcome.bring(tile, cause, [Effect::Hurt(damage), Effect::Kindle]);
            }
        }
        Effect::Flash(radius, turns) => {
            outcome.news.write(News::Flash(centre, radius));
            for tile in within(radius) {
                if cast
                    .at(tile)
                    .is_some_and(|actor| Some(actor.entity) != cause.actor)
                {
                    outcome.bring(tile, cause, [Effect::Stun(turns)]);
                }
            }
        }
        Effect::Noise(radius) => hear(&mut cast, centre, radius.into()),
        _ => {}
    }
}
