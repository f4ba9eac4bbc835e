//! The screens that say what a code, a link or a race is, and wait until the player is ready.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    clears::{CheckProofs, describe_proof},
    daily_board::{AddedResult, add_to_board, board_screen},
    sharing::remember_run,
};
use crate::{
    grid::level::{
        loaded::Level,
        marks::Mark,
        text::{capitalise, printable},
    },
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
        },
        mode::ShowToast,
        play::{
            Backdrop, GameRecords, GameSetup, OfferRace, StartGame, WatchReplay, describe_result,
        },
        storage::{
            Store,
            clear_proof::{ClearProof, ProofState},
            recording::{RaceResult, Recording},
            score_store::ScoreStore,
        },
    },
    view::{
        formatting::format_result,
        ui::{NoteStyle, PageLayout, icons},
    },
};

/// What to call a sender whose code has an empty name.
const UNNAMED_SENDER: &str = "Someone";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_level).add_observer(offer_race);
}

/// Shows a level, with a button that starts it.
#[derive(Event)]
pub(crate) enum OfferLevel {
    /// The level came from a code, which may name its sender.
    FromCode { setup: GameSetup, sender: String },
    /// A link in a browser named a built-in level.
    FromLink(GameSetup),
}

/// Starts a level. If the player has no copy of the level, a toast says how to save one.
pub(crate) fn start_level(In(setup): In<GameSetup>, mut commands: Commands, store: Res<Store>) {
    if store.is_unsaved_import(&setup.level_entry) {
        commands.trigger(ShowToast(
            "New level! You can save it from the pause menu.".to_owned(),
        ));
    }
    // The level keeps its run if the player saves it and shares it on.
    let proof = setup.proof().filter(|proof| proof.is_cleared());
    if let Some(run) = proof.and_then(ClearProof::run) {
        let level = setup.level_entry.level.clone();
        commands.run_system_cached_with(remember_run, (level, run.clone()));
    }
    commands.trigger(StartGame(setup));
}

fn offer_level(
    offer: On<OfferLevel>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
) {
    match &*offer {
        OfferLevel::FromCode { setup, sender } => {
            let title = match sender.as_str() {
                "" => "A shared level".to_owned(),
                name => format!("A level from {}", printable(name)),
            };
            commands.trigger(CheckProofs(Vec::from_iter(setup.proof().cloned())));
            menus.push(level_screen(title, setup.clone().keeping_its_day()));
        }
        OfferLevel::FromLink(setup) => {
            // The lobby and the question about a saved game already wait for the player.
            let needs_lobby = setup.level_entry.level.kind.is_party_only && setup.party.is_empty();
            if needs_lobby || records.save_for(setup).is_some() {
                commands.trigger(StartGame(setup.clone()));
            } else {
                menus.push(level_screen("Ready to play?".to_owned(), setup.clone()));
            }
        }
    }
}

fn offer_race(offer: On<OfferRace>, mut menus: ResMut<MenuStack>) {
    let OfferRace(rival) = &*offer;
    let title = format!("Race {}", printable(rival.player_label()));
    menus.push(race_screen(title, rival.clone()));
}

/// Shows the game from a code, once it has been verified: a challenge, an answer or a replay.
/// A daily result also goes on its day's board.
pub(super) fn show_received_game(
    In(mut recording): In<Recording>,
    mut menus: ResMut<MenuStack>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    // A recording without a name would pass for the player's own.
    if recording.player_name.is_empty() {
        recording = recording.with_player_name(UNNAMED_SENDER);
    }
    let sender = printable(&recording.player_name);
    let added = add_to_board(&recording, &mut score_store, &store);
    if !recording.can_be_raced() {
        menus.push(replay_screen(format!("A replay from {sender}"), recording));
    } else if let Some(challenge) = recording.answers.clone() {
        menus.push(answer_screen(challenge, recording));
    } else if let Some(added) = added {
        menus.push(daily_result_screen(added, recording));
    } else {
        menus.push(race_screen(format!("A challenge from {sender}"), recording));
    }
}

fn level_screen(title: String, setup: GameSetup) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let level = &setup.level_entry.level;
        let mut screen = screen_about(&title, level);
        screen.backdrop(Backdrop::Picture(level.clone(), setup.options));
        if let Some(proof) = setup.proof() {
            let is_cleared = matches!(proof.state(), ProofState::Cleared(_));
            let icon = icons::mark(Mark::Finish, is_cleared);
            screen.note_with_icon(icon, NoteStyle::Plain, describe_proof(proof, level));
        }
        screen.button("Start").runs_with(start_level, setup.clone());
        screen.with_back_button()
    }
}

fn race_screen(title: String, rival: Recording) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = screen_about_game(&title, &rival);
        let goal = format!("The result to beat is {}.", describe_result(&rival));
        screen.note_with_icon(icons::STOPWATCH, NoteStyle::Plain, goal);
        screen
            .button("Start")
            .sends(StartGame(GameSetup::for_race(rival.clone())));
        screen.with_back_button()
    }
}

fn daily_result_screen(added: AddedResult, friend: Recording) -> impl BuildScreen {
    let title = format!("A result from {}", printable(&friend.player_name));
    move |context: &MenuContext, _| {
        let mut screen = screen_about_game(&title, &friend);
        screen.note(NoteStyle::Large, capitalise(&describe_result(&friend)));
        let verified = icons::mark(Mark::Finish, true);
        screen.note_with_icon(verified, NoteStyle::Plain, added.sentence);
        let scores = &context.score_store.scores;
        let comparison = match scores.own_daily_result(friend.level.kind, added.date) {
            None => "You have not played this one yet.".to_owned(),
            Some(own) => {
                let result = format_result(friend.level.kind.measure, own.result);
                format!("Your best is {result}.")
            }
        };
        screen.note_with_icon(icons::TROPHY, NoteStyle::Plain, comparison);
        screen
            .button("Race")
            .sends(StartGame(GameSetup::for_race(friend.clone())));
        screen.button("Watch").sends(WatchReplay(friend.clone()));
        screen.button("Board").opens(board_screen(added.date));
        screen.with_back_button()
    }
}

fn replay_screen(title: String, recording: Recording) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = screen_about_game(&title, &recording);
        screen.text("A party or a practice game can be watched, but not raced.");
        screen.button("Watch").sends(WatchReplay(recording.clone()));
        screen.with_back_button()
    }
}

/// Builds the result of a race. Anyone may open an answer, so the screen never says "you".
fn answer_screen(mut challenge: RaceResult, answer: Recording) -> impl BuildScreen {
    if challenge.name.is_empty() {
        challenge.name = UNNAMED_SENDER.to_owned();
    }
    let challenger = printable(&challenge.name);
    let answerer = printable(&answer.player_name);
    let outcome = answer.compare_to_result(challenge.result);
    let title = match outcome {
        Ordering::Equal => "It's a tie!".to_owned(),
        Ordering::Greater if challenger == answerer => "The challenge wins".to_owned(),
        Ordering::Less if challenger == answerer => "The answer wins".to_owned(),
        Ordering::Greater => format!("{challenger} wins"),
        Ordering::Less => format!("{answerer} wins"),
    };
    let challenge_result = challenge.describe(&answer.level);
    let lines = [
        (
            format!("{challenger}'s challenge: {challenge_result}"),
            outcome.is_ge(),
        ),
        (
            format!("{answerer}'s answer: {}", describe_result(&answer)),
            outcome.is_le(),
        ),
    ];

    move |_: &MenuContext, _| {
        let mut screen = screen_about_game(&title, &answer);
        for (text, is_winner) in &lines {
            let icon = if *is_winner {
                icons::TROPHY
            } else {
                icons::FOOTPRINTS
            };
            screen.note_with_icon(icon, NoteStyle::Plain, text);
        }
        screen.button("Watch").sends(WatchReplay(answer.clone()));
        screen.button("Rematch").sends(OfferRace(answer.clone()));
        screen.with_back_button()
    }
}

/// Starts a screen that names a level and its game.
fn screen_about(title: &str, level: &Level) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, title);
    if level.title == level.kind.title {
        screen.text(level.kind.title);
    } else {
        screen.text(format!("{}: {}", level.kind.title, printable(&level.title)));
    }
    if !level.data.author.is_empty() {
        screen.text(format!("By {}", printable(&level.data.author)));
    }
    screen.caption(printable(&level.data.about));
    screen
}

/// Starts a screen that shows the level and the difficulty of a recorded game.
fn screen_about_game(title: &str, recording: &Recording) -> Screen {
    let level = &recording.level;
    let mut screen = screen_about(title, level);
    screen.backdrop(Backdrop::Picture(level.clone(), recording.options));
    if let Some(difficulty) = level.difficulty(&recording.options) {
        screen.text(format!("Difficulty {difficulty}"));
    }
    screen
}
