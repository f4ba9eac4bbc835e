//! Text fields: the name box, and the editor's.

use super::*;
use crate::shell::editor::LevelEditor;

impl TestShell {
    fn open_name_box(&mut self) -> &mut Self {
        self.play(QUICK_MAZE).run_seconds(3)
    }

    fn type_sam(&mut self) -> &mut Self {
        self.type_key(KeyS, "S")
            .type_key(KeyA, "a")
            .type_key(KeyM, "m")
    }

    /// Opens the field for the name of a new level.
    fn open_level_name_field(&mut self) -> &mut Self {
        self.open_template("Blank cave")
            .use_tool("Details")
            .choose("Name")
    }

    fn select_all(&mut self) -> &mut Self {
        self.hold(ControlLeft)
            .type_key(KeyA, "a")
            .release(ControlLeft)
    }
}

#[test]
fn steering_keys_do_not_take_the_focus_from_the_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_name_box().tap(ArrowDown).tap(ArrowLeft);
    assert_eq!(shell.type_sam().tap(Enter).title(), Some("You win!"));
    assert_eq!(shell.high_score_names(), ["Sam"]);
}

#[test]
fn enter_submits_the_name_wherever_the_mouse_rests() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let add_a_letter = shell.open_name_box().target_centre(ClickTarget::Row(1));
    shell.type_sam().move_mouse(add_a_letter).tap(Enter);
    assert_eq!(shell.high_score_names(), ["Sam"]);
}

#[test]
fn a_gamepad_picks_letters() {
    use GamepadButton::{DPadDown, DPadRight, DPadUp, South};
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.open_name_box().connect_gamepad();
    for button in [DPadDown, DPadRight, South, South, DPadUp, South] {
        shell.press_button(pad, button);
    }
    assert_eq!(shell.high_score_names(), ["BB"]);
}

#[test]
fn back_cancels_the_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.win_as("Ann").choose("Change name").type_sam();
    assert_eq!(shell.tap(Escape).title(), Some("You win!"));
    shell.quit();
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann"]);
}

#[test]
fn ctrl_a_selects_the_whole_text() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_name_box().type_text("Ann").select_all();
    assert_eq!(shell.type_sam().typed_name(), "Sam");
    assert_eq!(shell.select_all().tap(Backspace).typed_name(), "");
    shell.type_text("Bo").select_all().tap(ArrowRight);
    assert_eq!(shell.type_text("b").typed_name(), "Bob");
}

#[test]
fn enter_and_escape_work_in_a_field_when_confirm_and_back_are_letters() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Settings").choose("Controls");
    shell.choose("Confirm").choose("Key").tap(Digit1);
    shell.choose("Back").choose("Back / Pause");
    shell.choose("Key").tap(Digit2).open_name_box();
    shell.type_sam().type_key(Digit1, "1").type_key(Digit2, "2");
    assert_eq!(shell.tap(Enter).high_score_names(), ["Sam12"]);

    shell.choose("Change name");
    assert_eq!(shell.key_for("Done"), "Enter");
    assert_eq!(shell.key_for("Cancel"), "Esc");
    assert_eq!(shell.type_sam().tap(Escape).title(), Some("You win!"));
}

#[test]
fn the_editors_fields_take_the_same_keys() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_level_name_field().type_text("Old").select_all();
    shell.tap(ArrowDown).type_sam().tap(Enter);
    assert_eq!(shell.resource::<LevelEditor>().draft().title(), "Sam");
    shell.choose("Name").type_text("Other").tap(Escape);
    assert_eq!(shell.resource::<LevelEditor>().draft().title(), "Sam");
}
