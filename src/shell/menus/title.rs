//! The title screen, and the list of games behind it.

use bevy::prelude::*;

use super::{
    help, levels, scores,
    screen::{Known, Screen},
    settings,
    stack::Menus,
    stored_games::{self, List},
};
use crate::{
    games::GAMES,
    grid::{level::Options, source::printable},
    shell::{
        mode::{Mode, Quit},
        platform,
        play::{Backdrop, ContinueGame, Records},
        storage::library,
    },
    view::{skins::skin_of, theme::points, ui::Layout},
};

/// How many of the first game's levels the title offers directly.
const FEATURED: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Menus), open);
}

fn open(mut menus: ResMut<Menus>, records: Records) {
    let saves = records.saves();
    let mut featured = library::built_in(GAMES[0]);
    featured.truncate(FEATURED);
    menus.push(move |known: &Known, cursor| {
        let mut screen = Screen::new(Layout::Side, "Menu");
        screen.logo().ignore_back().caption(skin_of(GAMES[0]).blurb);
        if let Some(save) = saves.first() {
            screen.row("Continue").sends(ContinueGame(save.clone()));
            if cursor == 0 {
                screen.caption(format!("Continue {}, from {}.", printable(&save.title), points(save.score)));
            }
        }
        for listing in &featured {
            levels::add_row(&mut screen, known, cursor, listing, Options::default());
        }
        screen.backdrop(Backdrop::Demo(featured[FEATURED - 1].level.clone()));
        screen.row("All games and levels").runs(open_games, ());
        if !saves.is_empty() {
            screen.row("Saved games").value(saves.len().to_string()).runs(stored_games::open, List::Saves);
        }
        screen.row("How to play").opens(help::screen(GAMES[0]));
        screen.row("High scores").runs(scores::open, None);
        screen.row("Replays").runs(stored_games::open, List::Replays);
        screen.row("Settings").opens(settings::screen);
        if platform::IS_DESKTOP {
            screen.row("Quit").sends(Quit);
        }
        screen
    });
}

fn open_games(mut menus: ResMut<Menus>) {
    let covers: Vec<_> = GAMES.iter().map(|kind| library::built_in(kind).swap_remove(0).level).collect();
    menus.push(move |_: &Known, cursor: usize| {
        let mut screen = Screen::new(Layout::Side, "Games");
        for &kind in GAMES {
            screen.row(kind.title).runs(levels::open, kind);
        }
        let cover = &covers[cursor.min(covers.len() - 1)];
        screen.backdrop(Backdrop::Picture(cover.clone(), default())).caption(skin_of(cover.kind).blurb);
        screen.with_back_row()
    });
}
