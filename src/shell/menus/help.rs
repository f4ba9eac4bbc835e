//! How to play each game.

use super::{
    cycled,
    screen::{BuildScreen, Known, ReplaceScreen, Screen},
};
use crate::{
    games::GAMES,
    grid::kind::GameKind,
    shell::input::Action,
    view::{skins::skin_of, ui::Layout},
};

pub(super) fn screen(kind: &'static GameKind) -> impl BuildScreen {
    move |known: &Known, _| {
        let mut page = Screen::new(Layout::Wide, format!("How to play {}", kind.title));
        for &(icon, text) in skin_of(kind).lessons {
            page.lesson(icon, &with_keys(known, text));
        }
        page.row("Game").value(kind.title).on_turn(move |step| {
            let index = GAMES.iter().position(|other| other.id == kind.id).unwrap_or(0);
            ReplaceScreen::with(screen(GAMES[cycled(index, step, GAMES.len())]))
        });
        page.with_back_row()
    }
}

fn with_keys(known: &Known, lesson: &str) -> String {
    Action::all().fold(lesson.to_owned(), |lesson, info| {
        let key = known.controls.prompt(&known.settings.bindings, info.action);
        lesson.replace(&format!("{{{}}}", info.action.0), if key.is_empty() { info.label } else { &key })
    })
}
