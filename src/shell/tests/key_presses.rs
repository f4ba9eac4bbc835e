//! Modifiers, typing and leftover presses never do something that the player did not intend.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};

use super::*;

impl TestShell {
    /// Taps a key that types `text` in the player's keyboard layout.
    pub(super) fn type_key(&mut self, key: KeyCode, text: &str) -> &mut Self {
        self.send(KeyboardInput {
            key_code: key,
            logical_key: LogicalKey::Character(text.into()),
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
        .release(key)
        .frame(0)
    }

    pub(super) fn alt_gr(&mut self, state: ButtonState) -> &mut Self {
        self.send(KeyboardInput {
            key_code: AltRight,
            logical_key: LogicalKey::AltGraph,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Returns the text in the name field, without its cursor.
    pub(super) fn typed_name(&self) -> &str {
        self.page().notes[0].text.trim_end_matches('_')
    }
}

#[test]
fn a_key_pressed_with_a_modifier_never_reaches_the_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton");
    for modifier in [ControlLeft, ControlRight, AltLeft, SuperLeft] {
        shell
            .hold(modifier)
            .type_key(KeyL, "l")
            .type_key(Period, ".")
            .hold(ArrowUp)
            .run_seconds(1)
            .release(ArrowUp)
            .release(modifier);
    }
    assert_eq!(shell.recorded_keys(), "");

    // The release of Alt goes to another window, so losing focus has to count as a release.
    shell
        .focus(true)
        .hold(AltLeft)
        .focus(false)
        .focus(true)
        .tap(Escape)
        .tap(Period);
    assert_eq!(shell.recorded_keys(), ".");
}

#[test]
fn alt_enter_and_f11_toggle_full_screen_without_using_a_turn() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-01")
        .hold(AltLeft)
        .tap(Enter)
        .release(AltLeft);
    assert!(shell.settings().full_screen);
    assert_eq!(shell.tap(F11).recorded_keys(), String::new());
    assert!(!shell.settings().full_screen);
}

#[test]
fn ctrl_and_a_letter_types_nothing_but_alt_gr_and_option_still_type() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(QUICK_MAZE)
        .run_seconds(3)
        .type_key(KeyA, "a")
        .hold(ControlLeft)
        .type_key(KeyB, "b");
    shell
        .alt_gr(ButtonState::Pressed)
        .type_key(KeyL, "ł")
        .alt_gr(ButtonState::Released)
        .release(ControlLeft);
    shell.hold(AltLeft).type_key(KeyA, "å").type_key(KeyF, "f");
    assert_eq!(shell.typed_name(), "ałå");
}

#[test]
fn a_short_tap_after_the_window_was_idle_moves_once() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").hold(ArrowRight).frame(0);
    // After an idle spell, the frame with the press has a time that is 200 ms out of date. So a tap
    // of 120 ms seems to last long enough to repeat.
    shell
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            200 + 120,
        )))
        .update();
    shell.frame(0).release(ArrowRight);
    assert_eq!(shell.frame(0).recorded_keys(), "R");
}

#[test]
fn presses_left_over_from_the_game_are_not_typed_into_the_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(QUICK_MAZE).hurry();
    for _ in 0..12 {
        shell.type_key(KeyA, "a").frame(5).tap(ArrowDown).frame(5);
    }
    assert_eq!(shell.typed_name(), "Duck");
    assert_eq!(shell.page().cursor, 0);
    shell.run_seconds(1).type_key(KeyA, "A").type_key(KeyD, "d");
    assert_eq!(shell.typed_name(), "Ad");
}

#[test]
fn a_gamepad_does_nothing_while_the_window_is_unfocused() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell.play("classic").focus(true).focus(false);
    shell.press_button(pad, GamepadButton::South);
    assert_eq!(shell.title(), Some("Paused"));
    shell.focus(true).press_button(pad, GamepadButton::South);
    assert_eq!(shell.title(), None);
}

#[test]
fn shift_and_tab_does_not_open_the_inventory() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton").hold(ShiftLeft).tap(Tab);
    assert_eq!(shell.title(), None);
    assert!(shell.release(ShiftLeft).tap(Tab).title().is_some());
}

#[test]
fn the_key_that_opens_a_games_page_also_closes_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton");
    // A French keyboard types "?" with the key in the position of M.
    for (key, text) in [(Slash, "?"), (KeyM, "?"), (KeyC, "c"), (KeyI, "i")] {
        assert!(shell.hold(ShiftLeft).type_key(key, text).title().is_some());
        assert_eq!(shell.type_key(key, text).title(), None, "{key:?}");
    }
    // The help stays the help when another game's tab is chosen.
    shell.type_key(Slash, "?").choose("Snake");
    assert_eq!(shell.type_key(Slash, "?").title(), None);
    assert!(!shell.settings().muted);
}

#[test]
fn the_phones_back_button_pauses_and_then_goes_back_one_screen_at_a_time() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(
        shell.play("classic").tap(BrowserBack).title(),
        Some("Paused")
    );
    shell.choose("Settings").choose("Controls").choose("Up");
    shell.choose("Key");
    for title in ["Up", "Controls", "Settings", "Paused", "Menu", "Menu"] {
        assert_eq!(shell.tap(BrowserBack).title(), Some(title));
    }
    assert_eq!(shell.settings(), &Settings::default());

    shell.play(QUICK_MAZE).run_seconds(3).type_text("Ann");
    assert_eq!(shell.tap(BrowserBack).title(), Some("You win!"));
    assert_eq!(shell.high_score_names(), ["Duck"]);
    shell.choose("Watch replay").tap(BrowserBack).run_seconds(1);
    assert_eq!((shell.mode(), shell.game().tick()), (Mode::Replay, 0));
    assert_eq!(shell.tap(BrowserBack).title(), Some("You win!"));
    assert_eq!(shell.tap(BrowserBack).title(), Some("Menu"));

    shell.open_template("Blank cave");
    assert_eq!(shell.tap(BrowserBack).title(), Some("Editor menu"));
    assert_eq!(shell.tap(BrowserBack).title(), Some("Menu"));
}

#[test]
fn the_phones_back_button_keeps_the_touch_controls() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("classic").use_touch().tap(BrowserBack);
    assert_eq!(shell.key_for("Back"), "");
}
