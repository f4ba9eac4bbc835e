//! What must hold on every tick, in random mazes that are crowded with parts and in the story.

use bevy::prelude::*;
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};

use super::{level_text, run_autopilot};
use crate::{
    games::{
        duckman::{
            components::{DuckState, Enemy},
            maze::{Maze, MazeTerrain, MoverKind},
            mechanics::devices::{blocks::Block, ducklings::Duckling},
            messages::MazeCleared,
            modes::story::{self, rooms::RoomState},
        },
        testing::{held_keys, seeded_config},
    },
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
        space::{
            direction::Direction,
            movement::PreviousPosition,
            position::{HALF_TILE, Position},
        },
    },
};

/// Generates a level of 9 x 9 tiles in which about a third of the tiles are parts.
fn crowded_level() -> impl Strategy<Value = DebugLevel> {
    let symbols = "%%%%%%%%%%%%...........................|=|=ULDR^<v>^<v>w++HHH_dddabcABCXYZk";
    let tiles = prop::collection::vec(prop::sample::select(Vec::from_iter(symbols.chars())), 81);
    let enemies = prop::collection::vec((0..81_usize, prop::sample::select(&b";[({esmt"[..])), 4);
    (tiles, enemies, any::<bool>()).prop_map(|(mut tiles, enemies, wraps)| {
        for (index, symbol) in enemies {
            tiles[index] = symbol.into();
        }
        tiles[39..=41].copy_from_slice(&['n', 'P', '.']);
        // Each tile that the checks refuse becomes a dot, until the level is accepted.
        loop {
            let rows: Vec<String> = tiles.chunks(9).map(String::from_iter).collect();
            let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
            let text = level_text("story", &format!("wraps: {wraps},"), &rows);
            match Level::parse("", text.as_bytes()) {
                Ok(level) => return DebugLevel(level),
                Err(error) => {
                    let tile = error.problem.tiles[0];
                    tiles[((8 - tile.y) * 9 + tile.x) as usize] = '.';
                }
            }
        }
    })
}

/// Returns the tiles that an actor is on: one at a centre, and otherwise two.
fn tiles_under(maze: &Maze, position: Position) -> [IVec2; 2] {
    let offset = position.offset_from_centre().signum();
    let side = Direction::ALL
        .into_iter()
        .find(|direction| direction.step() == offset);
    [
        position.tile(),
        side.map_or(position.tile(), |side| {
            maze.terrain.neighbour(position.tile(), side)
        }),
    ]
}

fn assert_nobody_is_in_a_wall(world: &mut World) {
    let maze = world.resource::<Maze>().clone();
    type Anyone = Or<(With<DuckState>, With<Enemy>, With<Duckling>)>;
    let mut actors =
        world.query_filtered::<(&Position, Option<&Enemy>, Option<&Duckling>), Anyone>();
    for (&position, enemy, duckling) in actors.iter(world) {
        assert_eq!(
            position.offset_from_centre().abs().min_element(),
            0,
            "off its corridor"
        );
        let mover = match (enemy, duckling) {
            (Some(enemy), _) => enemy.kind.mover_kind(),
            // A thief may be carrying this duckling through a door.
            (_, Some(Duckling::Waiting)) => MoverKind::Thief,
            _ => MoverKind::Duck,
        };
        for tile in tiles_under(&maze, position) {
            assert!(
                maze.can_stand_on(tile, mover),
                "{mover:?} is in {:?}",
                maze.terrain.get(tile)
            );
            assert_ne!(
                maze.terrain[tile],
                MazeTerrain::Block,
                "{mover:?} is in a block"
            );
        }
        if let (Some(_), MazeTerrain::Turnstile { is_vertical }) =
            (enemy, maze.terrain[position.tile()])
        {
            let offset = position.offset_from_centre();
            assert_eq!(
                if is_vertical { offset.x } else { offset.y },
                0,
                "an enemy crosses a bar"
            );
        }
    }
}

/// Checks that no enemy has touched or passed a duck or a sliding block with nothing coming of it.
fn assert_nobody_passes_through(world: &mut World) {
    let maze = world.resource::<Maze>().clone();
    let mut movers = world.query::<(
        &PreviousPosition,
        &Position,
        Option<&DuckState>,
        Option<&Block>,
    )>();
    let solids: Vec<(Position, Position)> = movers
        .iter(world)
        .filter(|(.., duck, block)| {
            *duck == Some(&DuckState::Active) || block.is_some_and(Block::is_sliding)
        })
        .map(|(previous, &position, ..)| (previous.0, position))
        .collect();
    let mut enemies = world.query::<(&PreviousPosition, &Position, &Enemy)>();
    for (previous, &position, enemy) in enemies.iter(world) {
        for &(solid_before, solid) in &solids {
            let before = maze.terrain.offset(previous.0, solid_before);
            let after = maze.terrain.offset(position, solid);
            let has_swapped = before.dot(after) < 0
                && before.perp_dot(after) == 0
                && after.length_squared() < 200 * 200;
            assert!(
                !has_swapped && after.abs().max_element() >= HALF_TILE,
                "{:?} passed through",
                enemy.kind
            );
        }
    }
}

/// Plays `keys`, of which each seat gets its own part, and checks every tick.
fn play_and_check(game: &mut Game, keys: &[Key]) {
    for tick in 0..keys.len() {
        let seat_keys = [0, 1, 2, 3].map(|seat| keys[(tick + seat * 97) % keys.len()]);
        game.step_all(&seat_keys);
        let is_in_play = game.status() == Status::Playing
            && *game.world().resource::<RoomState>() == RoomState::Playing
            && game.messages::<MazeCleared>().count() == 0;
        assert_nobody_is_in_a_wall(game.world_mut());
        if is_in_play {
            assert_nobody_passes_through(game.world_mut());
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn no_mix_of_parts_puts_anyone_in_a_wall_or_through_anyone(
        level in crowded_level(),
        keys in held_keys(),
        (seed, players) in (any::<u64>(), 1..=3_usize),
    ) {
        let mut game = Game::new(&level.0, Options::default().with_seed(seed).with_players(players));
        play_and_check(&mut game, &keys);
    }

    #[test]
    fn a_restored_checkpoint_plays_on_the_same_with_any_mix_of_parts(
        level in crowded_level(),
        keys in held_keys(),
        split in any::<Index>(),
    ) {
        let (early, late) = keys.split_at(split.index(keys.len()));
        let mut game = Game::new(&level.0, Options::default().with_players(2));
        play_and_check(&mut game, early);
        let mut copy = Game::from(&game.checkpoint());
        for (tick, &key) in late.iter().enumerate() {
            let keys = [key, late[late.len() - 1 - tick]];
            game.step_all(&keys);
            copy.step_all(&keys);
        }
        prop_assert_eq!(copy.to_json(), game.to_json());
    }
}

/// The level checks prove from the map that the duck cannot get stuck. This test covers what they
/// leave out, such as thieves, blocks that are away, and partners.
#[test]
fn after_random_play_the_autopilot_can_finish_every_story_room() {
    let mut runner = TestRunner::new(seeded_config(1));
    for (number, (name, _)) in story::KIND.levels.iter().enumerate() {
        let level = Level::built_in(name).unwrap();
        for room in 1..=level.data.round_names.len() {
            let keys = held_keys().new_tree(&mut runner).unwrap().current();
            let options = Options::default().with_only_round(room as u32);
            let mut game = Game::new(&level, options.with_players(1 + (number + room) % 2));
            play_and_check(&mut game, &keys);
            run_autopilot(&mut game, 9000);
            assert_eq!(game.status(), Status::Won, "{name}, room {room}");
        }
    }
}

/// Lets proptest print a level's text when a case fails.
struct DebugLevel(Level);

impl std::fmt::Debug for DebugLevel {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.data.text)
    }
}
