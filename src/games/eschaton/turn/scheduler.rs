//! The turn scheduler. It runs the player's action, and then the other actors and the clock until
//! the player is next.
//!
//! Each action must see the world as the previous one left it, so a turn cannot be one pass of
//! systems. This file takes the whole `World`, and runs one [`RuleSchedule`] at a time.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectQueue, QueuedEffect, TurnRng},
    events::{ActorEvent, TurnEvent},
    queue::TurnQueue,
    run_state::{ChosenAction, CurrentAction, RunState, TURN_TIME, TurnTaker},
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{
            action::ActorAction,
            actor::{Actor, ActorRole, PlayerControl},
            ai::choose_action,
            ai_state::AiState,
        },
        content::{CellFlags, Traits},
        zone::map::{flags_at, piles_of},
    },
    grid::sim::{
        options::Options,
        tick::{Status, TickSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunState>()
        .init_resource::<TurnQueue<TurnTaker>>()
        .init_resource::<ChosenAction>()
        .init_resource::<CurrentAction>()
        .init_resource::<EffectQueue>()
        .insert_resource(TurnRng::new(0, 0, 0))
        .add_systems(
            FixedUpdate,
            run_until_players_turn.in_set(TickSystems::Move),
        );
}

/// Carries out the action that the player chose, if any, and everything up to the
/// player's next turn.
fn run_until_players_turn(world: &mut World) {
    let Some(mut action) = world.resource_mut::<ChosenAction>().0.take() else {
        return;
    };
    let seed = world.resource::<Options>().seed;
    let mut run = world.resource_mut::<RunState>();
    run.moves = run.moves.wrapping_add(1);
    let rng = TurnRng::new(seed, run.depth, run.moves);
    *world.resource_mut() = rng;

    let player = Actor::controlled(world);
    let entity = player.entity;
    // Choosing a mutation takes no time, so the player stays at the front of the queue.
    if matches!(action, ActorAction::Mutate(_)) {
        perform_action(world, entity, action);
        return;
    }
    if player.body.stunned > 0 {
        let event = TurnEvent::Actor(player.info(), ActorEvent::LostTurn);
        world.write_message(event);
        action = ActorAction::Wait;
    }
    let delay = action_time(world, &Actor::controlled(world), action);
    world.resource_mut::<TurnQueue<TurnTaker>>().pop();
    take_turn(world, entity, action, delay);

    while let Some(next) = pop_unless_player(world) {
        match next {
            TurnTaker::Actor(creature) => run_creature_turn(world, creature),
            TurnTaker::Clock => run_clock(world),
        }
    }
}

fn is_game_over(world: &World) -> bool {
    *world.resource::<Status>() != Status::Playing
}

/// Takes the front of the turn queue, unless that is the player or the game is over.
fn pop_unless_player(world: &mut World) -> Option<TurnTaker> {
    if is_game_over(world) {
        return None;
    }
    let player = TurnTaker::Actor(world.resource::<PlayerControl>().actor);
    let mut queue = world.resource_mut::<TurnQueue<TurnTaker>>();
    if queue.peek() == Some(player) {
        return None;
    }
    queue.pop()
}

fn run_creature_turn(world: &mut World, creature: Entity) {
    // A dead creature must draw no random numbers, because a save leaves it out of the queue.
    if world.get_entity(creature).is_err() {
        return;
    }
    let mut rng = world.resource_mut::<TurnRng>().fork();
    let actor = Actor::find(world, creature).expect("only actors are queued");
    let is_helpless = actor.body.stunned > 0 || actor.role == ActorRole::EmptyBody;
    let (action, new_state) = if is_helpless {
        (ActorAction::Wait, *actor.ai)
    } else {
        choose_action(world, actor, &mut rng)
    };
    let delay = action_time(world, &actor, action);
    *world
        .get_mut::<AiState>(creature)
        .expect("every actor has an AI state") = new_state;
    take_turn(world, creature, action, delay);
}

/// Returns how long an action takes. Wading into water takes twice as long as anything else.
fn action_time(world: &World, actor: &Actor, action: ActorAction) -> u16 {
    let is_wading = match action {
        ActorAction::Step(step) => {
            flags_at(piles_of(world), actor.at + step).contains(CellFlags::WATER)
                && !actor.has(Traits::SWIMS)
        }
        _ => false,
    };
    let percent = if is_wading { 200 } else { 100 };
    (i32::from(TURN_TIME) * percent / actor.stats.speed) as u16
}

fn take_turn(world: &mut World, actor: Entity, action: ActorAction, delay: u16) {
    // The actor is queued first, because descending replaces the whole queue.
    world
        .resource_mut::<TurnQueue<TurnTaker>>()
        .schedule(TurnTaker::Actor(actor), delay);
    perform_action(world, actor, action);
}

/// Carries out an action and all the effects that follow from it, without touching the turn queue.
pub(crate) fn perform_action(world: &mut World, actor: Entity, action: ActorAction) {
    if let Some(label) = RuleSchedule::for_action(action) {
        *world.resource_mut() = CurrentAction { actor, action };
        world.run_schedule(label);
        apply_effects(world);
    }
}

/// Passes one turn of game time, in which fires spread, lamps burn and actors get hungry.
fn run_clock(world: &mut World) {
    let mut run = world.resource_mut::<RunState>();
    run.turns = run.turns.wrapping_add(1);
    world
        .resource_mut::<TurnQueue<TurnTaker>>()
        .schedule(TurnTaker::Clock, TURN_TIME);
    world.run_schedule(RuleSchedule::Clock);
    // The clock's systems queue effects in query order, which must not affect the game.
    world
        .resource_mut::<EffectQueue>()
        .0
        .make_contiguous()
        .sort_by_key(|queued| queued.tile.to_array());
    apply_effects(world);
    world.run_schedule(RuleSchedule::AfterClock);
    apply_effects(world);
}

/// Applies the queued effects, and any that they cause, until none are left.
fn apply_effects(world: &mut World) {
    while let Some(&QueuedEffect { effect, .. }) = world.resource::<EffectQueue>().0.front() {
        if is_game_over(world) {
            world.resource_mut::<EffectQueue>().0.clear();
            return;
        }
        world.run_schedule(RuleSchedule::for_effect(effect));
    }
}
