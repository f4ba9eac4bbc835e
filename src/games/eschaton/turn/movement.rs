//! Walking, teleporting and being shoved, and what happens when an actor enters a cell.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    effect_queue::{EffectCause, QueuedEffect, RuleOutput},
    events::{ActorEvent, DamageSource},
    fire::set_actor_alight,
    run_state::{CurrentAction, RunState},
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{action::ActorAction, actor::ActorRole, actors_param::Actors},
        content::{CellEffect, CellFlags, Traits},
    },
    grid::{
        sim::tick::Status,
        space::sight::{chebyshev_distance, tiles_in_radius},
    },
};

/// A teleport goes more than half of this distance, and at most all of it.
const TELEPORT_RADIUS: i32 = 12;
const COLLISION_DAMAGE: CellEffect = CellEffect::Hurt(2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Step, perform_step)
        .add_systems(RuleSchedule::Displace, displace_actor);
}

/// What a system needs to move an actor.
#[derive(SystemParam)]
struct ActorMover<'w, 's> {
    actors: Actors<'w, 's>,
    output: RuleOutput<'w>,
    run: Res<'w, RunState>,
    status: ResMut<'w, Status>,
}

fn perform_step(current: Res<CurrentAction>, mut mover: ActorMover) {
    let ActorAction::Step(step) = current.action else {
        return;
    };
    let actor = mover.actors.get(current.actor);
    let from = actor.at;
    // An actor that ignites things leaves a trail of fire behind it.
    if actor.has(Traits::IGNITES)
        && mover
            .actors
            .map
            .flags_at(from)
            .contains(CellFlags::FLAMMABLE)
    {
        let cause = EffectCause::by(&actor, DamageSource::Fire);
        mover.output.queue_effect(from, cause, CellEffect::Kindle);
    }
    mover.enter_cell(current.actor, from + step, false);
}

/// Applies a `Blink` or a `Shove` effect.
fn displace_actor(mut mover: ActorMover) {
    let QueuedEffect {
        tile,
        effect,
        cause,
    } = mover.output.pop_effect();
    let Some(entity) = mover.actors.at(tile).map(|actor| actor.entity) else {
        return;
    };
    if effect == CellEffect::Blink {
        mover.teleport(entity, tile);
    } else {
        mover.shove(entity, cause);
    }
}

impl ActorMover<'_, '_> {
    fn teleport(&mut self, entity: Entity, from: IVec2) {
        let map = &self.actors.map;
        let unsuitable = CellFlags::SOLID | CellFlags::ACTOR | CellFlags::FIRE | CellFlags::EXIT;
        let destinations: Vec<IVec2> = tiles_in_radius(from, TELEPORT_RADIUS, map.size())
            .filter(|&tile| chebyshev_distance(from, tile) > TELEPORT_RADIUS / 2)
            .filter(|&tile| !map.flags_at(tile).intersects(unsuitable))
            .collect();
        if let Some(destination) = self.output.fork_rng().choose(&destinations) {
            let info = self.actors.get(entity).info();
            self.output.announce(info, ActorEvent::Teleported);
            self.enter_cell(entity, destination, false);
        }
    }

    /// Pushes an actor away from whoever caused the shove, or hurts it if something is in the way.
    fn shove(&mut self, entity: Entity, cause: EffectCause) {
        let actor = self.actors.get(entity);
        let Some(pusher) = cause.actor.and_then(|pusher| self.actors.find(pusher)) else {
            return;
        };
        if pusher.at == actor.at || actor.has(Traits::STILL) {
            return;
        }
        let to = actor.at + (actor.at - pusher.at).signum();
        if self
            .actors
            .map
            .flags_at(to)
            .intersects(CellFlags::SOLID | CellFlags::ACTOR)
        {
            let cause = EffectCause::by(&pusher, DamageSource::Collision);
            self.output.queue_effect(actor.at, cause, COLLISION_DAMAGE);
        } else {
            self.output.announce(actor.info(), ActorEvent::WasShoved);
            self.enter_cell(entity, to, cause.origin.is_players);
        }
    }

    /// Moves an actor to a free cell, and applies the water, fire or final exit that is there.
    fn enter_cell(&mut self, entity: Entity, tile: IVec2, is_shoved_by_player: bool) {
        let Self {
            actors,
            output,
            run,
            status,
        } = self;
        actors.move_to(entity, tile);
        let flags = actors.map.flags_at(tile);
        if flags.contains(CellFlags::WATER) && actors.body_mut(entity).burning > 0 {
            actors.body_mut(entity).burning = 0;
            output.announce(actors.get(entity).info(), ActorEvent::WasExtinguished);
        } else if let Some(mut origin) = actors.map.fire_origin(tile) {
            origin.is_players |= is_shoved_by_player;
            set_actor_alight(actors, output, tile, origin);
        }

        if entity != actors.control.actor {
            return;
        }
        let info = actors.get(entity).info();
        output.announce(info, ActorEvent::Stepped);
        if flags.contains(CellFlags::EXIT) && run.is_in_last_zone(&actors.map.content) {
            output.announce(info, ActorEvent::ReachedGoal);
            // The player cannot win in a possessed body.
            if info.role == ActorRole::Hero {
                **status = Status::Won;
            }
        }
    }
}
