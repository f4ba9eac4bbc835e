//! The components of an actor that moves smoothly along corridors, and the rules for turning.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    direction::Direction,
    position::{HALF_TILE, Position, TILE},
};
use crate::grid::sim::state_registry::StateRegistry;

/// The highest [`Speed`]. A faster actor could go from a tile's centre out of the tile in one tick.
pub(crate) const MAX_SPEED: i32 = HALF_TILE - 1;

/// How far an actor moves in a tick, in hundredths of a tile.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[reflect(Component)]
pub struct Speed(pub i32);

/// The direction that an actor will turn to as soon as it can.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[reflect(Component)]
pub struct Desired(pub Direction);

/// Whether a wall has stopped an actor.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub(crate) struct Stopped(pub bool);

/// Where an actor was when this tick began.
#[derive(Component, Clone, Copy, Serialize)]
pub(crate) struct PreviousPosition(pub Position);

/// The rule that says when an actor may turn a corner.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Turning")]
pub(crate) enum TurnRule {
    /// The actor turns only on a tick that ends at most `within` from a tile's centre.
    Centred { within: u8 },
    /// The actor turns whenever it crosses a tile's centre, or up to `late` past the centre.
    Crossing { late: u8 },
}

impl TurnRule {
    /// Returns an error message if this rule cannot work at `speed`.
    pub(crate) fn speed_error(self, speed: i32) -> Option<String> {
        if !(1..=MAX_SPEED).contains(&speed) {
            return Some(format!(
                "a speed must be from 1 to {MAX_SPEED}, not {speed}"
            ));
        }
        match self {
            Self::Crossing { late } if i32::from(late) >= HALF_TILE => {
                Some(format!("`late` must be under {HALF_TILE}, not {late}"))
            }
            Self::Crossing { .. } => None,
            Self::Centred { within } if i32::from(within) >= speed => Some(format!(
                "at speed {speed} an actor would never get clear of a centre; make `within` less than the speed"
            )),
            Self::Centred { within } => {
                let misses_centre_after = |tiles: i32| {
                    let short_by = tiles * TILE % speed;
                    let past_by = speed - short_by;
                    short_by.min(past_by) > i32::from(within)
                };
                // The remainders repeat after `speed` tiles, so no longer corridor needs checking.
                (1..=speed).any(misses_centre_after).then(|| {
                    format!(
                        "at speed {speed} an actor would step over junctions, never coming within {within} of \
                         their centres; lower the speed, raise `within` to {}, or turn by `Crossing`",
                        speed / 2
                    )
                })
            }
        }
    }

    /// Returns whether an actor has passed a tile's centre, but may still turn there.
    pub(crate) fn allows_late_turn(self, position: Position, facing: Direction) -> bool {
        match self {
            Self::Centred { .. } => false,
            Self::Crossing { late } => (1..=late.into()).contains(&position.past_centre(facing)),
        }
    }

    /// Returns whether this rule counts a position as the centre of its tile.
    pub(crate) fn is_centred(self, position: Position) -> bool {
        let tolerance = match self {
            Self::Centred { within } => within,
            Self::Crossing { .. } => 0,
        };
        position.offset_from_centre().abs().max_element() <= i32::from(tolerance)
    }
}

/// Returns the components of a moving actor that starts at the centre of `tile`.
pub(crate) fn mover_bundle(
    tile: IVec2,
    facing: Direction,
    speed: i32,
    turning: TurnRule,
) -> impl Bundle {
    let position = Position::centre_of(tile);
    (
        position,
        PreviousPosition(position),
        facing,
        Desired(facing),
        Stopped(false),
        Speed(speed),
        turning,
    )
}

/// Registers the components of a [`mover_bundle`], so that checkpoints copy them.
pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<Position>()
        .component::<PreviousPosition>()
        .component::<Direction>()
        .component::<Desired>()
        .component::<Stopped>()
        .component::<Speed>()
        .component::<TurnRule>();
}

/// Records where each actor is. A game runs this system in each tick before anything moves.
pub(crate) fn store_previous_positions(mut actors: Query<(&Position, &mut PreviousPosition)>) {
    for (position, mut previous) in &mut actors {
        previous.0 = *position;
    }
}

/// The components that a movement system reads and writes.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct MoverQuery {
    pub position: &'static mut Position,
    pub facing: &'static mut Direction,
    pub desired: &'static mut Desired,
    pub stopped: &'static mut Stopped,
    pub speed: &'static Speed,
    pub turning: &'static TurnRule,
}

impl MoverQueryItem<'_, '_> {
    /// Puts the actor at the centre of `tile`, ready to move in the direction `facing`.
    pub(crate) fn teleport_to(&mut self, tile: IVec2, facing: Direction) {
        *self.position = Position::centre_of(tile);
        self.desired.0 = facing;
        *self.facing = facing;
        self.stopped.0 = false;
    }
}
