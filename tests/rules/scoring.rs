//! Points, lives and winning.

use super::*;

#[test]
fn eating_the_last_morsel_wins_and_ends_the_ticks() {
    let mut app = maze(&["%o.P%"]);
    app.run_ticks(100);
    assert_eq!(
        (app.status(), app.score(), app.tick()),
        (Status::Won, 60, 22)
    );
}

#[test]
fn an_edible_enemy_scores_and_respawns_dangerous() {
    let mut app = maze(APART);
    app.set_enemy(0, (Position { x: 160, y: 150 }, Edible(50)))
        .run_ticks(1);
    assert_eq!(
        (
            app.score(),
            app.lives(),
            app.enemy_at(0),
            app.enemy::<Edible>(0).0
        ),
        (200, 3, (650, 150), 0)
    );
}

#[test]
fn enemies_eaten_on_one_egg_score_in_a_chain_and_the_next_egg_starts_again() {
    let mut app = arcade(
        &[("multiplier: 3", "multiplier: 1")],
        &["%%%%%%%%%%%%", "%Po.%GGGGGG%", "%%%%%%%%%%%%"],
    );
    let eat = |app: &mut App, index| {
        let (at, before) = (app.of_duck::<Position>(), app.score());
        app.set_enemy(index, (at, Edible(9), ReleaseTimer(9)))
            .run_ticks(1);
        app.score() - before
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| eat(&mut app, index)),
        [200, 400, 800, 1600, 1600]
    );
    app.press(Right).run_ticks(4);
    assert_eq!(eat(&mut app, 5), 200);
}

#[test]
fn passing_a_set_score_earns_one_life() {
    let mut app = arcade(&[], &["%...P.%"]);
    app.world_mut().insert_resource(Score(29_960));
    assert_eq!(
        [
            app.run_ticks(5).lives(),
            app.run_ticks(7).lives(),
            app.run_ticks(7).lives()
        ],
        [3, 4, 4]
    );
}
