use std::fs;

use proptest::prelude::*;

use super::*;
use crate::{
    games::{
        GAMES,
        testing::{held_keys, seeded},
    },
    grid::replay::Replay,
    shell::storage::{GameId, format, replays, saves::Save, scores::Scores},
};

fn files(home: &TempDir, folder: &str) -> Vec<std::path::PathBuf> {
    crate::shell::library::files_in(&home.path().join(folder))
}

#[test]
fn quitting_saves_and_the_title_offers_it_back_paused_and_exact() {
    let home = tempdir().unwrap();
    let mut cabinet = Cabinet::new(&home);
    let state = cabinet.play("arcade").tap(ArrowUp).seconds(2).game().to_json();
    cabinet.quit();
    let mut cabinet = Cabinet::new(&home);
    assert_eq!(cabinet.choose("Continue").seconds(1).title(), Some("Paused"));
    assert_eq!(cabinet.game().to_json(), state);
}

#[test]
fn a_crash_costs_at_most_half_a_minute() {
    let home = tempdir().unwrap();
    let mut crashed = Cabinet::new(&home);
    crashed.play("%P.%").seconds(50).0.world_mut().resource_mut::<Play>().autosave.finish();
    assert!(Cabinet::new(&home).choose("Continue").game().tick() >= 20 * 30);
}

#[test]
fn a_finished_game_is_scored_before_its_name_is_asked_and_is_not_offered_back() {
    let home = tempdir().unwrap();
    Cabinet::new(&home).play(QUICK_MAZE).frame(2).tap(Escape).tap(Escape).seconds(2);
    let cabinet = Cabinet::new(&home);
    assert_eq!((cabinet.names(), cabinet.labels()[0], files(&home, "replays").len()), (vec!["Duck"], "Classic", 1));
}

#[test]
fn a_save_that_a_new_game_replaces_lives_on_as_a_replay() {
    let home = tempdir().unwrap();
    Cabinet::new(&home).play("classic").frame(5).play("classic").frame(2).tap(Escape);
    assert_eq!(replays::open(&files(&home, "replays")[0]).unwrap().1.tick(), 5);
}

#[test]
fn a_table_keeps_the_ten_best_and_the_earlier_of_equals() {
    let home = tempdir().unwrap();
    let mut cabinet = Cabinet::new(&home);
    for number in 0..10 {
        cabinet.win_as(&number.to_string());
    }
    assert_eq!(cabinet.play(QUICK_MAZE).seconds(3).title(), Some("You win!"));
    assert_eq!(cabinet.names().concat(), "0123456789");
}

#[test]
fn two_copies_keep_each_others_scores_and_settings() {
    let home = tempdir().unwrap();
    let (mut one, mut two) = (Cabinet::new(&home), Cabinet::new(&home));
    one.tap(KeyM).win_as("One");
    two.tap(ArrowDown).tap(ArrowLeft).win_as("Two");
    let later = Cabinet::new(&home);
    assert_eq!((later.names(), later.settings().muted, later.settings().difficulty), (vec!["One", "Two"], true, 2));
}

#[test]
fn writers_at_the_same_moment_lose_nothing_and_a_reader_never_sees_half_a_file() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    std::thread::scope(|threads| {
        let writer = |name: usize| {
            let store = store.clone();
            threads.spawn(move || {
                for round in 0..10 {
                    let note =
                        move |scores: &mut Scores| _ = scores.progress.insert(format!("{name}-{round}"), default());
                    Ledger::load(&store).change(&store, note);
                }
            })
        };
        let writers = [0, 1, 2].map(writer);
        while !writers.iter().all(|writer| writer.is_finished()) {
            format::read::<Scores>(&store.scores_path()).unwrap();
        }
    });
    assert_eq!(Ledger::load(&store).scores.progress.len(), 30);
}

#[test]
fn a_corrupt_file_is_set_aside_never_overwritten_and_the_player_is_told() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    for name in ["scores.ron", "settings.ron", "saves/any.save"] {
        for (number, junk) in [(1, "(format: \"sco"), (2, "")] {
            fs::write(home.path().join(name), junk).unwrap();
            assert!(Cabinet::new(&home).notices().contains("set aside"), "{name}");
            assert_eq!(fs::read_to_string(home.path().join(format!("{name}.corrupt-{number}"))).unwrap(), junk);
        }
    }
}

#[test]
fn a_save_that_does_not_play_back_is_set_aside() {
    let home = tempdir().unwrap();
    Cabinet::new(&home).play("classic").frame(5).tap(Escape);
    let path = &files(&home, "saves")[0];
    fs::write(path, fs::read_to_string(path).unwrap().replace("\".....\"", "\"..R..\"")).unwrap();
    assert!(Cabinet::new(&home).choose("Continue").notices().contains("tick 3"));
    assert_eq!(files(&home, "saves")[0].extension().unwrap(), "corrupt-1");
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = tempdir().unwrap();
    let newer = |format: &str| format!("(format: \"{format}\", version: 99, data: Strange([1]))");
    for format in ["scores", "settings"] {
        fs::write(home.path().join(format).with_extension("ron"), newer(format)).unwrap();
    }
    assert!(Cabinet::new(&home).tap(KeyM).win_as("Ann").notices().contains("newer Duck-Man"));
    for format in ["scores", "settings"] {
        assert_eq!(fs::read_to_string(home.path().join(format).with_extension("ron")).unwrap(), newer(format));
    }
}

#[test]
fn with_a_folder_that_cannot_be_written_it_plays_on_says_so_and_saves_when_it_can() {
    let home = tempdir().unwrap();
    // A file in the folder's place stops even root, which permissions would not.
    let blocked = home.path().join("blocked");
    fs::write(&blocked, "").unwrap();
    let mut cabinet = Cabinet::at(&blocked);
    assert!(cabinet.win_as("Ann").notices().contains("Could not save"));
    cabinet.play("classic").frame(5).tap(Escape).choose("Save and leave to");
    assert_eq!(cabinet.choose("Continue").game().tick(), 5);
    fs::remove_file(&blocked).unwrap();
    cabinet.win_as("Bob");
    assert_eq!(Cabinet::at(&blocked).names(), ["Ann", "Bob"]);
}

#[test]
fn a_name_is_only_text() {
    let home = tempdir().unwrap();
    Cabinet::new(&home).win_as("../\"#\\\x1b[2J\u{202e}\n)");
    assert_eq!(Cabinet::new(&home).names(), ["../\"#\\[2J)"]);
}

#[test]
fn old_replays_are_pruned_but_never_one_behind_a_high_score() {
    let home = tempdir().unwrap();
    let mut cabinet = Cabinet::new(&home);
    let scored = cabinet.win_as("Ann").0.world().resource::<Play>().id;
    let (store, replay) = (Store::at(home.path()), Replay::of(cabinet.game(), 100));
    for later in 1..=60 {
        fs::write(store.replay_path(GameId(scored.0 + later)), format::encode(&replay)).unwrap();
    }
    cabinet.play("classic").frame(1).tap(Escape).choose("Start again");
    assert_eq!(files(&home, "replays").len(), replays::KEPT + 1);
    assert!(store.replay_path(scored).exists() && !store.replay_path(GameId(scored.0 + 11)).exists());
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn saving_at_any_tick_and_continuing_equals_the_unbroken_game(
        kind in 0..GAMES.len(),
        (level, cut) in any::<(prop::sample::Index, prop::sample::Index)>(),
        seed in any::<u64>(),
        keys in held_keys(),
    ) {
        let level = Level::built_in(level.get(GAMES[kind].levels).0).unwrap();
        let (before, after) = keys.split_at(cut.index(keys.len()));
        let mut unbroken = Game::recorded(&level, Options::default().with_seed(seed));
        before.iter().for_each(|&key| unbroken.step(key));

        let home = tempdir().unwrap();
        let store = Store::at(home.path());
        store.keep_save(&Save::of(&mut unbroken, GameId(1), 100));
        let mut continued = store.saves()[0].restore().unwrap();
        for &key in after {
            unbroken.step(key);
            continued.step(key);
        }
        prop_assert_eq!(continued.to_json(), unbroken.to_json());
        prop_assert_eq!(Save::of(&mut continued, GameId(1), 100).state, Save::of(&mut unbroken, GameId(1), 100).state);
    }
}
