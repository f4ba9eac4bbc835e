//! Challenges: sending one, racing it, and challenging back.

use super::*;
use crate::{
    grid::sim::{bot_strength::Strength, bots::played_by_bots},
    shell::storage::{code::SharePayload, recording::Recording},
    view::{rendering::ghost::RaceGhost, ui::KeyBar},
};

/// The shortest solution of the first cave, which takes 17 moves.
pub(super) const SOLUTION: &str = "RDRRRDRRRURRUURRR";

/// Returns the code of a challenge that a hard bot has played under this name, with seed 5.
pub(super) fn challenge_code(level: &str, name: &str) -> String {
    let game = played_by_bots(
        &Level::built_in(level).unwrap(),
        Options::default().with_seed(5).with_difficulty(2),
        &[Strength::Hard],
    );
    SharePayload::Challenge(Recording::from_game(&game, name, 100))
        .to_code()
        .unwrap()
}

impl TestShell {
    /// Makes the moves that win a cave, and enters a name when asked.
    fn solve_as(&mut self, name: &str, moves: &str) -> &mut Self {
        self.make_moves(moves)
            .run_seconds(3)
            .type_text(name)
            .tap(Enter)
    }
}

#[test]
fn a_friend_races_a_challenge_without_seeing_its_moves_and_challenges_back() {
    let home = tempdir().unwrap();
    let friends_home = tempdir().unwrap();
    let mut ann = TestShell::new(&home);
    let mut bo = TestShell::new(&friends_home);
    let code = ann
        .play("cave-01")
        .solve_as("Ann", &format!("..{SOLUTION}"))
        .choose("Challenge a friend")
        .copied_text();
    assert_eq!(
        bo.paste(&code).tap(Enter).hud_stat("To beat").unwrap(),
        "19"
    );

    // A ghost, a hint or the stored solution would give the puzzle away.
    assert_eq!(bo.count::<RaceGhost>(), 0);
    assert_eq!(bo.count::<PuzzleHints>(), 0);
    bo.tap(Escape);
    assert!(bo.labels().iter().all(|label| !label.starts_with("Watch")));
    bo.tap(Escape).solve_as("Bo", SOLUTION);
    assert_eq!(bo.title(), Some("You beat Ann!"));
    bo.choose("Watch the rival").run_seconds(10);
    assert_eq!(bo.recorded_keys(), format!("..{SOLUTION}"));

    // Ann needs one move more than Bo, and then ties on a second try.
    let answer = bo.tap(Escape).choose("Challenge back").copied_text();
    ann.paste(&answer)
        .choose("Rematch")
        .choose("Start")
        .make_moves(&format!(".{SOLUTION}"))
        .run_seconds(3);
    assert_eq!(ann.title(), Some("Bo wins"));
    ann.choose("Play again").make_moves(SOLUTION).run_seconds(3);
    assert_eq!(ann.title(), Some("It's a tie!"));
}

#[test]
fn a_race_uses_the_same_seed_and_shows_a_ghost_and_the_score_gap() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let code = challenge_code("classic", "Sam");
    let game = shell
        .paste(&code)
        .choose("Start")
        .skip_countdown()
        .run_seconds(10)
        .game();
    let tick = game.tick();
    let score = game.score();
    assert_eq!(game.options().seed, 5);
    assert_eq!(game.level().id.as_str(), "classic");
    let ghost = &shell.single_mut::<RaceGhost>().game;
    let ghost_tick = ghost.tick();
    let gap = ghost.score() - score;
    assert_eq!(ghost_tick, tick);
    assert_eq!(shell.hud_stat("Behind"), Some(format!("-{gap}")));
    let world = shell.app.world_mut();
    let ghost_sprites = world
        .query::<&Sprite>()
        .iter(world)
        .filter(|sprite| sprite.color.alpha() == 0.45)
        .count();
    assert_eq!(ghost_sprites, 1);
}

#[test]
fn a_race_is_saved_separately_from_a_normal_game_and_continues_as_a_race() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("classic")
        .run_seconds(1)
        .tap(Escape)
        .paste(&challenge_code("classic", "Sam"))
        .choose("Start")
        .skip_countdown()
        .run_seconds(2);
    shell.quit();
    assert_eq!(files_in(&home, "saves").len(), 2);
    assert_eq!(
        TestShell::new(&home)
            .choose("Continue")
            .frame(0)
            .single_mut::<RaceGhost>()
            .name,
        "Sam"
    );
}

#[test]
fn a_player_can_race_their_best_and_turn_any_replay_into_a_challenge() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("cave-01")
        .solve_as("Ann", &format!(".{SOLUTION}"))
        .choose("Race your best");
    assert_eq!(shell.title(), Some("Race your best"));
    assert!(shell.notes().contains("18 moves"), "{}", shell.notes());
    shell.tap(Enter).make_moves(SOLUTION).run_seconds(3);
    assert_eq!(shell.title(), Some("You beat your best!"));
    let code = shell
        .go_to_main_menu()
        .choose("Replays")
        .tap(Enter)
        .tap(KeyC)
        .choose("Challenge a friend")
        .copied_text();
    let Ok(SharePayload::Challenge(recording)) = SharePayload::from_code(&code) else {
        panic!("{code} is not a challenge")
    };
    assert_eq!(recording.player_name.as_str(), "Ann");
    assert_eq!(recording.result, Some(17));
    shell.tap(Escape).choose("Race this replay");
    assert_eq!(shell.title(), Some("Race Ann"));
    shell.tap(Enter);
    assert_eq!(shell.hud_stat("To beat").unwrap(), "17");
}

#[test]
fn a_challenge_shows_who_sent_it_and_waits_for_a_press() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .paste(&challenge_code("classic", "Sam"))
        .run_seconds(9);
    assert_eq!(shell.title(), Some("A challenge from Sam"));
    assert_eq!(shell.mode(), Mode::Menus);
    let notes = shell.notes();
    assert!(
        notes.contains("Classic") && notes.contains(" points"),
        "{notes}"
    );
    assert_eq!(shell.tap(Enter).mode(), Mode::Play);
    assert_eq!(shell.game().tick(), 0);
}

/// Returns the code with which `name` answers Ann's 18 moves in the first cave.
pub(super) fn answer_code(name: &str, moves: &str) -> String {
    let home = tempdir().unwrap();
    let level = Level::built_in("cave-01").unwrap();
    let mut game = Game::recorded(&level, default());
    for symbol in format!(".{SOLUTION}").chars() {
        game.step(level.key(symbol).unwrap());
    }
    let challenge = SharePayload::Challenge(Recording::from_game(&game, "Ann", 100));
    let mut shell = TestShell::new(&home);
    shell.paste(&challenge.to_code().unwrap()).choose("Start");
    shell
        .solve_as(name, moves)
        .choose("Challenge back")
        .copied_text()
}

#[test]
fn an_answer_opens_on_the_result_and_offers_watch_and_rematch() {
    let home = tempdir().unwrap();
    let mut ann = TestShell::new(&home);
    assert_eq!(
        ann.paste(&answer_code("Bo", SOLUTION)).title(),
        Some("Bo wins")
    );
    let notes = ann.notes();
    assert!(notes.contains("Ann's challenge: 18 moves"), "{notes}");
    assert!(notes.contains("Bo's answer: 17 moves"), "{notes}");
    assert_eq!(ann.labels(), ["Watch", "Rematch", "Back"]);

    assert_eq!(
        ann.choose("Watch").run_seconds(10).recorded_keys(),
        SOLUTION
    );
    assert_eq!(ann.tap(Escape).title(), Some("Bo wins"));
    assert_eq!(ann.choose("Rematch").title(), Some("Race Bo"));
    assert_eq!(ann.tap(Enter).hud_stat("To beat").unwrap(), "17");
}

#[test]
fn an_answer_also_reports_a_loss_a_tie_and_a_win_by_a_player_of_the_same_name() {
    let home = tempdir().unwrap();
    let mut ann = TestShell::new(&home);
    for (name, waits, title) in [
        ("Bo", "..", "Ann wins"),
        ("Bo", ".", "It's a tie!"),
        ("Ann", "", "The answer wins"),
    ] {
        let answer = answer_code(name, &format!("{waits}{SOLUTION}"));
        assert_eq!(ann.paste(&answer).title(), Some(title));
    }
}

#[test]
fn the_menu_comes_back_after_a_replay_that_was_shared() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .win_as("Ann")
        .go_to_main_menu()
        .choose("Replays")
        .tap(Enter);
    let has_timeline = |shell: &TestShell| shell.resource::<KeyBar>().timeline.is_some();
    assert!(has_timeline(shell.frame(0)));
    assert!(!has_timeline(shell.tap(KeyC).frame(0)));
    shell.choose("Back").tap(Escape);
    assert_eq!(shell.title(), Some("Replays"));
}
