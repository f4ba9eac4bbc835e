//! The queue: the player's action, then everyone else's and the clock's until the player is due again.

use bevy::{
    ecs::{entity::MapEntities, schedule::ScheduleLabel},
    prelude::*,
};

use super::{
    actions::{self, Action},
    actors::{Actor, part},
    content::{Is, Traits},
    effects,
    journal::{self, Tone},
    minds,
    run::{self, Control, Run},
    things::{cell, piles},
};
use crate::grid::queue::Queue;

/// The time between two strokes of the clock, and between two actions at a speed of 100.
pub(super) const TURN: u16 = 100;

/// The systems that run once a turn, whatever anyone's speed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Clock;

#[derive(Clone, Copy, PartialEq, MapEntities)]
pub(super) enum Due {
    /// The dead stay in the queue until they reach its head.
    Actor(#[entities] Entity),
    Clock,
}

pub(super) fn play(In(action): In<Option<Action>>, world: &mut World) {
    let Some(mut action) = action else { return };
    let mut run = world.resource_mut::<Run>();
    run.moves = run.moves.wrapping_add(1);
    run::reseed(world);
    if Actor::controlled(world).body.stunned > 0 {
        journal::warn(world, Tone::Bad, "You reel.");
        action = Action::Wait;
    }
    let player = world.resource::<Control>().actor;
    world.resource_mut::<Queue<Due>>().take();
    take_turn(world, player, action);
    while let Some(due) = next_before_player(world) {
        match due {
            Due::Actor(creature) => let_act(world, creature),
            Due::Clock => strike(world),
        }
    }
}

fn next_before_player(world: &mut World) -> Option<Due> {
    let (player, is_over) = (Due::Actor(world.resource::<Control>().actor), run::is_over(world));
    let mut queue = world.resource_mut::<Queue<Due>>();
    if is_over || queue.peek() == Some(player) { None } else { queue.take() }
}

fn let_act(world: &mut World, creature: Entity) {
    let Some(is_stunned) = Actor::find(world, creature).map(|actor| actor.body.stunned > 0) else { return };
    // The hero's body stands empty while its owner is in another.
    if is_stunned || creature == world.resource::<Control>().hero {
        return take_turn(world, creature, Action::Wait);
    }
    let mut dice = run::dice(world);
    let (action, mind) = minds::decide(world, Actor::of(world, creature), &mut dice);
    *part(world, creature) = mind;
    take_turn(world, creature, action);
}

fn take_turn(world: &mut World, entity: Entity, action: Action) {
    let actor = Actor::of(world, entity);
    let is_wading = matches!(action, Action::Step(step) if cell(piles(world), actor.at + step).contains(Is::WATER))
        && !actor.has(Traits::SWIMS);
    let delay = i32::from(TURN) * if is_wading { 200 } else { 100 } / actor.stats.speed;
    world.resource_mut::<Queue<Due>>().add(Due::Actor(entity), delay as u16);
    actions::perform(world, entity, action);
    effects::resolve(world);
}

fn strike(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    run.turns = run.turns.wrapping_add(1);
    world.resource_mut::<Queue<Due>>().add(Due::Clock, TURN);
    world.run_schedule(Clock);
}
