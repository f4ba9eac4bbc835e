//! The text of the numbered prompt through which the player makes every choice.

use bevy::prelude::*;

use super::{
    choices::{PromptChoice, current_page, has_pending_mutation},
    confirmation::confirmation_for,
    item_text::{
        combat_stats_text, equipment_comparison, is_spare_gear, item_stats_text, mutation_text,
        name_and_description, stack_label,
    },
    player_view::PlayerView,
    prompt_state::{PromptKind, PromptState},
};
use crate::{
    games::eschaton::turn::events::{ActorEvent, TurnEvent},
    grid::{level::text::capitalise, sim::tick::Status},
};

/// Everything that an open prompt shows.
pub(crate) struct PromptContents {
    pub kind: PromptKind,
    pub text: String,
    /// The lines between the text and the choices.
    pub notes: Vec<String>,
    /// The choices for the keys from 1 up.
    pub choices: Vec<PromptChoice>,
}

/// Returns the prompt that is open, if there is one.
pub(crate) fn open_prompt(player_view: &PlayerView) -> Option<PromptContents> {
    let kind = player_view.prompt.kind?;
    let player = &player_view.player;
    let content = player_view.content;
    let mut notes = Vec::new();
    let text = match kind {
        PromptKind::Get => "Take what?".to_owned(),
        PromptKind::Drop => "Drop what?".to_owned(),
        PromptKind::Use => "Use what?".to_owned(),
        PromptKind::Eat => {
            notes.push(format!(
                "Food {} of {}.",
                player.body.food, content.rules.max_food
            ));
            "Eat what?".to_owned()
        }
        PromptKind::Equip => "Equip what?".to_owned(),
        PromptKind::Remove => "Remove what?".to_owned(),
        PromptKind::Throw => "Throw what?".to_owned(),
        PromptKind::Target(_) => "At what?".to_owned(),
        PromptKind::Direction(_) => "Which way?".to_owned(),
        PromptKind::Cursor(..) => "Where?".to_owned(),
        PromptKind::ConfirmFire(_) => "Really step into the fire?".to_owned(),
        PromptKind::Inventory => "Inventory".to_owned(),
        PromptKind::Mutation => "Which mutation?".to_owned(),
        PromptKind::Fork => "Which way down?".to_owned(),
        PromptKind::Confirm(action) => {
            let confirmation = confirmation_for(player_view, action)?;
            notes.push(confirmation.reason);
            confirmation.question
        }
        PromptKind::Item(slot) => {
            let stack = player.inventory.get(slot)?;
            let about = &content[stack.object.kind].about;
            if !about.is_empty() {
                notes.push(about.clone());
            }
            notes.push(item_stats_text(stack.object, content));
            if is_spare_gear(stack, content) {
                notes.push(equipment_comparison(player, stack.object));
            }
            capitalise(&stack_label(stack, content))
        }
        PromptKind::Body => {
            notes.push(combat_stats_text(player));
            for mutation in player.body.mutations(content) {
                notes.push(name_and_description(
                    &mutation.name,
                    &mutation_text(mutation),
                ));
            }
            "Your body".to_owned()
        }
    };
    Some(PromptContents {
        kind,
        text,
        notes,
        choices: current_page(player_view),
    })
}

/// Returns whether to offer a pending mutation unasked. It is offered when it first comes, and
/// again after another mutation, after a possession and in a new zone.
pub(crate) fn should_offer_mutation(world: &World) -> bool {
    let is_reminder = |event: &TurnEvent| match event {
        TurnEvent::Actor(
            actor,
            ActorEvent::MutationPending
            | ActorEvent::ReturnedToBody
            | ActorEvent::EnteredZone
            | ActorEvent::Mutated(_),
        ) => actor.role.is_player(),
        _ => false,
    };
    let events = world.resource::<Messages<TurnEvent>>();
    events.iter_current_update_messages().any(is_reminder)
        && *world.resource::<Status>() == Status::Playing
        && has_pending_mutation(&PlayerView::of(world))
}

pub(crate) fn offer_mutation(mut prompt: ResMut<PromptState>) {
    *prompt = PromptState {
        kind: Some(PromptKind::Mutation),
        page: 0,
    };
}
