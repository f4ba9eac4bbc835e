use bevy::input::gamepad::RawGamepadAxisChangedEvent;

use super::*;
use crate::view::ui::KeyBar;

#[test]
fn a_tap_counts_once_whether_its_frame_holds_no_tick_one_or_three() {
    let home = tempdir().unwrap();
    for ticks in [0, 1, 3] {
        let mut cabinet = TestShell::new(&home);
        cabinet
            .play("classic")
            .hold(ArrowUp)
            .release(ArrowUp)
            .frame(ticks)
            .frame(4 - ticks);
        assert_eq!(cabinet.recorded_keys(), "U...", "{ticks} ticks");
    }
}

#[test]
fn taps_within_one_frame_get_a_tick_each_in_order() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("classic")
        .hold(KeyD)
        .release(KeyD)
        .hold(KeyW)
        .release(KeyW)
        .hold(KeyD)
        .release(KeyD)
        .frame(4);
    assert_eq!(cabinet.recorded_keys(), "RUR.");
}

#[test]
fn of_two_held_keys_the_newer_wins() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("classic")
        .hold(ArrowLeft)
        .frame(2)
        .hold(ArrowDown)
        .frame(2)
        .release(ArrowDown)
        .frame(2);
    assert_eq!(cabinet.recorded_keys(), "LLDDLL");
}

#[test]
fn the_game_is_the_same_at_any_frame_rate() {
    let home = tempdir().unwrap();
    let states = [20, 60, 144].map(|rate| {
        let mut cabinet = TestShell::new(&home);
        cabinet.play("classic").hold(ArrowUp).0.insert_resource(
            TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / rate),
        );
        while cabinet.game().tick() < 90 {
            cabinet.0.update();
        }
        cabinet.game().rewind_to(90);
        cabinet.game().to_json()
    });
    assert!(states[0] == states[1] && states[1] == states[2]);
}

#[test]
fn the_ready_count_holds_the_ticks_back_and_keeps_a_tap() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet
            .tap(Enter)
            .tap(Enter)
            .tap(ArrowRight)
            .run_seconds(1)
            .game()
            .tick(),
        0
    );
    assert!(cabinet.run_seconds(1).recorded_keys().starts_with("R."));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_every_key() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.play("classic").focus(false).title(),
        None,
        "it never had the focus"
    );
    assert_eq!(
        cabinet
            .focus(true)
            .hold(ArrowUp)
            .frame(1)
            .focus(false)
            .run_seconds(1)
            .title(),
        Some("Paused")
    );
    assert_eq!(
        cabinet
            .focus(true)
            .tap(Escape)
            .skip_countdown()
            .frame(2)
            .recorded_keys(),
        "U.."
    );
}

#[test]
fn a_gamepad_works_in_menus_and_games_and_unplugging_it_pauses() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let pad = cabinet.connect_gamepad();
    assert_eq!(
        cabinet
            .press_button(pad, GamepadButton::DPadDown)
            .page()
            .cursor,
        3
    );
    assert_eq!(cabinet.0.world().resource::<KeyBar>().hints[1].keys, "(A)");
    cabinet
        .press_button(pad, GamepadButton::DPadUp)
        .press_button(pad, GamepadButton::South);
    cabinet
        .press_button(pad, GamepadButton::South)
        .skip_countdown()
        .press_button(pad, GamepadButton::DPadUp)
        .frame(2);
    for tilt in [0.9, 0.45, 0.2] {
        let moved = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, tilt);
        cabinet
            .0
            .world_mut()
            .write_message(RawGamepadEvent::from(moved));
        cabinet.frame(1);
    }
    assert_eq!(cabinet.recorded_keys(), "U.RR.");
    assert_eq!(
        cabinet
            .set_gamepad_connection(pad, GamepadConnection::Disconnected)
            .title(),
        Some("Paused")
    );
}

#[test]
fn a_rebound_key_steers_shows_in_prompts_lasts_and_can_be_reset() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .choose("Settings")
        .choose("Controls")
        .choose("Up")
        .choose("Key")
        .tap(Digit7);
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.0.world().resource::<KeyBar>().hints[0].keys,
        "7 ← ↓ → or W A S D"
    );
    assert_eq!(
        cabinet
            .play("classic")
            .tap(ArrowUp)
            .frame(1)
            .tap(Digit7)
            .frame(1)
            .recorded_keys(),
        ".U"
    );
    cabinet
        .tap(Escape)
        .choose("Settings")
        .choose("Controls")
        .choose("Reset to defaults")
        .choose("Reset")
        .wait_for_writes();
    assert_eq!(TestShell::new(&home).settings(), &Settings::default());
}

#[test]
fn a_conflict_is_named_and_can_be_swapped_but_never_strands_an_action() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Settings")
        .choose("Controls")
        .choose("Mute")
        .choose("Second key")
        .tap(Escape)
        .choose("Second key")
        .tap(KeyP);
    assert_eq!(
        cabinet.page().notes[0].text,
        "P is already used for “Pause”."
    );
    assert_eq!(cabinet.labels(), ["Cancel"]);
    cabinet
        .choose("Cancel")
        .choose("Key")
        .tap(KeyW)
        .choose("Swap");
    assert_eq!(
        cabinet
            .play("classic")
            .tap(KeyM)
            .tap(KeyW)
            .frame(2)
            .recorded_keys(),
        "U."
    );
    assert!(cabinet.settings().muted);
}
