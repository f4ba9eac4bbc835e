//! How to play each game.

use bevy::prelude::*;

use super::cycled;
use crate::{
    games::GAMES,
    grid::kind::GameKind,
    shell::{
        controls::{Action, Controls},
        menu::{self, Screen},
        storage::settings::Settings,
    },
    view::{skin_of, ui::Layout},
};

pub(in crate::shell) fn open(world: &mut World, kind: &'static GameKind) {
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Wide, format!("How to play {}", kind.title));
        for &(icon, text) in skin_of(kind).lessons {
            screen.lesson(icon, &with_keys(world, text));
        }
        screen.row("Game").value(kind.title).on_turn(move |world, step| {
            let index = GAMES.iter().position(|known| known.id == kind.id).unwrap_or(0);
            menu::close(world);
            open(world, GAMES[cycled(index, step, GAMES.len())]);
        });
        screen.with_back_row()
    });
}

fn with_keys(world: &World, lesson: &str) -> String {
    let (controls, bindings) = (world.resource::<Controls>(), &world.resource::<Settings>().bindings);
    Action::all().fold(lesson.to_owned(), |lesson, info| {
        let key = controls.prompt(bindings, info.action);
        lesson.replace(&format!("{{{}}}", info.action.0), if key.is_empty() { info.label } else { &key })
    })
}
