//! In the story, a caught partner's egg hatches by itself after a while.
//!
//! A gate or a door may keep the other ducks from reaching the egg, and the duck in the egg may be
//! the only one that can let them out.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::DuckState,
        mechanics::coop::INVULNERABLE_TICKS,
        resources::{ActivePlayers, DuckOrder},
        system_sets::MazeSystems,
    },
    grid::sim::{
        options::Options,
        seats::{MAX_SEATS, Seat},
    },
};

/// How long an egg waits for a partner.
pub(crate) const SELF_HATCH_TICKS: u16 = 180;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().is_party() {
        app.init_resource::<EggAges>()
            .add_systems(FixedUpdate, hatch_old_eggs.in_set(MazeSystems::Pickups));
    }
}

/// The ticks for which each seat's duck has been an egg.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct EggAges(pub [u16; MAX_SEATS]);

fn hatch_old_eggs(
    duck_order: Res<DuckOrder>,
    mut ages: ResMut<EggAges>,
    mut active_players: ResMut<ActivePlayers>,
    mut ducks: Query<(Entity, &Seat, &mut DuckState)>,
) {
    let mut ducks = ducks.iter_many_mut(&duck_order.0);
    while let Some((duck, seat, mut state)) = ducks.fetch_next() {
        let age = &mut ages.0[seat.0];
        *age = if state.is_egg() { *age + 1 } else { 0 };
        if *age >= SELF_HATCH_TICKS {
            *state = DuckState::Invulnerable(INVULNERABLE_TICKS);
            active_players.0.push(duck);
        }
    }
}
