//! What all of a maze's parts share: a marker, the order of their systems, and a few helpers.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{level::campaign::Campaign, maze::Maze},
    grid::{
        sim::seats::Seat,
        space::{movement::PreviousPosition, position::Position},
    },
};

/// Marks an entity that a mechanic spawned, so that it is despawned when its maze ends.
#[derive(Component, Clone, Serialize)]
pub(crate) struct MazePart;

/// Returns the components of a part that starts at the centre of `tile`, and may move from there.
pub(super) fn part_bundle(tile: IVec2) -> impl Bundle {
    let position = Position::centre_of(tile);
    (MazePart, position, PreviousPosition(position))
}

/// The steps that parts add to a tick. `configure_parts` in `mod.rs` puts them in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum PartSystems {
    SteerChargers,
    SteerSleepers,
    SteerMirrors,
    SteerThieves,
    LeadDucklings,
    Turnstiles,
    Gates,
    Currents,
    DashPads,
    Blocks,
    Doors,
    CrashChargers,
    CarryLoot,
    MeetDucklings,
    Collectables,
    Boss,
    LastDots,
    KnockOutEnemies,
    RespawnEnemies,
    ExitGoal,
    RescueGoal,
    KnockOutGoal,
    CatchGoal,
    SurviveGoal,
    BossGoal,
}

/// Returns whether any maze of the level passes `test`.
pub(super) fn any_maze(app: &App, test: impl Fn(&Maze) -> bool) -> bool {
    let campaign = app.world().resource::<Campaign>();
    campaign.own_mazes().iter().any(test)
}

/// Returns whether any maze of the level has one of `symbols` on its map.
pub(super) fn level_has_tile(app: &App, symbols: &str) -> bool {
    any_maze(app, |maze| maze.symbols.find(symbols).next().is_some())
}

/// Returns the tile that an actor has moved into on this tick, if it has changed tiles.
pub(super) fn entered_tile(previous: &PreviousPosition, position: &Position) -> Option<IVec2> {
    let tile = position.tile();
    (tile != previous.0.tile()).then_some(tile)
}

/// The last time that a duck worked a turnstile or a switch.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct LastUse(Option<(Seat, usize)>);

impl LastUse {
    /// A partner that follows within this many ticks does not work the device again, which would
    /// undo what the first duck did.
    const PARTNER_GRACE_TICKS: usize = 60;

    /// Records a use by the duck in `seat`, and returns whether that use counts.
    pub(super) fn try_use(&mut self, seat: Seat, tick: usize) -> bool {
        let follows_partner = self
            .0
            .is_some_and(|(user, then)| user != seat && tick - then < Self::PARTNER_GRACE_TICKS);
        if !follows_partner {
            self.0 = Some((seat, tick));
        }
        !follows_partner
    }
}
