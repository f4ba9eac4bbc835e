//! Starting and restarting the story's rooms with real keys, and the bar above them.

use super::*;
use crate::{
    games::duckman::modes::story::rooms::RoomState,
    grid::sim::bot_strength::Strength,
    shell::party::{Controller, SeatHolder},
    view::ui::Hud,
};

/// The duck clears the first room by going right. In the second, going right gets it caught.
const LEVEL: &str = r#"(
    game: "story", version: 1, marks: (seconds: 45, challenge: NeverCaught),
    mazes: [(goal: Exit, map: ["%P E%"]), (goal: Exit, map: ["%E P   s%"])],
)"#;

fn room_state(shell: &mut TestShell) -> RoomState {
    *shell.game().world().resource()
}

/// Runs one tick at a time until the room is in this state, and returns how many that took.
#[track_caller]
fn ticks_until(shell: &mut TestShell, state: RoomState) -> usize {
    (1..200)
        .find(|_| room_state(shell.frame(1)) == state)
        .expect("the room should reach the state")
}

#[test]
fn a_level_starts_on_the_first_key_with_no_countdown() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let level = Level::parse("test", LEVEL.as_bytes()).unwrap();
    let setup = GameSetup::new(LevelEntry::from(level), Options::default());
    shell.trigger(StartGame(setup)).frame(0).hold(ArrowRight);
    assert_eq!(ticks_until(&mut shell, RoomState::Playing), 1);
}

#[test]
fn a_key_that_is_still_held_from_one_room_does_not_start_the_next() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(LEVEL).hold(ArrowRight).run_seconds(4);
    assert_eq!(shell.game().round(), 2);
    assert_eq!(room_state(&mut shell), RoomState::Waiting);
    shell.release(ArrowRight).tap(ArrowLeft);
    assert_eq!(ticks_until(&mut shell, RoomState::Playing), 1);
}

#[test]
fn a_caught_duck_can_move_again_in_two_thirds_of_a_second() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(LEVEL).tap(ArrowRight).run_seconds(4);
    shell.tap(ArrowRight);
    ticks_until(&mut shell, RoomState::Caught);

    // A tap that came too late to save the duck does not start the next attempt.
    shell.tap(ArrowUp).run_seconds(2);
    assert_eq!(room_state(&mut shell), RoomState::Waiting);

    shell.tap(ArrowRight);
    ticks_until(&mut shell, RoomState::Caught);
    let ticks = ticks_until(shell.hold(ArrowLeft), RoomState::Playing);
    assert!((15..=20).contains(&ticks), "{ticks} ticks");
}

#[test]
fn the_bar_shows_the_goal_the_room_and_the_clock() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(LEVEL).frame(1);
    let stats = &shell.resource::<Hud>().stats;
    let shown: Vec<_> = stats
        .iter()
        .map(|stat| (&*stat.label, stat.text.trim()))
        .collect();
    assert_eq!(
        shown,
        [
            ("Reach the exit", "Open"),
            ("Room", "1/2"),
            ("Time", "0:00/0:45")
        ]
    );
}

#[test]
fn a_level_is_saved_only_once_the_duck_has_moved() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(LEVEL).run_seconds(20).go_to_main_menu();
    assert!(files_in(&home, "saves").is_empty());
    shell.play(LEVEL).tap(ArrowLeft).frame(5).go_to_main_menu();
    assert_eq!(files_in(&home, "saves").len(), 1);
}

#[test]
fn restarting_asks_first_once_a_room_has_been_cleared() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(LEVEL).tap(ArrowLeft).frame(5);
    assert_eq!(shell.pause().choose("Restart").title(), None);
    shell.skip_countdown().tap(ArrowRight).run_seconds(4);
    assert!(
        shell
            .pause()
            .choose("Restart")
            .notes()
            .contains("part of the way")
    );
}

#[test]
fn a_bot_leaves_it_to_a_person_to_start_a_room() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let level = Level::parse("test", LEVEL.as_bytes()).unwrap();
    let person = SeatHolder::Person(Controller::Arrows);
    let setup = GameSetup {
        party: Party(vec![person, SeatHolder::Bot(Strength::Hard)]),
        ..GameSetup::new(LevelEntry::from(level), Options::default().with_players(2))
    };
    shell.trigger(StartGame(setup)).frame(0).run_seconds(3);
    assert_eq!(shell.game().round(), 1);
    assert_eq!(room_state(&mut shell), RoomState::Waiting);
    assert_eq!(shell.tap(ArrowLeft).run_seconds(4).game().round(), 2);
    assert_eq!(room_state(&mut shell), RoomState::Waiting);
}
