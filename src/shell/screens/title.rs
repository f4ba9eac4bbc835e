//! The title screen, and the lists of games and of saved games behind it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{help, levels, replays, scores, settings};
use crate::{
    games::GAMES,
    grid::{level::Options, source::printable},
    shell::{
        attract::Backdrop,
        library,
        menu::{self, Screen},
        platform, play, records,
        storage::saves::Save,
    },
    view::{
        skin_of,
        theme::{grouped, points},
        ui::Layout,
    },
};

/// How many of the first game's levels the title offers directly.
const FEATURED: usize = 2;

/// Leaves whatever is going on.
pub(in crate::shell) fn open(world: &mut World) {
    play::leave(world);
    menu::close_all(world);
    let saves: Vec<Arc<Save>> = records::saves(world).into_iter().map(Arc::new).collect();
    let mut featured = library::built_in(GAMES[0]);
    featured.truncate(FEATURED);
    menu::open(world, move |world, cursor| {
        let mut screen = Screen::new(Layout::Side, "Menu");
        screen.logo().on_back(|_| {}).caption(skin_of(GAMES[0]).blurb);
        if let Some(save) = saves.first() {
            screen.row("Continue").on_select(resume(save));
            if cursor == 0 {
                screen.caption(format!("Continue {}, from {}.", printable(&save.title), points(save.score)));
            }
        }
        for listing in &featured {
            levels::add_row(&mut screen, world, cursor, play::Setup::new(listing.clone(), Options::default()));
        }
        screen.backdrop(Backdrop::Demo(featured[FEATURED - 1].level.clone()));
        screen.row("All games and levels").on_select(open_games);
        if saves.len() > 1 {
            let saves = saves.clone();
            screen.row("Saved games").value(saves.len().to_string()).on_select(|world| open_saves(world, saves));
        }
        screen.row("How to play").on_select(|world| help::open(world, GAMES[0]));
        screen.row("High scores").on_select(|world| scores::open(world, None));
        screen.row("Replays").on_select(replays::open);
        screen.row("Settings").on_select(settings::open);
        if platform::IS_DESKTOP {
            screen.row("Quit").on_select(quit);
        }
        screen
    });
}

pub(super) fn quit(world: &mut World) {
    world.write_message(AppExit::Success);
}

fn resume(save: &Arc<Save>) -> impl FnOnce(&mut World) + use<> {
    let save = save.clone();
    move |world| play::resume(world, &save)
}

fn open_games(world: &mut World) {
    let covers: Vec<_> = GAMES.iter().map(|kind| library::built_in(kind).swap_remove(0).level).collect();
    menu::open(world, move |_, cursor| {
        let mut screen = Screen::new(Layout::Side, "Games");
        for &kind in GAMES {
            screen.row(kind.title).on_select(move |world| levels::open(world, kind));
        }
        let cover = &covers[cursor.min(covers.len() - 1)];
        screen.backdrop(Backdrop::Picture(cover.clone(), default())).caption(skin_of(cover.kind).blurb);
        screen.with_back_row()
    });
}

fn open_saves(world: &mut World, saves: Vec<Arc<Save>>) {
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, "Saved games");
        for save in &saves {
            let details = format!("{}  ·  {}", grouped(save.score), save.saved.local_time().format("%F %R"));
            screen.row(printable(&save.title)).value(details).on_select(resume(save));
        }
        screen.with_back_row()
    });
}
