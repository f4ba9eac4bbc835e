//! The main menu: a card for each game and for the daily level, and buttons for everything else.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    high_scores::open_high_scores,
    level_select::open_level_select,
    stored_games::{NOT_SAVED, StoredGameList, open_stored_games},
    world_map::{OpenMap, describe_mark_count},
};
use crate::{
    games::GAMES,
    grid::{
        level::{loaded::Level, marks::Mark, text::printable},
        sim::options::Options,
    },
    shell::{
        hud::describe_save,
        menus::{
            common::how_to_play::open_how_to_play,
            editor::{my_levels::open_my_levels, new_level::open_new_level},
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            party::lobby::open_lobby,
            settings::general::settings_screen,
        },
        mode::{Mode, Quit},
        platform,
        play::{Backdrop, ContinueGame, GameRecords, GameSetup, StartGame, entry_for_today},
        storage::{library::LevelEntry, saves::SavedGame},
    },
    view::{
        assets::SheetName,
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Menus), open_main_menu);
}

fn open_main_menu(
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
    mut cached_demo_levels: Local<Vec<Level>>,
    mut cached_daily: Local<Option<LevelEntry>>,
) {
    // The demo levels never change, so they are parsed only the first time that the menu opens.
    if cached_demo_levels.is_empty() {
        *cached_demo_levels = GAMES
            .iter()
            .filter_map(|kind| Level::built_in(skin_of(kind).demo_level))
            .collect();
    }
    let demo_levels = cached_demo_levels.clone();
    let main_game = GAMES[0];
    // The daily level is generated once. `entry_for_today` replaces it when the date changes.
    if cached_daily.is_none() {
        *cached_daily = GAMES
            .iter()
            .find_map(|kind| kind.daily)
            .and_then(|daily| Level::built_in(daily.name))
            .map(LevelEntry::from);
    }
    let daily = cached_daily.clone();
    let latest_save = records.saves().into_iter().next();
    let saved_level = latest_save
        .as_ref()
        .and_then(|save| Level::built_in(&save.level_id));

    menus.push(move |context: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Menu");
        // The main game's demo plays unless the row under the cursor has a preview of its own.
        screen
            .logo()
            .ignore_back()
            .caption(skin_of(main_game).description)
            .backdrop(Backdrop::Demo(demo_levels[0].clone()));
        if let Some(save) = &latest_save {
            add_continue_row(&mut screen, context, cursor, save, saved_level.as_ref());
        }
        for demo_level in &demo_levels {
            add_game_card(&mut screen, context, cursor, demo_level);
        }
        if let Some(daily) = &daily {
            add_daily_card(&mut screen, context, cursor, &entry_for_today(daily));
        }

        if latest_save.is_some() {
            screen
                .button("Saved games")
                .runs_with(open_stored_games, StoredGameList::Saves);
        }
        screen.button("Make a level").runs(open_new_level);
        screen.button("My levels").runs(open_my_levels);
        screen
            .button("High scores")
            .runs_with(open_high_scores, None);
        screen
            .button("Replays")
            .runs_with(open_stored_games, StoredGameList::Replays);
        screen
            .button("How to play")
            .runs_with(open_how_to_play, main_game);
        screen.button("Settings").opens(settings_screen);
        if platform::IS_DESKTOP {
            screen.button("Quit").sends(Quit);
        }
        screen
    });
}

/// Adds the row that continues a saved game. `level` is the game's level, if that is built in.
fn add_continue_row(
    screen: &mut Screen,
    context: &MenuContext,
    cursor: usize,
    save: &Arc<SavedGame>,
    level: Option<&Level>,
) {
    let players = save.party.0.len();
    if screen.is_next_row(cursor)
        && let Some(level) = level
    {
        let options = Options::default().with_players(players);
        screen
            .caption("Pick up where you left off.")
            .backdrop(Backdrop::Picture(level.clone(), options));
    }
    let progress = if context.store.has_write_failed(&save.path) {
        NOT_SAVED.to_owned()
    } else {
        describe_save(save)
    };
    screen
        .row("Continue")
        .value(format!("{} · {progress}", printable(&save.title)))
        .sends(ContinueGame(save.clone()));
}

/// Adds the card of the game that `demo_level` belongs to.
fn add_game_card(screen: &mut Screen, context: &MenuContext, cursor: usize, demo_level: &Level) {
    let kind = demo_level.kind;
    let skin = skin_of(kind);
    if screen.is_next_row(cursor) {
        screen
            .caption(skin.description)
            .backdrop(Backdrop::Demo(demo_level.clone()));
    }
    if kind.is_party_only {
        let setup = GameSetup::new(demo_level.clone().into(), default());
        screen.row("Party").runs_with(open_lobby, setup);
    } else if skin.world_map.is_some() {
        screen
            .row(kind.title)
            .badge(Some(icons::mark(Mark::Challenge, true)))
            .number(describe_mark_count(&context.score_store.scores, kind))
            .sends(OpenMap::new(kind));
    } else {
        screen.row(kind.title).runs_with(open_level_select, kind);
    }
    // The main game's card is twice as wide as the others, where the grid has room.
    let columns = if kind.id == GAMES[0].id { 2 } else { 1 };
    screen.artwork(RowShape::Card(columns), Artwork::Sheet(skin.cover));
}

fn add_daily_card(screen: &mut Screen, context: &MenuContext, cursor: usize, daily: &LevelEntry) {
    if screen.is_next_row(cursor) {
        screen
            .caption(&daily.level.data.about)
            .backdrop(Backdrop::Picture(daily.level.clone(), default()));
    }
    let options = Options::default().with_difficulty(context.settings.difficulty);
    let medal = context.score_store.scores.medal(&daily.level);
    screen
        .row("Daily")
        .artwork(RowShape::Card(1), Artwork::Sheet(SheetName::CoverDaily))
        .badge(medal.map(|medal| icons::medal(Some(medal))))
        .sends(StartGame(GameSetup::new(daily.clone(), options)));
}
