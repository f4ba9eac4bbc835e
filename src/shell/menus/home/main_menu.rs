//! The home screen: a card for each game and for today's level, and the ways to everything else.

use bevy::prelude::*;

use super::{
    high_scores, level_select,
    stored_games::{self, StoredGameList},
};
use crate::{
    games::GAMES,
    grid::level::{
        loaded::{Level, Options},
        source::printable,
    },
    shell::{
        hud::describe_score,
        menus::{
            common::how_to_play,
            editor,
            framework::{
                screen::{MenuContext, Screen},
                stack::MenuStack,
            },
            party::lobby,
            settings::general,
        },
        mode::{Mode, Quit},
        platform,
        play::{Backdrop, ContinueGame, GameRecords, GameSetup, StartGame},
        storage::library::LevelEntry,
    },
    view::{
        assets::SheetName,
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape, icons},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Menus), open);
}

fn open(mut menus: ResMut<MenuStack>, records: GameRecords) {
    let saves = records.saves();
    let showpieces: Vec<_> = GAMES
        .iter()
        .filter_map(|kind| Level::built_in(skin_of(kind).demo_level))
        .collect();
    let saved_level = saves
        .first()
        .and_then(|save| Level::built_in(&save.level_id));
    let daily = GAMES[0]
        .daily
        .and_then(|daily| Level::built_in(daily.name))
        .map(LevelEntry::from);
    menus.push(move |known: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Menu");
        screen
            .logo()
            .ignore_back()
            .caption(skin_of(GAMES[0]).description)
            .backdrop(Backdrop::Demo(showpieces[0].clone()));
        if let Some(save) = saves.first() {
            if cursor == 0
                && let Some(level) = &saved_level
            {
                let options = Options::default().with_players(save.party.0.len());
                screen
                    .caption("Go on from where you left it.")
                    .backdrop(Backdrop::Picture(level.clone(), options));
            }
            screen.row("Continue").value(format!(
                "{} · {}",
                printable(&save.title),
                describe_score(save.score, save.party.0.len())
            ));
            screen.sends(ContinueGame(save.clone()));
        }
        for (showpiece, index) in showpieces.iter().zip(0..) {
            let skin = skin_of(showpiece.kind);
            if screen.row_count() == cursor {
                screen
                    .caption(skin.description)
                    .backdrop(Backdrop::Demo(showpiece.clone()));
            }
            if skin.kind.is_party_only {
                screen.row("Party").runs(
                    lobby::open,
                    GameSetup::new(showpiece.clone().into(), default()),
                );
            } else {
                screen
                    .row(skin.kind.title)
                    .runs(level_select::open, skin.kind);
            }
            // Duck-Man's card is twice as wide.
            screen.art(
                RowShape::Card(if index == 0 { 2 } else { 1 }),
                Artwork::Sheet(skin.cover),
            );
        }
        if let Some(daily) = &daily {
            add_daily(&mut screen, known, cursor, daily);
        }
        if !saves.is_empty() {
            screen
                .button("Saved games")
                .runs(stored_games::open, StoredGameList::Saves);
        }
        screen.button("Make a level").runs(editor::begin, ());
        screen.button("My levels").runs(editor::list_own, ());
        screen.button("High scores").runs(high_scores::open, None);
        screen
            .button("Replays")
            .runs(stored_games::open, StoredGameList::Replays);
        screen
            .button("How to play")
            .runs(how_to_play::open, GAMES[0]);
        screen.button("Settings").opens(general::screen);
        if platform::IS_DESKTOP {
            screen.button("Quit").sends(Quit);
        }
        screen
    });
}

fn add_daily(screen: &mut Screen, known: &MenuContext, cursor: usize, daily: &LevelEntry) {
    if screen.row_count() == cursor {
        screen
            .caption(&daily.level.data.about)
            .backdrop(Backdrop::Picture(daily.level.clone(), default()));
    }
    let options = Options::default().with_difficulty(known.settings.difficulty);
    screen
        .row("Daily")
        .art(RowShape::Card(1), Artwork::Sheet(SheetName::CoverDaily));
    screen.badge(
        known
            .scoreboard
            .scores
            .medal(&daily.level)
            .map(|medal| icons::medal(Some(medal))),
    );
    screen.sends(StartGame(GameSetup::new(daily.clone(), options)));
}
