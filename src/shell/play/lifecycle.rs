//! Pausing the game in play, going on with it, and noticing its end.

use bevy::prelude::*;

use super::{GameRecords, PlaySession, is_over, turn_based};
use crate::{
    shell::{
        input::InputState,
        mode::{EnterState, FrameSystems, Mode, Pause, PlayState, Resume},
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause.run_if(in_state(PlayState::Running)))
        .add_observer(resume.run_if(in_state(Mode::Play)))
        .add_systems(
            Update,
            conclude
                .run_if(in_state(PlayState::Running))
                .in_set(FrameSystems::Play),
        );
}

/// Announces that the game has just become [`Playing::Finished`], which it can also be after watching its replay.
#[derive(Event)]
pub(crate) struct GameEnded;

/// Announces that a test is over or has been left. It has no menus, and its game is still on the stage.
#[derive(Event)]
pub(crate) struct TestEnded;

fn pause(_: On<Pause>, mut commands: Commands, present: Single<(&PlaySession, &StagedGame)>) {
    let (play, staged) = *present;
    if play.setup.is_test {
        commands.trigger(TestEnded);
    } else if !is_over(&staged.game) {
        commands.enter(PlayState::Paused);
    }
}

fn resume(_: On<Resume>, mut commands: Commands) {
    commands.enter(PlayState::Running);
    commands.run_system_cached(turn_based::carry_on);
}

/// Writes a finished game down at once, and announces it when its last effect has played.
fn conclude(
    mut commands: Commands,
    mut records: GameRecords,
    mut controls: ResMut<InputState>,
    present: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut play, staged) = present.into_inner();
    if !is_over(&staged.game) {
        return;
    }
    records.write_down(&mut play, &staged.game);
    if staged.feedback.current_pause().is_none() {
        controls.ignore_leftover_presses();
        if play.setup.is_test {
            return commands.trigger(TestEnded);
        }
        commands.enter(PlayState::Finished);
        commands.trigger(GameEnded);
    }
}
