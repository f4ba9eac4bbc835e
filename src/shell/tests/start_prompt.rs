//! A single player's Snake waits for the first key.

use super::*;

impl TestShell {
    /// Lets two seconds pass, and returns the game's tick and the prompt on the board.
    fn tick_and_prompt(&mut self) -> (usize, Option<&'static str>) {
        let staged = self.run_seconds(2).single_mut::<StagedGame>();
        (staged.game.tick(), staged.feedback.prompt)
    }
}

const PROMPT: Option<&str> = Some("Press a direction to start");

#[test]
fn the_first_key_starts_the_game_and_is_its_first_tick() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose_game("Snake").tap(Enter).tap(Enter);
    assert_eq!(shell.tick_and_prompt(), (0, PROMPT));
    assert_eq!(shell.tap(ArrowLeft).frame(3).recorded_keys(), "L..");
    assert_eq!(shell.single_mut::<StagedGame>().feedback.prompt, None);
}

#[test]
fn a_swipe_or_a_gamepad_starts_the_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.play("snake").connect_gamepad();
    shell.press_button(pad, GamepadButton::DPadRight).frame(2);
    assert_eq!(shell.recorded_keys(), "R.");

    shell.play("snake-pond").use_touch();
    assert_eq!(shell.tick_and_prompt(), (0, Some("Swipe to start")));
    shell
        .touch(TouchPhase::Started, Vec2::splat(400.0))
        .frame(0);
    shell.touch(TouchPhase::Ended, vec2(300.0, 400.0)).frame(0);
    assert_eq!(shell.frame(2).recorded_keys(), "L.");
}

#[test]
fn the_game_waits_again_after_a_restart_and_when_it_is_continued() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("snake").tap(Escape).choose("Resume");
    assert_eq!(shell.tick_and_prompt(), (0, PROMPT));
    shell.tap(ArrowLeft).frame(5).tap(Escape).choose("Restart");
    assert_eq!(shell.tick_and_prompt(), (0, PROMPT));
    shell.tap(ArrowLeft).frame(5).go_to_main_menu();
    shell.choose("Continue").choose("Resume");
    assert_eq!(shell.tick_and_prompt(), (5, PROMPT));
    assert_eq!(shell.tap(ArrowUp).frame(1).recorded_keys(), "L....U");
}

#[test]
fn a_race_waits_but_a_party_does_not() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let challenge = super::challenges::challenge_code("snake-nest", "Ann");
    shell.paste(&challenge).choose("Start");
    assert_eq!(shell.tick_and_prompt(), (0, PROMPT));

    shell
        .go_to_main_menu()
        .choose("With friends")
        .choose("Choose a game");
    let (tick, prompt) = shell
        .choose("Open Water")
        .tap(Enter)
        .run_seconds(1)
        .tick_and_prompt();
    assert!(tick > 0 && prompt.is_none());
}
