//! Choosing what a party plays, among every level that seats more than one.

use bevy::prelude::*;

use super::{
    lobby::EditLobby,
    screen::{CloseScreen, Known, Screen},
    stack::Menus,
};
use crate::{
    games::GAMES,
    grid::{level::Options, source::printable},
    shell::{
        play::Backdrop,
        storage::library::{self, Listing},
    },
    view::{
        skins::skin_of,
        ui::{Art, Layout, Shape},
    },
};

/// Opens with the cursor on the level of that id, and shows each with the seats of these options.
pub(super) fn open(In((chosen, options)): In<(String, Options)>, mut menus: ResMut<Menus>, known: Known) {
    let built_in =
        GAMES.iter().filter(|kind| skin_of(kind).together.is_some()).flat_map(|kind| library::built_in(kind));
    let own = library::files_in(&known.store.levels_folder()).into_iter().filter_map(|path| Listing::read(&path).ok());
    let mut listings: Vec<Listing> = built_in.chain(own).filter(|it| *it.level.blueprint.seats.end() > 1).collect();
    listings.sort_by_key(|Listing { level, .. }| (!level.kind.is_for_parties, level.kind.id));
    let cursor = listings.iter().position(|listing| listing.level.id == chosen).unwrap_or(0);
    menus.push_at(cursor, move |_: &Known, cursor| {
        let mut screen = Screen::new(Layout::Side, "What shall we play?");
        for listing in &listings {
            let (level, skin) = (&listing.level, skin_of(listing.level.kind));
            if screen.rows() == cursor {
                screen.caption(skin.together.unwrap_or_default()).backdrop(Backdrop::Picture(level.clone(), options));
            }
            let game = Some(level.kind.title).filter(|&game| game != level.title).unwrap_or_default();
            screen
                .row(printable(&level.title))
                .value(game)
                .pictured(Shape::Thumbnail(None), Art::Map(level.clone(), options));
            screen.sends(CloseScreen).sends(EditLobby::Choose(listing.clone()));
        }
        screen
    });
}
