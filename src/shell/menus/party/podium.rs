//! The results screen of a party game: a podium, each player's statistics and a rematch button.

use bevy::prelude::*;

use super::lobby::open_lobby;
use crate::{
    grid::sim::{game::Game, tick::Status},
    shell::{
        hud::describe_options,
        input::InputState,
        menus::{
            common::marks::level_has_marks,
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        },
        mode::{GoToMainMenu, PlayState},
        party::Party,
        play::{PlaySession, StartGame, WatchFinishedGame},
    },
    view::{
        rendering::party::{DuckPose, duck_colour, duck_name, duck_sprite},
        skins::skin::SeatSummary,
        stage::StagedGame,
        ui::{PageLayout, PodiumPlace},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayState::Finished),
        open_podium.run_if(is_party_game.and_then(not(level_has_marks))),
    );
}

/// A run condition that is true while the game on the stage has more than one seat.
pub(crate) fn is_party_game(staged: Single<&StagedGame>) -> bool {
    staged.game.options().is_party()
}

fn open_podium(
    mut menus: ResMut<MenuStack>,
    finished: Single<(&PlaySession, &mut StagedGame)>,
    input: Res<InputState>,
) {
    let (session, mut staged) = finished.into_inner();
    let mut ending = staged.ending_text();
    let summary = (staged.skin.summary)(&mut staged.game.reader());
    if let Some(sentence) = &summary.extra_sentence {
        ending = format!("{ending} {sentence}");
    }

    let game = &staged.game;
    let setup = session.setup.clone();
    let places = podium_places(game, &summary.seats, &setup.party, &input);
    let title = match (game.standings().winner, game.status()) {
        (Some(seat), _) => format!("{} wins!", duck_name(seat)),
        (None, Status::Won) => "You all win!".to_owned(),
        (None, _) => "Game over".to_owned(),
    };
    let caption = describe_options(game).join(" · ");

    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, &title);
        screen.page.podium = places.clone();
        screen
            .preview_title(&setup.level_entry.level.title)
            .text(&ending)
            .caption(&caption)
            .on_back(GoToMainMenu);
        screen.button("Rematch").sends(StartGame(setup.clone()));
        screen
            .button("Edit party")
            .sends(GoToMainMenu)
            .runs_with(open_lobby, setup.clone());
        screen.button("Watch replay").sends(WatchFinishedGame::Own);
        screen
    });
}

/// Lists the players from left to right as they stand on a podium: second, first, third, fourth.
fn podium_places(
    game: &Game,
    summaries: &[SeatSummary],
    party: &Party,
    input: &InputState,
) -> Vec<PodiumPlace> {
    let mut places = Vec::new();
    for ((seat, summary), &holder) in game.seats().zip(summaries).zip(&party.0) {
        // Players who tie share a rank.
        let players_ahead = summaries
            .iter()
            .filter(|other| other.ranking_score > summary.ranking_score)
            .count();
        let pose = if players_ahead == 0 {
            DuckPose::Cheering
        } else {
            DuckPose::Portrait
        };
        places.push(PodiumPlace {
            sprite: duck_sprite(seat, pose),
            name: duck_name(seat),
            colour: duck_colour(seat),
            seat_label: input.holder_label(holder),
            rank: players_ahead + 1,
            stats: summary.stats.clone(),
        });
    }
    places.sort_by_key(|place| place.rank);
    places.swap(0, 1);
    places
}
