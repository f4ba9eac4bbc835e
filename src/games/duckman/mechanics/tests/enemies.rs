//! Tests of the charger, the sleeper, the mirror and the thief.

use super::TestRoom;
use crate::{
    games::duckman::mechanics::{collectables::Collectable, events::PartEventKind::*},
    grid::{
        sim::tick::Status,
        space::direction::Direction::{Down, Left, Right, Up},
    },
};

#[test]
fn a_charger_stands_still_to_wind_up_and_then_runs_to_the_wall() {
    let mut room = TestRoom::new("", &["%P        e%.", "% %%%%%%%%%%%", "%   %%%%%%%%%"]);
    room.go(Down, 20);
    assert_eq!(
        (room.count(ChargerWoundUp), room.enemy_columns()),
        (1, vec![10])
    );
    room.go(Right, 1);
    assert!(room.wait_for(ChargerCrashed) < 35);
    assert_eq!((room.enemy_columns(), room.times_caught()), (vec![1], 0));
}

#[test]
fn a_charger_does_not_see_through_walls() {
    assert_eq!(
        TestRoom::new("", &["%P%   e%."])
            .go(Left, 200)
            .count(ChargerWoundUp),
        0
    );
}

#[test]
fn a_charger_knocks_itself_out_on_any_barrier() {
    for row in ["%P |   e%%", "%P R   e%%", "%P H   e%%", "%P A   e%a"] {
        let mut room = TestRoom::new("goal: KnockOut(1),", &[row]);
        assert_eq!(room.go(Left, 60).game.status(), Status::Won, "{row}");
    }
}

#[test]
fn a_sleeper_is_not_woken_through_a_wall() {
    let mut room = TestRoom::new("", &["%P     %.", "%%%%%%%%%", "%  s   %%"]);
    assert_eq!(
        (
            room.go(Right, 100).count(SleeperWoken),
            room.enemy_columns()
        ),
        (0, vec![3])
    );
}

#[test]
fn a_sleeper_outruns_the_duck_but_goes_back_to_bed_if_it_is_shut_out() {
    let mut room = TestRoom::new(
        "",
        &["%P                    %.", "%%%s%%%%%%%%%%%%%%%%%%%%"],
    );
    assert_eq!(room.go(Right, 110).times_caught(), 1);

    let mut room = TestRoom::new("", &["%P     =   %.", "%%%s%%%%%%%%%"]);
    room.go(Right, 400);
    assert_eq!((room.count(SleeperWoken), room.times_caught()), (1, 0));
    assert_eq!(room.enemy_columns(), [3]);
}

#[test]
fn a_mirror_swaps_left_and_right_and_rests_when_the_duck_does() {
    let mut room = TestRoom::new("", &["%%% %       %.", "%P  %      m%%"]);
    assert_eq!(room.go(Right, 60).enemy_columns(), [9]);
    room.go(Up, 30).go(Down, 30);
    assert_eq!((room.duck(), room.enemy_columns()), ((3, 0), vec![9]));
    assert_eq!(room.go(Left, 60).enemy_columns(), [11]);
}

#[test]
fn a_thief_takes_a_key_through_a_shut_door_to_its_den() {
    let mut room = TestRoom::new("", &["%Pa     k  A t%E"]);
    room.go(Left, 1).wait_for(LootStolen);
    room.wait_for(LootStashed);
    assert_eq!(room.wait(200).columns::<Collectable>(), [13]);
    assert_eq!((room.count(LootStolen), room.times_caught()), (1, 0));
}

#[test]
fn a_thief_that_is_caught_drops_its_loot() {
    let mut room = TestRoom::new("", &["%P     k        t%E"]);
    room.go(Left, 1).wait_for(LootStolen);
    room.go(Right, 1).wait_for(ThiefCaught);
    room.wait(20);
    assert_eq!((room.progress(), room.times_caught()), ((1, 2), 0));
}
