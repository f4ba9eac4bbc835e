//! Keeping a party's seats held: a game waits for a gamepad that has gone, until its seat is given to someone.

use bevy::prelude::*;

use super::PlaySession;
use crate::{
    grid::sim::seats::Seat,
    shell::{
        input::InputState,
        mode::{FrameSystems, Pause, PlayState},
        party::SeatHolder,
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    let wait = wait_for_gamepad.run_if(in_state(PlayState::Running));
    app.add_observer(reseat)
        .add_systems(Update, (wait, name_holders).in_set(FrameSystems::Play));
}

/// Asks to give a seat of the game in play to another holder.
#[derive(Event)]
pub(crate) struct AssignSeat(pub Seat, pub SeatHolder);

/// Announces that a seat has changed hands.
#[derive(Event)]
pub(crate) struct SeatAssigned;

fn wait_for_gamepad(mut commands: Commands, play: Single<&PlaySession>, controls: Res<InputState>) {
    if play
        .setup
        .party
        .first_unplugged_seat(&controls.gamepads)
        .is_some()
    {
        commands.trigger(Pause);
    }
}

fn reseat(request: On<AssignSeat>, mut commands: Commands, mut play: Single<&mut PlaySession>) {
    play.setup.party.0[request.0.0] = request.1;
    play.autosave.invalidate();
    commands.trigger(SeatAssigned);
}

fn name_holders(present: Single<(&PlaySession, &mut StagedGame)>, controls: Res<InputState>) {
    let (play, mut staged) = present.into_inner();
    staged.seat_labels = play
        .setup
        .party
        .0
        .iter()
        .map(|&holder| controls.holder_label(holder))
        .collect();
}
