//! Tests of the devices. A dot behind a wall keeps a room from ending.

use super::{TestRoom, level_text};
use crate::{
    games::duckman::{
        components::Player,
        maze::{DoorColour, MazeTerrain},
        mechanics::{devices::ducklings::Duckling, events::PartEventKind::*},
        resources::Lives,
    },
    grid::{
        sim::tick::Status,
        space::direction::Direction::{Down, Left, Right, Up},
    },
};

#[test]
fn a_turnstile_shuts_behind_the_duck_and_opens_on_the_way_back() {
    let mut room = TestRoom::new("", &["%;  P=   %."]);
    room.go(Right, 200);
    assert_eq!(
        room.terrain(5, 0),
        MazeTerrain::Turnstile { is_vertical: true }
    );
    assert_eq!((room.duck(), room.times_caught()), ((8, 0), 0));
    assert!(room.enemy_columns()[0] < 5);

    let mut room = TestRoom::new("", &["%P=  %."]);
    room.go(Right, 30).go(Left, 30);
    assert_eq!(
        room.terrain(2, 0),
        MazeTerrain::Turnstile { is_vertical: false }
    );
    assert_eq!(room.count(TurnstileTurned), 2);
}

#[test]
fn partners_that_enter_a_turnstile_together_turn_it_once() {
    let mut room = TestRoom::from_text(&level_text("story", "", &["%P=P%."]), 2);
    for _ in 0..10 {
        room.step(&[Right.into(), Left.into()]);
    }
    assert_eq!(
        room.terrain(2, 0),
        MazeTerrain::Turnstile { is_vertical: true }
    );
}

#[test]
fn a_gate_stops_the_duck_and_the_enemies_against_its_arrow() {
    let mut room = TestRoom::new("", &["%P R  %."]);
    assert_eq!(room.go(Right, 40).go(Left, 40).duck(), (4, 0));
    let mut room = TestRoom::new("", &["%P R  ;%."]);
    assert_eq!(room.go(Left, 200).times_caught(), 0);
    assert!(room.enemy_columns()[0] > 3);
}

#[test]
fn a_current_is_fast_bends_the_ducks_path_and_cannot_be_swum_against() {
    let mut room = TestRoom::new("", &["%P>>>>v%.", "%%%%%%v%%", "%%%%%% %%"]);
    // Seven tiles on foot would take 47 ticks.
    assert_eq!(room.go(Right, 32).duck(), (6, 0));
    assert_eq!(room.go(Up, 30).duck(), (6, 0));
}

#[test]
fn a_duck_steps_off_a_current_where_an_enemy_drifts_on_into_the_whirlpool() {
    let rows = ["%; P>>>>w %.", "%%%%%% %%%%%", "%%%%%%   %%%"];
    let mut room = TestRoom::new("", &rows);
    room.go(Right, 8).go(Down, 30);
    assert_eq!(room.duck(), (6, 0));
    room.wait_for(EnemySunk);
    assert_eq!((room.enemy_columns(), room.times_caught()), (vec![], 0));
    assert_eq!(room.wait_for(EnemyReturned), 150);
    assert_eq!(room.enemy_columns(), [1]);
}

#[test]
fn a_dash_cannot_be_steered_and_knocks_enemies_out() {
    let mut room = TestRoom::new("", &["%P+    s %.", "%%%% %%%%%%"]);
    room.go(Right, 6).go(Down, 18);
    assert_eq!((room.duck(), room.times_caught()), ((8, 1), 0));
    assert_eq!((room.count(EnemyRammed), room.game.score()), (1, 200));
}

#[test]
fn an_enemy_dashes_too() {
    let ticks_until_caught = |row: &str| {
        let mut room = TestRoom::new("", &[row]);
        room.go(Right, 1);
        (1..200).find(|_| room.wait(1).times_caught() > 0).unwrap()
    };
    assert!(ticks_until_caught("%;+        P%.") + 40 < ticks_until_caught("%;         P%."));
}

#[test]
fn a_block_flattens_a_row_of_enemies_shatters_and_grows_back() {
    let mut room = TestRoom::new("", &["%PH   s s %."]);
    room.go(Right, 40);
    assert_eq!(
        (room.count(EnemyFlattened), room.count(BlockShattered)),
        (2, 1)
    );
    assert_eq!(room.terrain(2, 0), MazeTerrain::Floor);
    room.wait_for(BlockRegrown);
    assert_eq!(room.terrain(2, 0), MazeTerrain::Block);
}

#[test]
fn a_block_waits_to_grow_back_while_the_duck_is_on_its_tile() {
    let mut room = TestRoom::new("", &["% PH%."]);
    assert_eq!(room.go(Right, 200).count(BlockRegrown), 0);
    assert_eq!(room.go(Left, 20).count(BlockRegrown), 1);
}

#[test]
fn a_block_follows_a_current_and_fills_the_hole_that_stopped_the_duck() {
    let mut room = TestRoom::new("", &["%P _E%"]);
    assert_eq!(room.go(Right, 40).duck(), (2, 0));
    let mut room = TestRoom::new("", &["%PH v%", "%%%% %", "%%%%_%", "%%%%E%"]);
    room.go(Right, 60);
    assert_eq!(
        (room.terrain(4, 1), room.game.status()),
        (MazeTerrain::FilledHole, Status::Won)
    );
}

#[test]
fn a_switch_swaps_only_the_doors_of_its_colour() {
    let mut room = TestRoom::new("", &["%XPa A B b."]);
    room.go(Right, 60);
    let door = |colour, is_open| MazeTerrain::ColouredDoor { colour, is_open };
    assert_eq!(
        [1, 5, 7].map(|x| room.terrain(x, 0)),
        [
            door(DoorColour::Red, false),
            door(DoorColour::Red, true),
            door(DoorColour::Green, false)
        ]
    );
    assert_eq!(room.duck(), (6, 0));
}

#[test]
fn a_door_waits_for_the_ducklings_before_it_shuts() {
    let mut room = TestRoom::new("goal: Rescue,", &["%PdddXa      %n"]);
    room.go(Right, 1).wait_for(SwitchPressed);
    room.wait_for(DoorShut);
    assert!(room.columns::<Duckling>().iter().all(|&x| x > 5));
}

#[test]
fn ducklings_follow_in_a_line_and_all_go_into_the_nest() {
    let mut room = TestRoom::new("goal: Rescue,", &["%Pddd       n%"]);
    room.go(Right, 61);
    assert_eq!(
        (room.duck().0, room.columns::<Duckling>()),
        (10, vec![8, 9, 9])
    );
    room.wait(20);
    assert_eq!((room.progress(), room.game.status()), ((3, 3), Status::Won));
}

#[test]
fn an_enemy_scares_the_end_of_the_line_back_to_its_start() {
    let fields = "goal: Rescue, enemy_speed: 170,";
    let mut room = TestRoom::new(fields, &["%;Pdd                        n%"]);
    room.go(Right, 1).wait_for(DucklingScared);
    let columns = room.columns::<Duckling>();
    assert_eq!(columns[0], 4);
    assert!(columns[1] > 4 && room.times_caught() == 0);
}

#[test]
fn a_delivery_makes_the_enemies_edible() {
    let mut room = TestRoom::new("goal: KnockOut(1),", &["%Pddn  s%"]);
    assert_eq!(room.go(Right, 60).game.status(), Status::Won);
}

#[test]
fn devices_work_under_classics_rules_and_go_back_when_a_life_is_lost() {
    let text = level_text("duckman", "", &["%P.=>>>>  G%."]);
    let mut room = TestRoom::from_text(&text, 1);
    room.go(Right, 1).wait_for(TurnstileTurned);
    assert_eq!(
        room.terrain(3, 0),
        MazeTerrain::Turnstile { is_vertical: true }
    );
    let lives = |room: &TestRoom| room.game.world().resource::<Lives>().0;
    let before = lives(&room);
    assert!((0..600).any(|_| lives(room.wait(1)) < before));
    assert_eq!(
        room.terrain(3, 0),
        MazeTerrain::Turnstile { is_vertical: false }
    );
    // The dot that was eaten stays eaten.
    assert_eq!((room.duck(), room.progress()), ((1, 0), (1, 2)));
}

#[test]
fn a_partner_close_behind_does_not_undo_a_turnstile_or_a_switch() {
    let mut room = TestRoom::from_text(&level_text("story", "", &["%P P=a   A %."]), 2);
    for _ in 0..90 {
        room.step(&[Right.into(); 2]);
    }
    assert_eq!(
        room.terrain(4, 0),
        MazeTerrain::Turnstile { is_vertical: true }
    );
    assert_eq!(room.columns::<Player>(), [10, 10]);
    assert_eq!(room.count(SwitchPressed), 1);
}

#[test]
fn a_door_that_was_held_open_does_not_shut_the_duck_away_from_its_switch() {
    let mut room = TestRoom::new("", &["%P Xa  E%"]);
    room.go(Right, 18).go(Left, 60);
    assert_eq!((room.count(SwitchPressed), room.count(DoorShut)), (1, 0));
    assert_eq!(room.go(Right, 60).game.status(), Status::Won);
}
