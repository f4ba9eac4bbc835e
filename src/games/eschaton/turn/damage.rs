//! Applies damage, and what follows from it: a grudge, a creature splitting in two, or a death.

use bevy::prelude::*;

use super::{
    aggro::provoke,
    effect_queue::{EffectCause, QueuedEffect, RuleOutput},
    events::ActorEvent,
    possession::end_possession,
    queue::TurnQueue,
    run_state::{RunState, TURN_TIME, TurnTaker},
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{actor::ActorRole, actors_param::Actors, ai_state::AiMode, body::ActorBody},
        content::{CellEffect, CellFlags, Traits},
        items::inventory::Inventory,
        zone::object::GameObject,
    },
    grid::{level::data::MAX_ENEMIES, sim::tick::Status, space::paths::EIGHT_DIRECTIONS},
};

const MIN_HEALTH_TO_SPLIT: i16 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Damage, apply_damage);
}

fn apply_damage(
    mut run: ResMut<RunState>,
    mut queue: ResMut<TurnQueue<TurnTaker>>,
    mut status: ResMut<Status>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let QueuedEffect {
        tile,
        effect,
        cause,
    } = output.pop_effect();
    let CellEffect::Hurt(amount) = effect else {
        return;
    };
    let Some(victim) = actors.at(tile) else {
        return;
    };
    let entity = victim.entity;
    let info = victim.info();
    let was_badly_hurt = victim.is_badly_hurt();
    // The log reports the health that was really lost, without any overkill.
    let amount = i16::from(amount).min(victim.body.hp);
    actors.body_mut(entity).hp -= amount;
    output.announce(
        info,
        ActorEvent::Damaged {
            amount: amount as u8,
            source: cause.source,
        },
    );

    let victim = actors.get(entity);
    if victim.body.hp == 0 {
        kill_actor(&mut actors, &mut output, &mut run, entity, cause);
        if entity == actors.control.hero {
            *status = Status::Lost;
        }
        return;
    }
    if !was_badly_hurt && victim.is_badly_hurt() {
        output.announce(info, ActorEvent::BecameBadlyHurt);
    }
    // Damage to the hero's helpless body calls the player back to it.
    if info.role == ActorRole::EmptyBody {
        end_possession(&mut actors, &mut output, &mut run);
    }
    let mut state = actors.ai_mut(entity);
    if state.mode == AiMode::Asleep {
        *state = state.with_mode(AiMode::Searching, state.goal);
    }
    if let Some(attacker) = cause.actor {
        provoke(&mut actors, entity, attacker);
        if let Some(offspring) = try_to_split(&mut actors, entity) {
            queue.schedule(TurnTaker::Actor(offspring), TURN_TIME);
            output.announce(info, ActorEvent::Split);
        }
    }
}

/// Splits a creature that has `Traits::SPLITS` into a free neighbouring cell, and
/// returns the new one.
fn try_to_split(actors: &mut Actors, entity: Entity) -> Option<Entity> {
    let content = actors.content();
    let parent = actors.get(entity);
    // The limit on the number of actors keeps splitting from slowing the game down without end.
    if !parent.has(Traits::SPLITS)
        || parent.body.hp < MIN_HEALTH_TO_SPLIT
        || actors.count() > MAX_ENEMIES
    {
        return None;
    }
    let blocked = CellFlags::SOLID | CellFlags::ACTOR;
    let tile = EIGHT_DIRECTIONS
        .iter()
        .map(|&step| parent.at + step)
        .find(|&tile| !actors.map.flags_at(tile).intersects(blocked))?;

    // The two halves share the health and the points, so that splitting cannot be farmed for score.
    let kind = parent.kind_id;
    let ai = *parent.ai;
    let hp = parent.body.hp / 2;
    let points = parent.kill_points();
    let mut parent_body = actors.body_mut(entity);
    parent_body.hp -= hp;
    parent_body.split_points = Some(points - points / 2);

    let inventory = Inventory::default();
    let body = ActorBody {
        hp,
        split_points: Some(points / 2),
        ..ActorBody::healthy(&content, kind, &inventory)
    };
    Some(
        actors
            .map
            .spawn_kind(kind, tile)
            .insert((body, inventory, ai))
            .id(),
    )
}

/// Announces a death, and replaces a dead creature with its remains and its items.
fn kill_actor(
    actors: &mut Actors,
    output: &mut RuleOutput,
    run: &mut RunState,
    entity: Entity,
    cause: EffectCause,
) {
    let content = actors.content();
    let victim = actors.get(entity);
    let info = victim.info();
    let meat = victim.creature.meat;
    let mut inventory = victim.inventory.clone();
    let is_players_kill = info.role == ActorRole::Other && cause.origin.is_players;
    let points = is_players_kill.then(|| victim.kill_points());
    output.announce(
        info,
        ActorEvent::Died {
            source: cause.source,
            origin: cause.origin,
            points,
        },
    );
    if info.role != ActorRole::Other {
        end_possession(actors, output, run);
    }
    // The hero stays on the map, because the ending and the report still describe it.
    if entity == actors.control.hero {
        return;
    }

    let killer = cause
        .actor
        .or(is_players_kill.then_some(actors.control.actor));
    if let Some(killer) = killer
        && actors
            .find(killer)
            .is_some_and(|killer| killer.has(Traits::FEASTS))
    {
        actors.body_mut(killer).feed(meat.into(), &content);
    }
    actors.map.remove(entity, info.at);
    let kind = &content[info.kind];
    let remains_kind = kind.leaves.as_ref().unwrap_or(&content.rules.corpse).id;
    let mut remains = GameObject::new(&content, remains_kind);
    if content[remains_kind].flags.contains(CellFlags::REMAINS) {
        remains.remains_of = Some(info.kind);
    }
    actors.map.drop_object(remains, info.at);
    while !inventory.is_empty() {
        actors
            .map
            .drop_object(inventory.take_one(0, &content), info.at);
    }
    let cause = cause.after_destroying(info.kind);
    output.queue_effects(info.at, cause, &kind.on_destroyed);
}
