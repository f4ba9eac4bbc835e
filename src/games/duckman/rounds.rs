//! Rounds: setting up each maze, and moving on to the next or winning when a maze is cleared.

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::{
    components::{Dot, Egg, Enemy, Player},
    level::{campaign::Campaign, tiles},
    maze::Maze,
    mechanics::{
        self,
        bonus::{self, Bonus},
        goals::hunt,
        part::MazePart,
    },
    messages::{MazeCleared, PlayerCaught},
    objective::{Objective, ObjectiveProgress},
    resources::{EnemyPointsLeft, Food, FoodKind, RoundStartTick},
    rules::{MazeRules, RoundParams},
    spawn,
    stats::PlayStats,
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::sim::{
    options::Options,
    tick::{Round, Score, Status, TickCount},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        end_round.in_set(MazeSystems::EndRound).in_set(OnContact),
    );
}

/// Restarts a maze that has parts when a life is lost.
pub(super) fn lives_plugin(app: &mut App) {
    if app
        .world()
        .resource::<Campaign>()
        .own_mazes()
        .iter()
        .any(|maze| maze.has_parts)
    {
        app.add_systems(
            FixedUpdate,
            restart_parts
                .in_set(MazeSystems::EndRound)
                .before(end_round),
        );
    }
}

/// Puts back everything but the food, so that no device can leave a duck stuck at its start.
fn restart_parts(world: &mut World) {
    let was_caught = !world.resource::<Messages<PlayerCaught>>().is_empty();
    let is_over = *world.resource::<Status>() != Status::Playing
        || world.resource::<ObjectiveProgress>().is_complete();
    if was_caught && !is_over && world.resource::<Maze>().has_parts {
        let progress = world.resource::<ObjectiveProgress>().clone();
        set_up_maze(world);
        if *world.resource::<Objective>() == Objective::EatAllFood {
            world.insert_resource(progress);
        }
    }
}

/// Inserts a new game's resources and sets up its first maze.
pub(super) fn start_game(world: &mut World, campaign: Campaign) {
    spawn::insert_game_resources(world, campaign.rules());
    world.insert_resource(campaign);
    start_round(world);
}

/// Wins the game or starts the next round, once the maze's objective is complete.
fn end_round(world: &mut World) {
    if !world.resource::<ObjectiveProgress>().is_complete() {
        return;
    }
    // A cleared maze stays for the tick that cleared it, so that the view can show it empty.
    let was_cleared_earlier = world.resource::<Messages<MazeCleared>>().is_empty();
    if was_cleared_earlier {
        world.resource_mut::<Round>().0 += 1;
        start_round(world);
        return;
    }
    let is_single_round = world.resource::<Options>().round.is_some();
    let next_round = world.resource::<Round>().0 + 1;
    if is_single_round || !world.resource::<Campaign>().has_round(next_round) {
        world.insert_resource(Status::Won);
    }
}

/// Replaces whatever is in play with the current round's maze, food, ducks and enemies.
pub(super) fn start_round(world: &mut World) {
    despawn_all::<Or<(With<Dot>, With<Egg>, With<Bonus>)>>(world);
    let maze = set_up_maze(world);
    spawn_food(world, &maze);
    let tick = world.resource::<TickCount>().0;
    let score = world.resource::<Score>().0;
    world.resource_mut::<PlayStats>().start_maze(score);
    world.insert_resource(RoundStartTick(tick));
    if let Some(limit) = world.resource::<MazeRules>().enemy_points_limit {
        let multiplier = world.resource::<RoundParams>().multiplier;
        world.insert_resource(EnemyPointsLeft(u32::from(limit) * multiplier));
    }
    bonus::start_round(world);
}

/// Replaces the maze, its objective, its actors and its parts with new ones, and returns the maze.
fn set_up_maze(world: &mut World) -> Maze {
    despawn_all::<Or<(With<Player>, With<Enemy>, With<MazePart>)>>(world);
    let options = *world.resource::<Options>();
    let round = world.resource::<Round>().0;
    let tick = world.resource::<TickCount>().0;
    let maze = world
        .resource_mut::<Campaign>()
        .maze_for_round(round, options);
    let objective = Objective::for_maze(&maze);

    spawn::spawn_actors(world, &maze);
    mechanics::spawn_parts(world, &maze);
    world.insert_resource(objective);
    world.insert_resource(ObjectiveProgress::new(objective.count_targets(&maze), tick));
    world.insert_resource(maze.clone());
    hunt::start_round(world);
    maze
}

/// Despawns by kind, because the world may belong to a host app, whose entities must stay.
fn despawn_all<F: QueryFilter>(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, F>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
}

fn spawn_food(world: &mut World, maze: &Maze) {
    let mut food = Food::empty(maze.terrain.size(), world);
    for (symbol, kind) in [(tiles::DOT, FoodKind::Dot), (tiles::EGG, FoodKind::Egg)] {
        for tile in maze.tiles_with(symbol) {
            food.insert(&mut world.commands(), tile, kind);
        }
    }
    world.flush();
    world.insert_resource(food);
}
