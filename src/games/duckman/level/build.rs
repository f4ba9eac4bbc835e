//! Turning a maze's file into a [`Maze`], and refusing a maze that cannot be played.

use bevy::prelude::*;

use super::{file::MazeFile, part_checks, part_tiles, starts, tiles};
use crate::{
    games::duckman::{
        components::{ENEMY_SPAWN_DIRECTION, EnemyKind},
        maze::{Maze, MoverKind},
        objective::Objective,
        rules::MazeRules,
    },
    grid::{
        level::{data::MAX_ENEMIES, map_rows::MapRows, ron_text::to_ron_line, source::Problem},
        sim::seats::MAX_SEATS,
    },
};

/// Builds the maze for a game of `players`. Its map may contain only `allowed_symbols`.
pub(super) fn build_maze(
    file: &MazeFile,
    rows: &MapRows,
    allowed_symbols: &str,
    rules: &MazeRules,
    players: usize,
) -> Result<Maze, Problem> {
    let symbols = rows.to_maze_grid(allowed_symbols, tiles::WALL)?;
    let mut maze = Maze::from_symbols(symbols.with_wrapping(file.wraps));
    maze.name = file.name.as_str().into();
    maze.look = file.look;
    maze.hint = file.hint.as_str().into();
    maze.enemy_speed_percent = file.enemy_speed.unwrap_or(100);
    maze.boss = file.boss.clone().map(Into::into);
    maze.add_part_terrain();
    let has_exit = maze.tiles_with(part_tiles::EXIT).next().is_some();
    maze.goal = file
        .goal
        .or(maze.boss.is_some().then_some(Objective::BeatBoss))
        .or(has_exit.then_some(Objective::ReachExit));

    // A numbered start that no seat needs becomes an enemy, so the starts are settled first.
    let mut marked_starts = find_duck_starts(file, rows, &maze)?;
    marked_starts.truncate(players);
    let enemies = find_enemies(file, rows, &maze, rules, &marked_starts)?;
    maze.releases = find_releases(file, rows, &maze, &enemies)?.into();
    maze.has_parts |= maze.goal.is_some()
        || file.enemy_speed.is_some()
        || (rules.last_dots_percent > 0 && !rules.keeps_plain_mazes)
        || enemies.iter().any(|(kind, _)| kind.is_part());
    let enemy_homes: Vec<IVec2> = enemies.iter().map(|&(_, home)| home).collect();
    let duck_starts = starts::add_missing_starts(players, marked_starts, &maze, &enemy_homes);
    if duck_starts.len() < players {
        let message = format!("the map has no room for {players} ducks");
        return Err(rows.start().problem(message));
    }

    let maze = maze.with_actors(duck_starts.into(), enemies.into());
    part_checks::check_tiles(&maze, rows)?;
    if let Some(message) = part_checks::goal_error(&maze) {
        return Err(rows.start().problem(message));
    }
    if Objective::for_maze(&maze).count_targets(&maze) == 0 {
        return Err(rows.start().problem(format!(
            "place something to eat: a {}, an {} or an {}",
            tiles::describe(tiles::DOT),
            tiles::describe(tiles::EGG),
            tiles::describe(tiles::ENEMY),
        )));
    }
    Ok(maze)
}

/// Builds a maze that was generated, or is already known to have room for `players`.
pub(crate) fn build_valid_maze(file: &MazeFile, rules: &MazeRules, players: usize) -> Maze {
    build_without_locations(file, rules, players)
        .expect("the maze was generated, or was checked when its level was read")
}

/// Returns the most players that a valid maze can seat. In a hunt, one enemy must remain.
pub(super) fn max_seats(file: &MazeFile, rules: &MazeRules) -> usize {
    (2..=MAX_SEATS)
        .rfind(|&players| build_without_locations(file, rules, players).is_ok())
        .unwrap_or(1)
}

fn build_without_locations(
    file: &MazeFile,
    rules: &MazeRules,
    players: usize,
) -> Result<Maze, Problem> {
    let rows = file.unlocated_rows();
    build_maze(file, &rows, &tiles::ron_symbols(), rules, players)
}

/// Converts the coordinates that a file lists for `subject` into a tile, if they are on the map.
fn listed_tile(
    rows: &MapRows,
    maze: &Maze,
    subject: &str,
    coordinates: (u8, u8),
) -> Result<IVec2, Problem> {
    let tile = IVec2::new(coordinates.0.into(), coordinates.1.into());
    if maze.terrain.contains(tile) {
        return Ok(tile);
    }
    let size = maze.terrain.size();
    Err(rows.start().problem(format!(
        "{subject} at ({}, {}) is outside this {} x {} map",
        tile.x, tile.y, size.x, size.y
    )))
}

/// Returns the starts that the level marks, of which there must be at least one.
fn find_duck_starts(file: &MazeFile, rows: &MapRows, maze: &Maze) -> Result<Vec<IVec2>, Problem> {
    let listed = file
        .player
        .map(|coordinates| listed_tile(rows, maze, "the `player`", coordinates))
        .transpose()?;
    let starts = starts::marked_starts(maze, listed);
    let Some(&first) = starts.first() else {
        let message = format!("place the {} in the maze", tiles::describe(tiles::DUCK));
        return Err(rows.start().problem(message));
    };
    // Only a listed start can be in a wall, and that one comes first.
    if !maze.can_stand_on(first, MoverKind::Duck) {
        return Err(rows.problem_on([first], "the duck starts here, in a wall"));
    }
    if part_tiles::find_part(maze.symbols[first]).is_some() {
        let part = tiles::describe(maze.symbols[first]);
        return Err(rows.problem_on([first], format!("the duck starts here, on a {part}")));
    }
    Ok(starts)
}

/// Returns the kind and the home of each enemy: first the cast's, then those whose symbol names a
/// kind, and then the listed ones.
fn find_enemies(
    file: &MazeFile,
    rows: &MapRows,
    maze: &Maze,
    rules: &MazeRules,
    duck_starts: &[IVec2],
) -> Result<Vec<(EnemyKind, IVec2)>, Problem> {
    // A digit that a duck starts on is no enemy. But a listed `player` leaves an enemy under it.
    let is_numbered_start = |tile: IVec2| file.player.is_none() && duck_starts.contains(&tile);
    let enemy_symbols = format!("{}{}", tiles::ENEMY, tiles::DIGITS);
    let homes = maze
        .symbols
        .find(&enemy_symbols)
        .filter(|&tile| !is_numbered_start(tile));
    let mut enemies: Vec<_> = rules.enemy_kinds().zip(homes).collect();

    let mut named = Vec::new();
    for (home, &symbol) in maze.symbols.iter() {
        named.extend(part_tiles::enemy_kind_of(symbol).map(|kind| (kind, home)));
    }
    for &(kind, coordinates) in &file.enemies {
        named.push((
            kind,
            listed_tile(rows, maze, "one of the `enemies`", coordinates)?,
        ));
    }
    for (kind, home) in named {
        if let Some(reason) = listed_enemy_error(kind, home, maze, rules) {
            return Err(rows.problem_on([home], format!("an enemy starts here, but {reason}")));
        }
        enemies.push((kind, home));
    }
    if let Some(&(_, first_extra)) = enemies.get(MAX_ENEMIES) {
        let message = format!("more than the limit of {MAX_ENEMIES} enemies");
        return Err(rows.problem_on([first_extra], message));
    }
    Ok(enemies)
}

/// Returns the kind, the home and the release time of each enemy that has a time of its own.
fn find_releases(
    file: &MazeFile,
    rows: &MapRows,
    maze: &Maze,
    enemies: &[(EnemyKind, IVec2)],
) -> Result<Vec<(EnemyKind, IVec2, u16)>, Problem> {
    if file.releases.len() > MAX_ENEMIES {
        let message = format!("more than the limit of {MAX_ENEMIES} `releases`");
        return Err(rows.start().problem(message));
    }
    let mut releases = Vec::new();
    for &(kind, coordinates, ticks) in &file.releases {
        let home = listed_tile(rows, maze, "one of the `releases`", coordinates)?;
        // A digit is an enemy for some numbers of players, and a duck for others.
        if !enemies.contains(&(kind, home)) && !maze.symbols[home].is_ascii_digit() {
            let kind = to_ron_line(&kind);
            let message = format!("`releases` names this tile, but no `{kind}` enemy starts here");
            return Err(rows.problem_on([home], message));
        }
        releases.push((kind, home, ticks));
    }
    Ok(releases)
}

/// Returns the reason why a listed enemy cannot start at `home`, if there is one.
fn listed_enemy_error(
    kind: EnemyKind,
    home: IVec2,
    maze: &Maze,
    rules: &MazeRules,
) -> Option<&'static str> {
    let has_arcade_ai = rules.hunting.is_some();
    let is_in_wall = !maze.can_stand_on(home, MoverKind::Enemy);
    if kind == EnemyKind::Ambush && !has_arcade_ai {
        Some("it ambushes, which needs Arcade's enemies (`hunting`)")
    } else if part_tiles::find_part(maze.symbols[home]).is_some() {
        Some("a device or an item is in the way")
    } else if is_in_wall && (maze.has_parts || maze.goal.is_some() || kind.is_part()) {
        Some("in a maze with devices, a `goal` or this kind of enemy it cannot start in a wall")
    } else if is_in_wall && has_arcade_ai {
        // Arcade's enemies walk home after they are eaten, and no route leads into a wall.
        Some("with Arcade's enemies (`hunting`) it cannot start in a wall")
    } else if is_in_wall && !maze.can_step(home, ENEMY_SPAWN_DIRECTION, MoverKind::Enemy) {
        Some("it is in a wall with no opening above")
    } else {
        None
    }
}
