//! The test that the README shows.

use bevy::{prelude::*, time::TimeUpdateStrategy};
use duckman::{Direction, Key, Level, Options, Score};

#[test]
fn eating_a_dot_scores_ten_points() {
    let level = Level::parse("corridor", b"%P. .%").unwrap();
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, level.plugin(Options::default())))
        // Each update runs one tick, whatever the real time is.
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .insert_resource(Key::from(Direction::Right));

    for _ in 0..15 {
        app.update();
    }

    assert_eq!(app.world().resource::<Score>().0, 10);
}
