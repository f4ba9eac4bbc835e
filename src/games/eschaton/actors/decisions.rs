//! How a creature chooses its action: from its traits, its grudge and what it notices.

use bevy::prelude::*;

use super::{
    action::{Action, Chore, Means},
    actor::Actor,
    blows::{THROWING_RANGE, can_strike},
    mind::{Mind, Mood},
    senses::{coveted, survey},
};
use crate::games::eschaton::{
    content::{Is, Traits},
    items::worth::improvement,
    zone::{
        flight::Flight,
        layouts::whole,
        light::{BRIGHT, LIT, Lighting},
        map::{cell, piles, things_at},
    },
};
use crate::grid::{
    paths::{EIGHT_WAYS, first_step},
    random::Dice,
    sight::moves_between,
};

/// How far round itself a creature will search for a way.
const DETOUR: i32 = 12;

pub(crate) fn decide(world: &World, me: Actor, dice: &mut Dice) -> (Action, Mind) {
    let (seen, legs) = (survey(world, &me), Legs { world, me: &me });
    let (light, mind) = (world.resource::<Lighting>(), *me.mind);
    let feeling = |mood, goal| mind.feeling(mood, goal);
    let is_next_to = |tile: &IVec2| moves_between(me.at, *tile) == 1;
    if mind.mood == Mood::Asleep {
        let stirs = seen
            .foe
            .is_some_and(|foe| dice.chance(if light.level(foe) >= LIT { 25 } else { 3 }));
        return (
            Action::Wait,
            if stirs {
                feeling(Mood::Searching, seen.foe)
            } else {
                mind
            },
        );
    }
    if me.has(Traits::SHUNS_LIGHT) && light.level(me.at) >= BRIGHT {
        let cornered = seen.foe.filter(is_next_to).map(Action::Strike);
        return (
            legs.best(|tile| light.level(tile))
                .or(cornered)
                .unwrap_or(Action::Wait),
            feeling(Mood::Fleeing, None),
        );
    }
    if let Some(threat) = seen.threat {
        let cornered = is_next_to(&threat).then_some(Action::Strike(threat));
        let flight = legs.best(|tile| -tile.distance_squared(threat));
        return (
            flight.or(cornered).unwrap_or(Action::Wait),
            feeling(Mood::Fleeing, None),
        );
    }
    let is_tempting = |food: &IVec2| {
        seen.foe
            .is_none_or(|foe| !is_next_to(&foe) && moves_between(me.at, *food) <= 3)
    };
    if let Some(food) = seen.food.filter(is_tempting) {
        let meal = things_at(world, me.at, Is::ITEM)
            .position(|thing| thing.properties(me.content).contains(Is::FOOD));
        let meal = meal.map(|place| Action::Handle(Chore::Graze(place)));
        return (
            meal.or_else(|| legs.towards(food)).unwrap_or(Action::Wait),
            feeling(Mood::Foraging, None),
        );
    }
    if let Some(foe) = seen.foe {
        return (
            attack(&legs, foe, dice).unwrap_or(Action::Wait),
            feeling(Mood::Hunting, Some(foe)),
        );
    }
    if matches!(mind.mood, Mood::Hunting | Mood::Searching)
        && let Some(step) = mind
            .goal
            .filter(|_| !dice.chance(4))
            .and_then(|goal| legs.towards(goal))
    {
        return (step, feeling(Mood::Searching, mind.goal));
    }
    if mind.is_keeper {
        return (Action::Wait, mind);
    }
    if let Some(chore) = hoard(&legs, seen.loot) {
        return (chore, feeling(Mood::Foraging, None));
    }
    let mut anywhere = || me.at + IVec2::new(dice.between(-6, 6), dice.between(-6, 6));
    let goal = mind
        .goal
        .filter(|_| mind.mood == Mood::Wandering)
        .unwrap_or_else(&mut anywhere);
    let stroll = legs.best(|tile| tile.distance_squared(goal));
    let goal = stroll.map(|_| goal);
    (
        stroll
            .or_else(|| legs.anywhere(dice))
            .unwrap_or(Action::Wait),
        feeling(Mood::Wandering, goal),
    )
}

fn attack(legs: &Legs, foe: IVec2, dice: &mut Dice) -> Option<Action> {
    let (me, distance) = (legs.me, moves_between(legs.me.at, foe));
    if me.has(Traits::ALARMS) && me.mind.mood != Mood::Hunting {
        return Some(Action::Cry);
    }
    if me.has(Traits::ERRATIC) && dice.chance(40) {
        return legs.anywhere(dice);
    }
    let cell = |tile| cell(piles(legs.world), tile);
    if can_strike(me, foe, cell) {
        return Some(Action::Strike(foe));
    }
    let missile = me
        .pack
        .iter()
        .position(|held| held.thing.item(me.content).thrown > 0);
    let has_a_shot =
        || distance <= THROWING_RANGE && Flight::between(me.at, foe, cell).landing == foe;
    match missile.filter(|_| me.has(Traits::THROWS) && has_a_shot() && dice.chance(60)) {
        Some(slot) => Some(Action::Apply(Means::Throw(slot), foe)),
        None => legs.towards(foe),
    }
}

fn hoard(legs: &Legs, loot: Option<IVec2>) -> Option<Action> {
    let me = Some(legs.me).filter(|me| me.has(Traits::HOARDS))?;
    let better = me
        .pack
        .iter()
        .position(|held| improvement(me.pack, held.thing, me.content) > 0)
        .map(Chore::Equip);
    better
        .or_else(|| coveted(legs.world, me, me.at).map(Chore::Get))
        .map(Action::Handle)
        .or_else(|| legs.towards(loot?))
}

/// The moves that are open to a creature.
struct Legs<'a> {
    world: &'a World,
    me: &'a Actor<'a>,
}

impl Legs<'_> {
    fn dares(&self, tile: IVec2) -> bool {
        let (here, light) = (cell(piles(self.world), tile), || {
            self.world.resource::<Lighting>()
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
        !cell(piles(self.world), self.me.at + step).contains(Is::ACTOR)
            && self.dares(self.me.at + step)
    }

    /// The step to the cell with the lowest score, if that is lower than where it stands.
    fn best(&self, score: impl Fn(IVec2) -> i32) -> Option<Action> {
        let steps = EIGHT_WAYS.into_iter().filter(|&step| self.is_open(step));
        let best = steps.min_by_key(|&step| score(self.me.at + step))?;
        (score(self.me.at + best) < score(self.me.at)).then_some(Action::Step(best))
    }

    fn anywhere(&self, dice: &mut Dice) -> Option<Action> {
        let first = dice.below(8);
        (first..first + 8)
            .map(|way| EIGHT_WAYS[way % 8])
            .find(|&step| self.is_open(step))
            .map(Action::Step)
    }

    fn towards(&self, goal: IVec2) -> Option<Action> {
        let (piles, at) = (piles(self.world), self.me.at);
        let reach = (moves_between(at, goal) + 3).min(DETOUR);
        let area = IRect::from_center_half_size(at, IVec2::splat(reach))
            .intersect(whole(piles.flags().size()));
        let toll = |tile| {
            self.dares(tile).then(|| {
                if cell(piles, tile).contains(Is::ACTOR) {
                    25
                } else {
                    0
                }
            })
        };
        let step =
            first_step(at, area, toll, |tile| tile == goal).filter(|&step| self.is_open(step));
        step.map(Action::Step)
            .or_else(|| self.best(|tile| tile.distance_squared(goal)))
    }
}
