use super::*;
use crate::{
    games::duckman::{
        level::generator::{DEFAULT_SIZE, arcade_maze, closed_maze},
        maze::{Maze, MazeSetting},
        rules::MazeRules,
    },
    grid::{sim::random::GameRng, space::position::Direction},
};

/// Checks what generated and hand-made mazes have in common.
fn assert_well_made(maze: &Maze, name: &str) {
    let map = &maze.symbols;
    let is_open = |tile: IVec2| maze.is_reachable(tile);
    for (tile, &symbol) in map.iter() {
        let mirrored = map[tile.with_x(map.size().x - 1 - tile.x)];
        assert_eq!(
            symbol == '%',
            mirrored == '%',
            "{name}: not mirrored at {tile}"
        );
        assert!(
            is_open(tile) || !".o".contains(symbol),
            "{name}: food out of reach at {tile}"
        );
        let exits = Direction::ALL
            .into_iter()
            .filter(|&way| is_open(map.neighbour(tile, way)))
            .count();
        assert!(!is_open(tile) || exits >= 2, "{name}: a dead end at {tile}");
        let square = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        assert!(
            !square.iter().all(|&corner| is_open(tile + corner)),
            "{name}: a wide corridor at {tile}"
        );
    }
    assert_eq!(maze.enemies.len(), 4, "{name}");
}

#[test]
fn a_thousand_mazes_are_closed_mirrored_and_whole() {
    let mut dice = GameRng::new(1);
    let extremes = [
        (15, 15),
        (16, 16),
        (15, 255),
        (255, 15),
        (254, 254),
        (255, 255),
    ];
    for seed in 0..1000 {
        let any = (
            15 + dice.next_below(30) as u8,
            15 + dice.next_below(30) as u8,
        );
        let size =
            extremes
                .get(seed)
                .copied()
                .unwrap_or(if seed % 2 == 0 { DEFAULT_SIZE } else { any });
        let (name, rows) = (
            format!("seed {seed}, {size:?}"),
            closed_maze(seed as u64, size),
        );
        let game = start(&rows.join("\n"));
        let maze = game.world().resource::<Maze>();
        assert_eq!(
            maze.symbols.size(),
            IVec2::new(size.0.into(), size.1.into()),
            "{name}"
        );
        assert_well_made(maze, &name);

        let inner = IRect::from_corners(IVec2::ONE, maze.symbols.size() - 2);
        assert!(
            maze.symbols
                .iter()
                .all(|(tile, &symbol)| symbol == '%'
                    || inner.contains(tile) && maze.is_reachable(tile)),
            "{name}"
        );
        let eggs: Vec<IVec2> = maze.symbols.find("o").collect();
        assert!(eggs.len() >= 4, "{name}");
        assert!(
            eggs.iter().all(|a| eggs
                .iter()
                .all(|&b| *a == b || a.manhattan_distance(b) >= 10)),
            "{name}"
        );

        let tunnelled = Maze::from_sound_file(
            &arcade_maze(seed as u64, size),
            game.world().resource::<MazeRules>(),
            1,
        );
        assert_well_made(&tunnelled, &name);
        assert!(
            tunnelled.is_reachable(IVec2::new(0, i32::from(size.1) / 2)),
            "{name}: no tunnel"
        );
    }
}

#[test]
fn the_campaign_has_eight_well_made_mazes_with_looks_of_their_own() {
    let arcade = Level::built_in("arcade").unwrap();
    let maze = |round| {
        Game::new(&arcade, Options::default().with_only_round(round))
            .world()
            .resource::<Maze>()
            .clone()
    };
    let mazes: Vec<Maze> = (1..=8).map(maze).collect();
    for (index, maze) in mazes.iter().enumerate() {
        assert_well_made(maze, &maze.name);
        assert!(
            mazes[..index]
                .iter()
                .all(|earlier| earlier.look != maze.look && earlier.name != maze.name)
        );
    }
    assert!(
        mazes
            .iter()
            .map(|maze| maze.look.place)
            .eq(MazeSetting::ALL.map(Some))
    );
}

#[test]
fn generated_mazes_are_set_in_every_place() {
    let places: Vec<_> = (0..100)
        .map(|seed| arcade_maze(seed, DEFAULT_SIZE).look.place.unwrap())
        .collect();
    assert!(MazeSetting::ALL.iter().all(|venue| places.contains(venue)));
}

#[test]
fn a_level_with_no_place_is_written_without_one() {
    let mentions_one = |name| Level::built_in(name).unwrap().data.text.contains("place:");
    assert_eq!(
        (mentions_one("classic"), mentions_one("arcade")),
        (false, true)
    );
}

#[test]
fn the_seed_decides_the_maze() {
    assert_eq!(closed_maze(7, DEFAULT_SIZE), closed_maze(7, DEFAULT_SIZE));
    assert_ne!(closed_maze(7, DEFAULT_SIZE), closed_maze(8, DEFAULT_SIZE));
}
