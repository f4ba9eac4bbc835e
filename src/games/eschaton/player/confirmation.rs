//! Decides which actions are risky enough that the player must confirm them.

use super::{aiming::forecast_aim, player_view::PlayerView};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actor::ActorRole,
        perception::{Disposition, disposition},
    },
    content::{CellEffect, CellFlags},
    items::inventory::ItemStack,
};

/// The text of a confirmation prompt.
pub(super) struct ActionConfirmation {
    pub question: String,
    pub reason: &'static str,
}

/// Returns what to ask before an action, if the action is possible and risky.
pub(super) fn confirmation_for(
    player_view: &PlayerView,
    action: ActorAction,
) -> Option<ActionConfirmation> {
    let player = &player_view.player;
    let confirm = |question: &str, reason| {
        Some(ActionConfirmation {
            question: question.to_owned(),
            reason,
        })
    };
    let confirm_eating = |stack: ItemStack| {
        let reason = reason_not_to_eat(player_view, stack)?;
        let name = stack.object.name(player_view.content);
        confirm(&format!("Really eat the {name}?"), reason)
    };
    match action {
        ActorAction::Item(ItemAction::Eat(slot)) => confirm_eating(*player.inventory.get(slot)?),
        ActorAction::Item(ItemAction::EatFromFloor(index)) => {
            confirm_eating(ItemStack::one(*player_view.underfoot.get(index)?))
        }
        ActorAction::UseAbility(ability, target) => {
            if forecast_aim(player_view, ability, target)?.harms_player {
                confirm("Really aim so close?", "You would be caught in it.")
            } else if target == player.at && ability.range(player)? > 0 {
                confirm("Really aim at your own feet?", "Nobody else is there.")
            } else {
                None
            }
        }
        // A host is not asked, because the grudge would be against the host and not the hero.
        ActorAction::Attack(tile) if player.role == ActorRole::Hero => {
            let target = player_view.creature_at(tile)?;
            if disposition(target, player) != Disposition::Peaceful {
                return None;
            }
            let question = format!("Really attack the {}?", target.kind.name);
            confirm(&question, "It means you no harm.")
        }
        _ => None,
    }
}

/// Returns why eating from a stack would be harmful or wasteful, if it would.
pub(super) fn reason_not_to_eat(
    player_view: &PlayerView,
    stack: ItemStack,
) -> Option<&'static str> {
    let content = player_view.content;
    let object = stack.object;
    let is_harmful = |effect| match effect {
        CellEffect::Dose(dose) => {
            dose > 0
                && player_view.player.body.dose.saturating_add_signed(dose)
                    >= content.rules.sickening_dose
        }
        CellEffect::Hurt(_)
        | CellEffect::Poison(_)
        | CellEffect::Stun(_)
        | CellEffect::Blast(..)
        | CellEffect::Kindle => true,
        _ => false,
    };
    let food = object.food(content);
    let has_little_food = food > 0 && !content[object.kind].all_flags().contains(CellFlags::FOOD);
    if player_view.player.nourishment(object) == 0 {
        Some("It is not food, and will not go down.")
    } else if object.is_lit || (stack.is_equipped && food == 0) {
        Some("You are using it.")
    } else if object.eating_effects(content).any(is_harmful) {
        Some("It would make you ill.")
    } else if has_little_food && object.item(content).on_eaten.is_empty() {
        Some("There is hardly any food in it.")
    } else {
        None
    }
}
