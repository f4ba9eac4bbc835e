//! The one numbered prompt, through which every choice is made.

use bevy::prelude::*;

use super::{
    choices::{PromptChoice, current_page, has_pending_mutation},
    confirmation::risk,
    grammar::capitalised,
    item_text::{
        comparison, fighting_figures, is_spare_gear, item_facts, mutation_facts, named, stack_label,
    },
    player_view::PlayerView,
    prompt_state::{PromptKind, PromptState},
};
use crate::{
    games::eschaton::turn::events::{ActorEvent, TurnEvent},
    grid::sim::tick::Status,
};

pub(crate) struct PromptContents {
    pub topic: PromptKind,
    pub text: String,
    /// What is said before the choices.
    pub notes: Vec<String>,
    /// For the keys from 1 up.
    pub choices: Vec<PromptChoice>,
}

pub(crate) fn open_prompt(viewpoint: &PlayerView) -> Option<PromptContents> {
    let (topic, me, content) = (
        viewpoint.prompt.topic?,
        &viewpoint.player,
        viewpoint.content,
    );
    let plain = |text: &str| (text.to_owned(), Vec::new());
    let (text, notes) = match topic {
        PromptKind::Get => plain("Take what?"),
        PromptKind::Drop => plain("Drop what?"),
        PromptKind::Use => plain("Use what?"),
        PromptKind::Eat => (
            "Eat what?".to_owned(),
            vec![format!(
                "Food {} of {}.",
                me.body.food, content.rules.stomach
            )],
        ),
        PromptKind::Equip => plain("Equip what?"),
        PromptKind::Remove => plain("Remove what?"),
        PromptKind::Throw => plain("Throw what?"),
        PromptKind::Target(_) => plain("At what?"),
        PromptKind::Direction(_) => plain("Which way?"),
        PromptKind::Cursor(..) => plain("Where?"),
        PromptKind::Fire(_) => plain("Really step into the fire?"),
        PromptKind::Inventory => plain("Inventory"),
        PromptKind::Mutation => plain("Which mutation?"),
        PromptKind::Fork => plain("Which way down?"),
        PromptKind::Sure(action) => {
            risk(viewpoint, action).map(|(text, reason)| (text, vec![reason.to_owned()]))?
        }
        PromptKind::Item(slot) => {
            let held = me.inventory.get(slot)?;
            let notes = [
                content[held.thing.kind].about.clone(),
                item_facts(held.thing, content),
            ];
            let notes = notes
                .into_iter()
                .chain(is_spare_gear(held, content).then(|| comparison(me, held.thing)));
            (
                capitalised(&stack_label(held, content)),
                notes.filter(|note| !note.is_empty()).collect(),
            )
        }
        PromptKind::Body => {
            let mutations = me
                .body
                .mutations(content)
                .map(|mutation| named(&mutation.name, &mutation_facts(mutation)));
            (
                "Your body".to_owned(),
                [fighting_figures(me)]
                    .into_iter()
                    .chain(mutations)
                    .collect(),
            )
        }
    };
    Some(PromptContents {
        topic,
        text,
        notes,
        choices: current_page(viewpoint),
    })
}

/// Whether to offer a waiting mutation unasked: when it comes, and again in her own body or in a new zone.
pub(crate) fn is_time_to_mutate(world: &World) -> bool {
    let is_cue = |news: &TurnEvent| match news {
        TurnEvent::Of(
            who,
            ActorEvent::Stirred
            | ActorEvent::Returned
            | ActorEvent::EnteredZone
            | ActorEvent::Mutated(_),
        ) => who.role.is_player(),
        _ => false,
    };
    world
        .resource::<Messages<TurnEvent>>()
        .iter_current_update_messages()
        .any(is_cue)
        && *world.resource::<Status>() == Status::Playing
        && has_pending_mutation(&PlayerView::of(world))
}

pub(crate) fn offer_mutation(mut asking: ResMut<PromptState>) {
    *asking = PromptState {
        topic: Some(PromptKind::Mutation),
        page: 0,
    };
}
