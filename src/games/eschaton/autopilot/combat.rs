//! What the autopilot does when enemies are in view.

use bevy::math::IVec2;

use crate::{
    games::eschaton::{
        actors::{
            action::{Ability, ActorAction},
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            combat::{THROWING_RANGE, hit_chance, is_in_melee_range},
            perception::{Disposition, disposition},
        },
        content::{CellEffect, Traits},
        items::inventory::ItemStack,
        player::{aiming::forecast_aim, player_view::PlayerView, travel::step_to_nearest},
    },
    grid::space::sight::chebyshev_distance,
};

/// The autopilot throws a missile at an approaching enemy only within this distance.
const MAX_THROW_DISTANCE: i32 = 4;

/// Returns the hostile creatures in view that are awake. Guards count only inside their set piece.
pub(super) fn active_enemies<'a, 'w>(
    player_view: &'a PlayerView<'w>,
) -> impl Iterator<Item = &'a Actor<'w>> {
    player_view.visible_creatures.iter().filter(|creature| {
        creature.ai.mode != AiMode::Asleep
            && (!creature.ai.is_guarding
                || player_view.knowledge.is_in_set_piece(player_view.player.at))
            && disposition(creature, &player_view.player) == Disposition::Hostile
    })
}

/// Estimates the damage that an attacker does in 10,000 turns.
fn damage_rate(attacker: &Actor, target: &Actor) -> i64 {
    // On average a hit does three quarters of its maximum, and half of the armour absorbs some.
    let quarters_per_hit = (3 * attacker.stats.damage - 2 * target.stats.armour).max(4);
    let chance = hit_chance(&attacker.stats, &target.stats);
    i64::from(quarters_per_hit * chance) * i64::from(attacker.stats.speed) / 4
}

/// Estimates the health that the player would lose in killing an enemy in melee.
fn cost_to_kill(player: &Actor, enemy: &Actor) -> i64 {
    i64::from(enemy.body.hp) * damage_rate(enemy, player) / damage_rate(player, enemy) + 1
}

/// Finds an affordable power that has a wanted effect at this distance. A distance of 0 finds only
/// powers that affect their user.
fn find_power(
    player: &Actor,
    distance: i32,
    is_wanted: impl Fn(CellEffect) -> bool,
) -> Option<Ability> {
    let items = (0..player.inventory.len()).map(Ability::ItemPower);
    let mutations = (0..player.body.mutations.len()).map(Ability::MutationPower);
    items.chain(mutations).find(|ability| {
        ability.power(player).is_some_and(|power| {
            let is_in_range =
                (power.range == 0) == (distance == 0) && distance <= power.range.into();
            let is_affordable = player.body.food >= 2 * u16::from(power.cost);
            is_in_range && is_affordable && power.effects.iter().copied().any(&is_wanted)
        })
    })
}

/// Returns the action that uses a power with a wanted effect on the player, if there is
/// such a power.
pub(super) fn use_on_self(
    player: &Actor,
    is_wanted: impl Fn(CellEffect) -> bool,
) -> Option<ActorAction> {
    let ability = find_power(player, 0, is_wanted)?;
    Some(ActorAction::UseAbility(ability, player.at))
}

pub(super) fn fight(player_view: &PlayerView) -> Option<ActorAction> {
    let player = &player_view.player;
    let enemies: Vec<&Actor> = active_enemies(player_view)
        .filter(|enemy| chebyshev_distance(player.at, enemy.at) <= THROWING_RANGE)
        .collect();
    let most_dangerous = enemies
        .iter()
        .max_by_key(|enemy| cost_to_kill(player, enemy))?;
    let weakest_in_range = enemies
        .iter()
        .filter(|enemy| is_in_melee_range(player, enemy.at, |tile| player_view.flags_at(tile)))
        .min_by_key(|enemy| enemy.body.hp);

    if player.is_badly_hurt()
        && let Some(action) = heal_or_teleport(player)
    {
        return Some(action);
    }
    // Consumables are saved for fights that would cost more than two thirds of the health left.
    let total_cost: i64 = enemies
        .iter()
        .map(|enemy| cost_to_kill(player, enemy))
        .sum();
    if total_cost * 3 > i64::from(player.body.hp) * 2 {
        if let Some(action) = bomb_or_possess(player_view, most_dangerous, enemies.len()) {
            return Some(action);
        }
        if weakest_in_range.is_some_and(|enemy| enemy.body.stunned == 0)
            && let Some(action) = flash_or_haste(player)
        {
            return Some(action);
        }
    }
    match weakest_in_range {
        Some(enemy) => Some(ActorAction::Attack(enemy.at)),
        None => throw_or_wait(player_view, enemies[0]),
    }
}

fn heal_or_teleport(player: &Actor) -> Option<ActorAction> {
    use_on_self(player, |effect| matches!(effect, CellEffect::Heal(_)))
        .or_else(|| use_on_self(player, |effect| effect == CellEffect::Blink))
}

fn flash_or_haste(player: &Actor) -> Option<ActorAction> {
    let flash = use_on_self(player, |effect| matches!(effect, CellEffect::Flash(..)));
    if flash.is_some() || player.body.hasted > 0 {
        return flash;
    }
    use_on_self(player, |effect| matches!(effect, CellEffect::Haste(_)))
}

/// Attacks a creature in melee range that [`fight`] ignores. A frightened one is cornered and will
/// bite, or is a meal. A sleeping enemy in a set piece can be ambushed.
pub(super) fn attack_easy_target(player_view: &PlayerView) -> Option<ActorAction> {
    let player = &player_view.player;
    let is_easy = |creature: &&Actor| match disposition(creature, player) {
        Disposition::Afraid => true,
        Disposition::Hostile => player_view.knowledge.is_in_set_piece(player.at),
        Disposition::Peaceful => false,
    };
    player_view
        .visible_creatures
        .iter()
        .filter(|creature| {
            is_in_melee_range(player, creature.at, |tile| player_view.flags_at(tile))
        })
        .find(is_easy)
        .map(|creature| ActorAction::Attack(creature.at))
}

/// Returns the action that aims at a cell, if it would reach that cell and not harm the player.
fn aim_safely(player_view: &PlayerView, ability: Ability, tile: IVec2) -> Option<ActorAction> {
    let forecast = forecast_aim(player_view, ability, tile)?;
    (forecast.end == tile && !forecast.harms_player)
        .then_some(ActorAction::UseAbility(ability, tile))
}

/// Throws a bomb at an enemy, or else possesses it if there are other enemies for it to fight.
fn bomb_or_possess(
    player_view: &PlayerView,
    enemy: &Actor,
    enemy_count: usize,
) -> Option<ActorAction> {
    let player = &player_view.player;
    let distance = chebyshev_distance(player.at, enemy.at);
    let is_safe_blast = |effect: &CellEffect| match *effect {
        CellEffect::Blast(radius, _) => i32::from(radius) + 1 < distance,
        _ => false,
    };
    let is_safe_bomb = |stack: &ItemStack| {
        player_view.content[stack.object.kind]
            .on_destroyed
            .iter()
            .any(is_safe_blast)
    };
    if let Some(slot) = player.inventory.iter().position(is_safe_bomb) {
        return aim_safely(player_view, Ability::Throw(slot), enemy.at);
    }
    if enemy_count <= 1 || enemy.has(Traits::MACHINE) {
        return None;
    }
    let possession = find_power(player, distance, |effect| {
        matches!(effect, CellEffect::Possess(_))
    })?;
    aim_safely(player_view, possession, enemy.at)
}

/// Throws a missile at an enemy that is approaching, or waits for that enemy to come into range.
fn throw_or_wait(player_view: &PlayerView, enemy: &Actor) -> Option<ActorAction> {
    let player = &player_view.player;
    if enemy.ai.mode != AiMode::Hunting || enemy.has(Traits::STILL | Traits::SHUNS_LIGHT) {
        return None;
    }
    let distance = chebyshev_distance(player.at, enemy.at);
    let is_plain_missile = |stack: &ItemStack| {
        stack.object.item(player_view.content).throw_bonus > 0
            && player_view.content[stack.object.kind]
                .on_destroyed
                .is_empty()
    };
    if distance <= MAX_THROW_DISTANCE
        && let Some(slot) = player.inventory.iter().position(is_plain_missile)
        && let Some(throw) = aim_safely(player_view, Ability::Throw(slot), enemy.at)
    {
        return Some(throw);
    }
    // Waiting wins the first attack. Not waiting on every third turn ends any stand-off.
    let should_wait = distance == 2 && !player_view.run.turns.is_multiple_of(3);
    should_wait.then_some(ActorAction::Wait)
}

/// Makes a possessed creature attack the nearest other creature, and releases it if it cannot.
pub(super) fn fight_as_host(player_view: &PlayerView) -> ActorAction {
    let target = player_view
        .visible_creatures
        .iter()
        .find(|creature| creature.role == ActorRole::Other);
    let Some(step) =
        target.and_then(|target| step_to_nearest(player_view, |tile| tile == target.at))
    else {
        return ActorAction::EndPossession;
    };
    match player_view.creature_at(player_view.player.at + step) {
        Some(creature) if creature.role == ActorRole::Other => ActorAction::Attack(creature.at),
        None if !player_view.player.has(Traits::STILL) => ActorAction::Step(step),
        _ => ActorAction::EndPossession,
    }
}
