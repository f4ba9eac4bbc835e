//! Decides which actions are risky enough that the player must confirm them.

use super::{
    aiming::forecast_aim,
    grammar::{is_plural, list_creatures},
    player_view::PlayerView,
};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actor::{Actor, ActorRole},
        perception::{Disposition, disposition},
    },
    content::{CellEffect, CellFlags},
    items::inventory::ItemStack,
};

/// The text of a confirmation prompt.
pub(super) struct ActionConfirmation {
    pub question: String,
    pub reason: String,
}

impl ActionConfirmation {
    fn new(question: &str, reason: &str) -> Self {
        Self {
            question: question.to_owned(),
            reason: reason.to_owned(),
        }
    }
}

/// Returns what to ask before an action, if the action is possible and risky.
pub(super) fn confirmation_for(
    player_view: &PlayerView,
    action: ActorAction,
) -> Option<ActionConfirmation> {
    let player = &player_view.player;
    let confirm = |question: &str, reason: &str| Some(ActionConfirmation::new(question, reason));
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
            let forecast = forecast_aim(player_view, ability, target)?;
            let bystanders: Vec<&Actor> = forecast
                .victims
                .iter()
                .filter_map(|&tile| player_view.creature_at(tile))
                .filter(|victim| is_bystander(player, victim))
                .collect();
            if forecast.harms_player {
                let reason = if bystanders.is_empty() {
                    "You would be caught in it.".to_owned()
                } else {
                    let others = bystander_names(player_view, &bystanders);
                    format!("You would be caught in it, and so would {others}.")
                };
                confirm("Really aim so close?", &reason)
            } else if target == player.at && ability.range(player)? > 0 {
                confirm("Really aim at your own feet?", "Nobody else is there.")
            } else {
                confirm_attack_on(player_view, &bystanders)
            }
        }
        ActorAction::Attack(tile) => {
            let target = player_view.creature_at(tile)?;
            let bystander = is_bystander(player, target).then_some(target);
            confirm_attack_on(player_view, bystander.as_slice())
        }
        _ => None,
    }
}

/// Returns whether the player is unlikely to mean to hit a creature.
fn is_bystander(player: &Actor, creature: &Actor) -> bool {
    // A host may hit peaceful creatures freely, because their grudge is not against the hero.
    if player.role == ActorRole::Host {
        return creature.role == ActorRole::EmptyBody;
    }
    disposition(creature, player) == Disposition::Peaceful
}

fn bystander_names(player_view: &PlayerView, bystanders: &[&Actor]) -> String {
    if player_view.player.role == ActorRole::Host {
        return "your own body".to_owned();
    }
    let kinds = bystanders.iter().map(|creature| creature.kind_id);
    list_creatures(kinds, player_view.content)
}

/// Returns what to ask before hitting these bystanders, or `None` if there are none.
fn confirm_attack_on(
    player_view: &PlayerView,
    bystanders: &[&Actor],
) -> Option<ActionConfirmation> {
    let reason = match bystanders {
        [] => return None,
        [only] if only.role == ActorRole::EmptyBody => "If it dies, so do you.",
        [only] if !is_plural(only.kind) => "It means you no harm.",
        _ => "They mean you no harm.",
    };
    let question = format!(
        "Really attack {}?",
        bystander_names(player_view, bystanders)
    );
    Some(ActionConfirmation::new(&question, reason))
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
