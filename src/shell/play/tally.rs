//! Adds each party game that ends to the tally.

use bevy::prelude::*;

use super::{lifecycle::GameEnded, session::PlaySession};
use crate::{shell::party::tally::PartyTally, view::stage::StagedGame};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PartyTally>().add_observer(count_wins);
}

fn count_wins(
    _: On<GameEnded>,
    current: Single<(&PlaySession, &StagedGame)>,
    mut tally: ResMut<PartyTally>,
) {
    let (session, staged) = *current;
    let party = &session.setup.party;
    tally.add_game(party, &staged.game);
    if let Some(cup) = &session.setup.cup
        && let Some(winner) = cup.after(&staged.game).winner()
    {
        tally.add_cup(party, winner);
    }
}
