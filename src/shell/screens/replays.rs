//! The list of recorded games.

use bevy::prelude::*;

use crate::{
    games::game_named,
    grid::{replay::Replay, source::printable},
    shell::{
        chrome::length_of,
        menu::{self, Screen},
        storage::{GameId, Store, replays},
        viewer,
    },
    view::{
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(super) fn open(world: &mut World) {
    let describe = |(id, replay): (GameId, Replay)| {
        let (length, date) =
            (length_of(game_named(&replay.game), replay.keys().len()), id.local_time().format("%F %R"));
        (id, printable(&replay.title), format!("{}  ·  {length}  ·  {date}", points(replay.score)))
    };
    let rows: Vec<_> = world.resource::<Store>().replays().map(describe).collect();
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Wide, "Replays");
        if rows.is_empty() {
            screen.note(Tone::Plain, "None yet. Every game is recorded as you play it.");
        }
        for (id, title, details) in &rows {
            let path = world.resource::<Store>().replay_path(*id);
            screen.row(title).value(details).on_select(move |world| viewer::start_checked(world, replays::open(&path)));
        }
        screen.caption(format!("The latest {} are kept, and every one behind a high score.", replays::KEPT));
        screen.with_back_row()
    });
}
