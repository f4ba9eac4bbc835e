//! The screen after each round of a cup: the standings and the next round, or the cup's winner.

use bevy::prelude::*;

use super::{
    cup_setup::open_cup_setup,
    lobby::open_lobby,
    online_buttons::add_online_buttons,
    places::podium_places,
    texts::{contest_title, party_rules_text},
};
use crate::{
    grid::{
        level::text::{capitalise, pluralise},
        sim::{game::Game, seats::Seat, teams::Sides},
    },
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
        },
        mode::{GoToMainMenu, PlayState},
        party::{Party, cup::Cup},
        play::{GameSetup, PlaySession, StartNextCupRound, WatchFinishedGame},
    },
    view::{
        rendering::{party::duck_name, seat_names::SeatNames},
        skins::skin::SeatSummary,
        stage::StagedGame,
        ui::{NoteStyle, PageLayout, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Finished), open_standings);
}

fn open_standings(mut menus: ResMut<MenuStack>, finished: Single<(&PlaySession, &StagedGame)>) {
    let (session, staged) = *finished;
    let Some(before) = &session.setup.cup else {
        return;
    };
    let cup = before.after(&staged.game);
    let summaries = summarise_seats(before, &cup);
    let names = session.setup.seat_names();
    let round_result = describe_round(before, &staged.game, &names);
    let title = match cup.winner() {
        Some(seat) => format!("{} wins the cup!", names.get(seat)),
        None if cup.has_played_all_rounds() => "It's a tie!".to_owned(),
        None => format!("After {}", before.next_round_name()),
    };
    let outcome = describe_outcome(before, &cup, &names);
    let next_level = cup.next_level();
    let setup = session.setup.clone();

    menus.push(move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, &title);
        screen.page.podium = podium_places(context, &summaries, &setup, Sides::NoTeams);
        screen
            .preview_title(&setup.level_entry.level.title)
            .caption(&round_result)
            .on_back(GoToMainMenu);
        if let Some(outcome) = &outcome {
            screen.note_with_icon(icons::TROPHY, NoteStyle::Plain, outcome);
        }
        if cup.winner().is_none() {
            // Until the cup is over, the tally would only be mistaken for its points.
            for place in &mut screen.page.podium {
                place.tally.clear();
            }
            screen
                .note(
                    NoteStyle::Cheer,
                    format!("Next: {}", contest_title(&next_level)),
                )
                .text(party_rules_text(&next_level));
        }
        if setup.online.is_some() {
            let is_over = cup.winner().is_some();
            let next_round = (!is_over).then(|| ("Next round", setup.for_cup(cup.clone())));
            add_online_buttons(&mut screen, context, &setup, next_round);
            return screen;
        }
        if cup.winner().is_some() {
            add_final_buttons(&mut screen, &setup, cup.length());
        } else {
            screen
                .button("Next round")
                .sends(StartNextCupRound { leaver: None });
            screen
                .button("Leave")
                .opens(leaving_screen(setup.party.clone()));
        }
        screen.button("Watch replay").sends(WatchFinishedGame::Own);
        screen
    });
}

fn add_final_buttons(screen: &mut Screen, setup: &GameSetup, length: usize) {
    screen
        .button("New cup")
        .runs_with(open_cup_setup, (setup.clone(), length));
    let without_cup = GameSetup {
        cup: None,
        keeps_seed: false,
        ..setup.clone()
    };
    screen
        .button("Edit party")
        .sends(GoToMainMenu)
        .runs_with(open_lobby, without_cup);
}

/// Gives each seat's points, and what the latest round added to them.
fn summarise_seats(before: &Cup, after: &Cup) -> Vec<SeatSummary> {
    let ranking = after.ranking();
    let summarise = |seat: Seat| {
        let points = after.points(seat);
        let mut stats = vec![pluralise(points, "point", "points")];
        if !before.has_played_all_rounds() {
            stats.push(format!("+{}", points - before.points(seat)));
        }
        SeatSummary {
            ranking_score: ranking[seat.0],
            stats,
        }
    };
    after.seats().map(summarise).collect()
}

/// Says who won the game that has just ended.
fn describe_round(before: &Cup, game: &Game, names: &SeatNames) -> String {
    let result = match game.standings().winner {
        Some(seat) => format!("{} won", names.get(seat)),
        None => "a draw".to_owned(),
    };
    format!("{}: {result}.", capitalise(&before.next_round_name()))
}

/// Explains how the cup was won, or how its tie will be settled. Other rounds need no explanation.
fn describe_outcome(before: &Cup, after: &Cup, names: &SeatNames) -> Option<String> {
    if !after.has_played_all_rounds() {
        return None;
    }
    let leaders = after.leaders();
    let Some(winner) = after.winner().map(|seat| names.get(seat)) else {
        let names: Vec<_> = leaders.into_iter().map(|seat| names.get(seat)).collect();
        let (last, others) = names.split_last()?;
        let others = others.join(", ");
        return Some(format!(
            "Play-off: whichever of {others} and {last} finishes higher wins the cup."
        ));
    };
    Some(if leaders.len() > 1 {
        format!("The play-offs were tied too, so {winner} was picked at random.")
    } else if before.has_played_all_rounds() {
        format!("{winner} came out ahead in the play-off.")
    } else {
        format!(
            "{winner} has the most points after {} rounds.",
            after.length()
        )
    })
}

fn leaving_screen(party: Party) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Side, "Leave the cup");
        screen.text("The cup is saved. Choose Continue on the main menu to play its next round.");
        screen.row("Main menu").sends(GoToMainMenu);
        if party.only_person().is_none() {
            for (seat, _) in party.people() {
                screen
                    .row(format!("Play on without {}", duck_name(seat)))
                    .value("A bot takes over")
                    .sends(StartNextCupRound { leaver: Some(seat) });
            }
        }
        screen.with_back_button()
    }
}
