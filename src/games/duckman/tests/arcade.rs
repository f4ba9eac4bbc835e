//! Tests of what Arcade adds: difficulties, enemy goals, the bonus, rounds and statistics.

use super::*;
use crate::{
    Edible, Maze, ReleaseTimer,
    games::duckman::{
        KIND,
        ai::{arcade::ArcadeAi, routes::EnemyGoal},
        mechanics::bonus::Bonus,
        messages::{EnemyEaten, FoodEaten, PlayerCaught},
        rules::RoundParams,
        stats::PlayStats,
    },
    grid::sim::replay::Replay,
};

/// Starts a game in [`LOOPS`], whose one enemy is of this kind and never scatters.
fn with_one_enemy(kind: &str) -> Game {
    let first_kind = format!("({kind}, 0)");
    arcade(&[NEVER_SCATTER, ("(chase, 0)", &first_kind)], LOOPS)
}

/// Returns the first enemy's goal.
fn goal(game: &Game) -> EnemyGoal {
    game.enemy::<ArcadeAi>(0).goal
}

#[test]
fn a_higher_difficulty_is_faster_speeds_up_sooner_has_shorter_eggs_and_scores_more() {
    let params = |difficulty, round| {
        let options = Options::default()
            .with_difficulty(difficulty)
            .with_only_round(round);
        let game = Game::new(&Level::built_in("arcade").unwrap(), options);
        *game.world().resource::<RoundParams>()
    };
    let speed_gain =
        |difficulty| params(difficulty, 9).enemy_speed - params(difficulty, 1).enemy_speed;
    assert_eq!(params(3, 1).duck_speed * 30, 450, "4.5 tiles a second");
    for difficulty in 1..5 {
        let easier = params(difficulty, 1);
        let harder = params(difficulty + 1, 1);
        assert!(harder.duck_speed > easier.duck_speed && harder.enemy_speed > easier.enemy_speed);
        assert!(harder.edible_ticks < easier.edible_ticks && harder.multiplier > easier.multiplier);
        assert!(speed_gain(difficulty + 1) > speed_gain(difficulty));
    }
    // Every value has a limit, however late the round.
    let limits = RoundParams {
        duck_speed: 26,
        enemy_speed: 36,
        edible_ticks: 31,
        multiplier: 5,
    };
    assert_eq!(params(5, u32::MAX), limits);
}

#[test]
fn an_ambusher_aims_ahead_of_the_duck() {
    let mut game = with_one_enemy("ambush");
    game.press(Right).run_ticks(1);
    assert_eq!(goal(&game), EnemyGoal::Reach(IVec2::new(6, 1)));
}

#[test]
fn a_wanderer_keeps_its_target_until_it_arrives() {
    let mut game = with_one_enemy("wander");
    let first_goal = goal(game.run_ticks(1));
    game.run_until(|game| goal(game) != first_goal);
    let has_arrived = first_goal == EnemyGoal::Reach(game.enemy::<Position>(0).tile());
    // Catching the duck on the way also resets the target.
    assert!(has_arrived || game.lives() < 3);
}

#[test]
fn enemies_alternate_between_scattering_and_chasing() {
    let mut game = arcade(&[], LOOPS);
    let corner = EnemyGoal::Reach(IVec2::new(11, 5));
    let duck = EnemyGoal::Reach(IVec2::new(1, 1));
    game.set_enemy(0, ReleaseTimer(9999));
    assert_eq!(goal(game.run_ticks(179)), corner);
    assert_eq!(goal(game.run_ticks(1)), duck);
    assert_eq!(goal(game.run_ticks(539)), duck);
    assert_eq!(goal(game.run_ticks(1)), corner);
}

#[test]
fn an_eaten_enemy_travels_home_harmlessly_and_rests_there() {
    let mut game = with_one_enemy("chase");
    game.set_enemy(0, (Position { x: 150, y: 150 }, Edible(9)))
        .run_ticks(3);
    assert!(game.enemy::<ArcadeAi>(0).is_returning_home());
    assert!(game.enemy_position(0).1 < 300);

    game.run_until(|game| !game.enemy::<ArcadeAi>(0).is_returning_home());
    assert_eq!(game.enemy_position(0), (150, 550));
    assert_eq!(game.enemy::<ReleaseTimer>(0).0, 59);
    assert_eq!(game.lives(), 3);
}

#[test]
fn a_bonus_appears_twice_scores_by_round_and_expires() {
    let rows = ["%%%%%%%%%%%%%%", "%.......$..P.%", "%%%%%%%%%%%%%%"];
    let no_flying_dots = [("last_dots_percent: 12", "last_dots_percent: 0")];
    let mut game = start(&level_text(ARCADE, &no_flying_dots, &[&rows]));
    let bonuses = |game: &mut Game| {
        let mut query = game.world_mut().query::<&Bonus>();
        query.iter(game.world()).count()
    };
    // The duck turns back for the first bonus.
    game.run_until(|game| bonuses(game) == 1)
        .press(Right)
        .run_until(|game| bonuses(game) == 0);
    assert_eq!(game.score(), 3 * (30 + 100));

    // The second bonus is left to expire, and there is no third.
    game.press(Left).run_until(|game| bonuses(game) == 1);
    assert_eq!(bonuses(game.run_ticks(299)), 1);
    assert_eq!(bonuses(game.run_ticks(1)), 0);
    assert_eq!(bonuses(game.run_ticks(500)), 0);
}

#[test]
fn the_next_maze_keeps_the_score_and_lives_and_reports_its_grid() {
    let mut game = start(&level_text(ARCADE, &[], &[&["%.P%"], &["%P..%"]]));
    game.world_mut().insert_resource(Lives(2));
    assert!(!game.run_ticks(4).to_json().contains("grid"));
    assert!(game.run_ticks(1).to_json().contains(r#""grid":["%P..%"]"#));
    assert_eq!(
        (game.round(), game.score(), game.lives(), game.status()),
        (2, 30, 2, Status::Playing)
    );
}

#[test]
fn practice_is_won_by_clearing_its_one_maze() {
    let text = level_text(ARCADE, &[], &[&["%P.%"], &["%.P%"]]);
    let mut game = testing::start(&text, Options::default().with_only_round(2));
    assert_eq!(game.run_ticks(9).status(), Status::Won);
}

#[test]
fn a_replay_stores_the_generated_mazes_that_it_was_played_on() {
    let text = level_text(ARCADE, &[], &[&["%.P%"]]);
    let level = Level::parse("test", text.as_bytes()).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(5));
    let replay = Replay::from_game(game.run_ticks(200), 100);
    assert_eq!(game.round(), 2);

    // The generator would now make a different maze, so only the stored maze can match.
    let changed_text = replay
        .level
        .replace("endless: (21, 21)", "endless: (15, 15)");
    assert_ne!(changed_text, replay.level);
    let changed_level = Level::parse("changed", changed_text.as_bytes()).unwrap();
    let replayed = replay.verify(&changed_level).unwrap();
    assert_eq!(
        replayed.world().resource::<Maze>().symbols,
        game.world().resource::<Maze>().symbols
    );
}

#[test]
fn the_daily_maze_depends_only_on_the_day() {
    let text = |day| Level::daily(&KIND, day).unwrap().data.text.clone();
    assert_eq!(text(20_000), text(20_000));
    assert_ne!(text(20_000), text(20_001));
}

#[test]
fn an_egg_scares_waiting_enemies_for_as_long_as_the_others_if_the_rules_say_so() {
    let without_the_rule = ARCADE.replace("egg_scares_waiting: true,", "");
    for (text, expected_scared) in [(ARCADE, 4), (&without_the_rule, 1)] {
        let mut game = start(text);
        game.run_until(|game| game.enemy::<Edible>(0).0 > 0)
            .run_ticks(20);
        let scared_like_the_first = (0..4)
            .filter(|&index| game.enemy::<Edible>(index) == game.enemy::<Edible>(0))
            .count();
        assert!(game.enemy::<ReleaseTimer>(3).0 > 0);
        assert_eq!(scared_like_the_first, expected_scared);
    }
}

#[test]
fn the_statistics_agree_with_the_messages_over_a_whole_game() {
    // Parts also start and add to chains, so this game has only the plain mazes.
    let (plain_mazes, _) = ARCADE.split_once("// Currents:").unwrap();
    let mut game = start(&format!("{plain_mazes}])"));
    let mut dots = 0;
    // Each egg starts a new entry, which counts the enemies eaten after it.
    let mut chains = vec![0];
    let mut catches = Vec::new();
    while game.status() == Status::Playing {
        let key = game.autopilot().unwrap();
        game.step(key);
        for eaten in game.messages::<FoodEaten>() {
            dots += 1;
            if eaten.was_egg {
                chains.push(0);
            }
        }
        *chains.last_mut().unwrap() += game.messages::<EnemyEaten>().count() as u32;
        for caught in game.messages::<PlayerCaught>() {
            catches.push((game.round(), caught.position.tile()));
        }
    }

    let stats = game.world().resource::<PlayStats>();
    assert_eq!(stats.game.dots, dots);
    assert_eq!(stats.game.enemies, chains.iter().sum::<u32>());
    assert_eq!(Some(&stats.game.best_chain), chains.iter().max());
    let lives_lost = stats.lives_lost.iter().map(|lost| (lost.round, lost.tile));
    assert_eq!(Vec::from_iter(lives_lost), catches);
    // These show that the game was long enough to test anything.
    assert!(stats.maze.dots < dots);
    assert!(stats.game.best_chain > 1);
}
