//! The game's questions, as a page beside the map or as a cursor on it.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::{
            action::Ability,
            perception::{Disposition, disposition},
        },
        player::{
            aiming::{bounds, targets},
            choices::has_pending_mutation,
            keys,
            player_view::PlayerView,
            prompt::open_prompt,
            prompt_state::PromptKind,
        },
    },
    grid::sim::game::Game,
    view::skins::turn_actions::{ChoicePrompt, PromptOption, TargetPrompt},
};

pub(super) fn question(game: &Game) -> Option<ChoicePrompt> {
    let view = PlayerView::of(game.world());
    let open = open_prompt(&view).filter(|open| open.topic.ability().is_none())?;
    let numbered = open
        .choices
        .into_iter()
        .enumerate()
        .map(|(index, choice)| PromptOption {
            key: keys::for_choice(index),
            label: format!("{}  {}", index + 1, choice.label),
            detail: choice.detail,
        });
    let mut choices: Vec<PromptOption> = numbered.collect();
    if open.topic == PromptKind::Inventory {
        let had: Vec<&str> = view
            .player
            .body
            .mutations(view.content)
            .map(|mutation| mutation.name.as_str())
            .collect();
        let (place, label) = if has_pending_mutation(&view) {
            (0, "Choose a mutation")
        } else {
            (choices.len(), "Your body")
        };
        choices.insert(
            place,
            PromptOption {
                key: keys::MUTATIONS,
                label: label.to_owned(),
                detail: had.join(", "),
            },
        );
    }
    let (cancel, way_out) = match open.topic {
        PromptKind::Fire(_) | PromptKind::Sure(_) => (keys::CANCEL, None),
        PromptKind::Item(_) | PromptKind::Body => (keys::INVENTORY, Some("0  Back")),
        PromptKind::Inventory => (keys::CANCEL, Some("0  Close")),
        PromptKind::Mutation => (keys::CANCEL, Some("0  Later")),
        _ => (keys::CANCEL, Some("0  Never mind")),
    };
    choices.extend(way_out.map(|label| PromptOption {
        key: cancel,
        label: label.to_owned(),
        detail: String::new(),
    }));
    Some(ChoicePrompt {
        text: open.text,
        notes: open.notes,
        choices,
        cancel,
        is_warning: matches!(
            open.topic,
            PromptKind::Fire(_) | PromptKind::Sure(_) | PromptKind::Mutation
        ),
        opened_by: (open.topic == PromptKind::Inventory).then_some("inventory"),
    })
}

pub(super) fn aim(game: &Game) -> Option<TargetPrompt> {
    let view = PlayerView::of(game.world());
    let means = view.prompt.topic?.ability()?;
    let mut others: Vec<_> = targets(&view, means).collect();
    others.sort_by_key(|other| disposition(other, &view.player) != Disposition::Hostile);
    Some(TargetPrompt {
        bounds: bounds(&view, means),
        targets: others.iter().map(|other| other.at).collect(),
        confirm_label: if matches!(means, Ability::Throw(_)) {
            "Throw"
        } else {
            "Use"
        },
        cancel: keys::CANCEL,
    })
}
