//! Walking, and being moved.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    fire::set_alight,
    run_state::{CurrentAction, RunState},
};
use crate::{
    games::eschaton::{
        actors::{action::ActorAction, actor::ActorRole, actors_param::Actors},
        content::{CellEffect, Is, Traits},
    },
    grid::{
        sim::tick::Status,
        space::sight::{chebyshev_distance, tiles_in_radius},
    },
};

const BLINK_RADIUS: i32 = 12;
const COLLISION: CellEffect = CellEffect::Hurt(2);

#[derive(SystemParam)]
pub(crate) struct Mover<'w, 's> {
    cast: Actors<'w, 's>,
    outcome: RuleOutput<'w>,
    run: Res<'w, RunState>,
    status: ResMut<'w, Status>,
}

pub(crate) fn walk(acting: Res<CurrentAction>, mut mover: Mover) {
    let CurrentAction {
        actor: entity,
        action: ActorAction::Step(step),
    } = *acting
    else {
        return;
    };
    let actor = mover.cast.of(entity);
    let from = actor.at;
    if actor.has(Traits::IGNITES) && mover.cast.map.flags_at(from).contains(Is::FLAMMABLE) {
        mover.outcome.queue_effects(
            from,
            EffectCause::by(entity, DamageSource::Fire),
            [CellEffect::Kindle],
        );
    }
    mover.arrive(entity, from + step);
}

pub(crate) fn displace(mut mover: Mover) {
    let (tile, effect, cause) = mover.outcome.pop_effect();
    let Some(actor) = mover.cast.at(tile).map(|actor| actor.entity) else {
        return;
    };
    if effect == CellEffect::Blink {
        mover.blink(actor, tile)
    } else {
        mover.shove(actor, cause)
    }
}

impl Mover<'_, '_> {
    fn blink(&mut self, actor: Entity, from: IVec2) {
        let map = &self.cast.map;
        let is_safe = |&tile: &IVec2| {
            !map.flags_at(tile)
                .intersects(Is::SOLID | Is::ACTOR | Is::FIRE | Is::EXIT)
        };
        let is_far = |&tile: &IVec2| chebyshev_distance(from, tile) > BLINK_RADIUS / 2;
        let places: Vec<IVec2> = tiles_in_radius(from, BLINK_RADIUS, map.size())
            .filter(is_far)
            .filter(is_safe)
            .collect();
        if let Some(place) = self.outcome.dice().choose(&places) {
            self.outcome
                .announce(self.cast.of(actor).info(), ActorEvent::Blinked);
            self.arrive(actor, place);
        }
    }

    fn shove(&mut self, entity: Entity, cause: EffectCause) {
        let (actor, pusher) = (
            self.cast.of(entity),
            cause.actor.and_then(|pusher| self.cast.find(pusher)),
        );
        let Some(pusher) =
            pusher.filter(|pusher| pusher.at != actor.at && !actor.has(Traits::STILL))
        else {
            return;
        };
        let to = actor.at + (actor.at - pusher.at).signum();
        if self.cast.map.flags_at(to).intersects(Is::SOLID | Is::ACTOR) {
            self.outcome.queue_effects(
                actor.at,
                EffectCause {
                    harm: DamageSource::Collision,
                    ..cause
                },
                [COLLISION],
            );
        } else {
            self.outcome.announce(actor.info(), ActorEvent::WasShoved);
            self.arrive(entity, to);
        }
    }

    /// Moves an actor to a free cell, and lets the cell have its way with it.
    fn arrive(&mut self, actor: Entity, tile: IVec2) {
        let Self {
            cast,
            outcome,
            run,
            status,
        } = self;
        cast.move_to(actor, tile);
        let here = cast.map.flags_at(tile);
        if here.contains(Is::WATER) && std::mem::take(&mut cast.body(actor).burning) > 0 {
            outcome.announce(cast.of(actor).info(), ActorEvent::WasDoused);
        } else if here.contains(Is::FIRE) {
            set_alight(cast, outcome, tile);
        }
        if actor != cast.control.actor {
            return;
        }
        let who = cast.of(actor).info();
        outcome.announce(who, ActorEvent::Stepped);
        if here.contains(Is::EXIT) && run.is_in_last_zone(&cast.map.content) {
            outcome.announce(who, ActorEvent::ReachedGoal);
            if who.role == ActorRole::Hero {
                **status = Status::Won;
            }
        }
    }
}
