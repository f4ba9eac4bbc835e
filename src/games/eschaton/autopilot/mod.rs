//! The autopilot. It keeps no state, and it knows only what a [`PlayerView`] shows.

mod choices;
mod combat;
mod exploration;
mod inventory;

use super::{
    actors::{
        action::{Ability, ActorAction, ItemAction},
        actor::ActorRole,
    },
    player::{
        choices::{PromptChoice, all_choices, current_page},
        keys,
        player_view::PlayerView,
        prompt_state::{PlayerCommand, PromptKind},
    },
};
use crate::grid::sim::tick::Key;

/// Returns the next key. An action that needs prompts is decided again for each of its keys.
pub(super) fn choose_key(player_view: &PlayerView) -> Key {
    key_for_action(player_view, decide(player_view))
}

/// Tries each behaviour in order of urgency.
fn decide(player_view: &PlayerView) -> ActorAction {
    if player_view.player.role == ActorRole::Host {
        return combat::fight_as_host(player_view);
    }
    choices::choose_mutation(player_view)
        .or_else(|| exploration::escape_fire(player_view))
        .or_else(|| combat::fight(player_view))
        .or_else(|| combat::attack_easy_target(player_view))
        .or_else(|| inventory::manage_inventory(player_view))
        .or_else(|| exploration::rest(player_view))
        .or_else(|| exploration::explore_or_descend(player_view))
        .unwrap_or(ActorAction::Wait)
}

/// Returns the next key on the way to an action: its command key, or the answer to the open prompt.
fn key_for_action(player_view: &PlayerView, action: ActorAction) -> Key {
    let Some(prompt) = player_view.prompt.kind else {
        return command_key(player_view, action);
    };
    let leads_to_action = |choice: &PromptChoice| match (choice.command, action) {
        (
            PlayerCommand::OpenPrompt(PromptKind::Target(offered)),
            ActorAction::UseAbility(ability, _),
        ) => offered == ability,
        (PlayerCommand::Do(offered) | PlayerCommand::DoConfirmed(offered), _) => offered == action,
        _ => false,
    };
    let page = current_page(player_view);
    if let Some(index) = page.iter().position(leads_to_action) {
        return keys::for_choice(index);
    }
    // The last choice of a full page turns to the next page.
    if all_choices(player_view, prompt).iter().any(leads_to_action) {
        return keys::for_choice(page.len() - 1);
    }
    // Waiting closes the prompt and passes a turn, so an unexpected prompt cannot stall the run.
    Key::NONE
}

fn command_key(player_view: &PlayerView, action: ActorAction) -> Key {
    match action {
        ActorAction::Wait | ActorAction::RaiseAlarm => Key::NONE,
        ActorAction::Step(step) => keys::for_step(step),
        ActorAction::Attack(tile) => keys::for_step((tile - player_view.player.at).signum()),
        ActorAction::Item(ItemAction::Get(_)) => keys::GET,
        ActorAction::Item(ItemAction::Drop(_)) => keys::DROP,
        ActorAction::Item(ItemAction::Eat(_) | ItemAction::EatFromFloor(_)) => keys::EAT,
        ActorAction::Item(ItemAction::Equip(_)) => keys::EQUIP,
        ActorAction::Item(ItemAction::Remove(_)) => keys::REMOVE,
        ActorAction::UseAbility(Ability::Throw(_), _) => keys::THROW,
        ActorAction::Item(ItemAction::ToggleLamp(_))
        | ActorAction::UseAbility(..)
        | ActorAction::EndPossession => keys::USE,
        ActorAction::Descend { .. } => keys::STAIRS,
        ActorAction::Mutate(_) => keys::MUTATIONS,
    }
}
