//! The game's questions, as a page beside the map or as a cursor on it.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::{
            action::Means,
            senses::{Disposition, disposition},
        },
        player::{
            aiming::{bounds, targets},
            choices::is_owed_a_mutation,
            keys,
            questions::open_question,
            topics::Topic,
            viewpoint::Viewpoint,
        },
    },
    grid::runner::Game,
    view::skins::turn_actions::{Aim, Choice, Question},
};

pub(super) fn question(game: &Game) -> Option<Question> {
    let view = Viewpoint::of(game.world());
    let open = open_question(&view).filter(|open| open.topic.means().is_none())?;
    let numbered = open
        .choices
        .into_iter()
        .enumerate()
        .map(|(index, choice)| Choice {
            key: keys::for_choice(index),
            label: format!("{}  {}", index + 1, choice.label),
            detail: choice.detail,
        });
    let mut choices: Vec<Choice> = numbered.collect();
    if open.topic == Topic::Inventory {
        let had: Vec<&str> = view
            .me
            .body
            .mutations(view.content)
            .map(|mutation| mutation.name.as_str())
            .collect();
        let (place, label) = if is_owed_a_mutation(&view) {
            (0, "Choose a mutation")
        } else {
            (choices.len(), "Your body")
        };
        choices.insert(
            place,
            Choice {
                key: keys::MUTATIONS,
                label: label.to_owned(),
                detail: had.join(", "),
            },
        );
    }
    let (cancel, way_out) = match open.topic {
        Topic::Fire(_) | Topic::Sure(_) => (keys::CANCEL, None),
        Topic::Item(_) | Topic::Body => (keys::INVENTORY, Some("0  Back")),
        Topic::Inventory => (keys::CANCEL, Some("0  Close")),
        Topic::Mutation => (keys::CANCEL, Some("0  Later")),
        _ => (keys::CANCEL, Some("0  Never mind")),
    };
    choices.extend(way_out.map(|label| Choice {
        key: cancel,
        label: label.to_owned(),
        detail: String::new(),
    }));
    Some(Question {
        text: open.text,
        notes: open.notes,
        choices,
        cancel,
        is_warning: matches!(
            open.topic,
            Topic::Fire(_) | Topic::Sure(_) | Topic::Mutation
        ),
        opened_by: (open.topic == Topic::Inventory).then_some("inventory"),
    })
}

pub(super) fn aim(game: &Game) -> Option<Aim> {
    let view = Viewpoint::of(game.world());
    let means = view.asking.topic?.means()?;
    let mut others: Vec<_> = targets(&view, means).collect();
    others.sort_by_key(|other| disposition(other, &view.me) != Disposition::Hostile);
    Some(Aim {
        bounds: bounds(&view, means),
        targets: others.iter().map(|other| other.at).collect(),
        verb: if matches!(means, Means::Throw(_)) {
            "Throw"
        } else {
            "Use"
        },
        cancel: keys::CANCEL,
    })
}
