//! Goes from one round of a cup to the next.

use bevy::prelude::*;

use super::{
    records::GameRecords,
    session::{PlaySession, is_over},
    start::{new_session, spawn_session},
};
use crate::{
    grid::sim::{bot_strength::Strength, seats::Seat},
    shell::{
        mode::{FrameSystems, PlayState},
        party::SeatHolder,
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextCupRound>()
        .add_observer(start_next_round)
        .add_systems(
            Update,
            // The round's end is recorded in that set, which makes this system run once a round.
            save_next_round
                .run_if(in_state(PlayState::Running))
                .before(FrameSystems::Play),
        );
}

/// Starts the round that follows the one that has just ended.
#[derive(Event)]
pub(crate) struct StartNextCupRound {
    /// A player who is leaving. A fair bot takes over the seat and its points.
    pub leaver: Option<Seat>,
}

/// The game that waits while the players look at a cup's standings.
#[derive(Resource, Default)]
struct NextCupRound(Option<(StagedGame, PlaySession)>);

/// Creates and saves the next round as soon as one ends, so that no way of leaving loses the cup.
fn save_next_round(
    current: Single<(&PlaySession, &StagedGame)>,
    mut next_round: ResMut<NextCupRound>,
    mut records: GameRecords,
) {
    let (session, staged) = *current;
    let has_just_ended = is_over(&staged.game) && session.result_id.is_none();
    let Some(cup) = session.setup.cup.as_ref().filter(|_| has_just_ended) else {
        return;
    };
    let cup = cup.after(&staged.game);
    // An online cup is not saved, because it cannot go on without its room.
    if cup.winner().is_some() || session.setup.online.is_some() {
        return;
    }
    let setup = session.setup.for_cup(cup);
    let (staged, mut session) = new_session(&records.store, &setup);
    // A game with no ticks would otherwise count as having nothing to save.
    session.autosave.invalidate();
    records.save_or_finish(&mut session, &staged.game);
    next_round.0 = Some((staged, session));
}

fn start_next_round(
    request: On<StartNextCupRound>,
    mut commands: Commands,
    mut next_round: ResMut<NextCupRound>,
) {
    let Some((staged, mut session)) = next_round.0.take() else {
        return;
    };
    if let Some(seat) = request.leaver {
        session.setup.party.0[seat.0] = SeatHolder::Bot(Strength::Fair);
        // The save includes the party.
        session.autosave.invalidate();
    }
    spawn_session(&mut commands, staged, session);
}
