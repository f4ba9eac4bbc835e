//! The arithmetic of a blow, which fights, the odds and examining share.

use bevy::math::IVec2;

use super::{actor::Actor, body::ActorStats};
use crate::{
    games::eschaton::content::{Is, Traits},
    grid::sim::random::GameRng,
};

pub(crate) const THROWING_RANGE: i32 = 7;

pub(crate) fn hit_chance(attacker: &ActorStats, target: &ActorStats) -> i32 {
    (attacker.aim - target.dodge).clamp(10, 95)
}

/// From half of `force` to all of it, less up to the target's armour, but never nothing.
pub(crate) fn damage(force: i32, target: &ActorStats, dice: &mut GameRng) -> i32 {
    (dice.next_between((force + 1) / 2, force) - dice.next_between(0, target.armour))
        .max(force.min(1))
}

/// How many times a blow would count, if the target is so off its guard that it is sure to land.
pub(crate) fn ambush_multiplier(attacker: &Actor, target: &Actor) -> Option<i32> {
    let is_off_guard =
        !target.role.is_player() && (target.body.stunned > 0 || target.ai.mood.is_idle());
    is_off_guard.then(|| if attacker.has(Traits::SILENT) { 3 } else { 2 })
}

/// The damage that an attack does, or none if it misses.
pub(crate) fn roll_attack(
    attacker: &ActorStats,
    force: i32,
    target: &ActorStats,
    ambush: Option<i32>,
    dice: &mut GameRng,
) -> Option<u8> {
    let lands = ambush.is_some() || dice.percent_chance(hit_chance(attacker, target));
    lands.then(|| (damage(force, target, dice) * ambush.unwrap_or(1)).min(255) as u8)
}

/// Whether a blow can land on a cell: a neighbour, or with reach the next one on, across a gap or a railing.
pub(crate) fn can_strike(attacker: &Actor, tile: IVec2, cell: impl Fn(IVec2) -> Is) -> bool {
    let (offset, step) = (tile - attacker.at, (tile - attacker.at).signum());
    let is_clear = |between: Is| !between.blocks_missiles() && !between.contains(Is::ACTOR);
    offset == step
        || (offset == 2 * step
            && attacker.has(Traits::REACHES)
            && is_clear(cell(attacker.at + step)))
}
