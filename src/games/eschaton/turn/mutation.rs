//! A dose, and the mutations that it brings. The hero chooses hers; anyone else takes what comes.

use bevy::prelude::*;

use super::{
    effect_queue::RuleOutput,
    events::{ActorEvent, StatusChange},
    run_state::{CurrentAction, RunState},
};
use crate::{
    games::eschaton::{
        actors::{action::ActorAction, actor::Actor, actors_param::Actors},
        content::{CellEffect, Traits},
    },
    grid::sim::{checksum::Checksum, random::GameRng},
};

const DOSE_BETWEEN_WARNINGS: u16 = 20;

/// The mutations that the hero may choose among now. Putting the choice off does not change them.
pub(crate) fn offered_mutations(hero: &Actor, seed: u64) -> Vec<u8> {
    let (mut lacking, mut sum) = (
        hero.body.missing_mutations(hero.content),
        Checksum::default(),
    );
    hero.body
        .mutations
        .iter()
        .for_each(|&index| _ = sum.add(index));
    GameRng::new(sum.add(seed).finish()).shuffle(&mut lacking);
    lacking.truncate(hero.content.rules.mutation_choices.unwrap_or(0).into());
    lacking
}

/// The dose that brings an actor's next mutation; none while it can have no more from a dose.
pub(crate) fn next_mutating_dose(actor: &Actor, run: &RunState, is_hero: bool) -> Option<usize> {
    let rules = &actor.content.rules;
    let had = actor.body.mutations.len()
        + if is_hero {
            run.mutations_owed.into()
        } else {
            0
        };
    let is_sated = is_hero
        && rules
            .mutations_a_zone
            .is_some_and(|most| run.mutations_here >= most);
    (!is_sated && had < actor.content.mutations.len())
        .then(|| (had + 1) * usize::from(rules.mutating_dose))
}

pub(crate) fn irradiate(mut cast: Actors, mut outcome: RuleOutput, mut run: ResMut<RunState>) {
    let (tile, effect, _) = outcome.pop_effect();
    let Some(actor) = cast.at(tile).filter(|actor| !actor.has(Traits::MACHINE)) else {
        return;
    };
    let (entity, who, before) = (actor.entity, actor.info(), actor.body.dose);
    let CellEffect::Dose(dose) = effect else {
        return mutate(&mut cast, &mut outcome, &mut run, entity);
    };
    let (after, is_hero) = (
        before.saturating_add_signed(dose),
        entity == cast.control.hero,
    );
    let mutates = dose > 0
        && next_mutating_dose(&actor, &run, is_hero).is_some_and(|next| usize::from(after) >= next);
    let passes_mark =
        before.div_ceil(DOSE_BETWEEN_WARNINGS) < after.div_ceil(DOSE_BETWEEN_WARNINGS);
    let sickens = (before.saturating_add(1)..=after).contains(&actor.content.rules.sickening_dose)
        && dose > 0;
    cast.body(entity).dose = after;
    if who.role.is_player() && dose > 0 {
        outcome.announce(
            who,
            ActorEvent::WasDosed(passes_mark && !mutates && !sickens),
        );
        if sickens {
            outcome.announce(who, ActorEvent::Became(StatusChange::Sick));
        }
    }
    if mutates {
        run.mutations_here = run.mutations_here.saturating_add(is_hero.into());
        mutate(&mut cast, &mut outcome, &mut run, entity);
    }
}

fn mutate(cast: &mut Actors, outcome: &mut RuleOutput, run: &mut RunState, entity: Entity) {
    let actor = cast.of(entity);
    let (who, lacking) = (actor.info(), actor.body.missing_mutations(actor.content));
    if entity == cast.control.hero && actor.content.rules.mutation_choices.is_some() {
        if usize::from(run.mutations_owed) < lacking.len() {
            run.mutations_owed += 1;
            outcome.announce(who, ActorEvent::Stirred);
        }
    } else if let Some(index) = outcome.dice().choose(&lacking) {
        cast.body(entity).mutations.push(index);
        outcome.announce(who, ActorEvent::Mutated(index));
    }
}

pub(crate) fn choose(
    acting: Res<CurrentAction>,
    mut cast: Actors,
    mut outcome: RuleOutput,
    mut run: ResMut<RunState>,
) {
    let CurrentAction {
        actor,
        action: ActorAction::Mutate(index),
    } = *acting
    else {
        return;
    };
    run.mutations_owed -= 1;
    cast.body(actor).mutations.push(index);
    outcome.announce(cast.of(actor).info(), ActorEvent::Mutated(index));
}
