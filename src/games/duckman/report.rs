//! The game's state as JSON for `sim`, and as a checksum for replays.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use serde_json::{Value, json};

use super::{
    ai::arcade::ArcadeAi,
    components::{DuckState, Edible, Enemy, ReleaseTimer},
    level::{campaign::Campaign, tiles},
    maze::{Maze, MazeTerrain},
    mechanics::bonus::Bonus,
    objective::{Objective, ObjectiveProgress},
    parts_report::ReportedParts,
    resources::{EnemyOrder, Food, FoodKind, Lives, RoundStartTick},
};
use crate::grid::{
    sim::{
        checksum::Checksum,
        reader::InspectParam,
        seats::Seat,
        tick::{Round, TickCount},
    },
    space::{
        direction::Direction,
        map::Grid,
        position::{Position, TILE},
    },
};

/// The components of a duck that are reported.
#[derive(QueryData)]
struct ReportedDuck {
    seat: &'static Seat,
    position: &'static Position,
    facing: &'static Direction,
    state: &'static DuckState,
}

/// The components of an enemy that are reported.
#[derive(QueryData)]
struct ReportedEnemy {
    enemy: &'static Enemy,
    position: &'static Position,
    facing: &'static Direction,
    edible: &'static Edible,
    release: &'static ReleaseTimer,
    arcade_ai: Option<&'static ArcadeAi>,
}

/// The state that Classic, Arcade and Overflow all report.
#[derive(SystemParam)]
pub(super) struct SharedState<'w, 's> {
    lives: Res<'w, Lives>,
    food: Res<'w, Food>,
    progress: Option<Res<'w, ObjectiveProgress>>,
    round: Res<'w, Round>,
    enemy_order: Res<'w, EnemyOrder>,
    ducks: Query<'w, 's, ReportedDuck>,
    enemies: Query<'w, 's, ReportedEnemy>,
}

impl InspectParam for SharedState<'static, 'static> {}

impl SharedState<'_, '_> {
    /// Returns the JSON fields for lives, dots, ducks and enemies.
    pub(super) fn to_json(&self) -> Value {
        let mut ducks: Vec<Value> = self
            .ducks
            .iter()
            .sort::<&Seat>()
            .map(|duck| actor_json(*duck.position, *duck.facing))
            .collect();
        let enemies: Value = self
            .enemies
            .iter_many(&self.enemy_order.0)
            .map(|enemy| enemy.to_json())
            .collect();
        let mut state = json!({
            "lives": self.lives.0,
            "dots": self.food.left,
            "player": ducks[0],
            "enemies": enemies,
        });
        // Only a party's state lists every duck.
        if ducks.len() > 1 {
            for duck in &self.ducks {
                let role = if duck.state.is_egg() { "out" } else { "duck" };
                ducks[duck.seat.0]["role"] = json!(role);
            }
            state["players"] = ducks.into();
        }
        state
    }
}

impl ReportedEnemyItem<'_, '_> {
    fn to_json(&self) -> Value {
        let mut state = actor_json(*self.position, *self.facing);
        state["kind"] = json!(self.enemy.kind);
        state["edible"] = json!(self.edible.0);
        state["release"] = json!(self.release.0);
        if let Some(ai) = self.arcade_ai {
            state["eaten"] = json!(ai.is_returning_home());
        }
        state
    }
}

/// Returns a position as JSON, measured in tiles.
pub(super) fn position_json(position: Position) -> Value {
    let to_tiles = |units: i32| f64::from(units) / f64::from(TILE);
    json!({ "x": to_tiles(position.x), "y": to_tiles(position.y) })
}

/// Returns an actor's position and direction as JSON.
pub(super) fn actor_json(position: Position, facing: Direction) -> Value {
    let mut actor = position_json(position);
    actor["facing"] = json!(facing);
    actor
}

/// Returns the map as rows of text, with the walls and the food as they are now.
pub(super) fn current_grid_rows(maze: &Maze, food: &Food) -> Vec<String> {
    let symbol_at = |tile: IVec2| match (maze.terrain[tile], food.by_tile[tile]) {
        (MazeTerrain::Wall, _) => tiles::WALL,
        (MazeTerrain::Door, _) => tiles::DOOR,
        (_, Some(FoodKind::Egg)) => tiles::EGG,
        (_, Some(FoodKind::Dot)) => tiles::DOT,
        _ => tiles::FLOOR,
    };
    Grid::from_fn(maze.terrain.size(), symbol_at).to_rows(|&symbol| symbol)
}

/// Returns the current maze's goal and its progress as JSON.
pub(super) fn objective_json(objective: Res<Objective>, progress: Res<ObjectiveProgress>) -> Value {
    json!({
        "kind": objective.json_name(),
        "done": progress.done(),
        "needed": progress.total,
    })
}

/// Returns the state of a game of Classic or Arcade as JSON.
pub(super) fn state_json(
    shared: SharedState,
    maze: Res<Maze>,
    campaign: Res<Campaign>,
    tick: Res<TickCount>,
    round_start: Res<RoundStartTick>,
    bonus: Option<Single<&Position, With<Bonus>>>,
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    parts: ReportedParts,
) -> Value {
    let mut state = shared.to_json();
    if maze.has_parts {
        state["objective"] = objective_json(objective, progress);
        state["parts"] = parts.to_json();
    }
    if campaign.has_round(2) {
        state["round"] = json!(shared.round.0);
    }
    if let Some(bonus) = bonus {
        state["bonus"] = position_json(**bonus);
    }
    // The map is large, so it is included only on the tick when a maze appears.
    if tick.0 == round_start.0 {
        state["grid"] = json!(maze.symbols.to_rows(|&symbol| symbol));
    }
    state
}

/// Adds the state to a tick's checksum. Stored replays depend on these fields and their order.
pub(super) fn add_to_checksum(InMut(checksum): InMut<Checksum>, shared: SharedState) {
    // In a hunt this counts enemies. A mode with no objective counts its food.
    let left_to_eat = match &shared.progress {
        Some(progress) => progress.remaining,
        None => shared.food.left,
    };
    checksum
        .add(shared.lives.0)
        .add(left_to_eat as u64)
        .add(shared.round.0);
    for duck in shared.ducks.iter().sort::<&Seat>() {
        checksum
            .add(duck.position.x)
            .add(duck.position.y)
            .add(*duck.facing as u8);
    }
    for enemy in shared.enemies.iter_many(&shared.enemy_order.0) {
        checksum
            .add(enemy.position.x)
            .add(enemy.position.y)
            .add(*enemy.facing as u8)
            .add(enemy.edible.0)
            .add(enemy.release.0);
    }
}
