//! The queue: the player's action, then everyone else's and the clock's until the player is due again.
//!
//! Each action must find the world as the last one left it. So this one file takes the whole `World`, and runs
//! the schedule of one [`Rule`] at a time.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    news::{Deed, News},
    outcome::{Luck, Pending},
    run::{Acting, Due, Intent, Run, TURN},
};
use crate::games::eschaton::{
    actors::{
        action::{Action, Means},
        actor::{Actor, Control, Role},
        decisions::decide,
        mind::Mind,
    },
    content::{Effect, Is, Traits},
    zone::map::{cell, piles},
};
use crate::grid::{level::Options, queue::Queue, tick::Status};

/// The schedules that a turn is made of.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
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

impl Rule {
    fn for_action(action: Action) -> Option<Self> {
        Some(match action {
            Action::Wait => return None,
            Action::Step(_) => Self::Walk,
            Action::Strike(_) => Self::Strike,
            Action::Handle(_) => Self::Handle,
            Action::Apply(Means::Throw(_), _) => Self::Throw,
            Action::Apply(..) => Self::UsePower,
            Action::Cry => Self::Cry,
            Action::Descend { .. } => Self::Descend,
            Action::LetGo => Self::LetGo,
            Action::Mutate(_) => Self::ChooseMutation,
        })
    }

    fn for_effect(effect: Effect) -> Self {
        use Effect::*;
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
    let Some(mut action) = world.resource_mut::<Intent>().0.take() else {
        return;
    };
    let (seed, mut run) = (
        world.resource::<Options>().seed,
        world.resource_mut::<Run>(),
    );
    run.moves = run.moves.wrapping_add(1);
    let luck = Luck::new(seed, run.depth, run.moves);
    *world.resource_mut() = luck;
    let me = Actor::controlled(world);
    let (player, who) = (me.entity, me.who());
    if matches!(action, Action::Mutate(_)) {
        return perform(world, player, action);
    }
    if me.body.stunned > 0 {
        world.write_message(News::Of(who, Deed::Reeled));
        action = Action::Wait;
    }
    let delay = time_for(world, &Actor::controlled(world), action);
    world.resource_mut::<Queue<Due>>().take();
    take_turn(world, player, action, delay);
    while let Some(due) = next_before_player(world) {
        match due {
            Due::Actor(creature) => let_act(world, creature),
            Due::Clock => strike_clock(world),
        }
    }
}

fn is_over(world: &World) -> bool {
    *world.resource::<Status>() != Status::Playing
}

fn next_before_player(world: &mut World) -> Option<Due> {
    let (player, is_over) = (
        Due::Actor(world.resource::<Control>().actor),
        is_over(world),
    );
    let mut queue = world.resource_mut::<Queue<Due>>();
    if is_over || queue.peek() == Some(player) {
        None
    } else {
        queue.take()
    }
}

fn let_act(world: &mut World, creature: Entity) {
    // The dead must not use up any luck, since a save leaves them out of the queue.
    if world.get_entity(creature).is_err() {
        return;
    }
    let mut dice = world.resource_mut::<Luck>().dice();
    let actor = Actor::find(world, creature).expect("only actors are queued");
    let is_helpless = actor.body.stunned > 0 || actor.role == Role::EmptyBody;
    let (action, mind) = if is_helpless {
        (Action::Wait, *actor.mind)
    } else {
        decide(world, actor, &mut dice)
    };
    let delay = time_for(world, &actor, action);
    *world.get_mut::<Mind>(creature).expect("it was just found") = mind;
    take_turn(world, creature, action, delay);
}

fn time_for(world: &World, actor: &Actor, action: Action) -> u16 {
    let is_wading = matches!(action, Action::Step(step) if cell(piles(world), actor.at + step).contains(Is::WATER))
        && !actor.has(Traits::SWIMS);
    (i32::from(TURN) * if is_wading { 200 } else { 100 } / actor.stats.speed) as u16
}

fn take_turn(world: &mut World, actor: Entity, action: Action, delay: u16) {
    world
        .resource_mut::<Queue<Due>>()
        .add(Due::Actor(actor), delay);
    perform(world, actor, action);
}

pub(crate) fn perform(world: &mut World, actor: Entity, action: Action) {
    if let Some(rule) = Rule::for_action(action) {
        *world.resource_mut() = Acting { actor, action };
        world.run_schedule(rule);
        resolve(world);
    }
}

fn strike_clock(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    run.turns = run.turns.wrapping_add(1);
    world.resource_mut::<Queue<Due>>().add(Due::Clock, TURN);
    world.run_schedule(Rule::Clock);
    // Its effects were added in the order of a query, which must decide nothing.
    world
        .resource_mut::<Pending>()
        .0
        .make_contiguous()
        .sort_by_key(|(tile, ..)| tile.to_array());
    resolve(world);
    world.run_schedule(Rule::AfterClock);
    resolve(world);
}

fn resolve(world: &mut World) {
    while let Some(&(_, effect, _)) = world.resource::<Pending>().0.front() {
        if is_over(world) {
            return world.resource_mut::<Pending>().0.clear();
        }
        world.run_schedule(Rule::for_effect(effect));
    }
}
