//! Medals, the results and the name.

use super::*;
use crate::{
    grid::level::medals::Medal,
    view::{
        assets::Sound,
        ui::{Hud, icons},
    },
};

/// Left alone, the duck eats the dots on her left and wins.
fn maze(dots: &str) -> String {
    format!(
        r#"(game: "duckman", version: 1, medals: (bronze: 10, silver: 20, gold: 50), mazes: [(map: ["%{dots}P%"])])"#
    )
}

fn goal(cabinet: &mut TestShell) -> Option<(Medal, String)> {
    cabinet
        .frame(0)
        .0
        .world()
        .resource::<Hud>()
        .goal
        .as_ref()
        .map(|goal| (goal.medal, goal.text.clone()))
}

/// Wins the first cave, after waiting so many moves.
fn solve(cabinet: &mut TestShell, waits: usize) -> &mut TestShell {
    let solution = cabinet.play("cave-01").game().level().data.solution.clone();
    std::iter::repeat_n(Key::NONE, waits)
        .chain(solution)
        .for_each(|key| cabinet.game().step(key));
    cabinet.skip_countdown().frame(0)
}

#[test]
fn the_next_medal_is_in_view_during_play_and_chimes_when_it_is_earned() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        goal(cabinet.play(&maze("..."))),
        Some((Medal::Bronze, "10".to_owned()))
    );
    while cabinet.game().score() < 10 {
        cabinet.frame(1);
    }
    let sounds = cabinet.0.world().resource::<Messages<Sound>>();
    assert!(
        sounds
            .get_cursor()
            .read(sounds)
            .any(|&sound| sound == Sound::Medal)
    );
    assert_eq!(goal(&mut cabinet), Some((Medal::Silver, "20".to_owned())));
    assert_eq!(
        goal(cabinet.run_seconds(4).play(&maze("..."))),
        Some((Medal::Gold, "50".to_owned()))
    );
}

#[test]
fn a_puzzle_shows_the_best_medal_that_is_still_open() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play("cave-01");
    let after =
        |cabinet: &mut TestShell, waits| goal((0..waits).fold(cabinet, |it, _| it.tap(Space)));
    assert_eq!(
        after(&mut cabinet, 16),
        Some((Medal::Gold, "par 17".to_owned()))
    );
    assert_eq!(
        after(&mut cabinet, 1),
        Some((Medal::Silver, "23 moves".to_owned()))
    );
    assert_eq!(after(&mut cabinet, 28), None);
}

#[test]
fn results_compare_with_the_best_and_name_the_next_medal() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let news =
        |cabinet: &TestShell| format!("{} | {}", cabinet.page().title_detail, cabinet.notes());
    let first = news(solve(&mut cabinet, 10).tap(Enter));
    assert!(
        first.starts_with(
            "Bronze! | 27 moves | Your first result here. | Use 4 fewer moves for silver."
        ),
        "{first}"
    );
    let better = news(solve(&mut cabinet, 8));
    assert!(
        better.starts_with("New best! | 25 moves | You beat your best (27 moves) by 2."),
        "{better}"
    );
    assert_eq!(news(cabinet.choose("Watch replay").tap(Escape)), better);
    assert_eq!(cabinet.choose("Levels").title(), Some("Wanderer"));
    let worse = news(solve(&mut cabinet, 30));
    assert!(
        worse.starts_with(" | 47 moves | 22 away from your best (25 moves)."),
        "{worse}"
    );
}

#[test]
fn a_lost_game_says_what_happened_claims_no_high_score_and_starts_again_on_one_press() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.win_as("Ann").play("classic");
    (0..100_000).for_each(|_| cabinet.game().step(Key::NONE));
    let (dots, notes) = (
        cabinet.game().score() / 10,
        cabinet.skip_countdown().frame(0).notes(),
    );
    assert_eq!(
        (cabinet.title(), cabinet.page().title_detail.as_str()),
        (Some("Game over"), "")
    );
    assert!(
        notes.contains(&format!("| {dots} | 0 | 0 |")) && notes.matches(" at ").count() == 3,
        "{notes}"
    );
    assert!(
        notes.contains("Lives lost: bottom left at") && notes.contains("more for bronze"),
        "{notes}"
    );
    assert_eq!(
        (cabinet.tap(Enter).title().is_none(), cabinet.game().tick()),
        (true, 0)
    );
}

#[test]
fn the_name_is_asked_once_and_can_be_changed_from_the_results() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(solve(&mut cabinet, 0).title(), Some("Your name"));
    cabinet.tap(Escape);
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.play(QUICK_MAZE).run_seconds(3).title(),
        Some("You win!")
    );
    cabinet
        .choose("Change name")
        .type_text("Sam")
        .tap(Enter)
        .tap(Enter);
    assert_eq!(
        cabinet
            .tap(Escape)
            .play(QUICK_MAZE)
            .run_seconds(3)
            .high_score_names(),
        ["Duck", "Sam", "Sam"]
    );
}

#[test]
fn the_levels_show_their_medals_and_best_results_under_a_count_and_open_on_the_next() {
    let home = tempdir().unwrap();
    solve(&mut TestShell::new(&home), 2);
    let mut cabinet = TestShell::new(&home);
    let page = cabinet.choose("Wanderer").page();
    assert_eq!(
        (
            page.title_detail.as_str(),
            page.rows[0].value.as_str(),
            page.cursor
        ),
        ("1 of 40", "19 moves", 1)
    );
    assert!(
        [0, 1].map(|row| page.rows[row].badge)
            == [Some(Medal::Silver), None].map(|it| Some(icons::medal(it)))
    );
}

#[test]
fn a_pond_is_measured_by_length_at_any_difficulty_and_its_target_leads_to_the_next() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .win_as("Ann")
        .trigger(GoToTitle)
        .frame(0)
        .choose("Snake")
        .tap(Enter);
    let game = cabinet.game();
    let (target, mut length) = (game.level().next_medal(None).unwrap().1, 1);
    assert_eq!(game.level().id, "snake-nest");
    while length < target {
        let key = game.autopilot().unwrap();
        game.step(key);
        length = serde_json::from_str::<serde_json::Value>(&game.to_json()).unwrap()["body"]
            .as_array()
            .unwrap()
            .len() as u64;
    }
    assert_eq!(game.result(), target);
    (0..1000).for_each(|_| game.step(Key::NONE));
    assert_eq!(
        cabinet
            .skip_countdown()
            .frame(0)
            .choose("Next level")
            .game()
            .level()
            .id,
        "snake-pond"
    );
}

#[test]
fn all_of_a_games_tables_are_on_one_screen() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .win_as("Ann")
        .play(&maze("..."))
        .run_seconds(4)
        .choose("High scores");
    let headings = cabinet
        .page()
        .rows
        .iter()
        .filter(|row| !row.heading.is_empty())
        .count();
    assert_eq!(
        (cabinet.title(), headings),
        (Some("Duck-Man high scores"), 2)
    );
    assert_eq!(
        cabinet.tap(ArrowRight).title(),
        Some("Overflow high scores")
    );
    assert!(
        cabinet
            .choose("Snake")
            .notes()
            .starts_with("No scores yet.")
    );
}
