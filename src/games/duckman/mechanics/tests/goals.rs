//! Tests of the goals, and of how the JSON state reports them.

use serde_json::json;

use super::TestRoom;
use crate::{
    games::{duckman::mechanics::events::PartEventKind::*, testing::state},
    grid::{
        sim::tick::Status,
        space::direction::Direction::{Left, Right},
    },
};

#[test]
fn the_exit_stays_locked_until_every_key_and_duckling_is_in() {
    let mut room = TestRoom::new("", &["%nPE kd%"]);
    room.go(Right, 40);
    assert_eq!((room.progress(), room.count(ExitOpened)), ((1, 3), 0));
    room.go(Left, 50);
    assert_eq!((room.progress(), room.count(ExitOpened)), ((2, 3), 1));
    assert_eq!(room.go(Right, 20).game.status(), Status::Won);
}

#[test]
fn surviving_takes_its_seconds_of_play() {
    let mut room = TestRoom::new("goal: Survive(2),", &["%P%;%"]);
    assert_eq!(room.wait(100).go(Left, 59).progress(), (1, 2));
    assert_eq!(room.wait(1).game.status(), Status::Won);
}

#[test]
fn a_thief_counts_however_it_is_caught_and_other_enemies_do_not() {
    let mut room = TestRoom::new("goal: Catch,", &["%t  PH   s t%"]);
    assert_eq!(room.go(Right, 25).progress(), (1, 2));
    assert_eq!(room.go(Left, 100).game.status(), Status::Won);
}

#[test]
fn knocking_out_more_enemies_than_needed_at_once_wins() {
    let mut room = TestRoom::new(
        "goal: KnockOut(1), enemies: [(sleeper, (5, 0))],",
        &["%PH  s%"],
    );
    assert_eq!(
        (room.go(Right, 20).game.status(), room.progress()),
        (Status::Won, (1, 1))
    );
}

#[test]
fn the_last_dots_fly_to_the_duck() {
    let mut room = TestRoom::new("", &["%...P..........................%"]);
    room.go(Right, 200);
    assert_eq!(
        (room.count(DotPulled), room.game.status()),
        (3, Status::Won)
    );
}

#[test]
fn the_json_state_has_the_objective_and_the_parts() {
    let mut room = TestRoom::new("", &["%Pk=  E%"]);
    let state = state(&mut room.go(Right, 15).game);
    assert_eq!(
        state["objective"],
        json!({ "kind": "exit", "done": 1, "needed": 2 })
    );
    assert_eq!(
        state["parts"],
        json!([{ "kind": "turnstile", "x": 3.5, "y": 0.5, "state": "vertical" }])
    );
}
