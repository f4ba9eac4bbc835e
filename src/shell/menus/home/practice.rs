//! Choosing a maze to practise, among those reached.

use bevy::prelude::*;

use crate::{
    grid::level::{loaded::Options, source::printable},
    shell::{
        menus::{
            framework::{
                screen::{BuildScreen, MenuContext, Screen},
                stack::MenuStack,
            },
            settings::general::add_difficulty,
        },
        play::{Backdrop, GameSetup, StartGame},
        storage::library::LevelEntry,
    },
    view::ui::{Artwork, PageLayout, RowShape},
};

const ABOUT: &str = "Play any maze that you have reached, with rewind, slow motion and the enemies' paths. Nothing is scored.";
/// More than a day of play can reach; only a hand-edited file says more.
const MOST_ROUNDS: u32 = 5000;

/// The options for the furthest maze reached. They have that run's seed, so that its generated mazes come back.
fn furthest(known: &MenuContext, listing: &LevelEntry) -> Options {
    let progress = known
        .scoreboard
        .scores
        .progress
        .get(&listing.level.id)
        .copied()
        .unwrap_or_default();
    let options = Options::default()
        .with_seed(progress.seed)
        .with_difficulty(known.settings.difficulty);
    options.with_only_round(progress.round.clamp(1, MOST_ROUNDS))
}

pub(crate) fn add_row(
    screen: &mut Screen,
    known: &MenuContext,
    cursor: usize,
    listing: &LevelEntry,
) {
    let options = furthest(known, listing);
    if screen.row_count() == cursor {
        screen
            .caption(ABOUT)
            .backdrop(Backdrop::Picture(listing.level.clone(), options));
    }
    screen
        .row(format!("{} practice", printable(&listing.level.title)))
        .runs(open, listing.clone());
    screen.art(
        RowShape::Thumbnail(None),
        Artwork::Map(listing.level.clone(), options),
    );
}

fn open(In(listing): In<LevelEntry>, mut menus: ResMut<MenuStack>) {
    menus.push_at(listing.level.data.has_difficulty.into(), mazes(listing));
}

fn mazes(listing: LevelEntry) -> impl BuildScreen {
    move |known: &MenuContext, cursor| {
        let options = furthest(known, &listing);
        let mut screen = Screen::new(PageLayout::Side, "Practice");
        screen.backdrop(Backdrop::Picture(
            listing.level.clone(),
            options.with_only_round(1),
        ));
        if listing.level.data.has_difficulty {
            add_difficulty(&mut screen, known);
        }
        for round in 1..=options.round.map_or(1, u32::from) {
            let options = options.with_only_round(round);
            if screen.row_count() == cursor {
                screen.backdrop(Backdrop::Picture(listing.level.clone(), options));
            }
            let setup = GameSetup {
                keeps_seed: true,
                ..GameSetup::new(listing.clone(), options)
            };
            let name = listing
                .level
                .data
                .round_names
                .get(round as usize - 1)
                .map(|name| printable(name));
            screen
                .row(format!("Maze {round}"))
                .value(name.unwrap_or_default())
                .sends(StartGame(setup));
            screen.art(
                RowShape::Thumbnail(Some(round as usize)),
                Artwork::Map(listing.level.clone(), options),
            );
        }
        screen.caption(ABOUT);
        screen
    }
}
