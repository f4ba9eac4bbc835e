use super::*;
use crate::{
    games::duckman::enemies::{Edible, ReleaseTimer},
    grid::{motion::Desired, random::Dice, space::Direction},
};

#[rustfmt::skip]
const CORNER: &[&str] = &["%%%%%%",
                          "%%.%%%",
                          "%.. P%",
                          "%%%%%%"];

/// The duck stands still against the wall, and the enemy is shut in a cell of its own.
#[rustfmt::skip]
const APART: &[&str] = &["%%%%%%%",
                         "%P  .%G",
                         "%%%%%%%"];

#[test]
fn classic_starts_as_documented() {
    let mut game = start(CLASSIC);
    assert_eq!((game.duck_at(), game.lives()), ((850, 550), 3));
    assert_eq!([0, 1, 2].map(|index| game.enemy::<ReleaseTimer>(index).0), [0, 180, 360]);
    assert!(game.run(1).to_json().contains(r#""score":10,"dots":134"#));
    assert_eq!((game.duck_at(), game.enemy_at(0)), ((843, 550), (850, 1156)));
}

#[test]
fn the_duck_stops_on_the_centre_before_a_wall() {
    assert_eq!(maze(CORNER).run(100).duck_at(), (150, 150));
}

#[test]
fn an_early_turn_waits_for_the_next_opening() {
    assert_eq!(maze(CORNER).press(Up).run(60).duck_at(), (250, 250));
}

#[test]
fn a_late_turn_is_missed() {
    assert_eq!(maze(CORNER).run(29).press(Up).run(60).duck_at(), (150, 150));
}

#[test]
fn the_duck_reverses_anywhere_after_one_more_step() {
    let mut game = maze(CORNER);
    assert_eq!(game.run(2).press(Right).duck_at(), (429, 150));
    assert_eq!(game.run(1).duck_at(), (436, 150));
}

#[test]
fn the_edge_of_the_map_is_a_wall() {
    assert_eq!(maze(&["  P."]).run(100).duck_at(), (50, 50));
}

#[test]
fn food_exactly_half_a_tile_away_is_missed() {
    let mut game = start(&level_text(CLASSIC, &[("speed: 7", "speed: 5")], &[&["%..P%"]]));
    assert_eq!(game.run(10).score(), 0);
    assert_eq!(game.run(1).score(), 10);
}

#[test]
fn eating_the_last_morsel_wins_and_ends_the_ticks() {
    let mut game = maze(&["%o.P%"]);
    game.run(100);
    assert_eq!((game.status(), game.score(), game.tick()), (Status::Won, 60, 22));
}

#[test]
fn the_last_dot_wins_even_while_touching_an_enemy() {
    let mut game = maze(&["%.P%G"]);
    game.run(7).set_enemy(0, (Position { x: 150, y: 50 }, ReleaseTimer(9))).run(1);
    assert_eq!((game.status(), game.lives()), (Status::Won, 3));
}

#[test]
fn an_enemy_waits_out_its_timer_and_moves_on_the_tick_after() {
    let mut game = maze(&["%%%%%% %", "%P.%G%G%", "%%%%%%%%"]);
    assert_eq!(game.run(180).enemy_at(1), (650, 150));
    assert_eq!(game.run(1).enemy_at(1), (650, 156));
}

#[test]
fn a_chaser_leans_towards_the_duck_and_goes_straight_when_level() {
    let desire = |rows: &[&str]| maze(rows).run(1).enemy::<Desired>(0).0;
    assert_eq!(desire(&["   .", "P G "]), Left);
    assert_eq!(desire(&["   .", "G  P"]), Right);
    assert_eq!(desire(&["P  .", "    ", "G   "]), Up);
}

#[test]
fn a_wanderer_follows_its_own_coin() {
    let level = Level::parse("test", b"    .\nG G P").unwrap();
    let turns: Vec<Direction> = (0..16)
        .map(|seed| {
            let mut game = Game::new(&level, Options::default().with_seed(seed));
            let mut master = Dice::new(seed);
            master.roll();
            let expected = if master.split().coin() { Right } else { Left };
            assert_eq!(game.set_enemy(1, ReleaseTimer(0)).run(1).enemy::<Desired>(1).0, expected);
            expected
        })
        .collect();
    assert!(turns.contains(&Left) && turns.contains(&Right));
}

#[test]
fn a_wall_enemy_passes_openings_and_turns_at_the_wall() {
    #[rustfmt::skip]
    let mut game = maze(&["G%G%   %P.",
                          "%%%%   %%%",
                          "%%%%%G%%%%"]);
    assert_eq!(game.set_enemy(2, ReleaseTimer(0)).run(34).enemy_at(2), (550, 250));
    assert!(!game.run(1).enemy::<Direction>(2).is_vertical());
}

#[test]
fn an_enemy_turns_back_in_a_dead_end() {
    let mut game = maze(&["% %P.", "%G%%%"]);
    assert_eq!(*game.run(18).enemy::<Direction>(0), Down);
}

#[test]
fn an_egg_scares_and_reverses_only_released_enemies_and_a_second_resets_the_time() {
    #[rustfmt::skip]
    let mut game = maze(&["%%%%%% % %",
                          "ooP.%%G%G%"]);
    game.run(8);
    assert_eq!((game.enemy::<Edible>(0).0, game.enemy::<Edible>(1).0), (300, 0));
    assert_eq!((*game.enemy::<Direction>(0), game.enemy::<Desired>(0).0), (Up, Down));
    assert_eq!(game.run(13).enemy::<Edible>(0).0, 287);
    assert_eq!((game.run(1).enemy::<Edible>(0).0, game.score()), (300, 100));
    assert_eq!(game.run(300).enemy::<Edible>(0).0, 0);
}

#[test]
fn touching_is_a_square_and_fifty_is_a_miss() {
    let lives = |x, y| maze(APART).set_enemy(0, (Position { x, y }, ReleaseTimer(9))).run(1).lives();
    assert_eq!([lives(199, 199), lives(200, 150), lives(150, 200)], [2, 3, 3]);
}

#[test]
fn an_edible_enemy_scores_and_respawns_dangerous() {
    let mut game = maze(APART);
    game.set_enemy(0, (Position { x: 160, y: 150 }, Edible(50))).run(1);
    assert_eq!((game.score(), game.lives(), game.enemy_at(0), game.enemy::<Edible>(0).0), (200, 3, (650, 150), 0));
}

#[test]
fn a_death_resets_only_the_duck() {
    let mut game = maze(APART);
    game.press(Right)
        .set_enemy(0, (Position { x: 300, y: 150 }, ReleaseTimer(500)))
        .run_until(|game| game.lives() == 2);
    assert_eq!((game.duck_at(), game.of_duck::<Direction>(), game.enemy_at(0)), ((150, 150), Left, (300, 150)));
}

#[test]
fn an_enemy_on_the_spawn_takes_every_life_with_no_grace() {
    let mut game = maze(APART);
    game.set_enemy(0, (Position { x: 150, y: 150 }, ReleaseTimer(9))).run(9);
    assert_eq!((game.status(), game.tick()), (Status::Lost, 3));
}
