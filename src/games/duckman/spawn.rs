//! Spawning ducks and enemies, and inserting the resources that their systems need.

use bevy::prelude::*;

use super::{
    ai::{
        arcade::{ArcadeAi, ScatterTimer},
        classic::ClassicAi,
        routes::RouteCache,
    },
    components::{DuckState, ENEMY_SPAWN_DIRECTION, Edible, Enemy, Player, ReleaseTimer},
    maze::Maze,
    resources::{ActivePlayers, EnemyChain, EnemyOrder, EnemySeeds, Lives},
    rules::{MazeRules, RoundParams},
    stats::PlayStats,
};
use crate::grid::{
    sim::{options::Options, random::GameRng, seats::Seat, tick::Round},
    space::{direction::Direction, movement::mover_bundle},
};

/// Returns the direction that a seat's duck starts in. Partners set off in opposite directions.
pub(super) fn duck_spawn_direction(seat: Seat) -> Direction {
    [Direction::Left, Direction::Right][seat.0 % 2]
}

/// Inserts the resources that last for a whole game. Call this once, before [`spawn_actors`].
pub(super) fn insert_game_resources(world: &mut World, rules: &MazeRules) {
    let seed = world.resource::<Options>().seed;
    world.insert_resource(EnemySeeds(GameRng::new(seed)));
    world.insert_resource(Lives(rules.lives.into()));
    world.insert_resource(rules.clone());
    world.init_resource::<PlayStats>();
}

/// Spawns the ducks and enemies of `maze` at this round's speeds, and resets their resources.
pub(super) fn spawn_actors(world: &mut World, maze: &Maze) {
    let rules = world.resource::<MazeRules>().clone();
    let difficulty = world.resource::<Options>().difficulty();
    let params = rules.round_params(difficulty, world.resource::<Round>().0);

    let mut ducks = Vec::new();
    for (index, &start) in maze.duck_starts.iter().enumerate() {
        let seat = Seat(index);
        let facing = duck_spawn_direction(seat);
        let mover = mover_bundle(start, facing, params.duck_speed, rules.duck.turning);
        ducks.push(world.spawn((Player, seat, DuckState::Active, mover)).id());
    }

    let mut enemies = Vec::new();
    for (index, &(kind, home)) in maze.enemies.iter().enumerate() {
        let enemy = Enemy {
            index,
            kind,
            home,
            rng: world.resource_mut::<EnemySeeds>().0.fork(),
        };
        enemies.push(spawn_enemy(world, enemy, &rules, params));
    }

    world.insert_resource(ActivePlayers(ducks));
    world.insert_resource(EnemyOrder(enemies));
    world.insert_resource(EnemyChain::default());
    world.insert_resource(params);
    if let Some(hunting) = rules.hunting {
        world.insert_resource(ScatterTimer::new(hunting));
        world.init_resource::<RouteCache>();
    }
}

/// Spawns an enemy at its home, with the AI component that its kind has under these rules.
fn spawn_enemy(world: &mut World, enemy: Enemy, rules: &MazeRules, params: RoundParams) -> Entity {
    let kind = enemy.kind;
    let mover = mover_bundle(
        enemy.home,
        ENEMY_SPAWN_DIRECTION,
        params.enemy_speed,
        rules.enemy.turning,
    );
    let release = ReleaseTimer(rules.release_ticks(kind));
    let bundle = (enemy, mover, Edible(0), release);
    if rules.hunting.is_some() {
        world.spawn((bundle, ArcadeAi::for_kind(kind))).id()
    } else {
        world.spawn((bundle, ClassicAi::for_kind(kind))).id()
    }
}
