use proptest::prelude::*;

use super::*;
use crate::{
    games::{
        duckman::{
            collisions::{Dot, Egg, EnemyEaten},
            enemies::{Enemy, ReleaseTimer},
            maze::{Maze, MazeTerrain},
            rules::RoundParams,
        },
        testing::{held_keys, seeded_config},
    },
    grid::space::position::Direction,
};

/// Any maze at all, under either rules, or Classic itself for its spawn in a wall.
fn any_game() -> impl Strategy<Value = (String, u64)> {
    let symbol = prop::sample::select("%%%%....  oG".chars().collect::<Vec<_>>());
    let rows = prop::collection::vec(prop::collection::vec(symbol, 3..10), 2..9);
    let text = (rows, 0..5).prop_map(|(mut rows, rules)| {
        (rows[0][0], rows[1][1]) = ('.', 'P');
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        match rules {
            0 => CLASSIC.to_owned(),
            1 | 2 => level_text(CLASSIC, &[], &[&rows]),
            _ => level_text(
                ARCADE,
                &[("endless: (21, 21),", ""), ("[30, 70]", "[]")],
                &[&rows],
            ),
        }
        .replace("lives: 3", "lives: 200")
    });
    (text, any::<u64>())
}

fn begin((text, seed): &(String, u64)) -> Game {
    Game::new(
        &Level::parse("any", text.as_bytes()).unwrap(),
        Options::default().with_seed(*seed),
    )
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn nobody_is_ever_in_a_wall(setup in any_game(), keys in held_keys()) {
        let mut game = begin(&setup);
        let ground = game.world().resource::<Maze>().terrain.clone();
        let mut actors = game.world_mut().query_filtered::<(&Position, Option<&Enemy>), With<Direction>>();
        for key in keys {
            for (position, enemy) in actors.iter(game.press(key).world()) {
                let is_home = enemy.is_some_and(|enemy| enemy.home == position.tile());
                prop_assert!(is_home || ground.get(position.tile()).is_some_and(MazeTerrain::admits_enemy));
            }
        }
    }

    #[test]
    fn no_enemy_stays_stuck_where_it_has_a_way_out(setup in any_game(), keys in held_keys()) {
        let mut game = begin(&setup);
        let ground = game.world().resource::<Maze>().terrain.clone();
        let mut stays = vec![(IVec2::MIN, 0); game.world().resource::<EnemyOrder>().0.len()];
        for key in keys {
            let (lives, score) = (game.lives(), game.score());
            if game.press(key).status() != Status::Playing {
                break;
            }
            // Eggs, deaths and being eaten all turn an enemy back through no fault of its own.
            let is_disturbed = game.lives() != lives || game.score() >= score + 50;
            for (index, stay) in stays.iter_mut().enumerate() {
                let tile = game.enemy::<Position>(index).tile();
                let is_free = game.enemy::<ReleaseTimer>(index).is_over() && !is_disturbed;
                *stay = (tile, if is_free && stay.0 == tile { stay.1 + 1 } else { 0 });
                let is_open = |way| ground.get(ground.neighbour(tile, way)).is_some_and(MazeTerrain::admits_enemy);
                prop_assert!(stay.1 < 70 || !Direction::ALL.into_iter().any(is_open), "enemy {index} at {tile}");
            }
        }
    }

    #[test]
    fn the_score_adds_up(setup in any_game(), keys in held_keys()) {
        let mut game = begin(&setup);
        let worth_left = |game: &mut Game| {
            let world = game.world_mut();
            let food = 10 * world.query::<&Dot>().iter(world).count() + 50 * world.query::<&Egg>().iter(world).count();
            food as u64 * u64::from(world.resource::<RoundParams>().multiplier)
        };
        let mut total = worth_left(&mut game);
        for key in keys {
            if game.status() == Status::Playing {
                total += game.press(key).messages::<EnemyEaten>().map(|eaten| u64::from(eaten.points)).sum::<u64>();
            }
        }
        prop_assert_eq!(game.score() + worth_left(&mut game), total);
    }
}
