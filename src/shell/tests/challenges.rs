//! Challenges: sending one, racing it, and answering.

use super::*;
use crate::{
    grid::sim::bots::{Strength, played_by_bots},
    shell::storage::{code::SharePayload, recording::Recording},
    view::rendering::ghost::RaceGhost,
};

const CAVE_01: &str = "RDRRRDRRRURRUURRR";

pub(super) fn challenge_in(level: &str, name: &str) -> String {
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
    fn solve_as(&mut self, name: &str, moves: &str) -> &mut Self {
        self.make_moves(moves)
            .run_seconds(3)
            .type_text(name)
            .tap(Enter)
    }
}

#[test]
fn a_friend_beats_a_challenge_without_seeing_its_moves_and_the_answer_wins() {
    let (home, friends_home) = (tempdir().unwrap(), tempdir().unwrap());
    let (mut ann, mut bo) = (TestShell::new(&home), TestShell::new(&friends_home));
    let code = ann
        .play("cave-01")
        .solve_as("Ann", &format!("..{CAVE_01}"))
        .choose("Challenge a friend")
        .copied_text();
    assert_eq!(bo.paste(&code).gauge("To beat").unwrap(), "19");
    let world = bo.0.world_mut();
    assert_eq!(
        (
            world.query::<&RaceGhost>().iter(world).count(),
            world.query::<&PuzzleHints>().iter(world).count()
        ),
        (0, 0)
    );
    assert!(
        bo.tap(Escape)
            .labels()
            .iter()
            .all(|label| !label.starts_with("Watch"))
    );
    assert_eq!(
        bo.tap(Escape).solve_as("Bo", CAVE_01).title(),
        Some("You beat Ann!")
    );
    assert_eq!(
        bo.choose("Watch the rival").run_seconds(10).recorded_keys(),
        format!("..{CAVE_01}")
    );
    let answer = bo.tap(Escape).choose("Challenge back").copied_text();
    assert_eq!(
        ann.paste(&answer)
            .make_moves(&format!(".{CAVE_01}"))
            .run_seconds(3)
            .title(),
        Some("Bo wins")
    );
    assert_eq!(
        ann.choose("Play again")
            .make_moves(CAVE_01)
            .run_seconds(3)
            .title(),
        Some("It's a tie!")
    );
}

#[test]
fn a_race_has_the_same_game_a_faint_duck_in_step_and_the_lead_in_the_bar() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let code = challenge_in("classic", "Sam");
    let game = cabinet.paste(&code).skip_countdown().run_seconds(10).game();
    let (tick, score) = (game.tick(), game.score());
    assert_eq!(
        (game.options().seed, game.level().id.as_str()),
        (5, "classic")
    );
    let ghost = &cabinet.single_mut::<RaceGhost>().game;
    let (ghosts_tick, gap) = (ghost.tick(), ghost.score() - score);
    assert_eq!(
        (ghosts_tick, cabinet.gauge("Behind")),
        (tick, Some(format!("-{gap}")))
    );
    let world = cabinet.0.world_mut();
    assert_eq!(
        world
            .query::<&Sprite>()
            .iter(world)
            .filter(|sprite| sprite.color.alpha() == 0.45)
            .count(),
        1
    );
}

#[test]
fn a_race_is_saved_beside_an_ordinary_game_and_goes_on_as_a_race() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("classic")
        .run_seconds(1)
        .tap(Escape)
        .paste(&challenge_in("classic", "Sam"))
        .skip_countdown()
        .run_seconds(2);
    cabinet.quit();
    assert_eq!(files(&home, "saves").len(), 2);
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
fn a_player_races_their_best_and_any_replay_makes_a_challenge() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("cave-01")
        .solve_as("Ann", &format!(".{CAVE_01}"))
        .choose("Race your best");
    assert_eq!(
        cabinet.make_moves(CAVE_01).run_seconds(3).title(),
        Some("You beat your best!")
    );
    let code = cabinet
        .trigger(GoToTitle)
        .frame(0)
        .choose("Replays")
        .tap(Enter)
        .tap(KeyC)
        .choose("Challenge a friend")
        .copied_text();
    let Ok(SharePayload::Challenge(recording)) = SharePayload::from_code(&code) else {
        panic!()
    };
    assert_eq!(
        (recording.player_name.as_str(), recording.result),
        ("Ann", Some(17))
    );
    assert_eq!(
        cabinet
            .tap(Escape)
            .choose("Race this replay")
            .gauge("To beat")
            .unwrap(),
        "17"
    );
}
