use proptest::prelude::*;

use super::*;
use crate::games::{
    duckman::{maze::Maze, modes::pecking_order::arena::Arenas, resources::Food},
    testing::{held_keys, parse_error, seeded_config},
};

fn built_in(players: usize, seed: u64) -> Game {
    Game::new(
        &Level::built_in("pecking-order").unwrap(),
        Options::default().with_players(players).with_seed(seed),
    )
}

#[test]
fn every_arena_is_the_same_from_each_start_and_has_no_dead_end() {
    let Arenas(arenas) = built_in(4, 0).world().resource::<Arenas>().clone();
    assert!(arenas.len() >= 4);
    for arena in arenas.iter() {
        let Maze {
            symbols,
            duck_starts: starts,
            name,
            ..
        } = &arena.full_maze;
        let (last, symbol) = (symbols.size() - 1, |tile: IVec2| {
            Some(symbols[tile]).filter(|it| !it.is_ascii_digit())
        });
        let mirrors = |tile: IVec2| {
            [
                tile,
                last - tile,
                tile.with_x(last.x - tile.x),
                tile.with_y(last.y - tile.y),
            ]
        };
        assert_eq!(**starts, mirrors(starts[0]), "{name}");
        for tile in symbols.tiles() {
            assert!(
                mirrors(tile)
                    .iter()
                    .all(|&twin| (symbol(twin), arena.closes_with[twin])
                        == (symbol(tile), arena.closes_with[tile])),
                "{name}"
            );
            let ways = Direction::ALL
                .into_iter()
                .filter(|&way| arena.full_maze.is_reachable(symbols.neighbour(tile, way)));
            assert!(symbols[tile] == '%' || ways.count() > 1, "{name}: {tile}");
        }
    }
}

#[test]
fn each_round_is_in_the_next_arena_and_the_seed_chooses_the_first() {
    let name = |game: &Game| game.world().resource::<Maze>().name.clone();
    let firsts: std::collections::BTreeSet<_> =
        (0..30).map(|seed| name(&built_in(2, seed))).collect();
    let mut game = built_in(2, 0);
    let first = name(&game);
    game.rival(1).form = RivalForm::Enemy;
    assert!(firsts.len() == 5 && name(game.idle(2)) != first);
}

#[test]
fn a_broken_level_is_refused_with_its_cause() {
    for (rows, change, complaint) in [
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
        let refusal = parse_error(&text_of(rows, &[change]));
        assert!(refusal.contains(complaint), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded_config(30))]

    #[test]
    fn nobody_is_ever_in_a_wall_and_the_food_is_counted(seed: u64, keys in prop::collection::vec(held_keys(), 2..=4)) {
        let hurried = KIND.levels[0].1.replace("(900, 2100)", "(60, 400)").replace("2400", "500");
        let mut game = start(&hurried, Options::default().with_players(keys.len()).with_seed(seed));
        for tick in 0..1500 {
            let bots = game.autopilot_keys();
            let key = |seat: usize| if tick / 50 % 3 == seat % 3 { keys[seat][tick % keys[seat].len()] } else { bots[seat] };
            game.step_all(&Vec::from_iter((0..keys.len()).map(key)));
            let (maze, food) = (game.world().resource::<Maze>().clone(), game.world().resource::<Food>());
            prop_assert_eq!(food.left, food.by_tile.iter().filter(|(_, morsel)| morsel.is_some()).count());
            for seat in 0..keys.len() {
                let at = game.spot(seat);
                let leans_into = maze.terrain.wrap(Position::centre_of(at.tile() + at.offset_from_centre().signum())).tile();
                prop_assert!(maze.is_reachable(at.tile()) && maze.is_reachable(leans_into), "{:?} on tick {}", at, tick);
            }
        }
    }
}
