//! Tests of the built-in arenas, of invalid levels, and of what holds on every tick.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::games::{
    duckman::{
        maze::Maze,
        modes::pecking_order::{arena::Arenas, closing::overlapped_tile},
    },
    testing::{held_keys, parse_error, seeded_config},
};

#[test]
fn every_arena_is_the_same_from_each_start_and_has_no_dead_end() {
    let arenas_of = |&(name, _): &(&str, &str)| {
        let game = Game::new(&Level::built_in(name).unwrap(), default());
        game.world().resource::<Arenas>().0.to_vec()
    };
    let arenas: Vec<_> = KIND.levels.iter().flat_map(arenas_of).collect();
    assert!(arenas.len() >= 12);
    for arena in arenas {
        let maze = &arena.full_maze;
        let name = &maze.name;
        let last = maze.symbols.size() - 1;
        let reflections = |tile: IVec2| {
            [
                tile,
                last - tile,
                tile.with_x(last.x - tile.x),
                tile.with_y(last.y - tile.y),
            ]
        };
        // Each start has its own digit, so digits are left out of the comparison.
        let symbol_at = |tile: IVec2| Some(maze.symbols[tile]).filter(|c| !c.is_ascii_digit());

        assert_eq!(
            *maze.duck_starts,
            reflections(maze.duck_starts[0]),
            "{name}"
        );
        for tile in maze.symbols.tiles() {
            for reflection in reflections(tile) {
                assert_eq!(symbol_at(reflection), symbol_at(tile), "{name}");
                assert_eq!(arena.ring_of[reflection], arena.ring_of[tile], "{name}");
            }
            let exit_count = Direction::ALL
                .into_iter()
                .filter(|&direction| maze.is_reachable(maze.symbols.neighbour(tile, direction)))
                .count();
            assert!(
                maze.symbols[tile] == '%' || exit_count > 1,
                "{name}: {tile}"
            );
        }
    }
}

#[test]
fn each_round_is_in_the_next_arena_and_the_seed_chooses_the_first() {
    let arena_name = |game: &Game| game.world().resource::<Maze>().name.clone();
    let first_arenas: BTreeSet<_> = (0..30)
        .map(|seed| arena_name(&built_in_match(2, seed)))
        .collect();
    assert_eq!(first_arenas.len(), 5);

    let mut game = built_in_match(2, 0);
    let first_arena = arena_name(&game);
    // With one duck left, one tick ends the round and the next starts another.
    game.rival(1).form = RivalForm::Enemy;
    assert_ne!(arena_name(game.idle(2)), first_arena);
}

#[test]
fn an_invalid_level_is_rejected_with_the_reason() {
    for (rows, changed_rule, expected) in [
        (&["%....%"][..], ("big_ticks", "1"), "no start"),
        (&["%1..%.%"], ("big_ticks", "1"), "cannot be reached"),
        (&["%1..%"], ("big_ticks", "1"), "no room for 4"),
        (&["%1..G%"], ("big_ticks", "1"), "unknown tile 'G'"),
        (LANE, ("round_ticks", "2701"), "from 1 to 2700"),
        (LANE, ("closing", "(9, 8)"), "must not end before"),
        (LANE, ("dots_to_speed_up", "0"), "at least 1"),
        (
            LANE,
            ("speeds", "(small: 1, well_fed: 1, big: 50, enemy: 1)"),
            "from 1 to 49",
        ),
    ] {
        let error = parse_error(&level_text(rows, &[changed_rule]));
        assert!(error.contains(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded_config(30))]

    #[test]
    fn nobody_is_ever_in_a_wall_and_the_food_count_is_right(
        seed: u64,
        random_keys in prop::collection::vec(held_keys(), 2..=4),
    ) {
        // Short rounds that close early, so that many rings close during the test.
        let text = KIND.levels[0].1.replace("(900, 2100)", "(60, 400)").replace("2400", "500");
        let players = random_keys.len();
        let options = Options::default().with_players(players).with_seed(seed);
        let mut game = TestMatch(testing::start(&text, options));
        for tick in 0..1500 {
            // Bots play, but the seats take turns at pressing random keys for 50 ticks.
            let bot_keys = game.autopilot_keys();
            let key_of = |seat: usize| {
                if tick / 50 % 3 == seat % 3 {
                    random_keys[seat][tick % random_keys[seat].len()]
                } else {
                    bot_keys[seat]
                }
            };
            game.step_all(&Vec::from_iter((0..players).map(key_of)));

            let food = game.world().resource::<Food>();
            let on_tiles = food.by_tile.iter().filter(|(_, entity)| entity.is_some());
            prop_assert_eq!(food.left, on_tiles.count());

            let maze = game.world().resource::<Maze>().clone();
            for seat in 0..players {
                let position = game.position(seat);
                for tile in [position.tile(), overlapped_tile(&maze, position)] {
                    prop_assert!(maze.is_reachable(tile), "{:?} on tick {}", position, tick);
                }
            }
        }
    }
}
