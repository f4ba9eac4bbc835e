//! The results screen of a party game: a podium, each player's statistics and a rematch button.

use bevy::prelude::*;

use super::{lobby::open_lobby, online_buttons::add_online_buttons, places::podium_places};
use crate::{
    grid::sim::tick::Status,
    shell::{
        hud::describe_options,
        menus::{
            common::{marks::level_has_marks, packs::PackExits},
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        },
        mode::{GoToMainMenu, PlayState},
        play::{PlaySession, StartGame, WatchFinishedGame},
    },
    view::{rendering::teams::announce_winner, stage::StagedGame, ui::PageLayout},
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

fn open_podium(mut menus: ResMut<MenuStack>, finished: Single<(&PlaySession, &mut StagedGame)>) {
    let (session, mut staged) = finished.into_inner();
    // A cup shows its standings instead.
    if session.setup.cup.is_some() {
        return;
    }
    let mut ending = staged.ending_text();
    let summary = (staged.skin.summary)(&mut staged.game.reader());
    if let Some(sentence) = &summary.extra_sentence {
        ending = format!("{ending} {sentence}");
    }

    let game = &staged.game;
    let setup = session.setup.clone();
    let sides = game.level().data.sides;
    let title = match (game.standings().winner, game.status()) {
        (Some(seat), _) => format!("{}!", announce_winner(seat, sides, &setup.seat_names())),
        (None, Status::Won) => "You all win!".to_owned(),
        (None, _) => "Game over".to_owned(),
    };
    let pack_exits = PackExits::new(&setup, game.has_cleared_level());
    let caption = describe_options(game).join(" · ");

    menus.push(move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, &title);
        screen.page.podium = podium_places(context, &summary.seats, &setup, sides);
        screen
            .preview_title(&setup.level_entry.level.title)
            .text(&ending)
            .caption(&caption)
            .on_back(GoToMainMenu);
        if setup.online.is_some() {
            add_online_buttons(&mut screen, context, &setup, [("Rematch", setup.clone())]);
            return screen;
        }
        if let Some(exits) = &pack_exits {
            exits.add_forward_button(&mut screen);
        }
        screen.button("Rematch").sends(StartGame(setup.clone()));
        screen
            .button("Edit party")
            .sends(GoToMainMenu)
            .runs_with(open_lobby, setup.clone());
        screen.button("Watch replay").sends(WatchFinishedGame::Own);
        if let Some(exits) = &pack_exits {
            exits.add_back_button(&mut screen);
        }
        screen
    });
}
