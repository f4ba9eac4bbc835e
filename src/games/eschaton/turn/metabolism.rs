//! What time does to a body: hunger, exposure to radiation, poison and healing.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource, StatusChange},
    run_state::RunState,
};
use crate::{
    games::eschaton::{
        actors::{
            actors_param::Actors,
            body::{ActorBody, ActorStats},
        },
        content::{CellEffect, Is, SharedContent, Traits},
        items::inventory::Inventory,
        zone::{
            map::{entities_at, flags_at},
            object::GameObject,
        },
    },
    grid::{
        level::loaded::Options,
        space::{
            paths::EIGHT_DIRECTIONS,
            piles::{Piles, Tile},
        },
    },
};

/// Health lost in a hundred turns with an empty stomach, and with a sickening dose.
const STARVATION: i32 = 25;
const SICKNESS: i32 = 20;

/// This turn's whole share of something that happens `rate` times in a hundred turns.
fn share(run: &RunState, rate: i32) -> i32 {
    let turn = (run.turns % 100) as i32;
    (turn + 1) * rate / 100 - turn * rate / 100
}

/// Only the hero goes hungry: the rest have had longer to get used to it.
pub(crate) fn hunger(
    mut cast: Actors,
    mut outcome: RuleOutput,
    run: Res<RunState>,
    options: Res<Options>,
) {
    let (content, hero) = (cast.content(), cast.of(cast.control.hero));
    let (entity, who, before) = (hero.entity, hero.info(), hero.body.food);
    let eaten = share(
        &run,
        hero.stats.appetite * i32::from(content.difficulty(&options).appetite) / 100,
    );
    let food = before.saturating_sub(eaten as u16);
    cast.body(entity).food = food;
    for (level, condition) in [
        (content.rules.hungry, StatusChange::Hungry),
        (1, StatusChange::Starving),
    ] {
        if before >= level && food < level {
            outcome.announce(who, ActorEvent::Became(condition));
        }
    }
    if food == 0 && share(&run, STARVATION) > 0 {
        outcome.queue_effects(
            who.at,
            EffectCause::natural(DamageSource::Hunger),
            [CellEffect::Hurt(1)],
        );
    }
}

/// Doses each actor from what it stands in and carries, and from the creatures beside it.
pub(crate) fn expose(
    mut actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    things: Query<&GameObject>,
    (content, run, piles): (Res<SharedContent>, Res<RunState>, Res<Piles<Is>>),
    mut outcome: RuleOutput,
) {
    let (of, cause) = (
        |thing: &GameObject| i32::from(content[thing.kind].radiation),
        EffectCause::natural(DamageSource::Sickness),
    );
    let from = |tile: IVec2, all: Is| -> i32 {
        let is_radioactive = flags_at(&piles, tile).contains(Is::RADIOACTIVE);
        if is_radioactive {
            things
                .iter_many(entities_at(&piles, tile, all))
                .map(of)
                .sum()
        } else {
            0
        }
    };
    // What is radioactive itself has nothing more to fear.
    for (&Tile(tile), thing, mut body, pack) in
        actors.iter_mut().filter(|(_, thing, ..)| of(thing) == 0)
    {
        let beside: i32 = EIGHT_DIRECTIONS
            .iter()
            .map(|&step| from(tile + step, Is::ACTOR))
            .sum();
        let carried: i32 = pack
            .iter()
            .map(|held| of(&held.thing) * i32::from(held.count))
            .sum();
        let exposure = (from(tile, Is::RADIOACTIVE) + beside + carried).min(1000);
        if exposure > 0 {
            let stats = ActorStats::of(&content, thing.kind, &body, pack);
            if stats.traits.contains(Traits::BASKS) {
                body.heal(1, &stats);
            }
            outcome.queue_effects(
                tile,
                cause,
                [CellEffect::Dose(
                    share(&run, exposure * (100 - stats.shielding)) as i16,
                )],
            );
        }
        if body.dose >= content.rules.sickening_dose && share(&run, SICKNESS) > 0 {
            outcome.queue_effects(tile, cause, [CellEffect::Hurt(1)]);
        }
    }
}

pub(crate) fn recover(
    actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    (content, run): (Res<SharedContent>, Res<RunState>),
    mut outcome: RuleOutput,
) {
    for (tile, thing, mut body, pack) in actors {
        let stats = ActorStats::of(&content, thing.kind, &body, pack);
        let is_ailing =
            body.food == 0 || body.poisoned > 0 || body.dose >= content.rules.sickening_dose;
        body.heal(
            if is_ailing {
                0
            } else {
                share(&run, stats.healing)
            },
            &stats,
        );
        if body.poisoned > 0 {
            outcome.queue_effects(
                tile.0,
                EffectCause::natural(DamageSource::Poison),
                [CellEffect::Hurt(1)],
            );
        }
        let ActorBody {
            poisoned,
            stunned,
            hasted,
            ..
        } = &mut *body;
        for turns in [poisoned, stunned, hasted] {
            *turns = turns.saturating_sub(1);
        }
    }
}

/// Whatever lowered an actor's greatest health this tick, it has no more than that.
pub(crate) fn cap_health(
    actors: Query<(&GameObject, &mut ActorBody, &Inventory)>,
    content: Res<SharedContent>,
) {
    for (thing, mut body, pack) in actors {
        let stats = ActorStats::of(&content, thing.kind, &body, pack);
        body.heal(0, &stats);
    }
}
