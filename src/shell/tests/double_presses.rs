//! A press acts only on a screen that the player has had time to see.

use GamepadButton::South;

use super::*;

impl TestShell {
    /// Runs one frame of this many milliseconds.
    fn frame_of(&mut self, milliseconds: u64) -> &mut Self {
        let length = Duration::from_millis(milliseconds);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length))
            .update();
        self
    }

    /// Runs the frames between the two presses of a double press, which take about 130 ms.
    fn between_presses(&mut self) -> &mut Self {
        self.hurry().frame(2).frame(2)
    }

    /// Returns the centre of the first row whose label starts with `prefix`.
    #[track_caller]
    fn centre_of_row(&mut self, prefix: &str) -> Vec2 {
        let labels = self.labels();
        let row = labels.iter().position(|label| label.starts_with(prefix));
        self.frame(0).target_centre(ClickTarget::Row(row.unwrap()))
    }

    /// Saves a game of the first cave, and chooses that cave again.
    fn open_question_about_save(&mut self) -> &mut Self {
        self.play("cave-01").tap(Space).go_to_main_menu();
        self.choose_game("Wanderer").tap(Enter)
    }

    /// Runs short frames until a menu opens.
    fn run_until_menu(&mut self) -> &mut Self {
        assert!((0..600).any(|_| self.frame(1).title().is_some()));
        self
    }
}

/// A click and a tap, either of which can be the second half of a double press.
const POINTER_PRESSES: [fn(&mut TestShell, Vec2) -> &mut TestShell; 2] =
    [TestShell::click, TestShell::tap_screen];

#[test]
fn a_second_tap_does_not_give_up_a_saved_game() {
    for press in POINTER_PRESSES {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.open_question_about_save().between_presses();
        let new_game = shell.centre_of_row("New game");
        press(&mut shell, new_game);
        assert_eq!(shell.title(), Some("You have a saved game"));
        let new_game = shell.run_seconds(1).centre_of_row("New game");
        assert_eq!(press(&mut shell, new_game).title(), None);
    }
}

#[test]
fn a_second_tap_does_not_delete_a_replay() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.win_as("Ann").go_to_main_menu().choose("Replays");
    shell.choose("Choose what to delete").choose("test");
    let delete = shell.between_presses().centre_of_row("Delete");
    shell.tap_screen(delete);
    assert_eq!(files_in(&home, "replays").len(), 1);
}

#[test]
fn a_second_tap_does_not_play_a_move() {
    let home = tempdir().unwrap();
    for press in POINTER_PRESSES {
        for level in ["cave-01", "eschaton"] {
            let mut shell = TestShell::new(&home);
            let resume = shell.play(level).tap(Escape).centre_of_row("Resume");
            press(&mut shell, resume).between_presses();
            press(&mut shell, resume).run_seconds(1);
            assert_eq!(shell.title(), None);
            assert_eq!(shell.recorded_keys(), "", "in {level}");
        }
    }
}

#[test]
fn a_second_click_does_not_paint_in_the_editor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_template("Blank cave").use_tool("Earth");
    let rows = |shell: &TestShell| Vec::from_iter((1..8).map(|y| shell.map_row(y)));
    let before = rows(&shell);
    shell.tap(Escape).choose("Keep editing").between_presses();
    let middle = Vec2::new(480.0, 400.0);
    assert_eq!(rows(shell.click(middle)), before);
    assert_ne!(rows(shell.run_seconds(1).click(middle)), before);
}

#[test]
fn slow_frames_do_not_count_as_time_to_see_a_screen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let new_game = shell
        .open_question_about_save()
        .hurry()
        .centre_of_row("New game");
    shell.move_mouse(new_game).tap(Escape).tap(Enter);
    // The screen takes two seconds to draw. The click is made during the next frame, which is also
    // slow, so the shell reads it a second later.
    shell
        .frame_of(2000)
        .mouse_button(MouseButton::Left, ButtonState::Pressed)
        .frame_of(1000);
    assert_eq!(shell.title(), Some("You have a saved game"));
}

#[test]
fn a_finger_that_landed_on_an_earlier_screen_does_nothing_when_it_lifts() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let card = shell.tap(ArrowRight).target_centre(ClickTarget::Row(2));
    shell.touch(TouchPhase::Started, card).frame(0).tap(Enter);
    shell.run_seconds(1).touch(TouchPhase::Ended, card).frame(0);
    assert_eq!(shell.title(), Some("Story"));
    assert_eq!(shell.page().cursor, 0);
}

#[test]
fn quick_taps_on_a_screen_that_stays_all_count() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").make_moves("...").use_touch().hurry();
    let undo = shell.frame(0).target_centre(ClickTarget::KeyBarButton(2));
    assert_eq!(shell.tap_screen(undo).tap_screen(undo).recorded_keys(), ".");

    shell.go_to_main_menu().run_seconds(1).choose("Settings");
    let less = shell
        .run_seconds(1)
        .target_centre(ClickTarget::ValueArrow(1, -1));
    shell.tap_screen(less).tap_screen(less).tap_screen(less);
    assert_eq!(shell.settings().effects_volume, 50);
}

#[test]
fn keys_and_buttons_can_run_ahead_through_menus() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.hurry().tap(Enter).tap(Enter);
    assert_eq!(shell.mode(), Mode::Play);
    shell.tap(Escape).tap(ArrowUp).tap(ArrowUp).tap(Enter);
    assert_eq!(shell.mode(), Mode::Menus);

    let other_home = tempdir().unwrap();
    let mut shell = TestShell::new(&other_home);
    let pad = shell.hurry().connect_gamepad();
    shell.press_button(pad, South).press_button(pad, South);
    assert_eq!(shell.mode(), Mode::Play);
}

#[test]
fn a_doubled_confirm_plays_no_turn() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell.play("cave-01").tap(Escape).tap(Enter);
    assert_eq!(shell.between_presses().tap(Enter).recorded_keys(), "");
    shell.tap(Escape).press_button(pad, South).between_presses();
    assert_eq!(shell.press_button(pad, South).recorded_keys(), "");
    assert_eq!(shell.run_seconds(1).tap(Enter).recorded_keys(), ".");
}

#[test]
fn a_doubled_confirm_picks_nothing_from_a_games_own_pages() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton").tap(Enter).between_presses();
    assert_eq!(shell.tap(Enter).title(), Some("Commands"));
}

#[test]
fn a_doubled_confirm_leaves_a_confirmation_open() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton").tap(Period).tap(Escape);
    shell.tap(ArrowDown).tap(Enter).between_presses();
    // The mouse is resting where the row that goes ahead appears, and trembles.
    let restart = shell.centre_of_row("Restart");
    assert_eq!(
        shell.move_mouse(restart).tap(Enter).title(),
        Some("Restart?")
    );
}

#[test]
fn a_key_held_since_an_earlier_screen_does_not_repeat() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").tap(Escape).hold(ArrowRight);
    assert_eq!(shell.tap(Escape).run_seconds(2).recorded_keys(), "");
}

#[test]
fn no_key_acts_on_results_that_have_only_just_appeared() {
    let home = tempdir().unwrap();
    for key in [Enter, Space, Escape] {
        let mut shell = TestShell::new(&home);
        shell.win_as("Ann").play(QUICK_MAZE).run_until_menu();
        assert_eq!(shell.between_presses().tap(key).title(), Some("You win!"));
        assert_ne!(shell.run_seconds(1).tap(key).title(), Some("You win!"));
    }
}

#[test]
fn a_doubled_key_that_closes_the_name_box_leaves_the_results_open() {
    for key in [Enter, Escape] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.play(QUICK_MAZE).run_seconds(3).tap(key);
        assert_eq!(shell.between_presses().tap(key).title(), Some("You win!"));
    }
}

#[test]
fn keys_pressed_just_after_a_game_ends_are_not_typed_into_the_name() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(QUICK_MAZE).run_until_menu().between_presses();
    shell.type_key(KeyA, "a").tap(Enter);
    assert_eq!(shell.title(), Some("Your name"));
    assert_eq!(shell.typed_name(), "Duck");
}
