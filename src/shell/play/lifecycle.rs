//! Pauses and resumes the player's game, and detects its end.

use bevy::prelude::*;

use super::{
    records::GameRecords,
    session::{PlaySession, is_over},
    turn_based::resume_turn_based_game,
};
use crate::{
    shell::{
        input::InputState,
        mode::{EnterState, FrameSystems, Mode, Pause, PlayState, Resume},
        party::have_bots_given_up,
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause_game.run_if(in_state(PlayState::Running)))
        .add_observer(resume_game.run_if(in_state(Mode::Play)))
        .add_systems(
            Update,
            end_finished_game
                .run_if(in_state(PlayState::Running))
                .in_set(FrameSystems::Play),
        );
}

/// Reports that the game has just ended. Returning from its replay also enters
/// [`PlayState::Finished`], but does not trigger this event.
#[derive(Event)]
pub(crate) struct GameEnded;

/// Reports that a test from the editor has ended or been left. The game is still staged.
#[derive(Event)]
pub(crate) struct TestEnded;

fn pause_game(_: On<Pause>, mut commands: Commands, current: Single<(&PlaySession, &StagedGame)>) {
    let (session, staged) = *current;
    // A test has no pause menu, so pausing returns to the editor.
    if session.setup.is_test {
        commands.trigger(TestEnded);
    } else if !is_over(&staged.game) || session.setup.online.is_some() {
        commands.enter(PlayState::Paused);
    }
}

fn resume_game(_: On<Resume>, mut commands: Commands) {
    commands.enter(PlayState::Running);
    commands.run_system_cached(resume_turn_based_game);
}

/// Records a finished game at once, and announces its end after its last effect has played.
fn end_finished_game(
    mut commands: Commands,
    mut records: GameRecords,
    mut input: ResMut<InputState>,
    current: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut session, staged) = current.into_inner();
    let is_given_up = session.setup.party.is_all_bots() && have_bots_given_up(&staged.game);
    // An online game ends only when its host says so.
    if (!is_over(&staged.game) && !is_given_up) || session.setup.online.is_some() {
        return;
    }
    records.finish(&mut session, &staged.game);
    if staged.feedback.current_pause().is_some() {
        return;
    }
    input.release_all();
    if session.setup.is_test {
        commands.trigger(TestEnded);
    } else {
        commands.enter(PlayState::Finished);
        commands.trigger(GameEnded);
    }
}
