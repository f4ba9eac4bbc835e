//! Presents the game's prompts to the shell, as a list beside the map or as a cursor on the map.

use crate::{
    games::eschaton::{
        actors::{
            action::Ability,
            perception::{Disposition, disposition},
        },
        player::{
            aiming::{cursor_bounds, targets_in_range},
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

/// Returns the open prompt as a list of options, unless it is a targeting prompt.
pub(super) fn choice_prompt(game: &Game) -> Option<ChoicePrompt> {
    let view = PlayerView::of(game.world());
    if view.prompt.aimed_ability().is_some() {
        return None;
    }
    let prompt = open_prompt(&view)?;
    let mut choices = Vec::new();
    for (index, choice) in prompt.choices.into_iter().enumerate() {
        choices.push(PromptOption {
            key: keys::for_choice(index),
            label: format!("{}  {}", index + 1, choice.label),
            detail: choice.detail,
        });
    }
    if prompt.kind == PromptKind::Inventory {
        add_body_option(&view, &mut choices);
    }
    let (cancel, cancel_label) = match prompt.kind {
        // A confirmation has "No" among its choices already.
        PromptKind::ConfirmFire(_) | PromptKind::Confirm(_) => (keys::CANCEL, None),
        PromptKind::Item(_) | PromptKind::Body => (keys::INVENTORY, Some("0  Back")),
        PromptKind::Inventory => (keys::CANCEL, Some("0  Close")),
        PromptKind::Mutation => (keys::CANCEL, Some("0  Later")),
        _ => (keys::CANCEL, Some("0  Cancel")),
    };
    if let Some(label) = cancel_label {
        choices.push(PromptOption {
            key: cancel,
            label: label.to_owned(),
            detail: String::new(),
        });
    }
    Some(ChoicePrompt {
        text: prompt.text,
        notes: prompt.notes,
        choices,
        cancel,
        is_warning: matches!(
            prompt.kind,
            PromptKind::ConfirmFire(_) | PromptKind::Confirm(_) | PromptKind::Mutation
        ),
        opened_by: (prompt.kind == PromptKind::Inventory).then_some("inventory"),
    })
}

/// Adds the option that leads from the inventory to the mutations, which have no key in the window.
fn add_body_option(view: &PlayerView, options: &mut Vec<PromptOption>) {
    let mutations = view.player.body.mutations(view.content);
    let names: Vec<&str> = mutations.map(|mutation| mutation.name.as_str()).collect();
    let option = |label: &str| PromptOption {
        key: keys::MUTATIONS,
        label: label.to_owned(),
        detail: names.join(", "),
    };
    if has_pending_mutation(view) {
        options.insert(0, option("Choose a mutation"));
    } else {
        options.push(option("Your body"));
    }
}

/// Returns the open targeting prompt, if there is one. Enemies are offered before other creatures.
pub(super) fn target_prompt(game: &Game) -> Option<TargetPrompt> {
    let view = PlayerView::of(game.world());
    let ability = view.prompt.aimed_ability()?;
    let mut targets: Vec<_> = targets_in_range(&view, ability).collect();
    targets.sort_by_key(|target| disposition(target, &view.player) != Disposition::Hostile);
    Some(TargetPrompt {
        bounds: cursor_bounds(&view, ability),
        targets: targets.iter().map(|target| target.at).collect(),
        confirm_label: match ability {
            Ability::Throw(_) => "Throw",
            _ => "Use",
        },
        cancel: keys::CANCEL,
    })
}
