//! The values of a maze's `goal` and `boss` fields, which `docs/mechanics.md` explains.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// What the ducks must do to clear a maze. The systems of each are in `mechanics/goals`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Goal")]
pub(crate) enum Objective {
    /// Eat every dot and egg.
    #[serde(rename = "Dots")]
    EatAllFood,
    /// Eat every enemy. Such a maze is called a hunt.
    #[serde(rename = "Hunt")]
    EatAllEnemies,
    /// Collect every key, bring every duckling home, and then reach an exit.
    #[serde(rename = "Exit")]
    ReachExit,
    /// Bring every duckling to a nest.
    Rescue,
    /// Knock out this many enemies.
    KnockOut(u8),
    /// Catch every thief.
    #[serde(rename = "Catch")]
    CatchThieves,
    /// Stay free for this many seconds.
    Survive(u8),
    /// Hit the maze's boss as often as it asks for.
    #[serde(rename = "Boss")]
    BeatBoss,
}

/// A goal as the editor offers it.
pub(super) struct GoalInfo {
    pub objective: Objective,
    /// A word for the goal's button.
    pub label: &'static str,
    pub help: &'static str,
}

/// Every kind of goal. The editor's palette is built from this table.
#[rustfmt::skip]
pub(super) const GOALS: &[GoalInfo] = {
    use Objective::*;
    const fn goal(objective: Objective, label: &'static str, help: &'static str) -> GoalInfo {
        GoalInfo { objective, label, help }
    }
    &[
        goal(EatAllFood, "Dots", "The goal is to eat every dot and egg."),
        goal(ReachExit, "Exit", "The goal is to reach an exit, with every key and duckling."),
        goal(Rescue, "Rescue", "The goal is to bring every duckling to a nest."),
        goal(EatAllEnemies, "Hunt", "The goal is to eat every enemy. They are always edible."),
        goal(KnockOut(5), "Fight", "The goal is to knock out some enemies. Details says how many."),
        goal(CatchThieves, "Catch", "The goal is to catch every thief."),
        goal(Survive(30), "Survive", "The goal is to stay free for a time. Details says how long."),
        goal(BeatBoss, "Boss", "The goal is to beat a boss. Details has its look and its attacks."),
    ]
};

impl Objective {
    /// Returns the goal's name in the JSON state.
    pub(crate) fn json_name(self) -> &'static str {
        match self {
            Self::EatAllFood => "dots",
            Self::EatAllEnemies => "hunt",
            Self::ReachExit => "exit",
            Self::Rescue => "rescue",
            Self::KnockOut(_) => "knock_out",
            Self::CatchThieves => "catch",
            Self::Survive(_) => "survive",
            Self::BeatBoss => "boss",
        }
    }
}

/// How a maze's boss fights. Times are in ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Boss")]
pub(crate) struct BossRules {
    pub kind: BossKind,
    /// How many hits clear the maze.
    pub hits: u8,
    /// The attacks that the boss makes in turn. The list starts again on each landing.
    pub attacks: Vec<BossAttack>,
    /// How long each attack is shown before it can harm a duck.
    pub warning_ticks: u16,
    /// The time from one attack to the next.
    pub attack_ticks: u16,
    /// How long the boss stays in one place, unless it is hit.
    pub stay_ticks: u16,
}

/// A boss's look. Every kind follows the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BossKind {
    Exclamation,
    Tilde,
    Hash,
    Question,
    FullStop,
}

/// One of a boss's attacks. All but `Ball` aim at the nearest duck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BossAttack {
    /// A ball rolls down the longest lane that leads away from the boss.
    Ball,
    /// A strike along the duck's row.
    Row,
    /// A strike along the duck's column.
    Column,
    /// Strikes along the duck's row and column.
    Cross,
    /// Strikes in the shape of a `#`, with the duck in the middle square.
    Grid,
    /// A strike on the duck's tile and the eight around it.
    Blast,
}
