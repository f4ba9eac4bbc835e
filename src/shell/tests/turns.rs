//! Turn-based games: key timing, undo and redo, saving, and questions.

use super::*;
use crate::grid::sim::tick::Status;

/// A cave in which moving down from under the boulder kills the duck, and moving right wins.
const CAVE: &str = "6 6 0\nTrap\n######\n#O####\n#@*.X#\n#.####\n#.####\n######";

#[test]
fn a_cave_waits_for_input_and_loses_no_key_within_a_frame() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(shell.play(CAVE).run_seconds(2).recorded_keys(), "");
    shell
        .hold(KeyD)
        .release(KeyD)
        .hold(Space)
        .release(Space)
        .hold(KeyD)
        .release(KeyD)
        .frame(0);
    assert_eq!(shell.recorded_keys(), "R.R");
}

#[test]
fn a_held_direction_repeats_in_a_cave_but_not_in_snake() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(CAVE)
        .hold(ArrowRight)
        .run_seconds(2)
        .release(ArrowRight);
    assert_eq!(shell.recorded_keys(), "RRR");
    shell.play("snake").hold(ArrowRight).frame(3);
    assert_eq!(shell.recorded_keys(), "R..");
}

#[test]
fn a_death_is_explained_and_can_be_undone_and_redone() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(CAVE).tap(ArrowDown).run_seconds(2);
    assert_eq!(
        shell.footer_text().as_str(),
        "Killed by a boulder. Undo, or restart."
    );
    assert_eq!(shell.title(), None);
    assert_eq!(shell.tap(KeyZ).game().status(), Status::Playing);
    assert_eq!(shell.tap(KeyX).game().status(), Status::Lost);
}

#[test]
fn a_restart_can_be_redone_until_another_move_is_made() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(CAVE).tap(ArrowRight).tap(Space).tap(KeyR);
    assert_eq!(shell.recorded_keys(), "");
    assert_eq!(shell.tap(KeyX).recorded_keys(), "R");
    assert_eq!(shell.tap(ArrowRight).tap(KeyX).recorded_keys(), "RR");
}

#[test]
fn a_solved_cave_records_its_moves_and_replay_without_the_undone_moves() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(CAVE)
        .tap(ArrowDown)
        .tap(KeyZ)
        .tap(KeyD)
        .tap(KeyD)
        .tap(KeyD)
        .run_seconds(2);
    let level = shell.game().level().clone();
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
    let mut shell = TestShell::new(&home);
    shell
        .play(CAVE)
        .tap(Space)
        .tap(Escape)
        .tap(Escape)
        .tap(KeyZ)
        .tap(ArrowRight);
    shell.quit();
    assert_eq!(
        TestShell::new(&home).choose("Continue").recorded_keys(),
        "R"
    );
}

#[test]
fn a_continued_cave_still_leads_to_the_next_one_in_its_folder() {
    let home = tempdir().unwrap();
    let caves = tempdir().unwrap();
    for (name, text) in [
        ("screen.2", CAVE),
        ("screen.3", "not a cave"),
        ("screen.10", &CAVE.replace("Trap", "Tenth")),
    ] {
        std::fs::write(caves.path().join(name), text).unwrap();
    }
    let mut shell = TestShell::new(&home);
    shell.drop_file(caves.path()).choose("screen.2").tap(KeyD);
    shell.quit();
    let mut shell = TestShell::new(&home);
    shell
        .choose("Continue")
        .tap(Escape)
        .tap(KeyD)
        .tap(KeyD)
        .run_seconds(2)
        .choose("Done")
        .choose("Next level");
    assert_eq!(shell.game().level().title, "screen.10: Tenth");
}

#[test]
fn watching_the_solution_ends_in_a_win_and_leaves_the_players_game_unchanged() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-01")
        .tap(Space)
        .tap(Escape)
        .choose("Watch the solution")
        .run_seconds(30);
    assert_eq!(shell.game().status(), Status::Won);
    assert_eq!(shell.tap(Escape).recorded_keys(), ".");
    assert!(shell.resource::<ScoreStore>().scores.progress.is_empty());
}

#[test]
fn the_player_can_choose_the_other_physics_and_the_save_remembers() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(CAVE)
        .tap(Escape)
        .choose("Restart: all together")
        .tap(Space);
    shell.quit();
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
    let mut shell = TestShell::new(&home);
    for (level, keys) in [(CAVE, "R"), ("classic", "RU")] {
        shell.play(level);
        for (phase, x, y) in [
            (Started, 0, 99),
            (Moved, 9, 99),
            (Moved, 40, 95),
            (Moved, 90, 95),
            (Moved, 95, 40),
            (Ended, 95, 40),
        ] {
            shell.touch(phase, IVec2::new(x, y).as_vec2());
        }
        assert_eq!(shell.frame(2).recorded_keys(), keys);
    }
}

#[test]
fn no_two_actions_share_a_name_or_a_default_key() {
    use crate::shell::input::{InputAction, KeyMap};
    let bindings = KeyMap {
        bindings: &default(),
        layout: &default(),
    };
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
    let mut shell = TestShell::new(&home);
    shell.play(CAVE).tap(KeyD).tap(Space).tap(KeyR);
    shell.quit();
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
fn choosing_a_level_offers_its_saved_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-01")
        .tap(Space)
        .tap(Escape)
        .choose("Save and go to menu");
    shell.choose_game("Wanderer").tap(Enter).choose("Continue");
    assert_eq!(shell.recorded_keys(), ".");
}

#[test]
fn a_replay_returns_to_the_results_and_a_half_typed_name_is_saved_on_quitting() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.win_as("Ann").choose("Watch replay").tap(Escape);
    assert_eq!(shell.title(), Some("You win!"));
    assert_eq!(shell.high_score_names(), vec!["Ann"]);
    shell
        .play(QUICK_MAZE)
        .run_seconds(3)
        .choose("Change name")
        .type_text("Bo");
    shell.quit();
    assert_eq!(TestShell::new(&home).high_score_names(), ["Ann", "Bo"]);
}

#[test]
fn restarting_a_game_without_replays_asks_first() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("eschaton")
        .tap(Period)
        .tap(Escape)
        .choose("Restart");
    assert_eq!(shell.choose("Cancel").game().tick(), 1);
    assert_eq!(shell.choose("Restart").choose("Restart").game().tick(), 0);
    assert!(Store::at(home.path()).saves().is_empty());
}

#[test]
fn a_question_accepts_a_digit_in_the_same_frame_and_a_key_stops_auto_explore() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("eschaton").hold(KeyR).release(KeyR).tap(Digit3);
    assert_eq!(shell.recorded_keys(), "P3");
    let tick = shell.tap(KeyX).frame(1).tap(ArrowUp).game().tick();
    assert!(tick > 2);
    assert!(shell.run_seconds(1).game().tick() == tick);
}

#[test]
fn help_names_the_keys_that_are_bound() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let help: String = shell
        .play("eschaton")
        .tap(Slash)
        .page()
        .notes
        .iter()
        .map(|note| note.text.as_str())
        .collect();
    assert!(help.contains("Y U B N are the diagonals"), "{help}");
    assert!(!help.contains('{'), "{help}");
}

#[test]
fn pause_pauses_during_a_move_preview() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(CAVE).tap(Escape).choose("Preview moves");
    shell.tap(Escape).tap(ArrowDown);
    let pause = shell.frame(0).target_centre(ClickTarget::KeyBarButton(6));
    assert_eq!(shell.click(pause).title(), Some("Paused"));
    // The pause has dismissed the preview, so the next press only shows it again.
    assert_eq!(shell.tap(Escape).tap(ArrowDown).recorded_keys(), "");
    assert_eq!(shell.tap(Escape).title(), Some("Paused"));
}

#[test]
fn a_held_undo_repeats_after_a_move_preview() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(CAVE).tap(Escape).choose("Preview moves");
    shell.tap(Escape).make_moves("...D");
    assert_eq!(shell.hold(KeyZ).run_seconds(2).recorded_keys(), "");
}
