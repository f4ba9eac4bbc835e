use super::*;
use crate::grid::sim::tick::Status;

/// Going down from under the boulder is fatal; going right wins.
const CAVE: &str = "6 6 0\nTrap\n######\n#O####\n#@*.X#\n#.####\n#.####\n######";

#[test]
fn a_cave_waits_for_keys_and_loses_none_however_fast_they_come() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(cabinet.play(CAVE).run_seconds(2).recorded_keys(), "");
    cabinet
        .hold(KeyD)
        .release(KeyD)
        .hold(Space)
        .release(Space)
        .hold(KeyD)
        .release(KeyD)
        .frame(0);
    assert_eq!(cabinet.recorded_keys(), "R.R");
}

#[test]
fn a_held_direction_repeats_in_a_cave_but_not_in_snake() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet
            .play(CAVE)
            .hold(ArrowRight)
            .run_seconds(2)
            .release(ArrowRight)
            .recorded_keys(),
        "RRR"
    );
    assert_eq!(
        cabinet
            .play("snake")
            .hold(ArrowRight)
            .frame(3)
            .recorded_keys(),
        "R.."
    );
}

#[test]
fn a_death_is_explained_and_can_be_undone_and_redone() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(CAVE).tap(ArrowDown).run_seconds(2);
    assert_eq!(
        (cabinet.footer_text().as_str(), cabinet.title()),
        ("Killed by a boulder. Undo, or restart.", None)
    );
    assert_eq!(cabinet.tap(KeyZ).game().status(), Status::Playing);
    assert_eq!(cabinet.tap(KeyX).game().status(), Status::Lost);
}

#[test]
fn a_restart_can_be_redone_until_another_move_is_made() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet
            .play(CAVE)
            .tap(ArrowRight)
            .tap(Space)
            .tap(KeyR)
            .recorded_keys(),
        ""
    );
    assert_eq!(cabinet.tap(KeyX).recorded_keys(), "R");
    assert_eq!(cabinet.tap(ArrowRight).tap(KeyX).recorded_keys(), "RR");
}

#[test]
fn a_solved_cave_keeps_its_best_count_and_a_replay_of_the_final_line_only() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(CAVE)
        .tap(ArrowDown)
        .tap(KeyZ)
        .tap(KeyD)
        .tap(KeyD)
        .tap(KeyD)
        .run_seconds(2);
    let level = cabinet.game().level().clone();
    let store = Store::at(home.path());
    assert_eq!(ScoreStore::load(&store).scores.best(&level), Some(3));
    assert_eq!(
        store
            .replays()
            .map(|(_, replay)| replay.ticks())
            .collect::<Vec<_>>(),
        [3]
    );
}

#[test]
fn a_different_move_after_an_undo_is_saved() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(CAVE)
        .tap(Space)
        .tap(Escape)
        .tap(Escape)
        .tap(KeyZ)
        .tap(ArrowRight);
    cabinet.quit();
    assert_eq!(
        TestShell::new(&home).choose("Continue").recorded_keys(),
        "R"
    );
}

#[test]
fn a_continued_cave_still_leads_on_to_the_next_in_its_folder() {
    let (home, caves) = (tempdir().unwrap(), tempdir().unwrap());
    for (name, text) in [
        ("screen.2", CAVE),
        ("screen.3", "not a cave"),
        ("screen.10", &CAVE.replace("Trap", "Tenth")),
    ] {
        std::fs::write(caves.path().join(name), text).unwrap();
    }
    let mut cabinet = TestShell::new(&home);
    cabinet.drop_file(caves.path()).choose("screen.2").tap(KeyD);
    cabinet.quit();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Continue")
        .tap(Escape)
        .tap(KeyD)
        .tap(KeyD)
        .run_seconds(2)
        .choose("Done")
        .choose("Next level");
    assert_eq!(cabinet.game().level().title, "screen.10: Tenth");
}

#[test]
fn the_solution_plays_to_a_win_and_gives_the_game_back_unsolved() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-01")
        .tap(Space)
        .tap(Escape)
        .choose("Watch the solution")
        .run_seconds(30);
    assert_eq!(cabinet.game().status(), Status::Won);
    assert_eq!(cabinet.tap(Escape).recorded_keys(), ".");
    assert!(
        cabinet
            .0
            .world()
            .resource::<ScoreStore>()
            .scores
            .progress
            .is_empty()
    );
}

#[test]
fn the_player_can_choose_the_other_physics_and_the_save_remembers() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(CAVE)
        .tap(Escape)
        .choose("Restart: all together")
        .tap(Space);
    cabinet.quit();
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .game()
            .options()
            .physics,
        Some(crate::Physics::Breadth)
    );
}

#[test]
fn a_curved_swipe_is_one_move_in_a_cave_but_steers_twice_in_a_maze() {
    use TouchPhase::*;
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    for (level, keys) in [(CAVE, "R"), ("classic", "RU")] {
        cabinet.play(level);
        for (phase, x, y) in [
            (Started, 0, 99),
            (Moved, 9, 99),
            (Moved, 40, 95),
            (Moved, 90, 95),
            (Moved, 95, 40),
            (Ended, 95, 40),
        ] {
            cabinet.touch(phase, IVec2::new(x, y).as_vec2());
        }
        assert_eq!(cabinet.frame(2).recorded_keys(), keys);
    }
}

#[test]
fn no_two_actions_share_a_name_or_a_default_key() {
    use crate::shell::input::{Bindings, InputAction};
    let bindings = Bindings::default();
    for info in InputAction::all() {
        assert_eq!(
            InputAction::all()
                .filter(|other| other.action == info.action)
                .count(),
            1,
            "{:?}",
            info.action
        );
        for input in bindings.slots(info.action).into_iter().flatten() {
            assert_eq!(bindings.conflicts(info.action, input), [], "{input:?}");
        }
    }
}

#[test]
fn a_restart_can_be_redone_after_quitting() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(CAVE).tap(KeyD).tap(Space).tap(KeyR);
    cabinet.quit();
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .tap(Escape)
            .tap(KeyX)
            .tap(KeyX)
            .recorded_keys(),
        "R."
    );
}

#[test]
fn choosing_a_level_offers_back_the_game_that_is_saved_in_it() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-01")
        .tap(Space)
        .tap(Escape)
        .choose("Save and go to menu");
    assert_eq!(
        cabinet
            .choose("Wanderer")
            .tap(Enter)
            .choose("Continue")
            .recorded_keys(),
        "."
    );
}

#[test]
fn a_name_being_typed_is_kept_on_quitting_and_a_replay_leads_back_to_the_results() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.win_as("Ann").choose("Watch replay").tap(Escape);
    assert_eq!(
        (cabinet.title(), cabinet.high_score_names()),
        (Some("You win!"), vec!["Ann"])
    );
    cabinet
        .play(QUICK_MAZE)
        .run_seconds(3)
        .choose("Change name")
        .type_text("Bo");
    cabinet.quit();
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann", "Bo"]);
}

#[test]
fn a_run_without_replays_is_given_up_only_after_a_question() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("eschaton")
        .tap(Period)
        .tap(Escape)
        .choose("Restart");
    assert_eq!(cabinet.choose("Cancel").game().tick(), 1);
    assert_eq!(cabinet.choose("Restart").choose("Restart").game().tick(), 0);
    assert!(Store::at(home.path()).saves().is_empty());
}

#[test]
fn a_question_takes_a_number_typed_in_the_same_frame_and_an_errand_stops_at_a_key() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet
            .play("eschaton")
            .hold(KeyR)
            .release(KeyR)
            .tap(Digit3)
            .recorded_keys(),
        "P3"
    );
    let tick = cabinet.tap(KeyX).frame(1).tap(ArrowUp).game().tick();
    assert!(tick > 2 && cabinet.run_seconds(1).game().tick() == tick);
}

#[test]
fn help_names_the_keys_that_are_bound() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let help: String = cabinet
        .play("eschaton")
        .tap(Slash)
        .page()
        .notes
        .iter()
        .map(|note| note.text.as_str())
        .collect();
    assert!(help.contains("X explores") && !help.contains('{'), "{help}");
}
