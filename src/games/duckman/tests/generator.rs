//! Tests of the maze generator, and of Arcade's built-in mazes, which meet the same standards.

use super::*;
use crate::{
    Direction, Maze,
    games::duckman::{
        level::{
            build::build_valid_maze,
            generator::{DEFAULT_SIZE, arcade_maze, closed_maze},
            look::MazeSetting,
            tiles,
        },
        rules::MazeRules,
    },
    grid::sim::random::GameRng,
};

/// Checks that a maze is symmetrical, and has no unreachable food, dead end or wide corridor.
fn assert_well_made(maze: &Maze, name: &str) {
    let map = &maze.symbols;
    for (tile, &symbol) in map.iter() {
        let mirror_image = map[tile.with_x(map.size().x - 1 - tile.x)];
        assert_eq!(
            symbol == tiles::WALL,
            mirror_image == tiles::WALL,
            "{name}: not mirrored at {tile}"
        );
        if !maze.is_reachable(tile) {
            let is_food = [tiles::DOT, tiles::EGG].contains(&symbol);
            assert!(!is_food, "{name}: food out of reach at {tile}");
            continue;
        }
        let exits = Direction::ALL
            .into_iter()
            .filter(|&direction| maze.is_reachable(map.neighbour(tile, direction)))
            .count();
        assert!(exits >= 2, "{name}: a dead end at {tile}");
        let is_open_square = [IVec2::X, IVec2::Y, IVec2::ONE]
            .iter()
            .all(|&offset| maze.is_reachable(tile + offset));
        assert!(!is_open_square, "{name}: a wide corridor at {tile}");
    }
}

/// Checks that a maze has walls all round, and that the duck can reach every other tile.
fn assert_closed_and_connected(maze: &Maze, name: &str) {
    let inside = IRect::from_corners(IVec2::ONE, maze.symbols.size() - 2);
    for (tile, &symbol) in maze.symbols.iter() {
        if symbol != tiles::WALL {
            assert!(inside.contains(tile) && maze.is_reachable(tile), "{name}");
        }
    }
}

fn assert_eggs_are_spread_out(maze: &Maze, name: &str) {
    let eggs: Vec<IVec2> = maze.tiles_with(tiles::EGG).collect();
    assert!(eggs.len() >= 4, "{name}");
    for (index, egg) in eggs.iter().enumerate() {
        for &earlier in &eggs[..index] {
            assert!(egg.manhattan_distance(earlier) >= 10, "{name}");
        }
    }
}

#[test]
fn a_thousand_generated_mazes_are_closed_symmetrical_and_connected() {
    let mut rng = GameRng::new(1);
    let extreme_sizes = [
        (15, 15),
        (16, 16),
        (15, 255),
        (255, 15),
        (254, 254),
        (255, 255),
    ];
    for seed in 0..1000 {
        let random_size = (15 + rng.next_below(30) as u8, 15 + rng.next_below(30) as u8);
        let size = match extreme_sizes.get(seed as usize) {
            Some(&size) => size,
            None if seed % 2 == 0 => DEFAULT_SIZE,
            None => random_size,
        };
        let name = format!("seed {seed}, {size:?}");
        let game = start(&closed_maze(seed, size).join("\n"));
        let maze = game.world().resource::<Maze>();
        let expected_size = IVec2::new(size.0.into(), size.1.into());
        assert_eq!(maze.symbols.size(), expected_size, "{name}");
        assert_well_made(maze, &name);
        assert_closed_and_connected(maze, &name);
        assert_eggs_are_spread_out(maze, &name);
        assert_eq!(maze.enemies.len(), 4, "{name}");

        let rules = game.world().resource::<MazeRules>();
        let with_tunnel = build_valid_maze(&arcade_maze(seed, size), rules, 1);
        assert_well_made(&with_tunnel, &name);
        let tunnel_end = IVec2::new(0, expected_size.y / 2);
        assert!(with_tunnel.is_reachable(tunnel_end), "{name}: no tunnel");
    }
}

#[test]
fn arcade_has_eight_well_made_mazes_that_each_look_different() {
    let arcade = Level::built_in("arcade").unwrap();
    let maze_in_round = |round| {
        let game = Game::new(&arcade, Options::default().with_only_round(round));
        game.world().resource::<Maze>().clone()
    };
    let mazes: Vec<Maze> = (1..=8).map(maze_in_round).collect();
    for (index, maze) in mazes.iter().enumerate() {
        assert_well_made(maze, &maze.name);
        for earlier in &mazes[..index] {
            assert!(earlier.look != maze.look && earlier.name != maze.name);
        }
    }
    let settings: Vec<_> = mazes.iter().map(|maze| maze.look.place).collect();
    assert_eq!(settings, MazeSetting::ARCADE.map(Some));
}

#[test]
fn generated_mazes_use_every_setting() {
    let used: Vec<_> = (0..100)
        .map(|seed| arcade_maze(seed, DEFAULT_SIZE).look.place.unwrap())
        .collect();
    assert!(MazeSetting::ARCADE.iter().all(|place| used.contains(place)));
}

#[test]
fn a_level_with_no_setting_is_written_without_that_field() {
    let has_field = |name| Level::built_in(name).unwrap().data.text.contains("place:");
    assert!(!has_field("classic"));
    assert!(has_field("arcade"));
}

#[test]
fn the_seed_decides_the_maze() {
    assert_eq!(closed_maze(7, DEFAULT_SIZE), closed_maze(7, DEFAULT_SIZE));
    assert_ne!(closed_maze(7, DEFAULT_SIZE), closed_maze(8, DEFAULT_SIZE));
}
