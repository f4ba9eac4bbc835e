//! Keyboard layouts: steering goes by position, shortcuts by letter, and prompts name the real key.

use super::*;
use crate::view::ui::KeyBar;

/// The keys that the layouts below describe, row by row.
const KEYS: [KeyCode; 35] = [
    Minus,
    Equal,
    KeyQ,
    KeyW,
    KeyE,
    KeyR,
    KeyT,
    KeyY,
    KeyU,
    KeyI,
    KeyO,
    KeyP,
    BracketLeft,
    BracketRight,
    KeyA,
    KeyS,
    KeyD,
    KeyF,
    KeyG,
    KeyH,
    KeyJ,
    KeyK,
    KeyL,
    Semicolon,
    Quote,
    KeyZ,
    KeyX,
    KeyC,
    KeyV,
    KeyB,
    KeyN,
    KeyM,
    Comma,
    Period,
    Slash,
];
const AZERTY: &str = ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const QWERTZ: &str = "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
const DVORAK: &str = "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const RUSSIAN: &str = "-=йцукенгшщзхъфывапролджэячсмитьбю.";

impl TestShell {
    /// Returns the keys that the key bar shows beside a label.
    #[track_caller]
    pub(super) fn key_for(&mut self, label: &str) -> String {
        let hints = &self.frame(0).resource::<KeyBar>().hints;
        let hint = hints.iter().find(|hint| hint.label == label);
        hint.expect("the key bar has this label").keys.clone()
    }

    /// Types every key of a layout into a text field, from which the shell learns the layout.
    fn use_layout(&mut self, layout: &str) -> &mut Self {
        self.open_template("Blank cave").use_tool("Details");
        self.choose("Name");
        for (key, character) in KEYS.into_iter().zip(layout.chars()) {
            self.type_key(key, &character.to_string());
        }
        self.tap(Escape).go_to_main_menu()
    }

    /// Opens a new cave, and paints a stroke of earth.
    fn paint_new_cave(&mut self) -> &mut Self {
        self.open_template("Blank cave")
            .use_tool("Earth")
            .paint((1, 2), (6, 2))
    }

    fn is_painted(&self) -> bool {
        self.map_row(2).contains(':')
    }
}

#[test]
fn on_qwertz_z_undoes_and_y_redoes_from_the_first_press() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").make_moves("..");
    assert_eq!(shell.type_key(KeyY, "z").recorded_keys(), ".");
    assert_eq!(shell.key_for("Undo"), "Z");
    assert_eq!(shell.type_key(KeyZ, "y").recorded_keys(), "..");

    let mut shell = TestShell::new(&home);
    assert!(!shell.paint_new_cave().type_key(KeyY, "z").is_painted());
    assert!(shell.type_key(KeyZ, "y").is_painted());
}

#[test]
fn on_azerty_zqsd_steers_and_m_mutes() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").type_key(KeyW, "z");
    assert_eq!(shell.type_key(KeyA, "q").recorded_keys(), "UL");
    assert_eq!(shell.key_for("Move"), "↑ ← ↓ → or Z Q S D");
    // Z steers, so Undo has the letter that Z has displaced.
    assert_eq!(shell.key_for("Undo"), "W");
    assert_eq!(shell.type_key(KeyZ, "w").recorded_keys(), "U");
    assert!(shell.type_key(Semicolon, "m").settings().muted);
    assert!(shell.type_key(KeyM, ",").settings().muted);
}

#[test]
fn on_every_layout_each_action_has_a_key_of_its_own_and_its_letter_if_that_is_free() {
    let cases = [
        (AZERTY, ["M", "A", "E", "Y"]),
        (QWERTZ, ["M", "Q", "E", "Z"]),
        (DVORAK, ["M", "Q", "J", "F"]),
        (RUSSIAN, ["Ь", "Й", "У", "Н"]),
    ];
    for (layout, expected) in cases {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell
            .use_layout(layout)
            .choose("Settings")
            .choose("Controls");
        let rows = &shell.page().rows;
        let first_key = |label| {
            let row = rows.iter().find(|row| row.label == label).unwrap();
            row.value.split(" · ").next().unwrap()
        };
        assert_eq!(
            ["Mute", "Use", "Eat", "North-west"].map(first_key),
            expected
        );

        // These are the actions that apply in Eschaton.
        let start_of = |heading| rows.iter().position(|row| row.heading == heading).unwrap();
        let general = &rows[..start_of("Practice")];
        let own = &rows[start_of("Eschaton")..start_of("All controls")];
        let mut keys: Vec<_> = (general.iter().chain(own))
            .flat_map(|row| row.value.split(" · "))
            .collect();
        keys.sort();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
    }
}

#[test]
fn a_layout_without_latin_letters_has_its_shortcuts_in_the_us_positions() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.use_layout(RUSSIAN).paint_new_cave();
    assert!(!shell.type_key(KeyZ, "я").is_painted());
    assert!(shell.hold(ControlLeft).type_key(KeyY, "н").is_painted());
    shell.type_key(KeyS, "ы").type_text("Old");
    assert_eq!(
        shell.type_key(KeyA, "ф").type_text("New").typed_name(),
        "New"
    );
}

#[test]
fn ctrl_z_undoes_with_caps_lock_on_and_shift_makes_it_redo() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.paint_new_cave().hold(ControlLeft);
    assert!(!shell.type_key(KeyW, "Z").is_painted());
    assert!(shell.type_key(KeyY, "Y").is_painted());
    shell.type_key(KeyW, "Z").hold(ShiftLeft);
    assert!(shell.type_key(KeyW, "z").is_painted());
}

#[test]
fn ctrl_s_saves_and_does_nothing_else() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.paint_new_cave().hold(ControlLeft).type_key(KeyS, "s");
    assert_eq!(shell.title(), Some("Name your level"));
    assert_eq!(shell.typed_name(), "My cave");
    shell.play("cave-01").type_key(KeyS, "s");
    assert_eq!(shell.recorded_keys(), "");
}

#[test]
fn a_key_that_the_player_has_bound_keeps_its_position_and_its_action() {
    let home = tempdir().unwrap();
    let settings = r#"(format: "settings", version: 2, data: (
        bindings: {"restart": (Some(Key(KeyY)), None, None)},
    ))"#;
    std::fs::write(home.path().join("settings.ron"), settings).unwrap();
    let mut shell = TestShell::new(&home);
    shell.use_layout(QWERTZ).play("cave-01").make_moves("..");
    assert_eq!(shell.key_for("Restart"), "Z");
    assert_eq!(shell.type_key(KeyY, "z").recorded_keys(), "");
}

#[test]
fn rebinding_finds_conflicts_by_letter() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .use_layout(AZERTY)
        .choose("Settings")
        .choose("Controls");
    shell.choose("Up").choose("Second key");
    shell.type_key(Semicolon, "m");
    assert_eq!(shell.notes(), "M is already used for “Mute”.");
    shell.choose("Swap").play("cave-01");
    assert_eq!(shell.type_key(Semicolon, "m").recorded_keys(), "U");
    assert!(shell.type_key(KeyW, "z").settings().muted);
}

#[test]
fn a_character_typed_with_alt_gr_does_not_rename_its_key() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").alt_gr(ButtonState::Pressed);
    assert_eq!(shell.type_key(KeyZ, "ż").key_for("Undo"), "Z");
}

#[test]
fn no_prompt_shows_a_code_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Settings").choose("Controls").choose("Mute");
    for (key, name) in [
        (BracketLeft, "["),
        (Semicolon, ";"),
        (Quote, "'"),
        (ShiftRight, "Right Shift"),
        (PageUp, "Page Up"),
        (NumpadAdd, "Num +"),
        (F10, "F10"),
    ] {
        shell.choose("Key").tap(key);
        assert_eq!(shell.page().rows[0].value, name);
    }
    shell.choose("Key").type_key(Equal, "ß");
    assert_eq!(shell.page().rows[0].value, "ß");
    let pad = shell.connect_gamepad();
    shell.choose("Gamepad button");
    shell.press_button(pad, GamepadButton::Mode);
    assert_eq!(shell.page().rows[2].value, "Guide");
}

#[test]
fn the_editors_help_names_the_keys_of_the_players_layout() {
    for (layout, undo, redo, tiles) in [
        (QWERTZ, "Z", "Y", "Ü and +"),
        (AZERTY, "W", "Y", "^ and $"),
        (DVORAK, "Z", "Y", "[ and ]"),
    ] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.use_layout(layout).open_template("Blank cave");
        let help = shell.tap(Escape).choose("Help").notes();
        assert!(help.contains(&format!("Undo ({undo})")), "{help}");
        assert!(help.contains(&format!("Redo ({redo})")), "{help}");
        assert!(help.contains(&format!("{tiles} pick the tile")), "{help}");
    }
}
