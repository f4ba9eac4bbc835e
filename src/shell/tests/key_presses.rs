//! A press means what the player meant.

use super::*;

impl TestShell {
    fn type_key(&mut self, key: KeyCode, text: &str) -> &mut Self {
        self.key(key, ButtonState::Pressed, Some(text))
            .release(key)
            .frame(0)
    }

    fn alt_gr(&mut self, state: ButtonState) -> &mut Self {
        let (key_code, logical_key) = (AltRight, LogicalKey::AltGraph);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    fn typed_name(&self) -> &str {
        self.page().notes[0].text.trim_end_matches('_')
    }
}

#[test]
fn a_shortcut_is_never_a_game_key() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play("eschaton");
    for modifier in [ControlLeft, ControlRight, AltLeft, SuperLeft] {
        cabinet
            .hold(modifier)
            .type_key(KeyL, "l")
            .type_key(Period, ".")
            .hold(ArrowUp)
            .run_seconds(1)
            .release(ArrowUp)
            .release(modifier);
    }
    assert_eq!(cabinet.recorded_keys(), "");
    // A release that happens in another window is never heard.
    assert_eq!(
        cabinet
            .focus(true)
            .hold(AltLeft)
            .focus(false)
            .focus(true)
            .tap(Escape)
            .tap(Period)
            .recorded_keys(),
        "."
    );
}

#[test]
fn alt_enter_and_f11_switch_full_screen_and_spend_no_turn() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(
        cabinet
            .play("cave-01")
            .hold(AltLeft)
            .tap(Enter)
            .release(AltLeft)
            .settings()
            .full_screen
    );
    assert_eq!(
        (
            cabinet.tap(F11).recorded_keys(),
            cabinet.settings().full_screen
        ),
        (String::new(), false)
    );
}

#[test]
fn ctrl_and_a_letter_types_nothing_but_alt_gr_and_option_still_type() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(QUICK_MAZE)
        .run_seconds(3)
        .type_key(KeyA, "a")
        .hold(ControlLeft)
        .type_key(KeyB, "b");
    cabinet
        .alt_gr(ButtonState::Pressed)
        .type_key(KeyL, "ł")
        .alt_gr(ButtonState::Released)
        .release(ControlLeft);
    assert_eq!(
        cabinet
            .hold(AltLeft)
            .type_key(KeyA, "å")
            .type_key(KeyF, "f")
            .typed_name(),
        "ałå"
    );
}

#[test]
fn a_short_tap_after_a_rest_moves_once() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play("cave-01").hold(ArrowRight).frame(0);
    // The press's frame had a stale time, so the next seems to come 200 ms later than it does.
    cabinet
        .0
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            200 + 120,
        )))
        .update();
    cabinet.frame(0).release(ArrowRight);
    assert_eq!(cabinet.frame(0).recorded_keys(), "R");
}

#[test]
fn keys_still_being_tapped_at_the_end_are_no_name_until_there_is_a_lull() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(QUICK_MAZE);
    for _ in 0..12 {
        cabinet.type_key(KeyA, "a").frame(5).tap(ArrowDown).frame(5);
    }
    assert_eq!((cabinet.typed_name(), cabinet.page().cursor), ("Duck", 0));
    assert_eq!(
        cabinet
            .run_seconds(1)
            .type_key(KeyA, "A")
            .type_key(KeyD, "d")
            .typed_name(),
        "Ad"
    );
}

#[test]
fn a_gamepad_does_nothing_while_the_window_is_not_in_front() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let pad = cabinet.connect_gamepad();
    cabinet.play("classic").focus(true).focus(false);
    assert_eq!(
        cabinet.press_button(pad, GamepadButton::South).title(),
        Some("Paused")
    );
    assert_eq!(
        cabinet
            .focus(true)
            .press_button(pad, GamepadButton::South)
            .title(),
        None
    );
}
