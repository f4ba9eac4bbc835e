//! Fills in a game's own text beside and under the board, such as a message log or a hint.

use bevy::prelude::*;

use super::visibility::is_hud_visible;
use crate::{
    grid::level::text::printable,
    shell::mode::FrameSystems,
    view::{
        feedback::PauseKind,
        stage::StagedGame,
        theme::GOLD,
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
    current: Single<(Entity, &StagedGame)>,
    menu: Res<MenuPanel>,
    mut shown_panels: ResMut<TextPanels>,
    mut cached_inputs: Local<Option<SkinTextInputs>>,
    mut cached_skin_text: Local<TextPanels>,
) {
    let (entity, staged) = *current;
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
    if let Some(reason) = &staged.stop_reason {
        panels.footer.push(TextLine::new(printable(reason), GOLD));
    }
    let page = menu.0.as_ref();
    panels.has_docked_page = page.is_some_and(|page| page.layout == PageLayout::Dock);
    shown_panels.set_if_neq(panels);
}
