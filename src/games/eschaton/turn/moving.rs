//! Walking, and being moved.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    fire::set_alight,
    news::{Deed, Harm},
    outcome::{Cause, Outcome},
    run::{Acting, Run},
};
use crate::games::eschaton::{
    actors::{action::Action, actor::Role, cast::Cast},
    content::{Effect, Is, Traits},
};
use crate::grid::{
    sight::{disc, moves_between},
    tick::Status,
};

const BLINK_RADIUS: i32 = 12;
const COLLISION: Effect = Effect::Hurt(2);

#[derive(SystemParam)]
pub(crate) struct Mover<'w, 's> {
    cast: Cast<'w, 's>,
    outcome: Outcome<'w>,
    run: Res<'w, Run>,
    status: ResMut<'w, Status>,
}

pub(crate) fn walk(acting: Res<Acting>, mut mover: Mover) {
    let Acting {
        actor: entity,
        action: Action::Step(step),
    } = *acting
    else {
        return;
    };
    let actor = mover.cast.of(entity);
    let from = actor.at;
    if actor.has(Traits::IGNITES) && mover.cast.map.cell(from).contains(Is::FLAMMABLE) {
        mover
            .outcome
            .bring(from, Cause::by(entity, Harm::Fire), [Effect::Kindle]);
    }
    mover.arrive(entity, from + step);
}

pub(crate) fn displace(mut mover: Mover) {
    let (tile, effect, cause) = mover.outcome.due();
    let Some(actor) = mover.cast.at(tile).map(|actor| actor.entity) else {
        return;
    };
    if effect == Effect::Blink {
        mover.blink(actor, tile)
    } else {
        mover.shove(actor, cause)
    }
}

impl Mover<'_, '_> {
    fn blink(&mut self, actor: Entity, from: IVec2) {
        let map = &self.cast.map;
        let is_safe = |&tile: &IVec2| {
            !map.cell(tile)
                .intersects(Is::SOLID | Is::ACTOR | Is::FIRE | Is::EXIT)
        };
        let is_far = |&tile: &IVec2| moves_between(from, tile) > BLINK_RADIUS / 2;
        let places: Vec<IVec2> = disc(from, BLINK_RADIUS, map.size())
            .filter(is_far)
            .filter(is_safe)
            .collect();
        if let Some(place) = self.outcome.dice().pick(&places) {
            self.outcome
                .announce(self.cast.of(actor).who(), Deed::Blinked);
            self.arrive(actor, place);
        }
    }

    fn shove(&mut self, entity: Entity, cause: Cause) {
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
        if self.cast.map.cell(to).intersects(Is::SOLID | Is::ACTOR) {
            self.outcome.bring(
                actor.at,
                Cause {
                    harm: Harm::Collision,
                    ..cause
                },
                [COLLISION],
            );
        } else {
            self.outcome.announce(actor.who(), Deed::WasShoved);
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
        cast.shift(actor, tile);
        let here = cast.map.cell(tile);
        if here.contains(Is::WATER) && std::mem::take(&mut cast.body(actor).burning) > 0 {
            outcome.announce(cast.of(actor).who(), Deed::WasDoused);
        } else if here.contains(Is::FIRE) {
            set_alight(cast, outcome, tile);
        }
        if actor != cast.control.actor {
            return;
        }
        let who = cast.of(actor).who();
        outcome.announce(who, Deed::Stepped);
        if here.contains(Is::EXIT) && run.is_in_last_zone(&cast.map.content) {
            outcome.announce(who, Deed::ReachedGoal);
            if who.role == Role::Hero {
                **status = Status::Won;
            }
        }
    }
}
