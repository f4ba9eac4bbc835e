//! A player for `sim --autopilot`. It keeps no notes, and is given only a [`Viewpoint`].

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
        choices::{PromptChoice, choices, current_page},
        keys,
        player_view::PlayerView,
        prompt_state::{PlayerCommand, PromptKind},
    },
};
use crate::grid::sim::tick::Key;

pub(super) fn choose_key(viewpoint: &PlayerView) -> Key {
    key_for(viewpoint, choose_action(viewpoint))
}

fn choose_action(viewpoint: &PlayerView) -> ActorAction {
    if viewpoint.player.role == ActorRole::Host {
        return combat::as_host(viewpoint);
    }
    choices::mutation(viewpoint)
        .or_else(|| exploration::leave_fire(viewpoint))
        .or_else(|| combat::fight(viewpoint))
        .or_else(|| combat::finish_off(viewpoint))
        .or_else(|| inventory::look_after(viewpoint))
        .or_else(|| exploration::rest(viewpoint))
        .or_else(|| exploration::press_on(viewpoint))
        .unwrap_or(ActorAction::Wait)
}

/// The next key on the way to `action`: the answer that leads to it, or else its command.
fn key_for(viewpoint: &PlayerView, action: ActorAction) -> Key {
    let command = match action {
        ActorAction::Wait | ActorAction::Cry => Key::NONE,
        ActorAction::Step(step) => keys::for_step(step),
        ActorAction::Strike(tile) => keys::for_step((tile - viewpoint.player.at).signum()),
        ActorAction::Handle(ItemAction::Get(_)) => keys::GET,
        ActorAction::Handle(ItemAction::Drop(_)) => keys::DROP,
        ActorAction::Handle(ItemAction::Eat(_) | ItemAction::Graze(_)) => keys::EAT,
        ActorAction::Handle(ItemAction::Equip(_)) => keys::EQUIP,
        ActorAction::Handle(ItemAction::Remove(_)) => keys::REMOVE,
        ActorAction::Apply(Ability::Throw(_), _) => keys::THROW,
        ActorAction::Handle(ItemAction::Switch(_))
        | ActorAction::Apply(..)
        | ActorAction::LetGo => keys::USE,
        ActorAction::Descend { .. } => keys::STAIRS,
        ActorAction::Mutate(_) => keys::MUTATIONS,
    };
    let Some(topic) = viewpoint.prompt.topic else {
        return command;
    };
    let leads_there = |choice: &PromptChoice| match (choice.answer, action) {
        (PlayerCommand::Ask(PromptKind::Target(offered)), ActorAction::Apply(means, _)) => {
            offered == means
        }
        (answer, _) => {
            answer == PlayerCommand::Do(action) || answer == PlayerCommand::Insist(action)
        }
    };
    let page = current_page(viewpoint);
    let later = choices(viewpoint, topic)
        .iter()
        .any(leads_there)
        .then(|| page.len() - 1);
    // A wait withdraws the question and passes a turn, so no misunderstanding can stop the clock.
    page.iter()
        .position(leads_there)
        .or(later)
        .map_or(Key::NONE, keys::for_choice)
}
