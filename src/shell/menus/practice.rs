//! Choosing a maze to practise, among those reached.

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, Known, Screen},
    settings::add_difficulty,
    stack::Menus,
};
use crate::{
    grid::{level::Options, source::printable},
    shell::{
        play::{Backdrop, Setup, StartGame},
        storage::library::Listing,
    },
    view::ui::{Art, Layout, Shape},
};

const ABOUT: &str = "Play any maze that you have reached, with rewind, slow motion and the enemies' paths. Nothing is scored.";
/// More than a day of play can reach; only a hand-edited file says more.
const MOST_ROUNDS: u32 = 5000;

/// The options for the furthest maze reached. They have that run's seed, so that its generated mazes come back.
fn furthest(known: &Known, listing: &Listing) -> Options {
    let progress = known
        .ledger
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

pub(super) fn add_row(screen: &mut Screen, known: &Known, cursor: usize, listing: &Listing) {
    let options = furthest(known, listing);
    if screen.rows() == cursor {
        screen
            .caption(ABOUT)
            .backdrop(Backdrop::Picture(listing.level.clone(), options));
    }
    screen
        .row(format!("{} practice", printable(&listing.level.title)))
        .runs(open, listing.clone());
    screen.pictured(
        Shape::Thumbnail(None),
        Art::Map(listing.level.clone(), options),
    );
}

fn open(In(listing): In<Listing>, mut menus: ResMut<Menus>) {
    menus.push_at(
        listing.level.blueprint.has_difficulty.into(),
        mazes(listing),
    );
}

fn mazes(listing: Listing) -> impl BuildScreen {
    move |known: &Known, cursor| {
        let options = furthest(known, &listing);
        let mut screen = Screen::new(Layout::Side, "Practice");
        screen.backdrop(Backdrop::Picture(
            listing.level.clone(),
            options.with_only_round(1),
        ));
        if listing.level.blueprint.has_difficulty {
            add_difficulty(&mut screen, known);
        }
        for round in 1..=options.round.map_or(1, u32::from) {
            let options = options.with_only_round(round);
            if screen.rows() == cursor {
                screen.backdrop(Backdrop::Picture(listing.level.clone(), options));
            }
            let setup = Setup {
                keeps_seed: true,
                ..Setup::new(listing.clone(), options)
            };
            let name = listing
                .level
                .blueprint
                .round_names
                .get(round as usize - 1)
                .map(|name| printable(name));
            screen
                .row(format!("Maze {round}"))
                .value(name.unwrap_or_default())
                .sends(StartGame(setup));
            screen.pictured(
                Shape::Thumbnail(Some(round as usize)),
                Art::Map(listing.level.clone(), options),
            );
        }
        screen.caption(ABOUT);
        screen
    }
}
