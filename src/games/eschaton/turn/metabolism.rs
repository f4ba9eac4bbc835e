//! What each turn does to a body: hunger, radiation, healing and the countdown of status effects.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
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
            map::{entities_at, flags_at},
            object::{GameObject, HarmOrigin},
            piles::Piles,
        },
    },
    grid::{
        sim::options::Options,
        space::{paths::EIGHT_DIRECTIONS, position::Tile},
    },
};

// These are amounts of health lost in 100 turns.
const STARVATION_RATE: i32 = 25;
const RADIATION_SICKNESS_RATE: i32 = 20;
/// The most radiation that an actor is exposed to in one turn. It keeps a dose within an `i16`.
const MAX_EXPOSURE: i32 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RuleSchedule::Clock,
        (apply_hunger, apply_radiation, heal_and_count_down)
            .chain()
            .in_set(ClockSystems::Metabolism),
    );
}

/// Spreads an amount per 100 turns evenly over whole turns, and returns the part for this turn.
fn amount_this_turn(run: &RunState, per_hundred_turns: i32) -> i32 {
    let turn = (run.turns % 100) as i32;
    (turn + 1) * per_hundred_turns / 100 - turn * per_hundred_turns / 100
}

/// Uses up the hero's food, and hurts a hero that has none. Creatures never go hungry.
fn apply_hunger(
    run: Res<RunState>,
    options: Res<Options>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let content = actors.content();
    let hero = actors.get(actors.control.hero);
    let info = hero.info();
    let appetite = hero.stats.appetite * i32::from(content.difficulty(&options).appetite) / 100;
    let before = hero.body.food;
    let after = before.saturating_sub(amount_this_turn(&run, appetite) as u16);
    actors.body_mut(hero.entity).food = after;

    for (threshold, change) in [
        (content.rules.hungry_below, StatusChange::Hungry),
        (1, StatusChange::Starving),
    ] {
        if before >= threshold && after < threshold {
            output.announce(info, ActorEvent::StatusChanged(change));
        }
    }
    if after == 0 && amount_this_turn(&run, STARVATION_RATE) > 0 {
        let cause = EffectCause::indirect(DamageSource::Hunger, default());
        output.queue_effect(info.at, cause, CellEffect::Hurt(1));
    }
}

/// Gives each actor a dose from its own cell, its inventory and the creatures next to it, and hurts
/// those that have radiation sickness.
fn apply_radiation(
    actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    objects: Query<&GameObject>,
    content: Res<SharedContent>,
    run: Res<RunState>,
    piles: Res<Piles<CellFlags>>,
    mut output: RuleOutput,
) {
    let radiation_of = |object: &GameObject| i32::from(content[object.kind].radiation);
    for (&Tile(tile), object, mut body, inventory) in actors {
        // A radioactive creature is immune to radiation.
        if radiation_of(object) > 0 {
            continue;
        }
        let neighbours = EIGHT_DIRECTIONS.map(|step| (tile + step, CellFlags::ACTOR));
        let around = [(tile, CellFlags::RADIOACTIVE)]
            .into_iter()
            .chain(neighbours)
            .filter(|&(cell, _)| flags_at(&piles, cell).contains(CellFlags::RADIOACTIVE))
            .flat_map(|(cell, required)| objects.iter_many(entities_at(&piles, cell, required)))
            .map(|source| (*source, radiation_of(source)));
        let carried = inventory.iter().map(|stack| {
            let amount = radiation_of(&stack.object) * i32::from(stack.count);
            (stack.object, amount)
        });
        let sources = Vec::from_iter(around.chain(carried).filter(|&(_, amount)| amount > 0));
        let total: i32 = sources.iter().map(|&(_, amount)| amount).sum();
        let strongest = sources.iter().max_by_key(|&&(_, amount)| amount);
        let strongest = strongest.map(|&(source, _)| source);
        let exposure = total.min(MAX_EXPOSURE);
        if exposure > 0 {
            let stats = ActorStats::of(&content, object.kind, &body, inventory);
            if stats.traits.contains(Traits::BASKS) {
                body.heal(1, stats.health);
            }
            // Shielding is a percentage, so this product is the dose in 100 turns.
            let dose = amount_this_turn(&run, exposure * (100 - stats.shielding));
            let origin = HarmOrigin {
                is_players: false,
                object: strongest,
            };
            let cause = EffectCause::indirect(DamageSource::Radiation, origin);
            output.queue_effect(tile, cause, CellEffect::Dose(dose as i16));
        }
        let is_sick = body.dose >= content.rules.sickening_dose;
        if is_sick && amount_this_turn(&run, RADIATION_SICKNESS_RATE) > 0 {
            let cause = EffectCause::indirect(DamageSource::Radiation, body.dose_origin);
            output.queue_effect(tile, cause, CellEffect::Hurt(1));
        }
    }
}

/// Regenerates health, applies poison damage, and takes a turn off poison, stun and haste.
fn heal_and_count_down(
    actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    content: Res<SharedContent>,
    run: Res<RunState>,
    mut output: RuleOutput,
) {
    for (tile, object, mut body, inventory) in actors {
        let stats = ActorStats::of(&content, object.kind, &body, inventory);
        let can_heal =
            body.food > 0 && body.poisoned == 0 && body.dose < content.rules.sickening_dose;
        let healing = if can_heal {
            amount_this_turn(&run, stats.healing)
        } else {
            0
        };
        body.heal(healing, stats.health);
        if body.poisoned > 0 {
            let cause = EffectCause::indirect(DamageSource::Poison, body.poison_origin);
            output.queue_effect(tile.0, cause, CellEffect::Hurt(1));
        }
        body.poisoned = body.poisoned.saturating_sub(1);
        body.stunned = body.stunned.saturating_sub(1);
        body.hasted = body.hasted.saturating_sub(1);
    }
}

/// Limits each actor's health to its maximum, which a mutation or a change of gear may
/// have lowered.
pub(crate) fn cap_health(
    actors: Query<(&GameObject, &mut ActorBody, &Inventory)>,
    content: Res<SharedContent>,
) {
    for (object, mut body, inventory) in actors {
        let max_health = body.max_health(&content, object.kind, inventory);
        body.heal(0, max_health);
    }
}
