//! Tests of moving through a maze.

use super::*;

#[test]
fn classic_starts_as_documented() {
    let mut app = start(CLASSIC);
    assert_eq!(app.duck_position(), (850, 550));
    assert_eq!(app.lives(), 3);
    let release_ticks = [0, 1, 2].map(|index| app.enemy::<ReleaseTimer>(index).0);
    assert_eq!(release_ticks, [0, 180, 360]);

    app.run_ticks(1);
    assert_eq!(app.score(), 10);
    assert_eq!(app.food_left(), 134);
    assert_eq!(app.duck_position(), (843, 550));
    assert_eq!(app.enemy_position(0), (850, 1156));
}

#[test]
fn the_duck_stops_at_the_centre_of_the_tile_before_a_wall() {
    let mut app = classic(ONE_JUNCTION);
    assert_eq!(app.run_ticks(100).duck_position(), (150, 150));
}

#[test]
fn the_edge_of_the_map_is_a_wall() {
    let mut app = classic(&["  P."]);
    assert_eq!(app.run_ticks(100).duck_position(), (50, 50));
}

#[test]
fn a_tunnel_crosses_the_edge_and_slows_enemies_but_not_the_duck() {
    let mut app = arcade(&[], &["%%%%%%.%", "~P    G~", "%%%%%%%%"]);
    app.set_enemy(0, (Position { x: 750, y: 150 }, ReleaseTimer(99)))
        .run_ticks(1);
    assert_eq!(app.enemy::<Speed>(0).0, 8);
    assert_eq!(app.duck::<Speed>().0, 15);

    // With the enemy out of the way, the duck leaves on the left and comes back on the right.
    app.set_enemy(0, Position { x: 350, y: 150 });
    assert_eq!(app.run_ticks(10).duck_position(), (785, 150));
}

#[test]
fn a_door_lets_enemies_out_but_not_the_duck_in() {
    let mut app = arcade(&[], &["%%%%%%", "%G-P.%", "%%%%%%"]);
    assert_eq!(app.run_ticks(3).duck_position(), (350, 150));
    app.run_until(|app| app.lives() == 2);
}
