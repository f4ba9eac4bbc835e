//! The high-score tables.

use bevy::prelude::*;

use super::{
    cycled,
    screen::{BuildScreen, Known, ReplaceScreen, Screen},
    stack::Menus,
};
use crate::{
    grid::source::printable,
    shell::{
        play::WatchReplayFile,
        storage::{GameId, Store, scores::Ledger},
    },
    view::{
        theme::grouped,
        ui::{Layout, Tone},
    },
};

/// Opens at the score of the game `showing`, if it has one.
pub(super) fn open(
    In(showing): In<Option<GameId>>,
    mut menus: ResMut<Menus>,
    mut ledger: ResMut<Ledger>,
    store: Res<Store>,
) {
    ledger.refresh(&store);
    let found = showing.and_then(|id| ledger.scores.find(id));
    let (table, cursor) = found.map_or((0, 0), |(table, place)| (table, place + 1));
    menus.push_at(cursor, table_at(table));
}

fn table_at(index: usize) -> impl BuildScreen {
    move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "High scores");
        let tables = &known.ledger.scores.tables;
        let Some(table) = tables.get(index) else {
            screen.note(Tone::Plain, "None yet. Finish a game, and yours will be the first.");
            return screen.with_back_row();
        };
        let count = tables.len();
        screen.row(printable(&table.heading())).value(format!("{} of {count}", index + 1));
        screen.on_turn(move |step| ReplaceScreen::with(table_at(cycled(index, step, count))));
        for (entry, rank) in table.entries.iter().zip(1..) {
            let replay = if entry.has_replay { "  ▶" } else { "" };
            screen.row(format!("{rank}.  {}{}", printable(&entry.name), entry.speed_mark()));
            screen.value(format!("{}   ·   {}{replay}", grouped(entry.score), printable(&entry.date)));
            if entry.has_replay {
                screen.sends(WatchReplayFile(known.store.replay_path(entry.id)));
            }
        }
        screen.caption("Select a score marked ▶ to watch its replay.");
        screen.with_back_row()
    }
}
