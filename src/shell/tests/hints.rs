//! Help in a cave: hints, news of a loss, and previews of moves.

use super::*;
use crate::{grid::sim::tick::Status, view::ui::KeyBar};

#[test]
fn a_hint_names_the_next_thing_until_it_is_dealt_with_and_then_the_moves_when_asked_again() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let foot = cabinet
        .play("cave-01")
        .tap(KeyH)
        .wait_for_hint()
        .footer_text();
    assert_eq!(
        foot,
        "Collect the ringed star. It is 3 right and 1 down from you. Ask again for the moves."
    );
    assert!(
        cabinet
            .make_moves("R")
            .footer_text()
            .starts_with("Collect the ringed star. It is 2 right and 1 down")
    );
    assert!(
        cabinet
            .tap(KeyH)
            .wait_for_hint()
            .footer_text()
            .starts_with("↓ → → → ↓ → → → ")
    );
    assert!(
        cabinet
            .make_moves("DR")
            .footer_text()
            .starts_with("→ → ↓ → → → Your")
    );
    assert!(
        cabinet
            .make_moves("L")
            .footer_text()
            .starts_with("Dig through")
    );
    assert!(
        cabinet
            .tap(KeyH)
            .wait_for_hint()
            .make_moves("RR")
            .footer_text()
            .starts_with("Dig through")
    );
}

#[test]
fn following_the_hints_wins_a_cave_that_has_no_stored_solution() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let cave = include_str!("../../../levels/wanderer/cave-10.ron");
    cabinet.play(&(cave.split("solution:").next().unwrap().to_owned() + ")"));
    for _ in 0..3 {
        let foot = cabinet
            .tap(KeyH)
            .wait_for_hint()
            .tap(KeyH)
            .wait_for_hint()
            .footer_text();
        let moves = foot.split(' ').filter_map(|word| {
            ["↑", "←", "↓", "→", "wait"]
                .iter()
                .position(|&it| it == word)
        });
        cabinet.make_moves(
            &moves
                .map(|index| &"ULDR."[index..=index])
                .collect::<String>(),
        );
    }
    assert_eq!(
        (cabinet.game().status(), cabinet.game().tick()),
        (Status::Won, 24)
    );
}

#[test]
fn a_destroyed_star_is_announced_and_a_hint_goes_back_to_before_it_by_gamepad_too() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let pad = cabinet.connect_gamepad();
    assert!(
        cabinet
            .play("cave-11")
            .make_moves("RRRR")
            .footer_text()
            .starts_with("A star was destroyed.")
    );
    let foot = cabinet
        .make_moves("L")
        .press_button(pad, GamepadButton::West)
        .wait_for_hint()
        .footer_text();
    assert_eq!(
        foot,
        "This cave can no longer be won. Ask again to undo 2 moves, back to the last point at which it could be."
    );
    assert!(
        cabinet
            .0
            .world()
            .resource::<KeyBar>()
            .hints
            .iter()
            .any(|hint| hint.label == "Go back")
    );
    assert_eq!(
        cabinet
            .press_button(pad, GamepadButton::West)
            .recorded_keys(),
        "RRR"
    );
    assert!(
        cabinet
            .frame(0)
            .footer_text()
            .starts_with("A falling boulder")
    );
}

#[test]
fn a_hint_after_a_death_offers_the_way_back() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("6 6 0\nTrap\n######\n#O####\n#@*.X#\n#.####\n#.####\n######")
        .make_moves(".D");
    assert_eq!(
        cabinet.tap(KeyH).wait_for_hint().tap(KeyH).recorded_keys(),
        "."
    );
}

#[test]
fn with_previews_on_a_move_that_sets_something_off_is_shown_first() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-11")
        .tap(Escape)
        .choose("Preview moves")
        .tap(Escape);
    assert!(
        cabinet
            .make_moves("RRRR")
            .footer_text()
            .starts_with("That would destroy a star.")
    );
    assert_eq!(cabinet.recorded_keys(), "RRR");
    assert_eq!(
        cabinet
            .tap(Escape)
            .hold(ArrowRight)
            .run_seconds(2)
            .release(ArrowRight)
            .recorded_keys(),
        "RRR"
    );
    assert_eq!(cabinet.make_moves("R").recorded_keys(), "RRRR");
    cabinet.quit();
    assert!(TestShell::new(&home).settings().previews_moves);
}

#[test]
fn the_first_lesson_says_nothing_of_physics_and_the_cave_that_needs_it_does() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let subtitle = |cabinet: &TestShell| {
        cabinet
            .0
            .world()
            .resource::<crate::view::ui::Hud>()
            .subtitle
            .replace('\u{a0}', " ")
    };
    assert_eq!(subtitle(cabinet.play("cave-01").frame(0)), "");
    assert!(!cabinet.tap(Escape).labels().concat().contains("together"));
    assert_eq!(subtitle(cabinet.play("cave-17").frame(0)), "all together");
    assert!(
        cabinet
            .tap(Escape)
            .labels()
            .contains(&"Restart: one at a time")
    );
}

#[test]
fn a_cave_that_scrolls_on_a_phone_can_be_shown_whole() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let columns = |cabinet: &mut TestShell| {
        cabinet
            .frame(0)
            .0
            .world()
            .resource::<crate::view::rendering::board::BoardViewport>()
            .visible_tile_count()
            .x
    };
    assert!(
        !cabinet
            .play("cave-01")
            .tap(Escape)
            .labels()
            .contains(&"Zoom out")
    );
    assert!(columns(cabinet.resize(390, 844).play("cave-40")) < 20.0);
    assert_eq!(columns(cabinet.tap(Escape).choose("Zoom out")), 42.0);
    assert!(columns(cabinet.tap(Escape).choose("Zoom in")) < 20.0);
}
