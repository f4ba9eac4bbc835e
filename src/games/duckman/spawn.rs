//! Spawning ducks and enemies, and inserting the resources that their systems need.

use bevy::prelude::*;

use super::{
    ai::{
        arcade::{ArcadeAi, ScatterTimer},
        classic::ClassicAi,
        routes::RouteCache,
    },
    components::{
        DuckState, ENEMY_SPAWN_DIRECTION, Edible, Enemy, EnemyKind, Player, ReleaseTimer,
    },
    maze::Maze,
    mechanics::{
        devices::{dash_pads::Dash, ducklings::DucklingTrail},
        enemies::{charger::Charger, mirror::MirrorAi, sleeper::SleeperAi, thief::Thief},
    },
    resources::{ActivePlayers, DuckOrder, EnemyChain, EnemyOrder, EnemySeeds, Lives},
    rules::{MazeRules, RoundParams, scaled_speed},
    stats::PlayStats,
};
use crate::grid::{
    sim::{options::Options, random::GameRng, seats::Seat, tick::Round},
    space::{
        direction::Direction,
        movement::{TurnRule, mover_bundle},
    },
};

/// How late a duck can turn in a maze with parts, if the level's own rule is Classic's.
const PART_MAZE_LATE_TURN: u8 = 30;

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

/// Gives the enemies of a game that has not begun the generators that the seed in `Options` gives.
pub(super) fn reseed_enemies(world: &mut World) {
    let mut seeds = GameRng::new(world.resource::<Options>().seed);
    for entity in world.resource::<EnemyOrder>().0.clone() {
        if let Some(mut enemy) = world.get_mut::<Enemy>(entity) {
            enemy.rng = seeds.fork();
        }
    }
    world.insert_resource(EnemySeeds(seeds));
}

/// Spawns the ducks and enemies of `maze` at this round's speeds, and resets their resources.
pub(super) fn spawn_actors(world: &mut World, maze: &Maze) {
    let rules = world.resource::<MazeRules>().clone();
    let difficulty = world.resource::<Options>().difficulty();
    let mut params = rules.round_params(difficulty, world.resource::<Round>().0);
    params.enemy_speed = scaled_speed(params.enemy_speed, maze.enemy_speed_percent.into());

    let mut ducks = Vec::new();
    for (index, &start) in maze.duck_starts.iter().enumerate() {
        let seat = Seat(index);
        let facing = duck_spawn_direction(seat);
        let turning = turn_rule(maze, rules.duck.turning, PART_MAZE_LATE_TURN);
        let mover = mover_bundle(start, facing, params.duck_speed, turning);
        let mut duck = world.spawn((Player, seat, DuckState::Active, mover));
        if maze.has_parts {
            duck.insert((Dash::default(), DucklingTrail::default()));
        }
        ducks.push(duck.id());
    }
    let enemies = (0..maze.enemies.len())
        .map(|index| spawn_enemy(world, index, maze, &rules, params))
        .collect();

    world.insert_resource(ActivePlayers(ducks.clone()));
    world.insert_resource(DuckOrder(ducks));
    world.insert_resource(EnemyOrder(enemies));
    world.insert_resource(EnemyChain::default());
    world.insert_resource(params);
    if let Some(hunting) = rules.hunting {
        world.insert_resource(ScatterTimer::new(hunting));
    }
    if rules.hunting.is_some() || maze.has_parts {
        world.init_resource::<RouteCache>();
    }
}

/// Returns the level's turn rule, unless that would miss the junctions of a maze with parts.
/// Devices change an actor's speed, and `Centred` works only at certain speeds.
fn turn_rule(maze: &Maze, level_rule: TurnRule, late: u8) -> TurnRule {
    match level_rule {
        TurnRule::Centred { .. } if maze.has_parts => TurnRule::Crossing { late },
        _ => level_rule,
    }
}

/// Brings back the enemy with this index, which was knocked out. It moves at once.
pub(super) fn respawn_enemy(world: &mut World, index: usize) {
    let maze = world.resource::<Maze>().clone();
    let rules = world.resource::<MazeRules>().clone();
    let enemy = spawn_enemy(world, index, &maze, &rules, *world.resource());
    world.entity_mut(enemy).insert(ReleaseTimer(0));
    world.resource_mut::<EnemyOrder>().0[index] = enemy;
}

/// Spawns an enemy at its home, with the AI component that its kind has under these rules.
fn spawn_enemy(
    world: &mut World,
    index: usize,
    maze: &Maze,
    rules: &MazeRules,
    params: RoundParams,
) -> Entity {
    let (kind, home) = maze.enemies[index];
    let enemy = Enemy {
        index,
        kind,
        home,
        rng: world.resource_mut::<EnemySeeds>().0.fork(),
    };
    let turning = if kind.is_part() {
        TurnRule::Crossing { late: 0 }
    } else {
        turn_rule(maze, rules.enemy.turning, 0)
    };
    let mover = mover_bundle(home, ENEMY_SPAWN_DIRECTION, params.enemy_speed, turning);
    let release = ReleaseTimer(maze.release_ticks(kind, home, rules));
    let mut entity = world.spawn((enemy, mover, Edible(0), release));
    match kind {
        EnemyKind::Charger => entity.insert(Charger::Strolling),
        EnemyKind::Sleeper => entity.insert(SleeperAi::Asleep),
        EnemyKind::Mirror => entity.insert(MirrorAi::default()),
        EnemyKind::Thief => entity.insert(Thief::Prowling),
        _ if rules.hunting.is_some() => entity.insert(ArcadeAi::for_kind(kind)),
        _ => entity.insert(ClassicAi::for_kind(kind)),
    };
    if maze.has_parts {
        entity.insert(Dash::default());
    }
    entity.id()
}
