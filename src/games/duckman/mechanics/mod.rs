//! Optional mechanics. Each file holds one mechanic's components, systems and `plugin`.
//!
//! Devices, the enemies in [`enemies`], goals and bosses are called parts, and `docs/mechanics.md`
//! describes them. A mechanic's plugin adds its systems only to games that use the mechanic,
//! because even a system with nothing to do costs about a twentieth of a Classic tick.

pub(crate) mod bonus;
pub(crate) mod boss;
pub(crate) mod collectables;
pub(crate) mod coop;
pub(crate) mod devices;
pub(crate) mod duck_moves;
pub(crate) mod enemies;
pub(crate) mod events;
pub(crate) mod goals;
mod knockouts;
pub(crate) mod loot;
mod occupants;
pub(super) mod part;
pub(crate) mod respawn;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::{
    devices::{blocks, currents, dash_pads, doors, ducklings, gates, turnstiles},
    enemies::{charger, mirror, sleeper, thief},
    goals::{beat_boss, catch, exit, hunt, knock_out, last_dots, rescue, survive},
    part::{PartSystems, any_maze},
};
use super::{maze::Maze, system_sets::MazeSystems};
use crate::grid::sim::state_registry::StateRegistry;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bonus::plugin, coop::plugin, hunt::plugin));
    // The last dots can fly in a plain maze too.
    app.add_plugins((configure_parts, last_dots::plugin));
    if !any_maze(app, |maze| maze.has_parts) {
        return;
    }
    app.add_plugins((
        (knockouts::plugin, respawn::plugin),
        (
            turnstiles::plugin,
            gates::plugin,
            currents::plugin,
            dash_pads::plugin,
            blocks::plugin,
            ducklings::plugin,
            doors::plugin,
            collectables::plugin,
        ),
        (
            charger::plugin,
            sleeper::plugin,
            mirror::plugin,
            thief::plugin,
            boss::plugin,
        ),
        (
            exit::plugin,
            rescue::plugin,
            knock_out::plugin,
            catch::plugin,
            survive::plugin,
            beat_boss::plugin,
        ),
    ));
}

/// Fits the parts' steps, in order, into a Duck-Man tick.
fn configure_parts(app: &mut App) {
    use PartSystems::*;
    app.configure_sets(
        FixedUpdate,
        (
            (SteerChargers, SteerSleepers, SteerMirrors, SteerThieves)
                .chain()
                .in_set(MazeSystems::SteerParts),
            (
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
            )
                .chain()
                .in_set(MazeSystems::RunParts),
            (
                RespawnEnemies,
                ExitGoal,
                RescueGoal,
                KnockOutGoal,
                CatchGoal,
                SurviveGoal,
                BossGoal,
            )
                .chain()
                .in_set(MazeSystems::CountGoals),
        ),
    );
}

/// Spawns the parts of a maze that is starting or restarting.
pub(super) fn spawn_parts(world: &mut World, maze: &Maze) {
    if !maze.has_parts {
        return;
    }
    turnstiles::start_round(world, maze);
    blocks::start_round(world, maze);
    ducklings::start_round(world, maze);
    doors::start_round(world, maze);
    collectables::start_round(world, maze);
    boss::start_round(world, maze);
    survive::start_round(world);
}

/// Registers the mechanics' components, resources and messages, so that checkpoints can copy them.
pub(super) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<part::MazePart>()
        .component::<loot::Loot>()
        .message::<events::PartEvent>();
    for register in [
        bonus::register_state,
        coop::register_state,
        knockouts::register_state,
        respawn::register_state,
        turnstiles::register_state,
        dash_pads::register_state,
        blocks::register_state,
        ducklings::register_state,
        doors::register_state,
        collectables::register_state,
        charger::register_state,
        sleeper::register_state,
        mirror::register_state,
        thief::register_state,
        boss::register_state,
        survive::register_state,
    ] {
        register(registry);
    }
}
