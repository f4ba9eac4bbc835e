//! Keeping a party's seats held: a game waits for a gamepad that has gone, until its seat is given to someone.

use bevy::prelude::*;

use super::Play;
use crate::{
    grid::seats::Seat,
    shell::{
        input::Controls,
        mode::{FrameSystems, Pause, Playing},
        party::Holder,
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    let wait = wait_for_gamepad.run_if(in_state(Playing::Running));
    app.add_observer(reseat)
        .add_systems(Update, (wait, name_holders).in_set(FrameSystems::Play));
}

/// Asks to give a seat of the game in play to another holder.
#[derive(Event)]
pub(crate) struct Reseat(pub Seat, pub Holder);

/// Announces that a seat has changed hands.
#[derive(Event)]
pub(crate) struct Reseated;

fn wait_for_gamepad(mut commands: Commands, play: Single<&Play>, controls: Res<Controls>) {
    if play.setup.party.unplugged(&controls.gamepads).is_some() {
        commands.trigger(Pause);
    }
}

fn reseat(request: On<Reseat>, mut commands: Commands, mut play: Single<&mut Play>) {
    play.setup.party.0[request.0.0] = request.1;
    play.autosave.invalidate();
    commands.trigger(Reseated);
}

fn name_holders(present: Single<(&Play, &mut StagedGame)>, controls: Res<Controls>) {
    let (play, mut staged) = present.into_inner();
    staged.holders = play
        .setup
        .party
        .0
        .iter()
        .map(|&holder| controls.name_of_holder(holder))
        .collect();
}
