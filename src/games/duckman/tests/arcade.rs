use super::*;
use crate::{
    games::duckman::{
        ai::arcade::{ArcadeAi, EnemyGoal},
        collisions::{EnemyEaten, FoodEaten, PlayerCaught},
        enemies::{Edible, ReleaseTimer},
        maze::Maze,
        mechanics::bonus::Bonus,
        rules::RoundParams,
        stats::PlayStats,
    },
    grid::sim::replay::Replay,
};

fn arcade(changes: &[(&str, &str)], rows: &[&str]) -> Game {
    start(&level_text(
        ARCADE,
        &[&PLAIN_SPEED, changes].concat(),
        &[rows],
    ))
}

fn cast_as(kind: &str) -> Game {
    arcade(
        &[ALWAYS_HUNTING, ("(chase, 0)", &format!("({kind}, 0)"))],
        LOOPS,
    )
}

fn aim(game: &Game) -> EnemyGoal {
    game.enemy::<ArcadeAi>(0).goal
}

#[test]
fn higher_difficulties_are_faster_gain_more_scare_less_and_pay_more() {
    let tempo = |difficulty, round| {
        let options = Options::default()
            .with_difficulty(difficulty)
            .with_only_round(round);
        *Game::new(&Level::built_in("arcade").unwrap(), options)
            .world()
            .resource::<RoundParams>()
    };
    assert_eq!(tempo(3, 1).duck_speed * 30, 450, "4.5 tiles a second");
    for difficulty in 1..5 {
        let (easier, harder) = (tempo(difficulty, 1), tempo(difficulty + 1, 1));
        assert!(harder.duck_speed > easier.duck_speed && harder.enemy_speed > easier.enemy_speed);
        assert!(harder.edible_ticks < easier.edible_ticks && harder.multiplier > easier.multiplier);
        let gain = |difficulty| tempo(difficulty, 9).enemy_speed - tempo(difficulty, 1).enemy_speed;
        assert!(gain(difficulty + 1) > gain(difficulty));
    }
    assert_eq!(
        tempo(5, u32::MAX),
        RoundParams {
            duck_speed: 26,
            enemy_speed: 36,
            edible_ticks: 31,
            multiplier: 5
        }
    );
}

#[test]
fn the_braces_aim_ahead_of_the_duck() {
    assert_eq!(
        aim(cast_as("ambush").press(Right).run(1)),
        EnemyGoal::Reach(IVec2::new(6, 1))
    );
}

#[test]
fn the_brackets_run_one_errand_after_another() {
    let mut game = cast_as("wander");
    let first = aim(game.run(1));
    game.run_until(|game| aim(game) != first);
    assert!(first == EnemyGoal::Reach(game.enemy::<Position>(0).tile()) || game.lives() < 3);
}

#[test]
fn enemies_scatter_and_hunt_in_waves() {
    let mut game = arcade(&[], LOOPS);
    let (corner, duck) = (
        EnemyGoal::Reach(IVec2::new(11, 5)),
        EnemyGoal::Reach(IVec2::new(1, 1)),
    );
    game.set_enemy(0, ReleaseTimer(9999));
    assert_eq!(
        [
            aim(game.run(179)),
            aim(game.run(1)),
            aim(game.run(539)),
            aim(game.run(1))
        ],
        [corner, duck, duck, corner]
    );
}

#[test]
fn an_eaten_enemy_travels_home_harmlessly_and_rests_there() {
    let mut game = cast_as("chase");
    game.set_enemy(0, (Position { x: 150, y: 150 }, Edible(9)))
        .run(3);
    assert!(game.enemy::<ArcadeAi>(0).is_returning_home() && game.enemy_at(0).1 < 300);
    game.run_until(|game| !game.enemy::<ArcadeAi>(0).is_returning_home());
    assert_eq!(
        (
            game.enemy_at(0),
            game.enemy::<ReleaseTimer>(0).0,
            game.lives()
        ),
        ((150, 550), 59, 3)
    );
}

#[test]
fn a_bonus_comes_twice_scores_by_round_and_expires() {
    let mut game = start(&level_text(
        ARCADE,
        &[],
        &[&["%%%%%%%%%%%%%%", "%.......$..P.%", "%%%%%%%%%%%%%%"]],
    ));
    let bonuses = |game: &mut Game| {
        game.world_mut()
            .query::<&Bonus>()
            .iter(game.world())
            .count()
    };
    game.run_until(|game| bonuses(game) == 1)
        .press(Right)
        .run_until(|game| bonuses(game) == 0);
    assert_eq!(game.score(), 3 * (30 + 100));
    game.press(Left).run_until(|game| bonuses(game) == 1);
    assert_eq!(
        (
            bonuses(game.run(299)),
            bonuses(game.run(1)),
            bonuses(game.run(500))
        ),
        (1, 0, 0)
    );
}

#[test]
fn score_and_lives_carry_into_the_next_maze_whose_tick_carries_its_grid() {
    let mut game = start(&level_text(ARCADE, &[], &[&["%.P%"], &["%P..%"]]));
    game.world_mut().insert_resource(Lives(2));
    assert!(!game.run(4).to_json().contains("grid"));
    assert!(game.run(1).to_json().contains(r#""grid":["%P..%"]"#));
    assert_eq!(
        (game.round(), game.score(), game.lives(), game.status()),
        (2, 30, 2, Status::Playing)
    );
}

#[test]
fn practice_is_won_by_clearing_its_one_maze() {
    let level = Level::parse(
        "test",
        level_text(ARCADE, &[], &[&["%P.%"], &["%.P%"]]).as_bytes(),
    )
    .unwrap();
    assert_eq!(
        Game::new(&level, Options::default().with_only_round(2))
            .run(9)
            .status(),
        Status::Won
    );
}

#[test]
fn a_replay_carries_the_generated_mazes_that_it_was_played_on() {
    let level = Level::parse("test", level_text(ARCADE, &[], &[&["%.P%"]]).as_bytes()).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(5));
    let replay = Replay::from_game(game.run(200), 100);
    assert_eq!(game.round(), 2);

    // With no generator to fall back on, only the carried maze can make it match.
    let carried = replay
        .level
        .replace("endless: (21, 21)", "endless: (15, 15)");
    assert_ne!(carried, replay.level);
    let again = replay
        .verify(&Level::parse("carried", carried.as_bytes()).unwrap())
        .unwrap();
    assert_eq!(
        again.world().resource::<Maze>().symbols,
        game.world().resource::<Maze>().symbols
    );
}

#[test]
fn the_daily_maze_depends_on_the_day_alone() {
    let text = |day| {
        Level::daily(&crate::games::duckman::KIND, day)
            .unwrap()
            .data
            .text
            .clone()
    };
    assert_eq!(text(20_000), text(20_000));
    assert_ne!(text(20_000), text(20_001));
}

#[test]
fn an_egg_scares_the_waiting_enemies_too_and_wears_off_for_all_at_once_but_only_by_that_rule() {
    for (text, scared) in [
        (ARCADE.to_owned(), 4),
        (ARCADE.replace("egg_scares_waiting: true,", ""), 1),
    ] {
        let mut game = start(&text);
        game.run_until(|game| game.enemy::<Edible>(0).0 > 0).run(20);
        let like_the_first =
            (0..4).filter(|&index| game.enemy::<Edible>(index) == game.enemy::<Edible>(0));
        assert!(game.enemy::<ReleaseTimer>(3).0 > 0);
        assert_eq!(like_the_first.count(), scared);
    }
}

#[test]
fn the_tally_agrees_with_the_messages_over_a_whole_game() {
    let mut game = start(ARCADE);
    let (mut dots, mut chains, mut catches) = (0, vec![0], Vec::new());
    while game.status() == Status::Playing {
        let key = game.autopilot().unwrap();
        game.step(key);
        dots += game.messages::<FoodEaten>().count() as u32;
        chains.extend(
            game.messages::<FoodEaten>()
                .filter(|food| food.was_egg)
                .map(|_| 0),
        );
        *chains.last_mut().unwrap() += game.messages::<EnemyEaten>().count() as u32;
        catches.extend(
            game.messages::<PlayerCaught>()
                .map(|caught| (game.round(), caught.position.tile())),
        );
    }
    let PlayStats {
        game: all,
        maze,
        lives_lost,
        ..
    } = game.world().resource();
    assert_eq!(
        (all.dots, all.enemies, Some(&all.best_chain)),
        (dots, chains.iter().sum(), chains.iter().max())
    );
    assert!(
        lives_lost
            .iter()
            .map(|lost| (lost.round, lost.tile))
            .eq(catches)
            && maze.dots < dots
            && all.best_chain > 1
    );
}
