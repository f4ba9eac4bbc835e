//! Fills in a game's own text beside and under the board, such as a message log or a hint.

use bevy::prelude::*;

use super::visibility::is_hud_visible;
use crate::{
    grid::level::text::printable,
    shell::{
        input::{InputAction, InputState},
        mode::FrameSystems,
        play::TurnInput,
        storage::settings::Settings,
    },
    view::{
        feedback::PauseKind,
        stage::StagedGame,
        theme::{GOLD, SUCCESS},
        ui::{MenuPanel, PageLayout, TextLine, TextPanels},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_text_panels
            .run_if(is_hud_visible)
            .in_set(FrameSystems::Hud),
    );
}

/// Everything that a skin's text depends on.
#[derive(PartialEq)]
struct SkinTextInputs {
    /// Each new game is staged on a new entity.
    game: Entity,
    revision: u64,
    cursor_tile: Option<IVec2>,
}

fn update_text_panels(
    current: Single<(Entity, &StagedGame, Option<&TurnInput>)>,
    input: Res<InputState>,
    settings: Res<Settings>,
    menu: Res<MenuPanel>,
    mut shown_panels: ResMut<TextPanels>,
    mut cached_inputs: Local<Option<SkinTextInputs>>,
    mut cached_skin_text: Local<TextPanels>,
) {
    let (entity, staged, turn_input) = *current;
    // While a puzzle's turn is still animating, new text would give its outcome away.
    let pause = staged.feedback.current_pause();
    if pause.is_some_and(|pause| pause.kind == PauseKind::TurnAnimation) {
        return;
    }

    // Eschaton's text takes a lot of work, and stays the same on most frames.
    let inputs = Some(SkinTextInputs {
        game: entity,
        revision: staged.game.revision(),
        cursor_tile: staged.cursor_tile,
    });
    if *cached_inputs != inputs {
        *cached_skin_text = (staged.skin.text_panels)(&staged.game, staged.cursor_tile);
        *cached_inputs = inputs;
    }

    let mut panels = cached_skin_text.clone();
    if let Some(hint) = staged.hint_overlay() {
        panels.footer.clone_from(&hint.lines);
    }
    // A description of the cell under the cursor needs the whole footer.
    if let Some(turn_input) = turn_input
        && staged.cursor_tile.is_none()
        && menu.0.is_none()
    {
        let line = introduction(staged, turn_input, &input, &settings);
        panels.footer.extend(line);
    }
    if let Some(reason) = &staged.stop_reason {
        panels.footer.push(TextLine::new(printable(reason), GOLD));
    }
    let page = menu.0.as_ref();
    panels.has_docked_page = page.is_some_and(|page| page.layout == PageLayout::Dock);
    shown_panels.set_if_neq(panels);
}

/// Explains the most urgent action on the key bar that the player has not used yet.
fn introduction(
    staged: &StagedGame,
    turn_input: &TurnInput,
    input: &InputState,
    settings: &Settings,
) -> Option<TextLine> {
    let actions = staged.skin.turn_actions.as_ref()?;
    if turn_input.is_auto_moving() || staged.stop_reason.is_some() {
        return None;
    }
    let offer = (actions.offered_actions)(&staged.game)
        .into_iter()
        .filter(|offer| offer.key_bar_place.is_some() && offer.introduction.is_some())
        .find(|offer| !turn_input.used_actions.contains(&InputAction(offer.id)))?;
    let keys = input.command_prompt(&settings.bindings, InputAction(offer.id));
    let (label, sentence) = (offer.label, offer.introduction?);
    let text = match keys.is_empty() {
        true => format!("Tap {label} to {sentence}"),
        false => format!("Press {keys} to {sentence}"),
    };
    Some(TextLine::new(text, SUCCESS))
}
