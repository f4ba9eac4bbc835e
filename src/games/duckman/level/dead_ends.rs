//! Finding out whether a maze's devices can leave the duck unable to reach its goal.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    goal::Objective,
    part_tiles::{self, BLOCK, DASH_PAD, DUCKLING, EXIT, KEY, NEST, WHIRLPOOL},
    tiles,
};
use crate::{
    games::duckman::{
        components::EnemyKind,
        maze::Maze,
        mechanics::duck_moves::{DuckMoves, DuckPlace},
    },
    grid::{
        level::{map_rows::MapRows, source::Problem},
        space::direction::Direction,
    },
};

/// The search gives up, with no warning, past any of these limits. They keep loading a level quick.
pub(super) const MAX_CELLS: i32 = 4096;
const MAX_LAYOUTS: usize = 128;
const MAX_PLACES: usize = 20_000;
const MAX_PASSES: usize = 64;

/// Returns a warning if the duck cannot reach something that it needs, or can get to a place from
/// which it no longer can.
pub(super) fn dead_end_warning(maze: &Maze, rows: &MapRows) -> Option<Problem> {
    let graph = MoveGraph::explore(maze, maze.duck_starts[0])?;
    let needs = needed_tiles(maze);
    let missing_from = |start: usize| {
        let mut visited = maze.terrain.filled(false);
        for index in reach(&graph.successors, start) {
            visited[graph.places[index].tile] = true;
        }
        let unmet = needs
            .iter()
            .find(|tiles| !tiles.iter().any(|&tile| visited[tile]));
        unmet.map(|tiles| tiles[0])
    };
    let name = |tile: IVec2| tiles::describe(maze.symbols[tile]);
    if let Some(tile) = missing_from(0) {
        let message = format!(
            "the duck cannot reach this {}, so the maze cannot be won",
            name(tile)
        );
        return Some(rows.problem_on([tile], message));
    }

    // A place that leads to a good place is good too, so one pass clears most of the graph.
    let mut is_good = vec![false; graph.places.len()];
    for _ in 0..MAX_PASSES {
        let start = is_good.iter().rposition(|is_good| !is_good)?;
        if let Some(tile) = missing_from(start) {
            let trap = graph.places[start].tile;
            let at = rows.location_of(tile);
            let message = format!(
                "the duck can get stuck here, with no way to the {} at line {}, column {}",
                name(tile),
                at.line,
                at.column
            );
            return Some(rows.problem_on([trap, tile], message));
        }
        for index in reach(&graph.predecessors, start) {
            is_good[index] = true;
        }
    }
    None
}

/// Returns what the goal needs, as groups of tiles. The duck must reach one tile of each group.
fn needed_tiles(maze: &Maze) -> Vec<Vec<IVec2>> {
    let any_of = |symbols: &str| vec![maze.symbols.find(symbols).collect::<Vec<_>>()];
    let each = |symbol: char| {
        maze.tiles_with(symbol)
            .map(|tile| vec![tile])
            .collect::<Vec<_>>()
    };
    let homes = |is_needed: fn(EnemyKind) -> bool| {
        let enemies = maze.enemies.iter().filter(|&&(kind, _)| is_needed(kind));
        enemies.map(|&(_, home)| vec![home]).collect::<Vec<_>>()
    };
    let dens = homes(|kind| kind == EnemyKind::Thief);
    let rescue = [each(DUCKLING), any_of(&NEST.to_string()), dens.clone()].concat();
    let mut groups = match Objective::for_maze(maze) {
        Objective::EatAllFood => [each(tiles::DOT), each(tiles::EGG)].concat(),
        Objective::ReachExit => [each(KEY), rescue, any_of(&EXIT.to_string())].concat(),
        Objective::Rescue => rescue,
        Objective::CatchThieves => dens,
        Objective::KnockOut(_) | Objective::BeatBoss => {
            let devices = String::from_iter([BLOCK, DASH_PAD, WHIRLPOOL, NEST]);
            any_of(&(devices + part_tiles::TURNSTILES + part_tiles::SWITCHES))
        }
        Objective::EatAllEnemies | Objective::Survive(_) => Vec::new(),
    };
    groups.retain(|tiles| !tiles.is_empty());
    groups
}

/// Every place that a duck can get to, with the moves between them. The first is its start.
struct MoveGraph {
    places: Vec<DuckPlace>,
    successors: Vec<Vec<usize>>,
    predecessors: Vec<Vec<usize>>,
}

impl MoveGraph {
    /// Returns the graph of a duck that starts on `start`, or `None` if the graph is too large.
    fn explore(maze: &Maze, start: IVec2) -> Option<Self> {
        if maze.terrain.size().element_product() > MAX_CELLS {
            return None;
        }
        let mut moves = DuckMoves::new(maze);
        let mut places = vec![DuckPlace::at(start)];
        let mut indices = HashMap::from([(places[0], 0)]);
        let mut successors = Vec::new();
        while let Some(&place) = places.get(successors.len()) {
            if places.len() > MAX_PLACES || moves.layout_count() > MAX_LAYOUTS {
                return None;
            }
            let mut onward = Vec::new();
            for next in Direction::ALL
                .into_iter()
                .filter_map(|way| moves.step(place, way))
            {
                onward.push(*indices.entry(next).or_insert_with(|| {
                    places.push(next);
                    places.len() - 1
                }));
            }
            successors.push(onward);
        }
        let mut predecessors = vec![Vec::new(); places.len()];
        for (index, onward) in successors.iter().enumerate() {
            for &next in onward {
                predecessors[next].push(index);
            }
        }
        Some(Self {
            places,
            successors,
            predecessors,
        })
    }
}

/// Returns `start` and every index that `edges` lead to from there.
fn reach(edges: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut is_seen = vec![false; edges.len()];
    is_seen[start] = true;
    let mut queue = vec![start];
    let mut head = 0;
    while let Some(&index) = queue.get(head) {
        head += 1;
        for &next in &edges[index] {
            if !std::mem::replace(&mut is_seen[next], true) {
                queue.push(next);
            }
        }
    }
    queue
}
