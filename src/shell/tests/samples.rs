//! Files written by earlier releases must open in full in every later one. The sample files are
//! never rewritten.

use super::*;
use crate::shell::{
    input::{InputAction, PhysicalInput},
    storage::tests::{sample, sample_home},
};

#[test]
fn old_settings_keep_every_value() {
    let home = sample_home();
    let mut shell = TestShell::new(&home);
    let Settings {
        music_volume,
        muted,
        colour_blind,
        speed,
        bindings,
        ..
    } = shell.settings().clone();
    assert_eq!(music_volume, 50);
    assert!(muted);
    assert!(colour_blind);
    assert_eq!(speed, 90);
    assert_eq!(
        bindings.slots(InputAction::UP)[0],
        Some(PhysicalInput::Key(KeyI))
    );
    assert_eq!(shell.notices(), "");
}

#[test]
fn old_scores_keep_their_names_replays_and_levels() {
    let home = sample_home();
    let mut shell = TestShell::new(&home);
    let level = LevelEntry::read(&sample("levels/short.lay")).unwrap().level;
    let scores = &shell.resource::<ScoreStore>().scores;
    assert_eq!(scores.best(&level), Some(20));
    assert_eq!(scores.progress[&level.id].best_ticks, Some(41));
    shell
        .choose("High scores")
        .choose("1.  ända")
        .run_seconds(3);
    assert_eq!(shell.game().score(), 20);
}

#[test]
fn a_save_from_before_medals_continues_without_them_and_restarts_with_them() {
    let home = tempdir().unwrap();
    let old = LevelEntry::read(&sample("levels/duckman-classic.ron"))
        .unwrap()
        .level
        .with_id("classic");
    TestShell::new(&home)
        .trigger(StartGame(GameSetup::new(old.into(), default())))
        .skip_countdown()
        .frame(1)
        .tap(Escape);
    let mut shell = TestShell::new(&home);
    shell.choose("Continue");
    assert!(shell.game().level().data.medals.is_none());
    shell.choose("Restart");
    assert!(shell.choose("Restart").game().level().data.medals.is_some());
}

#[test]
fn version_2_files_keep_move_counts_physics_and_the_preview_setting() {
    let home = tempdir().unwrap();
    for file in ["scores.ron", "settings.ron"] {
        std::fs::copy(sample("../v2/home").join(file), home.path().join(file)).unwrap();
    }
    let shell = TestShell::new(&home);
    let tables = &shell.resource::<ScoreStore>().scores.tables;
    let physics_and_moves = Vec::from_iter(
        tables
            .iter()
            .map(|table| (table.variant.map(|id| id.0), table.entries[0].moves)),
    );
    assert_eq!(
        physics_and_moves,
        [
            (None, Some(250)),
            (None, Some(17)),
            (Some(crate::Physics::Breadth), Some(17))
        ]
    );
    assert!(shell.settings().previews_moves);
}

#[test]
fn an_old_draft_opens_and_a_version_3_race_continues() {
    let home = tempdir().unwrap();
    for (file, copy) in [
        ("pond.draft", "drafts/1.draft"),
        ("../v3/race.save", "saves/1.save"),
    ] {
        let copy = home.path().join(copy);
        std::fs::create_dir(copy.parent().unwrap()).unwrap();
        std::fs::copy(sample(file), copy).unwrap();
    }
    let mut shell = TestShell::new(&home);
    shell.choose("Make a level").choose("Continue");
    assert_eq!(shell.map_row(6), "....#.......");
    shell.go_to_main_menu().choose("Continue");
    assert_eq!(shell.game().score(), 80);
    assert_eq!(shell.hud_stat("To beat").unwrap(), "1,710");
}
