//! Choosing what a party plays, among every level that seats more than one.

use bevy::prelude::*;

use super::{
    levels,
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
pub(super) fn open(
    In((chosen, options)): In<(String, Options)>,
    mut menus: ResMut<Menus>,
    known: Known,
) {
    let kinds = || {
        GAMES
            .iter()
            .copied()
            .filter(|kind| skin_of(kind).together.is_some())
    };
    let built_in = kinds().flat_map(library::built_in);
    let (mut listings, mut broken) = (Vec::from_iter(built_in), Vec::new());
    for path in library::files_in(&known.store.levels_folder()) {
        match Listing::read(&path) {
            Ok(listing) => listings.push(listing),
            Err(_) if kinds().any(|kind| library::may_be_meant_for(kind, &path)) => {
                broken.push(path)
            }
            Err(_) => {}
        }
    }
    listings.retain(|listing| *listing.level.blueprint.seats.end() > 1);
    listings.sort_by_key(|Listing { level, .. }| (!level.kind.is_for_parties, level.kind.id));
    let cursor = listings
        .iter()
        .position(|listing| listing.level.id == chosen)
        .unwrap_or(0);
    menus.push_at(cursor, move |_: &Known, cursor| {
        let mut screen = Screen::new(Layout::Side, "What shall we play?");
        for listing in &listings {
            let (level, skin) = (&listing.level, skin_of(listing.level.kind));
            if screen.rows() == cursor {
                screen
                    .caption(skin.together.unwrap_or_default())
                    .backdrop(Backdrop::Picture(level.clone(), options));
            }
            let game = Some(level.kind.title)
                .filter(|&game| game != level.title)
                .unwrap_or_default();
            screen
                .row(printable(&level.title))
                .value(game)
                .pictured(Shape::Thumbnail(None), Art::Map(level.clone(), options));
            screen
                .sends(CloseScreen)
                .sends(EditLobby::Choose(listing.clone()));
        }
        levels::add_broken(&mut screen, &broken, options);
        screen
    });
}
