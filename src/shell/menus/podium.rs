//! The end of a party: who came where, a few figures for each, and the rematch.

use bevy::prelude::*;

use super::{
    lobby,
    screen::{Known, Screen},
    stack::Menus,
};
use crate::{
    grid::{runner::Game, source::printable, tick::Status},
    shell::{
        hud::facts_of,
        mode::{GoToTitle, Playing},
        play::{Play, StartGame, WatchAgain},
    },
    view::{
        party::{self, Pose},
        skins::SeatSummary,
        stage::StagedGame,
        ui::{Layout, Place, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Playing::Finished), open.run_if(is_party));
}

pub(super) fn is_party(staged: Single<&StagedGame>) -> bool {
    staged.game.options().is_party()
}

fn open(mut menus: ResMut<Menus>, ended: Single<(&Play, &mut StagedGame)>, known: Known) {
    let (play, mut staged) = ended.into_inner();
    let (ending, summary) = (
        staged.ending(),
        (staged.skin.summary)(&mut staged.game.reader()),
    );
    let (game, setup) = (&staged.game, play.setup.clone());
    let holders = setup
        .party
        .0
        .iter()
        .map(|&holder| known.controls.name_of_holder(holder));
    let places = places(game, &summary.seats, holders);
    let heading = match (game.standings().winner, game.status()) {
        (Some(seat), _) => format!("{} wins!", party::name(seat)),
        (None, Status::Won) => "You all win!".to_owned(),
        (None, _) => "Game over".to_owned(),
    };
    let (story, facts) = (
        Vec::from_iter([ending].into_iter().chain(summary.story)).join(" "),
        facts_of(game).join(" · "),
    );
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Side, &heading);
        (screen.page.podium, screen.page.showing) =
            (places.clone(), printable(&setup.listing.level.title));
        screen
            .note(Tone::Plain, &story)
            .caption(&facts)
            .on_back(GoToTitle);
        screen.button("Rematch").sends(StartGame(setup.clone()));
        screen
            .button("Party")
            .sends(GoToTitle)
            .runs(lobby::open, setup.clone());
        screen.button("Replay").sends(WatchAgain::Own);
        screen
    });
}

/// From left to right as a podium has them: second, first, third and fourth.
fn places(game: &Game, seats: &[SeatSummary], holders: impl Iterator<Item = String>) -> Vec<Place> {
    let place = |((seat, own), holder): ((_, &SeatSummary), String)| {
        let rank = 1 + seats.iter().filter(|other| other.merit > own.merit).count();
        let picture = party::picture(
            seat,
            if rank == 1 {
                Pose::Cheering
            } else {
                Pose::Portrait
            },
        );
        Place {
            picture,
            name: party::name(seat),
            colour: party::colour(seat),
            holder,
            rank,
            figures: own.figures.clone(),
        }
    };
    let mut places: Vec<Place> = game.seats().zip(seats).zip(holders).map(place).collect();
    places.sort_by_key(|place| place.rank);
    places.swap(0, 1);
    places
}
