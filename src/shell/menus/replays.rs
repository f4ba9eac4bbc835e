//! The list of recorded games.

use bevy::prelude::*;

use super::{
    screen::{Known, Screen},
    stack::Menus,
};
use crate::{
    games::game_named,
    grid::{replay::Replay, source::printable},
    shell::{
        hud::length_of,
        play::WatchReplayFile,
        storage::{GameId, Store, replays},
    },
    view::{
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(super) fn open(mut menus: ResMut<Menus>, store: Res<Store>) {
    let describe = |(id, replay): (GameId, Replay)| {
        let (length, date) =
            (length_of(game_named(&replay.game), replay.keys().len()), id.local_time().format("%F %R"));
        (id, printable(&replay.title), format!("{}  ·  {length}  ·  {date}", points(replay.score)))
    };
    let rows: Vec<_> = store.replays().map(describe).collect();
    menus.push(move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "Replays");
        if rows.is_empty() {
            screen.note(Tone::Plain, "None yet. Every game is recorded as you play it.");
        }
        for (id, title, details) in &rows {
            screen.row(title).value(details).sends(WatchReplayFile(known.store.replay_path(*id)));
        }
        screen.caption(format!("The latest {} are kept, and every one behind a high score.", replays::KEPT));
        screen.with_back_row()
    });
}
