//! Moving through a maze.

use super::*;

#[test]
fn classic_starts_as_documented() {
    let mut app = start(CLASSIC);
    assert_eq!((app.duck_at(), app.lives()), ((850, 550), 3));
    assert_eq!(
        [0, 1, 2].map(|index| app.enemy::<ReleaseTimer>(index).0),
        [0, 180, 360]
    );
    assert_eq!((app.run_ticks(1).score(), app.food_left()), (10, 134));
    assert_eq!((app.duck_at(), app.enemy_at(0)), ((843, 550), (850, 1156)));
}

#[test]
fn the_duck_stops_on_the_centre_before_a_wall() {
    assert_eq!(maze(CORNER).run_ticks(100).duck_at(), (150, 150));
}

#[test]
fn the_edge_of_the_map_is_a_wall() {
    assert_eq!(maze(&["  P."]).run_ticks(100).duck_at(), (50, 50));
}

#[test]
fn a_tunnel_wraps_and_slows_enemies_but_not_the_duck() {
    let mut app = arcade(&[], &["%%%%%%.%", "~P    G~", "%%%%%%%%"]);
    app.set_enemy(0, (Position { x: 750, y: 150 }, ReleaseTimer(99)))
        .run_ticks(1);
    assert_eq!((app.enemy::<Speed>(0).0, app.of_duck::<Speed>().0), (8, 15));
    app.set_enemy(0, Position { x: 350, y: 150 });
    assert_eq!(app.run_ticks(10).duck_at(), (785, 150));
}

#[test]
fn a_door_lets_enemies_out_but_not_the_duck_in() {
    let mut app = arcade(&[], &["%%%%%%", "%G-P.%", "%%%%%%"]);
    assert_eq!(app.run_ticks(3).duck_at(), (350, 150));
    app.run_until(|app| app.lives() == 2);
}
