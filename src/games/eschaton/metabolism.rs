//! What time does to a body: hunger, radiation, mutation, poison and healing.

use bevy::prelude::*;

use super::{
    actors::{Actor, Body, Pack, Stats, part},
    content::{Effect, Is, Rulebook, Traits},
    effects::Pending,
    journal::{self, Journal, Sign, Tone},
    run::{self, Control, Run},
    things::{Thing, cell},
};
use crate::grid::{
    level::Options,
    paths::EIGHT_WAYS,
    piles::{Piles, Tile},
};

/// Health lost in a hundred turns with an empty stomach, and with a sickening dose.
const STARVATION: i32 = 25;
const SICKNESS: i32 = 20;
const DOSE_BETWEEN_WARNINGS: u16 = 20;

/// This turn's whole share of something that happens `rate` times in a hundred turns.
fn share(run: &Run, rate: i32) -> i32 {
    let turn = (run.turns % 100) as i32;
    (turn + 1) * rate / 100 - turn * rate / 100
}

/// Only the hero goes hungry: the rest have had longer to get used to it.
pub(super) fn hunger(
    mut actors: Query<(&Tile, &Thing, &mut Body, &Pack)>,
    (content, run, control, options): (Res<Rulebook>, Res<Run>, Res<Control>, Res<Options>),
    (mut pending, mut journal): (ResMut<Pending>, ResMut<Journal>),
) {
    let Ok((tile, thing, mut body, pack)) = actors.get_mut(control.hero) else { return };
    let appetite = Stats::of(&content, thing.kind, &body, pack).appetite;
    let before = body.food;
    let eaten = share(&run, appetite * i32::from(content.difficulty(&options).appetite) / 100);
    body.food = before.saturating_sub(eaten as u16);
    for (level, warning) in [(content.rules.hungry, "You are hungry."), (1, "You are starving!")] {
        if before >= level && body.food < level {
            journal.warn(Tone::Bad, warning);
        }
    }
    if body.food == 0 && share(&run, STARVATION) > 0 {
        journal.warn(Tone::Bad, "Hunger gnaws at you.");
        pending.add(tile.0, Effect::Hurt(1), "Starved");
    }
}

/// Doses each actor from what it stands in and carries, and from the creatures beside it.
pub(super) fn irradiate(
    mut actors: Query<(&Tile, &Thing, &mut Body, &Pack)>,
    things: Query<&Thing>,
    (content, run, piles): (Res<Rulebook>, Res<Run>, Res<Piles<Is>>),
    mut pending: ResMut<Pending>,
) {
    let of = |thing: &Thing| i32::from(content[thing.kind].radiation);
    let from = |tile: IVec2, all: Is| -> i32 {
        let pile = if cell(&piles, tile).contains(Is::RADIOACTIVE) { piles.at(tile) } else { &[] };
        pile.iter().filter(|piled| piled.flags.contains(all)).flat_map(|piled| things.get(piled.entity)).map(of).sum()
    };
    // What is radioactive itself has nothing more to fear.
    for (&Tile(tile), thing, mut body, pack) in actors.iter_mut().filter(|(_, thing, ..)| of(thing) == 0) {
        let beside: i32 = EIGHT_WAYS.iter().map(|&step| from(tile + step, Is::ACTOR)).sum();
        let carried: i32 = pack.iter().map(|held| of(&held.thing) * i32::from(held.count)).sum();
        let exposure = (from(tile, Is::RADIOACTIVE) + beside + carried).min(1000);
        if exposure > 0 {
            let stats = Stats::of(&content, thing.kind, &body, pack);
            if stats.traits.contains(Traits::BASKS) {
                body.heal(1, &stats);
            }
            pending.add(tile, Effect::Dose(share(&run, exposure * (100 - stats.shielding)) as i16), "Irradiated");
        }
        if body.dose >= content.rules.sickening_dose && share(&run, SICKNESS) > 0 {
            pending.add(tile, Effect::Hurt(1), "Died of radiation sickness");
        }
    }
}

pub(super) fn recover(
    mut actors: Query<(&Tile, &Thing, &mut Body, &Pack)>,
    (content, run): (Res<Rulebook>, Res<Run>),
    mut pending: ResMut<Pending>,
) {
    for (tile, thing, mut body, pack) in &mut actors {
        let stats = Stats::of(&content, thing.kind, &body, pack);
        let is_ailing = body.food == 0 || body.poisoned > 0 || body.dose >= content.rules.sickening_dose;
        body.heal(if is_ailing { 0 } else { share(&run, stats.healing) }, &stats);
        if body.poisoned > 0 {
            pending.add(tile.0, Effect::Hurt(1), "Poisoned");
        }
        let Body { poisoned, stunned, hasted, .. } = &mut *body;
        for turns in [poisoned, stunned, hasted] {
            *turns = turns.saturating_sub(1);
        }
    }
}

pub(super) fn dose(world: &mut World, entity: Entity, dose: i16) {
    let (content, at) = (Rulebook::of(world), Actor::of(world, entity).at);
    let mut body = part::<Body>(world, entity);
    let before = body.dose;
    body.dose = before.saturating_add_signed(dose);
    let mutates = dose > 0 && usize::from(body.dose / content.rules.mutating_dose) > body.mutations.len();
    let passes_mark = before.div_ceil(DOSE_BETWEEN_WARNINGS) < body.dose.div_ceil(DOSE_BETWEEN_WARNINGS);
    let sickens = before < content.rules.sickening_dose && body.dose >= content.rules.sickening_dose;
    if entity == world.resource::<Control>().actor && dose > 0 {
        journal::signal(world, Sign::Geiger, at, at);
        if sickens {
            journal::warn(world, Tone::Bad, "The dose is killing you. Iodine would help.");
        } else if passes_mark && !mutates {
            journal::warn(world, Tone::Bad, "Your feathers prickle with radiation.");
        }
    }
    if mutates {
        mutate(world, entity);
    }
}

/// Gives an actor a mutation that it lacks, if there is one.
pub(super) fn mutate(world: &mut World, entity: Entity) {
    let (content, mut dice, at) = (Rulebook::of(world), run::dice(world), Actor::of(world, entity).at);
    let mut body = part::<Body>(world, entity);
    let lacking: Vec<u8> = (0..content.mutations.len() as u8).filter(|index| !body.mutations.contains(index)).collect();
    let Some(index) = dice.pick(&lacking) else { return };
    body.mutations.push(index);
    let mutation = &content.mutations[usize::from(index)];
    if entity == world.resource::<Control>().actor {
        let tone = if mutation.is_bad { Tone::Bad } else { Tone::Good };
        journal::warn(world, tone, &format!("You mutate: {}. {}", mutation.name, mutation.about));
        journal::signal(world, Sign::Mutation, at, at);
    } else {
        journal::tell(world, Tone::Notable, entity, &format!("mutate: {}", mutation.name));
    }
}
