//! How a creature chooses its action: from its traits, its grudge and what it notices.

use bevy::prelude::*;

use super::{
    action::{Ability, ActorAction, ItemAction},
    actor::Actor,
    ai_state::{AiMode, AiState},
    combat::{THROWING_RANGE, can_strike},
    perception::{look_around, wanted_item},
};
use crate::{
    games::eschaton::{
        content::{Is, Traits},
        items::value::upgrade_value,
        zone::{
            layouts::map_bounds,
            light::{BRIGHT, LIT, LightMap},
            map::{flags_at, objects_at, piles},
            trajectory::Trajectory,
        },
    },
    grid::{
        sim::random::GameRng,
        space::{
            paths::{EIGHT_DIRECTIONS, first_step_of_path},
            sight::chebyshev_distance,
        },
    },
};

/// How far round itself a creature will search for a way.
const DETOUR: i32 = 12;

pub(crate) fn choose_action(
    world: &World,
    me: Actor,
    dice: &mut GameRng,
) -> (ActorAction, AiState) {
    let (seen, legs) = (look_around(world, &me), Legs { world, me: &me });
    let (light, mind) = (world.resource::<LightMap>(), *me.ai);
    let feeling = |mood, goal| mind.with_mode(mood, goal);
    let is_next_to = |tile: &IVec2| chebyshev_distance(me.at, *tile) == 1;
    if mind.mood == AiMode::Asleep {
        let stirs = seen
            .foe
            .is_some_and(|foe| dice.percent_chance(if light.level(foe) >= LIT { 25 } else { 3 }));
        return (
            ActorAction::Wait,
            if stirs {
                feeling(AiMode::Searching, seen.foe)
            } else {
                mind
            },
        );
    }
    if me.has(Traits::SHUNS_LIGHT) && light.level(me.at) >= BRIGHT {
        let cornered = seen.foe.filter(is_next_to).map(ActorAction::Strike);
        return (
            legs.best(|tile| light.level(tile))
                .or(cornered)
                .unwrap_or(ActorAction::Wait),
            feeling(AiMode::Fleeing, None),
        );
    }
    if let Some(threat) = seen.threat {
        let cornered = is_next_to(&threat).then_some(ActorAction::Strike(threat));
        let flight = legs.best(|tile| -tile.distance_squared(threat));
        return (
            flight.or(cornered).unwrap_or(ActorAction::Wait),
            feeling(AiMode::Fleeing, None),
        );
    }
    let is_tempting = |food: &IVec2| {
        seen.foe
            .is_none_or(|foe| !is_next_to(&foe) && chebyshev_distance(me.at, *food) <= 3)
    };
    if let Some(food) = seen.food.filter(is_tempting) {
        let meal = objects_at(world, me.at, Is::ITEM)
            .position(|thing| thing.flags(me.content).contains(Is::FOOD));
        let meal = meal.map(|place| ActorAction::Handle(ItemAction::Graze(place)));
        return (
            meal.or_else(|| legs.towards(food))
                .unwrap_or(ActorAction::Wait),
            feeling(AiMode::Foraging, None),
        );
    }
    if let Some(foe) = seen.foe {
        return (
            attack(&legs, foe, dice).unwrap_or(ActorAction::Wait),
            feeling(AiMode::Hunting, Some(foe)),
        );
    }
    if matches!(mind.mood, AiMode::Hunting | AiMode::Searching)
        && let Some(step) = mind
            .goal
            .filter(|_| !dice.percent_chance(4))
            .and_then(|goal| legs.towards(goal))
    {
        return (step, feeling(AiMode::Searching, mind.goal));
    }
    if mind.is_keeper {
        return (ActorAction::Wait, mind);
    }
    if let Some(chore) = hoard(&legs, seen.loot) {
        return (chore, feeling(AiMode::Foraging, None));
    }
    let mut anywhere = || me.at + IVec2::new(dice.next_between(-6, 6), dice.next_between(-6, 6));
    let goal = mind
        .goal
        .filter(|_| mind.mood == AiMode::Wandering)
        .unwrap_or_else(&mut anywhere);
    let stroll = legs.best(|tile| tile.distance_squared(goal));
    let goal = stroll.map(|_| goal);
    (
        stroll
            .or_else(|| legs.anywhere(dice))
            .unwrap_or(ActorAction::Wait),
        feeling(AiMode::Wandering, goal),
    )
}

fn attack(legs: &Legs, foe: IVec2, dice: &mut GameRng) -> Option<ActorAction> {
    let (me, distance) = (legs.me, chebyshev_distance(legs.me.at, foe));
    if me.has(Traits::ALARMS) && me.ai.mood != AiMode::Hunting {
        return Some(ActorAction::Cry);
    }
    if me.has(Traits::ERRATIC) && dice.percent_chance(40) {
        return legs.anywhere(dice);
    }
    let cell = |tile| flags_at(piles(legs.world), tile);
    if can_strike(me, foe, cell) {
        return Some(ActorAction::Strike(foe));
    }
    let missile = me
        .inventory
        .iter()
        .position(|held| held.thing.item(me.content).thrown > 0);
    let has_a_shot =
        || distance <= THROWING_RANGE && Trajectory::between(me.at, foe, cell).landing == foe;
    match missile.filter(|_| me.has(Traits::THROWS) && has_a_shot() && dice.percent_chance(60)) {
        Some(slot) => Some(ActorAction::Apply(Ability::Throw(slot), foe)),
        None => legs.towards(foe),
    }
}

fn hoard(legs: &Legs, loot: Option<IVec2>) -> Option<ActorAction> {
    let me = Some(legs.me).filter(|me| me.has(Traits::HOARDS))?;
    let better = me
        .inventory
        .iter()
        .position(|held| upgrade_value(me.inventory, held.thing, me.content) > 0)
        .map(ItemAction::Equip);
    better
        .or_else(|| wanted_item(legs.world, me, me.at).map(ItemAction::Get))
        .map(ActorAction::Handle)
        .or_else(|| legs.towards(loot?))
}

/// The moves that are open to a creature.
struct Legs<'a> {
    world: &'a World,
    me: &'a Actor<'a>,
}

impl Legs<'_> {
    fn dares(&self, tile: IVec2) -> bool {
        let (here, light) = (flags_at(piles(self.world), tile), || {
            self.world.resource::<LightMap>()
        });
        let is_too_hot = here.contains(Is::FIRE) && !self.me.has(Traits::FIREPROOF);
        let is_too_wet = here.contains(Is::WATER) && self.me.has(Traits::IGNITES);
        let is_too_bright = || {
            self.me.has(Traits::SHUNS_LIGHT)
                && light().level(tile) >= BRIGHT.max(light().level(self.me.at))
        };
        !(here.intersects(Is::SOLID)
            || self.me.has(Traits::STILL)
            || is_too_hot
            || is_too_wet
            || is_too_bright())
    }

    fn is_open(&self, step: IVec2) -> bool {
        !flags_at(piles(self.world), self.me.at + step).contains(Is::ACTOR)
            && self.dares(self.me.at + step)
    }

    /// The step to the cell with the lowest score, if that is lower than where it stands.
    fn best(&self, score: impl Fn(IVec2) -> i32) -> Option<ActorAction> {
        let steps = EIGHT_DIRECTIONS
            .into_iter()
            .filter(|&step| self.is_open(step));
        let best = steps.min_by_key(|&step| score(self.me.at + step))?;
        (score(self.me.at + best) < score(self.me.at)).then_some(ActorAction::Step(best))
    }

    fn anywhere(&self, dice: &mut GameRng) -> Option<ActorAction> {
        let first = dice.next_below(8);
        (first..first + 8)
            .map(|way| EIGHT_DIRECTIONS[way % 8])
            .find(|&step| self.is_open(step))
            .map(ActorAction::Step)
    }

    fn towards(&self, goal: IVec2) -> Option<ActorAction> {
        let (piles, at) = (piles(self.world), self.me.at);
        let reach = (chebyshev_distance(at, goal) + 3).min(DETOUR);
        let area = IRect::from_center_half_size(at, IVec2::splat(reach))
            .intersect(map_bounds(piles.flags().size()));
        let toll = |tile| {
            self.dares(tile).then(|| {
                if flags_at(piles, tile).contains(Is::ACTOR) {
                    25
                } else {
                    0
                }
            })
        };
        let step = first_step_of_path(at, area, toll, |tile| tile == goal)
            .filter(|&step| self.is_open(step));
        step.map(ActorAction::Step)
            .or_else(|| self.best(|tile| tile.distance_squared(goal)))
    }
}
