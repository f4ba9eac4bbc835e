//! Files as a release wrote them. They must open, whole, in every later one, so they are never rewritten.

use std::{fs, path::PathBuf};

use super::*;
use crate::shell::{
    controls::{Action, Input},
    storage::replays,
};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1").join(name)
}

/// A copy, since the cabinet writes to its home.
fn sample_home() -> TempDir {
    let home = tempdir().unwrap();
    for folder in ["", "saves", "replays"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in fs::read_dir(sample("home").join(folder)).unwrap().flatten().filter(|entry| entry.path().is_file())
        {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn settings_keep_every_choice() {
    let home = sample_home();
    let mut cabinet = Cabinet::new(&home);
    let Settings { music_volume, muted, colour_blind, speed, bindings, .. } = cabinet.settings().clone();
    assert_eq!((music_volume, muted, colour_blind, speed), (50, true, true, 90));
    assert_eq!(bindings.slots(Action::UP)[0], Some(Input::Key(KeyI)));
    assert_eq!(cabinet.notices(), "");
}

#[test]
fn scores_keep_their_names_their_replays_and_the_level_file_that_they_were_made_on() {
    let home = sample_home();
    let mut cabinet = Cabinet::new(&home);
    let level = Listing::read(&sample("levels/short.lay")).unwrap().level;
    let scores = &cabinet.0.world().resource::<Ledger>().scores;
    assert_eq!((scores.best(&level, &Options::default()), scores.fewest_moves(&level)), (Some(20), Some(41)));
    assert_eq!(cabinet.choose("High scores").choose("1.  ända").seconds(3).game().score(), 20);
}

#[test]
fn saved_games_continue() {
    let home = sample_home();
    let mut games: Vec<Game> = Store::at(home.path()).saves().iter().map(|save| save.restore().unwrap()).collect();
    let summary: Vec<_> =
        games.iter().map(|game| (game.level().id.as_str(), game.score(), game.options().seed)).collect();
    assert_eq!(summary, [("eschaton", 0, 11), ("arcade", 280, 9)]);
    for game in &mut games {
        let tick = game.tick();
        game.step(Key::NONE);
        assert_eq!(game.tick(), tick + 1);
    }
}

#[test]
fn replays_match_on_every_tick() {
    for (name, ticks, score) in
        [("classic", 2601, 2110), ("arcade", 12658, 72250), ("snake", 1010, 189), ("wanderer", 35, 286)]
    {
        let (_, game) = replays::open(&sample(&format!("replays/{name}.replay"))).unwrap();
        assert_eq!((game.tick(), game.score()), (ticks, score), "{name}");
    }
}

#[test]
fn levels_play_as_they_did_when_the_replays_were_made() {
    for (level, replay) in
        [("duckman-classic", "classic"), ("duckman-arcade", "arcade"), ("wanderer", "wanderer"), ("snake", "snake")]
    {
        let level = Listing::read(&sample(&format!("levels/{level}.ron"))).unwrap().level;
        let (replay, _) = replays::open(&sample(&format!("replays/{replay}.replay"))).unwrap();
        assert_eq!(replay.verify(&level).map(|game| game.score()), Ok(replay.score));
    }
}

#[test]
fn eschaton_content_plays() {
    let level = Listing::read(&sample("levels/eschaton.ron")).unwrap().level;
    let mut game = Game::new(&level, Options::default());
    while game.score() == 0 && game.tick() < 1000 {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    assert!(game.score() > 0);
}
