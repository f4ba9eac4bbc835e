//! Strikes: areas that a boss marks, and that catch any duck which is still there a moment later.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::mechanics::events::{PartEvent, PartEventKind},
    grid::space::position::Position,
};

/// How long a strike is harmful.
pub(crate) const STRIKE_TICKS: u16 = 9;

/// One of a boss's strikes. Walls do not stop it.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Strike {
    /// The tiles that are struck, edges included.
    pub area: IRect,
    /// The ticks until the strike is over. Only the last [`STRIKE_TICKS`] of them are harmful.
    pub ticks_left: u32,
}

impl Strike {
    /// Returns the ticks for which the strike is still only a warning.
    pub(crate) fn warning_ticks(&self) -> u32 {
        self.ticks_left.saturating_sub(STRIKE_TICKS.into())
    }

    pub(crate) fn harms(&self, position: Position) -> bool {
        self.warning_ticks() == 0 && self.area.contains(position.tile())
    }
}

pub(super) fn count_down_strikes(
    mut commands: Commands,
    mut strikes: Query<(Entity, &mut Strike)>,
    mut events: MessageWriter<PartEvent>,
) {
    for (entity, mut strike) in &mut strikes {
        strike.ticks_left -= 1;
        if strike.ticks_left == u32::from(STRIKE_TICKS) {
            events.write(PartEventKind::BossStruck.on_tile(strike.area.center()));
        } else if strike.ticks_left == 0 {
            commands.entity(entity).despawn();
        }
    }
}
