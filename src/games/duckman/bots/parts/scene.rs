//! What the bot reads: only things that the screen shows, and no enemy's random numbers.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use crate::{
    games::duckman::{
        components::{DuckState, Edible, Enemy, ReleaseTimer},
        level::goal::Objective,
        maze::Maze,
        mechanics::{
            boss::{ball::Ball, body::Boss, strikes::Strike},
            collectables::Collectable,
            devices::{blocks::Block, dash_pads::Dash, ducklings::Duckling},
            enemies::{charger::Charger, sleeper::SleeperAi},
            loot::Loot,
        },
        objective::ObjectiveProgress,
        resources::Food,
        rules::RoundParams,
    },
    grid::{
        sim::{reader::InspectParam, seats::Seat, tick::TickCount},
        space::{
            direction::Direction,
            movement::{Stopped, TurnRule},
            position::Position,
        },
    },
};

#[derive(QueryData)]
pub(super) struct SeenDuck {
    pub seat: &'static Seat,
    pub state: &'static DuckState,
    pub position: &'static Position,
    pub facing: &'static Direction,
    pub stopped: &'static Stopped,
    pub turn_rule: &'static TurnRule,
    pub dash: &'static Dash,
}

#[derive(QueryData)]
pub(super) struct SeenEnemy {
    pub enemy: &'static Enemy,
    pub position: &'static Position,
    pub facing: &'static Direction,
    pub stopped: &'static Stopped,
    pub edible: &'static Edible,
    pub release: &'static ReleaseTimer,
    pub dash: &'static Dash,
    pub charger: Option<&'static Charger>,
    pub sleeper: Option<&'static SleeperAi>,
}

/// The parts of the game that the bot reads.
#[derive(SystemParam)]
pub(crate) struct MazeScene<'w, 's> {
    pub(super) maze: Res<'w, Maze>,
    pub(super) food: Res<'w, Food>,
    pub(super) objective: Res<'w, Objective>,
    pub(super) progress: Res<'w, ObjectiveProgress>,
    pub(super) params: Res<'w, RoundParams>,
    pub(super) tick: Res<'w, TickCount>,
    pub(super) ducks: Query<'w, 's, SeenDuck>,
    pub(super) enemies: Query<'w, 's, SeenEnemy>,
    pub(super) collectables: Query<'w, 's, (&'static Collectable, &'static Position)>,
    pub(super) ducklings: Query<'w, 's, (&'static Duckling, &'static Loot, &'static Position)>,
    pub(super) blocks: Query<'w, 's, (&'static Block, &'static Position)>,
    pub(super) bosses: Query<'w, 's, &'static Boss>,
    pub(super) balls: Query<'w, 's, (&'static Ball, &'static Position)>,
    pub(super) strikes: Query<'w, 's, &'static Strike>,
}

impl InspectParam for MazeScene<'static, 'static> {}

impl MazeScene<'_, '_> {
    /// Converts ticks to the distance that the duck walks in them, which is how bots measure time.
    pub(super) fn time_of(&self, ticks: impl Into<i64>) -> i32 {
        (ticks.into().min(10_000) as i32) * self.params.duck_speed
    }

    /// Returns how long something that moves at `speed` takes to cover `distance`.
    pub(super) fn time_to_cover(&self, distance: i32, speed: i32) -> i32 {
        distance * self.params.duck_speed / speed.max(1)
    }
}
