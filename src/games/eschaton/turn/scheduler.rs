//! The queue: the player's action, then everyone else's and the clock's until the player is due again.
//!
//! Each action must find the world as the last one left it. So this one file takes the whole `World`, and runs
//! the schedule of one [`Rule`] at a time.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    effect_queue::{EffectQueue, TurnRng},
    events::{ActorEvent, TurnEvent},
    queue::TurnQueue,
    run_state::{ChosenAction, CurrentAction, RunState, TURN_TIME, TurnTaker},
};
use crate::{
    games::eschaton::{
        actors::{
            action::{Ability, ActorAction},
            actor::{Actor, ActorRole, PlayerControl},
            ai::choose_action,
            ai_state::AiState,
        },
        content::{CellEffect, Is, Traits},
        zone::map::{flags_at, piles},
    },
    grid::{level::loaded::Options, sim::tick::Status},
};

/// The schedules that a turn is made of.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RuleSchedule {
    // For the action in `Acting`.
    Walk,
    Strike,
    Handle,
    Throw,
    UsePower,
    Cry,
    Descend,
    LetGo,
    ChooseMutation,
    // For the first effect in `Pending`.
    Wound,
    Treat,
    Irradiate,
    Kindle,
    Spread,
    Displace,
    Possess,
    /// Once a turn, whatever anyone's speed.
    Clock,
    /// The same, once the effects of the clock have had their way.
    AfterClock,
}

impl RuleSchedule {
    fn for_action(action: ActorAction) -> Option<Self> {
        Some(match action {
            ActorAction::Wait => return None,
            ActorAction::Step(_) => Self::Walk,
            ActorAction::Strike(_) => Self::Strike,
            ActorAction::Handle(_) => Self::Handle,
            ActorAction::Apply(Ability::Throw(_), _) => Self::Throw,
            ActorAction::Apply(..) => Self::UsePower,
            ActorAction::Cry => Self::Cry,
            ActorAction::Descend { .. } => Self::Descend,
            ActorAction::LetGo => Self::LetGo,
            ActorAction::Mutate(_) => Self::ChooseMutation,
        })
    }

    fn for_effect(effect: CellEffect) -> Self {
        use CellEffect::*;
        match effect {
            Hurt(_) => Self::Wound,
            Heal(_) | Toughen(_) | Poison(_) | Haste(_) | Stun(_) | Chart => Self::Treat,
            Dose(_) | Mutate => Self::Irradiate,
            Kindle => Self::Kindle,
            Blast(..) | Flash(..) | Noise(_) => Self::Spread,
            Blink | Shove => Self::Displace,
            Possess(_) => Self::Possess,
        }
    }
}

pub(crate) fn play(world: &mut World) {
    let Some(mut action) = world.resource_mut::<ChosenAction>().0.take() else {
        return;
    };
    let (seed, mut run) = (
        world.resource::<Options>().seed,
        world.resource_mut::<RunState>(),
    );
    run.moves = run.moves.wrapping_add(1);
    let luck = TurnRng::new(seed, run.depth, run.moves);
    *world.resource_mut() = luck;
    let me = Actor::controlled(world);
    let (player, who) = (me.entity, me.info());
    if matches!(action, ActorAction::Mutate(_)) {
        return perform(world, player, action);
    }
    if me.body.stunned > 0 {
        world.write_message(TurnEvent::Of(who, ActorEvent::Reeled));
        action = ActorAction::Wait;
    }
    let delay = time_for(world, &Actor::controlled(world), action);
    world.resource_mut::<TurnQueue<TurnTaker>>().pop();
    take_turn(world, player, action, delay);
    while let Some(due) = next_before_player(world) {
        match due {
            TurnTaker::Actor(creature) => let_act(world, creature),
            TurnTaker::Clock => strike_clock(world),
        }
    }
}

fn is_over(world: &World) -> bool {
    *world.resource::<Status>() != Status::Playing
}

fn next_before_player(world: &mut World) -> Option<TurnTaker> {
    let (player, is_over) = (
        TurnTaker::Actor(world.resource::<PlayerControl>().actor),
        is_over(world),
    );
    let mut queue = world.resource_mut::<TurnQueue<TurnTaker>>();
    if is_over || queue.peek() == Some(player) {
        None
    } else {
        queue.pop()
    }
}

fn let_act(world: &mut World, creature: Entity) {
    // The dead must not use up any luck, since a save leaves them out of the queue.
    if world.get_entity(creature).is_err() {
        return;
    }
    let mut dice = world.resource_mut::<TurnRng>().dice();
    let actor = Actor::find(world, creature).expect("only actors are queued");
    let is_helpless = actor.body.stunned > 0 || actor.role == ActorRole::EmptyBody;
    let (action, mind) = if is_helpless {
        (ActorAction::Wait, *actor.ai)
    } else {
        choose_action(world, actor, &mut dice)
    };
    let delay = time_for(world, &actor, action);
    *world
        .get_mut::<AiState>(creature)
        .expect("it was just found") = mind;
    take_turn(world, creature, action, delay);
}

fn time_for(world: &World, actor: &Actor, action: ActorAction) -> u16 {
    let is_wading = matches!(action, ActorAction::Step(step) if flags_at(piles(world), actor.at + step).contains(Is::WATER))
        && !actor.has(Traits::SWIMS);
    (i32::from(TURN_TIME) * if is_wading { 200 } else { 100 } / actor.stats.speed) as u16
}

fn take_turn(world: &mut World, actor: Entity, action: ActorAction, delay: u16) {
    world
        .resource_mut::<TurnQueue<TurnTaker>>()
        .schedule(TurnTaker::Actor(actor), delay);
    perform(world, actor, action);
}

pub(crate) fn perform(world: &mut World, actor: Entity, action: ActorAction) {
    if let Some(rule) = RuleSchedule::for_action(action) {
        *world.resource_mut() = CurrentAction { actor, action };
        world.run_schedule(rule);
        resolve(world);
    }
}

fn strike_clock(world: &mut World) {
    let mut run = world.resource_mut::<RunState>();
    run.turns = run.turns.wrapping_add(1);
    world
        .resource_mut::<TurnQueue<TurnTaker>>()
        .schedule(TurnTaker::Clock, TURN_TIME);
    world.run_schedule(RuleSchedule::Clock);
    // Its effects were added in the order of a query, which must decide nothing.
    world
        .resource_mut::<EffectQueue>()
        .0
        .make_contiguous()
        .sort_by_key(|(tile, ..)| tile.to_array());
    resolve(world);
    world.run_schedule(RuleSchedule::AfterClock);
    resolve(world);
}

fn resolve(world: &mut World) {
    while let Some(&(_, effect, _)) = world.resource::<EffectQueue>().0.front() {
        if is_over(world) {
            return world.resource_mut::<EffectQueue>().0.clear();
        }
        world.run_schedule(RuleSchedule::for_effect(effect));
    }
}
