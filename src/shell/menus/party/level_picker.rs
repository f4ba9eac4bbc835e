//! The screen where a party chooses among all the levels that have more than one seat.

use bevy::prelude::*;

use super::texts::party_rules_text;
use crate::{
    games::GAMES,
    grid::{level::text::printable, sim::options::Options},
    shell::{
        menus::{
            common::user_levels::{UserLevels, add_broken_file_rows},
            framework::{
                context::MenuContext,
                screen::{CloseScreen, MenuRequest, Screen},
                stack::MenuStack,
            },
        },
        play::Backdrop,
        storage::{
            Store,
            library::{self, LevelEntry},
            pack::place::PackPlace,
            score_store::ScoreStore,
        },
    },
    view::{
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape},
    },
};

/// What the party has selected at the moment.
pub(crate) struct PartySelection {
    /// The cursor starts on this level.
    pub level_id: String,
    /// The previews are drawn with these options, so that they show the right number of players.
    pub options: Options,
}

/// Opens the picker, which triggers `Chosen` for the level that the party chooses.
pub(crate) fn open_level_picker<Chosen: MenuRequest + From<LevelEntry>>(
    In(selection): In<PartySelection>,
    mut menus: ResMut<MenuStack>,
    store: Res<Store>,
    score_store: Res<ScoreStore>,
) {
    let games: Vec<_> = GAMES
        .iter()
        .copied()
        .filter(|kind| skin_of(kind).multiplayer_help.is_some())
        .collect();
    let user_levels = UserLevels::scan_with_packs(&store, &games);
    let mut entries: Vec<LevelEntry> = games
        .into_iter()
        .flat_map(library::built_in_levels)
        .chain(user_levels.levels)
        .filter(|entry| *entry.level.data.seats.end() > 1)
        .filter(|entry| {
            PackPlace::find(entry)
                .is_none_or(|it| it.pack.is_unlocked(it.index, &score_store.scores))
        })
        .collect();
    // Games that are made for parties come first.
    entries.sort_by_key(|entry| (!entry.level.kind.is_party_only, entry.level.kind.id));

    let options = selection.options;
    let selected_row = entries
        .iter()
        .position(|entry| entry.level.id == selection.level_id)
        .unwrap_or(0);
    menus.push_at(selected_row, move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Choose a game");
        for entry in &entries {
            let level = &entry.level;
            if screen.is_next_row(cursor) {
                screen
                    .caption(party_rules_text(level))
                    .backdrop(Backdrop::Picture(level.clone(), options));
            }
            screen
                .row(printable(&level.title))
                .artwork(
                    RowShape::Thumbnail(None),
                    Artwork::Map(level.clone(), options),
                )
                .sends(CloseScreen)
                .sends(Chosen::from(entry.clone()));
            if level.title != level.kind.title {
                screen.value(level.kind.title);
            }
        }
        add_broken_file_rows(&mut screen, &user_levels.broken_files, options);
        screen
    });
}
