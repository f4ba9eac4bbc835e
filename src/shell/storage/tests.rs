//! Tests of stored files that need no window. The samples were written by releases, and never
//! change.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::utils::default;
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

#[cfg(feature = "window")]
pub(crate) use super::store::testing::{FullStorage, Fullness};
use super::{
    GameId, Store, format, library::LevelEntry, replays, save_file::SaveFile, saves::SavedGame,
    score_store::ScoreStore, scores::Scores,
};
use crate::{
    games::{
        GAMES,
        testing::{held_keys, seeded_config},
    },
    grid::{
        level::loaded::Level,
        sim::{
            bot_strength::Strength,
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
    },
    shell::party::{Controller, SeatHolder},
};

/// Returns the path of a file in `tests/samples/v1`.
pub(crate) fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples/v1")
        .join(name)
}

/// Copies the sample home folder to a temporary one, because the shell writes to its home.
pub(crate) fn sample_home() -> TempDir {
    let home = tempdir().unwrap();
    for folder in ["", "saves", "replays"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in fs::read_dir(sample("home").join(folder))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn saved_games_continue() {
    let home = sample_home();
    let mut games: Vec<Game> = Store::at(home.path())
        .saves()
        .iter()
        .map(|save| save.restore().unwrap())
        .collect();
    let summary: Vec<_> = games
        .iter()
        .map(|game| (game.level().id.as_str(), game.score(), game.options().seed))
        .collect();
    assert_eq!(summary, [("eschaton", 0, 11), ("arcade", 280, 9)]);
    for game in &mut games {
        let tick = game.tick();
        game.step(Key::NONE);
        assert_eq!(game.tick(), tick + 1);
    }
}

#[test]
fn replays_match_on_every_tick() {
    for (name, ticks, score) in [
        ("classic", 2601, 2110),
        ("arcade", 12658, 72250),
        ("snake", 1010, 189),
        ("wanderer", 35, 286),
    ] {
        let (_, game) = replays::open(&sample(&format!("replays/{name}.replay"))).unwrap();
        assert_eq!((game.tick(), game.score()), (ticks, score), "{name}");
    }
}

#[test]
fn sample_levels_still_match_their_replays() {
    for (level, replay) in [
        ("duckman-classic", "classic"),
        ("duckman-arcade", "arcade"),
        ("wanderer", "wanderer"),
        ("snake", "snake"),
    ] {
        let level = LevelEntry::read(&sample(&format!("levels/{level}.ron")))
            .unwrap()
            .level;
        let (replay, _) = replays::open(&sample(&format!("replays/{replay}.replay"))).unwrap();
        assert_eq!(
            replay.verify(&level).map(|game| game.score()),
            Ok(replay.score)
        );
    }
}

#[test]
fn the_overflow_sample_level_and_replay_still_match() {
    let level = LevelEntry::read(&sample("levels/overflow.ron"))
        .unwrap()
        .level;
    let (replay, game) = replays::open(&sample("replays/overflow.replay")).unwrap();
    assert_eq!((game.tick(), game.score()), (9000, 303_510));
    assert_eq!(
        replay.verify(&level).map(|game| game.score()),
        Ok(replay.score)
    );
}

/// Between them, these replays have every device, enemy and boss of the story.
#[test]
fn the_story_sample_level_and_replays_still_match() {
    let open =
        |name: &str| replays::open(&sample(&format!("../v2/replays/story-{name}.replay"))).unwrap();
    for (name, ticks, score) in [
        ("1-5", 1837, 12_138),
        ("1-6", 2300, 11_124),
        ("2-4", 1750, 12_886),
        ("2-6", 1330, 14_302),
        ("3-5", 2057, 14_395),
        ("3-6", 1442, 12_660),
        ("4-5", 1741, 13_003),
        ("4-6", 2199, 11_299),
        ("5-3", 1100, 15_506),
        ("5-5", 1836, 11_928),
        ("5-6", 1648, 12_062),
    ] {
        let (_, game) = open(name);
        assert_eq!((game.tick(), game.score()), (ticks, score), "{name}");
    }
    let level = LevelEntry::read(&sample("levels/story.ron")).unwrap().level;
    let (replay, _) = open("5-5");
    assert_eq!(replay.verify(&level).map(|game| game.score()), Ok(11_928));
}

#[test]
fn party_sample_replays_and_save_still_match() {
    for (name, ticks, scores) in [
        ("pecking-order", 11_073, [2, 2, 1, 3]),
        ("arcade", 4000, [33_200, 57_900, 43_000, 0]),
        ("snake-banks", 1208, [48, 63, 51, 36]),
    ] {
        let (_, game) = replays::open(&sample(&format!("../v2/replays/{name}.replay"))).unwrap();
        assert_eq!(
            (game.tick(), game.standings().scores),
            (ticks, scores),
            "{name}"
        );
    }
    let level = LevelEntry::read(&sample("levels/pecking-order.ron"))
        .unwrap()
        .level;
    let (replay, _) = replays::open(&sample("../v2/replays/pecking-order.replay")).unwrap();
    assert_eq!(
        replay.verify(&level).map(|game| game.score()),
        Ok(replay.score)
    );

    let save: SavedGame = format::read(&sample("../v2/party.save")).unwrap().unwrap();
    let seats = [
        SeatHolder::Person(Controller::Arrows),
        SeatHolder::Person(Controller::Wasd),
        SeatHolder::Bot(Strength::Easy),
    ];
    assert_eq!(
        (save.restore().unwrap().tick(), save.party.0),
        (386, seats.to_vec())
    );
}

#[test]
fn party_samples_keep_their_head_on_rule_teams_and_cup() {
    // The two games of Snake have the same level, seed and keys.
    for (name, winner) in [
        ("v2/replays/snake-head-on", None),
        ("v3/replays/snake-head-on", Some(1)),
        ("v3/replays/pecking-order-teams", Some(2)),
    ] {
        let (_, game) = replays::open(&sample(&format!("../{name}.replay"))).unwrap();
        assert_eq!(game.standings().winner.map(|seat| seat.0), winner, "{name}");
    }
    let save: SavedGame = format::read(&sample("../v4/cup.save")).unwrap().unwrap();
    assert_eq!(save.restore().unwrap().options().players(), 2);
    assert_eq!(save.cup.unwrap().ranking(), [0, 1, 0, 0]);
}

#[test]
fn eschaton_content_and_saves_of_each_version_can_reach_the_next_zone() {
    let start_level = |file| {
        Game::new(
            &LevelEntry::read(&sample(file)).unwrap().level,
            Options::default().with_seed(1),
        )
    };
    let restore_save = |file| {
        format::read::<SavedGame>(&sample(file))
            .unwrap()
            .unwrap()
            .restore()
            .unwrap()
    };
    let depth = |game: &mut Game| crate::games::testing::state(game)["depth"].take();
    let saves = ["home/saves/395dfab2b48111c6.save", "../v2/eschaton.save"].map(restore_save);
    for mut game in ["levels/eschaton.ron", "../v2/levels/eschaton.ron"]
        .map(start_level)
        .into_iter()
        .chain(saves)
    {
        let first_depth = depth(&mut game);
        while depth(&mut game) == first_depth {
            assert!(
                game.status() == Status::Playing && game.tick() < 3000,
                "{}",
                game.to_json()
            );
            let key = game.autopilot().unwrap();
            game.step(key);
        }
    }
}

#[test]
fn concurrent_writers_lose_nothing_and_readers_never_see_a_partial_file() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    std::thread::scope(|threads| {
        let writer = |name: usize| {
            let store = store.clone();
            threads.spawn(move || {
                for round in 0..10 {
                    let add_progress = move |scores: &mut Scores| {
                        scores.progress.insert(format!("{name}-{round}"), default());
                    };
                    ScoreStore::load(&store).change(&store, add_progress);
                }
            })
        };
        let writers = [0, 1, 2].map(writer);
        // Reading while they write would fail on a partly written file.
        while !writers.iter().all(|writer| writer.is_finished()) {
            format::read::<Scores>(&store.scores_path()).unwrap();
        }
    });
    assert_eq!(ScoreStore::load(&store).scores.progress.len(), 30);
}

proptest! {
    #![proptest_config(seeded_config(48))]

    #[test]
    fn saving_and_continuing_at_any_tick_does_not_change_the_game(
        kind in 0..GAMES.len(),
        (level, save_tick) in any::<(prop::sample::Index, prop::sample::Index)>(),
        seed in any::<u64>(),
        keys in held_keys(),
    ) {
        let level = Level::built_in(level.get(GAMES[kind].levels).0).unwrap();
        let (before, after) = keys.split_at(save_tick.index(keys.len()));
        let mut uninterrupted = Game::recorded(&level, Options::default().with_seed(seed));
        for &key in before {
            uninterrupted.step(key);
        }

        let home = tempdir().unwrap();
        let store = Store::at(home.path());
        SaveFile::new(&store).write(&store, SavedGame::from_game(&uninterrupted, GameId(1), 100));
        let mut continued = store.saves()[0].restore().unwrap();
        for &key in after {
            uninterrupted.step(key);
            continued.step(key);
        }
        prop_assert_eq!(continued.to_json(), uninterrupted.to_json());
        prop_assert_eq!(SavedGame::from_game(&continued, GameId(1), 100).state, SavedGame::from_game(&uninterrupted, GameId(1), 100).state);
    }
}

#[cfg(all(feature = "window", feature = "online"))]
#[test]
fn damaged_settings_give_an_error_for_the_relay_and_not_the_public_one() {
    use super::settings::Settings;
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    assert_eq!(Settings::read_relay(&store).unwrap(), "");
    let damaged = r#"(format: "settings", version: 3, data: (relay: "http://127.0.0.1:9",,))"#;
    std::fs::write(store.settings_path(), damaged).unwrap();
    let error = Settings::read_relay(&store).unwrap_err().to_string();
    assert!(error.contains("settings.ron"), "{error}");
    assert_eq!(
        std::fs::read_to_string(store.settings_path()).unwrap(),
        damaged
    );
}
