//! Choosing a maze to practise, among those reached.

use bevy::prelude::*;

use super::levels::add_difficulty;
use crate::{
    grid::{level::Options, source::printable},
    shell::{
        attract::Backdrop,
        library::Listing,
        menu::{self, Screen},
        play::{self, Setup},
        storage::{scores::Ledger, settings::Settings},
    },
    view::ui::Layout,
};

const ABOUT: &str =
    "Play any maze that you have reached, with rewind, slow motion and the enemies' paths. Nothing is scored.";
/// More than a day of play can reach; only a hand-edited file says more.
const MOST_ROUNDS: u32 = 5000;

pub(super) fn add_row(screen: &mut Screen, cursor: usize, listing: &Listing) {
    if screen.rows() == cursor {
        screen.caption(ABOUT).backdrop(Backdrop::Picture(listing.level.clone(), default()));
    }
    let listing = listing.clone();
    screen.row(format!("{} practice", printable(&listing.level.title))).on_select(|world| open(world, listing));
}

fn open(world: &mut World, listing: Listing) {
    menu::open(world, move |world, cursor| {
        let progress = world.resource::<Ledger>().scores.progress.get(&listing.level.id).copied().unwrap_or_default();
        let difficulty = world.resource::<Settings>().difficulty;
        // The seed of the run that got furthest, so that its generated mazes come back.
        let options = Options::default().with_seed(progress.seed).with_difficulty(difficulty);
        let mut screen = Screen::new(Layout::Side, "Practice");
        for round in 1..=progress.round.clamp(1, MOST_ROUNDS) {
            let options = Options { round: Some(round), ..options };
            if screen.rows() <= cursor {
                screen.backdrop(Backdrop::Picture(listing.level.clone(), options));
            }
            let setup = Setup { keeps_seed: true, ..Setup::new(listing.clone(), options) };
            screen.row(format!("Maze {round}")).on_select(|world| play::start(world, setup));
            if screen.rows() - 1 == cursor && listing.level.blueprint.has_difficulty {
                add_difficulty(&mut screen, difficulty);
            }
        }
        screen.caption(ABOUT);
        screen.with_back_row()
    });
}
