//! Files as a release wrote them. They must open, whole, in every later one, so they are never rewritten.

use super::*;
use crate::shell::{
    input::{InputAction, PhysicalInput},
    storage::tests::{sample, sample_home},
};

#[test]
fn settings_keep_every_choice() {
    let home = sample_home();
    let mut cabinet = TestShell::new(&home);
    let Settings {
        music_volume,
        muted,
        colour_blind,
        speed,
        bindings,
        ..
    } = cabinet.settings().clone();
    assert_eq!(
        (music_volume, muted, colour_blind, speed),
        (50, true, true, 90)
    );
    assert_eq!(
        bindings.slots(InputAction::UP)[0],
        Some(PhysicalInput::Key(KeyI))
    );
    assert_eq!(cabinet.notices(), "");
}

#[test]
fn scores_keep_their_names_their_replays_and_the_level_file_that_they_were_made_on() {
    let home = sample_home();
    let mut cabinet = TestShell::new(&home);
    let level = LevelEntry::read(&sample("levels/short.lay")).unwrap().level;
    let scores = &cabinet.0.world().resource::<ScoreStore>().scores;
    assert_eq!(
        (scores.best(&level), scores.progress[&level.id].best_ticks),
        (Some(20), Some(41))
    );
    assert_eq!(
        cabinet
            .choose("High scores")
            .choose("1.  ända")
            .run_seconds(3)
            .game()
            .score(),
        20
    );
}

#[test]
fn a_save_from_before_medals_goes_on_as_it_was_and_starts_again_with_them() {
    let home = tempdir().unwrap();
    let old = LevelEntry::read(&sample("levels/duckman-arcade.ron"))
        .unwrap()
        .level
        .with_id("arcade");
    TestShell::new(&home)
        .trigger(StartGame(GameSetup::new(old.into(), default())))
        .skip_countdown()
        .frame(1)
        .tap(Escape);
    let mut cabinet = TestShell::new(&home);
    assert!(
        cabinet
            .choose("Continue")
            .game()
            .level()
            .data
            .medals
            .is_none()
    );
    assert!(
        cabinet
            .choose("Restart")
            .game()
            .level()
            .data
            .medals
            .is_some()
    );
}

#[test]
fn version_2_keeps_a_caves_moves_its_physics_and_the_previews() {
    let home = tempdir().unwrap();
    for file in ["scores.ron", "settings.ron"] {
        std::fs::copy(sample("../v2/home").join(file), home.path().join(file)).unwrap();
    }
    let cabinet = TestShell::new(&home);
    let tables = &cabinet.0.world().resource::<ScoreStore>().scores.tables;
    let read = Vec::from_iter(
        tables
            .iter()
            .map(|table| (table.variant.map(|id| id.0), table.entries[0].moves)),
    );
    assert_eq!(
        read,
        [
            (None, Some(250)),
            (None, Some(17)),
            (Some(crate::Physics::Breadth), Some(17))
        ]
    );
    assert!(cabinet.settings().previews_moves);
}

#[test]
fn a_draft_is_taken_up_and_a_race_of_version_3_goes_on() {
    let home = tempdir().unwrap();
    for (file, copy) in [
        ("pond.draft", "drafts/1.draft"),
        ("../v3/race.save", "saves/1.save"),
    ] {
        let copy = home.path().join(copy);
        std::fs::create_dir(copy.parent().unwrap()).unwrap();
        std::fs::copy(sample(file), copy).unwrap();
    }
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.choose("Make a level").choose("Continue").map_row(6),
        "....#......."
    );
    assert_eq!(
        cabinet
            .trigger(GoToTitle)
            .frame(0)
            .choose("Continue")
            .game()
            .score(),
        80
    );
    assert_eq!(cabinet.gauge("To beat").unwrap(), "1,710");
}
