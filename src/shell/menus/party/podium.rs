//! The end of a party: who came where, a few figures for each, and the rematch.

use bevy::prelude::*;

use super::lobby;
use crate::{
    grid::{
        level::source::printable,
        sim::{game::Game, tick::Status},
    },
    shell::{
        hud::describe_options,
        menus::framework::{
            screen::{MenuContext, Screen},
            stack::MenuStack,
        },
        mode::{GoToTitle, PlayState},
        play::{PlaySession, StartGame, WatchFinishedGame},
    },
    view::{
        rendering::party::{self, DuckPose},
        skins::SeatSummary,
        stage::StagedGame,
        ui::{NoteStyle, PageLayout, PodiumPlace},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Finished), open.run_if(is_party));
}

pub(crate) fn is_party(staged: Single<&StagedGame>) -> bool {
    staged.game.options().is_party()
}

fn open(
    mut menus: ResMut<MenuStack>,
    ended: Single<(&PlaySession, &mut StagedGame)>,
    known: MenuContext,
) {
    let (play, mut staged) = ended.into_inner();
    let (ending, summary) = (
        staged.ending_text(),
        (staged.skin.summary)(&mut staged.game.reader()),
    );
    let (game, setup) = (&staged.game, play.setup.clone());
    let holders = setup
        .party
        .0
        .iter()
        .map(|&holder| known.controls.holder_label(holder));
    let places = places(game, &summary.seats, holders);
    let heading = match (game.standings().winner, game.status()) {
        (Some(seat), _) => format!("{} wins!", party::duck_name(seat)),
        (None, Status::Won) => "You all win!".to_owned(),
        (None, _) => "Game over".to_owned(),
    };
    let (story, facts) = (
        Vec::from_iter([ending].into_iter().chain(summary.extra_sentence)).join(" "),
        describe_options(game).join(" · "),
    );
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, &heading);
        (screen.page.podium, screen.page.preview_title) =
            (places.clone(), printable(&setup.listing.level.title));
        screen
            .note(NoteStyle::Plain, &story)
            .caption(&facts)
            .on_back(GoToTitle);
        screen.button("Rematch").sends(StartGame(setup.clone()));
        screen
            .button("Party")
            .sends(GoToTitle)
            .runs(lobby::open, setup.clone());
        screen.button("Replay").sends(WatchFinishedGame::Own);
        screen
    });
}

/// From left to right as a podium has them: second, first, third and fourth.
fn places(
    game: &Game,
    seats: &[SeatSummary],
    holders: impl Iterator<Item = String>,
) -> Vec<PodiumPlace> {
    let place = |((seat, own), holder): ((_, &SeatSummary), String)| {
        let rank = 1 + seats
            .iter()
            .filter(|other| other.ranking_score > own.ranking_score)
            .count();
        let picture = party::duck_sprite(
            seat,
            if rank == 1 {
                DuckPose::Cheering
            } else {
                DuckPose::Portrait
            },
        );
        PodiumPlace {
            sprite: picture,
            name: party::duck_name(seat),
            colour: party::duck_colour(seat),
            seat_label: holder,
            rank,
            stats: own.stats.clone(),
        }
    };
    let mut places: Vec<PodiumPlace> = game.seats().zip(seats).zip(holders).map(place).collect();
    places.sort_by_key(|place| place.rank);
    places.swap(0, 1);
    places
}
