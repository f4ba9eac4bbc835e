//! A party's seats during a game: pausing for an unplugged gamepad, and reassigning its seat.

use bevy::prelude::*;

use super::session::PlaySession;
use crate::{
    grid::sim::seats::Seat,
    shell::{
        input::InputState,
        mode::{FrameSystems, Pause, PlayState},
        party::{SeatHolder, tally::PartyTally},
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(assign_seat).add_systems(
        Update,
        (
            pause_for_unplugged_gamepad.run_if(in_state(PlayState::Running)),
            update_seat_labels,
        )
            .in_set(FrameSystems::Play),
    );
}

/// Gives a seat of the current game to another person or bot.
#[derive(Event)]
pub(crate) struct AssignSeat(pub Seat, pub SeatHolder);

/// Reports that a seat has a new holder.
#[derive(Event)]
pub(crate) struct SeatAssigned;

fn pause_for_unplugged_gamepad(
    mut commands: Commands,
    session: Single<&PlaySession>,
    input: Res<InputState>,
) {
    let party = &session.setup.party;
    // An online game cannot wait.
    if party.first_unplugged_seat(&input.gamepads).is_some() && session.setup.online.is_none() {
        commands.trigger(Pause);
    }
}

fn assign_seat(
    request: On<AssignSeat>,
    mut commands: Commands,
    mut session: Single<&mut PlaySession>,
    mut tally: ResMut<PartyTally>,
) {
    let AssignSeat(seat, holder) = *request;
    let before = session.setup.party.clone();
    session.setup.party.0[seat.0] = holder;
    tally.follow_seat(seat, &before, &session.setup.party);
    // The save includes the party.
    session.autosave.invalidate();
    commands.trigger(SeatAssigned);
}

/// Tells the skin who holds each seat, for the tags over the ducks.
fn update_seat_labels(current: Single<(&PlaySession, &mut StagedGame)>, input: Res<InputState>) {
    let (session, mut staged) = current.into_inner();
    let seats = (0..session.setup.party.0.len()).map(Seat);
    staged.seat_labels = seats
        .map(|seat| session.setup.seat_label(seat, &input))
        .collect();
    staged.seat_names = session.setup.seat_names();
    staged.bot_seats = std::array::from_fn(|index| {
        let holder = session.setup.party.0.get(index);
        holder.is_some_and(|holder| holder.bot_strength().is_some())
    });
}
