//! Rounds: setting up each maze, and moving on to the next or winning when a maze is cleared.

use bevy::prelude::*;

use super::{
    components::{Dot, Egg, Enemy, Player},
    level::{campaign::Campaign, tiles},
    maze::Maze,
    mechanics::{
        bonus::{self, Bonus},
        hunt,
    },
    messages::MazeCleared,
    objective::{Objective, ObjectiveProgress},
    resources::{Food, RoundStartTick},
    spawn,
    stats::PlayStats,
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::{
    sim::{
        options::Options,
        tick::{Round, Score, Status, TickCount},
    },
    space::position::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        end_round.in_set(MazeSystems::EndRound).in_set(OnContact),
    );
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
fn start_round(world: &mut World) {
    despawn_maze_entities(world);
    let options = *world.resource::<Options>();
    let round = world.resource::<Round>().0;
    let tick = world.resource::<TickCount>().0;
    let score = world.resource::<Score>().0;
    let maze = world
        .resource_mut::<Campaign>()
        .maze_for_round(round, options);
    let objective = Objective::for_maze(&maze);

    spawn_food(world, &maze);
    spawn::spawn_actors(world, &maze);
    world.resource_mut::<PlayStats>().start_maze(score);
    world.insert_resource(objective);
    world.insert_resource(ObjectiveProgress::new(objective.count_targets(&maze), tick));
    world.insert_resource(RoundStartTick(tick));
    world.insert_resource(maze);
    bonus::start_round(world);
    hunt::start_round(world);
}

fn despawn_maze_entities(world: &mut World) {
    // The kinds are listed because the world may belong to a host app, whose entities must stay.
    type InMaze = Or<(With<Dot>, With<Egg>, With<Bonus>, With<Player>, With<Enemy>)>;
    let entities: Vec<Entity> = world
        .query_filtered::<Entity, InMaze>()
        .iter(world)
        .collect();
    for entity in entities {
        world.despawn(entity);
    }
}

fn spawn_food(world: &mut World, maze: &Maze) {
    let mut food = Food::empty(maze.terrain.size());
    for tile in maze.tiles_with(tiles::DOT) {
        food.insert(tile, world.spawn((Dot, Position::centre_of(tile))).id());
    }
    for tile in maze.tiles_with(tiles::EGG) {
        food.insert(tile, world.spawn((Egg, Position::centre_of(tile))).id());
    }
    world.insert_resource(food);
}
