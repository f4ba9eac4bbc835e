use super::*;
use crate::{
    games::duckman::{
        bonus::Bonus,
        collisions::{EnemyEaten, Food},
        enemies::{Edible, ReleaseTimer},
        hunters::{Aim, Hunter},
        maze::Maze,
        rules::Tempo,
    },
    grid::{
        motion::{Desired, MAX_SPEED, Speed},
        replay::Replay,
        space::Direction,
        tick::Score,
    },
};

const ALWAYS_HUNTING: (&str, &str) = ("scatter_ticks: 180", "scatter_ticks: 0");
const PLAIN_SPEED: [(&str, &str); 3] =
    [("(100, 4)", "(100, 0)"), ("(87, 6)", "(100, 0)"), ("(at_percent: [30, 70]", "(at_percent: []")];

#[rustfmt::skip]
const LOOPS: &[&str] = &["%%%%%%%%%%%%%",
                         "%G   %     .%",
                         "% %% % %%%% %",
                         "%           %",
                         "% %%%%%%%%% %",
                         "%P          %",
                         "%%%%%%%%%%%%%"];

fn arcade(changes: &[(&str, &str)], rows: &[&str]) -> Game {
    start(&level_text(ARCADE, &[&PLAIN_SPEED, changes].concat(), &[rows]))
}

fn cast_as(kind: &str) -> Game {
    arcade(&[ALWAYS_HUNTING, ("(chase, 0)", &format!("({kind}, 0)"))], LOOPS)
}

fn aim(game: &Game) -> Aim {
    game.enemy::<Hunter>(0).aim
}

#[test]
fn higher_difficulties_are_faster_gain_more_scare_less_and_pay_more() {
    let tempo = |difficulty, round| {
        let options = Options { round: Some(round), ..Options::default().with_difficulty(difficulty) };
        *Game::new(&Level::built_in("arcade").unwrap(), options).world().resource::<Tempo>()
    };
    assert_eq!(tempo(3, 1).duck_speed * 30, 450, "4.5 tiles a second");
    for difficulty in 1..5 {
        let (easier, harder) = (tempo(difficulty, 1), tempo(difficulty + 1, 1));
        assert!(harder.duck_speed > easier.duck_speed && harder.enemy_speed > easier.enemy_speed);
        assert!(harder.edible_ticks < easier.edible_ticks && harder.multiplier > easier.multiplier);
        let gain = |difficulty| tempo(difficulty, 9).enemy_speed - tempo(difficulty, 1).enemy_speed;
        assert!(gain(difficulty + 1) > gain(difficulty));
    }
    assert_eq!(tempo(5, u32::MAX), Tempo { duck_speed: 26, enemy_speed: 36, edible_ticks: 31, multiplier: 5 });
}

#[test]
fn at_every_speed_the_duck_takes_its_turn_and_every_dot() {
    for speed in 1..=MAX_SPEED {
        let gait = format!("speed: {speed}, turning: Crossing(late: 30)");
        let mut game = arcade(
            &[("speed: 15, turning: Crossing(late: 30), top_speed: 26", &gait)],
            &["%%.%%%%%", "%......P", "%%%%%%%%"],
        );
        assert_eq!(game.press(Up).run(700).duck_at(), (250, 250), "speed {speed}");
        assert_eq!(game.world().resource::<Food>().left, 1, "speed {speed}");
    }
}

#[test]
fn at_no_pair_of_speeds_does_the_duck_pass_through_an_enemy() {
    for (duck, enemy) in (1..=MAX_SPEED).step_by(8).flat_map(|duck| (41..=MAX_SPEED).map(move |enemy| (duck, enemy))) {
        let duck = format!("speed: {duck}, turning: Crossing(late: 30)");
        let enemy = format!("speed: {enemy}, turning: Crossing(late: 0)");
        let changes = [
            ("speed: 15, turning: Crossing(late: 30), top_speed: 26", duck.as_str()),
            ("speed: 15, turning: Crossing(late: 0), top_speed: 36", enemy.as_str()),
        ];
        let mut game = arcade(&changes, &["%%%%%%%%%%", "%G      P.", "%%%%%%%%%%"]);
        game.run_until(|game| {
            assert!(game.enemy_at(0).0 < game.duck_at().0);
            game.lives() == 2
        });
    }
}

#[test]
fn a_turn_just_after_the_junction_still_happens_but_not_a_later_one() {
    let rows = ["%%%%%%", "%%.%%%", "%.  P%", "%%%%%%"];
    assert_eq!(arcade(&[], &rows).run(15).press(Up).run(30).duck_at(), (250, 250));
    assert_eq!(arcade(&[], &rows).run(16).press(Up).run(30).duck_at(), (150, 150));
}

#[test]
fn a_tunnel_wraps_and_slows_enemies_but_not_the_duck() {
    let mut game = arcade(&[], &["%%%%%%.%", "~P    G~", "%%%%%%%%"]);
    game.set_enemy(0, (Position { x: 750, y: 150 }, ReleaseTimer(99))).run(1);
    assert_eq!((game.enemy::<Speed>(0).0, game.of_duck::<Speed>().0), (8, 15));
    game.set_enemy(0, Position { x: 350, y: 150 });
    assert_eq!(game.run(10).duck_at(), (785, 150));
}

#[test]
fn enemies_touch_across_the_edge() {
    let mut game = arcade(&[], &["%%%%%%.%", "P  G    ", "%%%%%%%%"]);
    assert_eq!(game.set_enemy(0, (Position { x: 790, y: 150 }, ReleaseTimer(9))).run(1).lives(), 2);
}

#[test]
fn a_door_lets_enemies_out_but_not_the_duck_in() {
    let mut game = arcade(&[], &["%%%%%%", "%G-P.%", "%%%%%%"]);
    assert_eq!(game.run(3).duck_at(), (350, 150));
    game.run_until(|game| game.lives() == 2);
}

#[test]
fn the_chaser_finds_the_way_round_a_block_and_its_eyes_show_each_turn_first() {
    let mut game = cast_as("chase");
    game.set_enemy(0, (Position { x: 650, y: 550 }, Down, Desired(Down))).run(2);
    let mut turns = 0;
    while game.lives() == 3 {
        let (facing, shown) = (*game.enemy::<Direction>(0), game.enemy::<Desired>(0).0);
        if *game.run(1).enemy::<Direction>(0) != facing && game.lives() == 3 {
            assert_eq!(*game.enemy::<Direction>(0), shown);
            turns += 1;
        }
        assert!(game.tick() <= 60, "the way is nine tiles long");
    }
    assert_eq!(turns, 2);
}

#[test]
fn the_braces_aim_ahead_of_the_duck() {
    assert_eq!(aim(cast_as("ambush").press(Right).run(1)), Aim::Reach(IVec2::new(6, 1)));
}

#[test]
fn the_parentheses_charge_past_a_turn_that_the_chaser_takes() {
    let facing_after_junction = |kind| {
        let mut game = cast_as(kind);
        let duck = game.duck();
        game.world_mut().entity_mut(duck).insert(Position { x: 650, y: 550 });
        *game.set_enemy(0, (Position { x: 560, y: 350 }, Right, Desired(Right))).run(8).enemy::<Direction>(0)
    };
    assert_eq!((facing_after_junction("chase"), facing_after_junction("wall")), (Up, Right));
}

#[test]
fn the_brackets_run_one_errand_after_another() {
    let mut game = cast_as("wander");
    let first = aim(game.run(1));
    game.run_until(|game| aim(game) != first);
    assert!(first == Aim::Reach(game.enemy::<Position>(0).tile()) || game.lives() < 3);
}

#[test]
fn enemies_scatter_and_hunt_in_waves() {
    let mut game = arcade(&[], LOOPS);
    let (corner, duck) = (Aim::Reach(IVec2::new(11, 5)), Aim::Reach(IVec2::new(1, 1)));
    game.set_enemy(0, ReleaseTimer(9999));
    assert_eq!(
        [aim(game.run(179)), aim(game.run(1)), aim(game.run(539)), aim(game.run(1))],
        [corner, duck, duck, corner]
    );
}

#[test]
fn an_edible_enemy_slows_down_and_flees() {
    let mut game = cast_as("chase");
    game.set_enemy(0, (Position { x: 460, y: 350 }, Left, Desired(Left), Edible(200))).run(5);
    assert_eq!((game.enemy::<Speed>(0).0, *game.enemy::<Direction>(0)), (9, Up));
}

#[test]
fn enemies_eaten_on_one_egg_score_in_a_chain_and_the_next_egg_starts_again() {
    let mut game = arcade(&[("multiplier: 3", "multiplier: 1")], &["%%%%%%%%%%%%", "%Po.%GGGGGG%", "%%%%%%%%%%%%"]);
    let eat = |game: &mut Game, index| {
        let at = game.of_duck::<Position>();
        game.set_enemy(index, (at, Edible(9), ReleaseTimer(9))).run(1);
        game.announced::<EnemyEaten>().next().unwrap().points
    };
    assert_eq!([0, 1, 2, 3, 4].map(|index| eat(&mut game, index)), [200, 400, 800, 1600, 1600]);
    game.press(Right).run(4);
    assert_eq!(eat(&mut game, 5), 200);
}

#[test]
fn an_eaten_enemy_travels_home_harmlessly_and_rests_there() {
    let mut game = cast_as("chase");
    game.set_enemy(0, (Position { x: 150, y: 150 }, Edible(9))).run(3);
    assert!(game.enemy::<Hunter>(0).is_homing() && game.enemy_at(0).1 < 300);
    game.run_until(|game| !game.enemy::<Hunter>(0).is_homing());
    assert_eq!((game.enemy_at(0), game.enemy::<ReleaseTimer>(0).0, game.lives()), ((150, 550), 59, 3));
}

#[test]
fn a_death_sends_everyone_back_to_the_start() {
    let mut game = Game::new(&Level::built_in("arcade").unwrap(), Options::default());
    let places = |game: &mut Game| {
        (game.duck_at(), [0, 1, 2, 3].map(|index| (game.enemy_at(index), *game.enemy::<ReleaseTimer>(index))))
    };
    let at_start = places(&mut game);
    assert_eq!(places(game.run_until(|game| game.lives() == 2)), at_start);
}

#[test]
fn a_bonus_comes_twice_scores_by_round_and_expires() {
    let mut game = start(&level_text(ARCADE, &[], &[&["%%%%%%%%%%%%%%", "%.......$..P.%", "%%%%%%%%%%%%%%"]]));
    let bonuses = |game: &mut Game| game.world_mut().query::<&Bonus>().iter(game.world()).count();
    game.run_until(|game| bonuses(game) == 1).press(Right).run_until(|game| bonuses(game) == 0);
    assert_eq!(game.score(), 3 * (30 + 100));
    game.press(Left).run_until(|game| bonuses(game) == 1);
    assert_eq!((bonuses(game.run(299)), bonuses(game.run(1)), bonuses(game.run(500))), (1, 0, 0));
}

#[test]
fn passing_a_set_score_earns_one_life() {
    let mut game = arcade(&[], &["%...P.%"]);
    game.world_mut().insert_resource(Score(29_960));
    assert_eq!([game.run(5).lives(), game.run(7).lives(), game.run(7).lives()], [3, 4, 4]);
}

#[test]
fn score_and_lives_carry_into_the_next_maze_whose_tick_carries_its_grid() {
    let mut game = start(&level_text(ARCADE, &[], &[&["%.P%"], &["%P..%"]]));
    game.world_mut().insert_resource(Lives(2));
    assert!(!game.run(4).to_json().contains("grid"));
    assert!(game.run(1).to_json().contains(r#""grid":["%P..%"]"#));
    assert_eq!((game.round(), game.score(), game.lives(), game.status()), (2, 30, 2, Status::Playing));
}

#[test]
fn practice_is_won_by_clearing_its_one_maze() {
    let level = Level::parse("test", level_text(ARCADE, &[], &[&["%P.%"], &["%.P%"]]).as_bytes()).unwrap();
    assert_eq!(Game::new(&level, Options { round: Some(2), ..default() }).run(9).status(), Status::Won);
}

#[test]
fn a_replay_carries_the_generated_mazes_that_it_was_played_on() {
    let level = Level::parse("test", level_text(ARCADE, &[], &[&["%.P%"]]).as_bytes()).unwrap();
    let mut game = Game::recorded(&level, Options::default().with_seed(5));
    let replay = Replay::of(game.run(200), 100);
    assert_eq!(game.round(), 2);

    // With no generator to fall back on, only the carried maze can make it match.
    let carried = replay.level.replace("endless: (21, 21)", "endless: (15, 15)");
    assert_ne!(carried, replay.level);
    let again = replay.verify(&Level::parse("carried", carried.as_bytes()).unwrap()).unwrap();
    assert_eq!(again.world().resource::<Maze>().symbols, game.world().resource::<Maze>().symbols);
}

#[test]
fn the_daily_maze_depends_on_the_day_alone() {
    let text = |day| crate::games::duckman::level::daily(day).blueprint.text.clone();
    assert_eq!(text(20_000), text(20_000));
    assert_ne!(text(20_000), text(20_001));
}
