//! Property tests that play random keys in random mazes.

use proptest::prelude::*;

use super::*;
use crate::{
    Direction, Dot, Egg, Enemy, Maze, ReleaseTimer,
    games::{
        duckman::{maze::MoverKind, messages::EnemyEaten, rules::RoundParams},
        testing::{held_keys, seeded_config},
    },
};

/// An enemy that stays on one tile for this long is stuck.
const STUCK_TICKS: usize = 70;

/// Generates the text and the seed of a game: a random maze with either set of rules, or Classic
/// itself, which is the only one whose enemies start in a wall.
fn any_game() -> impl Strategy<Value = (String, u64)> {
    let symbol = prop::sample::select("%%%%....  oG".chars().collect::<Vec<_>>());
    let rows = prop::collection::vec(prop::collection::vec(symbol, 3..10), 2..9);
    let text = (rows, 0..5).prop_map(|(mut rows, rules_choice)| {
        // Every maze needs some food and a duck.
        rows[0][0] = '.';
        rows[1][1] = 'P';
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let one_maze_and_no_bonus = [("endless: (21, 21),", ""), ("[30, 70]", "[]")];
        let text = match rules_choice {
            0 => CLASSIC.to_owned(),
            1 | 2 => level_text(CLASSIC, &[], &[&rows]),
            _ => level_text(ARCADE, &one_maze_and_no_bonus, &[&rows]),
        };
        text.replace("lives: 3", "lives: 200")
    });
    (text, any::<u64>())
}

/// Returns the points for the dots and eggs that are still in the maze.
fn uneaten_points(game: &mut Game) -> u64 {
    let world = game.world_mut();
    let dots = world.query::<&Dot>().iter(world).count() as u64;
    let eggs = world.query::<&Egg>().iter(world).count() as u64;
    (10 * dots + 50 * eggs) * u64::from(world.resource::<RoundParams>().multiplier)
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn no_actor_is_ever_in_a_wall((text, seed) in any_game(), keys in held_keys()) {
        let mut game = testing::start(&text, Options::default().with_seed(seed));
        let maze = game.world().resource::<Maze>().clone();
        let mut actors = game
            .world_mut()
            .query_filtered::<(&Position, Option<&Enemy>), With<Direction>>();
        for key in keys {
            for (position, enemy) in actors.iter(game.press(key).world()) {
                // Classic's enemies have their home in a wall.
                let is_at_home = enemy.is_some_and(|enemy| enemy.home == position.tile());
                prop_assert!(is_at_home || maze.can_stand_on(position.tile(), MoverKind::Enemy));
            }
        }
    }

    #[test]
    fn no_enemy_stays_stuck_where_it_has_a_way_out(
        (text, seed) in any_game(),
        keys in held_keys(),
    ) {
        let mut game = testing::start(&text, Options::default().with_seed(seed));
        let maze = game.world().resource::<Maze>().clone();
        // This holds each enemy's tile, and the ticks that it has spent there.
        let mut stays = vec![(IVec2::MIN, 0); maze.enemies.len()];
        for key in keys {
            let lives_before = game.lives();
            let score_before = game.score();
            if game.press(key).status() != Status::Playing {
                break;
            }
            // An egg, a lost life and being eaten can all send an enemy back to the same tile.
            let was_disturbed = game.lives() != lives_before || game.score() >= score_before + 50;
            for (index, (last_tile, ticks_there)) in stays.iter_mut().enumerate() {
                let tile = game.enemy::<Position>(index).tile();
                let is_free = game.enemy::<ReleaseTimer>(index).is_over() && !was_disturbed;
                *ticks_there = if is_free && tile == *last_tile { *ticks_there + 1 } else { 0 };
                *last_tile = tile;
                let has_way_out = Direction::ALL
                    .into_iter()
                    .any(|direction| maze.can_step(tile, direction, MoverKind::Enemy));
                prop_assert!(*ticks_there < STUCK_TICKS || !has_way_out, "enemy {index} at {tile}");
            }
        }
    }

    #[test]
    fn the_score_is_the_sum_of_what_was_eaten((text, seed) in any_game(), keys in held_keys()) {
        let mut game = testing::start(&text, Options::default().with_seed(seed));
        let mut expected_total = uneaten_points(&mut game);
        for key in keys {
            if game.status() != Status::Playing {
                break;
            }
            for eaten in game.press(key).messages::<EnemyEaten>() {
                expected_total += u64::from(eaten.points);
            }
        }
        prop_assert_eq!(game.score() + uneaten_points(&mut game), expected_total);
    }
}
