//! A maze's parts in the JSON state: the devices that change, and everything that moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::{Value, json};

use super::{
    maze::{Maze, MazeTerrain},
    mechanics::{
        boss::{ball::Ball, body::Boss, strikes::Strike},
        collectables::Collectable,
        devices::{blocks::Block, ducklings::Duckling},
    },
};
use crate::grid::{
    sim::reader::InspectParam,
    space::position::{Position, TILE},
};

/// The parts that are reported.
#[derive(SystemParam)]
pub(super) struct ReportedParts<'w, 's> {
    maze: Res<'w, Maze>,
    collectables: Query<'w, 's, (&'static Position, &'static Collectable)>,
    ducklings: Query<'w, 's, (&'static Position, &'static Duckling)>,
    blocks: Query<'w, 's, (&'static Position, &'static Block)>,
    bosses: Query<'w, 's, (&'static Position, &'static Boss)>,
    balls: Query<'w, 's, (&'static Position, &'static Ball)>,
    strikes: Query<'w, 's, &'static Strike>,
}

impl InspectParam for ReportedParts<'static, 'static> {}

impl ReportedParts<'_, '_> {
    /// Returns a list with each part's kind, position and state, sorted in that order.
    pub(super) fn to_json(&self) -> Value {
        let choose = |is_first: bool, first, second| if is_first { first } else { second };
        let mut parts = Vec::new();
        let mut add = |kind, position: Position, state| {
            parts.push((kind, position.x, position.y, state));
        };
        for (tile, &terrain) in self.maze.terrain.iter() {
            let (kind, state) = match terrain {
                MazeTerrain::Turnstile { is_vertical } => {
                    ("turnstile", choose(is_vertical, "vertical", "horizontal"))
                }
                MazeTerrain::ColouredDoor { is_open, .. } => {
                    ("door", choose(is_open, "open", "shut"))
                }
                MazeTerrain::Block => ("block", "resting"),
                MazeTerrain::Hole => ("hole", "open"),
                _ => continue,
            };
            add(kind, Position::centre_of(tile), state);
        }
        for (&position, &collectable) in &self.collectables {
            add(
                choose(collectable == Collectable::Key, "key", "feather"),
                position,
                "present",
            );
        }
        for (&position, duckling) in &self.ducklings {
            let state = match duckling {
                Duckling::Waiting => "waiting",
                Duckling::Following { .. } => "following",
                Duckling::Home(_) => "home",
            };
            add("duckling", position, state);
        }
        for (&position, _) in self.blocks.iter().filter(|(_, block)| block.is_sliding()) {
            add("block", position, "sliding");
        }
        for (&position, boss) in &self.bosses {
            add(
                "boss",
                position,
                choose(boss.is_landed(), "landed", "flying"),
            );
            add("landing", Position::centre_of(boss.stop), "present");
        }
        for (&position, ball) in &self.balls {
            add(
                "ball",
                position,
                choose(ball.warning_ticks > 0, "warning", "rolling"),
            );
        }
        for strike in &self.strikes {
            let state = choose(strike.warning_ticks() > 0, "warning", "harmful");
            for y in strike.area.min.y..=strike.area.max.y {
                for x in strike.area.min.x..=strike.area.max.x {
                    add("strike", Position::centre_of(IVec2::new(x, y)), state);
                }
            }
        }
        parts.sort_unstable();
        let to_tiles = |units: i32| f64::from(units) / f64::from(TILE);
        let to_json = |(kind, x, y, state)| json!({ "kind": kind, "x": to_tiles(x), "y": to_tiles(y), "state": state });
        parts.into_iter().map(to_json).collect()
    }
}
