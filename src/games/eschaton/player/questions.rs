//! The one numbered prompt, through which every choice is made.

use bevy::prelude::*;

use super::{
    choices::{Choice, is_owed_a_mutation, page},
    facts::{
        comparison, fighting_figures, is_spare_gear, item_facts, label, mutation_facts, named,
    },
    risks::risk,
    topics::{Asking, Topic},
    viewpoint::Viewpoint,
    words::capitalised,
};
use crate::games::eschaton::turn::news::{Deed, News};
use crate::grid::tick::Status;

pub(crate) struct Question {
    pub topic: Topic,
    pub text: String,
    /// What is said before the choices.
    pub notes: Vec<String>,
    /// For the keys from 1 up.
    pub choices: Vec<Choice>,
}

pub(crate) fn open_question(viewpoint: &Viewpoint) -> Option<Question> {
    let (topic, me, content) = (viewpoint.asking.topic?, &viewpoint.me, viewpoint.content);
    let plain = |text: &str| (text.to_owned(), Vec::new());
    let (text, notes) = match topic {
        Topic::Get => plain("Take what?"),
        Topic::Drop => plain("Drop what?"),
        Topic::Use => plain("Use what?"),
        Topic::Eat => (
            "Eat what?".to_owned(),
            vec![format!(
                "Food {} of {}.",
                me.body.food, content.rules.stomach
            )],
        ),
        Topic::Equip => plain("Equip what?"),
        Topic::Remove => plain("Remove what?"),
        Topic::Throw => plain("Throw what?"),
        Topic::Target(_) => plain("At what?"),
        Topic::Direction(_) => plain("Which way?"),
        Topic::Cursor(..) => plain("Where?"),
        Topic::Fire(_) => plain("Really step into the fire?"),
        Topic::Inventory => plain("Inventory"),
        Topic::Mutation => plain("Which mutation?"),
        Topic::Fork => plain("Which way down?"),
        Topic::Sure(action) => {
            risk(viewpoint, action).map(|(text, reason)| (text, vec![reason.to_owned()]))?
        }
        Topic::Item(slot) => {
            let held = me.pack.get(slot)?;
            let notes = [
                content[held.thing.kind].about.clone(),
                item_facts(held.thing, content),
            ];
            let notes = notes
                .into_iter()
                .chain(is_spare_gear(held, content).then(|| comparison(me, held.thing)));
            (
                capitalised(&label(held, content)),
                notes.filter(|note| !note.is_empty()).collect(),
            )
        }
        Topic::Body => {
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
    Some(Question {
        topic,
        text,
        notes,
        choices: page(viewpoint),
    })
}

/// Whether to offer a waiting mutation unasked: when it comes, and again in her own body or in a new zone.
pub(crate) fn is_time_to_mutate(world: &World) -> bool {
    let is_cue = |news: &News| match news {
        News::Of(who, Deed::Stirred | Deed::Returned | Deed::EnteredZone | Deed::Mutated(_)) => {
            who.role.is_player()
        }
        _ => false,
    };
    world
        .resource::<Messages<News>>()
        .iter_current_update_messages()
        .any(is_cue)
        && *world.resource::<Status>() == Status::Playing
        && is_owed_a_mutation(&Viewpoint::of(world))
}

pub(crate) fn offer_mutation(mut asking: ResMut<Asking>) {
    *asking = Asking {
        topic: Some(Topic::Mutation),
        page: 0,
    };
}
