//! The state as JSON for `sim`, and as a checksum for replays.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Value, json};

use super::{
    bonus::Bonus,
    collisions::Food,
    enemies::{Edible, Enemy, ReleaseTimer, Roster},
    hunters::Hunter,
    maze::Maze,
    player::Player,
    rounds::{Campaign, RoundStarted},
    scoring::Lives,
};
use crate::grid::{
    checksum::Checksum,
    reader::OnlyReads,
    space::{Direction, Position, TILE},
    tick::{Round, TickCount},
};

type EnemyState = (
    &'static Enemy,
    &'static Position,
    &'static Direction,
    &'static Edible,
    &'static ReleaseTimer,
    Option<&'static Hunter>,
);

#[derive(SystemParam)]
pub(super) struct Observed<'w, 's> {
    lives: Res<'w, Lives>,
    food: Res<'w, Food>,
    round: Res<'w, Round>,
    roster: Res<'w, Roster>,
    duck: Single<'w, 's, (&'static Position, &'static Direction), With<Player>>,
    enemies: Query<'w, 's, EnemyState>,
}

impl OnlyReads for Observed<'static, 'static> {}

pub(super) fn in_tiles(position: Position) -> Value {
    let tiles = |units: i32| f64::from(units) / f64::from(TILE);
    json!({ "x": tiles(position.x), "y": tiles(position.y) })
}

impl Observed<'_, '_> {
    /// The fields that every mode has.
    pub(super) fn to_json(&self) -> Value {
        let enemies = self.enemies.iter_many(&self.roster.0).map(|(enemy, &at, facing, edible, release, hunter)| {
            let mut state = in_tiles(at);
            state["kind"] = json!(enemy.kind);
            state["facing"] = json!(facing);
            state["edible"] = json!(edible.0);
            state["release"] = json!(release.0);
            if let Some(hunter) = hunter {
                state["eaten"] = json!(hunter.is_homing());
            }
            state
        });
        let mut state = json!({
            "lives": self.lives.0,
            "dots": self.food.left,
            "player": in_tiles(*self.duck.0),
            "enemies": enemies.collect::<Value>(),
        });
        state["player"]["facing"] = json!(self.duck.1);
        state
    }
}

pub(super) fn state(
    seen: Observed,
    (maze, campaign): (Res<Maze>, Res<Campaign>),
    (tick, started): (Res<TickCount>, Res<RoundStarted>),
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
        state["bonus"] = in_tiles(**bonus);
    }
    if tick.0 == started.0 {
        state["grid"] = json!(maze.symbols.to_rows(|&symbol| symbol));
    }
    state
}

pub(super) fn checksum(InMut(sum): InMut<Checksum>, seen: Observed) {
    let (duck, &facing) = *seen.duck;
    sum.add(seen.lives.0).add(seen.food.left as u64).add(seen.round.0);
    sum.add(duck.x).add(duck.y).add(facing as u8);
    for (_, at, &facing, edible, release, _) in seen.enemies.iter_many(&seen.roster.0) {
        sum.add(at.x).add(at.y).add(facing as u8).add(edible.0).add(release.0);
    }
}
