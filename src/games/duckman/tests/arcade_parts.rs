//! Tests of Arcade's last dots, of the parts in its own and its generated mazes, and of the limit
//! on the points that enemies give.

use std::collections::BTreeSet;

use super::*;
use crate::{
    Edible, Maze,
    games::duckman::{
        ai::arcade::ArcadeAi,
        bot_runs::{MazeRun, daily_maze_text},
        level::{generator::arcade_maze, part_tiles},
        messages::{EnemyEaten, PlayerCaught},
        resources::{DuckOrder, Food},
    },
    grid::sim::{checksum::Checksum, replay::Replay},
};

fn in_round(text: &str, seed: u64, round: u32) -> Game {
    testing::start(
        text,
        Options::default().with_seed(seed).with_only_round(round),
    )
}

fn maze(game: &Game) -> &Maze {
    game.world().resource()
}

/// Returns the names of the kinds of device and of special enemy in a maze.
fn parts_of(maze: &Maze) -> BTreeSet<String> {
    let symbols = maze.symbols.values().iter();
    let devices = symbols.filter_map(|&symbol| Some(part_tiles::find_part(symbol)?.0.to_owned()));
    let enemies = maze.enemies.iter().filter(|(kind, _)| kind.is_part());
    devices
        .chain(enemies.map(|(kind, _)| format!("{kind:?}")))
        .collect()
}

#[test]
fn the_last_dots_fly_to_the_duck_and_score_in_a_maze_that_stays_plain() {
    // Twelve percent of these 25 dots is the three that are behind the duck.
    let mut game = start(&level_text(
        ARCADE,
        &[],
        &[&["%......................P...%"]],
    ));
    assert!(!maze(&game).has_parts);
    game.run_until(|game| game.world().resource::<Food>().left == 3);
    let score = game.score();
    assert_eq!(game.run_ticks(7).round(), 2);
    assert_eq!(game.score() - score, 3 * 30);
}

#[test]
fn the_last_tenth_of_the_dots_takes_little_time_alone_in_a_party_and_in_the_daily_maze() {
    let arcade = Level::built_in("arcade").unwrap();
    let daily = Level::parse("daily", daily_maze_text(20_812).as_bytes()).unwrap();
    for (level, players, round) in [
        (&arcade, 1, 1),
        (&arcade, 2, 4),
        (&arcade, 1, 9),
        (&daily, 1, 1),
    ] {
        let run = MazeRun::play(level, Options::default().with_players(players), round);
        assert!(run.is_cleared && run.score > 0, "{run:?}");
        assert!(run.last_tenth_ticks * 100 <= run.ticks * 18, "{run:?}");
        assert!(run.last_fetched_tenth_ticks * 2 < run.ticks, "{run:?}");
    }
}

#[test]
fn from_the_third_maze_on_each_has_new_parts_and_a_hint() {
    assert!(Level::built_in("arcade").unwrap().data.warnings.is_empty());
    let mut met = BTreeSet::new();
    for round in 1..=8 {
        let game = in_round(ARCADE, 0, round);
        let parts = parts_of(maze(&game));
        assert_eq!(maze(&game).has_parts, round >= 3, "maze {round}");
        assert_eq!(
            maze(&game).hint.is_empty(),
            parts.is_empty(),
            "maze {round}"
        );
        assert!(parts.is_disjoint(&met), "maze {round}");
        met.extend(parts);
    }
}

#[test]
fn losing_a_life_puts_back_the_parts_and_the_enemies_but_not_the_dots() {
    for round in 3..=10 {
        let mut game = in_round(ARCADE, 1, round);
        let layout = |game: &mut Game| {
            let state = testing::state(game);
            (
                state["parts"].clone(),
                state["enemies"].clone(),
                state["player"].clone(),
            )
        };
        let at_start = layout(&mut game);
        let dots_at_start = game.world().resource::<Food>().left;
        while game.messages::<PlayerCaught>().next().is_none() {
            assert!(game.tick() < 5000, "maze {round}");
            // The duck first stirs things up, and then wanders until it is caught.
            let key = match game.tick() {
                ..240 => game.autopilot().unwrap(),
                tick => Key(b"ULDR"[tick / 50 % 4]),
            };
            game.step(key);
        }
        assert_eq!(layout(&mut game), at_start, "maze {round}");
        assert!(game.world().resource::<Food>().left < dots_at_start);
        assert_eq!(game.lives(), 2);
    }
}

#[test]
fn the_enemies_of_a_maze_give_only_so_many_points_however_many_lives_it_takes() {
    let limit = [("enemy_points_limit: 12000", "enemy_points_limit: 500")];
    let mut game = arcade(&limit, LOOPS);
    let eat_an_enemy = |game: &mut Game| {
        let duck = game.world().resource::<DuckOrder>().0[0];
        let position = *game.world().get::<Position>(duck).unwrap();
        let enemy = game.enemy_entity(0);
        game.world_mut().get_mut::<ArcadeAi>(enemy).unwrap().reset();
        game.set_enemy(0, (position, Edible(9))).run_ticks(1);
        let mut eaten = game.messages::<EnemyEaten>();
        eaten.next().unwrap().points
    };
    assert_eq!(eat_an_enemy(&mut game), 3 * 200);
    assert_eq!(eat_an_enemy(&mut game), 3 * 300);
    game.run_until(|game| game.lives() == 2);
    assert_eq!(eat_an_enemy(&mut game), 0);
}

#[test]
fn generated_mazes_use_the_parts_of_the_levels_own_mazes() {
    let level = Level::built_in("arcade").unwrap();
    let mut used = BTreeSet::new();
    let mut checksum = Checksum::default();
    for seed in 0..40 {
        let options = Options::default().with_seed(seed).with_only_round(9);
        let game = Game::new(&level, options.with_players(1 + seed as usize % 4));
        let parts = parts_of(maze(&game));
        assert!((1..=2).contains(&parts.len()), "seed {seed}: {parts:?}");
        assert_eq!(maze(&game).enemies.len(), 4, "seed {seed}");
        used.extend(parts);
        checksum.add_text(&String::from_iter(maze(&game).symbols.values()));
    }
    assert_eq!(
        Vec::from_iter(used),
        [
            "Charger",
            "Mirror",
            "Sleeper",
            "block",
            "dash pad",
            "turnstile"
        ]
    );
    // A challenge's code leaves out its generated mazes, so a seed's maze must never change.
    assert_eq!(checksum.to_hex(), "69a54a5973d57c67");

    let only_blocks = level_text(ARCADE, &[], &[&["%.P H %"]]);
    assert_eq!(
        Vec::from_iter(parts_of(maze(&in_round(&only_blocks, 0, 2)))),
        ["block"]
    );
}

#[test]
fn without_endless_parts_a_generated_maze_is_the_generators_own() {
    let game = in_round(&ARCADE.replace("endless_parts: true,", ""), 7, 9);
    let seed = Checksum::default().add(7_u64).add(9_u32).finish();
    let rows = maze(&game).symbols.to_rows(|&symbol| symbol);
    assert_eq!(rows, arcade_maze(seed, (21, 21)).map);
}

#[test]
fn a_replay_of_a_generated_maze_with_parts_plays_the_same() {
    let text = level_text(ARCADE, &[], &[&["%.P H+= %"]]);
    let level = Level::parse("test", text.as_bytes()).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(5));
    for _ in 0..400 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    assert!(game.round() == 2 && maze(&game).has_parts);
    let replay = Replay::from_game(&game, 100);
    let stored_level = Level::parse("stored", replay.level.as_bytes()).unwrap();
    for level in [level, stored_level] {
        assert_eq!(replay.verify(&level).unwrap().to_json(), game.to_json());
    }
}

#[test]
fn a_level_that_names_arcades_rules_gets_none_of_the_later_values() {
    let text = r#"(game: "duckman", version: 1, rules: Arcade, mazes: [(map: ["%P.%"])])"#;
    let written = Level::parse("test", text.as_bytes())
        .unwrap()
        .data
        .text
        .clone();
    for field in [
        "enemy_points_limit",
        "endless_parts",
        "last_dots_percent",
        "keeps_plain_mazes",
    ] {
        assert!(
            ARCADE.contains(field) && !written.contains(field),
            "{field}"
        );
    }
}
