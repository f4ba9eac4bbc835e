//! Medals, the results screen and the player's name.

use super::*;
use crate::{
    grid::level::medals::Medal,
    view::{
        assets::Sound,
        ui::{Hud, icons},
    },
};

/// Returns a maze with medals, in which the duck eats the dots to its left and wins with no input.
fn maze(dots: &str) -> String {
    format!(
        r#"(game: "duckman", version: 1, medals: (bronze: 10, silver: 20, gold: 50), mazes: [(map: ["%{dots}P%"])])"#
    )
}

/// Returns the medal that the HUD shows as the next goal, and its label.
fn goal(shell: &mut TestShell) -> Option<(Medal, String)> {
    let goal = shell.frame(0).resource::<Hud>().goal.as_ref()?;
    Some((goal.medal, goal.text.clone()))
}

/// Wastes `waits` moves in the first cave, and then wins it in 17 more.
fn solve(shell: &mut TestShell, waits: usize) -> &mut TestShell {
    let solution = shell.play("cave-01").game().level().data.solution.clone();
    for key in std::iter::repeat_n(Key::NONE, waits).chain(solution) {
        shell.game().step(key);
    }
    shell.skip_countdown().frame(0)
}

#[test]
fn the_hud_shows_the_next_medal_and_earning_it_plays_a_sound() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(
        goal(shell.play(&maze("..."))),
        Some((Medal::Bronze, "10".to_owned()))
    );
    while shell.game().score() < 10 {
        shell.frame(1);
    }
    let sounds = shell.resource::<Messages<Sound>>();
    assert!(
        sounds
            .get_cursor()
            .read(sounds)
            .any(|&sound| sound == Sound::Medal)
    );
    assert_eq!(goal(&mut shell), Some((Medal::Silver, "20".to_owned())));
    assert_eq!(
        goal(shell.run_seconds(4).play(&maze("..."))),
        Some((Medal::Gold, "50".to_owned()))
    );
}

#[test]
fn a_puzzle_shows_the_best_medal_that_can_still_be_earned() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01");
    let goal_after_waiting = |shell: &mut TestShell, waits| {
        for _ in 0..waits {
            shell.tap(Space);
        }
        goal(shell)
    };
    assert_eq!(
        goal_after_waiting(&mut shell, 16),
        Some((Medal::Gold, "par 17".to_owned()))
    );
    assert_eq!(
        goal_after_waiting(&mut shell, 1),
        Some((Medal::Silver, "23 moves".to_owned()))
    );
    assert_eq!(goal_after_waiting(&mut shell, 28), None);
}

#[test]
fn results_compare_with_the_best_and_name_the_next_medal() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let results_text =
        |shell: &TestShell| format!("{} | {}", shell.page().title_detail, shell.notes());
    let first = results_text(solve(&mut shell, 10).tap(Enter));
    assert!(
        first.starts_with(
            "Bronze! | 27 moves | Your first result here. | Use 4 fewer moves for silver."
        ),
        "{first}"
    );
    let better = results_text(solve(&mut shell, 8));
    assert!(
        better.starts_with("New best! | 25 moves | You beat your best (27 moves) by 2."),
        "{better}"
    );
    assert_eq!(
        results_text(shell.choose("Watch replay").tap(Escape)),
        better
    );
    assert_eq!(shell.choose("Levels").title(), Some("Wanderer"));
    let worse = results_text(solve(&mut shell, 30));
    assert!(
        worse.starts_with(" | 47 moves | 22 away from your best (25 moves)."),
        "{worse}"
    );
}

#[test]
fn a_lost_game_shows_a_summary_without_a_cheer_and_restarts_with_one_press() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.win_as("Ann").play("classic");
    for _ in 0..100_000 {
        shell.game().step(Key::NONE);
    }
    let dots = shell.game().score() / 10;
    let notes = shell.skip_countdown().frame(0).notes();
    assert_eq!(shell.title(), Some("Game over"));
    assert_eq!(shell.page().title_detail.as_str(), "");
    assert!(notes.contains(&format!("| {dots} | 0 | 0 |")), "{notes}");
    assert!(notes.matches(" at ").count() == 3, "{notes}");
    assert!(notes.contains("Lives lost: bottom left at"), "{notes}");
    assert!(notes.contains("more for bronze"), "{notes}");
    assert!(shell.tap(Enter).title().is_none());
    assert_eq!(shell.game().tick(), 0);
}

#[test]
fn the_name_is_asked_once_and_can_be_changed_from_the_results() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(solve(&mut shell, 0).title(), Some("Your name"));
    shell.tap(Escape);
    let mut shell = TestShell::new(&home);
    shell.play(QUICK_MAZE).run_seconds(3);
    assert_eq!(shell.title(), Some("You win!"));
    shell
        .choose("Change name")
        .type_text("Sam")
        .tap(Enter)
        .tap(Enter);
    shell.tap(Escape).play(QUICK_MAZE).run_seconds(3);
    assert_eq!(shell.high_score_names(), ["Duck", "Sam", "Sam"]);
}

#[test]
fn level_select_shows_medals_and_best_results_and_starts_on_the_next_level() {
    let home = tempdir().unwrap();
    solve(&mut TestShell::new(&home), 2);
    let mut shell = TestShell::new(&home);
    let page = shell.choose_game("Wanderer").page();
    assert_eq!(page.title_detail.as_str(), "1 of 40");
    assert_eq!(page.rows[0].value.as_str(), "19 moves");
    assert_eq!(page.cursor, 1);
    assert!(
        [0, 1].map(|row| page.rows[row].badge)
            == [Some(Medal::Silver), None].map(|medal| Some(icons::medal(medal)))
    );
}

#[test]
fn a_pond_is_measured_by_length_and_its_first_medal_offers_the_next_level() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .win_as("Ann")
        .go_to_main_menu()
        .choose_game("Snake")
        .tap(Enter);
    let game = shell.game();
    let target = game.level().next_medal(None).unwrap().1;
    let mut length = 1;
    assert_eq!(game.level().id, "snake-nest");
    while length < target {
        let key = game.autopilot().unwrap();
        game.step(key);
        let state: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        length = state["body"].as_array().unwrap().len() as u64;
    }
    assert_eq!(game.result(), target);

    // With no more input, the snake crashes.
    for _ in 0..1000 {
        game.step(Key::NONE);
    }
    shell.skip_countdown().frame(0).choose("Next level");
    assert_eq!(shell.game().level().id, "snake-pond");
}

#[test]
fn all_of_a_games_high_score_tables_are_on_one_screen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .win_as("Ann")
        .play(&maze("..."))
        .run_seconds(4)
        .choose("High scores");
    let headings = shell
        .page()
        .rows
        .iter()
        .filter(|row| !row.heading.is_empty())
        .count();
    assert_eq!(shell.title(), Some("Duck-Man high scores"));
    assert_eq!(headings, 2);
    assert_eq!(shell.tap(ArrowRight).title(), Some("Overflow high scores"));
    assert!(shell.choose("Snake").notes().starts_with("No scores yet."));
}
