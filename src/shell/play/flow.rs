//! Pausing the game in play, going on with it, and noticing its end.

use bevy::prelude::*;

use super::{Play, Records, is_over, turns};
use crate::{
    shell::{
        input::Controls,
        mode::{EnterState, FrameSystems, Mode, Pause, Playing, Resume},
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause.run_if(in_state(Playing::Running)))
        .add_observer(resume.run_if(in_state(Mode::Play)))
        .add_systems(
            Update,
            conclude
                .run_if(in_state(Playing::Running))
                .in_set(FrameSystems::Play),
        );
}

/// Announces that the game has just become [`Playing::Finished`], which it can also be after watching its replay.
#[derive(Event)]
pub(crate) struct GameEnded;

/// Announces that a test is over or has been left. It has no menus, and its game is still on the stage.
#[derive(Event)]
pub(crate) struct TestEnded;

fn pause(_: On<Pause>, mut commands: Commands, present: Single<(&Play, &StagedGame)>) {
    let (play, staged) = *present;
    if play.setup.is_test {
        commands.trigger(TestEnded);
    } else if !is_over(&staged.game) {
        commands.enter(Playing::Paused);
    }
}

fn resume(_: On<Resume>, mut commands: Commands) {
    commands.enter(Playing::Running);
    commands.run_system_cached(turns::carry_on);
}

/// Writes a finished game down at once, and announces it when its last effect has played.
fn conclude(
    mut commands: Commands,
    mut records: Records,
    mut controls: ResMut<Controls>,
    present: Single<(&mut Play, &StagedGame)>,
) {
    let (mut play, staged) = present.into_inner();
    if !is_over(&staged.game) {
        return;
    }
    records.write_down(&mut play, &staged.game);
    if staged.feedback.beat().is_none() {
        controls.wait_for_lull();
        if play.setup.is_test {
            return commands.trigger(TestEnded);
        }
        commands.enter(Playing::Finished);
        commands.trigger(GameEnded);
    }
}
