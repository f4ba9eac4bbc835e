//! Bosses: large enemies that fly from place to place, attack, and are beaten with devices.

mod attacks;
pub(crate) mod ball;
pub(crate) mod body;
mod flight;
mod hits;
pub(crate) mod strikes;

use bevy::prelude::*;

use super::part::{PartSystems, any_maze};
use crate::{games::duckman::resources::StruckDucks, grid::sim::state_registry::StateRegistry};

pub(super) use self::flight::start_round;

pub(super) fn plugin(app: &mut App) {
    if any_maze(app, |maze| maze.boss.is_some()) {
        app.init_resource::<StruckDucks>().add_systems(
            FixedUpdate,
            (
                flight::fly_and_land,
                ball::roll_balls,
                strikes::count_down_strikes,
                attacks::attack,
                hits::hit_boss,
                hits::strike_ducks,
            )
                .chain()
                .in_set(PartSystems::Boss),
        );
    }
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<body::Boss>()
        .component::<ball::Ball>()
        .component::<strikes::Strike>()
        .cache::<StruckDucks>();
}
