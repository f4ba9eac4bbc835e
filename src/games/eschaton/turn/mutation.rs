//! Radiation doses and the mutations that they cause. The player chooses the hero's mutations, and
//! creatures get random ones.

use bevy::prelude::*;

use super::{
    effect_queue::{QueuedEffect, RuleOutput},
    events::{ActorEvent, StatusChange},
    run_state::{CurrentAction, RunState},
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{action::ActorAction, actor::Actor, actors_param::Actors},
        content::{CellEffect, Traits},
    },
    grid::sim::{checksum::Checksum, random::GameRng},
};

const DOSE_BETWEEN_WARNINGS: u16 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Irradiate, irradiate_actor)
        .add_systems(RuleSchedule::ChooseMutation, gain_chosen_mutation);
}

/// Returns the mutations that the hero may choose among. They depend only on the seed and on the
/// hero's mutations, so putting the choice off does not change them.
pub(crate) fn offered_mutations(hero: &Actor, seed: u64) -> Vec<u8> {
    let mut hash = Checksum::default();
    for &index in &hero.body.mutations {
        hash.add(index);
    }
    let mut offered = hero.body.missing_mutations(hero.content);
    GameRng::new(hash.add(seed).finish()).shuffle(&mut offered);
    offered.truncate(hero.content.rules.mutation_choices.unwrap_or(0).into());
    offered
}

/// Returns the dose at which an actor next mutates, or `None` while radiation cannot mutate it.
pub(crate) fn next_mutating_dose(actor: &Actor, run: &RunState, is_hero: bool) -> Option<usize> {
    let rules = &actor.content.rules;
    let mut count = actor.body.mutations.len();
    if is_hero {
        if rules
            .mutations_per_zone
            .is_some_and(|limit| run.mutations_in_zone >= limit)
        {
            return None;
        }
        count += usize::from(run.pending_mutations);
    }
    let is_any_left = count < actor.content.mutations.len();
    is_any_left.then(|| (count + 1) * usize::from(rules.mutating_dose))
}

/// Applies a `Dose` or a `Mutate` effect.
fn irradiate_actor(mut run: ResMut<RunState>, mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect {
        tile,
        effect,
        cause,
    } = output.pop_effect();
    let Some(actor) = actors.at(tile).filter(|actor| !actor.has(Traits::MACHINE)) else {
        return;
    };
    let entity = actor.entity;
    let CellEffect::Dose(dose) = effect else {
        mutate(&mut actors, &mut output, &mut run, entity);
        return;
    };
    let info = actor.info();
    let is_hero = entity == actors.control.hero;
    let next_mutation = next_mutating_dose(&actor, &run, is_hero);
    let sickening_dose = actor.content.rules.sickening_dose;
    let before = actor.body.dose;
    let after = before.saturating_add_signed(dose);
    actors.body_mut(entity).dose = after;
    if dose <= 0 {
        return;
    }
    actors.body_mut(entity).dose_origin = cause.origin;

    let mutates = next_mutation.is_some_and(|next| usize::from(after) >= next);
    if info.role.is_player() {
        let sickens = (before.saturating_add(1)..=after).contains(&sickening_dose);
        let passes_mark =
            before.div_ceil(DOSE_BETWEEN_WARNINGS) < after.div_ceil(DOSE_BETWEEN_WARNINGS);
        // Mutating and falling sick have log lines of their own.
        let should_warn = passes_mark && !mutates && !sickens;
        output.announce(info, ActorEvent::WasIrradiated { should_warn });
        if sickens {
            output.announce(info, ActorEvent::StatusChanged(StatusChange::RadiationSick));
        }
    }
    if mutates {
        if is_hero {
            run.mutations_in_zone = run.mutations_in_zone.saturating_add(1);
        }
        mutate(&mut actors, &mut output, &mut run, entity);
    }
}

/// Gives an actor a random mutation, or gives the hero a choice if the content allows one.
fn mutate(actors: &mut Actors, output: &mut RuleOutput, run: &mut RunState, entity: Entity) {
    let actor = actors.get(entity);
    let info = actor.info();
    let missing = actor.body.missing_mutations(actor.content);
    if entity == actors.control.hero && actor.content.rules.mutation_choices.is_some() {
        if usize::from(run.pending_mutations) < missing.len() {
            run.pending_mutations += 1;
            output.announce(info, ActorEvent::MutationPending);
        }
    } else if let Some(index) = output.fork_rng().choose(&missing) {
        actors.body_mut(entity).mutations.push(index);
        output.announce(info, ActorEvent::Mutated(index));
    }
}

fn gain_chosen_mutation(
    current: Res<CurrentAction>,
    mut run: ResMut<RunState>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let ActorAction::Mutate(index) = current.action else {
        return;
    };
    run.pending_mutations -= 1;
    actors.body_mut(current.actor).mutations.push(index);
    output.announce(actors.get(current.actor).info(), ActorEvent::Mutated(index));
}
