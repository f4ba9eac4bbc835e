//! Keys and gamepads: timing within frames, focus, and rebinding.

use super::*;
use crate::view::ui::KeyBar;

#[test]
fn a_tap_counts_once_however_many_ticks_its_frame_has() {
    let home = tempdir().unwrap();
    for ticks in [0, 1, 3] {
        let mut shell = TestShell::new(&home);
        shell
            .play("classic")
            .hold(ArrowUp)
            .release(ArrowUp)
            .frame(ticks)
            .frame(4 - ticks);
        assert_eq!(shell.recorded_keys(), "U...", "{ticks} ticks");
    }
}

#[test]
fn taps_within_one_frame_get_a_tick_each_in_order() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("classic")
        .hold(KeyD)
        .release(KeyD)
        .hold(KeyW)
        .release(KeyW)
        .hold(KeyD)
        .release(KeyD)
        .frame(4);
    assert_eq!(shell.recorded_keys(), "RUR.");
}

#[test]
fn the_newer_of_two_held_keys_wins() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("classic")
        .hold(ArrowLeft)
        .frame(2)
        .hold(ArrowDown)
        .frame(2)
        .release(ArrowDown)
        .frame(2);
    assert_eq!(shell.recorded_keys(), "LLDDLL");
}

#[test]
fn the_game_is_the_same_at_any_frame_rate() {
    let home = tempdir().unwrap();
    let states = [20, 60, 144].map(|rate| {
        let mut shell = TestShell::new(&home);
        shell.play("classic").hold(ArrowUp).app.insert_resource(
            TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / rate),
        );
        while shell.game().tick() < 90 {
            shell.app.update();
        }
        // A slow frame can overshoot by a tick.
        shell.game().rewind_to(90);
        shell.game().to_json()
    });
    assert_eq!(states[0], states[1]);
    assert_eq!(states[1], states[2]);
}

#[test]
fn the_countdown_holds_ticks_back_and_buffers_a_tap() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("Duck-Man")
        .tap(Enter)
        .tap(ArrowRight)
        .run_seconds(1);
    assert_eq!(shell.game().tick(), 0);
    assert!(shell.run_seconds(1).recorded_keys().starts_with("R."));
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("classic").focus(false);
    assert_eq!(
        shell.title(),
        None,
        "a window that never had the focus must not pause"
    );
    shell
        .focus(true)
        .hold(ArrowUp)
        .frame(1)
        .focus(false)
        .run_seconds(1);
    assert_eq!(shell.title(), Some("Paused"));
    shell.focus(true).tap(Escape).skip_countdown().frame(2);
    assert_eq!(shell.recorded_keys(), "U..");
}

#[test]
fn a_gamepad_works_in_menus_and_games_and_unplugging_it_pauses() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell.press_button(pad, GamepadButton::DPadDown);
    assert_eq!(shell.page().cursor, 1);
    assert_eq!(shell.resource::<KeyBar>().hints[1].keys, "(A)");
    shell
        .press_button(pad, GamepadButton::DPadRight)
        .press_button(pad, GamepadButton::South);
    shell
        .press_button(pad, GamepadButton::South)
        .skip_countdown()
        .press_button(pad, GamepadButton::DPadUp)
        .frame(2);
    // The stick stays pressed as it eases off, until it is nearly centred.
    for tilt in [0.9, 0.45, 0.2] {
        shell
            .tilt_stick(pad, GamepadAxis::LeftStickX, tilt)
            .frame(1);
    }
    assert_eq!(shell.recorded_keys(), "U.RR.");
    assert_eq!(shell.disconnect_gamepad(pad).title(), Some("Paused"));
}

#[test]
fn a_rebound_key_steers_appears_in_prompts_is_saved_and_can_be_reset() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .choose("Settings")
        .choose("Controls")
        .choose("Up")
        .choose("Key")
        .tap(Digit7);
    let mut shell = TestShell::new(&home);
    assert_eq!(
        shell.resource::<KeyBar>().hints[0].keys,
        "7 ← ↓ → or W A S D"
    );
    shell
        .play("classic")
        .tap(ArrowUp)
        .frame(1)
        .tap(Digit7)
        .frame(1);
    assert_eq!(shell.recorded_keys(), ".U");
    shell
        .tap(Escape)
        .choose("Settings")
        .choose("Controls")
        .choose("Reset to defaults")
        .choose("Reset")
        .wait_for_writes();
    assert_eq!(TestShell::new(&home).settings(), &Settings::default());
}

#[test]
fn conflicting_bindings_can_be_swapped_unless_an_action_would_be_left_unbound() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("Settings")
        .choose("Controls")
        .choose("Mute")
        .choose("Second key")
        .tap(Escape)
        .choose("Second key")
        .tap(KeyP);
    assert_eq!(shell.page().notes[0].text, "P is already used for “Pause”.");
    assert_eq!(shell.labels(), ["Cancel"]);
    shell
        .choose("Cancel")
        .choose("Key")
        .tap(KeyW)
        .choose("Swap");
    shell.play("classic").tap(KeyM).tap(KeyW).frame(2);
    assert_eq!(shell.recorded_keys(), "U.");
    assert!(shell.settings().muted);
}
