//! Chooses the target of the command that attacks the nearest enemy.

use bevy::math::IVec2;

use super::{notices::AttackRefusal, player_view::PlayerView};
use crate::{
    games::eschaton::{
        actors::{
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            combat::is_in_melee_range,
            perception::{Disposition, disposition},
        },
        content::{CellEffect, CellFlags, Traits},
    },
    grid::space::sight::chebyshev_distance,
};

/// A charge stops this far from its target, so that the player can let the enemy come to them.
const CHARGE_STOP_DISTANCE: i32 = 2;

/// Returns the enemy to attack or to approach. Those in range come first, and of those the one
/// with the least health. An enemy that is running away comes last.
pub(super) fn choose_target<'a, 'w>(
    player_view: &'a PlayerView<'w>,
) -> Result<&'a Actor<'w>, AttackRefusal> {
    let player = &player_view.player;
    let enemies = || {
        let creatures = player_view.visible_creatures.iter();
        creatures.filter(|creature| is_enemy(player, creature))
    };
    let nearest = enemies().next().ok_or(AttackRefusal::NoEnemy)?;
    if player.is_badly_hurt() {
        return Err(AttackRefusal::BadlyHurt);
    }
    let awake = || enemies().filter(|enemy| !enemy.ai.is_undisturbed());
    let safe = || awake().filter(|enemy| !explodes(enemy));
    let is_escaping =
        |enemy: &Actor| !player_view.is_threat(enemy) && !can_strike(player_view, enemy);
    let target = safe()
        .filter(|enemy| !is_escaping(enemy) || enemy.stats.speed < player.stats.speed)
        .min_by_key(|enemy| {
            let distance = if can_strike(player_view, enemy) {
                0
            } else {
                chebyshev_distance(player.at, enemy.at)
            };
            (is_escaping(enemy), distance, enemy.body.hp)
        });
    target.ok_or_else(|| {
        if let Some(enemy) = awake().find(|enemy| explodes(enemy)) {
            AttackRefusal::Explosive(enemy.kind_id)
        } else if let Some(enemy) = safe().next() {
            AttackRefusal::Escaping(enemy.kind_id)
        } else {
            AttackRefusal::Undisturbed(nearest.kind_id)
        }
    })
}

/// Returns whether a step would end beside an enemy that is coming anyway, and so would give that
/// enemy the first blow.
pub(super) fn is_better_to_wait(player_view: &PlayerView, target: &Actor, step: IVec2) -> bool {
    let player = player_view.player.at;
    let keeps_its_distance = Traits::STILL | Traits::THROWS | Traits::SHUNS_LIGHT | Traits::REACHES;
    chebyshev_distance(player + step, target.at) == 1
        && target.ai.mode == AiMode::Hunting
        && target.ai.goal == Some(player)
        && target.body.stunned == 0
        && !target.has(keeps_its_distance)
        // Some creatures cannot cross water.
        && !player_view.flags_at(player + step).contains(CellFlags::WATER)
}

pub(super) fn can_strike(player_view: &PlayerView, target: &Actor) -> bool {
    is_in_melee_range(&player_view.player, target.at, |tile| {
        player_view.flags_at(tile)
    })
}

/// Returns whether the window should take another step towards the target without a new press.
/// Following a creature that keeps its distance could go on for ever.
pub(super) fn should_keep_charging(player_view: &PlayerView) -> bool {
    choose_target(player_view).is_ok_and(|target| {
        chebyshev_distance(player_view.player.at, target.at) > CHARGE_STOP_DISTANCE
            && player_view.is_threat(target)
            && !target.has(Traits::SHUNS_LIGHT)
    })
}

/// Returns whether a creature is hostile, or is fleeing after a fight or a theft. One that merely
/// fears the player's kind is no enemy.
fn is_enemy(player: &Actor, creature: &Actor) -> bool {
    let mut feared = creature.creature.fears.iter();
    creature.role == ActorRole::Other
        && match disposition(creature, player) {
            Disposition::Hostile => true,
            Disposition::Peaceful => false,
            Disposition::Afraid => {
                creature.ai.grudge == Some(player.entity)
                    || !feared.any(|kind| kind.id == player.kind_id)
            }
        }
}

fn explodes(creature: &Actor) -> bool {
    let mut effects = creature.kind.on_destroyed.iter();
    effects.any(|effect| matches!(effect, CellEffect::Blast(..)))
}
