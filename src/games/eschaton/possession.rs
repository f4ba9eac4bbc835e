//! Taking a creature over. The keys move it, with its things, while the hero's body stands helpless.

use bevy::prelude::*;

use super::{
    actors::{Actor, Body, part},
    content::Traits,
    journal::{self, Sign, Tone},
    minds::{Mind, Mood},
    run::{Control, Run},
};

/// How long a host takes to collect itself afterwards.
const DAZED_TURNS: u8 = 3;

pub(super) fn begin(world: &mut World, host: Entity, turns: u8) {
    let (control, target) = (*world.resource::<Control>(), Actor::of(world, host));
    let (name, at, is_machine) = (target.kind.name.clone(), target.at, target.has(Traits::MACHINE));
    if is_machine {
        return journal::warn(world, Tone::Plain, &format!("The {name} has no mind to take."));
    }
    if host == control.actor {
        return;
    }
    end(world);
    if host != control.hero {
        world.resource_mut::<Control>().actor = host;
        world.resource_mut::<Run>().trance = turns;
        *part(world, host) = Mind { is_met: true, ..default() };
        journal::warn(world, Tone::Notable, &format!("You are the {name} now, pockets and all."));
        journal::signal(world, Sign::Mutation, at, at);
    }
}

/// Gives the keys back to the hero. A host that lives remembers whose doing it was.
pub(super) fn end(world: &mut World) {
    let Control { hero, actor: host } = *world.resource();
    if host == hero {
        return;
    }
    world.resource_mut::<Control>().actor = hero;
    world.resource_mut::<Run>().trance = 0;
    part::<Body>(world, host).stunned = DAZED_TURNS;
    *part(world, host) = Mind { mood: Mood::Searching, grudge: Some(hero), is_met: true, goal: None };
    journal::warn(world, Tone::Notable, "You are yourself again, for what that is worth.");
}

pub(super) fn wear_off(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    run.trance = run.trance.saturating_sub(1);
    if run.trance == 0 {
        end(world);
    }
}
