//! The home screen: a card for each game and for today's level, and the ways to everything else.

use bevy::prelude::*;

use super::{
    help, levels, lobby, making, scores,
    screen::{Known, Screen},
    settings,
    stack::Menus,
    stored_games::{self, List},
};
use crate::{
    games::GAMES,
    grid::{
        level::{Level, Options},
        source::printable,
    },
    shell::{
        hud::standing_of,
        mode::{Mode, Quit},
        platform,
        play::{Backdrop, ContinueGame, Records, Setup, StartGame},
        storage::library::Listing,
    },
    view::{
        assets::SheetName,
        skins::skin_of,
        ui::{Art, Layout, Shape, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Menus), open);
}

fn open(mut menus: ResMut<Menus>, records: Records) {
    let saves = records.saves();
    let showpieces: Vec<_> = GAMES
        .iter()
        .filter_map(|kind| Level::built_in(skin_of(kind).showpiece))
        .collect();
    let saved_level = saves
        .first()
        .and_then(|save| Level::built_in(&save.level_id));
    let daily = GAMES[0]
        .daily
        .and_then(|daily| Level::built_in(daily.name))
        .map(Listing::from);
    menus.push(move |known: &Known, cursor| {
        let mut screen = Screen::new(Layout::Side, "Menu");
        screen
            .logo()
            .ignore_back()
            .caption(skin_of(GAMES[0]).blurb)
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
                standing_of(save.score, save.party.0.len())
            ));
            screen.sends(ContinueGame(save.clone()));
        }
        for (showpiece, index) in showpieces.iter().zip(0..) {
            let skin = skin_of(showpiece.kind);
            if screen.rows() == cursor {
                screen
                    .caption(skin.blurb)
                    .backdrop(Backdrop::Demo(showpiece.clone()));
            }
            if skin.kind.is_for_parties {
                screen
                    .row("Party")
                    .runs(lobby::open, Setup::new(showpiece.clone().into(), default()));
            } else {
                screen.row(skin.kind.title).runs(levels::open, skin.kind);
            }
            // Duck-Man's card is twice as wide.
            screen.pictured(
                Shape::Card(if index == 0 { 2 } else { 1 }),
                Art::Sheet(skin.cover),
            );
        }
        if let Some(daily) = &daily {
            add_daily(&mut screen, known, cursor, daily);
        }
        if !saves.is_empty() {
            screen
                .button("Saved games")
                .runs(stored_games::open, List::Saves);
        }
        screen.button("Make a level").runs(making::begin, ());
        screen.button("My levels").runs(making::list_own, ());
        screen.button("High scores").runs(scores::open, None);
        screen
            .button("Replays")
            .runs(stored_games::open, List::Replays);
        screen.button("How to play").runs(help::open, GAMES[0]);
        screen.button("Settings").opens(settings::screen);
        if platform::IS_DESKTOP {
            screen.button("Quit").sends(Quit);
        }
        screen
    });
}

fn add_daily(screen: &mut Screen, known: &Known, cursor: usize, daily: &Listing) {
    if screen.rows() == cursor {
        screen
            .caption(&daily.level.blueprint.about)
            .backdrop(Backdrop::Picture(daily.level.clone(), default()));
    }
    let options = Options::default().with_difficulty(known.settings.difficulty);
    screen
        .row("Daily")
        .pictured(Shape::Card(1), Art::Sheet(SheetName::CoverDaily));
    screen.badge(
        known
            .ledger
            .scores
            .medal(&daily.level)
            .map(|medal| icons::medal(Some(medal))),
    );
    screen.sends(StartGame(Setup::new(daily.clone(), options)));
}
