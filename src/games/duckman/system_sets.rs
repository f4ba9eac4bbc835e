//! The system sets of a Duck-Man tick. `configure_tick` in `mod.rs` puts them in order.

use bevy::prelude::*;

/// The steps of a tick in a maze, in the order in which they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum MazeSystems {
    /// Each seat's key sets the direction that its entity wants to take.
    ReadInput,
    /// Each enemy's AI sets the direction that the enemy wants to take.
    ChooseDirections,
    /// The enemies that have a rule of their own choose their direction and speed.
    SteerParts,
    /// An agent's keys overrule the directions that the enemies have chosen.
    ReadEnemyKeys,
    /// Enemies move, and their timers count down.
    MoveEnemies,
    /// Ducks move.
    MoveDucks,
    /// Mechanics react to the new positions, before anything is eaten.
    AfterMove,
    /// Devices and bosses act.
    RunParts,
    /// Ducks eat dots and eggs.
    EatFood,
    /// The food that was eaten scares enemies and counts towards the objective.
    AfterFood,
    /// Ducks collect anything that is not food, such as the bonus.
    Pickups,
    /// Ducks eat the enemies that they touch, or are caught by them.
    MeetEnemies,
    /// Mechanics react to enemies being eaten and ducks being caught.
    AfterEnemies,
    /// The goals in `mechanics/goals` count their progress.
    CountGoals,
    /// Whatever was eaten earns points.
    AwardPoints,
    /// Statistics are updated for the results screens.
    RecordStats,
    /// A cleared maze wins the game or starts the next round.
    EndRound,
}

/// Systems that have work only when a duck touches food, a bonus or an enemy, or a maze is cleared.
///
/// Most ticks have none of these, and skipping the systems together is cheaper than running them.
/// `collisions.rs` has the run condition.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct OnContact;
