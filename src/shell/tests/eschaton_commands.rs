//! Eschaton in the window: the commands that are offered, resting, and attacking the nearest enemy.

use super::{eschaton::zone, *};
use crate::view::ui::KeyBar;

impl TestShell {
    fn key_bar_buttons(&mut self) -> Vec<&'static str> {
        let hints = self.frame(0).resource::<KeyBar>().hints.iter();
        hints
            .filter(|hint| hint.is_button)
            .map(|hint| hint.label)
            .collect()
    }

    fn tap_key_bar_button(&mut self, label: &str) -> &mut Self {
        let mut hints = self.frame(0).frame(0).resource::<KeyBar>().hints.iter();
        let index = hints.position(|hint| hint.label == label).unwrap();
        let position = self
            .frame(0)
            .target_centre(ClickTarget::KeyBarButton(index));
        self.tap_screen(position)
    }
}

#[test]
fn the_key_bar_starts_short_and_introduces_each_command_until_it_is_used() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("@%%."));
    assert_eq!(
        shell.key_bar_buttons(),
        ["Explore", "Help", "More", "Pause"]
    );
    assert!(shell.footer_text().contains("Press X to"));

    shell.tap(ArrowRight);
    assert_eq!(
        shell.key_bar_buttons(),
        ["Explore", "Get", "Inventory", "More", "Pause"]
    );
    assert!(shell.footer_text().contains("Press G to"));
    assert!(!shell.tap(KeyG).key_bar_buttons().contains(&"Get"));
    assert!(shell.tap(ArrowRight).key_bar_buttons().contains(&"Get"));
    assert!(!shell.footer_text().contains("Press G to"));
}

#[test]
fn the_list_of_commands_starts_with_what_applies_and_leads_to_the_rest() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let labels = shell.play(&zone("@.r")).tap(Enter).labels();
    assert!(
        labels[0] == "Attack" && !labels.contains(&"Remove"),
        "{labels:?}"
    );
    assert!(shell.choose("All commands").labels().contains(&"Remove"));
    assert_eq!(shell.choose("Remove").title(), Some("Remove what?"));
}

#[test]
fn resting_and_attacking_work_by_keyboard_gamepad_and_touch() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    for (map, key, button, label, result) in [
        (
            "@.",
            Digit5,
            GamepadButton::LeftThumb,
            "Rest",
            "You are fully rested.",
        ),
        (
            "@r",
            Backspace,
            GamepadButton::RightThumb,
            "Attack",
            r#""turn":1,"#,
        ),
    ] {
        for device in ["keyboard", "gamepad", "touch"] {
            shell.play(&zone(map)).duck_body().hp = 12;
            match device {
                "keyboard" => shell.tap(key),
                "gamepad" => shell.press_button(pad, button),
                _ => shell.use_touch().tap_key_bar_button(label),
            };
            let state = shell.run_seconds(1).state_json();
            assert!(state.contains(result), "{label} by {device}: {state}");
        }
    }
}
