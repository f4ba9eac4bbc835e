//! Wounds, and what comes of them: a grudge, a split or a death.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    aggro::provoke,
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    possession,
    queue::TurnQueue,
    run_state::{RunState, TURN_TIME, TurnTaker},
};
use crate::{
    games::eschaton::{
        actors::{
            actor::ActorRole,
            actors_param::Actors,
            ai_state::{AiMode, AiState},
            body::ActorBody,
        },
        content::{CellEffect, Is, Traits},
        items::inventory::Inventory,
        zone::object::GameObject,
    },
    grid::{level::loaded::MAX_ENEMIES, sim::tick::Status, space::paths::EIGHT_DIRECTIONS},
};

const LEAST_HEALTH_TO_SPLIT: i16 = 6;

#[derive(SystemParam)]
pub(crate) struct Casualties<'w, 's> {
    cast: Actors<'w, 's>,
    outcome: RuleOutput<'w>,
    run: ResMut<'w, RunState>,
    queue: ResMut<'w, TurnQueue<TurnTaker>>,
    status: ResMut<'w, Status>,
}

pub(crate) fn wound(mut casualties: Casualties) {
    let Casualties {
        cast, outcome, run, ..
    } = &mut casualties;
    let (tile, CellEffect::Hurt(amount), cause) = outcome.pop_effect() else {
        return;
    };
    let Some(victim) = cast.at(tile) else { return };
    let (entity, who, was_badly_hurt) = (victim.entity, victim.info(), victim.is_badly_hurt());
    let amount = i16::from(amount).min(victim.body.hp);
    cast.body(entity).hp -= amount;
    outcome.announce(
        who,
        ActorEvent::Wounded {
            amount: amount as u8,
            harm: cause.harm,
        },
    );
    if cast.of(entity).body.hp == 0 {
        return casualties.die(entity, cause);
    }
    if !was_badly_hurt && cast.of(entity).is_badly_hurt() {
        outcome.announce(who, ActorEvent::IsBadlyHurt);
    }
    if who.role == ActorRole::EmptyBody {
        possession::end(cast, outcome, run);
    }
    let mut mind = cast.ai(entity);
    if mind.mood == AiMode::Asleep {
        *mind = mind.with_mode(AiMode::Searching, mind.goal);
    }
    if let Some(attacker) = cause.actor {
        provoke(cast, entity, attacker);
        casualties.split(entity);
    }
}

impl Casualties<'_, '_> {
    /// Shares a wounded splitter's health and points with a new one beside it, unless the zone is full.
    fn split(&mut self, entity: Entity) {
        let (content, parent) = (self.cast.content(), self.cast.of(entity));
        if !parent.has(Traits::SPLITS)
            || parent.body.hp < LEAST_HEALTH_TO_SPLIT
            || self.cast.count() > MAX_ENEMIES
        {
            return;
        }
        let is_free = |&tile: &IVec2| {
            !self
                .cast
                .map
                .flags_at(tile)
                .intersects(Is::SOLID | Is::ACTOR)
        };
        let Some(tile) = EIGHT_DIRECTIONS
            .iter()
            .map(|&step| parent.at + step)
            .find(is_free)
        else {
            return;
        };
        let (who, mind, hp, bounty) = (
            parent.info(),
            *parent.ai,
            parent.body.hp / 2,
            parent.kill_points(),
        );
        let body = ActorBody {
            hp,
            share: Some(bounty / 2),
            ..ActorBody::healthy(&content, who.kind, &Inventory::default())
        };
        let parts: (ActorBody, Inventory, AiState) = (body, default(), mind);
        let child = self
            .cast
            .map
            .spawn(GameObject::new(&content, who.kind), tile)
            .insert(parts)
            .id();
        let mut parent = self.cast.body(entity);
        (parent.hp, parent.share) = (parent.hp - hp, Some(bounty - bounty / 2));
        self.queue.schedule(TurnTaker::Actor(child), TURN_TIME);
        self.outcome.announce(who, ActorEvent::Split);
    }

    fn die(&mut self, entity: Entity, cause: EffectCause) {
        let Self {
            cast,
            outcome,
            run,
            status,
            ..
        } = self;
        let (content, dead) = (cast.content(), cast.of(entity));
        let (who, mut pack, meat) = (dead.info(), dead.inventory.clone(), dead.creature.meat);
        let is_players_kill =
            who.role == ActorRole::Other && cause.actor == Some(cast.control.actor);
        outcome.announce(
            who,
            ActorEvent::Died {
                harm: cause.harm,
                bounty: is_players_kill.then(|| dead.kill_points()),
            },
        );
        if who.role != ActorRole::Other {
            possession::end(cast, outcome, run);
        }
        if entity == cast.control.hero {
            **status = Status::Lost;
            return;
        }
        if let Some(killer) = cause
            .actor
            .filter(|&it| cast.find(it).is_some_and(|it| it.has(Traits::FEASTS)))
        {
            cast.body(killer).feed(meat.into(), &content);
        }
        cast.map.remove(entity, who.at);
        let remains = content[who.kind]
            .leaves
            .as_ref()
            .unwrap_or(&content.rules.corpse)
            .id;
        let of = content[remains]
            .is
            .contains(Is::REMAINS)
            .then_some(who.kind);
        cast.map.drop_object(
            GameObject {
                of,
                ..GameObject::new(&content, remains)
            },
            who.at,
        );
        while !pack.is_empty() {
            cast.map.drop_object(pack.take_one(0, &content), who.at);
        }
        let burst = EffectCause {
            harm: DamageSource::Ending(who.kind),
            ..cause
        };
        outcome.queue_effects(who.at, burst, content[who.kind].ending.iter().copied());
    }
}
