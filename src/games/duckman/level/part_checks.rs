//! Refusing a maze whose parts or goal cannot work, with the place and the cause.

use bevy::prelude::*;

use super::{
    goal::{BossAttack, BossRules, Objective},
    part_tiles::{self, BLOCK, BOSS_STOP, DASH_PAD, DUCKLING, EXIT, NEST, TURNSTILES, WHIRLPOOL},
    tiles::{self, describe},
};
use crate::{
    games::duckman::{
        components::EnemyKind,
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::boss::ball,
    },
    grid::level::{
        map_rows::MapRows, number_ranges::FieldRange, ron_cursor::RonCursor, source::Problem,
    },
};

/// The most devices, collectables and ducklings in one maze, which keeps a tick quick.
const MAX_PARTS: usize = 1024;

/// The longest `hint`, which must fit a phone's screen.
pub(super) const MAX_HINT_LENGTH: usize = 80;

/// The ranges of the numbers in a maze's `goal`, `boss` and `enemy_speed`.
pub(super) const PART_RANGES: &[FieldRange] = &[
    FieldRange::at_least("goal", 1),
    FieldRange::at_least("mazes.enemy_speed", 1),
    FieldRange::at_least("hits", 1),
    FieldRange::new("warning_ticks", 1, 300),
    FieldRange::at_least("attack_ticks", 10),
    FieldRange::at_least("stay_ticks", 30),
];

/// Returns the first tile of the map that cannot work.
pub(super) fn check_tiles(maze: &Maze, rows: &MapRows) -> Result<(), Problem> {
    let parts = maze.symbols.iter().filter_map(|(tile, &symbol)| {
        let (_, terrain) = part_tiles::find_part(symbol)?;
        Some((tile, symbol, terrain))
    });
    for (index, (tile, symbol, terrain)) in parts.enumerate() {
        if index == MAX_PARTS {
            let message = format!("more than the limit of {MAX_PARTS} devices and items");
            return Err(rows.problem_on([tile], message));
        }
        if let Some(reason) = tile_error(maze, tile, symbol, terrain) {
            return Err(rows.problem_on([tile], format!("this {} {reason}", describe(symbol))));
        }
    }
    Ok(())
}

fn has_tile(maze: &Maze, symbol: char) -> bool {
    maze.tiles_with(symbol).next().is_some()
}

fn tile_error(maze: &Maze, tile: IVec2, symbol: char, terrain: MazeTerrain) -> Option<String> {
    let needs = |other: char| {
        (!has_tile(maze, other)).then(|| format!("needs a {} in the same maze", describe(other)))
    };
    match (terrain, symbol) {
        (MazeTerrain::Current(flow), _) => {
            // A block, a door or a turnstile could hold an enemy in the current for ever.
            let outlet = maze.step(tile, flow, MoverKind::RoamingEnemy);
            let is_always_open = outlet.is_some_and(|outlet| {
                !matches!(
                    maze.terrain[outlet],
                    MazeTerrain::Turnstile { .. } | MazeTerrain::ColouredDoor { .. }
                )
            });
            (!is_always_open).then(|| "must flow into a tile that is always open".to_owned())
        }
        (MazeTerrain::Switch(colour), _) => {
            let has_door = [false, true].into_iter().any(|is_open| {
                let door = MazeTerrain::ColouredDoor { colour, is_open };
                maze.terrain.values().contains(&door)
            });
            (!has_door).then(|| "has no door of its colour".to_owned())
        }
        (MazeTerrain::ColouredDoor { colour, .. }, _) => {
            let has_switch = maze.terrain.values().contains(&MazeTerrain::Switch(colour));
            (!has_switch).then(|| "has no switch of its colour".to_owned())
        }
        (_, DUCKLING) => needs(NEST),
        (_, EXIT) if maze.goal != Some(Objective::ReachExit) => {
            Some("does nothing, since the maze has another goal".to_owned())
        }
        (_, BOSS_STOP) if maze.boss.is_none() => {
            Some("does nothing, since the maze has no `boss`".to_owned())
        }
        _ => None,
    }
}

/// Returns what the map lacks for the maze's goal, if anything.
pub(super) fn goal_error(maze: &Maze) -> Option<String> {
    let needs = |is_met: bool, what: String| (!is_met).then(|| format!("this goal needs {what}"));
    let needs_tile = |symbol| needs(has_tile(maze, symbol), format!("a {}", describe(symbol)));
    let needs_enemy = || needs(!maze.enemies.is_empty(), "an enemy".to_owned());
    match maze.goal? {
        goal if maze.boss.is_some() && goal != Objective::BeatBoss => {
            Some("a maze with a `boss` can have no other goal".to_owned())
        }
        Objective::KnockOut(0) | Objective::Survive(0) => {
            Some("this goal's number must be at least 1".to_owned())
        }
        Objective::EatAllFood => needs(
            tiles::food_tiles(maze).next().is_some(),
            format!("a {}", describe(tiles::DOT)),
        ),
        Objective::EatAllEnemies | Objective::Survive(_) => needs_enemy(),
        Objective::ReachExit => needs(has_tile(maze, EXIT), format!("an {}", describe(EXIT))),
        Objective::Rescue => needs_tile(DUCKLING),
        Objective::CatchThieves => needs(
            maze.count_enemies(EnemyKind::Thief) > 0,
            "a thief ('t')".to_owned(),
        ),
        Objective::KnockOut(_) => needs_enemy().or_else(|| {
            // Eggs do not count, because they run out.
            let what = "a block, a dash pad, a current into a whirlpool, a duckling, a thief, or \
                        a charger and a turnstile, a gate or a coloured door";
            needs(has_knockout_device(maze), what.to_owned())
        }),
        Objective::BeatBoss => match &maze.boss {
            None => needs(false, "a `boss`".to_owned()),
            Some(boss) => {
                let what = "something to hit the boss with: a block, a dash pad, a duckling, \
                            coloured doors and no boss stop, or the attack `Ball` and a turnstile \
                            in the longest lane from a boss stop";
                needs(can_hit_boss(maze, boss), what.to_owned())
            }
        },
    }
}

fn has_knockout_device(maze: &Maze) -> bool {
    let is_barrier = |terrain: &MazeTerrain| {
        matches!(
            terrain,
            MazeTerrain::Turnstile { .. } | MazeTerrain::Gate(_) | MazeTerrain::ColouredDoor { .. }
        )
    };
    let can_crash_charger =
        maze.count_enemies(EnemyKind::Charger) > 0 && maze.terrain.values().iter().any(is_barrier);
    let feeds_whirlpool = |tile: IVec2| {
        let outlet = maze
            .current_at(tile)
            .map(|flow| maze.terrain.neighbour(tile, flow));
        outlet.is_some_and(|outlet| maze.symbols.get(outlet) == Some(&WHIRLPOOL))
    };
    can_crash_charger
        || maze.terrain.tiles().any(feeds_whirlpool)
        || maze.count_enemies(EnemyKind::Thief) > 0
        || [BLOCK, DASH_PAD, DUCKLING]
            .into_iter()
            .any(|symbol| has_tile(maze, symbol))
}

fn can_hit_boss(maze: &Maze, boss: &BossRules) -> bool {
    let has_turnstile_in_lane = maze.tiles_with(BOSS_STOP).any(|stop| {
        let mut lane = ball::lane(maze, stop, ball::lane_direction(maze, stop));
        lane.any(|tile| TURNSTILES.contains(maze.symbols[tile]))
    });
    let has_any = |symbols| maze.symbols.find(symbols).next().is_some();
    [BLOCK, DASH_PAD, DUCKLING]
        .into_iter()
        .any(|symbol| has_tile(maze, symbol))
        || (has_any(part_tiles::SWITCHES) && !has_tile(maze, BOSS_STOP))
        || (has_turnstile_in_lane && boss.attacks.contains(&BossAttack::Ball))
}

impl BossRules {
    /// Returns the first value that cannot be played. `cursor` is at this boss in its file.
    pub(super) fn validate(&self, cursor: RonCursor) -> Result<(), Problem> {
        cursor.require(self.hits > 0, "hits", "must be at least 1")?;
        cursor.require(
            !self.attacks.is_empty(),
            "attacks",
            "must list at least one attack",
        )?;
        cursor.require(
            (1..=300).contains(&self.warning_ticks),
            "warning_ticks",
            "must be from 1 to 300",
        )?;
        cursor.require(
            self.attack_ticks >= 10,
            "attack_ticks",
            "must be at least 10",
        )?;
        cursor.require(self.stay_ticks >= 30, "stay_ticks", "must be at least 30")
    }
}
