//! The high-score tables.

use bevy::prelude::*;

use super::cycled;
use crate::{
    grid::source::printable,
    shell::{
        menu::{self, Screen},
        storage::{GameId, Store, replays, scores::Ledger},
        viewer,
    },
    view::{
        theme::grouped,
        ui::{Layout, Tone},
    },
};

/// Opens at the score of the game `showing`, if it has one.
pub(super) fn open(world: &mut World, showing: Option<GameId>) {
    world.resource_scope(|world, mut ledger: Mut<Ledger>| ledger.refresh(world.resource()));
    let found = showing.and_then(|id| world.resource::<Ledger>().scores.find(id));
    let (table, cursor) = found.map_or((0, 0), |(table, place)| (table, place + 1));
    open_table(world, table, cursor);
}

fn open_table(world: &mut World, index: usize, cursor: usize) {
    menu::open_at(world, cursor, move |world, _| {
        let mut screen = Screen::new(Layout::Wide, "High scores");
        let tables = &world.resource::<Ledger>().scores.tables;
        let Some(table) = tables.get(index) else {
            screen.note(Tone::Plain, "None yet. Finish a game, and yours will be the first.");
            return screen.with_back_row();
        };
        let count = tables.len();
        screen.row(printable(&table.heading())).value(format!("{} of {count}", index + 1)).on_turn(
            move |world, step| {
                menu::close(world);
                open_table(world, cycled(index, step, count), 0);
            },
        );
        for (entry, rank) in table.entries.iter().zip(1..) {
            let replay = if entry.has_replay { "  ▶" } else { "" };
            screen.row(format!("{rank}.  {}{}", printable(&entry.name), entry.speed_mark()));
            screen.value(format!("{}   ·   {}{replay}", grouped(entry.score), printable(&entry.date)));
            if entry.has_replay {
                let path = world.resource::<Store>().replay_path(entry.id);
                screen.on_select(move |world| viewer::start_checked(world, replays::open(&path)));
            }
        }
        screen.caption("Select a score marked ▶ to watch its replay.");
        screen.with_back_row()
    });
}
