//! The "How to play" screen, which has a tab for each game.

use bevy::prelude::*;

use crate::{
    games::GAMES,
    grid::{level::game_kind::GameKind, sim::seats::Seat},
    shell::{
        input::InputAction,
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            shortcut::PageShortcut,
            stack::MenuStack,
        },
    },
    view::{
        assets::Icon,
        rendering::party::{self, DuckPose},
        skins::skin_of,
        ui::{NoteStyle, PageLayout},
    },
};

/// Opens a game's instructions, with the cursor on that game's tab.
pub(crate) fn open_how_to_play(In(kind): In<&'static GameKind>, mut menus: ResMut<MenuStack>) {
    push_how_to_play(&mut menus, kind, None);
}

/// Opens a game's instructions. The keys of the action `opened_by` close them again.
pub(crate) fn push_how_to_play(
    menus: &mut MenuStack,
    kind: &'static GameKind,
    opened_by: Option<InputAction>,
) {
    let tab = GAMES.iter().position(|other| other.id == kind.id);
    menus.push_at(tab.unwrap_or(0), how_to_play_screen(kind, opened_by));
}

fn how_to_play_screen(kind: &'static GameKind, opened_by: Option<InputAction>) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let skin = skin_of(kind);
        let bindings = &context.settings.bindings;
        let mut screen = Screen::new(PageLayout::Wide, format!("How to play {}", kind.title));
        for (index, &(icon, usual_text)) in skin.tips.iter().enumerate() {
            // A tip that names keys can have another wording for touch screens.
            let touch_tip = skin.touch_tips.iter().find(|(tip, _)| *tip == index);
            let template = match touch_tip {
                Some(&(_, touch_text)) if context.input.is_using_touch() => touch_text,
                _ => usual_text,
            };
            let text = context.input.fill_in_keys(bindings, skin, template);
            screen.note_with_icon(icon, NoteStyle::Plain, text);
        }
        // A party-only game's tips already explain its multiplayer rules.
        if let Some(help) = skin.multiplayer_help
            && !kind.is_party_only
        {
            let icon = Icon::new(party::duck_sprite(Seat::FIRST, DuckPose::Cheering));
            screen.note_with_icon(icon, NoteStyle::Plain, format!("In a party: {help}"));
        }
        if let Some(action) = opened_by {
            screen.close_on(PageShortcut::new(context, action));
        }
        screen.game_tabs(GAMES.iter().copied(), kind, |kind| {
            how_to_play_screen(kind, opened_by)
        });
        screen.with_back_button()
    }
}
