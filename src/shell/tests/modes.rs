//! Going from state to state.

use bevy::ecs::resource::IsResource;

use super::*;
use crate::shell::mode::PlayState;

fn states(cabinet: &TestShell) -> (Mode, Option<PlayState>) {
    let world = cabinet.0.world();
    (
        *world.resource::<State<Mode>>().get(),
        world
            .get_resource::<State<PlayState>>()
            .map(|state| *state.get()),
    )
}

#[test]
fn the_presses_of_one_frame_each_find_the_state_that_the_last_one_left() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    // Start Classic, pause, go up to leaving, leave, go across to Arcade, start that and steer.
    for key in [
        Enter, Enter, Escape, ArrowUp, ArrowUp, Enter, Enter, ArrowRight, Enter, ArrowUp,
    ] {
        cabinet.hold(key).release(key);
    }
    assert_eq!(cabinet.frame(0).game().level().id, "arcade");
    assert_eq!(cabinet.skip_countdown().frame(2).recorded_keys(), "U.");
}

#[test]
fn each_screen_over_a_game_is_a_state() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(states(&cabinet), (Mode::Menus, None));
    assert_eq!(
        states(cabinet.play("eschaton")),
        (Mode::Play, Some(PlayState::Running))
    );
    assert_eq!(
        states(cabinet.tap(Enter)),
        (Mode::Play, Some(PlayState::Dialog))
    );
    assert_eq!(cabinet.choose("Log").title(), Some("Log"));
    assert_eq!(
        states(cabinet.tap(Escape)),
        (Mode::Play, Some(PlayState::Running))
    );
    assert_eq!(
        states(cabinet.tap(Escape).choose("Settings").tap(Escape)),
        (Mode::Play, Some(PlayState::Paused))
    );
    assert_eq!(
        states(cabinet.play(QUICK_MAZE).run_seconds(3)),
        (Mode::Play, Some(PlayState::Finished))
    );
    assert_eq!(
        states(cabinet.choose("Done").choose("Watch")),
        (Mode::Replay, None)
    );
}

#[test]
fn a_question_that_was_open_when_the_game_was_left_is_asked_again() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let question = cabinet
        .play("eschaton")
        .tap(KeyR)
        .title()
        .unwrap()
        .to_owned();
    cabinet.quit();
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .choose("Resume")
            .title(),
        Some(question.as_str())
    );
}

#[test]
fn a_mode_leaves_no_entity_behind() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.win_as("Ann");
    let mut tour = || {
        cabinet
            .play(QUICK_MAZE)
            .run_seconds(3)
            .choose("Watch")
            .run_seconds(1)
            .tap(Escape)
            .tap(Escape);
        cabinet
            .play("cave-01")
            .tap(Escape)
            .choose("Save and go to menu")
            .choose("Settings")
            .run_seconds(4);
        let world = cabinet.0.world_mut();
        (
            world
                .query_filtered::<(), Without<IsResource>>()
                .iter(world)
                .count(),
            cabinet.tap(Escape).title().is_some(),
        )
    };
    assert_eq!(tour(), tour());
}
