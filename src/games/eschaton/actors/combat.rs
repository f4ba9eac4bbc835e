//! The combat formulas, which real attacks, the odds of a fight and examining all share.

use bevy::math::IVec2;

use super::{actor::Actor, body::ActorStats};
use crate::{
    games::eschaton::content::{CellFlags, Traits},
    grid::sim::random::GameRng,
};

pub(crate) const THROWING_RANGE: i32 = 7;
/// The damage multiplier of an attack on an unaware target.
pub(crate) const AMBUSH_MULTIPLIER: i32 = 2;
const SILENT_AMBUSH_MULTIPLIER: i32 = 3;

/// Returns the percentage chance that an attack hits.
pub(crate) fn hit_chance(attacker: &ActorStats, target: &ActorStats) -> i32 {
    (attacker.aim - target.dodge).clamp(10, 95)
}

/// Rolls from half of `max_damage` to all of it, minus up to the target's armour.
fn roll_damage(max_damage: i32, target: &ActorStats, rng: &mut GameRng) -> i32 {
    let rolled = rng.next_between((max_damage + 1) / 2, max_damage);
    let absorbed = rng.next_between(0, target.armour);
    // Armour never absorbs the last point.
    (rolled - absorbed).max(max_damage.min(1))
}

/// Returns the damage multiplier if the target is stunned or unaware. The player is never ambushed.
pub(crate) fn ambush_multiplier(attacker: &Actor, target: &Actor) -> Option<i32> {
    let is_off_guard = target.body.stunned > 0 || target.ai.mode.is_idle();
    if target.role.is_player() || !is_off_guard {
        None
    } else if attacker.has(Traits::SILENT) {
        Some(SILENT_AMBUSH_MULTIPLIER)
    } else {
        Some(AMBUSH_MULTIPLIER)
    }
}

/// Rolls an attack, and returns its damage or `None` for a miss. An ambush always hits.
pub(crate) fn roll_attack(
    attacker: &ActorStats,
    max_damage: i32,
    target: &ActorStats,
    ambush: Option<i32>,
    rng: &mut GameRng,
) -> Option<u8> {
    if ambush.is_none() && !rng.percent_chance(hit_chance(attacker, target)) {
        return None;
    }
    let damage = roll_damage(max_damage, target, rng) * ambush.unwrap_or(1);
    Some(damage.min(255) as u8)
}

/// Returns whether a cell is in melee range. A weapon with reach also hits two cells away in a
/// straight line, across open ground or a low obstacle.
pub(crate) fn is_in_melee_range(
    attacker: &Actor,
    tile: IVec2,
    flags_at: impl Fn(IVec2) -> CellFlags,
) -> bool {
    let offset = tile - attacker.at;
    let step = offset.signum();
    if offset == step {
        return true;
    }
    if offset != 2 * step || !attacker.has(Traits::REACHES) {
        return false;
    }
    let between = flags_at(attacker.at + step);
    !between.blocks_missiles() && !between.contains(CellFlags::ACTOR)
}
