//! Transitions between the shell's states.

use bevy::ecs::resource::IsResource;

use super::*;
use crate::shell::mode::PlayState;

fn states(shell: &TestShell) -> (Mode, Option<PlayState>) {
    let play_state = shell.app.world().get_resource::<State<PlayState>>();
    (shell.mode(), play_state.map(|state| *state.get()))
}

#[test]
fn each_press_in_a_frame_sees_the_state_that_the_previous_press_left() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.tap(ArrowRight).tap(ArrowRight).frame(0);
    // These keys start Classic, pause it, go back to the main menu, start Arcade and steer up.
    for key in [
        Enter, Enter, Escape, ArrowUp, ArrowUp, Enter, ArrowRight, ArrowRight, Enter, ArrowRight,
        Enter, ArrowUp,
    ] {
        shell.hold(key).release(key);
    }
    assert_eq!(shell.frame(0).game().level().name(), "arcade");
    assert_eq!(shell.skip_countdown().frame(2).recorded_keys(), "U.");
}

#[test]
fn each_screen_over_a_game_has_its_own_state() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(states(&shell), (Mode::Menus, None));
    assert_eq!(
        states(shell.play("eschaton")),
        (Mode::Play, Some(PlayState::Running))
    );
    assert_eq!(
        states(shell.tap(Enter)),
        (Mode::Play, Some(PlayState::Dialog))
    );
    assert_eq!(
        shell.choose("All commands").choose("Log").title(),
        Some("Log")
    );
    assert_eq!(
        states(shell.tap(Escape)),
        (Mode::Play, Some(PlayState::Running))
    );
    assert_eq!(
        states(shell.tap(Escape).choose("Settings").tap(Escape)),
        (Mode::Play, Some(PlayState::Paused))
    );
    assert_eq!(
        states(shell.play(QUICK_MAZE).run_seconds(3)),
        (Mode::Play, Some(PlayState::Finished))
    );
    assert_eq!(
        states(shell.choose("Done").choose("Watch")),
        (Mode::Replay, None)
    );
}

#[test]
fn a_question_that_was_open_at_exit_is_asked_again() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let question = shell.play("eschaton").tap(KeyR).title().unwrap().to_owned();
    shell.quit();
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .choose("Resume")
            .title(),
        Some(question.as_str())
    );
}

#[test]
fn leaving_a_mode_leaks_no_entities() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.win_as("Ann");
    let mut visit_every_mode = || {
        shell
            .play(QUICK_MAZE)
            .run_seconds(3)
            .choose("Watch")
            .run_seconds(1)
            .tap(Escape)
            .tap(Escape);
        shell
            .play("cave-01")
            .tap(Escape)
            .choose("Save and go to menu")
            .choose("Settings")
            .run_seconds(4);
        let world = shell.app.world_mut();
        let entity_count = world
            .query_filtered::<(), Without<IsResource>>()
            .iter(world)
            .count();
        let is_menu_open = shell.tap(Escape).title().is_some();
        (entity_count, is_menu_open)
    };
    assert_eq!(visit_every_mode(), visit_every_mode());
}
