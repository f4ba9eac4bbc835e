//! Rooms that need more of the autopilot than a safe route.

use super::*;

/// Lets the autopilot play a room with an exit for two minutes at most.
fn autopilot_result(rows: &[&str]) -> Status {
    let mut room = TestRoom::new("goal: Exit,", rows);
    run_autopilot(&mut room.game, 3600);
    room.game.status()
}

#[test]
fn the_autopilot_needs_no_space_to_escape_in_a_room_without_enemies() {
    assert_eq!(autopilot_result(&["%P E%"]), Status::Won);
}

#[test]
fn the_autopilot_waits_behind_a_block_to_push_it_back() {
    #[rustfmt::skip]
    let rows = [
        "%%%%% %",
        "%%%%% %",
        "%%%%%H%",
        "%P    %",
        "%%% %_%",
        "%%% % %",
        "%%% %E%",
    ];
    assert_eq!(autopilot_result(&rows), Status::Won);
}
