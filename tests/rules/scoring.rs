//! Tests of points, extra lives and winning.

use super::*;

#[test]
fn eating_the_last_food_wins_and_stops_the_ticks() {
    let mut app = classic(&["%o.P%"]);
    app.run_ticks(100);
    assert_eq!(app.status(), Status::Won);
    assert_eq!(app.score(), 60);
    assert_eq!(app.tick(), 22);
}

#[test]
fn an_eaten_enemy_scores_and_respawns_at_home_no_longer_edible() {
    let mut app = classic(WALLED_IN_ENEMY);
    app.set_enemy(0, (Position { x: 160, y: 150 }, Edible(50)))
        .run_ticks(1);
    assert_eq!(app.score(), 200);
    assert_eq!(app.lives(), 3);
    assert_eq!(app.enemy_position(0), (650, 150));
    assert_eq!(app.enemy::<Edible>(0).0, 0);
}

#[test]
fn each_enemy_eaten_on_one_egg_is_worth_more_and_the_next_egg_starts_again() {
    let mut app = arcade(
        &[("multiplier: 3", "multiplier: 1")],
        &["%%%%%%%%%%%%", "%Po.%GGGGGG%", "%%%%%%%%%%%%"],
    );
    let points_for_eating = |app: &mut App, index| {
        let duck_position = app.duck::<Position>();
        let score_before = app.score();
        app.set_enemy(index, (duck_position, Edible(9), ReleaseTimer(9)))
            .run_ticks(1);
        app.score() - score_before
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| points_for_eating(&mut app, index)),
        [200, 400, 800, 1600, 1600]
    );
    // The duck eats the egg on its right.
    app.press(Right).run_ticks(4);
    assert_eq!(points_for_eating(&mut app, 5), 200);
}

#[test]
fn passing_a_score_threshold_earns_one_life() {
    let mut app = arcade(&[], &["%...P.%"]);
    // The first threshold is 30,000 at this difficulty, and each dot is worth 30.
    app.world_mut().insert_resource(Score(29_960));
    assert_eq!(app.run_ticks(5).lives(), 3);
    assert_eq!(app.run_ticks(7).lives(), 4);
    assert_eq!(app.run_ticks(7).lives(), 4);
}
