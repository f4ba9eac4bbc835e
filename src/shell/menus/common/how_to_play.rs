//! How to play each game.

use bevy::prelude::*;

use crate::{
    games::GAMES,
    grid::{level::game_kind::GameKind, sim::seats::Seat},
    shell::menus::framework::{
        screen::{BuildScreen, MenuContext, ReplaceScreen, Screen},
        stack::MenuStack,
    },
    view::{
        rendering::{
            canvas::Icon,
            party::{self, DuckPose},
        },
        skins::skin_of,
        ui::{NoteStyle, PageLayout},
    },
};

/// Opens with the cursor on that game's tab.
pub(crate) fn open(In(kind): In<&'static GameKind>, mut menus: ResMut<MenuStack>) {
    menus.push_at(
        GAMES
            .iter()
            .position(|other| other.id == kind.id)
            .unwrap_or(0),
        screen(kind),
    );
}

fn screen(kind: &'static GameKind) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let (mut page, skin) = (
            Screen::new(PageLayout::Wide, format!("How to play {}", kind.title)),
            skin_of(kind),
        );
        for (number, &(icon, text)) in skin.tips.iter().enumerate() {
            let by_touch = skin
                .touch_tips
                .iter()
                .find(|lesson| lesson.0 == number && known.controls.is_using_touch());
            let text = by_touch.map_or(text, |lesson| lesson.1);
            page.note_with_icon(
                icon,
                NoteStyle::Plain,
                known
                    .controls
                    .fill_in_keys(&known.settings.bindings, skin, text),
            );
        }
        if let Some(together) = skin.multiplayer_help.filter(|_| !kind.is_party_only) {
            let icon = Icon::new(party::duck_sprite(Seat::FIRST, DuckPose::Cheering));
            page.note_with_icon(icon, NoteStyle::Plain, format!("In a party: {together}"));
        }
        page.game_tabs(GAMES.iter().copied(), kind, |other| {
            ReplaceScreen::with(screen(other))
        });
        page.with_back_row()
    }
}
