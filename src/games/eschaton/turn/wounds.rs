//! Wounds, and what comes of them: a grudge, a split or a death.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    grudges::provoke,
    news::{Deed, Harm},
    outcome::{Cause, Outcome},
    possession,
    run::{Due, Run, TURN},
};
use crate::games::eschaton::{
    actors::{
        actor::Role,
        body::Body,
        cast::Cast,
        mind::{Mind, Mood},
    },
    content::{Effect, Is, Traits},
    items::pack::Pack,
    zone::thing::Thing,
};
use crate::grid::{level::MAX_ENEMIES, paths::EIGHT_WAYS, queue::Queue, tick::Status};

const LEAST_HEALTH_TO_SPLIT: i16 = 6;

#[derive(SystemParam)]
pub(crate) struct Casualties<'w, 's> {
    cast: Cast<'w, 's>,
    outcome: Outcome<'w>,
    run: ResMut<'w, Run>,
    queue: ResMut<'w, Queue<Due>>,
    status: ResMut<'w, Status>,
}

pub(crate) fn wound(mut casualties: Casualties) {
    let Casualties {
        cast, outcome, run, ..
    } = &mut casualties;
    let (tile, Effect::Hurt(amount), cause) = outcome.due() else {
        return;
    };
    let Some(victim) = cast.at(tile) else { return };
    let (entity, who, was_badly_hurt) = (victim.entity, victim.who(), victim.is_badly_hurt());
    let amount = i16::from(amount).min(victim.body.hp);
    cast.body(entity).hp -= amount;
    outcome.announce(
        who,
        Deed::Wounded {
            amount: amount as u8,
            harm: cause.harm,
        },
    );
    if cast.of(entity).body.hp == 0 {
        return casualties.die(entity, cause);
    }
    if !was_badly_hurt && cast.of(entity).is_badly_hurt() {
        outcome.announce(who, Deed::IsBadlyHurt);
    }
    if who.role == Role::EmptyBody {
        possession::end(cast, outcome, run);
    }
    let mut mind = cast.mind(entity);
    if mind.mood == Mood::Asleep {
        *mind = mind.feeling(Mood::Searching, mind.goal);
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
        let is_free = |&tile: &IVec2| !self.cast.map.cell(tile).intersects(Is::SOLID | Is::ACTOR);
        let Some(tile) = EIGHT_WAYS
            .iter()
            .map(|&step| parent.at + step)
            .find(is_free)
        else {
            return;
        };
        let (who, mind, hp, bounty) = (
            parent.who(),
            *parent.mind,
            parent.body.hp / 2,
            parent.bounty(),
        );
        let body = Body {
            hp,
            share: Some(bounty / 2),
            ..Body::healthy(&content, who.kind, &Pack::default())
        };
        let parts: (Body, Pack, Mind) = (body, default(), mind);
        let child = self
            .cast
            .map
            .spawn(Thing::new(&content, who.kind), tile)
            .insert(parts)
            .id();
        let mut parent = self.cast.body(entity);
        (parent.hp, parent.share) = (parent.hp - hp, Some(bounty - bounty / 2));
        self.queue.add(Due::Actor(child), TURN);
        self.outcome.announce(who, Deed::Split);
    }

    fn die(&mut self, entity: Entity, cause: Cause) {
        let Self {
            cast,
            outcome,
            run,
            status,
            ..
        } = self;
        let (content, dead) = (cast.content(), cast.of(entity));
        let (who, mut pack, meat) = (dead.who(), dead.pack.clone(), dead.nature.meat);
        let is_players_kill = who.role == Role::Other && cause.actor == Some(cast.control.actor);
        outcome.announce(
            who,
            Deed::Died {
                harm: cause.harm,
                bounty: is_players_kill.then(|| dead.bounty()),
            },
        );
        if who.role != Role::Other {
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
        cast.map.put_down(
            Thing {
                of,
                ..Thing::new(&content, remains)
            },
            who.at,
        );
        while !pack.is_empty() {
            cast.map.put_down(pack.take_one(0, &content), who.at);
        }
        let burst = Cause {
            harm: Harm::Ending(who.kind),
            ..cause
        };
        outcome.bring(who.at, burst, content[who.kind].ending.iter().copied());
    }
}
