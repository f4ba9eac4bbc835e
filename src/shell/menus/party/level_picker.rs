//! Choosing what a party plays, among every level that seats more than one.

use bevy::prelude::*;

use super::lobby::EditLobby;
use crate::{
    games::GAMES,
    grid::level::{loaded::Options, source::printable},
    shell::{
        menus::{
            framework::{
                screen::{CloseScreen, MenuContext, Screen},
                stack::MenuStack,
            },
            home::level_select,
        },
        play::Backdrop,
        storage::library::{self, LevelEntry},
    },
    view::{
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape},
    },
};

/// Opens with the cursor on the level of that id, and shows each with the seats of these options.
pub(crate) fn open(
    In((chosen, options)): In<(String, Options)>,
    mut menus: ResMut<MenuStack>,
    known: MenuContext,
) {
    let kinds = || {
        GAMES
            .iter()
            .copied()
            .filter(|kind| skin_of(kind).multiplayer_help.is_some())
    };
    let built_in = kinds().flat_map(library::built_in_levels);
    let (mut listings, mut broken) = (Vec::from_iter(built_in), Vec::new());
    for path in library::files_in(&known.store.levels_folder()) {
        match LevelEntry::read(&path) {
            Ok(listing) => listings.push(listing),
            Err(_) if kinds().any(|kind| library::looks_like_level_of(kind, &path)) => {
                broken.push(path)
            }
            Err(_) => {}
        }
    }
    listings.retain(|listing| *listing.level.data.seats.end() > 1);
    listings.sort_by_key(|LevelEntry { level, .. }| (!level.kind.is_party_only, level.kind.id));
    let cursor = listings
        .iter()
        .position(|listing| listing.level.id == chosen)
        .unwrap_or(0);
    menus.push_at(cursor, move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "What shall we play?");
        for listing in &listings {
            let (level, skin) = (&listing.level, skin_of(listing.level.kind));
            if screen.row_count() == cursor {
                screen
                    .caption(skin.multiplayer_help.unwrap_or_default())
                    .backdrop(Backdrop::Picture(level.clone(), options));
            }
            let game = Some(level.kind.title)
                .filter(|&game| game != level.title)
                .unwrap_or_default();
            screen.row(printable(&level.title)).value(game).art(
                RowShape::Thumbnail(None),
                Artwork::Map(level.clone(), options),
            );
            screen
                .sends(CloseScreen)
                .sends(EditLobby::Choose(listing.clone()));
        }
        level_select::add_broken(&mut screen, &broken, options);
        screen
    });
}
