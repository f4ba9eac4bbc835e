//! Help in a cave: hints, warnings that it cannot be won, and move previews.

use super::*;
use crate::{
    grid::sim::tick::Status,
    view::{
        rendering::board::BoardViewport,
        ui::{Hud, KeyBar},
    },
};

/// Returns the move that one word of a hint stands for, if it stands for any.
fn move_for_hint_word(word: &str) -> Option<char> {
    match word {
        "↑" => Some('U'),
        "←" => Some('L'),
        "↓" => Some('D'),
        "→" => Some('R'),
        "wait" => Some('.'),
        _ => None,
    }
}

#[test]
fn a_first_hint_names_the_next_goal_and_a_second_gives_the_moves() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let footer = shell
        .play("cave-01")
        .tap(KeyH)
        .wait_for_hint()
        .footer_text();
    assert_eq!(
        footer,
        "Collect the ringed star. It is 3 right and 1 down from you. Press again for the moves."
    );
    shell.make_moves("R");
    assert!(
        shell
            .footer_text()
            .starts_with("Collect the ringed star. It is 2 right and 1 down")
    );
    shell.tap(KeyH).wait_for_hint();
    assert!(shell.footer_text().starts_with("↓ → → → ↓ → → → "));
    shell.make_moves("DR");
    assert!(shell.footer_text().starts_with("→ → ↓ → → → Your"));

    // Straying from the moves brings the cave's own caption back, and so does reaching the goal.
    shell.make_moves("L");
    assert!(shell.footer_text().starts_with("Dig through"));
    shell.tap(KeyH).wait_for_hint().make_moves("RR");
    assert!(shell.footer_text().starts_with("Dig through"));
}

#[test]
fn following_the_hints_wins_a_cave_that_has_no_stored_solution() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let cave = include_str!("../../../levels/wanderer/cave-10.ron");
    let (before_solution, _) = cave.split_once("solution:").unwrap();
    shell.play(&format!("{before_solution})"));
    for _ in 0..3 {
        let footer = shell
            .tap(KeyH)
            .wait_for_hint()
            .tap(KeyH)
            .wait_for_hint()
            .footer_text();
        let moves: String = footer.split(' ').filter_map(move_for_hint_word).collect();
        shell.make_moves(&moves);
    }
    assert_eq!(shell.game().status(), Status::Won);
    assert_eq!(shell.game().tick(), 24);
}

#[test]
fn a_destroyed_star_is_announced_and_a_gamepad_hint_undoes_to_before_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell.play("cave-11").make_moves("RRRR");
    assert!(shell.footer_text().starts_with("A star was destroyed."));
    let footer = shell
        .make_moves("L")
        .press_button(pad, GamepadButton::West)
        .wait_for_hint()
        .footer_text();
    assert_eq!(
        footer,
        "This cave can no longer be won. Press again to undo 2 moves, back to the last winnable position."
    );
    assert!(
        shell
            .resource::<KeyBar>()
            .hints
            .iter()
            .any(|hint| hint.label == "Rewind")
    );
    shell.press_button(pad, GamepadButton::West);
    assert_eq!(shell.recorded_keys(), "RRR");
    shell.frame(0);
    assert!(shell.footer_text().starts_with("A falling boulder"));
}

#[test]
fn a_hint_does_not_repeat_the_players_own_detour() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("7 3 0\nHall\n#######\n#.@.*X#\n#######")
        .make_moves("LR");
    shell.tap(KeyH).wait_for_hint().tap(KeyH).wait_for_hint();
    assert_eq!(shell.footer_text(), "→ → → Your next moves.");
}

#[test]
fn a_cave_race_has_no_way_to_a_hint_the_solution_or_the_editors_solver() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    let cave = include_str!("../../../levels/wanderer/cave-01.ron").replace("Dig through", "Dig");
    let level = Level::parse("shared", cave.as_bytes()).unwrap();
    let caption = shell.race_against(&level.play_solution()).footer_text();
    shell.tap(KeyH).press_button(pad, GamepadButton::West);
    assert_eq!(shell.frame(0).footer_text(), caption);
    let buttons = &shell.resource::<KeyBar>().hints;
    assert!(buttons.iter().all(|button| button.label != "Hint"));

    // A saved level can be played with hints, and the editor has a Solve button.
    shell.tap(Escape);
    for label in ["Watch the solution", "Share or edit", "Save this level"] {
        assert!(!shell.labels().contains(&label), "{label}");
    }
    shell.tap(Escape).make_moves("RDRRRDRRRURRUURRR");
    shell.run_seconds(3).type_text("Bo").tap(Enter);
    assert!(shell.labels().contains(&"Play again"));
    assert!(!shell.labels().contains(&"Share or edit"));
}

#[test]
fn a_hint_after_a_death_offers_to_undo() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("6 6 0\nTrap\n######\n#O####\n#@*.X#\n#.####\n#.####\n######")
        .make_moves(".D");
    shell.tap(KeyH).wait_for_hint().tap(KeyH);
    assert_eq!(shell.recorded_keys(), ".");
}

#[test]
fn with_previews_on_a_move_that_starts_a_chain_reaction_needs_a_second_press() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-11")
        .tap(Escape)
        .choose("Preview moves")
        .tap(Escape);
    shell.make_moves("RRRR");
    assert!(
        shell
            .footer_text()
            .starts_with("That would destroy a star.")
    );
    assert_eq!(shell.recorded_keys(), "RRR");
    // Holding the key down does not confirm the move, but a fresh press does.
    shell
        .tap(KeyZ)
        .hold(ArrowRight)
        .run_seconds(2)
        .release(ArrowRight);
    assert_eq!(shell.recorded_keys(), "RRR");
    assert_eq!(shell.make_moves("R").recorded_keys(), "RRRR");
    shell.quit();
    assert!(TestShell::new(&home).settings().previews_moves);
}

#[test]
fn physics_is_mentioned_only_in_a_cave_that_needs_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let subtitle = |shell: &TestShell| shell.resource::<Hud>().subtitle.replace('\u{a0}', " ");
    assert_eq!(subtitle(shell.play("cave-01").frame(0)), "");
    assert!(!shell.tap(Escape).labels().concat().contains("together"));
    assert_eq!(subtitle(shell.play("cave-17").frame(0)), "all together");
    shell.tap(Escape);
    assert!(shell.labels().contains(&"Restart: one at a time"));
}

#[test]
fn a_cave_that_scrolls_on_a_phone_can_be_zoomed_out() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let columns = |shell: &mut TestShell| {
        shell
            .frame(0)
            .resource::<BoardViewport>()
            .visible_tile_count()
            .x
    };
    shell.play("cave-01").tap(Escape);
    assert!(!shell.labels().contains(&"Zoom out"));
    assert!(columns(shell.resize(390, 844).play("cave-40")) < 20.0);
    assert_eq!(columns(shell.tap(Escape).choose("Zoom out")), 42.0);
    assert!(columns(shell.tap(Escape).choose("Zoom in")) < 20.0);
}
