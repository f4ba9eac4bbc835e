//! Tests of how a boss attacks, and of each way to hit it.

use super::TestRoom;
use crate::{
    games::duckman::mechanics::events::PartEventKind::*,
    grid::space::direction::Direction::{Down, Left, Right},
};

fn boss_room(attack: &str, rows: &[&str]) -> TestRoom {
    let fields = format!(
        "boss: (kind: Hash, hits: 5, attacks: [{attack}], warning_ticks: 40, attack_ticks: 300, \
         stay_ticks: 300),"
    );
    TestRoom::new(&fields, rows)
}

/// Returns a room in which the boss has landed, while the duck waited at the left wall.
fn landed(attack: &str, rows: &[&str]) -> TestRoom {
    let mut room = boss_room(attack, rows);
    room.go(Left, 1).wait_for(BossLanded);
    room
}

#[test]
fn a_strike_warns_first_and_catches_only_a_duck_that_stays() {
    let rows = ["%P     &%H", "% %%%%%%%%", "% %%%%%%%%"];
    let mut room = landed("Row", &rows);
    assert_eq!(room.wait(39).times_caught(), 0);
    assert_eq!(room.wait(3).times_caught(), 1);
    assert_eq!(landed("Row", &rows).go(Down, 100).times_caught(), 0);
    assert_eq!(landed("Column", &rows).go(Down, 100).times_caught(), 1);
    assert_eq!(landed("Grid", &rows).wait(100).times_caught(), 0);
    assert_eq!(landed("Grid", &rows).go(Down, 100).times_caught(), 1);
}

#[test]
fn walking_into_a_boss_is_a_catch() {
    let mut room = landed("Column", &["%P    &%H"]);
    assert_eq!(
        (room.go(Right, 35).times_caught(), room.progress()),
        (1, (0, 5))
    );
}

#[test]
fn a_ball_runs_the_duck_over_unless_a_turnstile_sends_it_back() {
    assert_eq!(landed("Ball", &["%P =     &%"]).wait(100).times_caught(), 1);
    let mut room = landed("Ball", &["%P |     &%"]);
    room.wait_for(BossHit);
    assert_eq!((room.count(BallBounced), room.progress()), (1, (1, 5)));
}

#[test]
fn a_dash_a_block_a_door_and_each_duckling_hit_a_boss() {
    for (row, hits) in [
        ("%P+    &%", 1),
        ("%PH      &%", 1),
        ("%Pa      X%", 1),
        ("%Pddn    &%", 2),
    ] {
        let mut room = landed("Column", &[row]);
        room.go(Right, 1).wait_for(BossHit);
        assert_eq!(
            (room.wait(3).progress(), room.times_caught()),
            ((hits, 5), 0),
            "{row}"
        );
    }
}

#[test]
fn a_boss_in_the_air_cannot_be_hit_by_a_block() {
    let mut room = boss_room("Column", &["%PH    &     %"]);
    assert_eq!(
        (room.go(Right, 30).count(BlockShattered), room.progress()),
        (1, (0, 5))
    );
}
