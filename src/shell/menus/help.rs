//! How to play each game.

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, Known, ReplaceScreen, Screen},
    stack::Menus,
};
use crate::{
    games::GAMES,
    grid::{kind::GameKind, seats::Seat},
    view::{
        canvas::Icon,
        party::{self, Pose},
        skins::skin_of,
        ui::{Layout, Tone},
    },
};

/// Opens with the cursor on that game's tab.
pub(super) fn open(In(kind): In<&'static GameKind>, mut menus: ResMut<Menus>) {
    menus.push_at(
        GAMES
            .iter()
            .position(|other| other.id == kind.id)
            .unwrap_or(0),
        screen(kind),
    );
}

fn screen(kind: &'static GameKind) -> impl BuildScreen {
    move |known: &Known, _| {
        let (mut page, skin) = (
            Screen::new(Layout::Wide, format!("How to play {}", kind.title)),
            skin_of(kind),
        );
        for (number, &(icon, text)) in skin.lessons.iter().enumerate() {
            let by_touch = skin
                .touch_lessons
                .iter()
                .find(|lesson| lesson.0 == number && known.controls.is_by_touch());
            let text = by_touch.map_or(text, |lesson| lesson.1);
            page.pictured_note(
                icon,
                Tone::Plain,
                known
                    .controls
                    .with_keys(&known.settings.bindings, skin, text),
            );
        }
        if let Some(together) = skin.together.filter(|_| !kind.is_for_parties) {
            let icon = Icon::of(party::picture(Seat::FIRST, Pose::Cheering));
            page.pictured_note(icon, Tone::Plain, format!("In a party: {together}"));
        }
        page.game_tabs(GAMES.iter().copied(), kind, |other| {
            ReplaceScreen::with(screen(other))
        });
        page.with_back_row()
    }
}
