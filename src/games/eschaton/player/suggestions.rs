//! Works out which commands are useful right now, so that the window can offer only those.

use super::{
    auto_attack::choose_target, choices::has_pending_mutation, confirmation::reason_not_to_eat,
    player_view::PlayerView, rest::check_rest,
};
use crate::{
    games::eschaton::{
        actors::{actor::ActorRole, combat::THROWING_RANGE},
        content::{CellEffect, CellFlags},
        items::{
            inventory::ItemStack,
            value::{is_gear, is_missile, is_useful, upgrade_value},
        },
        zone::light::LIT,
    },
    grid::space::sight::is_in_radius,
};

/// Something that is worth doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Suggestion {
    /// Use an item that heals.
    Heal,
    Attack,
    Throw,
    Mutate,
    Eat,
    Get,
    /// Drop something, to make room for what is underfoot.
    Drop,
    Equip,
    Light,
    Rest,
    Stairs,
    Examine,
}

/// Returns everything that is worth doing now, with the most urgent first.
pub(crate) fn suggestions(player_view: &PlayerView) -> Vec<Suggestion> {
    let PlayerView {
        player,
        content,
        underfoot,
        visible_creatures,
        ..
    } = player_view;
    let carries = |is_wanted: &dyn Fn(&ItemStack) -> bool| player.inventory.iter().any(is_wanted);
    let heals = |stack: &ItemStack| {
        let item = stack.object.item(content);
        let mut effects = item.power.iter().flat_map(|power| &power.effects);
        effects.any(|effect| matches!(effect, CellEffect::Heal(_)))
    };
    let is_spare_missile =
        |stack: &ItemStack| !stack.is_in_use() && is_missile(stack.object, content);
    let is_meal = |stack: &ItemStack| {
        !stack.object.is_prize() && reason_not_to_eat(player_view, *stack).is_none()
    };
    let is_upgrade = |stack: &ItemStack| {
        is_gear(stack.object, content) && upgrade_value(player.inventory, stack.object, content) > 0
    };
    let is_lamp = |stack: &ItemStack| content[stack.object.kind].is_lamp();

    let has_target = visible_creatures.iter().any(|creature| {
        player_view.is_threat(creature) && is_in_radius(player.at, THROWING_RANGE, creature.at)
    });
    let has_meal = || {
        let mut here = underfoot.iter().map(|&item| ItemStack::one(item));
        carries(&is_meal) || here.any(|stack| is_meal(&stack))
    };
    let can_get = underfoot
        .iter()
        .any(|&item| player.inventory.has_room(item));
    let wants_item = underfoot
        .iter()
        .any(|&item| item.is_prize() || is_useful(player.inventory, item, content));
    let is_dark = player.body.light < LIT && !player.inventory.has_lit_lamp();
    let is_hungry = player.body.food < content.rules.hungry_below;
    let mut known_cells = player_view.knowledge.known_flags.iter();
    let knows_exit = known_cells.any(|(_, flags)| flags.contains(CellFlags::EXIT));
    let can_leave = knows_exit && player.role == ActorRole::Hero;

    [
        (Suggestion::Heal, player.is_badly_hurt() && carries(&heals)),
        (Suggestion::Attack, choose_target(player_view).is_ok()),
        (Suggestion::Throw, has_target && carries(&is_spare_missile)),
        (Suggestion::Mutate, has_pending_mutation(player_view)),
        (Suggestion::Eat, is_hungry && has_meal()),
        (Suggestion::Get, can_get && wants_item),
        (Suggestion::Drop, !can_get && wants_item),
        (Suggestion::Equip, carries(&is_upgrade)),
        (Suggestion::Light, is_dark && carries(&is_lamp)),
        (Suggestion::Rest, check_rest(player_view).is_ok()),
        (Suggestion::Stairs, can_leave),
        (Suggestion::Examine, !visible_creatures.is_empty()),
    ]
    .into_iter()
    .filter_map(|(suggestion, applies)| applies.then_some(suggestion))
    .collect()
}
