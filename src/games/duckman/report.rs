//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Value, json};

use super::{
    ai::arcade::ArcadeAi,
    collisions::Food,
    enemies::{Edible, Enemy, EnemyOrder, ReleaseTimer},
    maze::{Maze, MazeTerrain},
    mechanics::bonus::Bonus,
    player::DuckState,
    rounds::{Campaign, RoundStartTick},
    scoring::Lives,
};
use crate::grid::{
    sim::{
        checksum::Checksum,
        reader::InspectParam,
        seats::Seat,
        tick::{Round, TickCount},
    },
    space::position::{Direction, Grid, Position, TILE},
};

type EnemyState = (
    &'static Enemy,
    &'static Position,
    &'static Direction,
    &'static Edible,
    &'static ReleaseTimer,
    Option<&'static ArcadeAi>,
);

#[derive(SystemParam)]
pub(super) struct SharedState<'w, 's> {
    lives: Res<'w, Lives>,
    food: Res<'w, Food>,
    round: Res<'w, Round>,
    roster: Res<'w, EnemyOrder>,
    ducks: Query<
        'w,
        's,
        (
            &'static Seat,
            &'static Position,
            &'static Direction,
            &'static DuckState,
        ),
    >,
    enemies: Query<'w, 's, EnemyState>,
}

impl InspectParam for SharedState<'static, 'static> {}

pub(super) fn position_json(position: Position) -> Value {
    let tiles = |units: i32| f64::from(units) / f64::from(TILE);
    json!({ "x": tiles(position.x), "y": tiles(position.y) })
}

/// The walls, and the food that is still there.
pub(super) fn current_grid_rows(
    maze: &Maze,
    food: &Food,
    is_egg: impl Fn(Entity) -> bool,
) -> Vec<String> {
    let symbol = |tile: IVec2| match (maze.terrain[tile], food.by_tile[tile]) {
        (MazeTerrain::Wall, _) => '%',
        (MazeTerrain::Door, _) => '-',
        (_, Some(morsel)) if is_egg(morsel) => 'o',
        (_, Some(_)) => '.',
        _ => ' ',
    };
    Grid::from_fn(maze.terrain.size(), symbol).to_rows(|&symbol| symbol)
}

pub(super) fn actor_json(at: Position, facing: Direction) -> Value {
    let mut place = position_json(at);
    place["facing"] = json!(facing);
    place
}

impl SharedState<'_, '_> {
    /// The fields that every mode has.
    pub(super) fn to_json(&self) -> Value {
        let enemies = self.enemies.iter_many(&self.roster.0).map(
            |(enemy, &at, facing, edible, release, hunter)| {
                let mut state = actor_json(at, *facing);
                state["kind"] = json!(enemy.kind);
                state["edible"] = json!(edible.0);
                state["release"] = json!(release.0);
                if let Some(hunter) = hunter {
                    state["eaten"] = json!(hunter.is_returning_home());
                }
                state
            },
        );
        let mut ducks: Vec<Value> = self
            .ducks
            .iter()
            .sort::<&Seat>()
            .map(|(_, &at, &facing, _)| actor_json(at, facing))
            .collect();
        let mut state = json!({
            "lives": self.lives.0,
            "dots": self.food.left,
            "player": ducks[0],
            "enemies": enemies.collect::<Value>(),
        });
        if ducks.len() > 1 {
            for (seat, .., duck_state) in &self.ducks {
                ducks[seat.0]["role"] = json!(if duck_state.is_egg() { "out" } else { "duck" });
            }
            state["players"] = ducks.into();
        }
        state
    }
}

pub(super) fn state_json(
    seen: SharedState,
    (maze, campaign): (Res<Maze>, Res<Campaign>),
    (tick, started): (Res<TickCount>, Res<RoundStartTick>),
    bonus: Option<Single<&Position, With<Bonus>>>,
) -> Value {
    let mut state = seen.to_json();
    if maze.is_hunt {
        state["dots"] = json!(0);
    }
    if campaign.has_round(2) {
        state["round"] = json!(seen.round.0);
    }
    if let Some(bonus) = bonus {
        state["bonus"] = position_json(**bonus);
    }
    if tick.0 == started.0 {
        state["grid"] = json!(maze.symbols.to_rows(|&symbol| symbol));
    }
    state
}

pub(super) fn add_to_checksum(InMut(sum): InMut<Checksum>, seen: SharedState) {
    sum.add(seen.lives.0)
        .add(seen.food.left as u64)
        .add(seen.round.0);
    for (_, duck, &facing, _) in seen.ducks.iter().sort::<&Seat>() {
        sum.add(duck.x).add(duck.y).add(facing as u8);
    }
    for (_, at, &facing, edible, release, _) in seen.enemies.iter_many(&seen.roster.0) {
        sum.add(at.x)
            .add(at.y)
            .add(facing as u8)
            .add(edible.0)
            .add(release.0);
    }
}
